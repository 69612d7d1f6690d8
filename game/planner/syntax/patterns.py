"""Patterns for names, keys and values: everything, an exact text, a place in text order, or a glob."""

import operator
import re
from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache, partial
from typing import NamedTuple

from game.planner import limits
from game.planner.faults import Fault
from game.planner.syntax.text import Memo

_GLOB_SIGNS = frozenset("*?[]{}<>")
_ORDER = re.compile(r"[<>]=|[<>](?=[^0-9-])")
# The bound comes first in these calls, so each comparison is the mirror image of its sign.
_COMPARISONS = {"<=": operator.ge, ">=": operator.le, "<": operator.gt, ">": operator.lt}
_WILDCARD = re.compile(r"(\*\*/|\*|\?|<[0-9]{0,99}-[0-9]{0,99}>|\[[!^]?+(?:\[:[a-z]+:\]|.)(?:\[:[a-z]+:\]|[^\]])*+\])")
_CLASS_MEMBER = re.compile(r"\[:([a-z]+):\]|(.)-(.)|(.)")
NAMED_CLASSES = {
    "alnum": "0-9A-Za-z",
    "alpha": "A-Za-z",
    "blank": " \t",
    "cntrl": "\x00-\x1f\x7f",
    "digit": "0-9",
    "graph": "!-~",
    "lower": "a-z",
    "print": " -~",
    "punct": "!-/:-@[-`{-~",
    "space": " \t-\r",
    "upper": "A-Z",
    "xdigit": "0-9A-Fa-f",
}

_Step = Callable[[str, set[int]], set[int]]
"""One piece of a glob: from the places in a text where it may start, to those where it may end."""


class Form(Enum):
    ANYTHING = auto()
    EXACT = auto()
    ORDER = auto()
    GLOB = auto()


class Pattern(NamedTuple):
    text: str
    form: Form
    matches: Callable[[str], bool]
    prefix: str = ""
    """What every match starts with."""


@lru_cache(maxsize=65_536)
def parse_pattern(text: str) -> Pattern:
    if text in ("", "*"):
        return Pattern(text, Form.ANYTHING, lambda _: True)
    if _GLOB_SIGNS.isdisjoint(text):
        return exact(text)
    if order := _ORDER.match(text):
        return Pattern(text, Form.ORDER, partial(_COMPARISONS[order[0]], text[order.end() :]))
    return glob(text)


def exact(text: str) -> Pattern:
    return Pattern(text, Form.EXACT, text.__eq__, text)


def glob(text: str) -> Pattern:
    """All ways of matching are followed side by side, so no glob can take exponential time."""
    check_pattern_length(text)
    pieces = _WILDCARD.split(text)
    if pieces[1::2] == ["*"]:
        return Pattern(text, Form.GLOB, Memo(partial(_around_a_star, pieces[0], pieces[2])).__getitem__, pieces[0])
    steps = [_wildcard(piece) if i % 2 else partial(_literal, piece) for i, piece in enumerate(pieces) if piece]
    ending = pieces[-1]
    slashes = None if "**/" in pieces else "".join(pieces[::2]).count("/")

    def matches(name: str) -> bool:
        if not name.endswith(ending) or slashes not in (None, name.count("/")):
            return False
        places = {0}
        for step in steps:
            if not (places := step(name, places)):
                return False
        return len(name) in places

    return Pattern(text, Form.GLOB, Memo(matches).__getitem__, pieces[0])


def _around_a_star(start: str, ending: str, name: str) -> bool:
    """The commonest glob needs no search."""
    first, last = len(start), len(name) - len(ending)
    if last < first or not name.startswith(start) or not name.endswith(ending):
        return False
    return last == first or (name.find("/", first, last) < 0 and not _is_hidden(name, first))


def check_pattern_length(text: str) -> None:
    if len(text) > limits.PATTERN_LENGTH:
        raise Fault(f"a pattern may have at most {limits.PATTERN_LENGTH:,} characters", text)


def prefixed(base: Pattern, pattern: Pattern) -> Pattern:
    """The pattern with `base` put in front of it, but behind its `<` or `>`."""
    order = _ORDER.match(pattern.text) if pattern.form is Form.ORDER else None
    sign = order[0] if order else ""
    return parse_pattern(sign + base.text + pattern.text[len(sign) :])


def _wildcard(piece: str) -> _Step:
    if piece == "*":
        return _any_run
    if piece == "**/":
        return _any_folders
    if piece == "?":
        return partial(_one_character, lambda _: True)
    if piece[0] == "<":
        low, high = piece[1:-1].split("-")
        return partial(_number_between, int(low or 0), int(high) if high else None)
    negated = piece[1] in "!^"
    ranges = _character_ranges(piece[1 + negated : -1])
    return partial(_one_character, lambda character: any(low <= character <= high for low, high in ranges) != negated)


def _character_ranges(members: str) -> list[tuple[str, str]]:
    ranges: list[tuple[str, str]] = []
    for name, low, high, single in _CLASS_MEMBER.findall(members):
        ranges += _character_ranges(NAMED_CLASSES.get(name, "")) if name else [(low or single, high or single)]
    return ranges


def _is_hidden(text: str, place: int) -> bool:
    """Whether a part of the name starts here with a dot, which only a written dot matches."""
    return text.startswith(".", place) and (place == 0 or text[place - 1] == "/")


def _literal(literal: str, text: str, places: set[int]) -> set[int]:
    return {place + len(literal) for place in places if text.startswith(literal, place)}


def _any_run(text: str, places: set[int]) -> set[int]:
    ends: set[int] = set()
    for place in sorted(places):
        if place not in ends:
            stop = place if _is_hidden(text, place) else text.find("/", place)
            ends.update(range(place, (len(text) if stop < 0 else stop) + 1))
    return ends


def _any_folders(text: str, places: set[int]) -> set[int]:
    ends: set[int] = set()
    for place in sorted(places):
        while place not in ends:
            ends.add(place)
            if not _is_hidden(text, place):
                place = text.find("/", place) + 1 or place
    return ends


def _one_character(accepts: Callable[[str], bool], text: str, places: set[int]) -> set[int]:
    return {
        place + 1
        for place in places
        if place < len(text) and text[place] != "/" and accepts(text[place]) and not _is_hidden(text, place)
    }


def _number_between(low: int, high: int | None, text: str, places: set[int]) -> set[int]:
    ends = set()
    for place in places:
        for end in range(place + 1, min(len(text), place + 100) + 1):
            if not "0" <= text[end - 1] <= "9":
                break
            if low <= int(text[place:end]) and (high is None or int(text[place:end]) <= high):
                ends.add(end)
    return ends
