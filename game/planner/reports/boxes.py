"""The reports that list or count boxes."""

from collections import Counter
from collections.abc import Iterator

from game.core.problems import printable
from game.planner.model import Box, Vector
from game.planner.model.geometry import volume
from game.planner.model.numbers import fixed
from game.planner.reports.formats import Table, tidy
from game.planner.reports.request import Request
from game.planner.reports.wording import CUBIC_METRE, lines, spaced_signs, tag_list, tagged_name

_LOCATION_HEADER = "stock_id,location"
_TAG_VALUE_COLUMNS = ("tag", "value", "sku", "box_id")


def moves_text(request: Request) -> str:
    return lines([_LOCATION_HEADER, *(f"{box.style},{box.shelf.name}" for box in request.boxes_by_shelf())])


def moves_table(request: Request) -> Table:
    return Table(("style", "shelf"), [(box.style, box.shelf.name) for box in request.boxes_by_shelf()])


def tags_text(request: Request) -> str:
    return lines([_LOCATION_HEADER, *(f"{tagged_name(box)},{box.shelf.name}" for box in request.boxes_by_shelf())])


def tags_table(request: Request) -> Table:
    rows = [(box.style, box.content, tag_list(box.tags), box.shelf.name) for box in request.boxes_by_shelf()]
    return Table(("style", "content", "tags", "shelf"), rows)


def tag_values_text(request: Request) -> str:
    rows = (f"{key},{value},{name},#{number}" for key, value, name, number in _tag_values(request))
    return lines([",".join(_TAG_VALUE_COLUMNS), *rows])


def tag_values_table(request: Request) -> Table:
    return Table(_TAG_VALUE_COLUMNS, list(_tag_values(request)))


def _tag_values(request: Request) -> Iterator[tuple[str, str, str, int]]:
    for box in request.boxes_by_age():
        yield from ((key, value, box.name, box.id) for key in sorted(box.tags) for value in box.tags[key])


def groups_text(request: Request) -> str:
    return lines(
        f"{style}{spaced_signs(allowed)} x {count} {','.join(fixed(side, 1) for side in size)} "
        f"{fixed(count * volume(size) / CUBIC_METRE, 1)}m^3"
        for (size, style, allowed), count in _groups(request)
    )


def groups_table(request: Request) -> Table:
    rows = [
        (style, allowed, count, *map(tidy, size), tidy(count * volume(size) / CUBIC_METRE))
        for (size, style, allowed), count in _groups(request)
    ]
    return Table(("style", "allowed_orientations", "boxes", "length", "width", "height", "volume_m3"), rows)


def _groups(request: Request) -> list[tuple[tuple[Vector, str, str], int]]:
    return sorted(Counter((box.size, box.style, box.allowed) for box in request.boxes_by_age()).items())


def stacks_text(request: Request) -> str:
    return lines(f"{shelf}, {style}, {count}, {sign} " for (shelf, _, sign, style), count in _stacks(request))


def stacks_table(request: Request) -> Table:
    rows = [(shelf, style, count, sign, *map(tidy, extent)) for (shelf, extent, sign, style), count in _stacks(request)]
    return Table(("shelf", "style", "boxes", "orientation", "size_x", "size_y", "size_z"), rows)


def _stacks(request: Request) -> list[tuple[tuple[str, Vector, str, str], int]]:
    boxes = request.warehouse.boxes.values()
    return sorted(Counter((box.shelf.name, box.extent, box.orientation, box.style) for box in boxes).items())


def contents_text(request: Request) -> str:
    contents = _contents(request)
    width = max((len(box.shelf.name) for box, _ in contents), default=0)
    digits = max((len(str(count)) for _, count in contents), default=0)
    return lines(
        printable(f"{box.shelf.name:{width}}  {count:{digits}} × {tagged_name(box)}") for box, count in contents
    )


def contents_table(request: Request) -> Table:
    rows = [(box.shelf.name, count, box.style, box.content, tag_list(box.tags)) for box, count in _contents(request)]
    return Table(("shelf", "boxes", "style", "content", "tags"), rows)


def _contents(request: Request) -> list[tuple[Box, int]]:
    """One of each kind of box on each shelf, and how many are like it."""
    boxes = [((box.shelf.id, tagged_name(box)), box) for box in request.boxes_by_age()]
    examples = dict(boxes)
    return [(examples[key], count) for key, count in sorted(Counter(key for key, _ in boxes).items())]
