"""The planner's session: its actions are edits as plan text, and its save is the plan's path, the camera and those."""

import csv
import hashlib
from dataclasses import dataclass
from typing import Any

from game.core.english import counted
from game.core.problems import InputError
from game.core.saving.saves import SaveFile, list_saves, read_save
from game.core.session import Refused, Session
from game.planner.document.opening import PlanSource
from game.planner.document.timeline import EditedTimeline
from game.planner.document.written import Written
from game.planner.stockwork.entries import Entry
from game.planner.stockwork.kept_lines import read_lines

KIND = "planner"
Pose = tuple[float, float, float]


@dataclass(frozen=True, slots=True)
class EditRules:
    """The state is the list of edits in force. The warehouse is too large to copy, so the timeline keeps it."""

    source: PlanSource
    timeline: EditedTimeline
    kind: str = KIND

    def describe(self) -> dict[str, Any]:
        return self.source.describe()

    def start(self) -> list[Written]:
        return []

    def copy(self, state: list[Written]) -> list[Written]:
        return list(state)

    def apply(self, state: list[Written], action: str) -> None:
        written = Written.parse(action)
        self.timeline.admit(len(state), written)
        state.append(written)


class PlannerSession(Session[list[Written]]):
    def __init__(self, source: PlanSource, timeline: EditedTimeline) -> None:
        super().__init__(EditRules(source, timeline), title=source.name)
        self.source = source

    @property
    def camera(self) -> Pose | None:
        pose = self.notes.get("camera")
        return (pose["x"], pose["y"], pose["scale"]) if pose else None

    @camera.setter
    def camera(self, pose: Pose) -> None:
        self.notes = {**self.notes, "camera": dict(zip(("x", "y", "scale"), pose, strict=True))}

    def autosave(self) -> None:
        self.summary = counted(self.step, "unsaved edit") if self.step else "No unsaved edits"
        super().autosave()


@dataclass(frozen=True, slots=True)
class SavedSession:
    """A save that has been checked, and waits for its plan to run."""

    file: SaveFile
    source: PlanSource
    edits: tuple[Written, ...]
    camera: Pose | None
    lines: dict[str, tuple[Entry, ...]]

    @classmethod
    def read(cls, file: SaveFile) -> "SavedSession":
        """Raises InputError."""
        source, edits = PlanSource.read(file.document["config"]), []
        for number, entry in enumerate(file.document["actions"].entries(), 1):
            try:
                is_drag = file.document["config"]["version"].integer() == 1
                edits.append(
                    _from_drag(entry.text(), f"{file.path.name} {number}") if is_drag else Written.parse(entry.text())
                )
            except Refused as refusal:
                raise entry.error(f"action {number} cannot be played: {refusal.reason}") from None
        camera = file.document["notes"].get("camera")
        pose = (camera["x"].number(), camera["y"].number(), camera["scale"].number(low=0)) if camera else None
        kept = file.document["notes"].get("lines")
        lines = {kind: read_lines(node) for kind, node in kept.items()} if kept else {}
        return cls(file, source, tuple(edits), pose, lines)

    @classmethod
    def latest_of(cls, source: PlanSource) -> "SavedSession | None":
        """The latest session on this plan, so that opening it again never hides unsaved edits."""
        for path in list_saves(KIND):
            try:
                file = read_save(path, KIND)
                if PlanSource.read(file.document["config"]) == source and not file.save.named:
                    return cls.read(file)
            except InputError:
                continue  # the load list reports it, and sets it aside
        return None


def _from_drag(action: str, place: str) -> Written:
    """Version 1 logged a title and the rows of a Moves section. Its mark is the same at every opening of the save."""
    title, *rows = action.split("\n")
    if not rows or "\r" in action or not all(map(_is_row, rows)):
        raise Refused("a move is a title followed by lines of `boxes,shelf`")
    mark = hashlib.sha256(f"{place} {action}".encode(errors="replace")).hexdigest()[:10]
    return Written.of(title, [f"edit {mark}"], "\n".join((":Moves:", "stock_id,location", *rows, ":END:", "")))


def _is_row(row: str) -> bool:
    try:
        return (row[:1].isalnum() or row.startswith(('"', "#", "/"))) and len(next(csv.reader([row]))) == 2
    except csv.Error:
        return False
