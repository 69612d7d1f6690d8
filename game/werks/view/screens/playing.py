"""The screen on which a game is played."""

from functools import partial

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect
from game.ui.loop.app import App
from game.ui.overlays.dialogs import MessageDialog, PromptDialog
from game.ui.overlays.popup import MenuItem, PopupMenu
from game.ui.widgets.controls import Button
from game.ui.widgets.top_bar import undo_and_redo
from game.ui.widgets.widget import Action, Widget
from game.ui.widgets.widget_set import DIRECTIONS
from game.werks.log import LogLine
from game.werks.match import Match
from game.werks.model import Phase
from game.werks.view import look
from game.werks.view.director import Director
from game.werks.view.screens.history import HistoryScene
from game.werks.view.screens.results import ResultsScene
from game.werks.view.screens.seat_menu import seat_menu
from game.werks.view.screens.table import TableScene
from game.werks.view.tabletop.board import RowActions
from game.werks.view.turns.log_list import LogList
from game.werks.view.turns.panel import Panel
from game.werks.view.turns.turn import Turn
from game.werks.view.turns.waiting import add_overdue, add_waiting
from game.werks.view.tutorial.coach import Coach

_CLOSING_PHASES = (Phase.SELL, Phase.TAXES, Phase.MARKET)
_PAST_A_ROLL = (
    "Dice have been rolled since your last turn. They will fall the same way again, and the result will say that you "
    "went back past a roll."
)


