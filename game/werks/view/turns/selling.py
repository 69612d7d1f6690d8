"""Phase 3: selling everything with one click, or holding cards back to go earlier next round."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from game.core.english import counted
from game.core.session import Refused
from game.ui.drawing.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Toggle
from game.ui.widgets.widget import Widget
from game.werks.advice import Advice
from game.werks.bots.search import Option
from game.werks.forecast import Outlook, outlook
from game.werks.legality import sellable, why_not_sell
from game.werks.model import State
from game.werks.selling import sell_all
from game.werks.view.tabletop.marks import Mark
from game.werks.view.turns.turn import Block, Turn
from game.werks.words import ordinal

# A hold is pointed out if it costs less than this share of one's coins for each place gained.
_SMALL_SALE = 0.12
_LASTING_TIP = "Otherwise you are asked again in the next pass, which comes only if somebody sells in this one"


class Selling(Turn):
    """`sell_for_round` sells all but the given cards, in later passes too. `automatic` switches asking off."""

    title = "Sell locomotives"

    def __init__(
        self,
        scene: Scene,
        state: State,
        commit: Callable[[Sequence[str]], None],
        sell_for_round: Callable[[Collection[int]], object],
        automatic: Callable[[], Widget],
    ) -> None:
        super().__init__(scene, state, commit)
        self._sell_for_round, self._automatic = sell_for_round, automatic
        self.held: tuple[int, ...] = ()
        self._lasts = True
        self._outlooks: dict[tuple[int, ...], Outlook] = {}

    def prompt(self, pointed: int | None) -> str:
        if pointed and pointed in self.offered():
            return f"Holding back {self._name(pointed)} {self._effect((pointed,))}."
        if self.held:
            return f"Holding back {self._effect(self.held)}."
        usual = self._outlook(())
        singles = {key: self._outlook((key,)) for key in self.offered()}
        gaining = [
            key
            for key, other in singles.items()
            if usual.coins - other.coins < (usual.place - other.place) * _SMALL_SALE * usual.coins
            and other.place < usual.place
            and not other.ends_game
        ]
        if gaining and usual.player not in usual.winners:
            key = max(gaining, key=lambda each: singles[each].income)
            return f"Worth a thought: holding back {self._name(key)} {self._effect((key,))}."
        return "Sell all you can, or press Hold on a card to stay poorer and go earlier next round."

    def offered(self) -> Sequence[int]:
        return sellable(self.state, self.player)

    def marks(self) -> list[Mark]:
        return [Mark(Option(held=self.held)), *super().marks()]

    @property
    def first_control(self) -> str:
        return "sell everything"

    def add_controls(self, locomotive: int, foot: Rect) -> bool:
        if locomotive not in self.offered():
            return False
        held, action = locomotive in self.held, partial(self.choose, locomotive)
        button = Button("Held" if held else "Hold", action, selected=held, key=f"hold {locomotive}")
        button.tip = self.hint(locomotive)
        self.scene.add(button, foot)
        return True

    def below_items(self) -> list[Block]:
        lasting = Toggle("Hold for the whole round", self._lasts, partial(setattr, self, "_lasts"), tip=_LASTING_TIP)
        return [Block(24, lambda rect: self.scene.add(lasting if self.held else self._automatic(), rect))]

    def outlook(self, pointed: int | None) -> tuple[str, Outlook]:
        if not self.held:
            return "If you sell everything", self._outlook(())
        what = self._name(self.held[0]) if len(self.held) == 1 else counted(len(self.held), "card")
        return f"If you hold back {what}", self._outlook(self.held)

    def buttons(self, advise: Button) -> list[Button]:
        self.scene.bind("h", "Hold back every card, or none", self._hold_all)
        label = "Sell nothing" if len(self.held) == len(self.offered()) else "Sell the rest"
        sell = Button(label if self.held else "Sell everything", self._sell, kind="primary", key="sell everything")
        sell.shortcuts = ("enter",)
        return [advise, sell]

    def follow(self, advice: Advice) -> None:
        self.held, self.advice = advice.option.held, None
        if not self.held:
            self._sell()

    def hint(self, locomotive: int) -> str:
        if reason := why_not_sell(self.state, self.player, locomotive):
            return f"{reason}."
        return "Click to sell with it after all." if locomotive in self.held else "Click to hold it back."

    def choose(self, locomotive: int) -> None:
        if reason := why_not_sell(self.state, self.player, locomotive):
            raise Refused(reason)
        self.held = tuple(sorted(set(self.held) ^ {locomotive}))

    @property
    def has_changes(self) -> bool:
        return bool(self.held)

    def reset(self) -> None:
        self.held = ()

    def undo(self) -> bool:
        had_changes, self.held = self.has_changes, ()
        return had_changes

    def _sell(self) -> None:
        if self.held and not self._lasts:
            self.commit(sell_all(self.state, self.held))
        else:
            self._sell_for_round(self.held)

    def _hold_all(self) -> None:
        self.held = () if self.held else tuple(self.offered())

    def _name(self, locomotive: int) -> str:
        return self.state.space(locomotive).locomotive.name

    def _outlook(self, held: tuple[int, ...]) -> Outlook:
        if held not in self._outlooks:
            self._outlooks[held] = outlook(self.state, held=held)
        return self._outlooks[held]

    def _effect(self, held: tuple[int, ...]) -> str:
        usual, holding = self._outlook(()), self._outlook(held)
        if usual.ends_game != holding.ends_game:
            gain = "should end the game" if holding.ends_game else "should put off the end of the game"
        elif holding.place < usual.place and not holding.ends_game:
            gain = f"should put you {ordinal(holding.place)}, not {ordinal(usual.place)}"
        else:
            gain = "gains no place"
        return f"gives up {counted(usual.income - holding.income, 'coin')} and {gain}"
