"""Turns a file, a save or a deal code into a game."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.core.problems import InputError, file_error, suggest
from game.core.reading.documents import Node, read_document
from game.core.saving.saves import Save, SaveFile, is_save, list_saves, read_save
from game.core.saving.storage import format_of
from game.warehouse.dealer import Deal
from game.warehouse.dealer.codes import parse_code
from game.warehouse.files import MAX_FILE_BYTES, WINDOW_SHELVES, Level, parse_levels, puzzle_nodes
from game.warehouse.modes.endless import EndlessPlay
from game.warehouse.modes.play import KIND, SAVE_FORMAT, Play
from game.warehouse.modes.puzzle import MODES, PuzzlePlay
from game.warehouse.modes.sharing import is_level_code, parse_level_code
from game.warehouse.modes.shifts import ShiftPlay


def open_file(path: Path, name: str | None = None) -> Play:
    """A save, or a level: the one with that name or number, or else the first. Raises InputError."""
    document = read_document(path, MAX_FILE_BYTES)
    if is_save(document):
        return from_save(read_save(path, KIND))
    levels = parse_levels(document, path.stem)
    index = 0 if name is None else _index_of(name, levels, path)
    node = puzzle_nodes(document)[index]
    _check_fits_window(node)
    if not levels[index].puzzle.tasks:
        raise node["tasks"].error("the level has no tasks, so there is nothing to play")
    return PuzzlePlay.custom(levels[index])


def from_save(file: SaveFile) -> Play:
    """Raises InputError."""
    config = file.document["config"]
    format_of(config, SAVE_FORMAT)
    _check_fits_window(config["level"])
    mode = config["mode"].choice((*MODES, "endless", "relaxed", "shifts"))
    return (PuzzlePlay if mode in MODES else ShiftPlay if mode == "shifts" else EndlessPlay).from_save(file)


def from_code(code: str) -> Play | Deal:
    """A run, a shared level, or the deal of a puzzle, which takes a search. Raises InputError."""
    try:
        if is_level_code(code):
            return PuzzlePlay.shared(parse_level_code(code))
        deal = parse_code(code)
    except ValueError as error:
        raise file_error("level code" if is_level_code(code) else "deal code", str(error)) from None
    return deal if deal.variant == "puzzle" else new_run(deal)


def new_run(deal: Deal) -> EndlessPlay:
    return (ShiftPlay if deal.variant == "shifts" else EndlessPlay).dealt(deal)


def resume(level: Level | None = None) -> Play | None:
    """The latest unfinished game, or the latest one of that level."""
    for file in _unfinished_saves():
        with suppress(InputError):
            if level is None or parse_levels(file.document["config"]["level"], "")[0].puzzle == level.puzzle:
                return from_save(file)
    return None


def resume_run() -> Play | None:
    """The latest unfinished endless game in which the player has done something."""
    for file in _unfinished_saves():
        with suppress(InputError):
            if file.document["config"]["mode"].text() not in MODES and was_begun(file.save):
                return from_save(file)
    return None


def started_levels() -> set[str]:
    """The ids of the levels on the map that were left part of the way through."""
    ids = set()
    for file in _unfinished_saves():
        with suppress(InputError):
            config = file.document["config"]
            if config["mode"].text() == "campaign" and file.save.step:
                ids.add(config["level"]["id"].text())
    return ids


def was_begun(save: Save) -> bool:
    return bool(save.notes.get("hints")) or any(not action.startswith(("deal", "judge")) for action in save.actions)


def _unfinished_saves() -> Iterator[SaveFile]:
    for path in list_saves(KIND):
        try:
            file = read_save(path, KIND)
        except InputError:
            continue  # the load list tells the player about it
        if not file.save.finished:
            yield file


def _index_of(name: str, levels: list[Level], path: Path) -> int:
    names = [level.name for level in levels]
    numbers = [str(number) for number in range(1, len(levels) + 1)]
    for labels in (names, numbers):
        if name in labels:
            return labels.index(name)
    raise file_error(path, f"there is no puzzle `{name}`", suggest(name, names) or f"use a name, or 1 to {len(levels)}")


def _check_fits_window(node: Node) -> None:
    count = len(node["shelves"].entries())
    if count > WINDOW_SHELVES:
        message = f"the level has {count} shelves; the window has room for {WINDOW_SHELVES}"
        raise node["shelves"].error(message, "`werkhaus warehouse solve` takes larger ones")
