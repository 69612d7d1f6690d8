"""Gives a fault its place: file, line, the words to underline, and the chain of imports."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Literal

from game.core.problems import InputError, Problem
from game.planner.faults import Fault, Span
from game.planner.syntax.plan import Line, Source

Severity = Literal["error", "warning"]
_LONGEST_WORD = 200


def problem_at(
    source: Source,
    line: Line,
    fault: Fault,
    severity: Severity = "error",
    *,
    code: str = "bad-line",
    field: Span | None = None,
    notes: tuple[str, ...] = (),
) -> Problem:
    """`code` and `field` serve a fault that has none of its own. With no field, the whole line is one."""
    number, text = line
    start, end = fault.span or _narrowed(
        text, field or (len(text) - len(text.lstrip()), len(text.rstrip())), fault.about
    )
    notes += tuple(f"imported from {place}" for place in source.imported_from)
    place = (source.file, number, start + 1)
    return Problem(*place, fault.message, fault.hint, severity, text, max(1, end - start), notes, fault.code or code)


@contextmanager
def faults_as_errors(name: str, text: str) -> Iterator[None]:
    """For a text that is in no file, such as a selector given to a function."""
    try:
        yield
    except Fault as fault:
        raise InputError(problem_at(Source(name), (1, text), fault)) from None


def _narrowed(text: str, field: Span, part: str) -> Span:
    """The field, or the part if only one piece of the field can be meant."""
    written = text[field[0] : field[1]]
    if not part or part not in written:
        return field
    start = written.index(part)
    if start != written.rindex(part):
        words = re.finditer(rf"(?<!\w){re.escape(part)}(?!\w)", written) if len(part) <= _LONGEST_WORD else ()
        starts = [word.start() for word in islice(words, 2)]
        if len(starts) != 1:
            return field
        [start] = starts
    return field[0] + start, field[0] + start + len(part)
