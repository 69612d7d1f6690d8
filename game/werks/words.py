"""Small pieces of English that the log, the forecasts and the adviser share."""

from collections import Counter
from collections.abc import Sequence

from game.core.english import counted, listed
from game.werks.config import Board
from game.werks.legality import parse


def ordinal(place: int) -> str:
    return ("first", "second", "third", "fourth", "fifth")[place - 1]


def turn_phrase(board: Board, actions: Sequence[str], ending: str = "") -> str:
    """A turn's actions as one phrase, such as "buy 2 units of Heavy I". An `ending` of "s" makes that "buys"."""
    objects: dict[str, list[str]] = {}
    for action, times in Counter(actions).items():
        verb, numbers = parse(action)
        names = [board.locomotive(number).name for number in numbers]
        amount = times if verb in objects else counted(times, "unit")
        if verb == "shift":
            objects.setdefault(verb, []).append(f"{amount} from {names[0]} to {names[1]}")
        elif names:
            objects.setdefault(verb, []).append(f"{amount} of {names[0]}" if verb == "buy" else names[0])
    joint = ", and " if any(len(each) > 1 for each in objects.values()) else " and "
    return joint.join(f"{verb}{ending} {listed(each)}" for verb, each in objects.items())
