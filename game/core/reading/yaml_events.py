"""Builds plain values from PyYAML's parser events.

Working from events bounds nesting and aliases before they cost anything, catches repeated keys, constructs no objects,
and avoids YAML 1.1's surprises (`no` as false, `010` as eight, `1:30` as ninety). PyYAML's composers cannot stand in:
the one in C overflows its stack on deep nesting, and the one in Python takes over twice as long as all of this.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

MAX_DEPTH = 50
MAX_VALUES = 1_000_000
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}


class YamlError(Exception):
    def __init__(self, mark: Any, cause: str) -> None:
        self.line: int = mark.line + 1 if mark else 1
        self.column: int = mark.column + 1 if mark else 1
        self.cause = cause


def build(text: str) -> Any:
    """The one document in `text`."""
    try:
        return _Builder(_events(text)).document()
    except yaml.MarkedYAMLError as error:
        cause = str(error.problem)
        if error.problem_mark and "\t" in text.split("\n")[min(error.problem_mark.line, text.count("\n"))]:
            cause += " (indent with spaces, not tabs)"
        raise YamlError(error.problem_mark, f"not valid YAML: {cause}") from None
    except (yaml.YAMLError, ValueError):
        position = next((index for index, c in enumerate(text) if not (c.isprintable() or c.isspace())), 0)
        mark = yaml.Mark("", position, text.count("\n", 0, position), 0, None, 0)
        raise YamlError(mark, "not valid YAML: the line has a control character") from None


def locate(text: str, trail: tuple[str | int, ...]) -> tuple[int, int, int]:
    """The line, column and length of the value at the end of `trail`, or of the nearest one on the way."""
    event: Any = None
    with suppress(yaml.YAMLError, StopIteration, ValueError):
        events = _events(text.replace("\t", " "))
        event = next(event for event in events if isinstance(event, yaml.NodeEvent))
        for step in trail:
            if not isinstance(event, yaml.CollectionStartEvent):
                break
            if isinstance(step, int):
                for _ in range(step):
                    _skip(next(events), events)
            else:
                while getattr(next(events), "value", None) != step:
                    _skip(next(events), events)
            event = next(events)
    if event is None:
        return 1, 1, 1
    start, end = event.start_mark, event.end_mark
    return start.line + 1, start.column + 1, max(1, end.column - start.column) if start.line == end.line else 1


def _events(text: str) -> Iterator[Any]:
    return iter(yaml.parse(text, _LOADER))


def _skip(event: Any, events: Iterator[Any]) -> None:
    depth = int(isinstance(event, yaml.CollectionStartEvent))
    while depth:
        event = next(events)
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)


def _scalar(event: Any) -> Any:
    text = event.value
    if event.style or event.tag:
        return text
    if re.fullmatch(r"-?(0|[1-9][0-9]{0,39})", text):
        return int(text)
    if re.fullmatch(r"-?[0-9]{1,15}\.[0-9]{1,17}", text) and str(float(text)) == text:
        return float(text)
    return _WORDS.get(text, text)


class _Builder:
    def __init__(self, events: Iterator[Any]) -> None:
        self.events = events
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.size = 0

    def document(self) -> Any:
        document = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (value := self._value(event, 0)) is not None:
                if document is not None:
                    raise YamlError(event.start_mark, "a second YAML document starts here; a file may have only one")
                document = value
        return document

    def _value(self, event: Any, depth: int) -> Any:
        if depth > MAX_DEPTH or self.size > MAX_VALUES:
            raise YamlError(event.start_mark, f"the limits are nesting {MAX_DEPTH} deep and {MAX_VALUES:,} values")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise YamlError(event.start_mark, f"`*{event.anchor}` names no earlier anchor")
            value, size = self.anchors[event.anchor]
            self.size += size
            return value
        if event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            raise YamlError(event.start_mark, "YAML tags (`!name`) are not allowed")
        before = self.size
        self.size += 1
        if isinstance(event, yaml.ScalarEvent):
            value = _scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(entry, depth + 1) for entry in self._until_end()]
        else:
            value = self._mapping(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - before
        return value

    def _mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key in self._until_end():
            if not isinstance(key, yaml.ScalarEvent):
                raise YamlError(key.start_mark, "a key must be plain text")
            if key.value in mapping:
                raise YamlError(key.start_mark, f"the key `{key.value}` is repeated")
            mapping[key.value] = self._value(next(self.events), depth)
        if isinstance(mapping.get("<<"), dict):
            return {**mapping.pop("<<"), **mapping}
        return mapping

    def _until_end(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event
