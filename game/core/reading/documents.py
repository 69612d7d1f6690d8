"""Reads JSON and YAML into nodes that check themselves and know their line."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.core.problems import InputError, Problem, suggest
from game.core.reading.text import MIB, fold, read_text
from game.core.reading.values import Value

Trail = tuple[str | int, ...]
"""The keys and indexes that lead from the top of a document to one value."""


@dataclass(frozen=True, slots=True)
class Source:
    file: str
    text: str

    def problem(self, line: int, column: int, message: str, hint: str = "", length: int = 1) -> Problem:
        lines = self.text.split("\n", line)
        source = lines[line - 1] if line <= len(lines) else ""
        return Problem(self.file, line, column, message, hint, source=source, length=length)


@dataclass(frozen=True, slots=True)
class Node(Value):
    """A value in a document. Keys match in any letter case, and `color` matches `colour`."""

    value: Any
    source: Source
    trail: Trail = ()

    @property
    def label(self) -> str:
        keys = [step for step in self.trail if isinstance(step, str)]
        if not keys:
            return "an entry" if self.trail else "the file"
        return f"`{keys[-1]}`" if isinstance(self.trail[-1], str) else f"an entry of `{keys[-1]}`"

    def problem(self, message: str, hint: str = "") -> Problem:
        from game.core.reading.yaml_events import locate

        line, column, length = locate(self.source.text, self.trail)
        return self.source.problem(line, column, message, hint, length)

    def text(self) -> str:
        if isinstance(self.value, dict | list):
            raise self.error(f"{self.label} must be a single value")
        if isinstance(self.value, bool):
            return str(self.value).lower()
        return "" if self.value is None else str(self.value)

    def mapping(self) -> dict[str, Any]:
        """The plain keys and values."""
        if not isinstance(self.value, dict):
            raise self.error(f"{self.label} must have keys and values, such as `name: first`")
        return self.value

    def items(self) -> Iterator[tuple[str, "Node"]]:
        return ((key, self._child(key)) for key in self.mapping())

    def entries(self, limit: int | None = None) -> list["Node"]:
        """The nodes of a list. An empty value is an empty list."""
        if self.value is None:
            return []
        if not isinstance(self.value, list):
            raise self.error(f"{self.label} must be a list")
        if limit is not None and len(self.value) > limit:
            raise self.error(f"{self.label} has {len(self.value):,} entries; the limit is {limit:,}")
        return [self._child(index) for index in range(len(self.value))]

    def get(self, key: str) -> "Node | None":
        """The node under `key`, or None if that is absent or empty."""
        found = self._find(key)
        return None if found is None or self.value[found] is None else self._child(found)

    def __getitem__(self, key: str) -> "Node":
        found = self._find(key)
        if found is None:
            near = (other for other in self.value if suggest(other, [key]))
            hint = next((f"is `{other}` meant to be `{key}`?" for other in near), "")
            raise self.error(f"{self.label} lacks `{key}`", hint)
        return self._child(found)

    def __contains__(self, key: str) -> bool:
        return self._find(key) is not None

    def _find(self, key: str) -> str | None:
        folded = fold(key)
        found = [other for other in self.mapping() if other == key or fold(other) == folded]
        if len(found) > 1:
            raise self._child(found[1]).error(f"`{found[0]}` and `{found[1]}` are the same key", "remove one of them")
        return found[0] if found else None

    def _child(self, step: str | int) -> "Node":
        return Node(self.value[step], self.source, (*self.trail, step))


def read_document(path: Path, limit: int = 4 * MIB) -> Node:
    """The top node of a JSON or YAML file. Raises InputError."""
    return parse_document(read_text(path, limit), str(path))


def parse_document(text: str, file: str) -> Node:
    source = Source(file, text)
    if not text.strip():
        raise InputError(source.problem(1, 1, "the file is empty"))
    json_problem = None
    if re.match(r"\s*[\[{]", text):
        try:
            return Node(json.loads(text, object_pairs_hook=_unique_keys), source)
        except json.JSONDecodeError as error:
            cause = "the file ends too early" if error.pos >= len(text.rstrip()) else error.msg.lower()
            json_problem = source.problem(error.lineno, error.colno, f"not valid JSON: {cause.removesuffix(' at')}")
        except (ValueError, RecursionError):
            pass  # a repeated key or deep nesting: the YAML reader names the line
    from game.core.reading.yaml_events import YamlError, build

    try:
        return Node(build(text), source)
    except YamlError as error:
        raise InputError(json_problem or source.problem(error.line, error.column, error.cause)) from None


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise ValueError("repeated key")
    return mapping
