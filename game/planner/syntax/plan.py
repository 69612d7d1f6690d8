"""A plan as it was read: its sections and headings, with imports in place and rows still as text."""

from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from game.core.problems import Problem
from game.planner.dialect import Dialect
from game.planner.lists.listing import Listing


class Kind(StrEnum):
    """The kinds of section, by the names that `planner report expand` gives their drawers."""

    SHELVES = "Shelves"
    LAYOUT = "Layout"
    ORIENTATIONS = "Orientations"
    STOCKTAKE = "Stocktake"
    BOXES = "Boxes"
    CLONES = "Clones"
    DELETE = "Deletes"
    MOVES = "Moves"
    TAGS = "Tags"
    MAT = "MovesAndTags"
    SHELF_TAGS = "ShelfTags"
    UPDATE_SHELVES = "UpdateShelves"
    SPLIT = "ShelfSplit"
    JOIN = "ShelfJoin"
    TRANSFORM = "TransformTags"
    REARRANGE = "Rearrange"
    FREEZE_ORDER = "FreezeOrder"
    CHECK = "CheckShelves"
    WPL = "WPL"
    COLOURS = "ColourMap"
    IMPORT = "Import"
    TITLE = "Title"
    STATE = "State"
    EDITS = "Edits"
    RACKS = "Racks"


Line = tuple[int, str]
"""A line's number, from 1, and its text as written."""


class Source(NamedTuple):
    """A file, and the Import lines that led to it, as `FILE:LINE` from the innermost out."""

    file: str
    imported_from: tuple[str, ...] = ()
    is_beyond_original: bool = False
    """Whether it is a table that the original planner would refuse. Only known when the plan is read as `whp`."""


class Heading(NamedTuple):
    source: Source
    line: int
    level: int
    text: str
    prose: tuple[str, ...] = ()
    """The lines between it and the next drawer or heading."""


class Section(NamedTuple):
    kind: Kind
    tags: tuple[str, ...]
    source: Source
    opening: Line
    """The drawer line. A file that is one section has the empty text on line 1."""
    lines: list[Line]
    """The body, header included, without blank lines and comments."""
    headings: tuple[str, ...] = ()
    """The headings it stands under, outermost first."""
    listing: Listing | None = None
    """The typed rows, if this is a list from a spreadsheet. Its `lines` are then only for showing."""

    @property
    def line(self) -> int:
        return self.opening[0]


class Plan(NamedTuple):
    dialect: Dialect
    dialect_is_guessed: bool
    """True when nothing named the dialect, and the plan has a section that the two dialects read differently."""
    items: tuple[Heading | Section, ...]
    """In written order."""
    files: tuple[Path, ...]
    """Every file that was read or looked for, and every folder that was searched, for a watcher."""
    problems: tuple[Problem, ...] = ()
    """Those found while reading. Running the plan reports them again, with the rest."""
    name: str = ""
    """The first file."""

    @property
    def sections(self) -> list[Section]:
        return [item for item in self.items if isinstance(item, Section)]

    @property
    def layout(self) -> Section | None:
        """Only the last one counts."""
        return next((section for section in reversed(self.sections) if section.kind is Kind.LAYOUT), None)

    @property
    def racks(self) -> tuple[str, ...]:
        """The lines of the Racks sections that amend the layout, since they stand below it."""
        lines: list[str] = []
        for section in self.sections:
            if section.kind is Kind.LAYOUT:
                lines = []
            elif section.kind is Kind.RACKS:
                lines += [text for _, text in section.lines]
        return tuple(lines)

    def without(self, kind: Kind) -> "Plan":
        """The same plan with no section of this kind."""
        kept = (item for item in self.items if not (isinstance(item, Section) and item.kind is kind))
        return self._replace(items=tuple(kept))
