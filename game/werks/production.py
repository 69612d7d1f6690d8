"""A production turn as a draft that can be stepped up and down before anything is played."""

from collections.abc import Iterable

from game.core.session import Refused
from game.werks import rules
from game.werks.ageing import investment_warning
from game.werks.forecast import Outlook, outlook
from game.werks.legality import parse, refusal
from game.werks.model import State


class Plan:
    """The mover's draft. It is always legal: a change that would break it raises Refused and changes nothing."""

    def __init__(self, state: State) -> None:
        self._start = state.copy()
        self._steps: list[str] = []
        self.state = state.copy()
        """The table after the steps so far."""

    @property
    def actions(self) -> list[str]:
        return [*self._steps, "done"]

    @property
    def cost(self) -> int:
        player = self._start.mover
        return self._start.players[player].coins - self.state.players[player].coins

    @property
    def steps(self) -> tuple[tuple[int, int], ...]:
        """Each unit's source, which is 0 for a new one, and its target."""
        return tuple((_source(step), parse(step)[1][-1]) for step in self._steps)

    def bought(self, locomotive: int) -> int:
        return self._steps.count(f"buy {locomotive}")

    def shifted(self, source: int, target: int) -> int:
        return self._steps.count(f"shift {source} {target}")

    def why_not_buy(self, locomotive: int) -> str | None:
        return self._why_not(f"buy {locomotive}")

    def why_not_shift(self, source: int, target: int) -> str | None:
        return self._why_not(f"shift {source} {target}")

    def buy(self, locomotive: int) -> None:
        self.adopt([*self._steps, f"buy {locomotive}"])

    def shift(self, source: int, target: int) -> None:
        self.adopt([*self._steps, f"shift {source} {target}"])

    def unbuy(self, locomotive: int) -> None:
        self._drop(f"buy {locomotive}")

    def unshift(self, source: int, target: int) -> None:
        self._drop(f"shift {source} {target}")

    def adopt(self, actions: Iterable[str]) -> None:
        """Replace the draft. Units arrive on a card before any leave it, so no card is lost by a passing shortage."""
        steps = sorted((action for action in actions if action != "done"), key=_source)
        table = self._start.copy()
        for step in steps:
            rules.apply(table, step)
        self._steps, self.state = steps, table

    def outlook(self) -> Outlook:
        return outlook(self._start, self._steps)

    def warnings(self) -> list[str]:
        """What the player should know before confirming."""
        before, after = (table.players[table.mover].hand for table in (self._start, self.state))
        grown = [key for key in after if after[key].production_units > before[key].production_units]
        found = [warning for key in grown if (warning := investment_warning(self._start, key))]
        for key in before:
            if key not in after and self._start.space(key).has_dice:
                found.append(f"{before[key].locomotive.name} loses its last unit, so that card leaves the game")
        return found

    def _why_not(self, action: str) -> str | None:
        if refusal(self.state, action) is None:
            return None
        try:
            Plan(self._start).adopt([*self._steps, action])
        except Refused as refused:
            return refusal(self.state, action) or refused.reason
        return None

    def _drop(self, action: str) -> None:
        if action not in self._steps:
            raise Refused("There is no such step in the plan to take back")
        steps = self._steps[:]
        steps.remove(action)
        try:
            self.adopt(steps)
        except Refused:
            raise Refused("That unit is shifted on later in the plan; take that shift back first") from None


def _source(action: str) -> int:
    verb, numbers = parse(action)
    return numbers[0] if verb == "shift" else 0
