"""Small pieces of English that the log, the forecasts and the adviser share."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.core.text import counted
from game.werks.config import Board
from game.werks.legality import parse


def listed(items: Iterable[object]) -> str:
    """
    >>> listed([2, 5, 3])
    '2, 5 and 3'
    """
    *others, last = map(str, items)
    return f"{', '.join(others)} and {last}" if others else last


def ordinal(place: int) -> str:
    return ("first", "second", "third", "fourth", "fifth")[place - 1]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def turn_phrase(board: Board, actions: Sequence[str], ending: str = "") -> str:
    """A turn's actions as one phrase, such as "buy 2 units of Heavy I". An `ending` of "s" makes that "buys"."""
    parts = []
    for action, times in Counter(actions).items():
        verb, numbers = parse(action)
        names = [board.locomotive(number).name for number in numbers]
        if verb == "buy":
            parts.append(f"buy{ending} {counted(times, 'unit')} of {names[0]}")
        elif verb == "shift":
            parts.append(f"shift{ending} {counted(times, 'unit')} from {names[0]} to {names[1]}")
        elif names:
            parts.append(f"{verb}{ending} {names[0]}")
    return listed(parts) if parts else ""
