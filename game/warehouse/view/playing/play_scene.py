"""A game in progress, in any of the ways to play."""

from functools import partial

from game.ui import clipboard
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import cut_bottom
from game.ui.drawing.tweens import Tween, linear
from game.ui.loop.app import App
from game.ui.overlays.dialogs import MessageDialog
from game.ui.scene import Scene
from game.ui.widgets.controls import Button
from game.ui.widgets.top_bar import add_top_bar, undo_and_redo
from game.ui.widgets.widget import Action, Widget
from game.warehouse import rules
from game.warehouse.dealer import random_deal
from game.warehouse.dealer.codes import parse_code
from game.warehouse.model import Delivery, Order, shelf_letter
from game.warehouse.modes.campaign import campaign
from game.warehouse.modes.endless import EndlessPlay
from game.warehouse.modes.play import Play
from game.warehouse.modes.puzzle import PuzzlePlay
from game.warehouse.view.drawing.floor_plan import Place
from game.warehouse.view.drawing.tickets import TRAY_HEIGHT
from game.warehouse.view.drawing.traffic import dock_for
from game.warehouse.view.parts.coach import Remark, add_coach
from game.warehouse.view.parts.searches import Searches
from game.warehouse.view.playing.assistant import Assistant
from game.warehouse.view.playing.dealing import DealingDialog
from game.warehouse.view.playing.game_floor import GameFloor
from game.warehouse.view.playing.how_to_play import how_to_play_button
from game.warehouse.view.playing.result import Onward, ResultDialog
from game.warehouse.view.playing.saved_games import campaign_play, drop_spent_saves
from game.warehouse.view.playing.tray import Tray, draw_gain


