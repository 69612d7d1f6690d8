"""The game told in lines that a person can read, made from its events."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from game.core.english import counted, listed
from game.werks import events as ev
from game.werks.config import Board
from game.werks.events import Event
from game.werks.model import Area, Phase, Treatment
from game.werks.words import turn_phrase

Kind = Literal["round", "move", "passes", "tax", "market", "end"]
_IDLE = {Phase.DEVELOP: ("passes", "pass"), Phase.PRODUCE: ("buys nothing", "buy nothing")}


@dataclass(frozen=True, slots=True)
class LogLine:
    """`step` actions lead to the table as it was just after this line. `folded` holds the passes that it stands for."""

    step: int
    round: int
    phase: Phase
    player: int | None
    text: str
    kind: Kind
    folded: tuple["LogLine", ...] = ()


class Narrator:
    """Is told each action's events in turn. A turn of several actions is one line, which grows until it ends."""

    def __init__(self, board: Board, names: Sequence[str]) -> None:
        self.lines: list[LogLine] = []
        self.step = 0
        self._board, self._names = board, names
        self._round, self._phase = 1, Phase.SETUP
        self._open: list[Event] = []  # the events of the last line, while it may still grow
        self._coins: dict[int, int] = {}

    def tell(self, events: Sequence[Event]) -> None:
        self.step += 1
        for event in events:
            self._hear(event)

    def _hear(self, event: Event) -> None:
        match event:
            case ev.PhaseBegan():
                self._round, self._phase, self._open = event.round, event.phase, []
                if event.phase is Phase.DEVELOP:
                    self._write(f"Round {event.round}", "round")
            case ev.Developed():
                self._open = []
                self._grow(event, self._development, "move", event.player)
            case ev.Bought() | ev.Shifted():
                self._grow(event, self._production, "move", event.player)
            case ev.Sold():
                self._phase = Phase.SELL
                self._grow(event, self._sales, "move", event.player)
            case ev.TurnEnded():
                self._end_turn(event)
            case ev.Taxed():
                self._coins[event.player] = event.coins_left
                self._grow(event, self._taxes, "tax")
            case ev.OrderSet():
                self._write(f"Turn order: {', '.join(self._names[player] for player in event.order)}", "tax")
            case ev.MarketTreated():
                self._open = []
                self._grow(event, self._market, "market")
            case ev.GameEnded():
                verb = "wins" if len(event.winners) == 1 else "share the win"
                winners = listed(self._names[player] for player in event.winners)
                self._write(f"{winners} {verb} with {self._coins[event.winners[0]]} coins", "end")
            case _ if self._phase is Phase.SETUP:
                self._grow(event, self._opening, "market")
            case _ if self._phase is Phase.MARKET:
                self._grow(event, self._market, "market")
            case _:
                self._grow(event, self._development, "move", self.lines[-1].player)

    def _write(self, text: str, kind: Kind, player: int | None = None) -> None:
        self.lines.append(LogLine(self.step, self._round, self._phase, player, text, kind))

    def _grow(self, event: Event, wording: Callable[[], str], kind: Kind, player: int | None = None) -> None:
        if isinstance(event, ev.Bought | ev.Shifted):
            self._phase = Phase.PRODUCE
        if self._open:
            self.lines.pop()
        self._open.append(event)
        self._write(wording(), kind, player)

    def _end_turn(self, event: ev.TurnEnded) -> None:
        name, self._phase, self._open = self._names[event.player], event.phase, []
        held = f"holds back {listed(map(self._name, event.held))}" if event.held else ""
        if not event.idle:
            last = self.lines.pop()
            self._write(f"{last.text}, and {held}" if held else last.text, "move", event.player)
        elif held:
            self._write(f"{name} {held}", "move", event.player)
        else:
            self._write(f"{name} {_IDLE[event.phase][0]}", "passes", event.player)
            self._fold_passes()

    def _fold_passes(self) -> None:
        earlier, latest = self.lines[-2:]
        if earlier.kind == "passes" and earlier.phase is latest.phase:
            folded = (*(earlier.folded or [earlier]), latest)
            names = listed(self._names[line.player] for line in folded if line.player is not None)
            who = "All" if len(folded) == len(self._names) else names
            self.lines[-2:] = [replace(latest, player=None, text=f"{who} {_IDLE[latest.phase][1]}", folded=folded)]

    def _name(self, locomotive: int) -> str:
        return self._board.locomotive(locomotive).name

    def _opening(self) -> str:
        faces: dict[int, list[int]] = {}
        for event in self._open:
            if isinstance(event, ev.DieRolled):
                faces.setdefault(event.locomotive, []).append(event.face)
        return "Opening orders: " + "; ".join(f"{listed(each)} for {self._name(key)}" for key, each in faces.items())

    def _development(self) -> str:
        parts = []
        for event in self._open:
            match event:
                case ev.Developed():
                    name = self._names[event.player]
                    parts.append(f"{name} develops {self._name(event.locomotive)} for {event.cost}")
                case ev.CardsWithdrawn():
                    parts.append(f"{counted(event.count, self._name(event.locomotive) + ' card')} withdrawn")
                case ev.DieRolled(area=Area.INITIAL_ORDERS):
                    parts.append(f"{self._name(event.locomotive)} opens with an order for {event.face}")
        return "; ".join(parts)

    def _production(self) -> str:
        steps = [event for event in self._open if isinstance(event, ev.Bought | ev.Shifted)]
        actions = [f"buy {s.locomotive}" if isinstance(s, ev.Bought) else f"shift {s.source} {s.target}" for s in steps]
        text = f"{self._names[steps[0].player]} {turn_phrase(self._board, actions, 's')}"
        text += f" for {sum(step.cost for step in steps)}"
        gone = [self._name(step.source) for step in steps if isinstance(step, ev.Shifted) and step.discarded]
        return f"{text}; gives up {listed(gone)}" if gone else text

    def _sales(self) -> str:
        sales = [event for event in self._open if isinstance(event, ev.Sold)]
        what = listed(f"{sale.units} {self._name(sale.locomotive)}" for sale in sales)
        return f"{self._names[sales[0].player]} sells {what} for {sum(sale.coins for sale in sales)}"

    def _taxes(self) -> str:
        paid = [f"{self._names[e.player]} pays {e.tax}" for e in self._open if isinstance(e, ev.Taxed) and e.tax]
        return f"Taxes: {', '.join(paid)}" if paid else "Nobody owes tax"

    def _market(self) -> str:
        treated, *effects = self._open
        assert isinstance(treated, ev.MarketTreated)
        name = self._name(treated.locomotive)
        if any(isinstance(event, ev.Rusted) for event in effects):
            return f"{name} is obsolete"
        added = sum(isinstance(event, ev.DieAdded) for event in effects)
        faces = [event.face for event in effects if isinstance(event, ev.DieRolled)]
        parts = [f"gains {counted(added, 'die', 'dice').replace('1 die', 'a die')}"] if added else []
        parts += ["loses a die"] if treated.treatment is Treatment.SHRINK else []
        parts += [f"rolls {', '.join(map(str, faces))}"] if faces else []
        return f"{name} {listed(parts or ['keeps its orders'])}"
