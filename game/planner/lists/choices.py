"""What the user has said about a list, and how that is written after its name: `stock.csv#@unit=mm`."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.core.problems import file_error, suggest
from game.planner.faults import Fault, quoted
from game.planner.lists.kinds import IGNORE, LABELS, REPEATABLE, ListKind
from game.planner.lists.units import CENTIMETRES, DECIMAL_MARKS, KILOGRAMS

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm")
_SETTINGS = ("list", "sheet", "encoding", "header", "unit", "decimal")
_OTHER_NAMES = {"cartons": "quantity", "depth": "width", "location": "shelf", "style": "name", "kg": "weight"}
IMPORTED_KINDS = (ListKind.STOCK, ListKind.RACKS, ListKind.SHELVES)


class Choices(NamedTuple):
    """What is left empty is worked out from the list."""

    columns: tuple[tuple[str, str], ...] = ()
    """Meanings, each with a heading or a column's letter, or with "" if no column has it."""
    kind: ListKind | None = None
    sheet: str = ""
    encoding: str = ""
    header: int | None = None
    """Its line, or 0 if there is none."""
    unit: str = ""
    weight_unit: str = ""
    decimal: str = ""
    """`point` or `comma`."""

    def with_column(self, column: str, meaning: str) -> "Choices":
        """The column takes this meaning, in place of its old one and of the column that had it."""
        is_shared = meaning in REPEATABLE - {"name", "shelf"}
        kept = (pair for pair in self.columns if pair[1] != column and (pair[0] != meaning or is_shared))
        return self._replace(columns=(*kept, (meaning, column)))

    def options(self) -> list[str]:
        settings = zip(
            _SETTINGS, (self.kind, self.sheet, self.encoding, self.header, self.unit, self.decimal), strict=True
        )
        given = [(key, value) for key, value in (*settings, ("unit", self.weight_unit)) if value not in ("", None)]
        return [f"@{key}={value}" for key, value in (*given, *self.columns)]


NO_CHOICES = Choices()


def read_options(extras: Iterable[str]) -> tuple[Choices, tuple[str, ...]]:
    """The choices among what follows a file's name, and the rest, which are tags. Raises Fault."""
    choices, tags = Choices(), []
    for extra in extras:
        written, equals, value = extra.partition("=")
        key = written[1:].strip().lower()
        key = _OTHER_NAMES.get(key, key)
        if extra[:1] != "@" or not equals or key == "unique":
            tags.append(extra)
        elif key in _SETTINGS or (key == "weight-unit" and _unit_called(value) in KILOGRAMS):
            choices = _with_setting(choices, key, value.strip(), extra)
        elif key in LABELS:
            choices = choices._replace(columns=(*choices.columns, (key, value.strip())))
        elif hint := suggest(written, (f"@{name}" for name in (*_SETTINGS, *LABELS))):
            raise Fault(f"a list has no option {quoted(written)}", written, hint)
        else:
            tags.append(extra)
    return choices, tuple(tags)


def split_options(text: str) -> tuple[str, tuple[str, ...]]:
    """A file's name on the command line, and the options after it."""
    name, *options = [text] if os.path.exists(text) else re.split("#(?=@)", text)
    return name, tuple(options)


def split_argument(text: str) -> tuple[Path, Choices]:
    """A list on the command line, such as `order.csv#@quantity=Qty`. Raises InputError."""
    name, options = split_options(text)
    try:
        choices, rest = read_options(options)
    except Fault as fault:
        raise file_error(name, fault.message, fault.hint) from None
    if rest:
        raise file_error(name, f"a list has no option {quoted(rest[0])}", f"one is written like `#@{IGNORE}=Price`")
    return Path(name), choices


def import_line(path: Path, base: Path, choices: Choices | None = None, tags: Iterable[str] = ()) -> str:
    """The line of an Import section for any file, in a plan whose imports are found in `base`. Raises InputError."""
    try:
        name = Path(os.path.relpath(path, base)).as_posix()
    except ValueError:  # on another drive
        name = path.as_posix()
    pieces = [f"file/{name}", *(choices.options() if choices else ()), *tags]
    if any(re.search(r"[\r\n]|\\$", piece) for piece in pieces):
        raise file_error(path, "a plan cannot hold this name, which has a line break or ends in `\\`", "rename it")
    line = "#".join(piece.replace("#", "\\#") for piece in pieces)
    # Quotes keep dashes from starting a remark, and the end from being trimmed as a spreadsheet's padding.
    return '"' + line.replace('"', '""') + '"' if re.search(r'\s--|"|[,;\s]$', line) else line


def _with_setting(choices: Choices, key: str, value: str, about: str) -> Choices:
    if key == "sheet":
        return choices._replace(sheet=value)
    if key == "encoding":
        try:
            b"\0\0\0\0".decode(value, "ignore")
        except (LookupError, ValueError):
            hint = "some are utf-8, windows-1250, windows-1251, gbk, big5 and shift-jis"
            raise Fault(f"there is no encoding called {quoted(value)}", about, hint) from None
        return choices._replace(encoding=value)
    if key == "header":
        if not re.fullmatch("[0-9]{1,7}", value):
            raise Fault("the header is given by the number of its line", about, "write `@header=0` if there is none")
        return choices._replace(header=int(value))
    if key == "decimal":
        return choices._replace(decimal=_one_of(value, DECIMAL_MARKS, about))
    if key == "list":
        return choices._replace(kind=ListKind(_one_of(value, IMPORTED_KINDS, about)))
    unit = _unit_called(value) or _one_of(value, CENTIMETRES | KILOGRAMS, about)
    return choices._replace(weight_unit=unit) if unit in KILOGRAMS else choices._replace(unit=unit)


def _unit_called(text: str) -> str:
    from game.planner.lists.vocabulary import term, unit_in

    return unit_in(term(text), CENTIMETRES | KILOGRAMS)


def _one_of(value: str, allowed: Iterable[str], about: str) -> str:
    if value.lower() not in allowed:
        key = about.partition("=")[0]
        raise Fault(f"{quoted(key)} cannot be {quoted(value)}", about, f"use one of: {', '.join(allowed)}")
    return value.lower()
