"""The tags of a box or shelf."""

from collections.abc import Mapping

Values = tuple[str, ...]
"""Sorted and without repeats. A plain tag has none."""
Tags = Mapping[str, Values]
"""Never changed in place, so that boxes, copies of a warehouse and the history can all share one mapping."""

WAYS = "@ways"
"""The tag that holds the only orientations which a box may take, whatever the plan's rules say."""


def printed_tag(key: str, values: Values) -> str:
    """`key`, or `key=a;b`."""
    text = ";".join(values)
    return f"{key}={text}" if text else key


def printed_tags(tags: Tags) -> list[str]:
    """Every tag as it is printed, in the order of the keys."""
    return [printed_tag(key, tags[key]) for key in sorted(tags)]
