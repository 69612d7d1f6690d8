"""Decides which of the two syntaxes a WPL text is in, and reads it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter

from game.planner.engine.wpl.brackets import Brackets
from game.planner.engine.wpl.columns import Columns
from game.planner.engine.wpl.indented import Indented
from game.planner.engine.wpl.nodes import Statement, Word
from game.planner.engine.wpl.printer import format_program
from game.planner.engine.wpl.scanner import Kind, ParseError, Scanner

Lines = Sequence[tuple[int, str]]

_VERSION = re.compile(r"version:\S*")
_VERSIONS = {"version:1": 1, "version:2": 2}
_STARTS_A_STATEMENT = re.compile(r"(?!else\b)[\w#?/]")
_MOST_ERRORS = 20


@dataclass(frozen=True)
class Reading:
    version: int
    statements: tuple[Statement, ...]
    noted: tuple[tuple[Kind, Word], ...]
    departures: tuple[tuple[Word, str], ...]
    suspected: Word | None
    """A word of version 2, such as `{`, that is read as a selector."""
    ambiguous: bool = False
    """No version is named, and the text is also a program in the other one, with another meaning."""


def read(lines: Lines, preferred: int = 2, as_original: bool = False) -> Reading:
    """Read numbered lines in the version they name, or else in the `preferred` one if they can be.

    A version is read as the original does, or as its manual suggests. What one way refuses, the other may read.
    """
    named = _named_version(lines)
    failures: list[tuple[tuple[int, bool, int], ParseError]] = []
    for literally in (as_original, not as_original):
        readings = []
        for version in [named] if named else [preferred, 3 - preferred]:
            scanner = Scanner(lines)
            try:
                readings.append(_read_as(version, literally, scanner))
            except ParseError as error:
                # The syntax that got further is the one that the author meant.
                reach = -1 if scanner.suspected else scanner.position
                failures.append(((reach, not literally, version), error))
        if readings := [reading for reading in readings if as_original or not reading.suspected]:
            return _chosen(*readings)
    raise max(failures, key=itemgetter(0))[1]


def _chosen(first: Reading, second: Reading | None = None) -> Reading:
    if second is None:
        return first
    if first.suspected:
        return replace(second, departures=((first.suspected, "reads this program as version 1"), *second.departures))
    return replace(first, ambiguous=format_program(first.statements) != format_program(second.statements))


def later_errors(lines: Lines, error: ParseError, preferred: int, as_original: bool) -> Iterator[ParseError]:
    """Read on from the first statement after each error, for as long as it is plain where one starts."""
    heading = [line for line in lines[:1] if line[1].strip() in _VERSIONS]
    for _ in range(_MOST_ERRORS):
        lines = _after_statement(lines, error.word.line)
        if not lines:
            return
        try:
            read([*heading, *lines], preferred, as_original)
        except ParseError as later:
            yield (error := later)
        else:
            return


def _after_statement(lines: Lines, line_number: int) -> Lines:
    """From the first later line that starts in the first column, outside any bracket."""
    depth = 0
    for index, (number, text) in enumerate(lines):
        if number > line_number and not depth and _STARTS_A_STATEMENT.match(text):
            return lines[index:]
        code = text.partition("-- ")[0]
        depth += sum(map(code.count, "([{")) - sum(map(code.count, ")]}"))
    return ()


def _named_version(lines: Lines) -> int | None:
    scanner = Scanner(lines[:1])
    word = scanner.peek(_VERSION)
    if word and word not in _VERSIONS:
        raise ParseError(scanner.here(word), f"there is no `{word}`", "write `version:2`, or `version:1`")
    return _VERSIONS.get(word)


def _read_as(version: int, as_original: bool, scanner: Scanner) -> Reading:
    scanner.take(scanner.peek(_VERSION))
    grammar = Brackets(scanner, as_original) if version == 2 else (Columns if as_original else Indented)(scanner)
    statements = tuple(grammar.program())
    return Reading(version, statements, tuple(scanner.noted), tuple(scanner.departures), scanner.suspected)
