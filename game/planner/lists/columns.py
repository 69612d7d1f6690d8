"""Decides which column is which: by the user's word, else by the headings, and never by position."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations

from game.core.english import listed
from game.core.problems import suggest
from game.planner.faults import quoted
from game.planner.lists.choices import Choices
from game.planner.lists.counts import choose_quantity
from game.planner.lists.headings import AXES, DOUBTFUL, INNER, OUTER, PACKED, PLAIN
from game.planner.lists.kinds import IGNORE, KEEP, MEANINGS, REPEATABLE, SIDES, ListKind
from game.planner.lists.table import Column, Table
from game.planner.lists.units import CENTIMETRES, KILOGRAMS
from game.planner.lists.vocabulary import term, unit_in

Roles = dict[str, list[Column]]
"""The columns that have each meaning. One with none was switched off."""

_THREE_NUMBERS = re.compile(r"\D*\d.*[x×*/\s].*\d.*[x×*/\s].*\d", re.IGNORECASE)
_LONG_TEXT = 120
_NUMBERS = ("weight", "picks", "pack", "load", "walk")
_NAMES = {ListKind.RACKS: ("rack", "name", "shelf"), ListKind.SHELVES: ("shelf", "name", "rack")}
_IN_TURN = (
    *("shelf", "bays", "levels", "load", "weight", "pack", "description", "barcode", "family", "picks"),
    *("content", "tags", "orientations", "position", "order", "bottom", "type", "walk"),
)
_MUST_BE_CLEAR = ("name", "shelf", "bays", "levels", "pack", "load", "size", *SIDES)
_RULE_SIGNS = frozenset("!0123456789:x%*^'=|>@ ")
_POSITION = re.compile(
    r"['=|^>@:;]|(ro|sk|nc|nd|id|ud|ssw?|cp|sb|so|ucb|cc|reset|skip|next|new|ignore|use|set|clear|comment)\b",
    re.IGNORECASE,
)


def choose_columns(table: Table, kind: ListKind, choices: Choices) -> Roles:
    """What cannot be decided is reported to the table."""
    chooser = Chooser(table, kind)
    chooser.obey(choices)
    if not table.has_errors:
        chooser.choose()
    return chooser.roles


class Chooser:
    def __init__(self, table: Table, kind: ListKind) -> None:
        self.table, self.kind = table, kind
        self.roles: Roles = {}

    @property
    def free(self) -> list[Column]:
        taken = {column for columns in self.roles.values() for column in columns}
        return [column for column in self.table.columns if column not in taken]

    def obey(self, choices: Choices) -> None:
        table = self.table
        for meaning, reference in choices.columns:
            columns = self.roles.setdefault(meaning, [])
            found = table.find(reference)
            if meaning not in (*MEANINGS[self.kind], IGNORE):
                table.report("error", f"a list of {self.kind} has no use for `@{meaning}`")
            elif len(found) > 1:
                hint = f"give the letter instead, as in `#@{meaning}={found[0].letter}`"
                table.report("error", f"{len(found)} columns are headed {quoted(reference)}", hint, found[1])
            elif reference and not found and meaning != IGNORE:
                headings = [column.heading for column in table.columns if column.heading]
                hint = suggest(reference, headings) or f"the columns are: {', '.join(headings[:30])}"
                table.report("error", f"there is no column {quoted(reference)} for `@{meaning}`", hint)
            elif columns and meaning not in REPEATABLE:
                table.report("error", f"`@{meaning}` is given twice")
            else:
                columns += found

    def choose(self) -> None:
        wanted = MEANINGS[self.kind]
        for meaning in _NAMES.get(self.kind, ("name",)):
            self._take("name", meaning, lambda column: not (column.sense.state and column.is_numeric))
        if "size" in wanted:
            self._choose_sizes()
        self._choose_units()
        for meaning in _IN_TURN:
            if meaning in wanted:
                self._take(meaning, meaning, lambda column, meaning=meaning: _could_hold(column, meaning))  # type: ignore[misc]
        if "description" in wanted:
            self._choose_description()
        if "quantity" in wanted:
            self.roles.update(choose_quantity(self.table, self.kind, self.free, self.roles))
        self._find_a_name()
        self._report_missing()

    def _take(self, meaning: str, heading_means: str, fits: Callable[[Column], bool]) -> None:
        if meaning not in self.roles:
            ranked = {
                column: column.sense.ranks[heading_means] for column in self.free if heading_means in column.sense.ranks
            }
            self._take_best(meaning, {column: rank for column, rank in ranked.items() if fits(column)})

    def _take_best(self, meaning: str, ranks: Mapping[Column, int]) -> None:
        """An empty column yields to one that is filled, and the order of the columns never matters."""
        worth = {column: (not column.samples, rank) for column, rank in ranks.items()}
        best = sorted((column for column in worth if worth[column] == min(worth.values())), key=lambda one: one.heading)
        if meaning in _MUST_BE_CLEAR and any(list(a.cells()) != list(b.cells()) for a, b in combinations(best[:5], 2)):
            self._report_rivals(meaning, best)
        if best:
            self.roles[meaning] = best[:1]

    def _report_rivals(self, meaning: str, rivals: Sequence[Column]) -> None:
        if not self.table.has_errors:
            names = listed(column.label for column in sorted(rivals, key=lambda column: column.index))
            hint = f"choose one by adding `#@{meaning}={self.table.reference(rivals[0])}` after the file's name"
            self.table.report("error", f"the columns {names} could each be the {meaning}", hint, rivals[0])

    def _choose_sizes(self) -> None:
        if self.roles.get("size"):
            return None
        free = self.free
        sides = [column for column in free if not column.sense.ranks.keys().isdisjoint(AXES)]
        wholes = [column for column in free if "size" in column.sense.ranks and _holds_sizes(column)]
        families = [[rank] for rank in (OUTER, PACKED, PLAIN, INNER)]
        families += [[OUTER, PACKED, PLAIN], [PLAIN, INNER], [OUTER, PACKED, PLAIN, DOUBTFUL], [PLAIN, INNER, DOUBTFUL]]
        is_begun = any(self.roles.get(side) for side in SIDES)
        for may_be_empty in (False, True):
            for ranks in families:
                members = [
                    one for one in sides if _size_rank(one, self.kind) in ranks and (may_be_empty or one.samples)
                ]
                if len(found := self._as_sides(members)) == 3:
                    return self._take_sides(found)
                whole = {one: 0 for one in wholes if one.sense.ranks["size"] in ranks}
                if whole and not is_begun and "size" not in self.roles:
                    return self._take_best("size", whole)
        unknown = [one for one in free if not one.sense.ranks and _holds_sizes(one) and "x" in one.samples[0].lower()]
        if len(unknown) == 1 and not sides and not is_begun and "size" not in self.roles:
            self.roles["size"] = unknown
            return None
        return self._take_sides(self._as_sides([one for one in sides if _size_rank(one, self.kind) != INNER] or sides))

    def _as_sides(self, columns: Iterable[Column]) -> dict[str, list[Column]]:
        """Furniture is measured in width, depth and height, and its width is what a plan calls the length."""
        by_axis: dict[str, list[Column]] = {}
        for column in columns:
            by_axis.setdefault(next(axis for axis in AXES if axis in column.sense.ranks), []).append(column)
        lengths = by_axis.get("length", [])
        if "width" not in by_axis and sorted(column.heading[:2].strip() for column in lengths) == ["L", "l"]:
            # In French, `L` is the length and `l` the width.
            by_axis["length"], by_axis["width"] = ([column] for column in sorted(lengths, key=lambda one: one.heading))
        given = {side: self.roles[side] for side in SIDES if self.roles.get(side)}
        by_axis |= given
        if depth := by_axis.pop("depth", None):
            if "length" not in by_axis and "width" in by_axis and "width" not in given:
                by_axis["length"], by_axis["width"] = by_axis["width"], depth
            else:
                by_axis.setdefault("width" if "width" not in by_axis or "length" not in by_axis else "height", depth)
        return by_axis

    def _take_sides(self, found: Mapping[str, list[Column]]) -> None:
        for side, columns in found.items():
            if side not in self.roles:
                self._take_best(side, {column: _size_rank(column, self.kind) for column in columns})
                self._note_doubtful_side(side, self.roles[side][0])

    def _note_doubtful_side(self, side: str, column: Column) -> None:
        hint = f"if that is right, add `#@{side}={self.table.reference(column)}` after the file's name"
        has_parts = any(("levels" if side == "height" else "bays") in other.sense.ranks for other in self.table.columns)
        if (
            self.kind is ListKind.RACKS
            and side != "width"
            and has_parts
            and column.sense.words & {"rack", "word:total"}
        ):
            if not self.table.has_errors:
                message = f"the column {column.label} may be the {side} of the whole rack, but one shelf's is needed"
                self.table.report("error", message, "if it is a shelf's" + hint[16:], column)
        elif _size_rank(column, self.kind) == DOUBTFUL and column.sense.words.isdisjoint(("rack", "word:total")):
            self.table.report("warning", f"the column {column.label} is read as the {side}", hint, column)

    def _choose_units(self) -> None:
        """A column called `Unit` may hold any of three kinds, so its cells decide."""
        found: Roles = {}
        for column in self.free:
            named = next((meaning for meaning in ("size-unit", "weight-unit") if meaning in column.sense.ranks), "")
            if not column.samples or (column.sense.ranks and not named and "unit" not in column.sense.ranks):
                continue
            cells = [term(text) for text in set(column.samples)]
            if all(unit_in(cell, CENTIMETRES) for cell in cells):
                named = "size-unit" if column.sense.ranks or "unit:m" not in cells[0] else ""
            elif all(unit_in(cell, KILOGRAMS) for cell in cells):
                named = "weight-unit"
            elif not named and "unit" in column.sense.ranks:
                are_sizes = [bool(unit_in(term(text), CENTIMETRES)) for text in column.samples]
                named = "size-unit" if 2 * sum(are_sizes) > len(are_sizes) else "quantity-unit"
            if named in MEANINGS[self.kind] and named not in self.roles:
                found.setdefault(named, []).append(column)
        # `Unit of dimension` beats a plain `Unit`, which may be what the goods are sold by.
        for meaning, columns in found.items():
            self.roles[meaning] = [column for column in columns if meaning in column.sense.ranks] or columns

    def _choose_description(self) -> None:
        """A shop's `Description` is often a page of sales talk, and its `Name` the few words that are wanted."""
        current = self.roles.get("description")
        if current == [] or (current and (_is_short(current[0]) or "description" not in current[0].sense.ranks)):
            return
        titles = [one for one in self.free if 4 < one.sense.ranks.get("name", 0) < 10 and not one.is_numeric]
        if titles := [column for column in titles if _is_short(column) and not column.sense.state]:
            self.roles["description"] = [max(titles, key=lambda column: (column.sense.ranks["name"], column.heading))]

    def _find_a_name(self) -> None:
        if self.roles.get("name") or not self.table.has_header:
            return
        for meaning in ("description", "barcode"):
            columns = self.roles.get(meaning) or [column for column in self.free if meaning in column.sense.ranks]
            if columns and columns[0].samples:
                self.roles["name"] = columns[:1]
                return
        words = [column for column in self.free if column.samples and not column.is_numeric]
        unknown = [column for column in words if not column.sense.ranks or column.heading.lower() == "stock"]
        if len(unknown) == 1 and any(self.roles.values()):
            self.roles["name"] = unknown
            if not unknown[0].sense.ranks:
                hint = f"if that is right, add `#@name={self.table.reference(unknown[0])}` after the file's name"
                self.table.report("warning", f"{unknown[0].label} is taken for the names", hint, unknown[0])

    def _report_missing(self) -> None:
        roles, table = self.roles, self.table
        missing = [] if roles.get("name") else ["name"]
        needs_sizes = self.kind is ListKind.STOCK or self.kind.is_furniture or any(map(roles.get, SIDES))
        if needs_sizes and not roles.get("size"):
            missing += [side for side in SIDES if not roles.get(side)]
        if self.kind is ListKind.COUNT and not roles.get("shelf"):
            missing.append("shelf")
        if not missing or table.has_errors:
            return
        spare = [column for column in self.free if column not in roles.get(KEEP, ())]
        example = table.reference(min(spare, key=lambda column: bool(column.sense.ranks))) if spare else "A"
        hint = f"say which it is by adding `#@{missing[0]}={example}` after the file's name"
        if not table.has_header or (not any(roles.values()) and any(cell[:1].isdigit() for cell in table.header.cells)):
            hint = "with no header, give letters after the file's name: `#@header=0#@name=A#@length=B`, and so on"
        table.report("error", f"the header has no column for the {' or the '.join(missing)}", hint)


