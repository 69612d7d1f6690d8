"""What the hover card, the inspector and the clipboard say about a box, a shelf or the whole site."""

from collections.abc import Collection

from game.core.english import counted
from game.planner.document.naming import is_heap
from game.planner.document.selection import Subject
from game.planner.model import Box, Shelf, Tags, Warehouse
from game.planner.model.tags import WAYS, printed_tag
from game.planner.picture.fullness import fullness
from game.planner.picture.picture import Picture
from game.planner.reports.measures import Unit, Units
from game.planner.reports.wording import CUBIC_METRE, ORIENTATION_WORDS, value_of
from game.planner.syntax.text import number

Facts = list[tuple[str, str]]
# How a box or shelf is drawn is plain to see, so these come last.
_STYLING = frozenset(("bg", "BG", "fg", "border", "title", "circle", "circle2", "circle3", "circle4"))
_TOLD = ("kg", "max-kg", WAYS)


def box_facts(warehouse: Warehouse, box: Box, units: Units) -> Facts:
    facts = [("Shelf", box.shelf.name), ("Size", units.length.size_text(box.size))]
    if weight := value_of(box.tags, "kg"):
        facts.append(("Weight", _weight(weight, units.weight)))
    if is_heap(warehouse, box.shelf):
        return facts
    facts[1:1] = [("Place", _place(box, units.length)), ("Way up", ORIENTATION_WORDS[box.orientation])]
    beyond = max(reach - side for reach, side in zip(box.far, box.shelf.max, strict=True))
    return [*facts, ("Sticks out", f"by {units.length.text(beyond)}")] if beyond > 0.005 else facts


def shelf_facts(warehouse: Warehouse, shelf: Shelf, units: Units) -> Facts:
    holds = _contents(shelf.boxes.values()) or "nothing"
    if is_heap(warehouse, shelf):
        volume = sum(box.volume for box in shelf.boxes.values()) / CUBIC_METRE
        purpose = "boxes that wait for a place" if shelf is warehouse.pending_shelf else "boxes that found no room"
        return [("For", purpose), ("Holds", holds), ("Volume", f"{volume:,.2f} m³")]
    free = [max(0.0, side - used) for side, used in zip(shelf.max, shelf.used, strict=True)]
    facts = [
        ("Holds", holds),
        ("Full", f"{fullness([shelf]):.0%} by volume"),
        ("Free", f"{units.length.text(free[0])} beside, {units.length.number(free[2])} above"),
        ("Size", units.length.size_text(shelf.max)),
    ]
    if load := value_of(shelf.tags, "max-kg"):
        facts.append(("Load", f"at most {_weight(load, units.weight)}"))
    if shelf.min != shelf.max:
        facts.append(("Minimum", units.length.size_text(shelf.min)))
    if shelf.bottom:
        facts.append(("Stands", f"{units.length.text(shelf.bottom)} above the floor"))
    return [*facts, ("Fills", "by rows")] if shelf.by_rows else facts


def item_facts(warehouse: Warehouse, item: Box | Shelf, units: Units) -> Facts:
    return box_facts(warehouse, item, units) if isinstance(item, Box) else shelf_facts(warehouse, item, units)


def several_summary(picture: Picture, subject: Subject) -> str:
    if subject.boxes:
        shelves = counted(len({box.shelf for box in subject.boxes}), "shelf", "shelves")
        return f"{counted(len({box.name for box in subject.boxes}), 'product')} on {shelves}"
    real = [shelf.id for shelf in subject.shelves if not is_heap(picture.warehouse, shelf)]
    boxes = sum(len(shelf.boxes) for shelf in subject.shelves)
    parts = [counted(len(subject.shelves), "shelf", "shelves"), counted(boxes, "box", "boxes") if boxes else "empty"]
    return " · ".join([*parts, *[f"{picture.fullness(real):.0%} full"] * bool(real and boxes)])


def site_facts(picture: Picture) -> Facts:
    warehouse = picture.warehouse
    racks = storage_shelves(warehouse)
    empty = sum(not shelf.boxes for shelf in racks)
    remark = "" if not empty else ", all empty" if empty == len(racks) else f", of which {empty:,} empty"
    volume = sum(contents.volume for contents in map(picture.contents_of, warehouse.shelves) if contents) / CUBIC_METRE
    return [
        ("Boxes", f"{len(warehouse.boxes):,}"),
        ("Volume", f"{volume:,.1f} m³"),
        ("Shelves", f"{len(racks):,}{remark}"),
        ("Full", f"{picture.fullness([shelf.id for shelf in racks]):.0%} by volume"),
    ]


def storage_shelves(warehouse: Warehouse) -> list[Shelf]:
    """Those that stock is really kept on: not error, pending or separators, nor what the summary leaves out."""
    shelves = list(warehouse.shelves.values())
    ordinary = [
        shelf
        for index, shelf in enumerate(shelves)
        if (index > 1 or len(shelves) <= 2)
        and "sep" not in shelf.tags
        and not any(group.startswith("_") for group in shelf.tags.get("summary", ()))
    ]
    return ordinary or shelves


def shown_tags(tags: Tags) -> list[str]:
    """The keys, but for those that only repeat a box's content and size, or that are told in words."""
    keys = [key for key in tags if key and not key.startswith("'") and key not in _TOLD]
    return sorted(keys, key=lambda key: (key in _STYLING, key[0] == "@", key))


def tag_lines(warehouse: Warehouse, item: Box | Shelf) -> dict[str, str]:
    """By key, in words. Those of the error and pending shelves only say how they are drawn."""
    keys = () if isinstance(item, Shelf) and is_heap(warehouse, item) else shown_tags(item.tags)
    return {key: ": ".join(filter(None, (key, ", ".join(item.tags[key])))) for key in keys if key != "description"}


def tag_list(tags: Tags) -> list[str]:
    return [printed_tag(key, tags[key]) for key in shown_tags(tags)]


def as_text(warehouse: Warehouse, item: Box | Shelf, units: Units) -> str:
    lines = [item.name, *(f"{label}\t{value}" for label, value in item_facts(warehouse, item, units))]
    return "\n".join([*lines, *(f"Tag\t{tag}" for tag in tag_list(item.tags))])


def times(count: int, name: str) -> str:
    return name if count == 1 else f"{count:,} × {name}"


def _contents(boxes: Collection[Box]) -> str:
    products = counted(len({box.name for box in boxes}), "product")
    return f"{counted(len(boxes), 'box', 'boxes')}, {products}" if boxes else ""


def _place(box: Box, unit: Unit) -> str:
    ways = zip(box.offset, ("along", "deep", "up"), strict=True)
    return ", ".join(f"{unit.text(start)} {way}" for start, way in ways if round(start)) or "front left"


def _weight(text: str, unit: Unit) -> str:
    return text if (amount := number(text)) is None else unit.text(amount)
