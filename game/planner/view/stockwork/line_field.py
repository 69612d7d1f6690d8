"""The field into which a line is scanned or typed, and the products that it offers meanwhile."""

from collections.abc import Callable

from game.planner.stockwork.catalogue import Article, Catalogue
from game.planner.stockwork.typed import Typed, read_typed
from game.planner.view.part import Screen
from game.planner.view.rows import DOUBLE, Row, RowList
from game.ui.widgets.text_field import TextField

FIELD = "line"
HOW_TO_TYPE = "MUG-101  adds one carton\n5 MUG-101  adds five\n24 pcs MUG-101  adds pieces\n5  sets the marked line"
MOST_OFFERS = 30


class LineField(TextField):
    """No offer is chosen until the user chooses it, so a scanner's Enter never takes a product that is only alike."""

    def __init__(self, screen: Screen, catalogue: Callable[[], Catalogue], take: Callable[[Typed], object]) -> None:
        placeholder = "Scan, or type 5 MUG-101"
        super().__init__(
            FIELD, placeholder=placeholder, change=self._offer, submit=self._submit, icon="barcode", tip=HOW_TO_TYPE
        )
        self._screen, self._catalogue, self._take = screen, catalogue, take
        self.offers: RowList[Article] = RowList(
            "products", self._describe, height=DOUBLE, choose=self._take_offer, single_click=True
        )
        self.offers.focusable = False

    def empty(self) -> None:
        self.set_text("")
        self.offers.show(()).start_again()
        self._screen.focus(FIELD)

    def _describe(self, product: Article) -> Row:
        stock = len(self._catalogue().boxes(product))
        return Row(product.name, f"{stock:,} in stock", product.description or " ", icon="package", strong=True)

    def _offer(self, text: str) -> None:
        name = read_typed(self._catalogue(), text).name
        self.offers.show(self._catalogue().starting(name, MOST_OFFERS) if name else ()).start_again()

    def _take_offer(self, product: Article) -> None:
        typed = read_typed(self._catalogue(), self.text)
        self.empty()
        self._take(typed._replace(name=product.name))

    def _submit(self, text: str) -> None:
        if self.offers.selected is None:
            self.empty()
            self._take(read_typed(self._catalogue(), text))
        else:
            self.offers.activate()
