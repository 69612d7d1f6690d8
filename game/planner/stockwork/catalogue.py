"""The products that a plan knows, in stock or not, by whatever a list or a scanner may call them."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from heapq import nsmallest
from typing import NamedTuple

from game.core.english import listed
from game.core.problems import suggest
from game.planner.engine.history import Step
from game.planner.faults import Fault, quoted
from game.planner.model import Box, BoxRecord, Product, Shelf, Tags, Vector, Warehouse
from game.planner.model.colours import BOX_COLOUR_TAGS
from game.planner.model.geometry import DEFAULT_ORIENTATIONS
from game.planner.model.tags import WAYS
from game.planner.placement.rules import options_for, own_options
from game.planner.reports.wording import value_of

RECEIVED = "received"
"""The tag that holds the day on which a carton came in."""
SEEN_ON = "seen-on"
"""On a waiting carton, the shelf where it really stands, though the plan finds no place for it there."""
_ABOUT_THE_PRODUCT = frozenset(("description", "kg", "pack", "picks", "family", "title", WAYS, *BOX_COLOUR_TAGS))
_PINNED = "pinned"
"""It holds a carton at its place, and would hold a new one on the pending shelf."""
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_MOST_NAMED = 5
_MOST_SUGGESTIONS = 25
"""Looking for a near match is slow among thousands of names, and a list with more mistakes is the wrong list."""

Age = tuple[str, int]
"""A date, and the step of the plan that brought a carton in. The oldest sorts first."""


class Article(NamedTuple):
    """A product, as a new carton of it would be."""

    style: str
    content: str
    size: Vector
    tags: Mapping[str, str] = {}
    allowed: str = ""

    @property
    def name(self) -> str:
        return f"{self.style}-{self.content}" if self.content else self.style

    @property
    def description(self) -> str:
        return self.tags.get("description", "")

    @property
    def pack(self) -> int | None:
        text = self.tags.get("pack", "")
        return int(text) or None if re.fullmatch("[0-9]{1,9}", text) else None


class Catalogue:
    """For one state of a warehouse. `steps` are those that led to it, and tell of what has been and gone."""

    def __init__(self, warehouse: Warehouse, steps: Sequence[Step] = ()) -> None:
        self.warehouse = warehouse
        self._steps = steps
        self._last_ids = [step.counters_after.last_id for step in steps]
        self._nearest: dict[tuple[str, bool], str] = {}
        self._stock: dict[str, list[Box]] = {}
        for box in warehouse.boxes.values():
            self._stock.setdefault(box.name, []).append(box)
        self._products: dict[str, Article] = {}

    def boxes(self, product: Article) -> Sequence[Box]:
        """In order of creation."""
        return self._stock.get(product.name, ())

    def ages(self, product: Article) -> dict[int, Age]:
        """By id. A carton with no date is taken to be no older than those that the plan made before it."""
        ages, latest = {}, ""
        for box in self.boxes(product):
            dates = (value_of(box.tags, key) for key in (RECEIVED, "date"))
            date = next(filter(_DATE.fullmatch, dates), latest)
            latest = max(latest, date)
            ages[box.id] = date, bisect_left(self._last_ids, box.id)
        return ages

    @cached_property
    def sold_out(self) -> dict[str, Article]:
        """By name: those that a list gave with no cartons, and those whose last carton has gone."""
        removed = (change.before for step in self._steps for change in step.boxes if change.after is None)
        gone = {record.name: record for record in removed if record}
        products = {each.name: each for each in map(_unstocked, self.warehouse.unstocked.values())}
        products |= {name: self._like([record]) for name, record in gone.items() if name not in self._stock}
        return {name: product for name, product in products.items() if name not in self._stock}

    @property
    def names(self) -> list[str]:
        return [*self._stock, *self.sold_out]

    def named(self, name: str) -> Article | None:
        if name in self._stock and name not in self._products:
            self._products[name] = self._like(self._stock[name])
        return self._products.get(name) or self.sold_out.get(name)

    def find(self, text: str, *, loosely: bool = True) -> Article | None:
        """By its name or barcode or, `loosely`, its style or description. Raises Fault if several would do."""
        if product := self.named(text):
            return product
        for index in self._indexes[: None if loosely else 2]:
            names = sorted(index.get(_folded(text), ()))
            if len(names) > 1:
                shown = listed([*map(quoted, names[:_MOST_NAMED]), *["others"] * (len(names) > _MOST_NAMED)])
                raise Fault(f"{quoted(text)} could be any of {shown}", text, "give the whole name")
            if names:
                return self.named(names[0])
        return None

    def starting(self, text: str, most: int) -> list[Article]:
        """Those whose names start with the text, and then those whose names or descriptions hold it."""
        part = _folded(text)
        holding = (
            name for index in self._indexes[::3] for key, names in index.items() if part in key for name in names
        )
        names = nsmallest(most, set(holding), key=lambda name: (not _folded(name).startswith(part), name))
        return list(filter(None, map(self.named, names)))

    def near(self, text: str, names: Iterable[str] | None = None) -> str:
        """Of these names or else the products', the one that was probably meant, or ""."""
        key = text, names is None
        if key not in self._nearest and len(self._nearest) < _MOST_SUGGESTIONS:
            hint = suggest(text, self.names if names is None else names)
            self._nearest[key] = hint.partition("`")[2].rpartition("`")[0]
        return self._nearest.get(key, "")

    def shelf(self, text: str) -> Shelf | None:
        names = {text} if self.warehouse.shelves_called(text) else self._shelf_names.get(_folded(text), set())
        return self.warehouse.shelf(min(names)) if len(names) == 1 else None

    def _like(self, boxes: Sequence[Box] | Sequence[BoxRecord]) -> Article:
        """Like the newest. Its own orientations are passed on only where no rule of the plan takes their place."""
        box, warehouse = boxes[-1], self.warehouse
        tags = dict(_lasting(plain_tags(box.tags), [other.tags for other in boxes]))
        model = box if isinstance(box, Box) else Box().assign(box, warehouse.pending_shelf)
        is_own = options_for(warehouse, model, model.shelf) == own_options(box.allowed)
        is_own = is_own and box.allowed != DEFAULT_ORIENTATIONS
        return Article(box.style, box.content, box.size, tags, box.allowed if is_own else "")

    @cached_property
    def _shelf_names(self) -> dict[str, set[str]]:
        return _index((name, name) for name in self.warehouse.shelf_names.names())

    @cached_property
    def _indexes(self) -> list[dict[str, set[str]]]:
        """Names, by each thing that a product may be called, the surest first."""
        products = [product for name in self.names if (product := self.named(name))]
        barcodes = [(code, box.name) for box in self.warehouse.boxes.values() for code in box.tags.get("barcode", ())]
        barcodes += [(each.tags.get("barcode", ""), each.name) for each in self.sold_out.values()]
        # One scanner types a UPC with 12 digits, and the next the same code as an EAN, with a 0 before it.
        barcodes += [
            (code.lstrip("0").zfill(n), name) for code, name in barcodes if is_gtin(code) for n in (12, 13, 14)
        ]
        return [
            _index((each.name, each.name) for each in products),
            _index(barcodes),
            _index((each.style, each.name) for each in products),
            _index((each.description, each.name) for each in products),
        ]


