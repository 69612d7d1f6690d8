"""Reads the cells of the chosen columns as counts, sizes in centimetres and weights in kilograms."""

import re
from collections.abc import Sequence
from functools import cache

from game.core.reading.rows import Row, is_broken, unguarded
from game.planner import limits
from game.planner.faults import quoted
from game.planner.lists.choices import Choices
from game.planner.lists.columns import Roles
from game.planner.lists.kinds import SIDES
from game.planner.lists.table import Column, Table, is_empty
from game.planner.lists.units import (
    CENTIMETRES,
    DECIMAL_MARKS,
    KILOGRAMS,
    EitherWay,
    decimal_mark,
    fixed_decimals,
    read_number,
    tidy,
)
from game.planner.lists.vocabulary import term, terms, unit_in
from game.planner.model.geometry import Vector

_NUMBERS = ("quantity", "pieces", "pack", *SIDES, "size", "weight", "total-weight", "load", "picks", "bottom", "walk")
_MEASURE = re.compile(r"(.*\d[.,]?)\s*(\D*)")
_TWO_UNITS = re.compile(r"(\d+)\s*(?:ft|feet|foot|['′’]|lbs?)\.?[\s-]*(\d.*)", re.IGNORECASE)
_MARKS = {"'": "ft", "′": "ft", "’": "ft", "''": "in"}
_FRACTIONS = str.maketrans({"½": " 1/2", "¼": " 1/4", "¾": " 3/4", "⅛": " 1/8", "⅜": " 3/8", "⅝": " 5/8", "⅞": " 7/8"})
_TIMES = re.compile(r"\s*[x×*х✕]\s*|\s+(?:by|/)\s+", re.IGNORECASE)
_LETTERED = re.compile(r"([LWDHBTP])[:=.]?\s*(\d.*)|(.*[\d\"\s)m])\(?([LWDHBTP])\)?", re.IGNORECASE)
_BEFORE_A_LETTER = re.compile(r"[\s,;]+(?=[LWDHBTP][:=.]?\s*\d)", re.IGNORECASE)
_TEXT_GUARD = re.compile(r"'(\d+)|=\"([^\"]*)\"")
_LONE_WORD = re.compile(r"(?<!\d )(?<![\w/-])(mm|cm|kg|lbs|inches|(?:milli|centi|zenti)m\w+)(?![\w/-]| [A-Z])")
_TOO_SMALL_TO_DIVIDE = ("mm", "g")
_NOTE_WORDS = ("size", "length", "width", "depth", "height", "weight", "load", "unit")


class BadCell(Exception):
    def __init__(self, column: Column, message: str, hint: str = "") -> None:
        self.column, self.message, self.hint = column, message, hint


