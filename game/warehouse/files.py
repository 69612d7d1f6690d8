"""Puzzle files, in JSON or YAML: reading them with every rule checked, and writing them."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.core.english import ordinal
from game.core.problems import InputError, Problem, suggest
from game.core.reading.documents import Node, read_document
from game.core.reading.text import MIB
from game.core.saving.files import write_atomic
from game.core.saving.storage import format_of
from game.warehouse.model import Box, Delivery, Order, Puzzle, Shelf, Task, shelf_letter
from game.warehouse.rulebook import TALLEST_SHELF, rulebook
from game.warehouse.rules import placement_refusal

FORMAT = 1
MAX_FILE_BYTES = 16 * MIB
MAX_PUZZLES = 10_000
MAX_SHELVES = 100
MAX_TASKS = 1_000
MAX_BOX_NUMBER = 999_999_999
MAX_PROBLEMS = 20
MAX_TEXT = 200
WINDOW_SHELVES = 12
"""The most shelves that the window and the editor lay out."""
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Level:
    """A puzzle, and what is known about it."""

    puzzle: Puzzle
    par: int | None = None
    tip: str = ""
    id: str = ""
    """What a campaign level's progress is filed under."""
    code: str = ""
    """The code that deals this puzzle again."""

    @property
    def name(self) -> str:
        return self.puzzle.name


def read_levels(path: Path) -> list[Level]:
    """Every puzzle in a file. Raises InputError, with the first fault of each faulty puzzle."""
    return parse_levels(read_document(path, MAX_FILE_BYTES), path.stem)


def parse_levels(document: Node, stem: str) -> list[Level]:
    """Puzzles without a name are named after `stem`."""
    nodes = puzzle_nodes(document)
    levels: list[Level] = []
    problems: list[Problem] = []
    for number, node in enumerate(nodes, 1):
        try:
            levels.append(parse_level(node, stem if len(nodes) == 1 else f"{stem}-{number}"))
        except InputError as error:
            label = (isinstance(node.value, dict) and _optional_text(node, "name")) or number
            notes = (f"in puzzle {label}",) if len(nodes) > 1 else ()
            problems += [problem._replace(notes=notes) for problem in error.problems]
            if len(problems) >= MAX_PROBLEMS:
                break
    if problems:
        raise InputError(*problems)
    return levels


def puzzle_nodes(document: Node) -> list[Node]:
    if isinstance(document.value, list):
        listing = document
    else:
        if _optional_number(document, "format"):
            format_of(document, FORMAT)
        if "puzzles" not in document:
            return [document]
        listing = document["puzzles"]
    if nodes := listing.entries(MAX_PUZZLES):
        return nodes
    raise listing.error("the file holds no puzzle")


def parse_level(node: Node, default_name: str = "") -> Level:
    reader = _PuzzleReader()
    for index, entry in enumerate(node["shelves"].entries(MAX_SHELVES)):
        reader.read_shelf(entry, f"shelf {shelf_letter(index)} (the {ordinal(index + 1)})")
    if not reader.shelves:
        raise node["shelves"].error("a puzzle needs at least one shelf")
    for number, entry in enumerate(node["tasks"].entries(MAX_TASKS), 1):
        reader.read_task(entry, f"task {number}")
    name = _optional_text(node, "name") or default_name
    puzzle = Puzzle(tuple(reader.shelves), tuple(reader.stacks), tuple(reader.tasks), name)
    tip, level_id, code = (_optional_text(node, key) for key in ("tip", "id", "code"))
    return Level(puzzle, _optional_number(node, "optimal_relocations"), tip, level_id, code)


