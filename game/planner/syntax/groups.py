"""Shares a match out among its groups as POSIX does: from the left, each part takes the longest text that it can.

The `regex` package finds the longest match, but within it takes the first alternative that works.
"""

import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

import regex

from game.planner import limits

_REPEATS: dict[str, tuple[int, int | None]] = {"*": (0, None), "+": (1, None), "?": (0, 1)}


@dataclass(eq=False)
class _Group:
    number: int
    alternatives: list[list["_Part"]] = field(default_factory=lambda: [[]])


@dataclass(eq=False)
class _Repeat:
    part: "_Part"
    least: int
    most: int | None


@dataclass(eq=False)
class _Sign:
    """One character, or an anchor."""

    pattern: regex.Pattern[str]


_Part = _Group | _Repeat | _Sign


class LongestGroups:
    """For the tokens of a sound pattern."""

    def __init__(self, tokens: list[str]) -> None:
        self._whole = _Group(0)
        open_groups, count = [self._whole], 0
        for token in tokens:
            parts = open_groups[-1].alternatives[-1]
            if token == "(":
                open_groups.append(_Group(count := count + 1))
                parts.append(open_groups[-1])
            elif token == ")":
                open_groups.pop()
            elif token == "|":
                open_groups[-1].alternatives.append([])
            elif _is_repeat(token):
                parts[-1] = _Repeat(parts[-1], *_counts(token))
            else:
                parts.append(_Sign(regex.compile(token, regex.V0)))

    @staticmethod
    def where_needed(tokens: list[str]) -> "LongestGroups | None":
        """None if no group has a choice that greed could get wrong: an alternative, or two repeats."""
        depth = repeats = 0
        for previous, token in zip(["", *tokens], tokens, strict=False):
            depth += (token == "(") - (token == ")")
            repeats = repeats + _is_repeat(token) if depth else 0
            if token == "|" or repeats > 1 or (previous == ")" and _is_repeat(token)):
                return LongestGroups(tokens)
        return None

    def groups(self, text: str, start: int, end: int) -> dict[int, str]:
        """The text of each group, in a match from `start` to `end`. Raises TimeoutError."""
        search = _Search(text)
        search.share(self._whole, start, end)
        return search.found


class _Search:
    def __init__(self, text: str) -> None:
        self.found: dict[int, str] = defaultdict(str)
        self._text = text
        self._known: dict[tuple[object, int], set[int]] = {}
        self._deadline = time.monotonic() + limits.REGEX_SECONDS

    def share(self, part: _Part, start: int, end: int) -> None:
        if isinstance(part, _Group):
            self.found[part.number] = self._text[start:end]
            parts = next(parts for parts in part.alternatives if end in self._after(parts, {start}))
            for index, inner in enumerate(parts):
                stop = self._longest(inner, parts[index + 1 :], start, end)
                self.share(inner, start, stop)
                start = stop
        elif isinstance(part, _Repeat) and isinstance(part.part, _Group):
            # Only the last turn's groups are kept.
            while start < end:
                part = _Repeat(part.part, max(0, part.least - 1), part.most and part.most - 1)
                start, last = self._longest(part.part, [part], start, end), start
                if start == end:
                    self.share(part.part, last, end)

    def _longest(self, part: _Part, rest: list[_Part], start: int, end: int) -> int:
        stops = sorted(self._ends(part, start), reverse=True)
        return next(stop for stop in stops if end in self._after(rest, {stop}))

    def _after(self, parts: Iterable[_Part], places: set[int]) -> set[int]:
        for part in parts:
            places = set().union(*(self._ends(part, place) for place in places))
        return places

    def _ends(self, part: _Part, start: int) -> set[int]:
        if time.monotonic() > self._deadline:
            raise TimeoutError
        if (part, start) not in self._known:
            if isinstance(part, _Group):
                ends = set().union(*(self._after(parts, {start}) for parts in part.alternatives))
            elif isinstance(part, _Repeat):
                ends = self._repeated(part, start)
            else:
                ends = {match.end()} if (match := part.pattern.match(self._text, start)) else set()
            self._known[part, start] = ends
        return self._known[part, start]

    def _repeated(self, repeat: _Repeat, start: int) -> set[int]:
        newest = self._after([repeat.part] * repeat.least, {start})
        ends, turns = set(newest), repeat.least
        while newest and turns != repeat.most:
            newest = self._after([repeat.part], newest) - ends
            ends |= newest
            turns += 1
        return ends


def _is_repeat(token: str) -> bool:
    return token[0] in "*+?{"


def _counts(token: str) -> tuple[int, int | None]:
    if token in _REPEATS:
        return _REPEATS[token]
    least, comma, most = token[1:-1].partition(",")
    return int(least), int(most) if most else None if comma else int(least)
