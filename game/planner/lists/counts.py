"""Decides which column is the quantity. A column is that only when its heading says so."""

import re
from collections.abc import Mapping, Sequence

from game.core.english import listed
from game.planner.lists.kinds import MEANINGS, ListKind
from game.planner.lists.table import Column, Table

_STATES = {
    ListKind.STOCK: ("counted", "stock delivered plain tally available", "ordered due", "amount"),
    ListKind.DELIVERY: ("counted", "delivered plain tally", "ordered due", "stock available", "amount"),
    ListKind.ORDER: ("due", "ordered plain tally", "delivered", "amount"),
    ListKind.COUNT: ("counted", "tally plain", "stock available", "amount"),
}
"""The best first. Within one text cartons beat pieces, and then the order of its words decides."""
_CONTAINERS = ("cartons", "carton", "", "pieces")
_RANGE = re.compile(r"#?(\d{1,6})\s*(?:[-–—~～]+|to|bis|à|a|t/m)\s*#?(\d{1,6})")
_YES_OR_NO = re.compile(r"^(is|has|use)[_\s]|0/1", re.IGNORECASE)
_ONE_A_ROW = "no column is the quantity, so each row is one carton"


def choose_quantity(
    table: Table, kind: ListKind, free: Sequence[Column], roles: Mapping[str, list[Column]]
) -> dict[str, list[Column]]:
    """The columns of `quantity` or `pieces`, and perhaps of `pack`."""
    if "quantity" in roles or roles.get("pieces") or roles.get("numbers"):
        return {}
    counts = [column for column in free if column.sense.state and not _is_no_count(column)]
    if kind is not ListKind.ORDER:
        counts = [column for column in counts if "order" not in column.sense.ranks]
    worth = {column: rank for column in counts if (rank := _worth(column, kind))}
    best = min(worth, key=lambda column: (worth[column], column.heading), default=None)
    numbered = [column for column in free if "numbers" in column.sense.ranks and _holds_numbers(column)]
    if numbered and "numbers" in MEANINGS[kind] and not (best and best.sense.counts == "cartons"):
        if any(_RANGE.fullmatch(text) for text in numbered[0].samples):
            return {"numbers": numbered[:1]}
        if best and set(best.samples) != {"1"} and not roles.get("pack"):
            _refuse_beside_numbers(table, best, numbered[0])
    # What is ordered or free is no stand-in for a stock figure whose heading is not quite understood.
    unsure = [column for column in counts if column.sense.state == "doubtful" and column.is_numeric]
    if not best or (unsure and worth[best][1] > 1 and kind is not ListKind.ORDER):
        _note_no_quantity(table, kind, unsure if best else counts, free)
        return {}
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
    elif kind is ListKind.STOCK and best.sense.state in ("ordered", "due"):
        hint = f"if that is right, add `#@quantity={table.reference(best)}` after the file's name"
        table.report("warning", f"what is ordered in {best.label} is read as the stock", hint, best)
    elif kind is ListKind.COUNT and best.sense.state not in ("counted", "tally") and (unknown := _unknown_counts(free)):
        _refuse(table, f"the columns {best.label} and {unknown[0].label} could each be the number counted", unknown[0])
    return {**found, "pieces" if best.sense.counts == "pieces" else "quantity": [best]}


def _is_no_count(column: Column) -> bool:
    """Such as `In stock` over yes and no, `Amount` over money, or `Number` over 1, 2, 3."""
    samples, sense = column.samples, column.sense
    if sense.state == "amount" and len(samples) > 2 and column.numbers_the_rows:
        return True
    if _YES_OR_NO.search(column.heading) and set(samples) <= {"0", "1"}:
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
    others = [column for column in free if "word:other" in column.sense.words and column.holds_counts]
    unknown = _unknown_counts(free)
    if doubtful:
        names = listed(column.label for column in doubtful)
        hint = f"if so, add `#@quantity={table.reference(doubtful[0])}` after the file's name; if not, `#@quantity=`"
        _refuse(table, f"no column is plainly the quantity, though {names} may be", doubtful[0], hint)
    elif kind is ListKind.COUNT:
        _refuse(table, "the header has no column for the number counted", next(iter(unknown), table.columns[-1]))
    elif unknown and table.has_header:
        hint = f"if {unknown[0].label} is, add `#@quantity={table.reference(unknown[0])}` after the file's name"
        table.report("warning", _ONE_A_ROW, hint, unknown[0])
    elif any(column.sense.words & {"word:quantity", "word:stock", "word:cartons"} for column in others):
        table.report("warning", _ONE_A_ROW, "if one is, add `#@quantity=` and its heading after the file's name")


def _unknown_counts(free: Sequence[Column]) -> list[Column]:
    return [
        one
        for one in free
        if min(one.sense.ranks.values(), default=99) > 10
        and one.holds_counts
        and not (one.numbers_the_rows and one.samples[2:])
    ]


def _holds_numbers(column: Column) -> bool:
    return 2 * sum(carton_numbers(text) is not None for text in column.samples) > len(column.samples)


def carton_numbers(text: str) -> range | None:
    """Those that a packing list gives as `6` or `1-5`."""
    if found := _RANGE.fullmatch(text):
        return range(int(found[1]), int(found[2]) + 1) or None
    return range(int(text), int(text) + 1) if text.isdecimal() and len(text) < 7 else None


def _refuse_beside_numbers(table: Table, quantity: Column, numbers: Column) -> None:
    message = f"beside {numbers.label}, the column {quantity.label} could count cartons or what one holds"
    options = f"`#@quantity={table.reference(quantity)}` or `#@numbers={table.reference(numbers)}`"
    _refuse(table, message, quantity, f"say which counts the cartons, by adding {options} after the file's name")


def _refuse(table: Table, message: str, column: Column, hint: str = "") -> None:
    if not table.has_errors:
        hint = hint or f"choose by adding `#@quantity={table.reference(column)}` after the file's name"
        table.report("error", message, hint, column)
