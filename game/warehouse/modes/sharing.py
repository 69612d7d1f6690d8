"""A level, with or without a solution to beat, as a code to paste. docs/warehouse/files.md gives the layout."""

import binascii
import re
from dataclasses import dataclass
from typing import TypeVar

from game.core.session import Refused
from game.warehouse import rules
from game.warehouse.dealer.codes import DIGITS, as_meant
from game.warehouse.files import MAX_BOX_NUMBER, WINDOW_SHELVES, one_line
from game.warehouse.model import Box, Delivery, Order, Puzzle, Shelf, Task
from game.warehouse.modes.level_edits import check
from game.warehouse.rulebook import TALLEST_SHELF, rulebook

PREFIX, VERSION = "HAUS", "1"
"""No deal code has a U."""
LONGEST_CODE = 600
LONGEST_NAME = 24
CHECK_DIGITS = 4
DAMAGED = "this level code is mistyped or incomplete: copy all of it again"
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Shared:
    puzzle: Puzzle
    solution: tuple[str, ...] = ()


def is_level_code(text: str) -> bool:
    return as_meant(text).startswith(PREFIX)


def level_code(shared: Shared) -> str:
    """Raises Refused if the code would be too long."""
    writer, puzzle = _Writer(), shared.puzzle
    highest = max((box.id for box in puzzle.boxes()), default=0)
    writer.count(highest)
    writer.put(len(puzzle.shelves) - 1, WINDOW_SHELVES)
    for shelf, stack in zip(puzzle.shelves, puzzle.stacks, strict=True):
        writer.choice(shelf.colour, tuple(rulebook().shelf_colours))
        writer.put(shelf.height - 1, TALLEST_SHELF)
        writer.put(len(stack), shelf.height + 1)
        for box in stack:
            writer.box(box, highest)
    writer.count(len(puzzle.tasks))
    for task in puzzle.tasks:
        writer.put(isinstance(task, Delivery), 2)
        if isinstance(task, Delivery):
            writer.box(task.box, highest)
        else:
            writer.put(task.box_id, highest + 1)
    writer.count(len(shared.solution))
    for action in shared.solution:
        for place in rules.parse(action)[1:]:
            writer.choice(place, (None, *range(len(puzzle.shelves))))
    name = puzzle.name[:LONGEST_NAME].encode()
    writer.count(len(name))
    for byte in name:
        writer.put(byte, 256)
    digits = _digits(writer.number)
    code = f"{PREFIX}{VERSION}-{digits}{_check(digits)}"
    if len(code) > LONGEST_CODE:
        what = "solution is too long" if shared.solution else "level is too large"
        raise Refused(f"This {what} for a code, which holds {LONGEST_CODE} characters")
    return code


def parse_level_code(code: str) -> Shared:
    """Letter case, spaces and hyphens do not matter. Raises ValueError, with words for a player."""
    text = as_meant(code)
    if len(text) > LONGEST_CODE:
        raise ValueError(f"this is too long for a level code, which has at most {LONGEST_CODE} characters")
    found = re.fullmatch(f"{PREFIX}([0-9])(.+)(.{{{CHECK_DIGITS}}})", text)
    if found and found[1] > VERSION:
        raise ValueError("this level code is mistyped, or from a newer version of Werkhaus")
    if not found or found[1] != VERSION or set(found[2]) - set(DIGITS) or _check(found[2]) != found[3]:
        raise ValueError(DAMAGED)
    shared = _read(_Reader(sum(DIGITS.index(digit) << 5 * place for place, digit in enumerate(found[2]))))
    try:
        _check_rules(shared)
    except Refused as refused:
        raise ValueError(f"this level code breaks a rule. {refused.reason}") from None
    return shared


class _Writer:
    """One large number, in which each value takes only the room that its range needs."""

    def __init__(self) -> None:
        self._number, self._weight = 0, 1

    @property
    def number(self) -> int:
        """A leading one marks the end, so that reading past it shows."""
        return self._number + self._weight

    def put(self, value: int, span: int) -> None:
        self._number, self._weight = self._number + value * self._weight, self._weight * span

    def count(self, value: int) -> None:
        while value >= 16:
            self.put(16 + value % 16, 32)
            value //= 16
        self.put(value, 32)

    def choice(self, value: T, options: tuple[T, ...]) -> None:
        self.put(options.index(value), len(options))

    def box(self, box: Box, highest: int) -> None:
        self.put(box.id, highest + 1)
        self.choice(box.size, rulebook().sizes)
        self.choice(box.colour, rulebook().box_colours)


class _Reader:
    def __init__(self, number: int) -> None:
        self.rest = number

    def take(self, span: int) -> int:
        self.rest, value = divmod(self.rest, span)
        if not self.rest:
            raise ValueError(DAMAGED)
        return value

    def count(self) -> int:
        value, weight = 0, 1
        while (part := self.take(32)) >= 16:
            value, weight = value + (part - 16) * weight, weight * 16
        return value + part * weight

    def choice(self, options: tuple[T, ...]) -> T:
        return options[self.take(len(options))]

    def box(self, highest: int) -> Box:
        return Box(self.take(highest + 1), self.choice(rulebook().sizes), self.choice(rulebook().box_colours))


def _read(reader: _Reader) -> Shared:
    highest, shelves, stacks = reader.count(), [], []
    for _ in range(reader.take(WINDOW_SHELVES) + 1):
        shelves.append(Shelf(reader.choice(tuple(rulebook().shelf_colours)), reader.take(TALLEST_SHELF) + 1))
        stacks.append(tuple(reader.box(highest) for _ in range(reader.take(shelves[-1].height + 1))))
    tasks: list[Task] = [
        Delivery(reader.box(highest)) if reader.take(2) else Order(reader.take(highest + 1))
        for _ in range(reader.count())
    ]
    places = (None, *range(len(shelves)))
    solution = tuple(_action(reader.choice(places), reader.choice(places)) for _ in range(reader.count()))
    name = bytes(reader.take(256) for _ in range(reader.count())).decode(errors="replace")
    if reader.rest != 1 or highest > MAX_BOX_NUMBER:
        raise ValueError(DAMAGED)
    return Shared(Puzzle(tuple(shelves), tuple(stacks), tuple(tasks), one_line(name) or "Shared level"), solution)


def _action(source: int | None, target: int | None) -> str:
    if source is None:
        return rules.shelve(target or 0)
    return rules.ship(source) if target is None else rules.move(source, target)


def _check_rules(shared: Shared) -> None:
    puzzle = shared.puzzle
    check(puzzle)
    if len({box.id for box in puzzle.boxes()}) < len(puzzle.boxes()):
        raise Refused("Two boxes have the same number")
    if not puzzle.tasks:
        raise Refused("It has no tasks")
    if shared.solution and rules.played(puzzle, shared.solution).queue:
        raise Refused("Its solution leaves a task undone")


def _digits(number: int) -> str:
    return "".join(DIGITS[number >> shift & 31] for shift in range(0, number.bit_length(), 5))


def _check(digits: str) -> str:
    """A 16-bit CRC, which shows any one wrong character and any two neighbours that have changed places."""
    return _digits(binascii.crc_hqx(digits.encode(), 0xFFFF)).ljust(CHECK_DIGITS, "0")
