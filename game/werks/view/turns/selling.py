"""Phase 3: selling everything with one click, or card by card."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.session import Refused
from game.ui.drawing.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets.controls import Button
from game.ui.widgets.widget import Action, Widget
from game.werks.events import Fit
from game.werks.forecast import Outlook, outlook
from game.werks.legality import sellable, why_not_sell
from game.werks.model import State
from game.werks.selling import next_sale
from game.werks.view.turns.turn import Block, Offer, Turn

_FITS = {
    Fit.MATCH: "That fills an order exactly.",
    Fit.PARTIAL: "That fills part of the largest order. Its die will show what is still wanted.",
    Fit.SURPLUS: "That fills the largest order. The other units wait for your next turn.",
}


class Selling(Turn):
    """`sell_everything` also answers the later passes of this round. `automatic` is the switch for never asking."""

    title = "Sell locomotives"

    def __init__(
        self,
        scene: Scene,
        state: State,
        commit: Callable[[Sequence[str]], None],
        sell_everything: Action,
        automatic: Callable[[], Widget],
    ) -> None:
        super().__init__(scene, state, commit)
        self._sell_everything, self._automatic = sell_everything, automatic
        self._outlook = outlook(state)

    def prompt(self, pointed: int | None) -> str:
        sale = next_sale(self.state, pointed) if pointed else None
        return _FITS[sale.fit] if sale else "Sell all you can, or click single cards and hold the rest back."

    def offered(self) -> Sequence[int]:
        return sellable(self.state, self.player)

    @property
    def first_control(self) -> str:
        return "sell everything"

    def add_item(self, locomotive: int, rect: Rect) -> None:
        sale, owned = next_sale(self.state, locomotive), self.state.players[self.player].hand[locomotive]
        assert sale
        order = self.state.space(locomotive).existing_orders[sale.box]
        note, action = f"Sells {sale.units} to the order for {order}", partial(self.choose, locomotive)
        self.scene.add(Offer(f"sell {locomotive}", owned.locomotive, f"+{sale.coins}", note, action), rect)

    def below_items(self) -> list[Block]:
        return [Block(24, lambda rect: self.scene.add(self._automatic(), rect))]

    def outlook(self, pointed: int | None) -> tuple[str, Outlook]:
        return "If you sell everything", self._outlook

    def buttons(self, advise: Button) -> list[Button]:
        tip = "Sell no more in this pass. You get another turn only if somebody sells in it."
        return [
            Button("Hold back", lambda: self.commit(["done"]), shortcuts=("h",), tip=tip),
            Button("Sell everything", self._sell_everything, kind="primary", shortcuts=("enter",)),
        ]

    def hint(self, locomotive: int) -> str:
        sale = next_sale(self.state, locomotive)
        if sale is None:
            return f"{why_not_sell(self.state, self.player, locomotive)}."
        return f"Click to sell {sale.units} for {sale.coins}."

    def choose(self, locomotive: int) -> None:
        if reason := why_not_sell(self.state, self.player, locomotive):
            raise Refused(reason)
        self.commit([f"sell {locomotive}"])
