"""Writes the first text of a plan, for someone who may never have seen the language."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.core.english import counted
from game.core.problems import file_error, printable
from game.planner.stockwork.racks import BOARD, Rack, plain_number

_PLAN = """\
#+TITLE: {title}
#+DIALECT: standard

This file is the whole record of the storeroom. Werkhaus adds each change at the end, and you may edit any of it.
Sizes are in centimetres.

* The storeroom
Cartons that find no room go to the first shelf, and new ones wait on the second.
:Shelves:
name,comment,length,width,height,type
error#summary=_holding#bar-bg=dd9b8f,No room,{heap},floor
pending#summary=_holding#bar-bg=9dbd8f,Not put away yet,{heap},floor
:END:

A shelf is named after its rack, its bay from the left and its level from the floor. Each level stands {board} cm above
the one below, which is what "{{%-}}+{board}" says.
:Shelves:
name,comment,length,width,height,type,bottom
{shelves}
:END:

The map has a line for each rack, and a word for each bay.
:Layout:
{layout}
pending error
:END:

Cartons stay upright, may be turned on the spot, and may stand up to 9 deep.
:Orientations:
selector,rule
,!9^'
:END:

Each family of products gets a colour from the palette. To choose one yourself, add a line such as "MUG,teal".
:Colours:
name,value
@families,storeroom-1
@shelf,f4f2ec
@upright,a3acb7
@beam,3f5268
:END:
"""
_STOCK = """
* The opening stock
:Import:
{}
:END:
"""
_LAST_LEVEL_BY_FORMULA = 9
"""`{%-}` counts down the last character of a name, which finds no level 9 below level 10."""
_SMALLEST_HEAP = (200.0, 100.0, 120.0)


def new_plan_text(title: str, racks: Sequence[Rack], stock_import: str = "") -> str:
    """The racks must be free of `rack_faults`. `stock_import` is the Import line of the stock list, if there is one."""
    text = _PLAN.format(
        title=printable(title).strip() or "Storeroom",
        heap=",".join(map(plain_number, _heap_size(racks))),
        board=plain_number(BOARD),
        shelves="\n".join(row for rack in racks for row in _shelf_rows(rack)),
        layout="\n".join(map(_layout_line, racks)),
    )
    return text + _STOCK.format(stock_import) if stock_import else text


def check_new_name(path: Path) -> None:
    """Raises InputError unless a new plan can be written there."""
    if os.path.lexists(path):
        raise file_error(path, "this file exists already", "choose another name for the new plan")
    if path.suffix.lower() != ".org":
        raise file_error(path, "the name of a plan must end in `.org`", f"such as `{path.stem or 'shop'}.org`")


def _heap_size(racks: Sequence[Rack]) -> Iterator[float]:
    """Room for anything that would go on a shelf."""
    return map(max, zip(_SMALLEST_HEAP, *(rack.size for rack in racks), strict=True))


def _shelf_rows(rack: Rack) -> Iterator[str]:
    bays = _choice([f"{bay:02}" for bay in range(1, rack.bays + 1)])
    tags = "".join(f"#{key}={value}" for key, value in rack.tags.items())
    size = ",".join(map(plain_number, rack.size))

    def row(levels: range, comment: str, bottom: str) -> str:
        return f"{rack.stem}-{bays}-{_choice(list(map(str, levels)))}{tags},{comment},{size},rack,{bottom}"

    yield row(range(1, 2), f"{counted(rack.bays, 'bay')} of {counted(rack.levels, 'level')}", f"{rack.bottom(1):g}")
    if rack.levels > 1:
        yield row(range(2, min(rack.levels, _LAST_LEVEL_BY_FORMULA) + 1), "", f"{{%-}}+{BOARD:g}")
    for level in range(_LAST_LEVEL_BY_FORMULA + 1, rack.levels + 1):
        yield row(range(level, level + 1), "", plain_number(rack.bottom(level)))


def _choice(words: list[str]) -> str:
    return f"[{' '.join(words)}]" if len(words) > 1 else words[0]


def _layout_line(rack: Rack) -> str:
    bays = [f"{rack.stem}-{bay:02}" for bay in range(1, rack.bays + 1)]
    if rack.levels <= _LAST_LEVEL_BY_FORMULA:
        return " ".join(f"{bay}-?" for bay in bays)
    # Level 10 would sort before level 2, and beside a `|` a space may be taken for the end of the bay.
    return " ".join(f"{bay}-?|{bay}-??".replace(" ", "[[:space:]]") for bay in bays)
