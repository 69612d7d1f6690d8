"""A game in progress, in any of the ways to play."""

from functools import partial

from game.core.english import counted
from game.ui import clipboard
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import cut_bottom
from game.ui.drawing.theme import Tone
from game.ui.drawing.tweens import Tween, linear
from game.ui.loop.app import App
from game.ui.overlays.dialogs import MessageDialog
from game.ui.scene import Scene
from game.ui.widgets.controls import Button
from game.ui.widgets.top_bar import add_top_bar, undo_and_redo
from game.ui.widgets.widget import Action, Widget
from game.warehouse import rules
from game.warehouse.model import shelf_letter
from game.warehouse.modes.endless import EndlessPlay
from game.warehouse.modes.hints import STANDING
from game.warehouse.modes.play import DeadEnd, Play
from game.warehouse.modes.puzzle import PuzzlePlay
from game.warehouse.modes.shift_rules import BUY_BACK_PRICE, Verdict
from game.warehouse.modes.shifts import ShiftPlay
from game.warehouse.view.drawing.floor_plan import Place
from game.warehouse.view.drawing.tickets import TOAST_DROP, TRAY_HEIGHT
from game.warehouse.view.drawing.traffic import dock_for
from game.warehouse.view.parts.coach import Remark, add_coach
from game.warehouse.view.parts.searches import Searches
from game.warehouse.view.playing.assistant import Assistant, first_steps, is_in_first_chapter
from game.warehouse.view.playing.game_floor import GameFloor
from game.warehouse.view.playing.how_to_play import how_to_play_button
from game.warehouse.view.playing.result import ResultDialog
from game.warehouse.view.playing.review import LineDialog, review_of
from game.warehouse.view.playing.saved_games import drop_spent_saves
from game.warehouse.view.playing.shift_break import BreakDialog
from game.warehouse.view.playing.tray import Tray, draw_gain
from game.warehouse.view.playing.ways_on import Onward, ways_out, ways_to_share


