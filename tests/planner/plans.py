"""Short ways to write a plan, run it and look at the result."""

import textwrap

from game import planner
from game.planner.model import printed_tags

HEADERS = {
    "shelves": "name,comment,length,width,height,type,bottom",
    "boxes": "style,quantity,l,w,h",
    "stocktake": "location,style,quantity,l,w,h,orientations",
    "positions": "location,position,style,l,w,h,orientations",
}
SPECIAL_SHELVES = ":Shelves:\nname,comment,length,width,height,type\nerror|pending,,2000,100,500,rack\n:END:\n"


def section(name, *rows):
    """A drawer with a header. `positions` is a Stocktake in position form."""
    kind = name.split("_")[0].lower()
    header = [] if kind in ("delete", "layout", "import", "wpl") else [HEADERS.get(kind, "header")]
    return "\n".join([f":{name.replace('positions', 'Stocktake')}:", *header, *rows, ":END:\n"])


def shelves(*rows):
    return section("Shelves", *rows)


def boxes(*rows):
    return section("Boxes", *rows)


def read(*parts, dialect="standard"):
    return planner.loads(SPECIAL_SHELVES + "".join(map(textwrap.dedent, parts)), dialect=dialect)


def run(*parts, dialect="standard", today=None):
    return planner.run(read(*parts, dialect=dialect), today=today)


def problems(*parts, dialect="standard"):
    return planner.check(read(*parts, dialect=dialect))


def errors(*parts, dialect="standard"):
    return [problem.message for problem in problems(*parts, dialect=dialect) if problem.severity == "error"]


def warnings(*parts, dialect="standard"):
    return [problem.message for problem in problems(*parts, dialect=dialect) if problem.severity == "warning"]


def names(warehouse):
    """Of the shelves, but for the two special ones."""
    return [shelf.name for shelf in warehouse.shelves.values()][2:]


def tags(item):
    """But for those that every box has."""
    return [tag for tag in printed_tags(item.tags) if tag and not tag.startswith("'")]


def all_tags(warehouse):
    return [tags(box) for box in warehouse.boxes.values()]


def where(warehouse):
    return [box.shelf.name for box in warehouse.boxes.values()]


def fronts(warehouse, selector=""):
    """Shelf, x and z of each box, in order of creation."""
    found = sorted(planner.select_boxes(warehouse, selector), key=lambda box: box.id)
    return [(box.shelf.name, box.offset[0], box.offset[2]) for box in found]
