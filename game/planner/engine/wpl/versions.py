"""Decides which of the two syntaxes a WPL text is in, and reads it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from game.planner.engine.wpl.brackets import Brackets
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
    ambiguous: bool = False
    """No version is named, and the text is also a program in the other one, with another meaning."""


def read(lines: Lines, preferred: int = 2) -> Reading:
    """Read numbered lines in the version they name, or else in the `preferred` one if they can be."""
    named = _named_version(lines)
    if named:
        return _read_as(named, Scanner(lines))
    other = 3 - preferred
    scanners = {version: Scanner(lines) for version in (preferred, other)}
    try:
        reading = _read_as(preferred, scanners[preferred])
    except ParseError as first:
        try:
            return _read_as(other, scanners[other])
        except ParseError as second:
            # The syntax that got further is the one that the author meant.
            meant = 1 if scanners[1].position > scanners[2].position else 2
            raise (first if meant == preferred else second) from None
    with suppress(ParseError):
        if format_program(_read_as(other, scanners[other]).statements) != format_program(reading.statements):
            return Reading(preferred, reading.statements, reading.noted, ambiguous=True)
    return reading


def later_errors(lines: Lines, error: ParseError, preferred: int) -> Iterator[ParseError]:
    """Read on from the first statement after each error, for as long as it is plain where one starts."""
    heading = [line for line in lines[:1] if line[1].strip() in _VERSIONS]
    for _ in range(_MOST_ERRORS):
        lines = _after_statement(lines, error.word.line)
        if not lines:
            return
        try:
            read([*heading, *lines], preferred)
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


def _read_as(version: int, scanner: Scanner) -> Reading:
    scanner.take(scanner.peek(_VERSION))
    grammar = Indented(scanner) if version == 1 else Brackets(scanner)
    return Reading(version, tuple(grammar.program()), tuple(scanner.noted))