class PlayScene(Scene):
    footer_height = TRAY_HEIGHT - TOAST_DROP

    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        drop_spent_saves()
        self.play, self.session = play, play.session
        self.floor = GameFloor(app, play, self._act, lambda: self.assistant.stop_showing())
        self.assistant = Assistant(self, play, self.floor, self._act)
        self._searches = Searches(self, play, self._learnt)
        self._slide: Tween | None = None
        self._tally = _tally(play)
        self._gain: tuple[str, Tone, Tween] | None = None
        self._result_is_due, self._review_is_due = True, False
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
        if self._result_is_due and not self.floor.moving:
            if self.play.session.finished:
                self._show_result()
            elif isinstance(self.play, ShiftPlay) and self.play.run.on_break:
                self._show_break()

    def draw(self, canvas: Canvas) -> None:
        """The bars and the floor cover everything."""

    def draw_over(self, canvas: Canvas) -> None:
        self.assistant.draw(canvas)
        self.floor.draw_aloft(canvas)
        if self._gain and self._gain[2].running and self.app.scene is self:
            draw_gain(canvas, self.widgets["score"].rect, *self._gain[:2], self._gain[2].value)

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
        steps = "A step at a time: how you stand, the idea, the move"
        hint = quiet("Hint", self._ask_for_hint, icon="lightbulb", tip=steps, shortcuts=("n",))
        solution = quiet("Solution", self._ask_for_solution, icon="footprints", tip="Play it out", shortcuts=("s",))
        undo.disabled, redo.disabled = play.undo_refusal or "", play.redo_refusal or ""
        hint.disabled = solution.disabled = play.help_refusal or ""
        solution.selected = assistant.showing
        buttons: list[Widget] = [undo, redo, restart, hint]
        if isinstance(play, PuzzlePlay):
            tip = "Return to the last position that was on par"
            to_par = quiet("Back to par", self._back_to_par, icon="flag", tip=tip, shortcuts=("p",))
            to_par.disabled = "" if play.parting else "No move has been lost"
            buttons.insert(3, to_par)
        buttons += [solution] * (not isinstance(play, ShiftPlay)) + [how_to_play_button(self.app)]
        if not play.code:
            return buttons
        tip = f"Copy the code that deals this {'start' if isinstance(play, EndlessPlay) else 'puzzle'} again"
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
        if self._review_is_due:
            return Remark("Thinking…", "loader")
        if outcome := play.outcome:
            way = self._ways_on()[-1]
            buttons = [Button("Result", self._show_result), Button(way.label, way.action, kind="primary", key="onward")]
            return Remark(outcome.headline, "flag", "good" if outcome.won else "warning", buttons)
        if dead_end := play.dead_end:
            return Remark(dead_end.message, "triangle-alert", "danger", self._ways_back(dead_end))
        if isinstance(play, ShiftPlay) and play.offers:
            choose = Button("Choose a change", self._show_break, kind="primary", key="onward")
            return Remark(f"Shift {play.run.shift} is done", "flag", "good", [choose])
        to_par = Button("Back to par", self._back_to_par, icon="flag", key="take back")
        off_par = isinstance(play, PuzzlePlay) and play.parting
        if remark := self.assistant.remark():
            is_standing = play.last_hint and play.last_hint.step == STANDING
            return remark._replace(buttons=[to_par, *remark.buttons]) if off_par and is_standing else remark
        if isinstance(play, EndlessPlay) and play.budget == 0 and play.run.can_finish_task():
            return Remark("No moves are left, but this task needs none.", "triangle-alert", "warning")
        if self._was_watched:
            text = "The solution was shown, so this try does not count."
            return Remark(text, "footprints", buttons=[Button("Start again", partial(self._travel, play.restart))])
        if off_par and is_in_first_chapter(play):
            return Remark("Par, the fewest moves possible, is now out of reach.", "flag", "warning", [to_par])
        return Remark(text) if (text := play.tip or first_steps(play)) else None

    def _ways_back(self, dead_end: DeadEnd) -> list[Widget]:
        play = self.play
        back = partial(Button, icon="undo-2", kind="primary", shortcuts=("backspace",))
        if isinstance(play, ShiftPlay):
            label = f"Buy it back for {BUY_BACK_PRICE} moves"
            buy = back(label, partial(self._travel, play.buy_back), tip="Once a shift", key="buy back")
            return [Button("End the run", partial(self._travel, play.retire)), buy]
        return [] if dead_end.step is None else [back("Go back", partial(self._travel, play.go_back))]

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
        self._result_is_due, self._review_is_due = True, False
        self.floor.complaint = None
        self.floor.fit(self.floor.plan.area, self.play.position.shelves)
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
        self._show_gain()
        if self._review_is_due and not self.play.reviewing:
            self._show_review()

    def _show_gain(self) -> None:
        before, self._tally = self._tally, _tally(self.play)
        if isinstance(self._tally, Verdict) and self._tally != before:
            _, points, lost, streak = self._tally
            note = f"{counted(lost, 'move')} lost" if lost else f"on par, {streak} in a row" if streak > 1 else "on par"
            text = f"+{points} · {note if lost or streak else 'bought back'}"
            self._gain = text, "good" if streak else "warning", self.tween(2, ease=linear)
        elif isinstance(self._tally, int) and isinstance(before, int) and self._tally > before:
            self._gain = f"+{counted(self._tally - before, 'move')}", "good", self.tween(1.4, ease=linear)

    def _ask_for_hint(self) -> None:
        """A slip of the finger must not cost a move, so the first hint that has a price asks."""
        play, give = self.play, self.assistant.ask_for_hint
        if play.hint_price and not play.hints:
            text = f"Each step of a hint costs {counted(play.hint_price, 'move')}: how you stand, the idea, the move."
            self.app.push(MessageDialog(self.app, "Take a hint?", text, [("Take it", give), ("Cancel", None)]))
        else:
            give()

    def _ask_for_solution(self) -> None:
        play, show = self.play, self.assistant.ask_for_solution
        if play.solution_shown or self.assistant.showing:
            show()
            return
        if play.scored:
            text = "The run keeps its score so far. You can play on, but no further task will add to it."
        elif isinstance(play, PuzzlePlay):
            text = "This try will then earn no stars. A hint gives less away."
        else:
            text = "The tasks in view will be done for you. A hint gives less away."
        self.app.push(MessageDialog(self.app, "Show the solution?", text, [("Show it", show), ("Cancel", None)]))

    def _ask_to_restart(self) -> None:
        play, restart = self.play, partial(self._travel, self.play.restart)
        if play.scored and play.position.done and not play.session.finished:
            text = "This run ends here and keeps its score. The same warehouse then begins again."
            self.app.push(MessageDialog(self.app, "Restart the run?", text, [("Play on", None), ("Restart", restart)]))
        else:
            restart()

    def _copy_code(self) -> None:
        clipboard.copy(self.play.code)
        gives = "the same warehouse and first tasks; later ones depend on the play"
        self.app.toast(f"Copied. It deals {gives if isinstance(self.play, EndlessPlay) else 'this puzzle'}.", "good")

    def _show_result(self) -> None:
        self._result_is_due = False
        if outcome := self.play.outcome:
            again = [] if self._was_watched else [self._again("Play again")]
            asides = ways_to_share(self, self.play)
            if self.play.scored:
                asides.insert(0, Onward("What would have worked", self._show_review, "search"))
            elif outcome.par is not None and outcome.moves > outcome.par:
                asides.insert(0, Onward("Where I lost par", self._show_review, "search"))
            self.app.push(ResultDialog(self.app, self.play, outcome, [*again, *self._ways_on()], asides))

    def _show_review(self) -> None:
        play = self.play
        self._review_is_due = play.reviewing
        self.refresh()
        if self._review_is_due:
            return
        if line := review_of(play):
            self.app.push(LineDialog(self.app, line, self._back_to_par if isinstance(play, PuzzlePlay) else None))
        else:
            self.app.toast("The solver could not tell in the time it had", "warning")

    def _back_to_par(self) -> None:
        for dialog in self.app.scenes[self.app.scenes.index(self) + 1 :][:1]:
            dialog.close()
        if isinstance(self.play, PuzzlePlay):
            self._travel(self.play.back_to_par)

    def _show_break(self) -> None:
        self._result_is_due = False
        if isinstance(play := self.play, ShiftPlay):
            self.app.push(BreakDialog(self.app, play, lambda change: self._travel(partial(play.choose, change))))

    @property
    def _was_watched(self) -> bool:
        return self.play.solution_shown and isinstance(self.play, PuzzlePlay)

    def _again(self, label: str) -> Onward:
        return Onward(label, partial(self._travel, self.play.restart), "rotate-ccw")

    def _ways_on(self) -> list[Onward]:
        """The last is the default."""
        ways = ways_out(self, self.play, lambda play: self.app.replace(PlayScene(self.app, play)))
        return [*ways, *([self._again("Try it yourself")] if self._was_watched else [])]


def _tally(play: Play) -> Verdict | int | None:
    """What changes when a task brings points or moves."""
    if isinstance(play, ShiftPlay):
        return play.run.verdict
    return play.run.earned if isinstance(play, EndlessPlay) and play.scored else None
