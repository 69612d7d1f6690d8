"""The position cell of a stocktake: an exact place such as `=2:1:1+5+0+0`, or commands that lead to one."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.core.problems import suggest
from game.planner import limits
from game.planner.faults import Fault, quoted
from game.planner.model.geometry import ORIENTATIONS, TURNS, Vector
from game.planner.syntax.text import integer

_USUAL = re.compile(r".([0-9]{1,9}):([0-9]{1,9}):([0-9]{1,9})(?:\+([0-9]{1,9})\+([0-9]{1,9})\+([0-9]{1,9}))?")
_COMMANDS = {
    "ro": ("reset orientation", 0),
    "sk": ("skip", 0),
    "nc": ("next column", 0),
    "nd": ("new depth", 0),
    "id": ("ignore dimension", 0),
    "ud": ("use dimension", 0),
    "ssw": ("set strategy with", 4),
    "ss": ("set strategy", 1),
    "cp": ("clear position", 0),
    "sb": ("set box", 3),
    "so": ("set offset", 3),
    "ucb": ("use current box", 0),
    "cc": ("comment", 1),
}
"""By short name: the long name, and the number of arguments."""


class Position(NamedTuple):
    orientation: str
    cells: tuple[int, ...]
    """From 0."""
    distances: tuple[int, ...]
    unread: str = ""
    """A part that is not a whole number, and so has no effect."""

    def offset(self, size: Vector) -> Vector:
        (a, b, c), (i, j, k), (x, y, z) = TURNS[self.orientation](size), self.cells, self.distances
        return a * i + x, b * j + y, c * k + z


class Command(NamedTuple):
    name: str
    """The short name, or an orientation symbol."""
    arguments: tuple[str, ...] = ()


Instructions = tuple[tuple[Command, ...], Position | None]
"""What one cell says."""


@lru_cache(maxsize=16_384)
def parse_cell(text: str) -> Instructions:
    if text.startswith(":"):
        return (), None
    if len(text) > 1 and text[0] in ORIENTATIONS and text[1] != " ":
        return (), _parse_position(text)
    words = text.lower().split()
    commands = tuple(_parse_commands(words))
    return commands, _parse_position(words[0]) if words else None


def _parse_position(text: str) -> Position:
    if usual := _USUAL.fullmatch(text):
        i, j, k, x, y, z = map(int, usual.groups("0"))
        return Position(text[0], (i - 1, j - 1, k - 1), (x, y, z))
    indexes, *distances = text[1:].split("+")
    cells, distances = [*indexes.split(":"), "", ""][:3], [*distances, "", "", ""][:3]
    numbers = [integer(part) for part in cells + distances]
    if any(abs(number) > limits.SIZE for number in numbers if number):
        raise Fault(f"this position is beyond the limit of {limits.SIZE:,.0f} cm", text)
    unread = [part for part, number in zip(cells + distances, numbers, strict=True) if part and number is None]
    return Position(
        text[0],
        tuple(0 if number is None else number - 1 for number in numbers[:3]),
        tuple(number or 0 for number in numbers[3:]),
        unread[0] if unread else "",
    )


def _parse_commands(words: list[str]) -> Iterator[Command]:
    """Uses up the words, but for a last one that is an exact position."""
    while words and not (len(words) == 1 and len(words[0]) > 1 and words[0][0] in ORIENTATIONS):
        if words[0] == ";" or (len(words[0]) == 1 and words[0] in ORIENTATIONS):
            yield Command(words.pop(0).replace(";", "ucb"))
            continue
        for short, (long, count) in _COMMANDS.items():
            length = 1 if words[0] == short else len(long.split())
            if words[0] == short or words[:length] == long.split():
                arguments = words[length : length + count]
                if len(arguments) < count:
                    raise Fault(f"`{long}` needs {count} more word{'s' * (count > 1)} after it", words[0])
                del words[: length + count]
                yield Command(short, tuple(arguments))
                break
        else:
            names = [*_COMMANDS, *(long for long, _ in _COMMANDS.values())]
            hint = suggest(words[0], names) or "a position starts with an orientation, as in `=2:1:1`"
            raise Fault(f"{quoted(words[0])} is neither a position nor a fill command", words[0], hint)