class Cells:
    """Each method raises BadCell, and gives None or "" for a column that is absent or a cell that is empty."""

    def __init__(self, table: Table, roles: Roles, choices: Choices) -> None:
        self._table, self._roles, self._choices = table, roles, choices
        self.column = {meaning: columns[0] for meaning, columns in roles.items() if columns}
        self._sides = [self.column[side] for side in SIDES if side in self.column and "size" not in self.column]
        texts = {text[:100] for meaning in _NUMBERS for column in roles.get(meaning, ()) for text in column.cells()}
        self._decimal = DECIMAL_MARKS.get(choices.decimal) or decimal_mark(texts)
        self._decimal = self._decimal or fixed_decimals([text for side in self._sides for text in side.samples])
        self.units_used: dict[str, None] = {}
        self.is_unit_stated = self._is_bare = False
        self.bare_rows: list[Row] = []
        """Those whose sizes are taken for centimetres because nothing says what they are."""
        self._measure, self._count = cache(self._read_measure), cache(self._read_count)
        self._three, self._source = cache(self._read_three), cache(self._find_unit)

    def text(self, row: Row, meaning: str) -> str:
        columns = self._roles.get(meaning)
        if not columns:
            return ""
        if len(columns) == 1:
            return self.text_in(row, columns[0])
        return "-".join(filter(None, (self.text_in(row, column) for column in columns)))

    def text_in(self, row: Row, column: Column) -> str:
        text = row.cell(column.index)
        if text[:1] in "'=#E" and text:
            _refuse_if_broken(text, column)
            found = _TEXT_GUARD.fullmatch(text)
            text = (found[1] or found[2]) if found else unguarded(text)
        return text if text.isprintable() else " ".join(text.split())

    def count(self, row: Row, meaning: str) -> tuple[int, str] | None:
        """The number, and `cartons` or `pieces` if the cell says which."""
        column = self.column.get(meaning)
        return self._count(column, row.cell(column.index)) if column else None

    def number(self, row: Row, column: Column | None) -> float | None:
        found = self._measure(column, row.cell(column.index), "", False) if column else None
        return found[0] if found else None

    def length(self, row: Row, meaning: str) -> float | None:
        column = self.column.get(meaning)
        return self._converted(row, column, row.cell(column.index), False) if column else None

    def weight(self, row: Row, meaning: str) -> float | None:
        column = self.column.get(meaning)
        return self._converted(row, column, row.cell(column.index), True) if column else None

    def size(self, row: Row) -> Vector | None:
        """None also if all three sides are 0, as some programs write for a size that is not known."""
        if whole := self.column.get("size"):
            parts = [(whole, text) for text in self._three(whole, row.cell(whole.index))]
        else:
            parts = [(column, row.cell(column.index)) for column in self._sides]
            if not (parts[0][1] + parts[1][1] + parts[2][1] if parts else "0").isdecimal():
                parts = self._sharing_unit(parts)
        self._is_bare = False
        sides = [self._converted(row, column, text, False) for column, text in parts]
        if not any(sides):
            return None
        if self._is_bare:
            self.bare_rows.append(row)
        for side, (column, text), name in zip(sides, parts, SIDES, strict=True):
            if side is None:
                raise BadCell(column, f"this row has no {name}", "give all three sizes, or none")
            if not limits.SMALLEST_SIDE <= side <= limits.SIZE:
                bound = "above 0" if side < 1 else f"at most {limits.SIZE:,.0f} cm"
                raise BadCell(column, f"the {name} must be {bound}, not {quoted(text)}")
        return sides[0], sides[1], sides[2]  # type: ignore[return-value]

    def _sharing_unit(self, parts: list[tuple[Column, str]]) -> list[tuple[Column, str]]:
        """In `600, 400, 350 mm` the one unit holds for all three, unless their columns have another."""
        units = {found[2] for _, text in parts if (found := _MEASURE.fullmatch(text[:100]))} - {""}
        if len(units) != 1:
            return parts
        unit = units.pop()
        return [
            (column, text + unit * (text[-1:].isdigit() and not any(self._source(column, False))))
            for column, text in parts
        ]

    def weight_unit_is_assumed(self, meaning: str) -> bool:
        column = self.column.get(meaning)
        return (
            column is not None
            and column.samples[:1] != []
            and column.samples[0][-1].isdigit()
            and not any(self._source(column, True))
        )

    def _converted(self, row: Row, column: Column, text: str, weighs: bool) -> float | None:
        units = KILOGRAMS if weighs else CENTIMETRES
        unit, unit_column = self._source(column, weighs)
        if unit_column and (written := row.cell(unit_column.index)) and not is_empty(text):
            unit = _unit_in_column(unit_column, written, weighs, column) or unit
        found = self._measure(column, text, unit, weighs)
        if found is None:
            return None
        if not weighs:
            self.is_unit_stated = self.is_unit_stated or bool(found[1])
            self._is_bare = self._is_bare or not found[1]
        unit = found[1] or ("kg" if weighs else "cm")
        self.units_used[unit] = None
        return found[0] if units[unit] == 1 else tidy(found[0] * units[unit])

    def _find_unit(self, column: Column, weighs: bool) -> tuple[str, Column | None]:
        """The unit of a column's bare numbers, and the column that gives one for each row."""
        units = KILOGRAMS if weighs else CENTIMETRES
        own = column.sense.unit if column.sense.unit in units else unit_in(term(column.unit_text), units)
        chosen = self._choices.weight_unit if weighs else self._choices.unit
        beside = self._roles.get("weight-unit" if weighs else "size-unit", [])
        # Shopify's `Variant Grams` are grams, whichever unit the shop shows them in.
        if chosen or (own and weighs):
            beside = []
        nearest = max(beside, key=lambda other: -len(other.sense.words ^ column.sense.words), default=None)
        shared = set() if weighs else {side.sense.unit for side in self._sides} - {""}
        inherited = shared.pop() if len(shared) == 1 else ""
        if not (chosen or own or nearest) and len(shared) > 1:
            raise BadCell(column, f"{column.label} names no unit, and the other sizes differ in theirs")
        unit = chosen or own or inherited or noted_unit(self._table, weighs)
        if unit and unit not in units:
            hint = f"say which holds by adding `#@unit={unit.split()[0]}` after the file's name"
            raise BadCell(column, f"the notes of this list name both {unit}", hint)
        return unit, nearest

    def _read_measure(self, column: Column, text: str, unit: str, weighs: bool) -> tuple[float, str] | None:
        if is_empty(text):
            return None
        _refuse_if_broken(text, column)
        units = KILOGRAMS if weighs else CENTIMETRES
        text = unguarded(text).translate(_FRACTIONS).strip()[:100]
        if both := _TWO_UNITS.fullmatch(text):
            small, parts = ("oz", 16) if weighs else ("in", 12)
            rest = self._read_measure(column, both[2], small, weighs)
            if rest and rest[1] == small:
                return int(both[1]) * parts + rest[0], small
        found = _MEASURE.fullmatch(text)
        number, written = found.groups() if found else (text, "")
        if written and not (unit := unit_in(term(_MARKS.get(written, written)), units)):
            hint = f"the units are {', '.join(units)}"
            raise BadCell(column, f"{quoted(text)} in {column.label} is not a number with a known unit", hint)
        is_whole = unit in _TOO_SMALL_TO_DIVIDE or (column is self.column.get("load") and unit != "t")
        return self._number(column, number, is_whole), unit

    def _read_count(self, column: Column, text: str) -> tuple[int, str] | None:
        if is_empty(text):
            return None
        _refuse_if_broken(text, column)
        found = _MEASURE.fullmatch(unguarded(text)[:100])
        counts = container_of(found[2]) if found else ""
        number = self._number(column, found[1] if found and counts else unguarded(text), True)
        if not number.is_integer():
            raise BadCell(column, f"{quoted(text)} in {column.label} is not a whole number")
        return int(number), counts

    def _number(self, column: Column, text: str, is_whole: bool) -> float:
        """A point is a decimal one unless something speaks against it, and only whole numbers have thousands."""
        is_plain = not is_whole and self._table.grid.separator != ";"
        decimal = self._decimal or ("." if is_plain or self._table.grid.sheet else "")
        is_sure = self._choices.decimal or (self._decimal and is_whole)
        if is_whole and not decimal and (mark := text[-4:-3]) in (".", ",") and self._has_bare_integers(column):
            # A program that wrote 1.2 as `1.200` would not write `400` beside it.
            decimal, is_sure = ".,".replace(mark, ""), True
        try:
            return read_number(text, decimal, ".,".replace(decimal, "") if is_sure else "")
        except EitherWay as error:
            hint = (
                "add `#@decimal=point` or `#@decimal=comma` after the file's name, to say which mark is the decimal one"
            )
            raise BadCell(column, f"in {column.label}, {error}", hint) from None
        except ValueError as error:
            raise BadCell(column, f"in {column.label}, {error}") from None

    def _has_bare_integers(self, column: Column) -> bool:
        alike = self._sides if column in self._sides else [column]
        return any(text.isdecimal() and text != "0" for each in alike for text in each.samples)

    def _read_three(self, column: Column, text: str) -> Sequence[str]:
        """The length, width and height in `60 x 40 x 35 cm` or `H35 W60 D40`, each with its unit."""
        if is_empty(text) or text == "0":
            return ()
        _refuse_if_broken(text, column)
        text = text[:100]
        cuts = (_TIMES.split(text), _BEFORE_A_LETTER.split(text), text.split("/"), text.split())
        parts = next((parts for parts in cuts if len(parts) == 3), None)
        if parts is None:
            raise BadCell(
                column, f"{quoted(text)} in {column.label} is not three sizes", "write them as `60 x 40 x 35`"
            )
        axes: Sequence[str] = column.sense.axes
        lettered = [found for part in parts if (found := _LETTERED.fullmatch(part))]
        if len(lettered) == 3:
            parts = [(found[2] or found[3]).strip() for found in lettered]
            axes = [next(iter(term(found[1] or found[4]))) for found in lettered]
        last = _MEASURE.fullmatch(parts[2])
        unit = last[2] if last else ""
        parts = [part + unit if part[-1:].isdigit() else part for part in parts]
        if len(set(axes)) < 3:
            return parts
        order = ("length", "width", "depth", "height")
        return [part for _, part in sorted(zip(axes, parts, strict=True), key=lambda pair: order.index(pair[0]))]


