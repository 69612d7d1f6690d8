"""A game being played in the window: seats, seeded dice, history and saves, on top of the shared session."""

import os
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, Self

from game.core.english import listed
from game.core.reading.documents import Node, Source
from game.core.saving.saves import SaveFile, read_save
from game.core.session import Refused, Session
from game.werks import rules
from game.werks.board_files import standard_board
from game.werks.bots.tasks import BotTask, plan_turn
from game.werks.events import Event
from game.werks.legality import legal_actions
from game.werks.log import LogLine, Narrator
from game.werks.model import Phase, State
from game.werks.rating import ratings_at_table
from game.werks.referee import ROUND_LIMIT, Chair, Referee
from game.werks.review import Review, review
from game.werks.saved_games import KIND as KIND
from game.werks.saved_games import has_gone_further, is_copy
from game.werks.setup import FILE, Setup, read_setup
from game.werks.statistics import DAILY, PUZZLE, GameResult, all_results, record_result

AIDS = {"advised": "advice", "undone": "undo", "lent": "a bot's help"}
"""The notes that count what help was taken, and what a player calls each."""
_ROUNDS_THAT_UNDO_FORGETS = 1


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
        self.referee = Referee(self.session, [Chair(seat.kind, seat.script) for seat in self.seats], setup.seed)
        self.notices: list[str] = []
        self._moments: list[Moment] = []
        self._narrator = Narrator(setup.board, self.names)
        self._unasked: set[int] = set()
        self._notes_at_end: dict[str, Any] = {}
        self._describe_progress()

    @classmethod
    def new(cls, setup: Setup, opening: Sequence[str] = ()) -> Self:
        """Play begins after the actions of `opening`, dice included, and cannot go back into them. Raises Refused."""
        match = cls(setup)
        for action in opening:
            match.session.apply(action)
        match.session.notes.update(game=_new_id(), rewound=0, start=len(opening))
        match._describe_progress()
        return match

    @classmethod
    def adopt(cls, setup: Setup, other: "Match", *, counts: bool = False) -> "Match":
        """An ordinary game with the whole log of one played elsewhere. Its result is kept if it `counts`."""
        match, notes = cls.new(setup), other.session.notes
        for action in other.session.log:
            match.session.apply(action)
        match.session.notes.update({key: notes[key] for key in ("game", *AIDS) if key in notes})
        for ours, theirs in zip(match.chairs, other.chairs, strict=True):
            ours.conceded, ours.stand_in = theirs.conceded, theirs.stand_in
        match._note_chairs()
        match._describe_progress()
        if counts and match.state.is_over:
            match._record_result()
        return match

    @classmethod
    def load(cls, path: Path) -> "Match":
        """Raises InputError."""
        return cls.resume(read_save(path, KIND))

    @classmethod
    def resume(cls, file: SaveFile) -> "Match":
        """A save to play on from. A copy becomes a game of its own, whose result replaces none. Raises InputError."""
        match = cls.from_save(file)
        if is_copy(file) and not match.state_at(len(match.session.log)).is_over:
            if has_gone_further(file, match.session.notes["game"]):
                match.mark("undone")
                match.notices.append("This copy's game was played on, so this is going back, and is marked as undo.")
            match.session.notes["game"] = _new_id()
        return match

    @classmethod
    def from_save(cls, file: SaveFile) -> Self:
        """Raises InputError."""
        match = cls(read_setup(file.document["config"], file.save.seed))
        notes = file.document["notes"]
        checked = {"game": notes["game"].text(), "rewound": notes["rewound"].integer(0)}
        checked |= {key: notes[key].integer(0) for key in (*AIDS, "start") if key in notes}
        match.session.restore(file)
        match.session.notes.update(checked)
        match._read_chairs(notes)
        match._protect_record(match.step)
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
    def aids(self) -> list[str]:
        """The help that anyone has taken. A game with any is marked, and does not count."""
        notes = self.session.notes
        return [word for key, word in AIDS.items() if notes.get(key) or (key == "undone" and self.rewound)]

    def mark(self, aid: str) -> None:
        """`aid` is a key of AIDS."""
        self.session.notes[aid] = self.session.notes.get(aid, 0) + 1

    @property
    def chairs(self) -> Sequence[Chair]:
        return self.referee.chairs

    @property
    def own_seats(self) -> list[int]:
        """The people who play at this computer."""
        return [number for number, seat in enumerate(self.seats) if seat.is_human]

    @property
    def awaits_person(self) -> bool:
        seat = self.state.current
        return (
            seat is not None and self.chairs[seat].has_person and not (self.automatic_action() or self._wished_turn())
        )

    def play(self, action: str) -> list[Event]:
        """Raises Refused."""
        session, round_ = self.session, self.state.round
        departs = session.can_redo and session.log[self.step] != action
        branches = departs and session.protected
        events = self.referee.play(self.state.current, self.step, action)
        if departs:
            self._forget_from(self.step - 1)
        if branches:
            session.notes["game"] = _new_id()
            session.title = f"Werks: {listed(self.names)} (branched in round {round_})"
            self.notices.append("This is now a game of its own. The one that it came from is kept in Saved games.")
        self._stepped()
        if self.state.is_over:
            self._record_result()
        return events

    def automatic_action(self) -> str | None:
        """An action that needs nobody's thought: a roll, the only legal one, or a bot's that was undone."""
        chair = None if self.state.current is None else self.chairs[self.state.mover]
        if self.session.can_redo and not (chair and (chair.has_person or chair.conceded)):
            return self.session.log[self.step]
        return self.referee.forced_action()

    def standing_turn(self) -> list[str]:
        """The turn that a person's wishes answer for them, if they do. Undo will step over it."""
        if turn := self._wished_turn():
            self._unasked.add(self.step)
        return turn

    def bot_task(self) -> BotTask | None:
        """The turn that a bot must now think about, for `plan_turn`."""
        task = None if self.automatic_action() else self.referee.bot_task()
        if task:
            self._unasked.add(self.step)
        return task

    def settle(self) -> None:
        """Play on in this process until a person must decide or the game is over."""
        last_round = self.state.round + ROUND_LIMIT
        while self.state.round < last_round:
            if action := self.automatic_action():
                self.play(action)
            elif turn := self.standing_turn() or ((task := self.bot_task()) and plan_turn(task)):
                for action in turn:
                    self.play(action)
            else:
                break

    def wish(self, seat: int, *, sells_unasked: bool, skips_idle: bool) -> None:
        self.chairs[seat].sells_unasked, self.chairs[seat].skips_idle = sells_unasked, skips_idle
        self._note_chairs()

    def sell_for_round(self, held: Collection[int]) -> None:
        self.referee.sell_for_round(self.state.mover, held)
        self._note_chairs()

    def lend(self, seat: int, level: str) -> None:
        """Hand a person's seat to a bot, or with no level take it back. Raises Refused."""
        self.referee.lend(seat, level)
        self._unasked.discard(self.step)
        if level:
            self.mark("lent")
        self._note_chairs()

    def concede(self, seat: int) -> None:
        """Raises Refused."""
        self.referee.concede(seat)
        self._note_chairs()

    @property
    def can_undo(self) -> bool:
        return self._last_decision() is not None and (self.setup.undo or self.can_reset_turn)

    @property
    def can_redo(self) -> bool:
        return self.session.can_redo

    @property
    def can_reset_turn(self) -> bool:
        """Whether a person is part of the way through a turn."""
        return self.state.current in self.own_seats and self.state.acted_this_turn

    @property
    def undo_passes_roll(self) -> bool:
        step = self._last_decision()
        return step is not None and self._rolls_since(step)

    def undo(self) -> None:
        if self.can_undo and (step := self._last_decision()) is not None:
            self._go_to(step, free=self.can_reset_turn)

    def reset_turn(self) -> None:
        if self.can_reset_turn:
            self.undo()

    def redo(self) -> None:
        later = (step for step in range(self.step + 1, len(self.session.log)) if self._was_asked(step))
        self._go_to(next(later, len(self.session.log)))

    def why_not_resume(self, step: int) -> str:
        """What stops play going on from an earlier step, if anything does."""
        if step < self.session.notes.get("start", 0):
            return "This game began later than that"
        if not (self.setup.undo or self.state.is_over or self.session.protected):
            return "Undo is switched off until this game is over"
        return ""

    def resume_from(self, step: int) -> None:
        """Go to another step. The save stays as it is, and playing differently starts a branch. Raises Refused."""
        if reason := self.why_not_resume(step):
            raise Refused(reason)
        self._protect_record(step, always=True)
        self._go_to(step)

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

    def ratings(self) -> list[float]:
        """How well each seat is taken to play."""
        return ratings_at_table(self.names, [seat.kind for seat in self.seats], self.session.notes.get("game"))

    def _wished_turn(self) -> list[str]:
        """Only a person can decide to play differently from what was undone."""
        turn = self.referee.standing_turn()
        undone = self.session.log[self.step : self.step + len(turn)]
        return turn if not undone or list(undone) == turn else []

    def _forget_from(self, step: int) -> None:
        """The log's action number `step`, and all after it, are no longer what they were."""
        del self._moments[step:]
        self._unasked = {earlier for earlier in self._unasked if earlier <= step}
        if self._narrator.step > step:
            self._restart_log()

    def _go_to(self, step: int, *, free: bool = False) -> None:
        self._protect_record(step)
        if step < self.step and not free:
            self.mark("undone")
            self.session.notes["rewound"] += self._rolls_since(step)
            for chair in self.chairs:
                chair.conceded = False
        self.session.jump(step)
        self.referee.went_back()
        self._note_chairs()
        self._stepped()

    def _protect_record(self, step: int, *, always: bool = False) -> None:
        """Playing differently from `step` must not forget an ending, nor more than undo is expected to."""
        session = self.session
        if session.protected or step == len(session.log):
            return
        end = self.state_at(len(session.log))
        if always or end.is_over or end.round - self.state_at(step).round > _ROUNDS_THAT_UNDO_FORGETS:
            session.autosave()
            session.protected = True
            self._notes_at_end = {} if session.can_redo else session.record().notes

    def _stepped(self) -> None:
        """Back at the end of a protected record, with nothing changed, it is as if nobody had left it."""
        session = self.session
        if session.protected and not session.can_redo:
            session.protected = False
            if self.state.is_over and self._notes_at_end:
                session.notes.clear()
                session.notes.update(self._notes_at_end)
                self._read_chairs(Node(session.record().notes, Source("", "")))
        self._describe_progress()

    def _read_chairs(self, notes: Node) -> None:
        if "chairs" in notes:
            for chair, node in zip(self.chairs, notes["chairs"].entries(len(self.chairs)), strict=False):
                chair.read(node)

    def _note_chairs(self) -> None:
        self.session.notes["chairs"] = [chair.describe() for chair in self.chairs]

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

    def _was_asked(self, step: int) -> bool:
        return self._is_decision(step) and step not in self._unasked

    def _last_decision(self) -> int | None:
        earlier = reversed(range(self.session.notes.get("start", 0), self.step))
        return next(filter(self._was_asked, earlier), None)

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
        winners = [player for player in state.winners if not self.chairs[player].conceded]
        facts = game, date.today().isoformat(), state.round, self.names, kinds, coins, winners, self.rewound
        challenge, usual = self.setup.challenge, FILE not in kinds and self.setup.board == standard_board()
        knew_dice = challenge.startswith(DAILY) and any(
            r.challenge == challenge and r.game != game for r in all_results()
        )
        rated = usual and not (self.aids or knew_dice or challenge.startswith(PUZZLE))
        record_result(GameResult(*facts, self.aids, challenge, rated))


def _new_id() -> str:
    return os.urandom(6).hex()
