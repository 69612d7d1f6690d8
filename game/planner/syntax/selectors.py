"""Selectors: `names#tests/names#tests^content^style^total`."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.planner.faults import Fault, quoted
from game.planner.model.tags import Tags
from game.planner.syntax.patterns import Form, Pattern, parse_pattern, prefixed
from game.planner.syntax.tagtests import TagTest, parse_tag_test
from game.planner.syntax.templates import Lookup, parse_lookup
from game.planner.syntax.text import split

_SORT_KEY = re.compile(r"(-?)(?:\[([^\]]*)\]|\{([^}]*)\})")
_RANGE = re.compile(r"([0-9]{0,18})(:?)([0-9]{0,18})")
_SPELT_OUT = {" ": "[[:space:]]", "#": "\\#", "|": "\\|", "^": "[]-_]", "\\": "[\\]"}


class Simple(NamedTuple):
    """Tests a name and tags."""

    names: tuple[Pattern, ...] = ()
    """One must match. With none, every name does."""
    negated: bool = False
    tests: tuple[TagTest, ...] = ()

    @property
    def takes_any_name(self) -> bool:
        return not self.names and not self.negated

    @property
    def takes_everything(self) -> bool:
        return not self.names and not self.negated and not self.tests

    def matches(self, name: str, tags: Tags) -> bool:
        return self.matches_name(name) and self.matches_tags(tags)

    def matches_name(self, name: str, whole_name: str = "") -> bool:
        """A box may be known by its style or by its whole name, but text order only ever concerns its style."""
        for pattern in self.names:
            if pattern.matches(name) or (whole_name and pattern.form is not Form.ORDER and pattern.matches(whole_name)):
                return not self.negated
        return bool(self.names) == self.negated

    def matches_tags(self, tags: Tags) -> bool:
        return all(test.holds(tags) for test in self.tests)


class SortKey(NamedTuple):
    lookup: Lookup
    reverse: bool


class Level(NamedTuple):
    """One part of a number selector."""

    tail: str | None = None
    """`=` drops the level's tail and `@` keeps it; None if neither is written."""
    keys: tuple[SortKey, ...] = ()
    first: int | None = None
    last: int | None = None

    @property
    def has_range(self) -> bool:
        return self.first is not None or self.last is not None


NO_LEVELS = (Level(), Level(), Level())


class Selector(NamedTuple):
    boxes: Simple = Simple()
    shelves: Simple = Simple()
    levels: tuple[Level, Level, Level] = NO_LEVELS
    """Total, style and content: the order in which they sort, which is the reverse of how they are written."""
    written: int = 0
    """How many parts follow the first `^`."""
    ignored: str = ""
    """Text after a number selector, which has no effect."""

    @property
    def is_numbered(self) -> bool:
        return self.levels is not NO_LEVELS and any(level.keys or level.has_range for level in self.levels)


@lru_cache(maxsize=65_536)
def parse_simple(text: str) -> Simple:
    names, *tests = split(text, "#")
    negated = names.startswith("!")
    patterns = tuple(map(parse_pattern, split(names[negated:], "|")))
    if any(pattern.form is Form.ANYTHING for pattern in patterns):
        patterns = ()
    return Simple(patterns, negated, tuple(parse_tag_test(test) for test in tests if test))


@lru_cache(maxsize=65_536)
def parse_selector(text: str) -> Selector:
    sides, caret, numbers = text.partition("^")
    boxes, *shelves = split(sides, "/")
    selector = Selector(parse_simple(boxes), parse_simple("/".join(shelves)))
    if not caret:
        return selector
    parts = numbers.split("^")
    if len(parts) > 3:
        raise Fault("a number selector has at most three parts", "^" + numbers, "they are `^content^style^total`")
    content, style, total = (_parse_level(part) for part in [*parts, "", ""][:3])
    ignored = content[1] or style[1] or total[1]
    return selector._replace(levels=(total[0], style[0], content[0]), written=len(parts), ignored=ignored)


def literal(name: str) -> str:
    """The text that selects this shelf name, in a location or after the `/` of a selector."""
    text = "".join(_SPELT_OUT.get(sign) or (f"[{sign}]" if sign in "*?[<>" else sign) for sign in name)
    # A sign at the start could be taken for a negation, a partition mode or a marker.
    if text.startswith("!"):
        return "[\x01!]" + text[1:]
    return f"[{text[0]}]{text[1:]}" if text[:1] in tuple(":~_%-&@+") else text


class BaseReader:
    """Reads the first column of a section's rows, where `X]&` or `&[X` makes X the base of the rows that follow."""

    def __init__(self) -> None:
        self._base: Selector | None = None

    def read(self, text: str) -> Selector:
        before, opened, rest = text.partition("&[") if "&[" in text else ("", "", text)
        base, closed, after = rest.partition("]&")
        if not opened and not closed:
            return _combined(self._base, parse_selector(text)) if self._base else parse_selector(text)
        self._base = parse_selector(base) if base else None
        return parse_selector("!" if text == "]&" else before + base + after)


def _combined(base: Selector, line: Selector) -> Selector:
    numbered = line if line.is_numbered else base
    return numbered._replace(
        boxes=_combined_side(base.boxes, line.boxes),
        shelves=_combined_side(base.shelves, line.shelves),
        ignored=line.ignored,
    )


def _combined_side(base: Simple, line: Simple) -> Simple:
    tests = base.tests + line.tests
    if line.takes_any_name:
        return base._replace(tests=tests)
    if len(base.names) == 1 and not base.negated and not line.negated:
        return Simple(tuple(prefixed(base.names[0], name) for name in line.names), False, tests)
    return line._replace(tests=tests)


def _parse_level(part: str) -> tuple[Level, str]:
    """The level, and the text after it that does not fit."""
    tail = part[0] if part[:1] in ("=", "@") else None
    place = 1 if tail else 0
    keys = []
    while key := _SORT_KEY.match(part, place):
        lookup = parse_lookup("attribute", key[3]) if key[2] is None else parse_lookup("tag", key[2])
        keys.append(SortKey(lookup, bool(key[1])))
        place = key.end()
    rest = part[place:]
    if rest.removeprefix("-")[:1] in ("[", "{"):
        raise Fault(f"the sort key {quoted(rest)} is not closed", rest, "write `[tag]` or `{attribute}`")
    if rest.startswith("-"):
        raise Fault("a `-` in a number selector needs a sort key after it", rest, "write `-[tag]` or `-{attribute}`")
    numbers = _RANGE.match(rest)
    assert numbers
    first, last = (numbers[1], numbers[3]) if numbers[2] else ("", numbers[1])
    level = Level(tail, tuple(keys), int(first) if first else None, int(last) if last else None)
    return level, rest[len(first + numbers[2] + last) :]
