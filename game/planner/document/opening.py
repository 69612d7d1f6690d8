"""Which plan the window shows, and how it starts."""

import datetime
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from game.core.reading.documents import Node
from game.core.saving.paths import data_path
from game.core.saving.storage import format_of
from game.planner.dialect import DIALECTS

CONFIG_VERSION = 2
"""It also stands for the form of the actions: drags in version 1, and edits since."""
MAX_FILES = 1_000
# A save names a bundled plan like this, so that it survives Werkhaus being installed somewhere else.
BUNDLED = "bundled:"


@dataclass(frozen=True, slots=True)
class PlanSource:
    """All that is needed to read a plan again, in any process and from any folder."""

    files: tuple[Path, ...]
    directory: Path | None = None
    dialect: str | None = None
    default_dialect: str = "standard"
    today: datetime.date | None = None
    extra: str = ""
    """Plan text that runs after the files."""
    checks: bool = True
    """Whether the plan's Check sections run."""
    trial_dialect: str | None = field(default=None, compare=False)
    """The reading chosen in the banner, which counts only while nothing names the dialect."""

    @property
    def name(self) -> str:
        if not self.files:
            return "standard input"
        first = self.files[0]
        return f"{first.parent.name}/{first.name}" if first.stem == "plan" and first.parent.name else first.name

    @property
    def base(self) -> Path:
        """Where imports are looked for."""
        return self.directory or (self.files[0].parent if self.files else Path())

    @property
    def day(self) -> datetime.date:
        """The date for what is done or printed now."""
        return self.today or datetime.date.today()

    @property
    def editable_end(self) -> Path | None:
        """The file that the plan ends with, if lines can be added to it."""
        return self.files[-1] if self.files and not self.extra and is_editable(self.files[-1]) else None

    def absolute(self) -> "PlanSource":
        directory = self.directory.absolute() if self.directory else None
        return replace(self, files=tuple(file.absolute() for file in self.files), directory=directory)

    def describe(self) -> dict[str, Any]:
        return {
            "version": CONFIG_VERSION,
            "files": [_path_text(file) for file in self.files],
            "directory": self.directory and _path_text(self.directory),
            "dialect": self.dialect,
            "default_dialect": self.default_dialect,
            "today": self.today and self.today.isoformat(),
            "extra": self.extra,
            "checks": self.checks,
            "trial_dialect": self.trial_dialect,
        }

    @classmethod
    def read(cls, config: Node) -> "PlanSource":
        """The opposite of `describe`. Raises InputError."""
        format_of(config, CONFIG_VERSION, "version")
        directory, dialect, today, trial = map(config.get, ("directory", "dialect", "today", "trial_dialect"))
        return cls(
            files=tuple(map(_path, config["files"].entries(MAX_FILES))),
            directory=_path(directory) if directory else None,
            dialect=dialect.choice(DIALECTS) if dialect else None,
            default_dialect=config["default_dialect"].choice(DIALECTS),
            today=today.date() if today else None,
            extra=config["extra"].text(),
            checks=config["checks"].boolean(),
            trial_dialect=trial.choice(DIALECTS) if trial else None,
        )


@dataclass(frozen=True, slots=True)
class Opening:
    """A plan, and what the command line asked to see first."""

    source: PlanSource
    run: int | None = None
    """The line of the layout to show, from 0."""
    colour_by: str = ""
    search: str = ""
    watch: bool = True


def is_editable(path: Path) -> bool:
    """Whether lines can be added to it: a whole plan, and not one of the program's own."""
    return path.suffix.lower() == ".org" and not is_bundled(path)


def is_bundled(path: Path) -> bool:
    return path.is_relative_to(data_path())


def _path_text(path: Path) -> str:
    return BUNDLED + path.relative_to(data_path()).as_posix() if is_bundled(path) else str(path)


def _path(node: Node) -> Path:
    text = node.text()
    # A save must not make the window wait on standard input, which the reader knows as `-`.
    return data_path(text.removeprefix(BUNDLED)) if text.startswith(BUNDLED) else Path(text).absolute()
