"""Keeps a game moving: it plays dice and forced moves, waits for bots, asks people, and takes turns back."""

from collections import deque
from collections.abc import Sequence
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
from game.werks.selling import sell_all
from game.werks.view import look
from game.werks.view.preferences import preferences, remember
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
        self.sells_unasked = preferences().sell_automatically and not scene.match.setup.tutorial
        self._queue: deque[str] = deque()
        self._finished = False
        self._selling_all: set[tuple[int, int]] = set()  # (round, player)
        self._unasked_steps: set[int] = set()
        self._returned_to = -1

    @property
    def waiting(self) -> bool:
        return bool(self.turn or self.thinking or self._finished)

    def next_action(self) -> None:
        match = self._match
        if self._queue:
            self._play(self._queue.popleft())
        elif action := match.automatic_action():
            self._play_automatic(action)
        elif task := match.bot_task():
            self._think(task)
        elif match.state.is_over:
            self._finished, self._scene.skipping = True, False
            self._ended()
        elif self._may_sell_unasked():
            self._unasked_steps.add(match.step)
            self._queue.extend(sell_all(match.state))
        else:
            self._ask()

    def toggle_advice(self) -> None:
        turn = self.turn
        assert turn

        def advised(advice: Advice) -> None:
            turn.advice, self.advising = advice, None

        if turn.advice:
            turn.advice = None
        elif not self.advising:
            self.advising = self._scene.run(advise, turn.state, done=advised, lane=look.LANE)

    def replace_bot(self, player: int) -> None:
        self._match.drop_script(player)
        if self.thinking and self._match.state.mover == player:
            self._drop_turn()
        self._scene.app.toast(f"The normal bot plays for {self._match.names[player]} from now on.")

    def sell_unasked(self, wanted: bool) -> None:
        self.sells_unasked = wanted
        remember(sell_automatically=wanted)
        if wanted and isinstance(self.turn, Selling):
            self._sell_everything()
            self._scene.app.toast("From now on everything is sold for you. The game menu turns this off.")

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
        while self._match.step in self._unasked_steps and self._match.can_undo:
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
        """The match has jumped to another step. A selling turn there is asked about, whatever the setting."""
        self._drop_turn()
        self._selling_all.clear()
        self._unasked_steps = {step for step in self._unasked_steps if step < self._match.step}
        self._finished, self._scene.skipping, self._returned_to = False, False, self._match.step
        self._scene.shown_table.cut_to(self._match.state)

    def _play(self, action: str) -> None:
        self._scene.enact(self._match.play(action), self._match.state.copy())

    def _play_automatic(self, action: str) -> None:
        """A person whose turn passes by itself is told why."""
        state, shown_table = self._match.state, self._scene.shown_table
        seat = None if state.current is None else self._match.seats[state.current]
        stuck = not state.acted_this_turn and legal_actions(state) == [action]
        self._play(action)
        if seat and seat.is_human and stuck and shown_table.beat:
            shown_table.caption = f"There is no {'design' if action == 'pass' else 'unit'} that {seat.name} can buy."
            shown_table.beat = shown_table.beat._replace(seconds=_READING_SECONDS)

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

    def _may_sell_unasked(self) -> bool:
        state = self._match.state
        wanted = self.sells_unasked or (state.round, state.mover) in self._selling_all
        fresh_turn = state.phase is Phase.SELL and not state.acted_this_turn
        return wanted and fresh_turn and self._match.step != self._returned_to

    def _ask(self) -> None:
        scene, state = self._scene, self._match.state.copy()
        if state.phase is Phase.DEVELOP:
            self.turn = Developing(scene, state, self._commit)
        elif state.phase is Phase.PRODUCE:
            self.turn = Producing(scene, state, self._commit)
            with suppress(Refused):  # a draft from a damaged save is not worth an error
                self.turn.resume(self._earlier_draft())
        else:
            self.turn = Selling(scene, state, self._commit, self._sell_everything, self._automatic_switch)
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

    def _sell_everything(self) -> None:
        state = self._match.state
        self._selling_all.add((state.round, state.mover))
        self._commit(sell_all(state))

    def _automatic_switch(self) -> Widget:
        return Toggle("Always sell without asking", self.sells_unasked, self.sell_unasked, key="sell automatically")
