"""Look-ups that spare a selector from testing every box or shelf."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import Generic, Protocol, TypeVar

from game.planner.model.tags import Tags, Values

_KEYS_INDEXED_ONE_BY_ONE = 100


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
    """Items by tag. Most tags are never searched, so a key is only indexed, or kept up, when it is asked for."""

    def __init__(self, items: Mapping[int, Item]) -> None:
        self._items = items
        self._keys: dict[str, dict[Values, dict[int, Item]]] = {}
        self._complete = False
        self._tested: dict[str, int] = {}
        self._stale: dict[int, Tags] = {}
        """The tags under which changed items are still filed."""

    def pays(self, key: str, candidates: int) -> bool:
        """Whether to ask for a key, rather than test the candidates: once such tests have cost as much as its index."""
        tested = self._tested[key] = self._tested.get(key, 0) + candidates
        return self._complete or tested >= len(self._items)

    def groups(self, key: str) -> Mapping[Values, Mapping[int, Item]]:
        """The items that have this key, by its values."""
        if key not in self._keys and not self._complete and len(self._keys) >= _KEYS_INDEXED_ONE_BY_ONE:
            self._keys, self._complete, self._stale = {}, True, {item_id: {} for item_id in self._items}
        for item_id, old in self._stale.items():
            self._refile(item_id, old)
        self._stale = {}
        if key not in self._keys and not self._complete:
            groups = self._keys[key] = {}
            for item in [item for item in self._items.values() if key in item.tags]:
                groups.setdefault(item.tags[key], {})[item.id] = item
        return self._keys.get(key, {})

    def changing(self, item_id: int, old: Tags) -> None:
        """Is told before an item is retagged or removed, and with no tags when one is added."""
        if self._keys or self._complete:
            self._stale.setdefault(item_id, old)

    def _refile(self, item_id: int, old: Tags) -> None:
        item = self._items.get(item_id)
        for key in old if self._complete else self._keys.keys() & old.keys():
            group = self._keys[key][old[key]]
            del group[item_id]
            if not group:
                del self._keys[key][old[key]]
        if item is not None:
            tags = item.tags
            for key in tags if self._complete else self._keys.keys() & tags.keys():
                self._keys.setdefault(key, {}).setdefault(tags[key], {})[item_id] = item
