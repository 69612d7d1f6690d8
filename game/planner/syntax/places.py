"""Gives a fault its place: file, line, the words to underline, and the chain of imports."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from game.core.problems import InputError, Problem
from game.planner.faults import Fault
from game.planner.syntax.plan import Line, Source

Severity = Literal["error", "warning"]
_LONGEST_WORD = 200


def problem_at(
    source: Source,
    line: Line,
    fault: Fault,
    severity: Severity = "error",
    column: int = 0,
    notes: tuple[str, ...] = (),
) -> Problem:
    """Without a `column`, the text that the fault is about is looked for in the line."""
    number, text = line
    start, length = (column - 1, len(fault.about)) if column else _span(text, fault.about)
    notes += tuple(f"imported from {place}" for place in source.imported_from)
    return Problem(source.file, number, start + 1, fault.message, fault.hint, severity, text, max(1, length), notes)


@contextmanager
def faults_as_errors(name: str, text: str) -> Iterator[None]:
    """For a text that is in no file, such as a selector given to a function."""
    try:
        yield
    except Fault as fault:
        raise InputError(problem_at(Source(name), (1, text), fault)) from None


def _span(text: str, about: str) -> tuple[int, int]:
    """Prefer a whole field to a whole word, and that to any other occurrence. Failing all, take the line."""
    if len(about) > _LONGEST_WORD and about in text:
        return text.index(about), len(about)
    if about and about in text:
        word = re.escape(about)
        found = re.search(rf'(?:^|[,;\t])[ "]*({word})[ "]*(?:$|[,;\t])', text) or re.search(
            rf"(?<!\w)({word})(?!\w)", text
        )
        return found.start(1) if found else text.index(about), len(about)
    return len(text) - len(text.lstrip()), len(text.strip())
