"""Cuts one line of a table into fields.

The `csv` module cannot serve: it gives no columns, and lets a quote stand in the middle of a field.
"""

import re
from functools import cache

from game.planner.faults import Fault, Span


def split_fields(text: str, separator: str) -> list[str]:
    """A field may be wrapped in `"`, with `""` for a quote."""
    if '"' not in text:
        return text.split(separator)
    fields = []
    place = 0
    while True:
        found = _field(separator).match(text, place)
        if not found:
            rest = text[place:].strip(" ")
            if is_unclosed(rest):
                raise Fault("this quote is never closed", rest, code="bad-quote")
            hint = 'wrap the whole field in quotes and double the one inside it: "12"" pipe"'
            raise Fault(
                "a quote cannot stand in the middle of a field", rest.partition(separator)[0], hint, "bad-quote"
            )
        fields.append(found[2] if found[1] is None else found[1].replace('""', '"'))
        if not found[3]:
            return fields
        place = found.end()


def field_span(line: str, separator: str, index: int) -> Span | None:
    """Where the field with this index stands, without its quotes and the spaces round it."""
    found = None
    for _ in range(index + 1):
        if found and not found[3]:
            return None
        if not (found := _field(separator).match(line, found.end() if found else 0)):
            return None
    assert found
    group = 2 if found[1] is None else 1
    start = found.end(group) - len(found[group].lstrip()) if found[group].strip() else found.start(group)
    return start, start + len(found[group].strip())


def is_unclosed(text: str) -> bool:
    """Whether the text ends inside a quoted field."""
    return text.count('"') % 2 == 1 and re.search(r'(?:^|[,;\t]) *"(?:[^"]|"")*+$', text) is not None


def without_empty_end(fields: list[str]) -> list[str]:
    count = len(fields)
    while count and not fields[count - 1].strip():
        count -= 1
    return fields[:count]


@cache
def _field(separator: str) -> re.Pattern[str]:
    return re.compile(rf'(?: *"((?:[^"]|"")*+)" *|([^"{separator}]*+))({separator}|$)')
