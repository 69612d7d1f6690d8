"""The levels that the player has built or been sent, kept in `warehouse-levels.json`."""

from dataclasses import replace

from game.core.reading.documents import Node, Source
from game.core.saving.stores import Facts, Store
from game.warehouse.files import Level, level_values, parse_level
from game.warehouse.model import Puzzle

FORMAT = 1


def _parse(document: Node) -> Facts:
    return {"levels": [level_values(parse_level(node)) for node in document["levels"].entries()]}


_STORE = Store("warehouse-levels", FORMAT, _parse)


def my_levels() -> list[Level]:
    """The latest first."""
    return [_level(values) for values in _STORE.read().get("levels", [])]


def is_kept(puzzle: Puzzle) -> bool:
    return any(_same(level.puzzle, puzzle) for level in my_levels())


def namesake(level: Level) -> Level | None:
    """The latest different level that has the same name."""
    return next((each for each in my_levels() if each.name == level.name and each.puzzle != level.puzzle), None)


def keep(level: Level, instead_of: Level | None = None) -> None:
    """A puzzle is kept once, under its latest name."""
    gone = [level.puzzle, *([instead_of.puzzle] if instead_of else [])]
    _STORE.update(lambda facts: facts.update(levels=[level_values(level), *_without(facts, gone)]))


def forget(level: Level) -> None:
    _STORE.update(lambda facts: facts.update(levels=_without(facts, [level.puzzle])))


def _without(facts: Facts, puzzles: list[Puzzle]) -> list[Facts]:
    return [each for each in facts.get("levels", []) if not any(_same(_level(each).puzzle, one) for one in puzzles)]


def _level(values: Facts) -> Level:
    return parse_level(Node(values, Source(str(_STORE.path), "")))


def _same(one: Puzzle, other: Puzzle) -> bool:
    return replace(one, name="") == replace(other, name="")
