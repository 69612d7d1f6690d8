"""The game being played: it asks people, waits for bots, and feeds their actions to the stage."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile

from game.core.problems import InputError
from game.core.session import Refused
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.controls import Button, Toggle
from game.ui.dialogs import MessageDialog, PromptDialog
from game.ui.geometry import Rect, inset
from game.ui.inputs import REDO, UNDO
from game.ui.jobs import Job
from game.ui.popup import MenuItem, PopupMenu
from game.ui.problem_views import ProblemsDialog
from game.ui.widget import Area, Widget
from game.werks.advice import Advice, advise
from game.werks.bots.tasks import BotTask, plan_turn
from game.werks.forecast import last_round_warning
from game.werks.log import LogLine
from game.werks.match import Match
from game.werks.model import Phase
from game.werks.selling import sell_all
from game.werks.view import look
from game.werks.view.board import RowActions
from game.werks.view.coach import Coach
from game.werks.view.developing import Developing
from game.werks.view.history import HistoryScene
from game.werks.view.log_list import LogList
from game.werks.view.panel import Panel, paint_panel
from game.werks.view.preferences import preferences, remember
from game.werks.view.producing import Producing
from game.werks.view.results import ResultsScene
from game.werks.view.selling import Selling
from game.werks.view.table import TableScene
from game.werks.view.turn import Turn
from game.werks.view.waiting import add_waiting

_SHORTEST_LOG = 56


class PlayScene(TableScene):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match, match.state)
        self.session = match.session
        self.turn: Turn | None = None
        self.coach = Coach(self) if match.setup.tutorial else None
        self.log = LogList(match.seats, self._look_back)
        self._queue: deque[str] = deque()
        self._thinking: Job | None = None
        self._advising: Job | None = None
        self._ended = False
        self._last_round: str | None = None
        self._sells_unasked = preferences().sell_automatically and not match.setup.tutorial
        self._selling_all: set[tuple[int, int]] = set()  # (round, player)
        self._unasked_steps: set[int] = set()
        self._returned_to = -1
        app.jobs.warm("game.werks.advice", look.LANE)

    # The flow of play

    @property
    def running(self) -> bool:
        if self.coach and self.coach.holds_play:
            return False
        return bool(self.stage.beat or not (self.turn or self._thinking or self._ended))

    def next_action(self) -> None:
        match = self.match
        if action := self._queue.popleft() if self._queue else match.automatic_action():
            self._play(action)
        elif task := match.bot_task():
            self._think(task)
        elif match.state.is_over:
            self._ended, self.skipping = True, False
            self.play_sound("win")
            self.show_results()
        elif self._may_sell_unasked():
            self._unasked_steps.add(match.step)
            self._queue.extend(sell_all(match.state))
        else:
            self._ask()

    def _play(self, action: str) -> None:
        state = self.match.state
        had_no_choice = action in ("pass", "done") and state.phase is not Phase.SELL and not self.match.awaits_person
        stuck = had_no_choice and self.match.seats[state.mover].is_human and not state.acted_this_turn
        name, wanted = self.match.names[state.mover] if stuck else "", "design" if action == "pass" else "unit"
        self.enact(self.match.play(action), self.match.state.copy())
        if stuck and self.stage.beat:
            self.stage.caption = f"There is no {wanted} that {name} can buy."
            self.stage.beat = self.stage.beat._replace(seconds=1.2)

    def _think(self, task: BotTask) -> None:
        def decided(actions: list[str]) -> None:
            self._thinking = None
            self._queue.extend(actions)

        def failed(error: Exception) -> None:
            if not (task.script and isinstance(error, InputError)):
                raise error
            decided(plan_turn(replace(task, script=None)))
            text = "The normal bot plays this turn in its place."
            self.app.push(ProblemsDialog(self.app, "This bot has a fault", error.problems, text))

        if task.is_slow:
            self._thinking = self.run(plan_turn, task, done=decided, failed=failed, lane=look.LANE)
        else:
            decided(plan_turn(task))

    def _may_sell_unasked(self) -> bool:
        state = self.match.state
        wanted = self._sells_unasked or (state.round, state.mover) in self._selling_all
        return (
            wanted and state.phase is Phase.SELL and not state.acted_this_turn and self.match.step != self._returned_to
        )

    def _ask(self) -> None:
        state = self.match.state.copy()
        if state.phase is Phase.DEVELOP:
            self.turn = Developing(self, state, self._commit)
            self.play_sound("turn")
        elif state.phase is Phase.PRODUCE:
            self.turn = Producing(self, state, self._commit)
            with suppress(Refused):  # a draft from a damaged save is not worth an error
                self.turn.resume(self._earlier_draft())
        else:
            self.turn = Selling(self, state, self._commit, self._sell_everything, self._automatic_switch)
        self.skipping, self._last_round = False, last_round_warning(state, self.match.names)
        if self.app.router.keyboard_in_use and self.widgets.focus_key != "board":
            verb = {Phase.DEVELOP: "develop", Phase.PRODUCE: "buy"}.get(state.phase)
            self.focus(f"{verb} {self.turn.items()[0]}" if verb else "sell everything")

    def _earlier_draft(self) -> list[str]:
        """The production that was undone here, or that was being planned when the game was left."""
        draft = self.match.session.notes.get("draft")
        if isinstance(draft, list) and draft[:1] == [self.match.step]:
            return [str(action) for action in draft[1:]]
        return list(takewhile(lambda action: action != "done", self.match.session.log[self.match.step :]))

    def _commit(self, actions: Sequence[str]) -> None:
        self._end_turn()
        self._queue.extend(actions)
        self.next_action()

    def _end_turn(self) -> None:
        for job in (self._thinking, self._advising):
            if job:
                job.cancel()
        self.turn = self._thinking = self._advising = None
        self.match.session.notes.pop("draft", None)
        self._queue.clear()

    def _sell_everything(self) -> None:
        state = self.match.state
        self._selling_all.add((state.round, state.mover))
        self._commit(sell_all(state))

    def _set_automatic(self, wanted: bool) -> None:
        self._sells_unasked = wanted
        remember(sell_automatically=wanted)
        if wanted and isinstance(self.turn, Selling):
            self._sell_everything()
            self.app.toast("From now on everything is sold for you. The game menu turns this off.")

    def _automatic_switch(self) -> Widget:
        return Toggle("Always sell without asking", self._sells_unasked, self._set_automatic, key="sell automatically")

    def _advise(self) -> None:
        def advised(advice: Advice) -> None:
            assert self.turn
            self.turn.advice, self._advising = advice, None

        if self.turn and self.turn.advice:
            self.turn.advice = None
        elif not self._advising:
            self._advising = self.run(advise, self.match.state.copy(), done=advised, lane=look.LANE)

    def skip(self) -> None:
        self.skipping = self.turn is None

    # Going back

    def resume_from(self, step: int) -> None:
        self.match.resume_from(step)
        self._take_up()

    def _take_up(self) -> None:
        """The match has jumped to another step."""
        self._end_turn()
        self._selling_all.clear()
        self._ended, self.skipping, self._last_round, self._returned_to = False, False, None, self.match.step
        self.stage.cut_to(self.match.state)

    def _undo(self) -> None:
        if self.turn and self.turn.has_changes and not self.match.can_redo:
            self.turn.undo()
        elif not self.match.can_undo:
            self._reset_turn()
        elif self.match.undo_passes_roll and not self.match.rewound:
            text = "Dice have been rolled since your last turn. They will fall the same way again, and the result "
            text += "will say that you went back past a roll."
            self.app.push(
                MessageDialog(self.app, "Undo past a roll?", text, [("Cancel", None), ("Undo", self._go_back)])
            )
        else:
            self._go_back()

    def _go_back(self) -> None:
        self.match.undo()
        while self.match.step in self._unasked_steps and self.match.can_undo:
            self.match.undo()
        self._unasked_steps = {step for step in self._unasked_steps if step < self.match.step}
        self._take_up()

    def _redo(self) -> None:
        self.match.redo()
        self._take_up()

    def _reset_turn(self) -> None:
        if self.turn and self.turn.has_changes:
            self.turn.reset()
        else:
            self.match.reset_turn()
            self._take_up()

    def _look_back(self, line: LogLine) -> None:
        self.app.push(HistoryScene(self.app, self.match, line.step, self.resume_from))

    def show_results(self) -> None:
        self.app.push(ResultsScene(self.app, self.match, self.resume_from, leave=self.close))

    # The screen

    def layout(self) -> None:
        turn = self.turn
        if self.coach:
            self.coach.review()
        if isinstance(turn, Producing):
            self.match.session.notes["draft"] = [self.match.step, *turn.plan.actions]
        self.board.actions = turn or RowActions()
        panel = Panel(self, self.add_table("Tutorial" if self.coach else "Werks", self._bar_buttons()))
        if turn:
            panel.add_turn(turn, [*turn.warnings(), *filter(None, [self._last_round])], self._advise_button())
        else:
            add_waiting(panel, thinking=bool(self._thinking), skip=self.skip, show_results=self.show_results)
        self._add_log(panel.place(lit=turn is not None))
        if self.coach:
            self.coach.add_widgets()
        self.bind("l", "Look back through the game", lambda: self.log.step(0))
        self.bind("b", "Move the focus to the board", self._focus_board)
        self.bind(("left", "right"), "Fewer or more units, on a stepper")
        self.bind("mod+s", "Save under a name", self._save_as)

    def draw(self, canvas: Canvas) -> None:
        widgets = self.widgets
        pointed = widgets.focus_key if self.app.router.keyboard_in_use else widgets.hover_key
        verb, _, number = pointed.partition(" ")
        self.board.linked_row = (
            int(number) if verb in ("develop", "buy", "shift", "sell") and number.isdigit() else None
        )
        super().draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        if self.coach:
            self.coach.draw_pointer(canvas)
        super().draw_over(canvas)

    def on_key(self, chord: str) -> bool:
        return chord in ("enter", "space") and self.coach is not None and self.coach.on_enter_key()

    def _add_log(self, room: Rect) -> None:
        shown = room.h >= _SHORTEST_LOG
        self.log.rect = inset(room, 6, 6)
        self.log.show(self.canvas, self.match.lines())
        if shown:
            self.add(Area("log panel", paint_panel), room)
            self.add(self.log, self.log.rect)

    def _bar_buttons(self) -> list[Widget]:
        match, drafting = self.match, bool(self.turn and self.turn.has_changes)
        buttons: list[Widget] = []
        for tip, icon, action, shortcuts, possible, reason in (
            ("Undo", "undo-2", self._undo, UNDO, drafting or match.can_undo, "There is nothing to undo"),
            ("Redo", "redo-2", self._redo, REDO, match.can_redo, "There is nothing to redo"),
            (
                "Reset turn",
                "rotate-ccw",
                self._reset_turn,
                ("backspace",),
                drafting or match.can_reset_turn,
                "You have done nothing yet this turn",
            ),
        ):
            disabled = "" if possible else reason
            buttons.append(Button("", action, icon=icon, kind="quiet", tip=tip, shortcuts=shortcuts, disabled=disabled))
        return [*buttons, Button("", self._show_menu, icon="menu", kind="quiet", tip="Game menu", shortcuts=("m",))]

    def _advise_button(self) -> Button:
        label = "Thinking…" if self._advising else "Hide advice" if self.turn and self.turn.advice else "Advise me"
        tip = "What the hard bot would do, and why"
        return Button(label, self._advise, icon="lightbulb", shortcuts=("a",), tip=tip, key="advise me")

    def _focus_board(self) -> None:
        self.app.router.keyboard_in_use = True
        self.focus("board")

    def _show_menu(self) -> None:
        automatic = self._sells_unasked
        items = [
            MenuItem("Save under a name…", self._save_as, "save", "mod+s"),
            MenuItem("Load a game…", lambda: self.app.shell.show_saves(self.app, "werks"), "folder-open"),
            MenuItem("Look back", lambda: self.log.step(0), "history", "l"),
            MenuItem("Sell without asking", lambda: self._set_automatic(not automatic), "check" if automatic else ""),
            MenuItem("New game", self.close, "plus", tip="This game stays in the list of saved games"),
        ]
        self.app.push(PopupMenu(self.app, self.widgets["game menu"].rect, items))

    def _save_as(self) -> None:
        def save(name: str) -> None:
            if self.match.save_as(name):
                self.app.toast(f"Saved as “{name}”", "good")

        question = (
            f"The game saves itself as you play. This keeps a copy of it as it is now (seed {self.match.setup.seed})."
        )
        suggestion = f"Werks, round {self.match.state.round}"
        self.app.push(PromptDialog(self.app, "Save under a name", question, save, text=suggestion, verb="Save"))
