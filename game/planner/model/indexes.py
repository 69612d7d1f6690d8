"""Look-ups that spare a selector from testing every box or shelf."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import Generic, Protocol, TypeVar

from game.planner.model.tags import Tags, Values

_KEYS_INDEXED_ONE_BY_ONE = 24


class Tagged(Protocol):
    id: int
    tags: Tags


Item = TypeVar("Item", bound=Tagged)


class NameIndex(Generic[Item]):
    """Items by a name that they may share, also found by the start of that name."""

    def __init__(self) -> None:
        self.groups: dict[str, dict[int, Item]] = {}
        self._sorted: list[str] = []
        self._unsorted: list[str] = []

    def add(self, name: str, item: Item) -> None:
        group = self.groups.get(name)
        if group is None:
            self.groups[name] = {item.id: item}
            self._unsorted.append(name)
        else:
            group[item.id] = item

    def remove(self, name: str, item: Item) -> None:
        """The name's group stays, even if empty, so that the sorted names need no repair."""
        del self.groups[name][item.id]

    def names(self) -> list[str]:
        """The names in use."""
        return [name for name, group in self.groups.items() if group]

    def starting_with(self, prefix: str) -> list[str]:
        if self._unsorted:
            self._sorted += self._unsorted
            self._sorted.sort()
            self._unsorted = []
        first = bisect_left(self._sorted, prefix)
        return self._sorted[first : bisect_left(self._sorted, prefix + "\U0010ffff" * 2, first)]


class TagIndex(Generic[Item]):
    """Items by tag. A key is indexed when it is first asked for, since most tags are never searched."""

    def __init__(self, items: Mapping[int, Item]) -> None:
        self._items = items
        self._keys: dict[str, dict[Values, dict[int, Item]]] = {}
        self._complete = False
        self.in_use = False

    def groups(self, key: str) -> Mapping[Values, Mapping[int, Item]]:
        """The items that have this key, by its values."""
        if key not in self._keys and not self._complete:
            self.in_use = True
            if len(self._keys) < _KEYS_INDEXED_ONE_BY_ONE:
                self._index_key(key)
            else:
                self._index_everything()
        return self._keys.get(key, {})

    def update(self, item: Item, old: Tags, new: Tags) -> None:
        for key in old.keys() | new.keys() if self._complete else self._keys:
            was, now = old.get(key), new.get(key)
            if was is not now:
                groups = self._keys.setdefault(key, {})
                if was is not None:
                    del groups[was][item.id]
                    if not groups[was]:
                        del groups[was]
                if now is not None:
                    groups.setdefault(now, {})[item.id] = item

    def _index_key(self, key: str) -> None:
        groups = self._keys[key] = {}
        for item in [item for item in self._items.values() if key in item.tags]:
            groups.setdefault(item.tags[key], {})[item.id] = item

    def _index_everything(self) -> None:
        self._keys, self._complete = {}, True
        for item in self._items.values():
            self.update(item, {}, item.tags)