def _size_rank(column: Column, kind: ListKind) -> int:
    rank = min(rank for meaning, rank in column.sense.ranks.items() if meaning in AXES)
    if not kind.is_furniture:
        return rank
    # A shelf is as large as its inside.
    words = column.sense.words
    if words & {"rack", "word:total", "word:carton"} or rank == DOUBTFUL:
        return DOUBTFUL
    return OUTER if words & {"word:inner", "word:level"} else PACKED if "shelf" in words else PLAIN


def _holds_sizes(column: Column) -> bool:
    return 2 * sum(_THREE_NUMBERS.match(text[:60]) is not None for text in column.samples) > len(column.samples)


def _could_hold(column: Column, meaning: str) -> bool:
    samples = column.samples
    if meaning == "orientations":
        return bool(samples) and any(set(text) <= _RULE_SIGNS for text in samples)
    if meaning == "position":
        return 2 * sum(_POSITION.match(text) is not None for text in samples) > len(samples)
    if meaning == "order":
        return not (column.sense.state and column.is_numeric and max(map(len, samples)) < 3)
    if meaning == "weight" and column.sense.ranks[meaning] == DOUBTFUL:
        return False
    return column.is_numeric if meaning in _NUMBERS else bool(samples) or meaning == "shelf"


def _is_short(column: Column) -> bool:
    samples = column.samples
    return sum(map(len, samples)) < _LONG_TEXT * len(samples) and not any("</" in text for text in samples)
