"""What the hover card, the inspector and the clipboard say about a box, a shelf or the whole site."""

from game.core.english import counted
from game.planner.model import Box, Shelf, Tags, Vector, Warehouse
from game.planner.model.tags import printed_tag
from game.planner.picture.fullness import fullness
from game.planner.picture.picture import Picture
from game.planner.reports.wording import ORIENTATION_WORDS

Facts = list[tuple[str, str]]
# How a box or shelf is drawn is plain to see, so these come last.
_STYLING = frozenset(("bg", "BG", "fg", "border", "title", "circle", "circle2", "circle3", "circle4"))


def box_facts(box: Box) -> Facts:
    column, depth, level = (int(start / side + 1e-6) + 1 for start, side in zip(box.offset, box.extent, strict=True))
    facts = [
        ("Shelf", box.shelf.name),
        ("Place", f"column {column}, level {level}" + (f", row {depth}" if depth > 1 else "")),
        ("Size", size_text(box.size)),
        ("Lying", f"{box.orientation}  {ORIENTATION_WORDS[box.orientation]}"),
        ("Offset", size_text(box.offset, ", ")),
    ]
    beyond = max(reach - side for reach, side in zip(box.far, box.shelf.max, strict=True))
    return [*facts, ("Sticks out", f"by {_number(beyond)} cm")] if beyond > 0.005 else facts


def shelf_facts(shelf: Shelf) -> Facts:
    styles = {box.style for box in shelf.boxes.values()}
    free = [max(0.0, side - used) for side, used in zip(shelf.max, shelf.used, strict=True)]
    facts = [
        ("Holds", f"{counted(len(shelf.boxes), 'box', 'boxes')}, {counted(len(styles), 'style')}"),
        ("Full", f"{fullness([shelf]):.0%} by volume"),
        ("Free", f"{_number(free[0])} cm beside, {_number(free[2])} above"),
        ("Size", size_text(shelf.max)),
    ]
    if shelf.min != shelf.max:
        facts.append(("Minimum", size_text(shelf.min)))
    if shelf.bottom:
        facts.append(("Bottom", f"{_number(shelf.bottom)} cm up"))
    return [*facts, ("Fills", "by rows" if shelf.by_rows else "by columns")]


def site_facts(picture: Picture) -> Facts:
    warehouse = picture.warehouse
    racks = storage_shelves(warehouse)
    empty = sum(not shelf.boxes for shelf in racks)
    volume = sum(contents.volume for contents in map(picture.contents_of, warehouse.shelves) if contents) / 1e6
    return [
        ("Boxes", f"{len(warehouse.boxes):,} in {counted(len(warehouse.styles.names()), 'style')}"),
        ("Volume", f"{volume:,.1f} m³"),
        ("Shelves", f"{len(racks):,}, of which {empty:,} empty" if empty else f"{len(racks):,}"),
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
    """The keys, but for those that only repeat a box's content and size."""
    keys = [key for key in tags if key and not key.startswith("'")]
    return sorted(keys, key=lambda key: (key in _STYLING, key[0] == "@", key))


def tag_list(tags: Tags) -> list[str]:
    return [printed_tag(key, tags[key]) for key in shown_tags(tags)]


def as_text(item: Box | Shelf) -> str:
    facts = box_facts(item) if isinstance(item, Box) else shelf_facts(item)
    lines = [item.name, *(f"{label}\t{value}" for label, value in facts)]
    return "\n".join([*lines, *(f"Tag\t{tag}" for tag in tag_list(item.tags))])


def times(count: int, name: str) -> str:
    return name if count == 1 else f"{count:,} × {name}"


def size_text(size: Vector, between: str = " × ") -> str:
    return between.join(map(_number, size)) + " cm"


def _number(length: float) -> str:
    return f"{round(length, 1) + 0.0:.10g}"