class _PuzzleReader:
    def __init__(self) -> None:
        self.shelves: list[Shelf] = []
        self.stacks: list[tuple[Box, ...]] = []
        self.tasks: list[Task] = []
        self._arrived: dict[int, str] = {}
        self._ordered: dict[int, str] = {}

    def read_shelf(self, node: Node, place: str) -> None:
        with _faults_in(place):
            shelf = Shelf(node["colour"].choice(rulebook().shelf_colours), node["height"].integer(1, TALLEST_SHELF))
            entries = _box_entries(node)
            if len(entries) > shelf.height:
                raise entries[shelf.height].error(f"it has {len(entries)} boxes but is only {shelf.height} tall")
            stack: list[Box] = []
            for entry in entries:
                box = self._read_box(entry, f"on {place}")
                if reason := placement_refusal(shelf, stack, box):
                    hint = "boxes are listed from the bottom up" if "stand on" in reason else ""
                    raise entry.error(f"box {box.id} breaks a rule: {reason[0].lower()}{reason[1:]}", hint)
                stack.append(box)
        self.shelves.append(shelf)
        self.stacks.append(tuple(stack))

    def read_task(self, node: Node, place: str) -> None:
        with _faults_in(place):
            incoming, outgoing = node.get("in"), node.get("out")
            if incoming and not outgoing:
                self.tasks.append(Delivery(self._read_box(incoming, f"in {place}")))
            elif outgoing and not incoming:
                self.tasks.append(self._read_order(outgoing, place))
            else:
                raise node.error("a task has either `in`, with a box, or `out`, with a box's number")

    def _read_box(self, node: Node, where: str) -> Box:
        number = node["id"].integer(0, MAX_BOX_NUMBER)
        if number in self._arrived:
            message = f"box number {number} is repeated: it is already used {self._arrived[number]}"
            raise node["id"].error(message, "every box needs a number of its own")
        self._arrived[number] = where
        return Box(number, node["size"].choice(rulebook().sizes), node["colour"].choice(rulebook().box_colours))

    def _read_order(self, node: Node, place: str) -> Order:
        number = node.integer()
        if number in self._ordered:
            raise node.error(f"box {number} is not there: it has already left in {self._ordered[number]}")
        if number not in self._arrived:
            raise node.error(f"box {number} is not there: it is on no shelf, and no earlier task delivers it")
        self._ordered[number] = place
        return Order(number)


def _box_entries(shelf: Node) -> list[Node]:
    """An empty shelf may leave `boxes` out, but a misspelt key must not pass for an empty shelf."""
    lists = (key for key, value in shelf.mapping().items() if isinstance(value, list))
    return shelf["boxes"].entries() if "boxes" in shelf or any(suggest(key, ["boxes"]) for key in lists) else []


@contextmanager
def _faults_in(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(*(each._replace(message=f"{place}: {each.message}") for each in error.problems)) from None


# Other programs may use our optional keys for something else, and unknown keys are never an error.
def _optional_text(node: Node, key: str) -> str:
    child = node.get(key)
    return "" if child is None or isinstance(child.value, dict | list) else one_line(child.text())


def _optional_number(node: Node, key: str) -> int | None:
    with suppress(InputError):
        if child := node.get(key):
            return child.integer(0)
    return None


def one_line(text: str) -> str:
    """A name or tip without control characters, cut to the limit."""
    return _CONTROLS.sub(" ", text[:MAX_TEXT]).strip()


def level_values(level: Level) -> dict[str, Any]:
    """A level as JSON values."""
    puzzle = level.puzzle
    texts = {"name": puzzle.name, "id": level.id, "code": level.code, "tip": level.tip}
    values: dict[str, Any] = {key: text for key, text in texts.items() if text}
    values["shelves"] = [
        {"colour": shelf.colour, "height": shelf.height, "boxes": [_box_values(box) for box in stack]}
        for shelf, stack in zip(puzzle.shelves, puzzle.stacks, strict=True)
    ]
    values["tasks"] = [
        {"in": _box_values(task.box)} if isinstance(task, Delivery) else {"out": task.box_id} for task in puzzle.tasks
    ]
    if level.par is not None:
        values["optimal_relocations"] = level.par
    return values


def _box_values(box: Box) -> dict[str, Any]:
    return {"id": box.id, "size": box.size, "colour": box.colour}


def yaml_text(values: dict[str, Any]) -> str:
    """YAML with one box a line."""
    import yaml

    return yaml.safe_dump(values, default_flow_style=None, sort_keys=False, allow_unicode=True, width=120)


def write_level(level: Level, path: Path) -> None:
    """Write JSON if the name ends in `.json`, and otherwise YAML. Raises OSError."""
    values = {"format": FORMAT, **level_values(level)}
    is_json = path.suffix.lower() == ".json"
    write_atomic(path, json.dumps(values, indent=1, ensure_ascii=False) + "\n" if is_json else yaml_text(values))
