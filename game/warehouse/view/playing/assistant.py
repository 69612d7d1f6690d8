"""Help during a game: hints in steps, the solution played out, and the glove that teaches the first level."""

from collections.abc import Callable
from typing import Literal

from game.core.english import counted
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.tweens import Tween, linear
from game.ui.scene import Scene
from game.ui.widgets.controls import Button
from game.warehouse import rules
from game.warehouse.dealer.difficulties import target_of
from game.warehouse.model import Delivery
from game.warehouse.modes.campaign import campaign
from game.warehouse.modes.hints import IDEA, MOVE
from game.warehouse.modes.play import Play
from game.warehouse.modes.progress import Progress
from game.warehouse.modes.puzzle import PuzzlePlay
from game.warehouse.modes.shifts import ShiftPlay
from game.warehouse.view.drawing import cues
from game.warehouse.view.parts.coach import Remark
from game.warehouse.view.playing.game_floor import GameFloor

GLOVE_SECONDS = 1.0
GUIDED_LEVELS = 1
SECONDS_A_MOVE = 0.8


class Assistant:
    def __init__(self, scene: Scene, play: Play, floor: GameFloor, act: Callable[[str], object]) -> None:
        self._scene, self._play, self._floor, self._act = scene, play, floor, act
        self.pointed_out: str | None = None
        """The action that the glove shows."""
        self._awaited: Literal["hint", "solution"] | None = None
        self._show_until: int | None = None
        """While the solution is playing, how many tasks will be done at its end."""
        self._glove: Tween | None = None
        self._showing_number = 0
        self._teaching = _is_first_lesson(play)

    @property
    def showing(self) -> bool:
        return self._show_until is not None or self._awaited == "solution"

    def ask_for_hint(self) -> None:
        self.stop_showing()
        self._ask("hint")

    def ask_for_solution(self) -> None:
        if self.showing:
            self.stop_showing()
        else:
            self._ask("solution")

    def stop_showing(self) -> None:
        self._show_until = self._awaited = None
        self._showing_number += 1

    def moved(self) -> None:
        self.pointed_out = None

    def answer(self) -> None:
        """Give the help that was asked for, if the solver has had its say by now."""
        play = self._play
        if play.thinking:
            return
        awaited, self._awaited = self._awaited, None
        guided = self._teaching or (play.last_hint and play.last_hint.step == MOVE)
        if awaited and play.help_refusal:
            self._scene.app.toast(play.help_refusal, "warning")
        elif awaited == "hint":
            self._floor.play_sound("hint")
            hint = play.hint()
            self._point_out(hint.action if hint else None)
        elif awaited == "solution":
            play.solution()
            self._show_until, self.pointed_out = play.position.done + len(play.position.queue), None
            self._schedule(0.3)
        elif guided and not (self.pointed_out or self.showing) and play.advice and play.advice.actions:
            self._point_out(play.advice.actions[0])

    def remark(self) -> Remark | None:
        if self._show_until is not None:
            return Remark("Showing the solution", "footprints", buttons=[Button("Stop", self.stop_showing)])
        if self._awaited:
            return Remark("Thinking…", "loader")
        play, hint = self._play, self._play.last_hint
        if hint is None:
            return None
        if hint.step == MOVE:
            doubt = " (the best that was found in time)" if play.advice and play.advice.status != "optimal" else ""
            return Remark(hint.text + doubt, "lightbulb")
        price = f" ({counted(play.hint_price, 'move')})" if play.hint_price else ""
        label = "Show the move" if hint.step == IDEA else "Show the idea"
        more = Button(label + price, self.ask_for_hint, key="more help", disabled=play.help_refusal or "")
        return Remark(f"{hint.text}.", "lightbulb", buttons=[more])

    def draw(self, canvas: Canvas) -> None:
        hint, cartons = self._play.last_hint, self._floor.cartons
        if hint and hint.box_id is not None:
            if carton := cartons.by_id.get(hint.box_id):
                cues.draw_subject(canvas, cartons.rect(carton), self._floor.plan.unit)
                self._floor.draw_orders(canvas)
            elif (key := self._ticket_of(hint.box_id)) in self._scene.widgets:
                cues.draw_subject(canvas, self._scene.widgets[key].rect, 0.8)
        if self.pointed_out and self._glove and self._floor.source is None:
            cues.draw_route(canvas, *self._floor.ends_of(self.pointed_out), self._floor.plan.unit, self._glove.value)

    def _ticket_of(self, box_id: int) -> str:
        tasks = enumerate(self._play.position.queue, 1)
        return next(
            (f"ticket {turn}" for turn, task in tasks if isinstance(task, Delivery) and task.box.id == box_id), ""
        )

    def _ask(self, wish: Literal["hint", "solution"]) -> None:
        self._floor.put_back()
        self._awaited = wish
        self.answer()

    def _point_out(self, action: str | None) -> None:
        self.pointed_out = action
        self._glove = self._scene.tween(GLOVE_SECONDS, ease=linear, delay=0.6 if self._teaching else 0.1)

    def _schedule(self, seconds: float) -> None:
        """In real time, so that the solution can be followed even with animation turned off."""
        number = self._showing_number
        self._scene.after(seconds / (self._scene.app.settings.animation_speed or 1), lambda: self._step(number))

    def _step(self, showing_number: int) -> None:
        """Each move is asked for afresh, because an endless game deals new tasks meanwhile."""
        play, until = self._play, self._show_until
        if showing_number != self._showing_number or until is None:
            return
        if play.thinking:
            self._schedule(0.1)
            return
        self._show_until = None
        if actions := play.solution():
            self._act(actions[0])
            if play.position.done < until and not play.session.finished:
                self._show_until = until
                self._schedule(SECONDS_A_MOVE)


def first_steps(play: Play) -> str:
    """What the first task asks for, until something has been done; and then what a run of shifts is about."""
    position, task = play.position, play.position.task
    if isinstance(play, ShiftPlay) and position.done in (1, 2):
        return f"Do {target_of(1)} tasks before your moves run out. Waste none, and your streak multiplies the points."
    if position.done or position.moves or task is None or play.mode == "campaign":
        return ""
    at_once = not all(map(rules.is_relocation, rules.legal_actions(position)))
    if isinstance(task, Delivery):
        if at_once:
            return f"Drag box {task.box.id} from the lorry to a shelf. You may move other boxes first."
        return f"Box {task.box.id} fits nowhere yet. Move other boxes to make a place for it."
    return (
        f"Drag box {task.box_id} to the lorry." if at_once else f"Uncover box {task.box_id} and drag it to the lorry."
    )


def is_in_first_chapter(play: Play) -> bool:
    return isinstance(play, PuzzlePlay) and campaign().chapter_of(play.level) is campaign().chapters[0]


def _is_first_lesson(play: Play) -> bool:
    if not (isinstance(play, PuzzlePlay) and play.mode == "campaign"):
        return False
    lessons = [level.id for level in campaign().levels[:GUIDED_LEVELS]]
    return play.level.id in lessons and Progress().result(play.level) is None
