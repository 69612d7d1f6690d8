"""Our own stocktake as a table, whose places and tags are read back exactly as they were written."""

import re
from collections.abc import Sequence
from functools import lru_cache

from game.planner.model import Tags

PLACE = ("x", "y", "z", "orientation")
"""The headings by which it is known."""
_ESCAPED = re.compile(r"\\([\\#;=])")


def is_exact(headings: Sequence[str]) -> bool:
    return {"position", *PLACE} <= set(headings)


def tags_cell(tags: Tags) -> str:
    """Such as `fragile#lot=7;8`, without the tags that the planner adds itself."""
    return "#".join(
        _escaped(key, "#;=") + "=" * bool(tags[key]) + ";".join(_escaped(value, "#;") for value in tags[key])
        for key in sorted(tags)
        if not key.startswith("'")
    )


@lru_cache(maxsize=4_096)
def read_tags(cell: str) -> Tags:
    tags = {}
    for tag in filter(None, _cut(cell, "#")):
        key, *rest = _cut(tag, "=")
        values = _cut("=".join(rest), ";") if any(rest) else []
        tags[_ESCAPED.sub(r"\1", key)] = tuple(sorted({_ESCAPED.sub(r"\1", value) for value in values}))
    return tags


def _escaped(text: str, signs: str) -> str:
    return re.sub(rf"([{signs}]|\\(?=[\\#;=]|$))", r"\\\1", text)


def _cut(text: str, sign: str) -> list[str]:
    if "\\" not in text:
        return text.split(sign)
    return re.findall(rf"((?:\\[\\#;=]|[^{sign}])*){sign}", text + sign)
