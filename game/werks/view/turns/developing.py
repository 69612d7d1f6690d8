"""Phase 1: choosing a design, or passing."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.session import Refused
from game.ui.drawing.geometry import Rect
from game.ui.overlays.dialogs import MessageDialog
from game.ui.scene import Scene
from game.ui.widgets.controls import Button
from game.werks.ageing import development_effects, investment_warning
from game.werks.forecast import Outlook, outlook
from game.werks.legality import why_not_develop
from game.werks.model import State
from game.werks.view.turns.turn import Item, Offer, Turn


class Developing(Turn):
    title = "Develop a design?"

    def __init__(self, scene: Scene, state: State, commit: Callable[[Sequence[str]], None]) -> None:
        super().__init__(scene, state, commit)
        self._offers = [space.id for space in state.spaces if not why_not_develop(state, self.player, space.id)]
        self._outlooks: dict[int | None, Outlook] = {}
        self.last_changed = self.items()[-1]

    def prompt(self, pointed: int | None) -> str:
        effects = self._effects(pointed) if pointed and pointed in self._offers else ""
        return effects or "Take a card from a lit row, or from this list. It comes with one production unit."

    def offered(self) -> Sequence[int]:
        return self._offers

    def items(self) -> Sequence[Item]:
        return [(key, 0) for key in self._offers]

    @property
    def first_control(self) -> str:
        return f"develop {self._offers[-1 if self.last_changed else self.first_item]}"

    def add_item(self, item: Item, rect: Rect) -> None:
        locomotive = item[0]
        space, dying = self.state.space(locomotive), investment_warning(self.state, locomotive)
        design, pips = space.locomotive, space.initial_orders + sum(space.existing_orders)
        note = f"Dying · {pips} still ordered" if dying else f"{pips} ordered · earns {design.income} each"
        action = partial(self.choose, locomotive)
        offer = Offer(f"develop {locomotive}", design, str(design.cost), note, action)
        offer.warns = bool(dying)
        self.scene.add(offer, rect)

    def outlook(self, pointed: int | None) -> tuple[str, Outlook]:
        advised = (self.advice.option.design or None) if self.advice else None
        key = pointed if pointed in self._offers else advised
        if key not in self._outlooks:
            self._outlooks[key] = outlook(self.state, [f"develop {key}" if key else "pass"])
        return f"With {self.state.space(key).locomotive.name}" if key else "If you pass", self._outlooks[key]

    def buttons(self, advise: Button) -> list[Button]:
        return [advise, Button("Pass", lambda: self.commit(["pass"]), shortcuts=("p",), tip="Develop nothing")]

    def hint(self, locomotive: int) -> str:
        if reason := why_not_develop(self.state, self.player, locomotive):
            return f"{reason}."
        return "Click to develop it."

    def choose(self, locomotive: int) -> None:
        if reason := why_not_develop(self.state, self.player, locomotive):
            raise Refused(reason)
        develop = partial(self.commit, [f"develop {locomotive}"])
        if warning := investment_warning(self.state, locomotive):
            text = f"{warning}.\n\nWith it, this round: {self.outlook(locomotive)[1].summary}."
            choices = [("Develop anyway", develop), ("Think again", None)]
            self.scene.app.push(MessageDialog(self.scene.app, "This design is dying", text, choices))
        else:
            develop()

    def _effects(self, locomotive: int) -> str:
        sentences = [investment_warning(self.state, locomotive), *development_effects(self.state, locomotive)]
        return " ".join(f"{sentence}." for sentence in sentences if sentence)
