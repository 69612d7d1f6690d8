"""Decides which column is which: by the user's word, else by the headings, and never by position."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import combinations

from game.core.english import listed
from game.core.problems import suggest
from game.planner.faults import quoted
from game.planner.lists.choices import Choices
from game.planner.lists.counts import carton_numbers, choose_quantity
from game.planner.lists.headings import AXES, DOUBTFUL, INNER, OUTER, PACKED, PLAIN
from game.planner.lists.kinds import IGNORE, KEEP, MEANINGS, REPEATABLE, SIDES, ListKind
from game.planner.lists.table import Column, Table
from game.planner.lists.units import CENTIMETRES, KILOGRAMS
from game.planner.lists.vocabulary import Term, term, unit_in

Roles = dict[str, list[Column]]
"""The columns that have each meaning. One with none was switched off."""

_THREE_NUMBERS = re.compile(r"\D*\d.*[x×*/\s].*\d.*[x×*/\s].*\d", re.IGNORECASE)
_LONG_TEXT = 120
_RACK, _BAY, _LEVEL = range(3)
_WORDS_OF_A_PLACE = frozenset(("shelf", "word:bay", "word:level", "word:filler", "word:code", "name"))
_MERE_SHELF = 3
"""The rank of `Shelf`, which may be a whole name or only the level."""
_NUMBERS = ("weight", "total-weight", "picks", "pack", "load", "walk")
_NAMES = {ListKind.RACKS: ("rack", "name", "shelf"), ListKind.SHELVES: ("shelf", "name", "rack")}
_IN_TURN = (
    *("shelf", "bays", "levels", "load", "weight", "total-weight", "pack", "description", "barcode", "family", "picks"),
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
        if self.kind is not ListKind.RACKS and (self.kind is ListKind.SHELVES or "shelf" in wanted):
            self._join_place("name" if self.kind is ListKind.SHELVES else "shelf")
        for meaning in _NAMES.get(self.kind, ("name",)):
            self._take("name", meaning, _could_name)
        if "size" in wanted:
            self._choose_sizes()
        self._choose_units()
        for meaning in _IN_TURN:
            if meaning in wanted:
                self._take(meaning, meaning, partial(self._could_hold, meaning))
        if self.kind is ListKind.RACKS:
            self._count_parts()
        if "description" in wanted:
            self._choose_description()
        if "quantity" in wanted:
            self.roles.update(choose_quantity(self.table, self.kind, self.free, self.roles))
        self._find_a_name()
        self._report_missing()

    def _take(self, meaning: str, heading_means: str, fits: Callable[[Column], bool]) -> None:
        if meaning not in self.roles:
            headed = [column for column in self.free if heading_means in column.sense.ranks]
            self._take_best(meaning, {column: _rank(column, heading_means) for column in headed if fits(column)})

    def _take_best(self, meaning: str, ranks: Mapping[Column, float]) -> None:
        """An empty column yields to one that is filled, and the order of the columns never matters."""
        worth = {column: (not column.samples, rank) for column, rank in ranks.items()}
        best = sorted((column for column in worth if worth[column] == min(worth.values())), key=lambda one: one.heading)
        if len({column.sense.unit for column in best} - {""}) == len(best) > 1:
            # One size in two units, of which the metric one is seldom the rounded one.
            best = [min(best, key=lambda column: [*CENTIMETRES, *KILOGRAMS].index(column.sense.unit))]
        if meaning in _MUST_BE_CLEAR and any(list(a.cells()) != list(b.cells()) for a, b in combinations(best[:5], 2)):
            self._report_rivals(meaning, best)
        if best:
            self.roles[meaning] = best[:1]

    def _report_rivals(self, meaning: str, rivals: Sequence[Column]) -> None:
        if not self.table.has_errors:
            names = listed(column.label for column in sorted(rivals, key=lambda column: column.index))
            hint = f"choose one by adding `#@{meaning}={self.table.reference(rivals[0])}` after the file's name"
            self.table.report("error", f"the columns {names} could each be the {meaning}", hint, rivals[0])

    def _could_hold(self, meaning: str, column: Column) -> bool:
        samples = column.samples
        if meaning == "orientations":
            return any(set(text) <= _RULE_SIGNS for text in samples)
        if meaning == "position":
            return 2 * sum(_POSITION.match(text) is not None for text in samples) > len(samples)
        if meaning == "order":
            # `Order` is how many to order only if nothing else says that.
            others = (other for other in self.table.columns if other is not column and other.is_numeric)
            is_alone = not any(other.sense.state in ("plain", "ordered", "due", "tally") for other in others)
            return not (is_alone and column.sense.state and column.is_numeric and max(map(len, samples)) < 3)
        if meaning.endswith("weight") and (
            column.sense.ranks[meaning] == DOUBTFUL or self.roles.get("weight") or self.roles.get("total-weight")
        ):
            return False
        return column.is_numeric if meaning in _NUMBERS else bool(samples) or meaning == "shelf"

    def _join_place(self, meaning: str) -> None:
        """Columns for the rack, the bay and the level name a shelf together, unless one names it in full."""
        parts: dict[int, list[Column]] = {}
        for column in self.free:
            if (part := _part_of_place(column)) is not None and column.samples:
                parts.setdefault(part, []).append(column)
        columns = [column for part in sorted(parts) for column in parts[part]]
        is_named = any(map(_names_a_shelf, self.free))
        is_named = is_named or (meaning == "name" and any(map(_is_called_name, self.free)))
        is_short = all(text.isalpha() or text.isdecimal() for column in columns[1:] for text in column.samples)
        if meaning not in self.roles and len(parts) == len(columns) > 1 and is_short and not is_named:
            self.roles[meaning] = columns

    def _count_parts(self) -> None:
        """A rack has one bay or level only if no column could say otherwise."""
        for meaning, part in (("bays", _BAY), ("levels", _LEVEL)):
            spare = [column for column in self.free if column.holds_counts]
            singular = [column for column in spare if _part_of_place(column) == part]
            spare = [column for column in spare if not column.sense.ranks or column.sense.state]
            if meaning in self.roles:
                continue
            if singular:
                self.roles[meaning] = singular[:1]
            elif spare and not self.table.has_errors:
                option = f"`#@{meaning}={self.table.reference(spare[0])}`"
                hint = f"if {spare[0].label} is, add {option} after the file's name; if not, `#@{meaning}=`"
                self.table.report("error", f"no column is plainly the number of {meaning}", hint, spare[0])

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
        found: Roles = {}
        for column in self.free:
            meaning = self._kind_of_unit(column) if column.samples else ""
            if meaning in MEANINGS[self.kind] and meaning not in self.roles:
                found.setdefault(meaning, []).append(column)
        # `Unit of dimension` beats a plain `Unit`, which may be what the goods are sold by.
        for meaning, columns in found.items():
            self.roles[meaning] = [column for column in columns if meaning in column.sense.ranks] or columns

    def _kind_of_unit(self, column: Column) -> str:
        """A column called `Unit` may hold any of three kinds, so its cells decide."""
        sense, texts = column.sense, set(column.samples)
        named = next((meaning for meaning in ("size-unit", "weight-unit") if meaning in sense.ranks), "")
        # Under another heading `M` is a size of shirt, and `IN` is India.
        is_about_units = bool(sense.words & {"unit", "word:pieces"})
        if not is_about_units and (sense.ranks or any(text.lower() in ("m", "in", "g", "t") for text in texts)):
            return named
        units = [term(text) for text in texts]
        if "unit" in sense.ranks and self._is_sold_by(units):
            return "quantity-unit"
        for meaning, known in (("size-unit", CENTIMETRES), ("weight-unit", KILOGRAMS)):
            if all(unit_in(unit, known) for unit in units):
                return meaning
        if named or "unit" not in sense.ranks:
            return named
        are_sizes = [bool(unit_in(term(text), CENTIMETRES)) for text in column.samples]
        return "size-unit" if 2 * sum(are_sizes) > len(are_sizes) else "quantity-unit"

    def _is_sold_by(self, units: Sequence[Term]) -> bool:
        """Flour is sold by the kilogram and rope by the metre, which says nothing of their cartons."""
        if all(unit_in(unit, KILOGRAMS) for unit in units):
            return not any(column.sense.ranks.keys() & {"weight", "total-weight", "load"} for column in self.free)
        lengths = [
            text for column in (*self.roles.get("length", ()), *self.roles.get("size", ())) for text in column.samples
        ]
        return all("unit:m" in unit for unit in units) and all(re.match(r"\d\d", text) for text in lengths)

    def _choose_description(self) -> None:
        """A shop's `Description` is often a page of sales talk, and its `Name` the few words that are wanted."""
        current = self.roles.get("description")
        if current == [] or (current and (_is_short(current[0]) or "description" not in current[0].sense.ranks)):
            return
        titles = [one for one in self.free if 4 < one.sense.ranks.get("name", 0) < 10 and not one.is_numeric]
        if titles := [column for column in titles if _is_short(column)]:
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
        unknown = [column for column in words if not column.sense.ranks or column.heading.lower() in ("stock", "unit")]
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
        wanted = " or ".join(filter(None, (", ".join(missing[:-1]), missing[-1])))
        spare = [column for column in self.free if column not in roles.get(KEEP, ())]
        example = table.reference(min(spare, key=lambda column: bool(column.sense.ranks))) if spare else "A"
        hint = f"say which it is by adding `#@{missing[0]}={example}` after the file's name"
        if not table.has_header or (not any(roles.values()) and any(cell[:1].isdigit() for cell in table.header.cells)):
            hint = "with no header, give letters after the file's name: `#@header=0#@name=A#@length=B`, and so on"
        table.report("error", f"the header has no column for the {wanted}", hint)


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


