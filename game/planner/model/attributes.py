"""What `${name}` and the sort key `{name}` say about a box."""

import math
from collections.abc import Callable
from functools import partial
from itertools import groupby
from operator import attrgetter

from game.planner.model.box import Box
from game.planner.model.numbers import dimensions, fixed, scientific
from game.planner.model.tags import printed_tags

Attribute = Callable[[Box], str | int]


def _short_content(box: Box) -> str:
    runs = ["".join(run) for _, run in groupby(box.content, str.isalnum)]
    if len(runs) == 2:
        return runs[0][:2] + runs[1][0]
    return box.content if len(runs) < 2 else "".join(run[0] for run in runs)


def _fit(box: Box, slack: float = 0.0) -> str:
    if any(far > side + slack for far, side in zip(box.far, box.shelf.max, strict=True)):
        return "out"
    return "tight" if any(far > side + slack for far, side in zip(box.far, box.shelf.min, strict=True)) else "fit"


def _offset(axis: int) -> Attribute:
    return lambda box: fixed(box.offset[axis], 0)


def _cell(axis: int, rounding: Callable[[float], int]) -> Attribute:
    return lambda box: rounding(box.offset[axis] / box.extent[axis]) + 1


def _priority(level: int) -> Attribute:
    return lambda box: box.priorities[level]


def _sign(sign: str) -> Attribute:
    return lambda _: sign


ATTRIBUTES: dict[str, Attribute] = {
    "style": attrgetter("style"),
    "content": attrgetter("content"),
    "boxname": attrgetter("name"),
    "con": _short_content,
    "id": attrgetter("id"),
    "shelfname": attrgetter("shelf.name"),
    "shelftags": lambda box: "#".join(printed_tags(box.shelf.tags)),
    "fit": _fit,
    "orientation": lambda box: box.orientation + " ",
    "dimension": lambda box: dimensions(box.size),
    "offset": lambda box: dimensions(box.offset),
    **{name: _offset(axis) for axis, name in enumerate(("ox", "oy", "oz"))},
    **{name: _cell(axis, math.floor) for axis, name in enumerate(("cl", "cw", "ch"))},
    **{name: _cell(axis, round) for axis, name in enumerate(("ol", "ow", "oh"))},
    "coordinate": lambda box: box.position[1:].partition("+")[0],
    "position-spec": attrgetter("position"),
    "volume": lambda box: fixed(box.volume, 2).zfill(9),
    "vol": lambda box: scientific(box.volume, 2),
    **{name: _priority(level) for level, name in enumerate(("@global", "@style", "@content"))},
    "@": lambda box: "@".join(map(str, reversed(box.priorities))),
    "hash": _sign("#"),
    "comma": _sign(","),
    "divide": _sign("/"),
    "dollar": _sign("$"),
    "semicolon": _sign(";"),
    "semi": _sign(";"),
}
SHELF_ATTRIBUTES = frozenset(("shelfname", "shelftags", "fit"))
"""Those that are empty for a box on its way between shelves."""


def attribute(name: str, slack: float) -> Attribute:
    return partial(_fit, slack=slack) if name == "fit" else ATTRIBUTES[name]
