"""Turns the rows of a list into items or racks, and says which rows it leaves out."""

import re
from collections.abc import Callable, Iterator
from typing import TypeVar

from game.core.english import counted, listed
from game.core.reading.rows import Row
from game.planner import limits
from game.planner.faults import quoted
from game.planner.lists.cells import BadCell, Cells, container_of
from game.planner.lists.columns import Roles
from game.planner.lists.counts import carton_numbers
from game.planner.lists.doubts import has_carton_sizes, weighs_pieces
from game.planner.lists.exact import PLACE, is_exact, read_tags
from game.planner.lists.kinds import IGNORE, KEEP, ListKind
from game.planner.lists.listing import Item, Rack
from game.planner.lists.table import Column, Table, is_empty
from game.planner.lists.vocabulary import term
from game.planner.model.geometry import ORIENTATIONS, Vector

Entry = TypeVar("Entry")

_FIRST_TAG = re.compile(r"(?<=[^\s\\#])#(?=[^\W\d]|[-@'])")
_NEXT_TAG = re.compile(r"(?<!\\)#")
_SHORTENED = re.compile(r"\d[.,]\d+E\+\d\d")
_LINES_LISTED = 5
_LONGEST_TAG = 1_000
_LEFT_OUT = {
    "sizes": ("has no sizes", "have no sizes"),
    "total": ("looks like a total", "look like totals"),
    "note": ("is only a note", "are only notes"),
}
_REMARKS = {
    "blank": ("has no quantity, and makes no box", "have no quantity, and make no box"),
    "negative": ("has a quantity below 0, and makes no box", "have a quantity below 0, and make no box"),
    "part": (
        "does not fill its last carton, which counts as one",
        "do not fill their last cartons, which count as whole ones",
    ),
    "pieces": (
        "counts pieces but not how many a carton holds, so each piece is a box",
        "count pieces but not how many a carton holds, so each piece is a box",
    ),
    "piece weight": (
        "gives the weight of a piece, which is multiplied to give a carton's",
        "give the weight of a piece, which is multiplied to give a carton's",
    ),
    "shared": ("has no carton of its own, and makes no box", "have no cartons of their own, and make no box"),
    "shortened": ("has a code that a spreadsheet has rounded", "have codes that a spreadsheet has rounded"),
    "hidden": (
        "is hidden in the sheet, and is read like any other",
        "are hidden in the sheet, and are read like any other",
    ),
    "merged": ("repeats the quantity of a merged cell", "repeat the quantity of a merged cell"),
}


