"""Builds a board from the rows of two tables, or the entries of a save, and checks them against each other."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TypeVar

from game.core.english import counted
from game.core.problems import InputError, Problem, suggest
from game.core.reading.documents import Node
from game.core.reading.tables import Record
from game.core.reading.text import fold
from game.core.reading.values import Value
from game.werks.config import MAX_DICE, MAX_LOCOMOTIVES, Board, Card, Colour, Locomotive

MIN_LOCOMOTIVES = 4
MAX_POOL = 9
MAX_GENERATION = 9
MAX_PRICE = 999
MAX_NAME_LENGTH = 40
_MAX_PROBLEMS = 10
# Some boards give the three prices only after the name: "Heavy I (12-6-3)".
_PRICES = re.compile(r"\(\s*(\d{1,4})\s*[-–/]\s*(\d{1,4})\s*[-–/]\s*(\d{1,4})\s*\)$")

Entry = Record | Node
T = TypeVar("T")


def build_board(rows: Sequence[Entry], card_rows: Sequence[Entry] | None = None) -> Board:
    """Raises InputError. `rows` must not be empty. Without `card_rows` the cards follow from the pools."""
    if not MIN_LOCOMOTIVES <= len(rows) <= MAX_LOCOMOTIVES:
        limits = f"a board has {MIN_LOCOMOTIVES} to {MAX_LOCOMOTIVES} locomotives, and this has {len(rows)}"
        raise rows[min(len(rows) - 1, MAX_LOCOMOTIVES)]["name"].error(limits)
    found = sorted(zip(_read_each(rows, _locomotive), rows, strict=True), key=lambda pair: pair[0].id)
    _check_sequence(found)
    locomotives = tuple(locomotive for locomotive, _ in found)
    if card_rows is None:
        copies = [locomotive for locomotive in locomotives for _ in range(locomotive.pool)]
        return Board(locomotives, tuple(Card(number, design) for number, design in enumerate(copies, 1)))
    cards = build_cards(card_rows, locomotives)
    for locomotive, row in found:
        if shortage := missing_cards(locomotive, cards):
            raise row["pool"].error(shortage, "the pool is the number of cards")
    return Board(locomotives, cards)


def build_cards(rows: Sequence[Entry], locomotives: Sequence[Locomotive]) -> tuple[Card, ...]:
    """The cards, each agreeing with its locomotive and none beyond its pool."""
    cards: dict[int, Card] = {}

    def add(row: Entry, position: int) -> None:
        card = Card(row["id"].integer(0) if "id" in row else position, _locomotive_of_card(row, locomotives))
        design = card.locomotive
        if card.id in cards:
            raise row["id"].error(f"there is already a card {card.id}")
        if sum(other.locomotive is design for other in cards.values()) == design.pool:
            raise _first_given(row).error(f"one {design.name} card too many: its pool on the board is {design.pool}")
        cards[card.id] = card

    _read_each(rows, add)
    return tuple(cards[number] for number in sorted(cards))


def missing_cards(locomotive: Locomotive, cards: Sequence[Card]) -> str | None:
    count = sum(card.locomotive is locomotive for card in cards)
    if count < locomotive.pool:
        return f"{locomotive.name} has a pool of {locomotive.pool}, but the deck has {counted(count, 'card')} of it"
    return None


def _read_each(rows: Sequence[Entry], read: Callable[[Entry, int], T]) -> list[T]:
    """Read every row, so that one error can name several faults."""
    results: list[T] = []
    problems: list[Problem] = []
    for position, row in enumerate(rows, 1):
        try:
            results.append(read(row, position))
        except InputError as error:
            problems += error.problems
            if len(problems) >= _MAX_PROBLEMS:
                break
    if problems:
        raise InputError(*problems)
    return results


def _given(row: Entry, column: str) -> bool:
    return column in row and bool(row[column].text())


def _first_given(row: Entry) -> Value:
    return row[next((column for column in ("name", "locomotive", "generation") if _given(row, column)), "id")]


def _plain_name(cell: Value) -> str:
    return unicodedata.normalize("NFC", " ".join(_PRICES.sub("", cell.text().strip()).split()))


def _locomotive(row: Entry, position: int) -> Locomotive:
    name = _plain_name(row["name"])
    if not 0 < len(name) <= MAX_NAME_LENGTH or any(unicodedata.category(each) in ("Cc", "Cs") for each in name):
        raise row["name"].error(f"a locomotive needs a name of 1 to {MAX_NAME_LENGTH} printable characters")
    colour = _colour(row)
    if colour is None:
        raise row["name"].error(f"{name} has no colour", "give green, red, yellow or blue in a column `colour`")
    cost = row["cost"].integer(1, MAX_PRICE)
    return Locomotive(
        id=row["id"].integer(1, MAX_LOCOMOTIVES) if "id" in row else position,
        name=name,
        colour=colour,
        generation=row["generation"].integer(1, MAX_GENERATION),
        cost=_price(row, "cost", cost, 1),
        production_cost=_price(row, "production_cost", cost, 2),
        income=_price(row, "income", cost, 4),
        pool=row["pool"].integer(1, MAX_POOL),
        max_dice=row["max_dice"].integer(1, MAX_DICE),
    )


def _colour(row: Entry) -> Colour | None:
    """A colour may be a word, a number from 1 to 4, or both in two columns."""

    def read(cell: Value) -> Colour:
        if cell.text()[0].isdigit():
            return Colour(cell.integer(1, len(Colour)))
        return Colour[cell.choice(colour.label for colour in Colour).upper()]

    colours = [read(row[column]) for column in ("colour_name", "colour") if _given(row, column)]
    if len(set(colours)) > 1:
        message = f"the two colour columns disagree: {colours[0].label} and {colours[1].label}"
        raise row["colour"].error(message, "1 is green, 2 red, 3 yellow and 4 blue")
    return colours[0] if colours else None


def _price_in_name(row: Entry, column: str) -> int | None:
    prices = _PRICES.search(row["name"].text().strip()) if "name" in row else None
    return int(prices[1 + ("cost", "production_cost", "income").index(column)]) if prices else None


def _price(row: Entry, column: str, cost: int, divisor: int) -> int:
    """A price from its own column, else from the name, else as the usual share of the cost."""
    what, in_name = column.replace("_", " "), _price_in_name(row, column)
    if _given(row, column):
        price = row[column].integer(1, MAX_PRICE)
        if in_name not in (None, price):
            raise row[column].error(f"the {what} is {price}, but the name says {in_name}", "correct one of them")
        return price
    if in_name is not None:
        if not 1 <= in_name <= MAX_PRICE:
            raise row["name"].error(f"the {what} must be from 1 to {MAX_PRICE}, not {in_name}")
        return in_name
    if cost % divisor:
        message = f"no {what} is given, and the cost of {cost} cannot be divided by {divisor}"
        raise row["cost"].error(message, f"give it in a column `{column}`")
    return cost // divisor


def _check_sequence(found: list[tuple[Locomotive, Entry]]) -> None:
    """Ids count up from 1, prices never fall, names differ, and each colour's generations count up from 1."""
    generations = dict.fromkeys(Colour, 0)
    names: set[str] = set()
    for position, (design, row) in enumerate(found, 1):
        if design.id != position:
            fault = f"id {design.id} is used twice" if design.id < position else f"no locomotive has id {position}"
            raise row["id"].error(fault, "ids count from 1 in board order")
        if design.name.casefold() in names:
            raise row["name"].error(f"two locomotives are called {design.name}")
        names.add(design.name.casefold())
        generations[design.colour] += 1
        if design.generation != (due := generations[design.colour]):
            message = f"{design.name} is {design.colour.label} locomotive number {due}, so its generation must be {due}"
            raise row["generation"].error(message)
    for (earlier, _), (later, row) in pairwise(found):
        for column in ("cost", "production_cost"):
            if getattr(later, column) < getattr(earlier, column):
                message = f"{later.name} has a lower {column.replace('_', ' ')} than {earlier.name} before it"
                raise row[column if column in row else "name"].error(message, "the board runs from cheap to dear")


