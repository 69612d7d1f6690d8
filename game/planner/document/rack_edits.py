"""Works out "make these shelves, or this rack, like so" as an edit, for racks that were written in any way."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.core.english import counted
from game.core.session import Refused
from game.planner.model import Shelf, Vector, Warehouse
from game.planner.model.edits import ChangeRacks, Edit, NewShelf, ShelfChange
from game.planner.stockwork.racks import BOARD, Rack, plain_number

_NUMBER = re.compile(r"\d+")
_FIRST_WORDS = (re.compile(r"[^./\-_ ]+(?=[./\-_ ])"), re.compile(r"[^\W\d_]+(?=\d)"))


class Racking(NamedTuple):
    """Some shelves as they stand: bays from left to right, each from the bottom up."""

    title: str
    bays: Sequence[Sequence[Shelf]]
    chosen: Sequence[Shelf]
    """Those that are to change. A run's pillars and other separators never are."""

    @property
    def real_bays(self) -> list[Sequence[Shelf]]:
        chosen = set(self.chosen)
        return [own for bay in self.bays if (own := [shelf for shelf in bay if shelf in chosen])]

    @property
    def stem(self) -> str:
        """What all their names start with, and renaming replaces; "" if they share no such word."""
        first, names = self.chosen[0], [shelf.name for shelf in self.chosen]
        if len(names) == 1:
            return first.name
        title = "".join(first.tags.get("run-title", ()))
        if title and all(name.startswith(f"{title}-") for name in names):
            return title
        for pattern in _FIRST_WORDS:
            words = {found[0] if (found := pattern.match(name)) else "" for name in names}
            if len(words) == 1 and "" not in words:
                return words.pop()
        return ""


class Wish(NamedTuple):
    """What is None stays as it is."""

    name: str | None = None
    bays: int | None = None
    levels: int | None = None
    sides: tuple[float | None, ...] = (None, None, None)
    load: str | None = None
    """In kg, or "" for no limit."""


def removal(title: str, shelves: Sequence[Shelf]) -> Edit:
    return Edit(f"Remove {title}", (ChangeRacks(removed=tuple(shelf.id for shelf in shelves)),))


def addition_title(racks: Sequence[Rack]) -> str:
    return f"Add rack {racks[0].stem}" if len(racks) == 1 else f"Add {counted(len(racks), 'rack')}"


def rebuilt(warehouse: Warehouse, racking: Racking, wish: Wish) -> Edit:
    """Bays come and go on the right, and levels at the top. Raises Refused."""
    bays = [bay[: wish.levels] for bay in racking.real_bays[: wish.bays]]
    kept = {shelf for bay in bays for shelf in bay}
    gone = [shelf for shelf in racking.chosen if shelf not in kept]
    wanted = _as_wished(racking, wish, gone)
    names = _Names(warehouse, {*wanted, *gone})
    for shelf, new in sorted(wanted.items(), key=lambda pair: pair[0].name != pair[1].name):
        names.take(new.name, is_checked=new.name != shelf.name)
    changed = [each for shelf, new in wanted.items() if (each := _difference(shelf, new))]

    stem = wish.name or racking.stem or "New"
    grown: list[list[NewShelf]] = []
    for number, bay in enumerate(bays, 1):
        grown.append([wanted[shelf] for shelf in bay])
        for level in range(len(bay) + 1, (wish.levels or 0) + 1):
            top = grown[-1][-1]
            # The only number in the name of a bay's only shelf is that of the bay.
            is_level = level > 2 or len(bays) == 1 or len(_NUMBER.findall(top.name.removeprefix(stem))) > 1
            counted_on = _counted_on(top.name, stem, -1) * is_level
            name = names.first_free(counted_on, f"{top.name}-{level}", f"{stem}-{number:02}-{level}")
            grown[-1].append(replace(top, name=name, bottom=round(top.bottom + top.size[2] + BOARD, 6)))
    for number in range(len(bays) + 1, (wish.bays or 0) + 1):
        grown.append([
            replace(each, name=names.first_free(_next_bay(grown[-1], each, stem), f"{stem}-{number:02}-{level}"))
            for level, each in enumerate(grown[-1], 1)
        ])  # fmt: skip

    added = (tuple(_run(racking, bays, grown, set(gone))),) if sum(map(len, grown)) > len(kept) else ()
    change = ChangeRacks(added, tuple(changed), tuple(shelf.id for shelf in gone))
    is_renaming = wish.name and wish == Wish(wish.name)
    return Edit(f"Rename {racking.title} to {wish.name}" if is_renaming else f"Change {racking.title}", (change,))


