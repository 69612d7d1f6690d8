"""The destination of a move: bays of shelf selectors, each with its own way of filling."""

import re
from collections.abc import Callable
from typing import NamedTuple

from game.core.problems import suggest
from game.planner.faults import Fault, quoted

Modes = tuple[str, ...]

GRID_MODES = frozenset(("overlap", "oright", "oaligned", "sorted"))
_SIGNS = {
    ":": "right",
    "~": "above",
    "_": "behind",
    "%": "best",
    "-": "overlap",
    "-->": "oright",
    "--|": "oaligned",
    "--^": "sorted",
}
_PREFIX = re.compile(rf"([&@+])|(--[>|^]|[-:~_%])|({'|'.join(_SIGNS.values())}|corner[0-9]{{1,9}}),?")
_MOST_WORDS_IN_A_NAME = 8


class BayText(NamedTuple):
    exit_on_top: bool
    modes: Modes
    marker: str
    """`&`, `@`, `+` or nothing."""
    selectors: str
    """Joined by `|`."""


def parse_bay(text: str, names_a_shelf: Callable[[str], bool] = lambda _: False) -> BayText:
    """A word such as `right` is a mode unless, with the word left on, the text `names_a_shelf`."""
    place = int(text.startswith("^"))
    modes: list[str] = []
    marker = ""
    while prefix := _PREFIX.match(text, place):
        if prefix[3] and names_a_shelf(text[place:]):
            break
        if prefix[1]:
            marker = marker or prefix[1]
        else:
            modes.append(prefix[3] or _SIGNS[prefix[2]])
        place = prefix.end()
    if len(modes) > 1 and not GRID_MODES.isdisjoint(modes):
        raise Fault("a grid mode cannot be combined with another partition mode", text[:place])
    return BayText(text.startswith("^"), tuple(modes), marker, text[place:])


def starts_with_a_mode(text: str) -> bool:
    return _PREFIX.match(text) is not None


def parse_modes(text: str) -> Modes:
    """Partition modes on their own, in words or signs."""
    bay = parse_bay(text)
    if bay.selectors or bay.marker or bay.exit_on_top or not bay.modes:
        hint = suggest(text, _SIGNS.values()) or f"the modes are {', '.join(_SIGNS.values())} and cornerN"
        raise Fault(f"{quoted(text)} is not a partition mode", text, hint)
    return bay.modes


def join_spaced_names(words: list[str], names_a_shelf: Callable[[str], bool]) -> list[str]:
    """Put back together the words that a space in a shelf's name has parted."""
    bays: list[str] = []
    for word in words:
        for count in range(min(len(bays), _MOST_WORDS_IN_A_NAME), 0, -1):
            start = " ".join(bays[-count:])
            name = f"{start.rpartition('|')[2]} {word.partition('|')[0]}"
            if names_a_shelf(name) or names_a_shelf(name.lstrip("^:~_%-&@+>")):
                bays[-count:] = [f"{start} {word}"]
                break
        else:
            bays.append(word)
    return bays
