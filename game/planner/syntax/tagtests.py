"""The `#key=value` parts of a selector."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.planner.model.indexes import Item
from game.planner.model.tags import Tags, Values
from game.planner.syntax.patterns import Form, Pattern, exact, parse_pattern
from game.planner.syntax.text import split

Check = Callable[[Tags], bool]


class TagTest(NamedTuple):
    text: str
    holds: Check
    key: str | None = None
    """A key without which the test cannot hold, so that an index can find the candidates."""
    values: Values | None = None
    """The values of that key with which it holds, if nothing else matters."""
    lacking: str | None = None
    """A key whose absence is all that it asks."""

    def passing(self, items: list[Item]) -> list[Item]:
        """The common tests are spelt out, which saves a call for every box."""
        _, holds, key, values, lacking = self
        if key is not None and values is not None:
            return [item for item in items if item.tags.get(key) == values]
        if lacking is not None:
            return [item for item in items if lacking not in item.tags]
        return [item for item in items if holds(item.tags)]


def parse_tag_test(text: str) -> TagTest:
    key_text, equals, rest = text.partition("=")
    if not equals:
        if text[0] in "-!":
            key = parse_pattern(text[1:])
            return TagTest(text, _lacks_key(key), lacking=_name_of(key))
        key = parse_pattern(text)
        return TagTest(text, _has_plain_key(key), _name_of(key), ())
    key = parse_pattern(key_text)
    if not rest:
        return TagTest(text, _negation(_lacks_key(key)), _name_of(key))
    if rest[0] in "-!":
        return TagTest(text, _negation(_has_values(key, split(rest[1:], ";"), "+")))
    if rest[0] == "+" and key_text:
        return TagTest(text, _has_values(key, split(rest[1:], ";"), "+"), _name_of(key))
    wanted = split(rest, ";")
    if key.form is Form.EXACT and len(set(wanted)) == len(wanted) and all(map(_is_literal, wanted)):
        values = tuple(sorted(wanted))
        return TagTest(text, lambda tags: tags.get(key_text) == values, key_text, values)
    return TagTest(text, _has_values(key, wanted, "="), _name_of(key))


def _name_of(key: Pattern) -> str | None:
    return key.text if key.form is Form.EXACT else None


def _is_reference(value: str) -> bool:
    return value.startswith("$[") and value.endswith("]")


def _is_literal(value: str) -> bool:
    return parse_pattern(value).form is Form.EXACT


def _negation(check: Check) -> Check:
    return lambda tags: not check(tags)


def _lacks_key(key: Pattern) -> Check:
    name = key.text
    if key.form is Form.EXACT:
        return lambda tags: name not in tags
    return lambda tags: key.form is not Form.ANYTHING and not any(map(key.matches, tags))


def _has_plain_key(key: Pattern) -> Check:
    name = key.text
    if key.form is Form.EXACT:
        return lambda tags: tags.get(name) == ()
    if key.form is Form.GLOB:
        return lambda tags: sum(map(key.matches, tags)) == 1
    return lambda tags: key.form is Form.ANYTHING or any(not tags[found] for found in filter(key.matches, tags))


def _has_values(key: Pattern, wanted: list[str], sign: str) -> Check:
    """`sign` is `=` when no value may be left over, and `+` when some may."""

    def patterns(tags: Tags) -> Iterable[Pattern]:
        for value in wanted:
            yield from map(exact, tags.get(value[2:-1], ())) if _is_reference(value) else [parse_pattern(value)]

    def pooled(tags: Tags) -> bool:
        values = [value for found in filter(key.matches, tags) for value in tags[found]]
        return _left_after(patterns(tags), values) is not None

    def of_one_key(tags: Tags) -> bool:
        keys = [key.text] * (key.text in tags) if key.form is Form.EXACT else list(filter(key.matches, tags))
        left = _left_after(patterns(tags), list(tags[keys[0]])) if len(keys) == 1 else None
        return left is not None and (sign == "+" or not left)

    if key.text == "*":
        return lambda _: True
    if key.form is Form.ORDER and sign == "+":
        return lambda _: False
    return pooled if key.form in (Form.ANYTHING, Form.ORDER) else of_one_key


def _left_after(patterns: Iterable[Pattern], values: list[str]) -> list[str] | None:
    """Each pattern takes away what it matches. None if one finds nothing to take."""
    for pattern in patterns:
        left = [value for value in values if not pattern.matches(value)]
        if len(left) == len(values):
            return None
        values = left
    return values
