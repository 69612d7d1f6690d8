"""The line that opens a section, such as `:Clones_ghost:`: its name and its drawer tags."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.core.problems import suggest
from game.planner.faults import Fault, quoted
from game.planner.syntax.operations import Operations, parse_operation
from game.planner.syntax.patterns import parse_pattern
from game.planner.syntax.plan import Kind
from game.planner.syntax.text import Memo, split

_NAMES = {
    Kind.SHELVES: "Shelves",
    Kind.LAYOUT: "Layout",
    Kind.ORIENTATIONS: "Orientations, Orientation",
    Kind.STOCKTAKE: "Stocktake",
    Kind.BOXES: "Boxes",
    Kind.CLONES: "Clones, Clone",
    Kind.DELETE: "Delete, Deletes",
    Kind.MOVES: "Moves, Move",
    Kind.TAGS: "Tags",
    Kind.MAT: "MAT, MATs, TAM, Moves and tags, Tags and moves",
    Kind.SHELF_TAGS: "Shelf tags, Tag shelves, Shelves tag",
    Kind.UPDATE_SHELVES: "Update shelves, Update shelf",
    Kind.SPLIT: "Shelf split, Split shelves",
    Kind.JOIN: "Shelf join, Join shelves",
    Kind.TRANSFORM: "Transform, Transform tags",
    Kind.REARRANGE: "Rearrange, RAR",
    Kind.FREEZE_ORDER: "FreezeOrder",
    Kind.CHECK: "Check, Check shelves",
    Kind.WPL: "WPL",
    Kind.COLOURS: "Colours, Colors, Colour, Color, Colour map, Color map",
    Kind.IMPORT: "Import",
    Kind.TITLE: "Title",
    Kind.STATE: "State",
    Kind.EDITS: "Edits",
    Kind.RACKS: "Racks",
}
_LONGEST_NAME = 24
_SPACING = str.maketrans("", "", " _-")
_KINDS = {name.translate(_SPACING).lower(): kind for kind, names in _NAMES.items() for name in names.split(", ")}
ORG_DRAWERS = frozenset(("properties", "logbook", "results", "clock", "notes"))


@lru_cache(maxsize=4_096)
def parse_drawer(text: str) -> tuple[Kind, tuple[str, ...]]:
    """The kind and the drawer tags, from the text between the colons. The longest name wins."""
    for end in range(min(len(text), _LONGEST_NAME), 0, -1):
        after = text[end : end + 1]
        kind = _KINDS.get(text[:end].translate(_SPACING).lower()) if after in "_-#=" else None
        if kind and text[end - 1] not in "_-" and (after != "=" or kind is Kind.TRANSFORM):
            return kind, _drawer_tags(text[end + 1 :], after) if after else ()
    name = re.split("[_#=-]", text)[0] or text
    known = [spelling for names in _NAMES.values() for spelling in names.split(", ")]
    hint = suggest(text, known) or suggest(name, known) or "a line that starts and ends with `:` opens a section"
    raise Fault(f"there is no section called {quoted(text)}", text, hint, "no-such-section")


def _drawer_tags(text: str, separator: str) -> tuple[str, ...]:
    # In `:Moves-done--new:` the second dash of the pair negates the tag.
    pieces = re.split("_|(?<=[^-_#])-", text) if separator == "-" else text.split("_")
    return tuple(tag for piece in pieces for tag in split(piece, "#"))


class DrawerTags(NamedTuple):
    """Drawer tags, sorted into options, tag operations and the filter for the tags of each line."""

    options: dict[str, str]
    """By name in lower case, such as `@noempty`, with what follows an `=`."""
    pieces: list[str]
    passes: Callable[[str], bool] | None = None
    """Whether an operation passes `@include` or `@exclude`, if the drawer has either."""

    @property
    def operations(self) -> Operations:
        return tuple(map(parse_operation, self.pieces))

    def with_line(self, pieces: list[str]) -> list[str]:
        """The drawer's operations, then those of a line that pass `@include` or `@exclude`."""
        if self.passes:
            pieces = list(filter(self.passes, pieces))
        return self.pieces + pieces if self.pieces else pieces


def sort_drawer_tags(tags: Sequence[str], option_names: Collection[str] = ()) -> DrawerTags:
    options, others = {}, []
    for tag in tags:
        name, _, value = tag.partition("=")
        if name.lower() in option_names:
            options[name.lower()] = value
        else:
            others.append(tag)
    for index, tag in enumerate(others):
        if tag in ("@include", "@exclude"):
            return DrawerTags(options, others[:index], _key_filter(others[index + 1 :], tag == "@include"))
    return DrawerTags(options, others)


def _key_filter(globs: Sequence[str], includes: bool) -> Callable[[str], bool]:
    patterns = tuple(map(parse_pattern, globs))

    def passes(head: str) -> bool:
        key = parse_operation(head).key
        return any(pattern.matches(key) for pattern in patterns) == includes

    by_head = Memo(passes)
    return lambda piece: by_head[piece.partition("=")[0]]
