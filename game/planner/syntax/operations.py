"""Tag operations, such as `new#-old#colour=red`, and what a list of them does to a set of tags."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from game.planner import limits
from game.planner.faults import Fault, quoted
from game.planner.model.tags import Tags, Values
from game.planner.syntax.text import Memo, split

Action = Literal["create", "remove", "set", "clear", "add", "drop"]
"""`key`, `-key`, `key=a;b`, `-key=`, `key=+a` and `key=-a`."""


class Operation(NamedTuple):
    key: str
    action: Action
    values: Values = ()


Operations = tuple[Operation, ...]


def parse_operation(text: str) -> Operation:
    key, equals, value = text.partition("=")
    if key.startswith("-"):
        if value:
            return Operation(key[1:], "drop", (value,))
        return Operation(key[1:], "clear" if equals else "remove")
    if not equals:
        return Operation(key, "create")
    if value.startswith(("+", "-")):
        return Operation(key, "add" if value[0] == "+" else "drop", (value[1:],))
    return Operation(key, "set", as_values(split(value, ";")))


@lru_cache(maxsize=16_384)
def parse_operations(text: str) -> Operations:
    """A list that starts with `#`, or is empty, sets the tag whose name is empty."""
    return tuple(map(parse_operation, split(text, "#")))


def as_values(texts: Iterable[str]) -> Values:
    return tuple(sorted(set(texts)))


def opposite(operations: Iterable[Operation]) -> Operations:
    """What is applied to the boxes that a move leaves over."""
    opposites: list[Operation] = []
    for key, action, values in operations:
        if action in ("create", "remove"):
            opposites.append(Operation(key, "remove" if action == "create" else "create"))
        else:
            opposites += [Operation(key, "add" if action == "drop" else "drop", (value,)) for value in values]
    return tuple(opposites)


class Edit:
    """A list of operations, sorted out so that most of it is one merge of dictionaries."""

    def __init__(self, operations: Iterable[Operation]) -> None:
        by_key: dict[str, list[Operation]] = {}
        for operation in operations:
            by_key.setdefault(operation.key, []).append(operation)
        self._created: dict[str, Values] = {}
        self._assigned: dict[str, Values] = {}
        self._others: list[tuple[str, list[Operation]]] = []
        for key, listed in by_key.items():
            if len(listed) == 1 and listed[0].action == "create":
                self._created[key] = ()
            elif len(listed) == 1 and listed[0].action == "set":
                self._assigned[key] = listed[0].values
            else:
                self._others.append((key, listed[::-1]))

    def apply(self, tags: Tags) -> dict[str, Values]:
        edited = {**self._created, **tags, **self._assigned} if self._created else {**tags, **self._assigned}
        for key, operations in self._others:
            values = _run(operations, edited.get(key, ()))
            if values is None:
                edited.pop(key, None)
            else:
                edited[key] = values
        return edited


@lru_cache(maxsize=4_096)
def edit_for(operations: Operations) -> Edit:
    return Edit(operations)


def _run(operations: list[Operation], values: Values) -> Values | None:
    """The values of one key after its operations, given last first. None once the key is removed."""
    for key, action, given in operations:
        if action == "remove":
            return None
        if action in ("set", "clear"):
            values = given
        elif action == "add":
            values = as_values(values + given)
            if len(values) > limits.TAG_VALUES:
                raise Fault(f"the tag {quoted(key)} may have at most {limits.TAG_VALUES:,} values", key)
        elif action == "drop" and not (values := tuple(value for value in values if value != given[0])):
            return None
    return values


_NOT_AN_ASSIGNMENT = "\0"


def as_given(values: Values) -> Values:
    """A new box gets its tags as if they had been printed and read again."""
    if values == ("",):
        return ()
    return as_values(split(";".join(values), ";")) if any(";" in value for value in values) else values


def _assignment(text: str) -> tuple[str, Values]:
    key, _, value = text.partition("=")
    if key[:1] == "-" or value[:1] in ("+", "-"):
        return _NOT_AN_ASSIGNMENT, ()
    if ";" in value:
        return _KEYS[key], as_given(as_values(split(value, ";")))
    return _KEYS[key], (value,) if value else ()


_KEYS: Memo[str, str] = Memo(str)
_ASSIGNMENTS = Memo(_assignment)


def given_tags(pieces: list[str]) -> dict[str, Values]:
    """The tags that these operations give a new box. Stocktakes repeat the same few, which all boxes then share."""
    tags = dict(map(_ASSIGNMENTS.__getitem__, pieces))
    if len(tags) == len(pieces) and _NOT_AN_ASSIGNMENT not in tags:
        return tags
    return {key: as_given(values) for key, values in Edit(map(parse_operation, pieces)).apply({}).items()}
