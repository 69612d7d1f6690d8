"""Keeps a game moving: it plays dice and forced moves, waits for bots, asks people, and takes turns back."""

from collections import deque
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import takewhile
from pathlib import Path

from game.core.problems import InputError, file_error
from game.core.running.workers import WorkerDied
from game.core.session import Refused
from game.ui.loop.jobs import Job
from game.ui.widgets.controls import Toggle
from game.ui.widgets.problem_views import ProblemsDialog
from game.ui.widgets.widget import Action, Widget
from game.werks.advice import Advice, advise
from game.werks.bots.tasks import BotTask, plan_turn
from game.werks.forecast import last_round_warning
from game.werks.legality import legal_actions
from game.werks.model import Phase
from game.werks.referee import selling_turn
from game.werks.view import look
from game.werks.view.preferences import preferences, remember_wishes
from game.werks.view.screens.table import TableScene
from game.werks.view.turns.developing import Developing
from game.werks.view.turns.producing import Producing
from game.werks.view.turns.selling import Selling
from game.werks.view.turns.turn import Turn

_READING_SECONDS = 1.2
_PATIENCE_SECONDS = 5
_SCRIPT_LANE = "werks script"


class Director:
    """`asked` is called when a person's turn begins, and `ended` once the last move has been shown."""

    def __init__(self, scene: TableScene, asked: Action, ended: Action) -> None:
        self._scene, self._match, self._asked, self._ended = scene, scene.match, asked, ended
        self.turn: Turn | None = None
        self.thinking: Job | None = None
        self.overdue: Path | None = None
        """The bot's file that is being waited for, once that has gone on for long."""
        self.advising: Job | None = None
        self.last_round: str | None = None
        self._queue: deque[str] = deque()
        self._finished = False
        self._recall_wishes()

    @property
    def waiting(self) -> bool:
        return bool(self.turn or self.thinking or self._finished)

    def next_action(self) -> None:
        match = self._match
        if self._queue:
            self._play(self._queue.popleft())
        elif action := match.automatic_action():
            self._play_automatic(action)
        elif turn := match.standing_turn():
            self._play_standing(turn)
        elif task := match.bot_task():
            self._think(task)
        elif match.state.is_over:
            self._finished, self._scene.skipping = True, False
            self._ended()
        else:
            self._ask()

    def toggle_advice(self) -> None:
        turn = self.turn
        assert turn
        if not self._match.setup.adviser:
            raise Refused("The adviser is switched off at this table")

        def advised(advice: Advice) -> None:
            turn.advice, self.advising = advice, None
            self._match.mark("advised")

        if turn.advice:
            turn.advice = None
        elif not self.advising:
            self.advising = self._scene.run(advise, turn.state, self._match.ratings(), done=advised, lane=look.LANE)

    def replace_bot(self, player: int) -> None:
        self._match.chairs[player].script = None
        if self.thinking and self._match.state.mover == player:
            self._drop_turn()
        self._scene.app.toast(f"The normal bot plays for {self._match.names[player]} from now on.")

    def wish(self, seat: int, **changes: bool) -> None:
        """Change what one person is asked about, in this game and their later ones."""
        chair = self._match.chairs[seat]
        wishes = {"sells_unasked": chair.sells_unasked, "skips_idle": chair.skips_idle} | changes
        if changes.get("sells_unasked") and isinstance(self.turn, Selling) and self.turn.player == seat:
            self.sell_for_round()
            self._scene.app.toast(f"From now on {self._match.names[seat]} sells unasked. The game menu turns this off.")
        self._match.wish(seat, **wishes)
        remember_wishes(self._match.names[seat], wishes)

    def sell_for_round(self, held: Collection[int] = ()) -> None:
        """Answer this selling turn and the mover's later ones of the round: sell everything but `held`."""
        self._match.sell_for_round(held)
        self._commit(selling_turn(self._match.state, held))

    def lend(self, seat: int, level: str) -> None:
        self._match.lend(seat, level)
        self._seat_changed(seat)

    def concede(self, seat: int) -> None:
        self._match.concede(seat)
        self._seat_changed(seat)

    def _seat_changed(self, seat: int) -> None:
        if self._match.state.current == seat and not self._queue:
            self._drop_turn()
        self._scene.skipping = all(self._match.chairs[own].conceded for own in self._match.own_seats)

    def _recall_wishes(self) -> None:
        """A game that has no wishes of its own yet takes those that its people had last time."""
        match = self._match
        if "chairs" not in match.session.notes and not match.setup.tutorial:
            remembered = preferences()
            for seat in match.own_seats:
                match.wish(seat, **remembered.wishes_of(match.names[seat], alone=len(match.own_seats) == 1))

    def note_draft(self) -> None:
        """Put a production plan into the save, so that it is still there after leaving."""
        if isinstance(self.turn, Producing):
            self._match.session.notes["draft"] = [self._match.step, *self.turn.plan.actions]

    def finish_turn(self) -> None:
        """Play what is left of a turn that has been decided but not yet shown."""
        while self._queue:
            self._match.play(self._queue.popleft())

    def undo(self) -> None:
        """Back to the last turn that a person was asked about."""
        self._match.undo()
        self._take_up()

    def redo(self) -> None:
        self._match.redo()
        self._take_up()

    def reset_turn(self) -> None:
        if self.turn and self.turn.has_changes:
            self.turn.reset()
        else:
            self._match.reset_turn()
            self._take_up()

    def resume_from(self, step: int) -> None:
        self._match.resume_from(step)
        self._take_up()

    def _take_up(self) -> None:
        """The match has jumped to another step."""
        self._drop_turn()
        self._finished = self._scene.skipping = False
        self._scene.shown_table.cut_to(self._match.state)

    def _play(self, action: str) -> None:
        self._scene.enact(self._match.play(action), self._match.state.copy())
        while self._match.notices:
            self._scene.app.toast(self._match.notices.pop(0))

    def _play_automatic(self, action: str) -> None:
        """A person whose turn passes by itself is told why."""
        state = self._match.state
        seat = state.current if state.current in self._match.own_seats else None
        stuck = not state.acted_this_turn and legal_actions(state) == [action]
        self._play(action)
        if seat is not None and stuck:
            self._explain(
                f"There is no {'design' if action == 'pass' else 'unit'} that {self._match.names[seat]} can buy."
            )

    def _play_standing(self, turn: list[str]) -> None:
        state = self._match.state
        name, skipped = self._match.names[state.mover], state.phase is Phase.PRODUCE
        self._queue.extend(turn[1:])
        self._play(turn[0])
        if skipped:
            self._explain(f"No unit that {name} can afford would ever sell.")

    def _explain(self, caption: str) -> None:
        shown_table = self._scene.shown_table
        if shown_table.beat:
            shown_table.caption, shown_table.beat = caption, shown_table.beat._replace(seconds=_READING_SECONDS)

    def _think(self, task: BotTask) -> None:
        if task.script:
            self._ask_script(task, task.script)
        elif task.is_slow:
            self.thinking = self._scene.run(plan_turn, task, done=self._decided, lane=look.LANE)
        else:
            self._decided(plan_turn(task))

    def _ask_script(self, task: BotTask, script: Path) -> None:
        """In a lane of its own, since a file may never answer, or may end its process."""
        scene = self._scene

        def failed(error: Exception) -> None:
            if isinstance(error, WorkerDied):
                error = file_error(script, "the bot's process ended before it had answered")
            if not isinstance(error, InputError):
                raise error
            self._decided(plan_turn(replace(task, script=None)))
            text = "The normal bot plays this turn in its place, and can take its seat for the rest of the game."
            choices = [("Replace it", partial(self.replace_bot, task.state.mover)), ("Play on", None)]
            scene.app.push(ProblemsDialog(scene.app, "This bot has a fault", error.problems, text, choices))

        def lose_patience() -> None:
            if self.thinking is job:
                self.overdue = script

        job = scene.run(plan_turn, task, done=self._decided, failed=failed, lane=_SCRIPT_LANE, blocks=True)
        self.thinking = job
        scene.after(_PATIENCE_SECONDS, lose_patience)

    def _decided(self, actions: list[str]) -> None:
        self.thinking = self.overdue = None
        self._queue.extend(actions)

    def _ask(self) -> None:
        scene, state = self._scene, self._match.state.copy()
        if state.phase is Phase.DEVELOP:
            self.turn = Developing(scene, state, self._commit)
        elif state.phase is Phase.PRODUCE:
            self.turn = Producing(scene, state, self._commit)
            with suppress(Refused):  # a draft from a damaged save is not worth an error
                self.turn.resume(self._earlier_draft())
        else:
            self.turn = Selling(scene, state, self._commit, self.sell_for_round, self._automatic_switch)
        scene.skipping, self.last_round = False, last_round_warning(state, self._match.names)
        self._asked()

    def _earlier_draft(self) -> list[str]:
        """The production that was being planned when the game was left, or that was undone here."""
        session = self._match.session
        draft = session.notes.get("draft")
        saved = isinstance(draft, list) and draft[:1] == [session.step]
        actions = map(str, draft[1:] if saved and draft else session.log[session.step :])
        return list(takewhile(lambda action: action.startswith(("buy", "shift")), actions))

    def _commit(self, actions: Sequence[str]) -> None:
        self._drop_turn()
        self._queue.extend(actions)
        self.next_action()

    def _drop_turn(self) -> None:
        for job in (self.thinking, self.advising):
            if job:
                job.cancel()
        self.turn = self.thinking = self.overdue = self.advising = None
        self._match.session.notes.pop("draft", None)
        self._queue.clear()

    def _automatic_switch(self) -> Widget:
        seat = self._match.state.mover
        wanted = self._match.chairs[seat].sells_unasked
        return Toggle(
            "Always sell without asking", wanted, lambda on: self.wish(seat, sells_unasked=on), key="sell automatically"
        )