class PlayScene(TableScene):
    director_type = Director

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match, match.state)
        self.session = match.session
        self.director = self.director_type(self, self._begin_turn, self._end_game)
        self.coach = Coach(self, self.director) if match.setup.tutorial else None
        self.log = LogList(match.seats, self._look_back)
        app.jobs.warm("game.werks.advice", look.LANE)

    @property
    def turn(self) -> Turn | None:
        return self.director.turn

    @property
    def running(self) -> bool:
        held = self.coach is not None and self.coach.holds_play
        return not held and (self.shown_table.beat is not None or not self.director.waiting)

    def next_action(self) -> None:
        self.director.next_action()

    def layout(self) -> None:
        director, turn = self.director, self.turn
        director.note_draft()
        self.board.actions = turn or RowActions()
        title = self.match.setup.challenge.partition(":")[0].capitalize() or "Werks"
        side = self.add_table("Tutorial" if self.coach else title, self._bar_buttons())
        panel = Panel(self, self._add_above_panel(side))
        if turn:
            panel.add_turn(turn, [*turn.warnings(), *filter(None, [director.last_round])], self._advise_button(turn))
        elif director.overdue:
            add_overdue(panel, director.overdue, lambda: director.replace_bot(self.match.state.mover))
        else:
            self._add_waiting(panel)
        panel.place(self.log, self._lines_so_far(), lit=turn is not None)
        if self.coach:
            self.coach.add_widgets()
        self.bind("l", "Look back through the game", self._look_back_from_now)
        self.bind("b", "Move the focus to the board", self._focus_board)
        self.bind(("left", "right"), "Fewer or more units, on a stepper")
        self.bind("mod+s", "Save under a name", self._save_as)

    def draw_beneath(self, canvas: Canvas) -> None:
        pointed = self.widgets.focus_key if self.app.router.keyboard_in_use else self.widgets.hover_key
        self.board.linked_row = self.turn.row_of(pointed) if self.turn else None
        super().draw_beneath(canvas)

    def draw_above(self, canvas: Canvas) -> None:
        if self.coach:
            self.coach.draw_pointer(canvas)

    def on_key(self, chord: str) -> bool:
        if self.turn and not self.widgets.focused and chord in ("tab", *DIRECTIONS):
            self.focus(self.turn.first_control)
            return True
        return chord in ("enter", "space") and self.coach is not None and self.coach.turn_page()

    def on_close(self) -> None:
        self.director.finish_turn()

    def _add_above_panel(self, room: Rect) -> Rect:
        """Returns the room that is left."""
        return room

    def _add_waiting(self, panel: Panel) -> None:
        add_waiting(panel, thinking=bool(self.director.thinking), skip=self._skip, show_results=self._show_results)

    def _lines_so_far(self) -> list[LogLine]:
        """A round's last sale brings the taxes and the market with it. The log waits until they are shown."""
        lines, shown = self.match.lines()[:], self.shown_table.shown
        to_come = _CLOSING_PHASES[_CLOSING_PHASES.index(shown.phase) + 1 :] if shown.phase in _CLOSING_PHASES else ()
        while lines and lines[-1].round == shown.round and lines[-1].phase in to_come:
            lines.pop()
        still_rolling = lines and lines[-1].kind == "market" and self.match.state.rolls_due
        return lines[:-1] if still_rolling else lines

    def _begin_turn(self) -> None:
        assert self.turn
        self.play_sound("turn")
        # A focus that cannot be seen must not be where Enter would spend coins.
        if not self.app.router.keyboard_in_use:
            self.focus("")
        elif self.widgets.focus_key != "board":
            self.focus(self.turn.first_control)

    def _end_game(self) -> None:
        self.play_sound("win")
        self._show_results()

    def _bar_buttons(self) -> list[Widget]:
        match, director, drafting = self.match, self.director, bool(self.turn and self.turn.has_changes)
        undo, redo = undo_and_redo(
            self._undo, director.redo, can_undo=match.can_undo or drafting, can_redo=match.can_redo
        )
        if undo.disabled and not match.setup.undo:
            undo.disabled = "Undo is switched off at this table"
        reset = _tool("Reset turn", "rotate-ccw", director.reset_turn, ("backspace",))
        reset.disabled = "" if match.can_reset_turn or drafting else "You have done nothing yet this turn"
        return [undo, redo, reset, _tool("Game menu", "menu", self._show_menu, ("m",))]

    def _advise_button(self, turn: Turn) -> Button:
        label = "Thinking…" if self.director.advising else "Hide advice" if turn.advice else "Advise me"
        tip = "What the hard bot would do, and why"
        button = Button(
            label, self.director.toggle_advice, icon="lightbulb", shortcuts=("a",), tip=tip, key="advise me"
        )
        button.disabled = "" if self.match.setup.adviser else "The adviser is switched off at this table"
        return button

    def _skip(self) -> None:
        self.skipping = True

    def _undo(self) -> None:
        if self.turn and self.turn.undo():
            return
        if not self.match.can_undo:
            self.director.reset_turn()
        elif self.match.undo_passes_roll and not self.match.rewound:
            choices = [("Cancel", None), ("Undo", self.director.undo)]
            self.app.push(MessageDialog(self.app, "Undo past a roll?", _PAST_A_ROLL, choices))
        else:
            self.director.undo()

    def _look_back(self, line: LogLine) -> None:
        self.app.push(HistoryScene(self.app, self.match, line.step, self._resume_from))

    def _look_back_from_now(self) -> None:
        if lines := self.match.lines():
            self._look_back(lines[-1])

    def _show_results(self) -> None:
        self.app.push(ResultsScene(self.app, self.match, self._resume_from, leave=self.close))

    def _resume_from(self, step: int) -> None:
        self.director.resume_from(step)

    def _focus_board(self) -> None:
        self.app.router.keyboard_in_use = True
        self.focus("board")

    def _show_menu(self) -> None:
        items = [
            *self._save_items(),
            MenuItem("Saved games…", lambda: self.app.shell.show_saves(self.app, "werks"), "history"),
            MenuItem("Look back", self._look_back_from_now, "history", "l"),
            *self._seat_items(),
            MenuItem("New game", self.close, "plus", tip="This game stays in the list of saved games"),
        ]
        self.app.push(PopupMenu(self.app, self.widgets["game menu"].rect, items))

    def _save_items(self) -> list[MenuItem]:
        return [MenuItem("Save under a name…", self._save_as, "save", "mod+s")]

    def _seat_items(self) -> list[MenuItem]:
        """A person who plays alone finds their seat's choices in the game menu; several each get a menu."""
        seats = self.match.own_seats
        if len(seats) == 1:
            return seat_menu(self.director, self.match, seats[0], self.app)
        return [MenuItem(f"{self.match.names[seat]}…", partial(self._show_seat, seat), "user") for seat in seats]

    def _show_seat(self, seat: int) -> None:
        items = seat_menu(self.director, self.match, seat, self.app)
        self.app.push(PopupMenu(self.app, self.widgets["game menu"].rect, items))

    def _save_as(self) -> None:
        def save(name: str) -> None:
            if self.match.save_as(name):
                self.app.toast(f"Saved as “{name}”", "good")

        question = "The game saves itself as you play. This keeps a copy of it as it is now."
        suggestion = f"Werks, seed {self.match.setup.seed}, round {self.match.state.round}"
        self.app.push(PromptDialog(self.app, "Save under a name", question, save, text=suggestion, verb="Save"))


def _tool(tip: str, icon: str, action: Action, shortcuts: tuple[str, ...]) -> Button:
    return Button("", action, icon=icon, kind="quiet", tip=tip, shortcuts=shortcuts)
