"""Reads a board and its cards from CSV files or workbooks. docs/werks/files.md describes the layouts."""

from collections.abc import Sequence
from dataclasses import fields
from functools import cache
from pathlib import Path

from game.core.problems import InputError, file_error
from game.core.reading.tables import Record, read_table
from game.core.saving.paths import data_path
from game.werks.board_check import build_board, build_cards, missing_cards
from game.werks.config import Board, Colour, Locomotive

_SHARED_COLUMNS = {
    "name": ("locomotive name",),
    "colour": (),
    "colour_name": (),
    "generation": ("gen",),
    "cost": (),
    "production_cost": (),
    "income": (),
}
_SPACE_COLUMNS = {"pool": ("train pool", "cards"), "max_dice": ("maximum dice",)}
_BOARD_COLUMNS = {"id": ("locomotive id",), **_SHARED_COLUMNS, **_SPACE_COLUMNS}
_OPTIONAL_ON_BOARD = ("id", "colour", "colour_name", "production_cost", "income")
_CARD_COLUMNS = {"id": ("card id", "card"), "locomotive": ("locomotive id",), **_SHARED_COLUMNS}


@cache
def standard_board() -> Board:
    """The 14 locomotives and 43 cards of the published game."""
    return read_board(data_path("werks-board.csv"), data_path("werks-cards.csv"))


def read_board(board_file: Path | None, cards_file: Path | None = None) -> Board:
    """Raises InputError. No board file means the standard board; no cards file means a card for each of a pool."""
    card_rows = _card_rows(cards_file) if cards_file else None
    if board_file:
        rows = read_table(board_file, _BOARD_COLUMNS, _OPTIONAL_ON_BOARD)
        if not rows:
            raise file_error(board_file, "there are no rows below the header")
        return build_board(rows, card_rows)
    if card_rows is None:
        return standard_board()
    locomotives = standard_board().locomotives
    cards = build_cards(card_rows, locomotives)
    for locomotive in locomotives:
        if shortage := missing_cards(locomotive, cards):
            raise InputError(card_rows[-1].row.problem(shortage, "to change the pools, load a board file as well"))
    return Board(locomotives, cards)


def read_board_files(paths: Sequence[Path]) -> Board:
    """Read a board file, a cards file or one of each, telling them apart by their headers."""
    boards = [path for path in paths if is_board_file(path)]
    decks = [path for path in paths if path not in boards]
    for files, kind in ((boards, "board"), (decks, "cards")):
        if len(files) > 1:
            raise file_error(files[1], f"this is a {kind} file, and so is {files[0].name}", "choose one of each")
    return read_board(boards[0] if boards else None, decks[0] if decks else None)


def differences(board: Board) -> list[str]:
    """How a board departs from the standard one, a sentence for each locomotive."""
    standard = standard_board().locomotives
    found = []
    if len(board.locomotives) != len(standard):
        found.append(f"There are {len(board.locomotives)} locomotives instead of {len(standard)}")
    for theirs, ours in zip(board.locomotives, standard, strict=False):
        pairs = [(f.name, getattr(theirs, f.name), getattr(ours, f.name)) for f in fields(Locomotive)]
        changes = [f"{name.replace('_', ' ')} {_shown(a)} instead of {_shown(b)}" for name, a, b in pairs if a != b]
        if changes:
            found.append(f"{ours.name} has {', '.join(changes)}")
    return found


def _shown(value: object) -> object:
    return value.label if isinstance(value, Colour) else value


def _card_rows(path: Path) -> list[Record]:
    rows = read_table(path, _CARD_COLUMNS, optional=_CARD_COLUMNS)
    if not rows:
        raise file_error(path, "there are no rows below the header")
    if not any(column in rows[0] for column in ("locomotive", "name", "generation")):
        hint = "it needs `locomotive`, `name`, or `colour` and `generation`"
        raise InputError(rows[0].header.problem("the header does not say which locomotive a card is", hint))
    return rows


def is_board_file(path: Path) -> bool:
    rows = read_table(path, _BOARD_COLUMNS, optional=_BOARD_COLUMNS)
    return any(column in row for row in rows[:1] for column in _SPACE_COLUMNS)
