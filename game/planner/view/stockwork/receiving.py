"""The panel for a delivery."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.core.english import capitalised, counted
from game.planner.document.viewing import Viewing
from game.planner.lists.kinds import ListKind
from game.planner.stockwork.catalogue import Article
from game.planner.stockwork.entries import Entry, Flaw
from game.planner.stockwork.receiving import NEEDS_SIZES, Delivery, receive
from game.planner.view.part import Latest, Screen, units_of
from game.planner.view.rows import Row
from game.planner.view.stockwork.lines import LinesTask, Tools
from game.planner.view.stockwork.new_product import NewProductDialog
from game.planner.view.stockwork.status import Status
from game.ui.overlays.dialogs import MessageDialog
from game.ui.overlays.popup import MenuItem
from game.ui.widgets.controls import Button
from game.ui.widgets.widget import Widget


class Receiving(LinesTask):
    title = "Receive a delivery"
    kind = ListKind.DELIVERY
    icon = "truck"
    invitation = "Scan the cartons, type them, or drop the delivery note here. A click on the map adds one like it."

    def __init__(
        self, screen: Screen, viewing: Viewing, tools: Tools, for_pending: Callable[[], Sequence[MenuItem]]
    ) -> None:
        """The first of what `for_pending` offers puts the waiting cartons away."""
        super().__init__(screen, viewing, tools)
        self._for_pending = for_pending
        self._delivery: Latest[Delivery] = Latest()

    @property
    def delivery(self) -> Delivery:
        today = self.viewing.document.source.day
        unit = units_of(self.app).length
        version = self.viewing.edition, self.entries, today, unit.name
        return self._delivery.get(version, lambda: receive(self.catalogue, self.entries, today, unit))

    def flaws(self) -> Sequence[Flaw]:
        return self.delivery.flaws

    def describe(self, entry: Entry, product: Article | None) -> Row:
        if entry.size and not self.catalogue.find(entry.name, loosely=False):
            row = super().describe(entry, None)
            return row._replace(below=f"New product, {units_of(self.app).length.size_text(entry.size)}", icon="plus")
        return super().describe(entry, product)

    def status(self) -> Status:
        delivery = self.delivery
        if delivery.flaws:
            return Status(f"{self.obstacle}.", "danger")
        if earlier := self.repeated(delivery.receipts):
            return Status(f"{capitalised(earlier[0].complaint)}.", "warning")
        return Status(f"{delivery.summary}.", notes=delivery.notes)

    def fixes(self, flaw: Flaw) -> Iterator[Widget]:
        yield from super().fixes(flaw)
        if flaw.hint == NEEDS_SIZES:
            yield Button("New product…", partial(self._ask_sizes, flaw.entry))

    def buttons(self) -> Sequence[Widget]:
        delivery = self.delivery
        button = Button(
            f"Receive {counted(delivery.cartons, 'carton')}",
            lambda: self.unless_repeated(delivery.receipts, "Receive", self._apply),
            kind="primary",
            shortcuts=("mod+enter",),
            disabled=self.obstacle or "No line has any cartons" * (not delivery.cartons),
            key="apply",
        )
        return [button]

    def _ask_sizes(self, entry: Entry) -> None:
        def accept(new: Entry) -> None:
            facts = {"name": new.name, "size": new.size, "pack": new.pack, "tags": new.tags}
            self.change(lambda each: replace(each, **facts) if each.name == entry.name else each)  # type: ignore[arg-type]

        self.app.push(NewProductDialog(self.app, entry, self.catalogue, accept))

    def _apply(self) -> None:
        delivery = self.delivery
        if edit := delivery.edit():
            self.tools.editor.apply(edit)
        self.clear()
        self.tools.sides.end()
        pending = self.viewing.warehouse.pending_shelf
        self.tools.navigator.look_at(pending)
        others = len(pending.boxes) - delivery.cartons
        text = f"Received {delivery.summary}, now on {pending.name}"
        text += f" with {counted(others, 'other')}." if others else "."
        choices = [("Later", None), *(("Put away", item.action) for item in self._for_pending()[:1])]
        self.app.push(MessageDialog(self.app, "Put it away?", text, choices))
