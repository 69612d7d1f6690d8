"""A game being played in the window: seats, seeded dice, history and saves, on top of the shared session."""

import os
from dataclasses import dataclass, replace
from datetime import date
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from game.core.english import listed
from game.core.saving.saves import SaveFile, read_save
from game.core.session import Refused, Session
from game.werks import rules
from game.werks.advice import Decision
from game.werks.bots.tasks import BotTask, plan_turn
from game.werks.dice import next_roll
from game.werks.events import Event
from game.werks.legality import legal_actions
from game.werks.log import LogLine, Narrator
from game.werks.model import Phase, State
from game.werks.review import Review, review
from game.werks.setup import FILE, Setup, read_setup
from game.werks.statistics import GameResult, record_result

KIND = "werks"
LONGEST_BOT_GAME = 200


class Moment(NamedTuple):
    """One action of the log: who played it, whether it began a turn with a choice in it, and what it did."""

    player: int | None
    phase: Phase
    opens_choice: bool
    events: list[Event]


@dataclass(frozen=True, slots=True)
class _Rules:
    """Werks as the session sees it."""

    setup: Setup
    kind: str = KIND

    def describe(self) -> dict[str, Any]:
        return self.setup.describe()

    def start(self) -> State:
        return rules.start(self.setup.config)

    def copy(self, state: State) -> State:
        return state.copy()

    def apply(self, state: State, action: str) -> list[Event]:
        return rules.apply(state, action)


