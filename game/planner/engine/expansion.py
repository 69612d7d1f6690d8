"""Gives the `$` forms of a text their values for one box."""

import collections
import datetime
import math
from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

from game.planner import limits
from game.planner.dialect import Dialect
from game.planner.engine.context import Context
from game.planner.faults import Fault, LimitReached
from game.planner.model import Box, Tags
from game.planner.model.attributes import ATTRIBUTES, SHELF_ATTRIBUTES, attribute
from game.planner.syntax.templates import Counter, Lookup, Part, Statistic, parse_template

_AGE_BANDS = (7, 31, 91, 183, 365, 1095)


class Subject(NamedTuple):
    """A box as the `$` forms see it."""

    box: Box
    position: int
    tags: Tags
    """Those of its model, for a clone."""
    in_transit: bool = False
    """A box that MAT has just moved is seen as it stood before, but on no shelf."""


Expander = Callable[[Subject], str]


def check_template(text: str, dialect: Dialect) -> None:
    """Raise Fault for a form that is wrong whatever the box."""
    parse_template(text, dialect.bare_attributes)


def expand(context: Context, text: str, box: Box, position: int = 1) -> str:
    return expander(context, text)(Subject(box, position, box.tags)) if "$" in text else text


def expander(context: Context, text: str) -> Expander:
    """Reads the text once, for any number of boxes."""
    parts = [_part_expander(context, part) for part in parse_template(text, context.dialect.bare_attributes)]

    def joined(subject: Subject) -> str:
        expanded = "".join([part(subject) for part in parts])
        if len(expanded) > limits.TAG_LENGTH:
            raise LimitReached(f"a value may have at most {limits.TAG_LENGTH:,} characters", text)
        return expanded

    return parts[0] if len(parts) == 1 else joined


def _part_expander(context: Context, part: Part) -> Expander:
    if isinstance(part, str):
        return lambda _: part
    if isinstance(part, Lookup):
        return _lookup_expander(context, part)
    if isinstance(part, Counter):
        return lambda subject: _counted(part, subject.position)
    # The original leaves the closing brace of `$index{attribute}` in the result.
    brace = "}" * (part.of_attribute and context.dialect.follows_original)
    return lambda subject: _statistic(context, part, subject) + brace


def _lookup_expander(context: Context, lookup: Lookup) -> Expander:
    origin, name, evaluate = lookup

    def of_shelf(subject: Subject) -> str:
        shelf = context.warehouse.error_shelf if subject.in_transit else subject.box.shelf
        return evaluate(shelf.tags.get(name)) or ""

    def of_attribute(subject: Subject) -> str:
        value = "" if subject.in_transit and name in SHELF_ATTRIBUTES else read(subject.box)
        return str(value) if isinstance(value, int) else evaluate((value,)) or ""

    if origin == "tag":
        return lambda subject: evaluate(subject.tags.get(name)) or ""
    if origin == "shelf tag":
        return of_shelf
    read = attribute(name, context.dialect.slack)
    return of_attribute


def _counted(counter: Counter, position: int) -> str:
    form, operator, operand, choices = counter
    match operator:
        case "+":
            position += operand
        case "-":
            position -= operand
        case "*":
            position *= operand
        case "/":
            position //= operand
        case "%":
            position = (position - 1) % operand + 1
        case "^":
            position = min(position, operand)
    if form == "n":
        return choices[0] % position
    if form == "cycle":
        return choices[(position - 1) % len(choices)]
    if position < 1:
        raise Fault(f"`$select` has no item {position}", "$select", "its items count from 1")
    return choices[min(position, len(choices)) - 1]


def _statistic(context: Context, statistic: Statistic, subject: Subject) -> str:
    form, operator, operand, _, _ = statistic
    places = _places(context, statistic)
    values = _values(statistic, subject.box, subject.tags)
    if not values or values[0] not in places:
        return ""
    if form == "ago":
        return _age(statistic, values[0], next(iter(places)), context.warehouse.today)
    place = places[values[0]]
    match operator:
        case "-":
            place = min(place, operand)
        case "%":
            place = (place - 1) % operand + 1
        case "^":
            place = round(place / len(places) * operand)
    return str(place)


def _values(statistic: Statistic, box: Box, tags: Tags) -> tuple[str, ...]:
    return (str(ATTRIBUTES[statistic.name](box)),) if statistic.of_attribute else tags.get(statistic.name, ())


def _places(context: Context, statistic: Statistic) -> dict[str, int]:
    """Every value's place from 1, in order. The values are counted once, when a section first needs them."""
    source = (statistic.name, statistic.of_attribute)
    if source not in context.statistics:
        boxes = context.warehouse.boxes.values()
        counts = collections.Counter(value for box in boxes for value in _values(statistic, box, box.tags))
        by_text = sorted(counts)
        by_count = sorted(by_text, key=counts.__getitem__, reverse=True)
        for key, values in ((source, by_text), ((source, "rank"), by_count)):
            context.statistics[key] = {value: place for place, value in enumerate(values, 1)}
    return context.statistics[(source, "rank") if statistic.form == "rank" else source]


def _age(statistic: Statistic, value: str, oldest: str, today: datetime.date) -> str:
    try:
        age, span = ((today - datetime.date(*map(int, text.split("-", 2)))).days for text in (value, oldest))
    except (ValueError, TypeError, OverflowError):
        return "<not a stat>"
    bands, span = statistic.operand, span or 1
    match statistic.operator:
        case "-":
            age = min(age * bands // span + 1, bands) if bands else age // 365 + 1
        case "%":
            age = ((age - 1) * bands) % span + 1 if bands else (age - 1) % 365 + 1
        case "^" if bands == 0:
            age = bisect_left(_AGE_BANDS, age) + 1
        case "^":
            age = min(bands, round(math.exp(min(100, age * span / math.log(bands))))) if bands > 1 else bands
    return str(age)
