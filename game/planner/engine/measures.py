"""What a reference in a formula, such as `{A_:usedLength}`, measures."""

from collections.abc import Callable
from functools import partial

from game.core.problems import suggest
from game.planner.engine.context import Context
from game.planner.engine.misses import no_shelf
from game.planner.faults import Fault, quoted
from game.planner.model import Shelf
from game.planner.syntax.formulas import Reference, referenced_name

Accessor = Callable[[Shelf], float]


def smallest(axis: int, shelf: Shelf) -> float:
    return shelf.min[axis]


def largest(axis: int, shelf: Shelf) -> float:
    return shelf.max[axis]


def _accessors_of(axis: int, word: str) -> dict[str, Accessor]:
    title, letter = word.title(), word[0]
    named: list[tuple[str, Accessor]] = [
        (f"{word} {letter}", partial(smallest, axis)),
        (f"{title} {letter.upper()}", partial(largest, axis)),
        (f"used{title} u{letter}", lambda shelf: shelf.used[axis]),
        (f"available{title} available{word} a{letter}", lambda shelf: shelf.min[axis] - shelf.used[axis]),
        (f"Available{title} A{letter.upper()}", lambda shelf: shelf.max[axis] - shelf.used[axis]),
    ]
    return {name: accessor for names, accessor in named for name in names.split()}


_ACCESSORS: dict[str, Accessor] = {
    **_accessors_of(0, "length"),
    **_accessors_of(1, "width"),
    **_accessors_of(2, "height"),
    **dict.fromkeys(("bottom", "b"), lambda shelf: shelf.bottom),
    **dict.fromkeys(("top", "t"), lambda shelf: shelf.top),
}


def measure(context: Context, reference: Reference, shelf: Shelf, default: Accessor) -> float:
    """The value that the reference's accessor reads from a shelf, or `default` if it has none."""
    written = reference.accessor
    if written is None:
        return default(shelf)
    name = written if written in _ACCESSORS else max(filter(written.startswith, _ACCESSORS), key=len, default="")
    if name != written:
        hint = suggest(written, _ACCESSORS)
        if not name:
            hint = hint or "use length, width, height, bottom, top, usedLength, availableLength and the like"
            raise Fault(f"{quoted(written)} is not an accessor", written or str(reference), hint)
        context.caution(f"the accessor {quoted(written)} is read as `{name}`", written, hint)
    return _ACCESSORS[name](shelf)


def referenced_shelf(context: Context, reference: Reference, own_name: str) -> Shelf:
    name = referenced_name(reference.name, own_name)
    found = context.warehouse.shelves_called(name)
    if len(found) == 1:
        return found[0]
    written = str(reference)
    if found:
        raise Fault(f"{len(found)} shelves are called {quoted(name)}, so a formula cannot refer to one", written)
    if name in context.shared.missing_shelves:
        raise Fault("")
    if name == own_name:
        raise Fault(f"the new shelf {quoted(name)} needs a size of its own", written, "it has none to keep yet")
    if context.warehouse.shelves_called(reference.name):
        hint = "in a reference `-`, `+` and `_` are wildcards; write `\\-`, `\\+` or `\\_` for the sign itself"
    else:
        hint = no_shelf(context, name).hint or "a formula can only refer to a shelf that is defined above it"
    origin = "" if name == reference.name else f", which {quoted(written)} means for {quoted(own_name)}"
    raise Fault(f"no shelf {quoted(name)}{origin}", written, hint)