def container_of(text: str) -> str:
    """`cartons` or `pieces` for a word such as `ctn` or `pcs`."""
    meanings = term(text)
    if "word:carton" in meanings or "word:cartons" in meanings:
        return "cartons"
    return "pieces" if "word:pieces" in meanings or "unit" in meanings else ""


def _refuse_if_broken(text: str, column: Column) -> None:
    if is_broken(text):
        raise BadCell(column, "")


def _unit_in_column(column: Column, text: str, weighs: bool, measured: Column) -> str:
    units = KILOGRAMS if weighs else CENTIMETRES
    unit = _unit_called(text, weighs)
    if not unit and not is_empty(text):
        raise BadCell(
            column, f"{quoted(text)} in {column.label} is not a known unit", f"the units are {', '.join(units)}"
        )
    if unit and measured.sense.unit in units and unit != measured.sense.unit:
        hint = f"say which holds by adding `#@unit={unit}` after the file's name, or mend the list"
        raise BadCell(column, f"this row is in {unit}, but the heading {measured.label} says otherwise", hint)
    return unit


@cache
def _unit_called(text: str, weighs: bool) -> str:
    return unit_in(term(text), KILOGRAMS if weighs else CENTIMETRES)


def noted_unit(table: Table, weighs: bool) -> str:
    """The unit (or units) that the rows above the header, or a note below the last row, name: `All sizes in mm`."""
    units = KILOGRAMS if weighs else CENTIMETRES
    below = [row for row in table.rows[-5:] if sum(map(bool, row.cells)) == 1]
    spare = [
        column.heading
        for column in table.columns
        if column.heading and not column.samples and not column.sense.ranks.keys() - {"size", "size-unit"}
    ]
    above = [*(row.cells for row in table.notes), spare]
    lone = (word for cells in above for text in cells for word in _LONE_WORD.findall(text[:200]))
    named = {_unit_called(word, weighs) for word in lone} - {""}
    for cells in (*above, *(row.cells for row in below)):
        for text in (" ".join(cells), *cells):
            found = terms(text[:200])
            is_about_measures = any(
                word in each for each in found for word in _NOTE_WORDS if len(each) < 3 or word == "unit"
            )
            if not (is_about_measures or all(found)):
                continue
            for place, each in enumerate(found):
                unit = unit_in(each, units)
                # `in` is mostly a word, and `40 cm` is a size and no statement about the others.
                is_word = "word:filler" in each and (place < len(found) - 1 or not is_about_measures)
                if unit and not is_word and "depth" not in each and not re.search(rf"\d\s*{unit}\b", text):
                    named.add(unit)
    return " and ".join(sorted(named))
