"""The planner's session: its actions are drags, and its save is the plan's path, the camera and those drags."""

from dataclasses import dataclass
from typing import Any

from game.core.english import counted
from game.core.problems import InputError
from game.core.saving.saves import SaveFile, list_saves, read_save
from game.core.session import Refused, Session
from game.planner.document.drags import Drag
from game.planner.document.opening import PlanSource

KIND = "planner"
Pose = tuple[float, float, float]


@dataclass(frozen=True, slots=True)
class DragRules:
    """The state is the list of drags. The warehouse that they lead to is worked out by the `EditedTimeline`.

    That way a save can be opened, and undone in, before its plan has run, and outlives any change to the plan.
    """

    source: PlanSource
    kind: str = KIND

    def describe(self) -> dict[str, Any]:
        return self.source.describe()

    def start(self) -> list[Drag]:
        return []

    def copy(self, state: list[Drag]) -> list[Drag]:
        return list(state)

    def apply(self, state: list[Drag], action: str) -> None:
        try:
            state.append(Drag.parse(action))
        except ValueError as error:
            raise Refused(str(error)) from None


class PlannerSession(Session[list[Drag]]):
    def __init__(self, source: PlanSource) -> None:
        super().__init__(DragRules(source), title=source.name)
        self.source = source

    @classmethod
    def from_save(cls, file: SaveFile) -> "PlannerSession":
        """Raises InputError."""
        session = cls(PlanSource.read(file.document["config"]))
        session.restore(file)
        if camera := file.document["notes"].get("camera"):
            session.camera = (camera["x"].number(), camera["y"].number(), camera["scale"].number(low=0))
        else:
            session.notes.clear()
        return session

    @classmethod
    def continuing(cls, source: PlanSource) -> "PlannerSession":
        """The latest session on this plan, so that opening it again never hides unsaved moves; else a new one."""
        for path in list_saves(KIND):
            try:
                file = read_save(path, KIND)
                if PlanSource.read(file.document["config"]) == source and not file.save.named:
                    return cls.from_save(file)
            except InputError:
                continue  # the load list reports it, and sets it aside
        return cls(source)

    @property
    def camera(self) -> Pose | None:
        pose = self.notes.get("camera")
        return (pose["x"], pose["y"], pose["scale"]) if pose else None

    @camera.setter
    def camera(self, pose: Pose) -> None:
        self.notes = {"camera": dict(zip(("x", "y", "scale"), pose, strict=True))}

    def moved_to(self, source: PlanSource) -> "PlannerSession":
        """The same drags and camera on another reading of the plan. It takes this one's place in the load list."""
        session = PlannerSession(source)
        session.notes = self.notes
        for action in self.log:
            session.apply(action)
        session.jump(self.step)
        session.take_over(self)
        return session

    def clear(self) -> None:
        self.jump(0)
        self.forget_redos()

    def autosave(self) -> None:
        self.summary = counted(self.step, "unsaved move") if self.step else "No unsaved moves"
        super().autosave()