def _as_wished(racking: Racking, wish: Wish, gone: Sequence[Shelf]) -> dict[Shelf, NewShelf]:
    """Every shelf that stays. One that grows taller lifts those above it, chosen or not."""
    wanted, chosen, leaving, stem = {}, set(racking.chosen), set(gone), racking.stem
    for bay in racking.bays:
        lift = 0.0
        for shelf in (shelf for shelf in bay if shelf not in leaving):
            tags = {key: "".join(values) for key, values in shelf.tags.items() if key and len(values) < 2}
            new = NewShelf(shelf.name, shelf.max, round(shelf.bottom + lift, 6) if shelf.bottom else 0.0, tags)
            if shelf in chosen:
                new = replace(new, size=_resized(shelf.max, wish.sides))
                lift += new.size[2] - shelf.max[2]
                if wish.load is not None:
                    tags["max-kg"] = wish.load
                    if not wish.load:
                        del tags["max-kg"]
                if wish.name:
                    new = replace(new, name=wish.name + shelf.name[len(stem) :])
                    # The map would call the run after the first word of the name alone.
                    if len(chosen) > 1 and (tags.get("run-title") == stem or not wish.name.isalnum()):
                        tags["run-title"] = wish.name
            wanted[shelf] = new
    return wanted


def _resized(size: Vector, sides: Sequence[float | None]) -> Vector:
    length, depth, height = (old if new is None else new for old, new in zip(size, sides, strict=True))
    return length, depth, height


def _difference(shelf: Shelf, new: NewShelf) -> ShelfChange | None:
    tags = {
        key: new.tags.get(key)
        for key in ("max-kg", "run-title")
        if len(old := shelf.tags.get(key, ())) < 2 and new.tags.get(key, "") != "".join(old)
    }
    change = ShelfChange(
        shelf.id,
        new.name if new.name != shelf.name else None,
        new.size if new.size != shelf.max else None,
        new.bottom if plain_number(new.bottom) != plain_number(shelf.bottom) else None,
        tags,
    )
    return change if change != ShelfChange(shelf.id) else None


def _run(
    racking: Racking, bays: Sequence[Sequence[Shelf]], grown: Sequence[Sequence[NewShelf]], gone: set[Shelf]
) -> Iterator[tuple[NewShelf | int, ...]]:
    on_top = {bay[-1]: whole[len(bay) :] for bay, whole in zip(bays, grown, strict=False)}
    for bay in racking.bays:
        if staying := [shelf for shelf in bay if shelf not in gone]:
            yield (*(shelf.id for shelf in staying), *(new for shelf in staying for new in on_top.get(shelf, ())))
    yield from map(tuple, grown[len(bays) :])


def _next_bay(bay: Sequence[NewShelf], shelf: NewShelf, stem: str) -> str:
    is_numbered = _NUMBER.search(bay[0].name.removeprefix(stem))
    return _counted_on(shelf.name, stem, -2) if is_numbered else ""


def _counted_on(name: str, stem: str, which: int) -> str:
    """With 1 added to the last number after the stem, or to the one before it; "" if it has none."""
    numbers = list(_NUMBER.finditer(name, len(stem) if name.startswith(stem) and name != stem else 0))
    if not numbers:
        return ""
    found = numbers[max(which, -len(numbers))]
    return f"{name[: found.start()]}{int(found[0]) + 1:0{len(found[0])}}{name[found.end() :]}"


class _Names:
    def __init__(self, warehouse: Warehouse, changing: set[Shelf]) -> None:
        self._taken = {shelf.name.casefold() for shelf in warehouse.shelves.values() if shelf not in changing}

    def take(self, name: str, *, is_checked: bool = True) -> str:
        if is_checked and name.casefold() in self._taken:
            raise Refused(f"There is already a shelf called {name}")
        self._taken.add(name.casefold())
        return name

    def first_free(self, *names: str) -> str:
        return self.take(next((name for name in names if name and name.casefold() not in self._taken), names[-1]))
