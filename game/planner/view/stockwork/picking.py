"""The panel for one order or several, and their route."""

from collections.abc import Sequence
from functools import partial

from game.core.english import capitalised, counted
from game.planner.document.viewing import Viewing
from game.planner.lists.kinds import ListKind
from game.planner.lists.listing import Listing
from game.planner.picture.picture import Picture
from game.planner.picture.shapes import Area, enclosing
from game.planner.stockwork.catalogue import Article
from game.planner.stockwork.entries import Entry, Flaw
from game.planner.stockwork.picking import Pick, Picking, Want, pick
from game.planner.view.camera import Camera
from game.planner.view.part import Latest, Screen, units_of
from game.planner.view.rows import DOUBLE, Row, RowList
from game.planner.view.stockwork.lines import LinesTask, Tools
from game.planner.view.stockwork.map_marks import draw_route
from game.planner.view.stockwork.status import Status
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect
from game.ui.overlays.dialogs import MessageDialog
from game.ui.widgets.controls import Button
from game.ui.widgets.widget import Widget

ROOM_ROUND_ROUTE = 40
SHORTAGES_NAMED = 4


class PickingOrders(LinesTask):
    title = "Pick orders"
    kind = ListKind.ORDER
    icon = "footprints"
    invitation = "Drop one order or several here, or scan or type what is wanted. A click on the map adds one like it."

    def __init__(self, screen: Screen, viewing: Viewing, tools: Tools) -> None:
        super().__init__(screen, viewing, tools)
        self.route: RowList[Pick] = RowList("route", _describe_pick, height=DOUBLE, select=self._look_at_pick)
        self.route.focus_on_click = False
        self._picking: Latest[Picking] = Latest()
        self._wants: Latest[dict[Entry, Want]] = Latest()
        self._picture: Latest[Picture | None] = Latest()
        self._stops: Latest[list[Area | None]] = Latest()

    @property
    def picking(self) -> Picking:
        today = self.viewing.document.source.day
        return self._picking.get((self._version, today), lambda: pick(self.catalogue, self.entries, today))

    @property
    def picture(self) -> Picture | None:
        def make() -> Picture | None:
            boxes = frozenset(box.id for each in self.picking.picks for box in each.boxes)
            return self.viewing.picture_of(self.viewing.warehouse, boxes) if boxes else None

        # While the order is put together, the other boxes must stay easy to see and to click.
        is_shown = self.is_reviewing and self.viewing.timeline.at_end
        return self._picture.get((self._version, self.screen.theme.dark), make) if is_shown else None

    @property
    def review(self) -> Widget:
        return self.route

    def flaws(self) -> Sequence[Flaw]:
        return self.picking.flaws

    def tabs(self) -> tuple[str, str]:
        orders = self.picking.orders
        return "Order" if orders < 2 else counted(orders, "order"), "Route"

    def add_review(self, rect: Rect) -> None:
        self.screen.add(self.route.show(self.picking.picks), rect)

    def describe(self, entry: Entry, product: Article | None) -> Row:
        row, picking = super().describe(entry, product), self.picking
        want = self._wants.get(self._version, lambda: {each: w for w in picking.wants for each in w.entries}).get(entry)
        parts = [
            f"{want.short:,} short" if want and want.short else "",
            want.order if want and picking.orders > 1 else "",
        ]
        row = row._replace(below="  ·  ".join(filter(None, (*parts, row.below.strip()))) or " ")
        return row._replace(icon="triangle-alert", icon_colour=self.screen.theme.warning) if parts[0] else row

    def status(self) -> Status:
        picking = self.picking
        if picking.flaws:
            return Status(f"{self.obstacle}.", "danger")
        if earlier := self.repeated(picking.all_receipts):
            return Status(f"{capitalised(earlier[0].complaint)}.", "warning")
        if picking.shortages:
            return Status(f"Short by {self._lacking()}.", "warning", picking.notes)
        return Status(f"{picking.summary}.", notes=picking.notes)

    def buttons(self) -> Sequence[Widget]:
        picking = self.picking
        obstacle = self.obstacle or "Nothing of this is in stock" * (not picking.picks)
        apply = Button(
            f"Pick {counted(picking.cartons, 'carton')}",
            lambda: self.unless_repeated(picking.all_receipts, "Pick", self._unless_short),
            kind="primary",
            shortcuts=("mod+enter",),
            tip="Take them out of stock",
            disabled=obstacle,
            key="apply",
        )
        paper = partial(picking.checklist, units_of(self.app).length)
        return [self.tools.printing.button("Pick list", paper, obstacle), apply]

    def draw_on_map(self, canvas: Canvas, camera: Camera) -> None:
        if self.viewing.timeline.at_end:
            draw_route(canvas, camera, self._areas(), self.route.selected if self.is_reviewing else None)

    def take_listing(self, listing: Listing) -> None:
        super().take_listing(listing)
        self._show_whole_route()

    def show(self, is_reviewing: bool) -> None:
        super().show(is_reviewing)
        self._show_whole_route()

    @property
    def _version(self) -> object:
        return self.viewing.edition, self.entries

    def _areas(self) -> list[Area | None]:
        def make() -> list[Area | None]:
            groups = (list(filter(None, map(self.viewing.area_of, each.boxes))) for each in self.picking.picks)
            return [enclosing(areas) if areas else None for areas in groups]

        return self._stops.get((self._version, self.viewing.picture), make)

    def _show_whole_route(self) -> None:
        self.route.start_again()
        if self.is_reviewing and (bays := list(filter(None, map(self.viewing.bay_area, self.picking.route)))):
            self.tools.navigator.camera.fit(enclosing(bays).grown(ROOM_ROUND_ROUTE))

    def _look_at_pick(self, each: Pick) -> None:
        self.tools.navigator.look_at(each.boxes[0])

    def _lacking(self) -> str:
        short = [f"{want.short:,} × {want.product.name}" for want in self.picking.wants if want.short]
        others = len(short) - SHORTAGES_NAMED
        return ", ".join(short[:SHORTAGES_NAMED]) + f" and {counted(others, 'more line')}" * (others > 0)

    def _unless_short(self) -> None:
        if self.picking.shortages:
            text = f"The stock is short by {self._lacking()}. Nothing has changed yet."
            choices = [("Cancel", None), ("Pick what there is", self._apply)]
            self.app.push(MessageDialog(self.app, "Not all is in stock", text, choices))
        else:
            self._apply()

    def _apply(self) -> None:
        picking = self.picking
        message = f"Picked {picking.summary}"
        if edit := picking.edit():
            self.tools.editor.apply(edit)
        self.clear()
        self.app.toast(message, "good")


def _describe_pick(each: Pick) -> Row:
    below = "  ·  ".join(filter(None, (each.text, *each.remarks, each.product.description)))
    return Row(f"{each.number}.  {each.shelf.name}", counted(len(each.boxes), "carton"), below, strong=True, tip=below)