def counts_its_parts(table: Table) -> bool:
    """Whether `Rack, Bay, Level` has a row for each rack, and not for each shelf."""
    parts = {_part_of_place(column): column for column in table.columns}
    if not parts.keys() >= {_RACK, _BAY, _LEVEL} or any(map(_names_a_shelf, table.columns)):
        return False
    names = parts[_RACK].samples
    return len(set(names)) == len(names) and parts[_BAY].holds_counts and parts[_LEVEL].holds_counts


def _names_a_shelf(column: Column) -> bool:
    return column.sense.ranks.get("shelf", 9) < _MERE_SHELF and bool(column.samples)


def _rank(column: Column, meaning: str) -> float:
    """A database's own `Product ID` yields to a code that people use."""
    rank = column.sense.ranks[meaning]
    is_a_key = meaning == "name" and column.heading.lower().endswith("id") and all(map(str.isdecimal, column.samples))
    return max(rank, 4.5) if is_a_key else rank


def _could_name(column: Column) -> bool:
    if column.sense.ranks.get("name", 0) > 10:
        # `No.` and `Box no.` name the rows only if they do not just number them.
        return bool(column.samples) and not column.numbers_the_rows and not all(map(carton_numbers, column.samples))
    return not (column.sense.state and column.is_numeric)


def _is_called_name(column: Column) -> bool:
    return column.sense.ranks.get("name", 99) <= 10


def _part_of_place(column: Column) -> int | None:
    sense = column.sense
    if "rack" in sense.ranks:
        return _RACK
    if sense.ranks.keys() - {"shelf"} or not sense.words <= _WORDS_OF_A_PLACE:
        return None
    if "word:bay" in sense.words:
        return _BAY
    return _LEVEL if "word:level" in sense.words or sense.ranks.get("shelf") == _MERE_SHELF else None


def _is_short(column: Column) -> bool:
    samples = column.samples
    return sum(map(len, samples)) < _LONG_TEXT * len(samples) and not any("</" in text for text in samples)