class PlayScene(Scene):
    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        drop_spent_saves()
        self.play, self.session = play, play.session
        self.floor = GameFloor(app, play, self._act, lambda: self.assistant.stop_showing())
        self.assistant = Assistant(self, play, self.floor, self._act)
        self._searches = Searches(self, play, self._learnt)
        self._slide: Tween | None = None
        self._earned = play.run.earned if isinstance(play, EndlessPlay) else 0
        self._gain: tuple[int, Tween] | None = None
        self._result_is_due = True
        self._warned = play.dead_end
        self.focus(self.floor.key)

    @property
    def animating(self) -> bool:
        return super().animating or self.floor.moving

    def layout(self) -> None:
        play = self.play
        subtitle = "" if play.code and play.code in play.subtitle else play.subtitle  # the code has a button
        below = add_top_bar(self, play.title, subtitle, self._buttons()).below
        tray, floor = cut_bottom(below, TRAY_HEIGHT)
        self.floor.fit(floor, play.position.shelves)
        self.floor.sync()
        self.add(self.floor, floor)
        Tray(tray, play, self._slide).add_to(self)
        if remark := self.remark():
            add_coach(self, floor, remark)
        self._list_keys()
        self._searches.keep_up()

    def update(self, seconds: float) -> None:
        self.floor.advance(seconds)
        if self.floor.complaint and self.app.time > self.floor.complaint.until:
            self.floor.complaint = None
            self.redraw()
        if self.play.session.finished and self._result_is_due and not self.floor.moving:
            self._show_result()

    def draw(self, canvas: Canvas) -> None:
        """The bars and the floor cover everything."""

    def draw_over(self, canvas: Canvas) -> None:
        self.assistant.draw(canvas)
        self.floor.draw_aloft(canvas)
        if self._gain and self._gain[1].running:
            draw_gain(canvas, self.widgets["score"].rect, self._gain[0], self._gain[1].value)

    def on_key(self, chord: str) -> bool:
        places: dict[str, Place] = {shelf_letter(index).lower(): index for index in range(len(self.floor.stacks))}
        if task := self.play.position.task:
            places["x"] = dock_for(task)
        if chord in places:
            self.app.router.keyboard_in_use = True
            self.focus(self.floor.key)
            self.floor.choose(places[chord])
        elif chord == "escape" and self.assistant.showing:
            self.assistant.stop_showing()
        else:
            return False
        return True

    def _buttons(self) -> list[Widget]:
        play, assistant, quiet = self.play, self.assistant, partial(Button, kind="quiet")
        undo, redo = undo_and_redo(partial(self._travel, play.undo), partial(self._travel, play.redo))
        undo.shortcuts += ("u",)
        restart = quiet("", self._ask_to_restart, icon="rotate-ccw", tip="Restart", shortcuts=("r",))
        hint = quiet("Hint", assistant.ask_for_hint, icon="lightbulb", tip="The next best move", shortcuts=("n",))
        solution = quiet("Solution", self._ask_for_solution, icon="footprints", tip="Play it out", shortcuts=("s",))
        undo.disabled, redo.disabled = play.undo_refusal or "", play.redo_refusal or ""
        hint.disabled = solution.disabled = play.help_refusal or ""
        solution.selected = assistant.showing
        buttons: list[Widget] = [undo, redo, restart, hint, solution, how_to_play_button(self.app)]
        if not play.code:
            return buttons
        tip = "Copy the code that deals this game again"
        return [
            quiet(f"Code {play.code}", self._copy_code, icon="copy", tip=tip, shortcuts=("mod+c",), key="code"),
            *buttons,
        ]

    def _list_keys(self) -> None:
        self.bind(("left", "right", "up", "down"), "Choose a shelf or a dock")
        self.bind(("space", "enter"), "Lift a box, or put it down")
        self.bind("a", f"Lift or put down on shelf A; likewise up to {shelf_letter(len(self.floor.stacks) - 1)}")
        self.bind("x", "Take from the lorry, or load it")

    def remark(self) -> Remark | None:
        play = self.play
        if outcome := play.outcome:
            way = self._ways_on()[-1]
            buttons = [Button("Result", self._show_result), Button(way.label, way.action, kind="primary", key="onward")]
            return Remark(outcome.headline, "flag", "good" if outcome.won else "warning", buttons)
        if dead_end := play.dead_end:
            go_back = Button(
                "Go back", partial(self._travel, play.go_back), icon="undo-2", kind="primary", shortcuts=("backspace",)
            )
            return Remark(dead_end.message, "triangle-alert", "danger", [] if dead_end.step is None else [go_back])
        if remark := self.assistant.remark():
            return remark
        if isinstance(play, EndlessPlay) and play.budget == 0:
            return Remark(
                "No moves are left, but this task needs none. Do it to earn more.", "triangle-alert", "warning"
            )
        if self._was_watched:
            text = "The solution was shown, so this try does not count."
            return Remark(text, "footprints", buttons=[Button("Start again", partial(self._travel, play.restart))])
        return Remark(text) if (text := play.tip or self._first_steps()) else None

    def _first_steps(self) -> str:
        position = self.play.position
        if position.done or position.moves or self.play.mode == "campaign":
            return ""
        if isinstance(position.task, Delivery):
            return f"Drag box {position.task.box.id} from the lorry to a shelf."
        return (
            f"Uncover box {position.task.box_id} and drag it to the lorry." if isinstance(position.task, Order) else ""
        )

    def _act(self, action: str) -> None:
        self.play.act(action)
        if not rules.is_relocation(action):
            self._slide = self.tween(0.3)
        self._changed()

    def _travel(self, through_history: Action) -> None:
        self.assistant.stop_showing()
        self.floor.put_back()
        through_history()
        self.session = self.play.session
        self._changed()

    def _changed(self) -> None:
        self._result_is_due = True
        self.floor.complaint = None
        self.floor.sync()
        self.assistant.moved()
        self._learnt()

    def _learnt(self) -> None:
        if self.play.dead_end and not self._warned:
            self.floor.play_sound("stuck")
        if self.play.session.finished:
            self.floor.put_back()
        self._warned = self.play.dead_end
        self.assistant.answer()
        if isinstance(self.play, EndlessPlay) and self.play.scored:
            gained, self._earned = self.play.run.earned - self._earned, self.play.run.earned
            if gained > 0:
                self._gain = gained, self.tween(1.4, ease=linear)

    def _ask_for_solution(self) -> None:
        show = self.assistant.ask_for_solution
        if self.play.scored and not self.play.solution_shown and not self.assistant.showing:
            text = "The run keeps its score so far. You can play on, but no further task will add to it."
            self.app.push(MessageDialog(self.app, "Show the solution?", text, [("Show it", show), ("Cancel", None)]))
        else:
            show()

    def _ask_to_restart(self) -> None:
        play, restart = self.play, partial(self._travel, self.play.restart)
        if play.scored and play.position.done and not play.session.finished:
            text = "This run ends here and keeps its score. The same deal then begins again."
            self.app.push(MessageDialog(self.app, "Restart the run?", text, [("Play on", None), ("Restart", restart)]))
        else:
            restart()

    def _copy_code(self) -> None:
        clipboard.copy(self.play.code)
        self.app.toast(f"Copied {self.play.code}. Anyone who enters it gets the same deal.", "good")

    def _show_result(self) -> None:
        self._result_is_due = False
        if outcome := self.play.outcome:
            again = [] if self._was_watched else [self._again("Play again")]
            self.app.push(ResultDialog(self.app, self.play, outcome, [*again, *self._ways_on()]))

    @property
    def _was_watched(self) -> bool:
        return self.play.solution_shown and isinstance(self.play, PuzzlePlay)

    def _again(self, label: str) -> Onward:
        return Onward(label, partial(self._travel, self.play.restart), "rotate-ccw")

    def _ways_on(self) -> list[Onward]:
        """The last is the default."""
        return [*self._ways_out(), *([self._again("Try it yourself")] if self._was_watched else [])]

    def _ways_out(self) -> list[Onward]:
        play = self.play
        leave = Onward("Back", self.back, "arrow-left")
        if isinstance(play, EndlessPlay):
            return [leave, Onward("New run", lambda: self._go_on(EndlessPlay.new(play.difficulty)), "arrow-right")]
        if play.mode == "deal":
            another = partial(self._deal_again, parse_code(play.code).difficulty)
            return [leave, Onward("Next deal", another, "arrow-right")]
        if isinstance(play, PuzzlePlay) and play.mode == "campaign" and (level := campaign().after(play.level)):
            label = (
                "Next level" if campaign().chapter_of(level) is campaign().chapter_of(play.level) else "Next chapter"
            )
            return [
                Onward("Map", self.back, "map"),
                Onward(label, lambda: self._go_on(campaign_play(level)), "arrow-right"),
            ]
        return [Onward("Done", self.back, "check")]

    def _deal_again(self, difficulty: str) -> None:
        self.app.push(
            DealingDialog(self.app, random_deal(difficulty), lambda level: self._go_on(PuzzlePlay.deal(level)))
        )

    def _go_on(self, play: Play) -> None:
        self.app.replace(PlayScene(self.app, play))
