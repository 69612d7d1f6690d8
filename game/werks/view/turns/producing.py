"""Phase 2: a production plan, drafted with steppers and confirmed once."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.session import Refused
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, cut_right, cut_top
from game.ui.drawing.theme import CAPTION, CAPTION_BOLD, XS, S
from game.ui.overlays.popup import MenuItem, PopupMenu
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Label, Stepper
from game.ui.widgets.widget import Action, Area
from game.werks.advice import Advice
from game.werks.forecast import Outlook
from game.werks.model import State
from game.werks.production import Plan
from game.werks.view import look
from game.werks.view.turns.turn import Block, Turn

_STEPPER_WIDTH, _STEPPER_HEIGHT = 68, 24


class PlanStepper(Stepper):
    """Enter confirms the plan from any stepper."""

    confirm: Action

    def activate(self) -> None:
        self.confirm()


class Producing(Turn):
    title = "Plan production"
    item_height = 40

    def __init__(self, scene: Scene, state: State, commit: Callable[[Sequence[str]], None]) -> None:
        super().__init__(scene, state, commit)
        self.plan = Plan(state)
        self._hand = state.players[self.player].hand
        self._earlier_drafts: list[list[str]] = []
        self._chosen_source: int | None = None
        self._reckon()

    def prompt(self, pointed: int | None) -> str:
        return "Each unit builds one locomotive every round. Nothing is spent until you confirm."

    def offered(self) -> Sequence[int]:
        return [key for key in self._hand if self.state.space(key).has_dice]

    def items(self) -> Sequence[int]:
        """The latest design first: it is the likeliest to be wanted, should the list not fit."""
        return list(self._hand)[::-1]

    @property
    def first_control(self) -> str:
        return f"buy {self.items()[self.first_item]}"

    def above_items(self) -> list[Block]:
        return [Block(14, self._add_headings)]

    def below_items(self) -> list[Block]:
        return [Block(26, self._add_source)] if len(self._hand) > 1 else []

    def add_item(self, locomotive: int, rect: Rect) -> None:
        words, buy, shift = self._columns(rect)
        design, source = self._hand[locomotive].locomotive, self._source
        self.scene.add(Area(f"card {locomotive}", partial(self._paint_item, locomotive)), words)
        bought, no_buy = self.plan.bought(locomotive), self.plan.why_not_buy(locomotive)
        price = f"{design.production_cost} each"
        self._add_stepper("buy", locomotive, bought, no_buy, price, buy)
        shifted = sum(self.plan.shifted(older, locomotive) for older in self._hand)
        if source and source < locomotive:
            price = f"{design.production_cost - self._hand[source].locomotive.production_cost} each"
            self._add_stepper("shift", locomotive, shifted, self.plan.why_not_shift(source, locomotive), price, shift)
        elif shifted:
            self._add_stepper("shift", locomotive, shifted, "Choose an earlier card to shift from", "", shift)

    def outlook(self, pointed: int | None) -> tuple[str, Outlook]:
        return "With this plan" if self.has_changes else "If you buy nothing", self._outlook

    def warnings(self) -> list[str]:
        return self._warnings

    def buttons(self, advise: Button) -> list[Button]:
        label = f"Confirm: pay {self.plan.cost}" if self.has_changes else "Buy nothing"
        confirm = Button(label, self._confirm, shortcuts=("enter",), key="confirm")
        confirm.kind = "primary" if self.has_changes else "plain"
        return [advise, confirm]

    def follow(self, advice: Advice) -> None:
        self._edit(lambda: self.plan.adopt(advice.actions))
        used = (source for source in self._hand for target in self._hand if self.plan.shifted(source, target))
        self.advice, self._chosen_source = None, next(used, None)
        if not self.has_changes:
            self._confirm()

    def hint(self, locomotive: int) -> str:
        if reason := self.plan.why_not_buy(locomotive):
            return f"{reason}."
        return "Click to add a unit, or right-click to take it back. Drag to a later card to shift one."

    def choose(self, locomotive: int) -> None:
        self._edit(lambda: self.plan.buy(locomotive))
        self.last_changed = locomotive

    def take_back(self, locomotive: int) -> None:
        self._edit(partial(self.plan.unbuy if self.plan.bought(locomotive) else self._unshift, locomotive))

    def drag(self, source: int, target: int) -> None:
        self._edit(lambda: self.plan.shift(source, target))
        self._chosen_source, self.last_changed = source, target

    def resume(self, actions: Sequence[str]) -> None:
        """Start from a draft that was saved, or from a turn that was undone. Raises Refused."""
        self.plan.adopt(actions)
        self._reckon()

    @property
    def has_changes(self) -> bool:
        return len(self.plan.actions) > 1

    def undo(self) -> bool:
        if not self._earlier_drafts:
            return False
        self.resume(self._earlier_drafts.pop())
        return True

    def reset(self) -> None:
        self._earlier_drafts.clear()
        self.resume([])

    @property
    def _source(self) -> int | None:
        """The card that shifts take units from: the one chosen, or else the oldest with a unit that will not sell."""
        sources = self._sources
        if self._chosen_source in sources:
            return self._chosen_source
        idle = (key for key in sources if self._outlook.sales[key].sold < self._outlook.sales[key].units)
        return next(idle, sources[0] if sources else None)

    @property
    def _sources(self) -> list[int]:
        return list(self.plan.state.players[self.player].hand)[:-1]

    def _reckon(self) -> None:
        self.draft = self.plan.state.players[self.player]
        self._outlook, self._warnings = self.plan.outlook(), self.plan.warnings()

    def _edit(self, change: Action) -> None:
        before = self.plan.actions
        change()
        self._earlier_drafts.append(before)
        self._reckon()
        self.scene.app.sounds.play(look.sound_of("unit"))

    def _confirm(self) -> None:
        self.commit(self.plan.actions)

    def _unshift(self, target: int) -> None:
        sources = [key for key in self._hand if self.plan.shifted(key, target)]
        if not sources:
            raise Refused("The plan adds nothing to that card")
        self.plan.unshift(sources[-1], target)

    def _step(self, verb: str, locomotive: int, more: bool) -> None:
        if not more:
            self._edit(partial(self.plan.unbuy if verb == "buy" else self._unshift, locomotive))
        elif verb == "buy":
            self.choose(locomotive)
        elif source := self._source:
            self.drag(source, locomotive)

    def _columns(self, rect: Rect) -> tuple[Rect, Rect, Rect]:
        shift, rest = cut_right(rect, _STEPPER_WIDTH if len(self._hand) > 1 else 0, XS)
        buy, words = cut_right(rest, _STEPPER_WIDTH if len(self._hand) > 1 else 1.4 * _STEPPER_WIDTH, XS)
        return words, buy, shift

    def _add_headings(self, rect: Rect) -> None:
        headings = ("Your cards", "Buy", "Shift in" if len(self._hand) > 1 else "")
        for text, room in zip(headings, self._columns(rect), strict=True):
            self.scene.add(
                Label(text, CAPTION_BOLD, self.scene.theme.muted, "centre" if room.x > rect.x else "left"), room
            )

    def _add_stepper(self, verb: str, key: int, count: int, no_more: str | None, price: str, rect: Rect) -> None:
        stepper = PlanStepper(
            f"{verb} {key}",
            count,
            lambda value: self._step(verb, key, value > count),
            no_less="" if count else "Units can be bought and shifted, but never sold back",
            no_more=no_more or "",
        )
        stepper.confirm = self._confirm
        control, caption = cut_top(rect, _STEPPER_HEIGHT)
        self.scene.add(stepper, control)
        self.scene.add(Label(price, CAPTION, self.scene.theme.muted, "centre"), caption)

    def _add_source(self, rect: Rect) -> None:
        if self._source is None:
            return
        label, button = cut_right(rect, 2 * _STEPPER_WIDTH + XS, S)[::-1]
        self.scene.add(Label("Shift units from", CAPTION, self.scene.theme.muted, "right"), label)
        name, tip = self._hand[self._source].locomotive.name, "A shifted unit costs only the difference in price"
        self.scene.add(
            Button(name, lambda: self._pick_source(button), icon="chevron-down", tip=tip, key="source"), button
        )

    def _pick_source(self, anchor: Rect) -> None:
        def pick(key: int) -> None:
            self._chosen_source = key

        items = [
            MenuItem(self._hand[key].locomotive.name, partial(pick, key), "check" if key == self._source else "")
            for key in self._sources
        ]
        self.scene.app.push(PopupMenu(self.scene.app, anchor, items))

    def _paint_item(self, locomotive: int, canvas: Canvas, rect: Rect) -> None:
        design, sales, theme = self._hand[locomotive].locomotive, self._outlook.sales.get(locomotive), canvas.theme
        name, note = cut_top(rect, _STEPPER_HEIGHT - 2)
        look.draw_badged(canvas, name, look.family_emblem(design.colour), design.name, CAPTION_BOLD)
        if sales is None:
            text, ink = "Card given up", theme.muted
        elif not self.state.space(locomotive).has_dice:
            text, ink = f"Obsolete: {sales.units} idle", theme.danger
        else:
            text = f"Sells {sales.sold} of {sales.units}" + (f": +{sales.coins}" if sales.sold else "")
            ink = theme.good if sales.sold == sales.units else theme.warning
        canvas.text(text, note, CAPTION, ink)