class Match:
    """A decision is a whole turn of a person who has more than one legal action. Undo and redo move between those."""

    def __init__(self, setup: Setup) -> None:
        """Use `new`, `load` or `from_save`, which also give the session its notes."""
        self.setup = setup
        self.seats = setup.opening_order()
        self.session = Session(_Rules(setup), setup.seed, f"Werks: {listed(self.names)}")
        self.notices: list[str] = []
        self._moments: list[Moment] = []
        self._narrator = Narrator(setup.board, self.names)
        self._describe_progress()

    @classmethod
    def new(cls, setup: Setup) -> "Match":
        match = cls(setup)
        match.session.notes.update(game=os.urandom(6).hex(), rewound=0)
        return match

    @classmethod
    def load(cls, path: Path) -> "Match":
        """Raises InputError."""
        return cls.from_save(read_save(path, KIND))

    @classmethod
    def from_save(cls, file: SaveFile) -> "Match":
        """Raises InputError."""
        match = cls(read_setup(file.document["config"], file.save.seed))
        notes = file.document["notes"]
        checked = {"game": notes["game"].text(), "rewound": notes["rewound"].integer(0)}
        match.session.restore(file)
        match.session.notes.update(checked)
        match.notices = [
            f"{seat.name} was a bot from a file. A save never runs one, so the normal bot plays that seat."
            for seat in match.seats
            if seat.kind == FILE
        ]
        return match

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def step(self) -> int:
        return self.session.step

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def rewound(self) -> int:
        """How often someone has gone back past a roll."""
        return int(self.session.notes["rewound"])

    @property
    def awaits_person(self) -> bool:
        player = self.state.current
        return player is not None and self.seats[player].is_human and len(legal_actions(self.state)) > 1

    def play(self, action: str) -> list[Event]:
        """Raises Refused."""
        if action.startswith("roll") and self.state.rolls_due and action != self.automatic_action():
            raise Refused("The dice cannot be chosen")
        undone = self.session.log[self.step :]
        departs = bool(undone) and undone[0] != action
        events = self.session.apply(action)
        assert isinstance(events, list)
        if departs:
            del self._moments[self.step - 1 :]
            if self._narrator.step >= self.step:
                self._restart_log()
        self._describe_progress()
        if self.state.is_over:
            self._record_result()
        return events

    def automatic_action(self) -> str | None:
        """An action that needs nobody's thought: a roll, the only legal one, or a bot's that was undone."""
        if self.state.is_over or self.awaits_person:
            return None
        if self.session.can_redo:
            return self.session.log[self.step]
        if self.state.rolls_due:
            return next_roll(self.state, self.setup.seed)
        legal = legal_actions(self.state)
        return legal[0] if len(legal) == 1 else None

    def bot_task(self) -> BotTask | None:
        """The turn that a bot must now think about, for `plan_turn`."""
        if self.state.is_over or self.awaits_person or self.automatic_action():
            return None
        seat = self.seats[self.state.mover]
        return BotTask(seat.kind, self.state.copy(), self.setup.seed, seat.script)

    def drop_script(self, player: int) -> None:
        """Let the normal bot play a file's seat from now on, as it does when the game is reopened."""
        self.seats = tuple(replace(seat, script=None) if n == player else seat for n, seat in enumerate(self.seats))

    def settle(self) -> None:
        """Play on in this process until a person must decide or the game is over."""
        last_round = self.state.round + LONGEST_BOT_GAME
        while self.state.round < last_round:
            if action := self.automatic_action():
                self.play(action)
            elif task := self.bot_task():
                for action in plan_turn(task):
                    self.play(action)
            else:
                break

    @property
    def can_undo(self) -> bool:
        return self._last_decision() is not None

    @property
    def can_redo(self) -> bool:
        return self.session.can_redo

    @property
    def can_reset_turn(self) -> bool:
        """Whether a person is part of the way through a turn."""
        player = self.state.current
        return player is not None and self.seats[player].is_human and self.state.acted_this_turn

    @property
    def undo_passes_roll(self) -> bool:
        step = self._last_decision()
        return step is not None and self._rolls_since(step)

    def undo(self) -> None:
        if (step := self._last_decision()) is not None:
            self.resume_from(step)

    def reset_turn(self) -> None:
        if self.can_reset_turn:
            self.undo()

    def redo(self) -> None:
        later = (step for step in range(self.step + 1, len(self.session.log)) if self._is_decision(step))
        self.resume_from(next(later, len(self.session.log)))

    def resume_from(self, step: int) -> None:
        """Go to an earlier or a later step. What was undone stays in the log until somebody plays differently."""
        if self._rolls_since(step):
            self.session.notes["rewound"] += 1
        self.session.jump(step)
        self._describe_progress()

    def state_at(self, step: int) -> State:
        return self.session.state_at(step)

    def events_at(self, step: int) -> list[Event]:
        """What action number `step`, counted from 0, did."""
        return self._history()[step].events

    def lines(self) -> list[LogLine]:
        """The log up to the present step."""
        if self._narrator.step > self.step:
            self._restart_log()
        for moment in self._history()[self._narrator.step : self.step]:
            self._narrator.tell(moment.events)
        return self._narrator.lines

    def save_as(self, name: str) -> bool:
        return self.session.save_as(name)

    def review(self) -> Review:
        events = chain.from_iterable(moment.events for moment in self._history()[: self.step])
        return review(self.state_at(0), events, self.state, self.rewound)

    def decisions(self) -> list[Decision]:
        """The people's develop and production turns, for the adviser to judge."""
        found = []
        for step in range(self.step):
            if self._is_decision(step) and self._history()[step].phase is not Phase.SELL:
                actions = self.session.log[step : self.step]
                length = next((n for n, action in enumerate(actions, 1) if not action.startswith(("buy", "shift"))), 0)
                if length:
                    found.append(Decision(step, self.state_at(step), tuple(actions[:length])))
        return found

    def _restart_log(self) -> None:
        self._narrator = Narrator(self.setup.board, self.names)

    def _history(self) -> list[Moment]:
        """A moment for every action of the log, worked out when first needed."""
        if len(self._moments) < len(self.session.log):
            state = self.state_at(len(self._moments))
            for action in self.session.log[len(self._moments) :]:
                player, phase = state.current, state.phase
                opens_choice = player is not None and not state.acted_this_turn and len(legal_actions(state)) > 1
                self._moments.append(Moment(player, phase, opens_choice, rules.apply(state, action)))
        return self._moments

    def _is_decision(self, step: int) -> bool:
        moment = self._history()[step]
        return moment.opens_choice and moment.player is not None and self.seats[moment.player].is_human

    def _last_decision(self) -> int | None:
        return next((step for step in reversed(range(self.step)) if self._is_decision(step)), None)

    def _rolls_since(self, step: int) -> bool:
        return any(action.startswith("roll") for action in self.session.log[step : self.step])

    def _describe_progress(self) -> None:
        state = self.state
        self.session.finished = state.is_over
        if state.is_over:
            winners = listed(self.names[player] for player in state.winners)
            self.session.summary = f"Won by {winners} in round {state.round}"
        else:
            self.session.summary = f"Round {state.round}, {len(self.seats)} players"

    def _record_result(self) -> None:
        if self.setup.tutorial or not any(seat.is_human for seat in self.seats):
            return
        state, kinds = self.state, [seat.kind for seat in self.seats]
        coins, game = [player.coins for player in state.players], self.session.notes["game"]
        day = date.today().isoformat()
        record_result(GameResult(game, day, state.round, self.names, kinds, coins, list(state.winners), self.rewound))
