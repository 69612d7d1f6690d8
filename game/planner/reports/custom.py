"""The report that a plan designs for itself, through the tags `report-group`, `report-key` and `report-value`."""

import re
from collections.abc import Callable, Hashable, Iterator
from operator import attrgetter

from game.planner.model import Box
from game.planner.model.numbers import fixed
from game.planner.reports.formats import Cell, Table
from game.planner.reports.request import Request
from game.planner.reports.wording import CUBIC_METRE, compacted, grouped, lines, spaced_signs, value_of

DEFAULT_PREFIX = "report"

_PLACEHOLDER = re.compile(r"\$<([a-z-]+)>")
_CHARACTERS = {
    "hash": "#",
    "comma": ",",
    "dollar": "$",
    "divide": "/",
    "semicolon": ";",
    "space": " ",
    "tab": "\t",
    "newline": "\n",
}
_LISTED = {"styles": "style", "contents": "content", "skus": "name", "shelves": "shelf.name"}
_COUNTED = {
    "style-count": "style",
    "content-count": "content",
    "sku-count": "name",
    "shelf-count": "shelf.name",
    "dimensions-count": "size",
    "orientation-count": "orientation",
}
_COMPUTED: dict[str, Callable[[list[Box]], str]] = {
    "count": lambda boxes: str(len(boxes)),
    "total-volume": lambda boxes: fixed(sum(box.volume for box in boxes) / CUBIC_METRE, 1),
    "locations": lambda boxes: "|".join(compacted(box.shelf.name for box in boxes)),
    "orientations": lambda boxes: spaced_signs(sorted({box.orientation for box in boxes})),
}


def custom_text(request: Request) -> str:
    texts = []
    for heading, entries in _sections(request):
        texts += [heading] if heading else []
        texts += [text for _, text, _ in entries]
    prefix = request.parameter or DEFAULT_PREFIX
    return lines(texts or [f"Nothing to report. Tag some boxes with {prefix}-key and {prefix}-value."])


def custom_table(request: Request) -> Table:
    rows: list[tuple[Cell, ...]] = [(heading, *entry) for heading, entries in _sections(request) for entry in entries]
    return Table(("group", "key", "value", "boxes"), rows)


def _sections(request: Request) -> Iterator[tuple[str, list[tuple[str, str, int]]]]:
    """Each group's heading, and the key, text and number of boxes of each of its lines."""
    group_tag, key_tag, value_tag = (
        f"{request.parameter or DEFAULT_PREFIX}-{end}" for end in ("group", "key", "value")
    )
    boxes = list(request.warehouse.boxes.values())
    groups = grouped(
        [box for box in boxes if group_tag in box.tags] or boxes, lambda box: value_of(box.tags, group_tag)
    )
    for name, members in sorted(groups.items()):
        keyed = grouped((box for box in members if key_tag in box.tags), lambda box: value_of(box.tags, key_tag))
        entries = []
        for key, alike in sorted(keyed.items()):
            first = min(alike, key=lambda box: (box.style, box.priorities[1], box.content, box.priorities[2]))
            entries.append((key, _filled(value_of(first.tags, value_tag) or key, alike, request), len(alike)))
        yield _filled(name, members, request), entries


def _filled(template: str, boxes: list[Box], request: Request) -> str:
    def distinct(field: str) -> set[Hashable]:
        return set(map(attrgetter(field), boxes))

    def value(placeholder: re.Match[str]) -> str:
        name = placeholder[1]
        if name in _LISTED:
            return "|".join(sorted(map(str, distinct(_LISTED[name]))))
        if name in _COUNTED:
            return str(len(distinct(_COUNTED[name])))
        if name in _COMPUTED:
            return _COMPUTED[name](boxes)
        return request.warehouse.today.isoformat() if name == "today" else _CHARACTERS.get(name, placeholder[0])

    return _PLACEHOLDER.sub(value, template)
