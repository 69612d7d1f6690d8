"""Whose turn it is, what needs nobody's thought, and when a bot must think: for hot seat, `simulate` and the server."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from game.core.reading.documents import Node
from game.core.session import Refused
from game.werks import rules
from game.werks.ageing import rounds_left
from game.werks.bots.tasks import LEVELS, BotTask, plan_turn
from game.werks.config import MAX_LOCOMOTIVES, Config
from game.werks.dice import next_roll
from game.werks.events import Event
from game.werks.legality import legal_actions, parse, sellable
from game.werks.model import Phase, State

HUMAN = "human"
ROUND_LIMIT = 200


class Record(Protocol):
    """Where a game is written down: a Ledger, or a Session where it must also be saved and undone."""

    state: State

    @property
    def step(self) -> int: ...

    def apply(self, action: str) -> Any: ...


class Ledger:
    """A state and the actions that led to it."""

    def __init__(self, config: Config, log: Sequence[str] = ()) -> None:
        self.state, self.log = rules.start(config), list[str]()
        for action in log:
            self.apply(action)

    @property
    def step(self) -> int:
        return len(self.log)

    def apply(self, action: str) -> list[Event]:
        events = rules.apply(self.state, action)
        self.log.append(action)
        return events


@dataclass(slots=True)
class Chair:
    """Who plays a seat just now, and what its owner has asked not to be asked about."""

    kind: str
    script: Path | None = None
    stand_in: str = ""
    """The level of the bot to which a person has lent the seat."""
    conceded: bool = False
    sells_unasked: bool = False
    skips_idle: bool = False
    selling_round: int = 0
    held: tuple[int, ...] = ()
    """For the rest of `selling_round`, every card but these is sold unasked."""

    @property
    def has_person(self) -> bool:
        return self.kind == HUMAN and not (self.stand_in or self.conceded)

    def describe(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("stand_in", *_SWITCHES, "selling_round", "held")}

    def read(self, node: Node) -> None:
        """The reverse of `describe`. Raises InputError."""
        self.stand_in = node["stand_in"].choice(["", *LEVELS])
        for name in _SWITCHES:
            setattr(self, name, node[name].boolean())
        self.selling_round = node["selling_round"].integer(0)
        self.held = tuple(card.integer(1, MAX_LOCOMOTIVES) for card in node["held"].entries(MAX_LOCOMOTIVES))


_SWITCHES = ("conceded", "sells_unasked", "skips_idle")


class Referee:
    """Seats are player numbers. A step is the number of actions played so far."""

    def __init__(self, record: Record, chairs: Sequence[Chair], seed: int, round_limit: int | None = None) -> None:
        self.record, self.chairs = record, chairs
        self._seed, self._round_limit = seed, round_limit
        self.asks_at = -1

    @property
    def state(self) -> State:
        return self.record.state

    @property
    def has_ended(self) -> bool:
        """Somebody has won, or the game has run past its limit of rounds."""
        return self.state.is_over or (self._round_limit is not None and self.state.round > self._round_limit)

    @property
    def awaited(self) -> int | None:
        """The seat of the person who must decide now, if anyone must."""
        seat = None if self.has_ended else self.state.current
        if seat is None or not self.chairs[seat].has_person or self.forced_action() or self.standing_turn():
            return None
        return seat

    def play(self, seat: int | None, step: int, action: str) -> list[Event]:
        """The dice are seat None. Raises Refused, and then nothing has changed."""
        self._check_turn(seat, step)
        if seat is None and action != self.forced_action():
            raise Refused("The dice cannot be chosen" if action.startswith("roll") else "A die must be rolled first")
        events: list[Event] = self.record.apply(action)
        return events

    def check(self, seat: int, step: int, actions: Sequence[str]) -> None:
        """Raises Refused unless all of `actions` can be played, one after another, within this seat's turn."""
        self._check_turn(seat, step)
        if not actions:
            raise Refused("A turn needs at least one action")
        if any(not action.startswith(("buy", "shift", "sell")) for action in actions[:-1]):
            raise Refused("Those actions run on past the end of the turn")
        trial = self.state.copy()
        for action in actions:
            rules.apply(trial, action)

    def forced_action(self) -> str | None:
        """A roll, the only legal action, or the pass of a seat that has conceded."""
        state = self.state
        if self.has_ended:
            return None
        if state.rolls_due:
            return next_roll(state, self._seed)
        legal = legal_actions(state)
        return legal[-1] if len(legal) == 1 or self.chairs[state.mover].conceded else None

    def standing_turn(self) -> list[str]:
        """The turn that a person's wishes answer for them, if they do."""
        state = self.state
        if self.has_ended or state.rolls_due or state.acted_this_turn or self.record.step == self.asks_at:
            return []
        chair = self.chairs[state.mover]
        if not chair.has_person:
            return []
        if state.phase is Phase.SELL and (chair.sells_unasked or chair.selling_round == state.round):
            return selling_turn(state, chair.held if chair.selling_round == state.round else ())
        idle = state.phase is Phase.PRODUCE and chair.skips_idle and not can_produce_usefully(state)
        return ["done"] if idle else []

    def bot_task(self) -> BotTask | None:
        """The turn that a bot must now think about, for `plan_turn`."""
        if self.has_ended or self.forced_action() or (chair := self.chairs[self.state.mover]).has_person:
            return None
        return BotTask(chair.stand_in or chair.kind, self.state.copy(), self._seed, chair.script)

    def unasked_actions(self, think: Callable[[BotTask], Sequence[str]] = plan_turn) -> Iterator[str]:
        """What comes next until a person must decide, or `think` has no answer. Play each before taking the next."""
        while True:
            if action := self.forced_action():
                yield action
            elif turn := self.standing_turn() or ((task := self.bot_task()) and think(task)):
                yield from turn
            else:
                return

    def run_on(self, think: Callable[[BotTask], Sequence[str]] = plan_turn) -> None:
        for action in self.unasked_actions(think):
            self.record.apply(action)

    def sell_for_round(self, seat: int, held: Collection[int]) -> None:
        """Answer this seat's later selling turns of the round: sell everything but `held`."""
        chair = self.chairs[seat]
        chair.selling_round, chair.held = self.state.round, tuple(sorted(set(held)))

    def lend(self, seat: int, level: str) -> None:
        """Hand a person's seat to a bot, or with no level take it back. Raises Refused."""
        self._check_person(seat)
        if level and level not in LEVELS:
            raise Refused(f"A bot is one of {', '.join(LEVELS)}")
        self.chairs[seat].stand_in = level

    def concede(self, seat: int) -> None:
        """The seat develops, buys and sells nothing more. Raises Refused."""
        self._check_person(seat)
        if sum(not chair.conceded for chair in self.chairs) == 1:
            raise Refused("Everyone else has conceded. Play on to the win, or let a bot do it for you")
        self.chairs[seat].conceded, self.chairs[seat].stand_in = True, ""

    def went_back(self) -> None:
        """The record has moved to another step, where a person is asked whatever their wishes."""
        self.asks_at = self.record.step
        for chair in self.chairs:
            chair.selling_round, chair.held = 0, ()

    def _check_turn(self, seat: int | None, step: int) -> None:
        if self.has_ended:
            raise Refused("The game is over")
        if step != self.record.step:
            raise Refused(f"The game has moved on: that was meant for step {step}, and this is step {self.record.step}")
        if seat != self.state.current:
            raise Refused("It is not your turn")

    def _check_person(self, seat: int) -> None:
        if self.has_ended:
            raise Refused("The game is over")
        if self.chairs[seat].kind != HUMAN:
            raise Refused("That is a bot's seat")
        if self.chairs[seat].conceded:
            raise Refused("That seat has conceded")


def selling_turn(state: State, held: Collection[int]) -> list[str]:
    """The rest of the mover's selling turn, with every card sold but those `held`."""
    return [*(f"sell {card}" for card in sellable(state, state.mover) if card not in held), "done"]


def can_produce_usefully(state: State) -> bool:
    """Whether the mover can afford a unit that might ever make a sale."""
    for card in {parse(action)[1][-1] for action in legal_actions(state)[:-1]}:
        rounds, units = rounds_left(state, card), state.players[state.mover].hand[card].production_units
        if rounds is None or rounds > 1 or units < sum(state.space(card).existing_orders):
            return True
    return False
