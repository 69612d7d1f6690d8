"""Decides which column is the quantity. A column is that only when its heading says so."""

from collections.abc import Mapping, Sequence

from game.core.english import listed
from game.planner.lists.kinds import ListKind
from game.planner.lists.table import Column, Table

_STATES = {
    ListKind.STOCK: ("counted", "stock delivered plain tally available", "ordered", "amount"),
    ListKind.DELIVERY: ("counted", "delivered plain tally", "ordered", "stock available", "amount"),
    ListKind.ORDER: ("ordered plain tally", "delivered", "amount"),
    ListKind.COUNT: ("counted", "tally plain", "stock available", "amount"),
}
"""The best first. Within one text cartons beat pieces, and then the order of its words decides."""
_CONTAINERS = ("cartons", "carton", "", "pieces")


def choose_quantity(
    table: Table, kind: ListKind, free: Sequence[Column], roles: Mapping[str, list[Column]]
) -> dict[str, list[Column]]:
    """The columns of `quantity` or `pieces`, and perhaps of `pack`."""
    if "quantity" in roles or roles.get("pieces"):
        return {}
    counts = [column for column in free if column.sense.state and not _is_no_count(column)]
    worth = {column: rank for column in counts if (rank := _worth(column, kind))}
    if not worth:
        _note_no_quantity(table, kind, counts, free)
        return {}
    best = min(worth, key=lambda column: (worth[column], column.heading))
    found: dict[str, list[Column]] = {}
    packs = roles.get("pack", [])
    if best.sense.counts == "cartons" and "pack" not in roles:
        found["pack"] = [
            column for column in counts if column.sense.counts == "carton" and column.sense.state == "plain"
        ][:1]
    rivals = [other for other in counts if other is not best and _rivals(best, other, worth, bool(packs))]
    if rivals := [other for other in rivals if other.is_numeric and list(other.cells()) != list(best.cells())]:
        names = listed(column.label for column in sorted([best, *rivals], key=lambda column: column.index))
        _refuse(table, f"the columns {names} could each be the quantity", best)
    elif packs and not best.sense.counts and not roles.get("quantity-unit") and kind is not ListKind.COUNT:
        _weigh_against_pack(table, best, packs[0])
    return {**found, "pieces" if best.sense.counts == "pieces" else "quantity": [best]}


def _is_no_count(column: Column) -> bool:
    """Such as `In stock` over yes and no, `Amount` over money, or `Number` over 1, 2, 3."""
    samples, sense = column.samples, column.sense
    if sense.state == "amount" and len(samples) > 2 and samples == [str(n + 1) for n in range(len(samples))]:
        return True
    if sense.state in ("amount", "doubtful"):
        return not column.is_numeric or any(
            len(text) > 3 and text[-3] in ".," and text[-2:] != "00" for text in samples
        )
    return (
        "word:quantity" not in sense.words and bool(samples) and not any(text[:1] in "-0123456789" for text in samples)
    )


def _worth(column: Column, kind: ListKind) -> tuple[bool, int, int, int] | None:
    state = column.sense.state
    for tier, states in enumerate(map(str.split, _STATES[kind])):
        if state in states:
            # A count sheet that nobody has filled in must not be read from its other columns.
            is_unused = not column.samples and not (kind is ListKind.COUNT and state in ("counted", "tally"))
            return is_unused, tier, _CONTAINERS.index(column.sense.counts), states.index(state)
    return None


def _rivals(best: Column, other: Column, worth: Mapping[Column, tuple[int, ...]], has_pack: bool) -> bool:
    one, two = best.sense, other.sense
    if other not in worth:
        # A column headed `Carton` may count them, number them or hold the pack size.
        return two.counts == "carton" and two.words <= {"word:carton", "word:package"} and one.counts != "cartons"
    if worth[best] == worth[other] or worth[best][:2] != worth[other][:2]:
        return worth[best] == worth[other]
    if one.counts == "carton":
        return not has_pack
    plain = one if one.state == "plain" else two
    is_alike = one.counts == two.counts or (not plain.counts and "cartons" not in (one.counts, two.counts))
    return (
        is_alike and {one.state, two.state} in ({"plain", "stock"}, {"plain", "delivered"}) and one.state != "delivered"
    )


def _weigh_against_pack(table: Table, quantity: Column, pack: Column) -> None:
    """Beside a pack size, a bare `Qty` may count cartons or pieces. Less than a carton's worth must be cartons."""
    pairs = zip(quantity.cells(), pack.cells(), strict=True)
    sizes = [(_rough(count), int(size)) for count, size in pairs if size.isdecimal() and len(size) < 9]
    could_be_pieces = [count >= size for count, size in sizes if size > 1 and count]
    name = table.reference(quantity)
    hint = f"say which, by adding `#@quantity={name}` for cartons or `#@pieces={name}` after the file's name"
    if 2 * sum(could_be_pieces) > len(could_be_pieces):
        _refuse(
            table, f"beside {pack.label}, the column {quantity.label} could count cartons or pieces", quantity, hint
        )
    elif could_be_pieces:
        table.report("warning", f"the column {quantity.label} is read as cartons, not pieces", hint, quantity)


def _rough(text: str) -> int:
    digits = "".join(filter(str.isdecimal, text[:9]))
    return int(digits or 0)


def _note_no_quantity(table: Table, kind: ListKind, doubtful: Sequence[Column], free: Sequence[Column]) -> None:
    unknown = [column for column in free if not column.sense.ranks and _has_counts(column)]
    if doubtful:
        names = listed(column.label for column in doubtful)
        hint = f"if so, add `#@quantity={table.reference(doubtful[0])}` after the file's name; if not, `#@quantity=`"
        _refuse(table, f"no column is plainly the quantity, though {names} may be", doubtful[0], hint)
    elif kind is ListKind.COUNT:
        _refuse(table, "the header has no column for the number counted", next(iter(unknown), table.columns[-1]))
    elif unknown and table.has_header:
        hint = f"if {unknown[0].label} is, add `#@quantity={table.reference(unknown[0])}` after the file's name"
        table.report("warning", "no column is the quantity, so each row is one carton", hint, unknown[0])


def _has_counts(column: Column) -> bool:
    return bool(column.samples) and all(text.isdecimal() and len(text) < 6 for text in column.samples)


def _refuse(table: Table, message: str, column: Column, hint: str = "") -> None:
    if not table.has_errors:
        hint = hint or f"choose by adding `#@quantity={table.reference(column)}` after the file's name"
        table.report("error", message, hint, column)
