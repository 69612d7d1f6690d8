"""An accent may be part of its letter or follow it, as macOS writes file names. The two look alike."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from operator import itemgetter
from pathlib import Path
from unicodedata import is_normalized, normalize

from game.core.problems import Problem
from game.planner.faults import Fault, quoted
from game.planner.syntax.places import problem_at
from game.planner.syntax.plan import Section

composed = partial(normalize, "NFC")

_WORD = re.compile(r'[^\s,;"#|/=^*\[\]-]+')
_MOST_WARNINGS = 20


def as_on_disk(path: Path) -> Path:
    """The path with each part spelt as its folder lists it, if it is not there as written."""
    if str(path).isascii() or os.path.lexists(path) or path.parent == path:
        return path
    folder = as_on_disk(path.parent)
    with suppress(OSError, ValueError):
        for name in sorted(os.listdir(folder)):
            if composed(name) == composed(path.name):
                return folder / name
    return folder / path.name


def words_spelt_two_ways(sections: Sequence[Section]) -> Iterator[Problem]:
    """The original takes them for different names."""
    if all(is_normalized("NFC", "\n".join(map(itemgetter(1), section.lines))) for section in sections):
        return
    lines = [(section, line) for section in sections for line in section.lines if not line[1].isascii()]
    words = {word[0]: (section, line, word) for section, line in lines[::-1] for word in _WORD.finditer(line[1])}
    twins = [word for word in reversed(words) if composed(word) != word and composed(word) in words]
    for section, line, word in map(words.__getitem__, twins[:_MOST_WARNINGS]):
        message = f"{quoted(composed(word[0]))} is written with its accents apart here, and joined elsewhere"
        hint = "the whp dialect takes those for two names; copy one spelling over the other"
        yield problem_at(section.source, line, Fault(message, "", hint, "two-spellings", word.span()), "warning")