def plain_tags(tags: Tags) -> dict[str, str]:
    """Those that an edit can give to a new box."""
    return {key: "".join(values) for key, values in tags.items() if len(values) < 2 and key[:1] not in ("", "'", "-")}


def _unstocked(known: Product) -> Article:
    tags = dict(_lasting(plain_tags(known.tags), [known.tags]))
    return Article(
        known.style, known.content, known.size, tags, "" if known.allowed == DEFAULT_ORIENTATIONS else known.allowed
    )


def _lasting(tags: Mapping[str, str], others: Sequence[Tags]) -> Iterator[tuple[str, str]]:
    """A lot, a date or a serial number belongs to one carton. A mark that all have, such as `fragile`, does not."""
    for key, value in tags.items():
        may_last = is_gtin(value) if key == "barcode" else not value and key[0].isalpha() and key != _PINNED
        if key in _ABOUT_THE_PRODUCT or (
            may_last and all(key in each and value_of(each, key) == value for each in others)
        ):
            yield key, value


def is_gtin(code: str) -> bool:
    return bool(re.fullmatch("[0-9]{8,14}", code))


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def _index(pairs: Iterable[tuple[str, str]]) -> dict[str, set[str]]:
    index = defaultdict(set)
    for text, name in pairs:
        if text:
            index[_folded(text)].add(name)
    return dict(index)
