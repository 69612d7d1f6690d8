"""Brackets in the names of shelves and boxes: `R[12]#cold` stands for two names."""

import math
import re
from itertools import product

from game.planner import limits
from game.planner.faults import Fault, LimitReached, quoted
from game.planner.syntax.text import split

_BRACKET = re.compile(r"\[([^\]]*)\]")
_RANGE = re.compile(r"\[[^\[\]\s#]*?([0-9]{1,9}|[^\W_])([-–…]|\.\.+)([0-9]{1,9}|[^\W_])[^\[\]\s]*+\]")
_MOST_SPELT_OUT = 40
Named = tuple[str, list[str]]
"""A name and its tag operations."""


def name_and_tags(text: str) -> Named:
    name, sign, tags = text.partition("#")
    return name, split(tags, "#") if sign else []


def expand_shelf_names(field: str) -> list[Named]:
    names: list[Named] = []
    for piece in split(field, "|"):
        names += expand_brackets(piece)
        _check_count(len(names), field)
    return names


def expand_brackets(text: str) -> list[Named]:
    """Every combination, with the leftmost bracket changing slowest."""
    if "[" not in text:
        return [name_and_tags(text)]
    if (unclosed := text.find("[", text.rfind("]") + 1)) >= 0:
        raise Fault("this `[` is never closed", text[unclosed:], "close it with `]`, before any `|`")
    pieces = _BRACKET.split(text)
    choices = [_choices(piece) if index % 2 else [piece] for index, piece in enumerate(pieces)]
    _check_count(count := math.prod(map(len, choices)), text)
    if count * sum(max(map(len, choice), default=0) for choice in choices) > limits.NAMES_PER_FIELD * 100:
        raise LimitReached(f"the names of one field may hold at most {limits.NAMES_PER_FIELD * 100:,} characters", text)
    return [_assemble(combination) for combination in product(*choices)]


def has_bracket_in_tags(field: str) -> bool:
    """Whether a `#` outside brackets comes before one, as in `A#t[12]`."""
    return any("#" in outside for piece in split(field, "|") for outside in _BRACKET.split(piece)[:-1:2])


def false_range(field: str) -> Fault | None:
    """`[A-F]` stands for three names: `A`, `-` and `F`."""
    if not (found := _RANGE.search(field)):
        return None
    message = f"{quoted(found[0])} is no range: in a name, brackets list every character, the `{found[2][0]}` included"
    first, last = found[1], found[3]
    if first.isdecimal() and last.isdecimal():
        meant = [str(number).zfill(len(first)) for number in range(int(first), int(last) + 1)[:_MOST_SPELT_OUT]]
    else:
        meant = list(map(chr, range(ord(first[-1]), ord(last[0]) + 1)[:_MOST_SPELT_OUT]))
    is_whole = found[0] == f"[{first}{found[2]}{last}]" and meant[:1] + meant[-1:] == [first, last]
    joint = " " if len(last) > 1 else ""
    hint = f"write `[{joint.join(meant)}]`" if is_whole else "list them all, as in `[ABCD]` or `[8 9 10 11]`"
    return Fault(message, found[0], hint, "not-a-range")


def _check_count(count: int, text: str) -> None:
    if count > limits.NAMES_PER_FIELD:
        raise LimitReached(f"one field may stand for at most {limits.NAMES_PER_FIELD:,} names", text)


def _choices(inside: str) -> list[str]:
    words = inside.split()
    if len(words) != 1:
        return words
    characters, sign, tags = words[0].partition("#")
    return [*characters[:-1], characters[-1] + sign + tags] if characters else []


def _assemble(pieces: tuple[str, ...]) -> Named:
    """Pieces lie in turn outside and inside brackets. After a `#` outside them, all the rest is tags."""
    name, tags = "", []
    for index, piece in enumerate(pieces):
        text, own_tags = name_and_tags(piece if index % 2 or "#" not in piece else "".join(pieces[index:]))
        name += text
        tags += own_tags
        if own_tags and index % 2 == 0:
            break
    return name, tags
