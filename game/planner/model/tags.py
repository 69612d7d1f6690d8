"""The tags of a box or shelf."""

from collections.abc import Iterator, Mapping

Values = tuple[str, ...]
"""Sorted and without repeats. A plain tag has none."""
Tags = Mapping[str, Values]
"""Never changed in place, so that boxes, copies of a warehouse and the history can all share one mapping."""

WAYS = "@ways"
"""The tag that holds the only orientations which a box may take, whatever the plan's rules say."""


class TagChanges(Mapping[str, Values]):
    """Tags kept as their difference from earlier ones. Whole copies would make a long history of tagging quadratic."""

    __slots__ = ("_changes", "_earlier", "depth")

    def __init__(self, earlier: Tags, changes: dict[str, Values | None]) -> None:
        self._earlier, self._changes = earlier, changes
        self.depth: int = earlier.depth + 1 if isinstance(earlier, TagChanges) else 1

    def whole(self) -> dict[str, Values]:
        tags = self._earlier.whole() if isinstance(self._earlier, TagChanges) else dict(self._earlier)
        for key, values in self._changes.items():
            if values is None:
                del tags[key]
            else:
                tags[key] = values
        return tags

    def __getitem__(self, key: str) -> Values:
        tags: Tags = self
        while isinstance(tags, TagChanges):
            if key in tags._changes:
                if (values := tags._changes[key]) is None:
                    raise KeyError(key)
                return values
            tags = tags._earlier
        return tags[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self.whole())

    def __len__(self) -> int:
        return len(self.whole())


def text_length(tags: Tags) -> int:
    return sum(map(len, tags)) + sum(map(len, map("".join, tags.values())))


def printed_tag(key: str, values: Values) -> str:
    """`key`, or `key=a;b`."""
    text = ";".join(values)
    return f"{key}={text}" if text else key


def printed_tags(tags: Tags) -> list[str]:
    """Every tag as it is printed, in the order of the keys."""
    return [printed_tag(key, tags[key]) for key in sorted(tags)]
