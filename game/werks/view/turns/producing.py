"""Phase 2: a production plan, drafted on the cards and confirmed once."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.session import Refused
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, cut_right, cut_top
from game.ui.drawing.theme import CAPTION, CAPTION_BOLD, XS
from game.ui.overlays.popup import MenuItem, PopupMenu
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Stepper
from game.ui.widgets.widget import Action, Area
from game.werks.advice import Advice
from game.werks.bots.search import Option
from game.werks.forecast import Outlook
from game.werks.model import State
from game.werks.production import Plan
from game.werks.view import look
from game.werks.view.tabletop.marks import Mark
from game.werks.view.turns.turn import Item, Turn

_STEPPER_WIDTH, _STEPPER_HEIGHT = 70, 26


class PlanStepper(Stepper):
    """Enter confirms the plan from any stepper."""

    confirm: Action

    def activate(self) -> None:
        self.confirm()


class Producing(Turn):
    """The panel is the plan's bill. A line stays when it is stepped down to nothing, so that no stepper moves."""

    title = "Plan production"
    item_height = 32

    def __init__(self, scene: Scene, state: State, commit: Callable[[Sequence[str]], None]) -> None:
        super().__init__(scene, state, commit)
        self.plan = Plan(state)
        self._hand = state.players[self.player].hand
        self._earlier_drafts: list[list[str]] = []
        self._lines: set[Item] = set()
        self._reckon()

    def prompt(self, pointed: int | None) -> str:
        shifting = ", or its arrow to shift one to a later card" if len(self._hand) > 1 else ""
        return f"Press + on a card to buy a unit{shifting}. Nothing is spent until you confirm."

    def offered(self) -> Sequence[int]:
        return [key for key in self._hand if self.state.space(key).has_dice]

    def marks(self) -> list[Mark]:
        return [Mark(Option(steps=self.plan.steps)), *super().marks()]

    def items(self) -> Sequence[Item]:
        return sorted(self._lines)

    @property
    def first_control(self) -> str:
        return f"buy {max(self._hand)}"

    def price(self, target: int, source: int) -> int:
        """Of one unit, bought or else shifted from `source`."""
        cost = self._hand[target].locomotive.production_cost
        return cost - self._hand[source].locomotive.production_cost if source else cost

    def add_controls(self, locomotive: int, foot: Rect) -> bool:
        later = [key for key in self._hand if key > locomotive]
        shift, buy = cut_right(foot, foot.h + 2, 3) if later else (None, foot)
        self._add_stepper(f"buy {locomotive}", (locomotive, 0), buy)
        if shift:
            reasons = [self.plan.why_not_shift(locomotive, target) for target in later]
            action = partial(self._pick_target, locomotive, later, shift)
            button = Button("", action, icon="arrow-right", key=f"shift {locomotive}")
            button.tip = "Shift a unit to a later card, for the difference in price"
            button.disabled = (reasons[0] or "") if all(reasons) else ""
            self.scene.add(button, shift)
        return True

    def add_item(self, item: Item, rect: Rect) -> None:
        stepper, words = cut_right(rect, _STEPPER_WIDTH, XS)
        self.scene.add(Area(f"line {item}", partial(self._paint_line, item)), words)
        self._add_stepper(f"plan {item[1]} {item[0]}", item, centred(stepper, stepper.w, _STEPPER_HEIGHT))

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
        self._lines.clear()
        self._edit(lambda: self.plan.adopt(advice.actions))
        self.advice = None
        if not self.has_changes:
            self._confirm()

    def hint(self, locomotive: int) -> str:
        if reason := self.plan.why_not_buy(locomotive):
            return f"{reason}."
        return "Click to add a unit, or right-click to take it back. Drag to a later card to shift one."

    def choose(self, locomotive: int) -> None:
        self._step((locomotive, 0), more=True)

    def take_back(self, locomotive: int) -> None:
        sources = [source for source, target in self.plan.steps if target == locomotive]
        if not sources:
            raise Refused("The plan adds nothing to that card")
        self._step((locomotive, 0 if 0 in sources else sources[-1]), more=False)

    def drag(self, source: int, target: int) -> None:
        self._step((target, source), more=True)

    def resume(self, actions: Sequence[str]) -> None:
        """Start from a draft that was saved, or from a turn that was undone. Raises Refused."""
        self.plan.adopt(actions)
        self._lines.clear()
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

    def _reckon(self) -> None:
        self.draft = self.plan.state
        self._lines |= {(target, source) for source, target in self.plan.steps}
        self._outlook, self._warnings = self.plan.outlook(), self.plan.warnings()

    def _edit(self, change: Action) -> None:
        before = self.plan.actions
        change()
        self._earlier_drafts.append(before)
        self._reckon()
        self.scene.app.sounds.play(look.sound_of("unit"))

    def _confirm(self) -> None:
        self.commit(self.plan.actions)

    def _step(self, item: Item, *, more: bool) -> None:
        (target, source), plan = item, self.plan
        if source:
            self._edit(partial(plan.shift if more else plan.unshift, source, target))
        else:
            self._edit(partial(plan.buy if more else plan.unbuy, target))
        self.last_changed = item

    def _add_stepper(self, key: str, item: Item, rect: Rect) -> None:
        (target, source), plan = item, self.plan
        count = plan.steps.count((source, target))
        stepper = PlanStepper(
            key,
            count,
            lambda value: self._step(item, more=value > count),
            no_less="" if count else "Units can be bought and shifted, but never sold back",
            no_more=(plan.why_not_shift(source, target) if source else plan.why_not_buy(target)) or "",
            tip=f"{'Shift' if source else 'Buy'} units at {self.price(*item)} each",
        )
        stepper.confirm = self._confirm
        self.scene.add(stepper, rect)

    def _pick_target(self, source: int, targets: Sequence[int], anchor: Rect) -> None:
        items = [
            MenuItem(
                f"To {self._hand[target].locomotive.name}, for {self.price(target, source)}",
                partial(self.drag, source, target),
                disabled=self.plan.why_not_shift(source, target) or "",
            )
            for target in targets
        ]
        if len(items) == 1:
            items[0].action()
        else:
            self.scene.app.push(PopupMenu(self.scene.app, anchor, items))

    def line_text(self, item: Item) -> tuple[str, str]:
        target, source = item
        name, price = self._hand[target].locomotive.name, f"{self.price(*item)} each"
        if source:
            return f"Shift to {name}", f"from {self._hand[source].locomotive.name}, {price}"
        return f"Buy for {name}", price

    def _paint_line(self, item: Item, canvas: Canvas, rect: Rect) -> None:
        inks, styles = (canvas.theme.ink, canvas.theme.muted), (CAPTION_BOLD, CAPTION)
        for room, text, style, ink in zip(cut_top(rect, rect.h / 2), self.line_text(item), styles, inks, strict=True):
            look.draw_name(canvas, room, text, style, ink)
