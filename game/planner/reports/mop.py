"""MOP locations: where a picking system should send people for each style."""

from collections import defaultdict

from game.planner.model import Box, Shelf
from game.planner.reports.formats import Table
from game.planner.reports.request import Request
from game.planner.reports.wording import compacted, lines, value_of

FURTHER_LOCATIONS = 2


def mop_text(request: Request) -> str:
    return lines(["stock_id,location", *(f'{name},"{location}"' for name, location in _locations(request))])


def mop_table(request: Request) -> Table:
    return Table(("stock_id", "location"), _locations(request))


def _locations(request: Request) -> list[tuple[str, str]]:
    shelves: defaultdict[str, set[Shelf]] = defaultdict(set)
    comments: defaultdict[str, set[str]] = defaultdict(set)
    borrowed: dict[str, str] = {}  # a commented box name, and the style whose shelves it shows
    for box in request.boxes_by_age():
        if "mop-exclude" in box.tags or "mop-exclude" in box.shelf.tags:
            continue
        names = _names(box) if "mop-exception" in box.tags else [box.style]
        for name in names:
            shelves[name].add(box.shelf)
        if comment := value_of(box.tags, "mop-comment"):
            if not box.tags.keys() & {"mop-exception", "mop-no-exception"}:
                names = _names(box)
                borrowed |= dict.fromkeys(names, box.style)
            for name in names:
                comments[name].add(comment)
    found = {name: shelves[style] for name, style in borrowed.items()} | shelves
    return [(name, " ".join([_location(found[name]), *sorted(comments[name])])) for name in sorted(found)]


def _names(box: Box) -> list[str]:
    return [f"{box.style}-{part}" if part else box.style for part in box.content.split("&")]


def _location(shelves: set[Shelf]) -> str:
    first = min(shelves, key=lambda shelf: ("mop-priority" not in shelf.tags, shelf.name)).name
    others = compacted(shelf.name for shelf in shelves if shelf.name != first)
    return "|".join([first, *others[:FURTHER_LOCATIONS]]) + (" ..." if len(others) > FURTHER_LOCATIONS else "")
