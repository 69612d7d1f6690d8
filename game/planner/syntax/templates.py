"""The `$` forms in tag values, and the evaluators that may follow a name in them."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from game.core.problems import suggest
from game.planner import limits
from game.planner.faults import Fault, quoted
from game.planner.model.attributes import ATTRIBUTES
from game.planner.model.tags import Values
from game.planner.syntax.text import integer, split

_LOOKUP = re.compile(r"\{([^}]*)\}|\[([^\]]*)\]|/([^/]*)/")
_COUNT = re.compile(
    r"(n|select|cycle|rank|index|ago|event|eventId)(?:([-+*/%^])(-?[0-9]{1,18}))?(?:\[([^\]]*)\]|\{([^}]*)\})"
)
_WORD = re.compile(r"position-spec\b|@?\w+")
_FORMAT = re.compile(r"((?:[^%]|%%)*+%[-+ #0]*+)([0-9]{0,9})(\.[0-9]{0,9})?(?:ll?|hh?)?([diuoxX](?:[^%]|%%)*)")

Origin = Literal["attribute", "tag", "shelf tag"]
Evaluator = Callable[[Values | None], str | None]
"""From the values of a tag, or None if it is missing, to a text, or None for nothing."""


class Lookup(NamedTuple):
    """`${attribute}`, `$[tag]` or `$/shelf tag/`, or the same in a sort key."""

    origin: Origin
    name: str
    evaluate: Evaluator


class Counter(NamedTuple):
    """`$n[…]`, `$select[…]` or `$cycle[…]`: depends on the box's place in the selection."""

    form: str
    operator: str
    operand: int
    choices: tuple[str, ...]
    """The items, or the one format of `$n`."""


class Statistic(NamedTuple):
    """`$rank[…]`, `$index[…]` or `$ago[…]`: depends on the values of all boxes."""

    form: str
    operator: str
    operand: int
    name: str
    of_attribute: bool


Part = str | Lookup | Counter | Statistic


@lru_cache(maxsize=16_384)
def parse_template(text: str, bare_attributes: bool) -> tuple[Part, ...]:
    first, *rest = split(text, "$")
    parts: list[Part] = [first]
    pieces = iter(rest)
    for piece in pieces:
        parts += _parse_form(piece, bare_attributes) if piece else ["$" + next(pieces, "")]
    return tuple(part for part in parts if part != "")


def parse_lookup(origin: Origin, text: str) -> Lookup:
    name, evaluate = _parse_evaluator(text)
    if origin == "attribute":
        _check_attribute(name)
    return Lookup(origin, name, evaluate)


def _check_attribute(name: str) -> None:
    if name not in ATTRIBUTES:
        hint = suggest(name, ATTRIBUTES) or f"for a tag, write `[{name}]` instead of `{{{name}}}`"
        raise Fault(f"a box has no attribute {quoted(name)}", name, hint)


def _parse_form(piece: str, bare_attributes: bool) -> list[Part]:
    if found := _LOOKUP.match(piece):
        origins: tuple[Origin, ...] = ("attribute", "tag", "shelf tag")
        group = found.lastindex or 1
        return [parse_lookup(origins[group - 1], found[group]), piece[found.end() :]]
    if (found := _COUNT.match(piece)) and (part := _parse_count(found)):
        return [part, piece[found.end() :]]
    if bare_attributes and (word := _WORD.match(piece)) and word[0] in ATTRIBUTES:
        return [parse_lookup("attribute", word[0]), piece[word.end() :]]
    return ["$" + piece]


def _parse_count(found: re.Match[str]) -> Counter | Statistic | None:
    form, operator, operand, inside, attribute = found.groups()
    written = "$" + found[0]
    if form.startswith("event"):
        raise Fault(f"`${form}` is not supported", written, "the viewer shows which line changed each tag")
    if operand is not None and int(operand) == 0 and (operator == "/" or (operator == "%" and form != "ago")):
        raise Fault(f"{quoted(written)} divides by zero", written)
    if form in ("rank", "index", "ago"):
        if inside is None:
            _check_attribute(attribute)
        return Statistic(form, operator or "", int(operand or 0), attribute or inside, inside is None)
    if inside is None:
        return None
    choices = [_checked_format(inside or "%d")] if form == "n" else split(inside, "|")
    return Counter(form, operator or "", int(operand or 0), tuple(choices))


def _checked_format(text: str) -> str:
    """C's format for one whole number, as Python's `%` takes it."""
    found = _FORMAT.fullmatch(text)
    if not found:
        raise Fault(f"{quoted(text)} is not a format for one whole number", text, "write something like `%d` or `%03d`")
    if max(int(found[2] or 0), int((found[3] or ".")[1:] or 0)) > limits.FORMAT_WIDTH:
        raise Fault(f"a number may be at most {limits.FORMAT_WIDTH:,} characters wide", text)
    return "".join(found.groups(""))


def _parse_evaluator(text: str) -> tuple[str, Evaluator]:
    if "?" in text:
        name, _, rest = text.partition("?")
        if rest.startswith("?"):
            return name, lambda values: rest[1:] if values is None else ";".join(values)
        then, colon, otherwise = rest.partition(":")
        return name, lambda values: (otherwise if colon else None) if values is None else then or name
    if ":" in text:
        name, start, end = [*text.split(":", 2), ""][:3]
        return name, partial(_cut_values, start, end)
    if "%" in text:
        name, _, rest = text.partition("%")
        return name, partial(_formatted_sum, _checked_format("%" + rest))
    return text, lambda values: None if values is None else ";".join(values)


def _formatted_sum(form: str, values: Values | None) -> str | None:
    return None if values is None else form % sum(integer(value) or 0 for value in values)


def _cut_values(start: str, end: str, values: Values | None) -> str | None:
    return None if values is None else ";".join(_cut(value, start, end) for value in values)


def _cut(text: str, start: str, end: str) -> str:
    if end:
        count = integer(end)
        text = text.partition(end)[0] if count is None else text[: count or None]
    if start:
        count = integer(start)
        text = text.rpartition(start)[2] if count is None else text[count:]
    return text
