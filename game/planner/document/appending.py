"""Adds text to a plan file, in its own encoding and line ends, and changes not one byte of what is there."""

import re
from dataclasses import replace
from pathlib import Path

from game.core.problems import file_error
from game.core.reading.text import StoredText, read_bytes, stored_text
from game.core.saving.files import sparing, write_atomic
from game.planner import limits
from game.planner.document.loading import read
from game.planner.document.opening import PlanSource
from game.planner.document.written import records_of
from game.planner.lists.choices import Choices, import_line
from game.planner.syntax.plan import Kind

_RUN_OUT_OF_TURN = (Kind.SHELVES, Kind.ORIENTATIONS, Kind.LAYOUT, Kind.COLOURS, Kind.TITLE)
# Nothing below `-- END ...` is run, and DOS tools stop at Ctrl-Z.
_END_OF_PLAN = re.compile(r"(?:\A|(?<=[\r\n]))[^\S\r\n]*-- END [^\S\r\n]*\S|\x1a\Z")


def import_section(path: Path, source: PlanSource, choices: Choices | None = None) -> str:
    """Raises InputError if a plan cannot hold the file's name."""
    return f":Import:\n{import_line(path, source.base, choices)}\n:END:\n"


def import_text(path: Path, source: PlanSource) -> str:
    return f"* Add {path.name}\n{import_section(path, source)}"


def followed_by(source: PlanSource, path: Path) -> PlanSource:
    """The plan with one more file to run at its very end."""
    if source.extra:
        return replace(source, extra=f"{source.extra}\n{import_text(path, source)}")
    return replace(source, files=(*source.files, path))


def name_in_plan(path: Path, source: PlanSource) -> Path | None:
    """What the plan calls this file, if it reads it."""
    return next((file for file in read(source).files if file.resolve() == path.resolve()), None)


def would_run_last(path: Path, source: PlanSource) -> bool:
    """Whether what is added to this file would run once, after the rest of the plan."""
    name = name_in_plan(path, source)
    if name is None:
        return True
    sections = read(source, {name: ":Delete:\nanything\n"}).sections
    files = [Path(section.source.file) for section in sections if section.kind not in _RUN_OUT_OF_TURN]
    return files.count(name) == 1 and files[-1] == name


def marks_with(path: Path, source: PlanSource) -> set[str]:
    """Of the edits that the plan holds on disk at this moment, or will hold once this file follows it."""
    whole = source if not path.exists() or name_in_plan(path, source) else followed_by(source, path)
    return {mark for record in records_of(read(whole)) for mark in record.marks}


def append_sections(path: Path, sections: str) -> None:
    """Add `sections`, which start with a heading, where they run last. The file need not exist.

    Raises InputError or OSError, and then the file is as it was.
    """
    text, encoding, mark = _read(path)
    end = found.start() if (found := _END_OF_PLAN.search(text)) else len(text)
    before = text[:end]
    gap = "" if not before else "\n" if before.endswith(("\n", "\r")) else "\n\n"
    _write(path, mark, before, gap + sections, text[end:], encoding)


def name_dialect(path: Path, dialect: str) -> None:
    """Put a `#+DIALECT` line at the top, where no drawer can be open. Raises InputError or OSError."""
    text, encoding, mark = _read(path)
    _write(path, mark, "", f"#+DIALECT: {dialect}\n", text, encoding)


def _read(path: Path) -> StoredText:
    if path.suffix.lower() != ".org":
        raise file_error(path, "sections can only be added to a `.org` file", "choose a name that ends in .org")
    return stored_text(read_bytes(path, limits.FILE_BYTES), str(path)) if path.exists() else StoredText("")


def _write(path: Path, mark: bytes, before: str, added: str, after: str, encoding: str) -> None:
    line_end = found[0] if (found := re.search(r"\r\n|\n|\r", before + after)) else "\n"
    try:
        content = (before + added.replace("\n", line_end) + after).encode(encoding)
    except UnicodeEncodeError as error:
        cause = f"the file's encoding ({encoding}) cannot hold `{error.object[error.start]}`"
        raise file_error(path, cause, "save the plan as UTF-8 in a text editor, and try again") from None
    with sparing(()):
        write_atomic(path, mark + content)