def _locomotive_of_card(row: Entry, locomotives: Sequence[Locomotive]) -> Locomotive:
    design = _find_locomotive(row, locomotives)
    if _given(row, "name") and fold(name := _plain_name(row["name"])) != fold(design.name):
        raise row["name"].error(f"this card is called {name}, but its locomotive on the board is {design.name}")
    if (colour := _colour(row)) not in (None, design.colour) and colour:
        message = f"this card is {colour.label}, but {design.name} is {design.colour.label} on the board"
        raise row["colour" if _given(row, "colour") else "colour_name"].error(message)
    for column in ("generation", "cost", "production_cost", "income"):
        stated = [(row[column], row[column].integer())] if _given(row, column) else []
        if column != "generation" and (in_name := _price_in_name(row, column)) is not None:
            stated.append((row["name"], in_name))
        for cell, value in stated:
            if value != (expected := getattr(design, column)):
                what = column.replace("_", " ")
                raise cell.error(f"this card's {what} is {value}, but {design.name} has {expected} on the board")
    return design


def _find_locomotive(row: Entry, locomotives: Sequence[Locomotive]) -> Locomotive:
    """A card names its locomotive by id, by colour and generation, or by name."""
    column = "locomotive" if _given(row, "locomotive") else "name"
    if column == "locomotive" and row[column].text()[0].isdigit():
        return locomotives[row[column].integer(1, len(locomotives)) - 1]
    if column == "name" and (colour := _colour(row)) and _given(row, "generation"):
        generation = row["generation"].integer()
        for design in locomotives:
            if (design.colour, design.generation) == (colour, generation):
                return design
        raise row["generation"].error(f"the board has no {colour.label} locomotive of generation {generation}")
    if not _given(row, column):
        hint = "give its id in `locomotive`, its `name`, or its `colour` and `generation`"
        raise _first_given(row).error("this card does not say which locomotive it is", hint)
    name = _plain_name(row[column])
    for design in locomotives:
        if fold(design.name) == fold(name):
            return design
    hint = suggest(name, [design.name for design in locomotives])
    raise row[column].error(f"the board has no locomotive called {name[:MAX_NAME_LENGTH]}", hint)