class Entries:
    def __init__(self, table: Table, kind: ListKind, roles: Roles, cells: Cells) -> None:
        self._table, self._kind, self._cells = table, kind, cells
        self._kept = {_tag_key(column): column for column in roles.get(KEEP, ())}
        self._texts: list[str] = [one for one in ("description", "barcode", "family") if one in cells.column]
        headings = [column.heading for column in table.columns]
        self._exact = [table.columns[headings.index(one)] for one in PLACE] if is_exact(headings) else []
        self._counted = cells.column.get("quantity") or cells.column.get("pieces")
        self._noted: dict[str, list[Row]] = {}
        self._unread: dict[Column, list[tuple[Row, BadCell]]] = {}
        self._sum = self._subtotal = self._rows_summed = 0
        self._numbers: set[range] = set()
        self._weighs_pieces = weighs_pieces(cells.column)

    @property
    def left_out(self) -> int:
        return sum(len(self._noted.get(cause, ())) for cause in _LEFT_OUT)

    def items(self) -> list[Item]:
        return list(self._each(self._item))

    def racks(self) -> list[Rack]:
        return list(self._each(self._rack))

    def _each(self, read: Callable[[Row], Entry | None]) -> Iterator[Entry]:
        table = self._table
        errors: dict[tuple[Column, str], list[Row]] = {}
        for row in table.rows:
            try:
                if not self._exact and self._is_total(row):
                    self._note("total", row)
                elif entry := read(row):
                    if row.line in table.grid.hidden:
                        self._note("hidden", row)
                    yield entry
            except BadCell as bad:
                # One cause, such as a decimal mark that is in doubt, is reported once for all its cells.
                alike = errors.setdefault((bad.column, bad.hint or bad.message), [])
                alike.append(row)
                if len(alike) == 1:
                    self._report(row, bad)
                if len(errors) >= limits.LIST_ERRORS:
                    break
        for place, rows in enumerate(errors.values(), -len(errors)):
            if rows[1:]:
                note = f"{len(rows) - 1:,} more like this, on {_lines(rows[1:])}"
                table.problems[place] = table.problems[place]._replace(notes=(*table.problems[place].notes, note))
        self._report_noted()

    def _report(self, row: Row, bad: BadCell) -> None:
        if broken := row.broken(bad.column.index):
            self._table.add(broken)
        else:
            self._table.report("error", bad.message, bad.hint, bad.column, row)

    def _note(self, cause: str, row: Row) -> None:
        self._noted.setdefault(cause, []).append(row)

    def _report_noted(self) -> None:
        def warn(message: str, rows: list[Row]) -> None:
            self._table.report("warning", message, f"on {_lines(rows)}" if len(rows) > 1 else "", row=rows[0])

        said = {
            cause: f"{counted(len(rows), 'row')} {(_LEFT_OUT | _REMARKS)[cause][len(rows) > 1]}"
            for cause, rows in self._noted.items()
        }
        causes = [cause for cause in _LEFT_OUT if cause in said]
        if left_out := sorted(row for cause in causes for row in self._noted[cause]):
            fate = "is" if len(left_out) == 1 else "are" if len(causes) == 1 else f"these {len(left_out):,} are"
            warn(f"{listed(said.pop(cause) for cause in causes)}, and {fate} left out", left_out)
        for cause, message in said.items():
            warn(message, self._noted[cause])
        for column, ((row, bad), *others) in self._unread.items():
            message = f"{bad.message or f'{column.label} holds an error'}, so {counted(len(others) + 1, 'row')}"
            self._table.report("warning", f"{message} {'go' if others else 'goes'} without it", bad.hint, column, row)

    def _is_total(self, row: Row) -> bool:
        """Labelled as one in its first words, or at the name. `Total Kitchen` is one only if it adds up."""
        name = row.cell(self._cells.column["name"].index)
        label = name or next((cell for cell in row.cells if cell and not cell[0].isdigit()), "")
        if _says_total(label) or (name.isdigit() and _says_total(row.cells[0])):
            return True
        words = label.split()
        if (name and not (_says_total(words[0]) or _says_total(words[-1]))) or not self._counted:
            return False
        count = row.cell(self._counted.index)
        adds_up = count in (str(self._sum), str(self._subtotal)) and self._sum > 0 and self._rows_summed > bool(name)
        if adds_up and (name or row is self._table.rows[-1]):
            self._subtotal = 0
            return True
        return False

    def _item(self, row: Row) -> Item | None:
        cells, kind = self._cells, self._kind
        written = cells.text(row, "name")
        if len(row.cells) - row.cells.count("") == 1 and self._is_note(row, written):
            self._note("sizes" if kind is ListKind.STOCK else "note", row)
            return None
        size = cells.size(row)
        if size is None and kind is ListKind.STOCK:
            self._note("sizes", row)
            return None
        name, operations = self._name_and_tags(row, written or cells.text(row, "description"))
        if not name and kind is not ListKind.STOCK:
            raise BadCell(cells.column["name"], "this row names no product")
        cartons, pieces, pack = self._counts(row)
        tags = {meaning: text[:_LONGEST_TAG] for meaning in self._texts if (text := self._fact(row, meaning))}
        for key, number in (
            ("kg", self._weight(row, cartons, pack)),
            ("picks", self._figure(row, "picks")),
            ("pack", pack),
        ):
            if number is not None and (number > 0 or key == "picks"):
                tags[key] = _figure_text(number)
        if _SHORTENED.fullmatch(name) or _SHORTENED.fullmatch(tags.get("barcode", "")):
            self._note("shortened", row)
        rule = cells.column.get("orientations")
        # `'=` is two orientations, except in our own stocktake, where the apostrophe guards against a formula.
        symbols = "" if not rule else cells.text_in(row, rule) if self._exact else row.cell(rule.index)
        return Item(
            *(row, name, cells.text(row, "content"), cartons, pieces, pack, size, cells.text(row, "shelf")),
            *(self._with_kept(row, tags), operations, symbols, cells.text(row, "position")),
            *(self._place(row) if self._exact else None, cells.text(row, "order")),
            read_tags(cells.text(row, "tags")) if self._exact else {},
        )

    def _is_note(self, row: Row, name: str) -> bool:
        """Whether a row with one cell filled is a heading or a footnote, and not a product that lacks its figures."""
        if self._kind is ListKind.STOCK or self._kind.is_furniture:
            return self._cells.size(row) is None if name and "size" in self._cells.column else True
        return not name or (self._counted is not None and self._kind is not ListKind.COUNT and " " in name)

    def _counts(self, row: Row) -> tuple[int | None, int | None, int | None]:
        cells = self._cells
        pack = (cells.count(row, "pack") or (0,))[0]
        if not self._counted:
            return self._numbered_cartons(row) if "numbers" in cells.column else 1, None, pack if pack > 0 else None
        meaning = "quantity" if "quantity" in cells.column else "pieces"
        found = cells.count(row, meaning) or cells.count(row, meaning := "pieces")
        is_stock = self._kind is ListKind.STOCK
        if found is None:
            if is_stock:
                self._note("blank", row)
            elif any(map(str.isalpha, text := row.cell(self._counted.index))):
                hint = "write 0 for none, or empty the cell to pass the row over"
                raise BadCell(self._counted, f"in {self._counted.label}, {quoted(text)} is not a number", hint)
            return 0 if is_stock else None, None, pack if pack > 0 else None
        count, counts = found
        if count < 0:
            if not is_stock:
                raise BadCell(cells.column[meaning], f"a quantity cannot be {count}")
            self._note("negative", row)
            count = 0
        self._rows_summed += 1
        self._sum += count
        self._subtotal += count
        if (row.line, self._counted.index) in self._table.grid.merged:
            self._note("merged", row)
        if not counts and "quantity-unit" in cells.column and not self._counted.sense.counts:
            counts = self._counted_in(row)
        if (counts or meaning) != "pieces":
            return count, None, pack if pack > 0 else None
        if pack <= 0:
            if is_stock and count > 1 and ("pack" in cells.column or has_carton_sizes(cells.column)):
                self._note("pieces", row)
            return count if is_stock else None, count, None
        if count % pack:
            self._note("part", row)
        return -(-count // pack), count, pack

    def _counted_in(self, row: Row) -> str:
        unit, column = self._cells.text(row, "quantity-unit"), self._cells.column["quantity-unit"]
        if any(meaning == "word:bulk" or meaning.startswith("unit:") for meaning in term(unit)):
            hint = f"if each is one box, add `#@{IGNORE}={self._table.reference(column)}` after the file's name"
            raise BadCell(column, f"this row is counted in {quoted(unit)}, and not in cartons or pieces", hint)
        return container_of(unit)

    def _numbered_cartons(self, row: Row) -> int:
        text = self._cells.text(row, "numbers")
        numbers = carton_numbers(text)
        if text and not numbers:
            raise BadCell(
                self._cells.column["numbers"], f"{quoted(text)} is no carton's number, nor a range like `1-5`"
            )
        if not numbers or numbers in self._numbers:
            self._note("shared", row)
            return 0
        self._numbers.add(numbers)
        return len(numbers)

    def _weight(self, row: Row, cartons: int | None, pack: int | None) -> float | None:
        if "total-weight" in self._cells.column:
            total = self._figure(row, "total-weight")
            return total / cartons if total and cartons else None
        weight = self._figure(row, "weight")
        if weight and pack and pack > 1 and self._weighs_pieces:
            self._note("piece weight", row)
            return weight * pack
        return weight

    def _name_and_tags(self, row: Row, written: str) -> tuple[str, tuple[str, ...]]:
        """`MUG#fragile` has a tag, but `Screw #8` and `No#8` are names. A shop parts its tags with commas."""
        tags = self._cells.text(row, "tags")
        if self._exact or ("#" not in written and not tags):
            return written, ()
        name, *rest = _FIRST_TAG.split(written, maxsplit=1)
        is_from_a_shop = "#" not in tags and "=" not in tags
        pieces = [*_NEXT_TAG.split("".join(rest)), *(tags.split(",") if is_from_a_shop else _NEXT_TAG.split(tags))]
        return name.replace("\\#", "#"), tuple(piece.strip().replace("\\#", "#") for piece in pieces if piece.strip())

    def _fact(self, row: Row, meaning: str) -> str:
        try:
            return self._cells.text(row, meaning)
        except BadCell as bad:
            self._unread.setdefault(bad.column, []).append((row, bad))
            return ""

    def _figure(self, row: Row, meaning: str) -> float | None:
        """A figure that only makes a tag is no reason to refuse the list."""
        column = self._cells.column.get(meaning)
        if column is None:
            return None
        try:
            figure = self._cells.weight(row, meaning) if meaning.endswith("weight") else self._cells.number(row, column)
            if figure and figure < 0:
                raise BadCell(column, f"{quoted(row.cell(column.index))} in {column.label} is below 0")
            return figure
        except BadCell as bad:
            self._unread.setdefault(bad.column, []).append((row, bad))
            return None

    def _with_kept(self, row: Row, tags: dict[str, str]) -> dict[str, str]:
        for key, column in self._kept.items():
            if text := self._cells.text_in(row, column):
                tags[key] = text[:_LONGEST_TAG]
        return tags

    def _place(self, row: Row) -> tuple[Vector, str] | None:
        *axes, turned = self._exact
        x, y, z = (self._cells.number(row, column) for column in axes)
        orientation = self._cells.text_in(row, turned)
        if x is None or y is None or z is None or len(orientation) != 1 or orientation not in ORIENTATIONS:
            return None
        return (x, y, z), orientation

    def _rack(self, row: Row) -> Rack | None:
        cells = self._cells
        written = cells.text(row, "name")
        is_note = len(row.cells) - row.cells.count("") == 1 and self._is_note(row, written)
        if is_note or (size := cells.size(row)) is None:
            self._note("sizes", row)
            return None
        name, operations = self._name_and_tags(row, written)
        if not name:
            raise BadCell(cells.column["name"], "this row has no name")
        bays, levels = (self._parts(row, meaning) for meaning in ("bays", "levels"))
        load = cells.weight(row, "load") or None
        if load and load < 0:
            raise BadCell(cells.column["load"], "a load cannot be below 0")
        figures = (("max-kg", load), ("walk", self._figure(row, "walk")))
        tags = self._with_kept(row, {key: _figure_text(number) for key, number in figures if number is not None})
        bottom = cells.length(row, "bottom") or 0.0
        return Rack(row, name, size, bays, levels, load, bottom, cells.text(row, "type"), tags, operations)

    def _parts(self, row: Row, meaning: str) -> int:
        if meaning not in self._cells.column:
            return 1
        count = (self._cells.count(row, meaning) or (0,))[0]
        if not 1 <= count <= limits.SHELVES:
            raise BadCell(self._cells.column[meaning], f"a rack needs from 1 to {limits.SHELVES:,} {meaning}")
        return count


def _says_total(text: str) -> bool:
    return len(text) < 20 and not is_empty(text) and text[0] in "TtSsGgZzOoИи合*" and "word:total" in term(text)


def _tag_key(column: Column) -> str:
    return "-".join(re.findall(r"[^\W_]+", column.heading.lower())) or column.letter.lower()


def _figure_text(number: float) -> str:
    return f"{number:.6f}".rstrip("0").rstrip(".")


def _lines(rows: list[Row]) -> str:
    numbers = [str(row.line) for row in rows[:_LINES_LISTED]]
    more = [f"{len(rows) - len(numbers):,} more"] * (len(rows) > len(numbers))
    return f"line{'s' * (len(rows) > 1)} {listed(numbers + more)}"
