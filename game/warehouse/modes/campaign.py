"""The campaign: one YAML file a chapter in data/warehouse/levels, in the order of their names.

The extras are more levels in the same form, in data/warehouse/extras.
"""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from game.core.problems import file_error
from game.core.reading.documents import read_document
from game.core.saving.paths import data_path
from game.warehouse.files import Level, parse_levels, puzzle_nodes


@dataclass(frozen=True, slots=True)
class Chapter:
    id: str
    title: str
    idea: str
    levels: tuple[Level, ...]
    learnt: str = ""
    """What the player is told at its end. A chapter that teaches a technique has this, and ends with a showpiece."""

    @property
    def showpiece(self) -> Level | None:
        return self.levels[-1] if self.learnt else None


@dataclass(frozen=True)
class Campaign:
    """Levels are looked up by id, because the one in a save may since have been changed or dropped."""

    chapters: tuple[Chapter, ...]
    name: str = "Campaign"
    prefix: str = ""

    @cached_property
    def levels(self) -> tuple[Level, ...]:
        return tuple(level for chapter in self.chapters for level in chapter.levels)

    def after(self, level: Level) -> Level | None:
        pairs = zip(self.levels, self.levels[1:], strict=False)
        return next((following for each, following in pairs if each.id == level.id), None)

    def chapter_of(self, level: Level) -> Chapter | None:
        return next((chapter for chapter in self.chapters for each in chapter.levels if each.id == level.id), None)

    def label(self, level: Level) -> str:
        """The numbers of the chapter and the level, such as "2-3"."""
        for number, chapter in enumerate(self.chapters, 1):
            for place, each in enumerate(chapter.levels, 1):
                if each.id == level.id:
                    return f"{self.prefix}{number}-{place}"
        return ""


@cache
def campaign() -> Campaign:
    return read_campaign(data_path("warehouse", "levels"))


@cache
def extras() -> Campaign:
    return replace(read_campaign(data_path("warehouse", "extras")), name="Extras", prefix="E")


def level_set_of(level: Level) -> Campaign:
    """The campaign, unless the level is one of the extras."""
    return campaign() if campaign().chapter_of(level) or not extras().chapter_of(level) else extras()


def read_campaign(folder: Path) -> Campaign:
    chapters = []
    ids: set[str] = set()
    for path in sorted(folder.glob("[!.]*.yaml")):
        document = read_document(path)
        levels = parse_levels(document, path.stem)
        for node, level in zip(puzzle_nodes(document), levels, strict=True):
            if not level.id or level.id in ids:
                raise node.error("a campaign level needs an `id` that no other level has")
            ids.add(level.id)
        learnt = document["learnt"].text() if "learnt" in document else ""
        chapters.append(Chapter(path.stem, document["title"].text(), document["idea"].text(), tuple(levels), learnt))
    if not chapters:
        raise file_error(folder, "there are no campaign levels in this folder")
    return Campaign(tuple(chapters))
