"""Which part of the site the window shows, and the glide from one view to the next."""

import math
from typing import NamedTuple

from game.planner.picture.shapes import Area, Point

MAX_SCALE = 40.0
# Fitting one small box would otherwise fill the window with it and lose its surroundings.
MAX_FIT_SCALE = 5.0
FIT_MARGIN = 20.0
GLIDE_SECONDS = 0.2
FLIGHT_SECONDS = 0.4


class Pose(NamedTuple):
    """The point of the site at the middle of the viewport, and logical units a centimetre."""

    x: float
    y: float
    scale: float


class Camera:
    """Maps the site's centimetres to the logical units of the screen."""

    def __init__(self) -> None:
        self.viewport: tuple[float, float, float, float] = (0, 0, 1280, 720)
        self.pose = Pose(0.0, 0.0, 1.0)
        self.goal = self.pose
        self._start = self.pose
        self._elapsed = 0.0
        self._duration = GLIDE_SECONDS
        self._bounds: Area | None = None
        self._fitted: Area | None = None

    @property
    def scale(self) -> float:
        return self.pose.scale

    @property
    def moving(self) -> bool:
        return self.pose != self.goal

    @property
    def visible(self) -> Area:
        return self.seen_from(self.pose)

    def seen_from(self, pose: Pose) -> Area:
        width, height = self.viewport[2] / pose.scale, self.viewport[3] / pose.scale
        return Area(pose.x - width / 2, pose.y - height / 2, width, height)

    def to_world(self, point: Point) -> Point:
        x, y = Area(*self.viewport).centre
        return self.pose.x + (point[0] - x) / self.scale, self.pose.y + (point[1] - y) / self.scale

    def to_screen(self, point: Point) -> Point:
        x, y = Area(*self.viewport).centre
        return x + (point[0] - self.pose.x) * self.scale, y + (point[1] - self.pose.y) * self.scale

    def screen_rect(self, area: Area) -> Area:
        return Area(*self.to_screen((area.x, area.y)), area.width * self.scale, area.height * self.scale)

    def set_viewport(self, viewport: tuple[float, float, float, float]) -> None:
        """What was fitted into the old one is fitted into the new, and so is a site that was wholly in sight."""
        fitted = self._fitted or (self._bounds if self._bounds and self._shows(self._bounds) else None)
        is_resized, self.viewport = viewport[2:] != self.viewport[2:], viewport
        if is_resized and fitted:
            self.fit(fitted, animate=self.moving)

    def limit_to(self, bounds: Area) -> None:
        """From now on keep some of `bounds` in sight, so that the user cannot get lost."""
        self._bounds = bounds

    def pan(self, right: float, down: float) -> None:
        """Drag the site by this many logical units, at once."""
        self.go(Pose(self.pose.x - right / self.scale, self.pose.y - down / self.scale, self.scale), animate=False)

    def zoom(self, factor: float, about: Point | None = None, animate: bool = True) -> None:
        """Zoom in by `factor`, keeping the screen point `about` (by default the middle) where it is."""
        scale = self._allowed_scale(self.goal.scale * factor)
        x, y = self.to_world(about) if about else self.pose[:2]
        shrink = self.scale / scale
        self.go(Pose(x + (self.pose.x - x) * shrink, y + (self.pose.y - y) * shrink, scale), animate)
        self._duration = GLIDE_SECONDS

    def fit(self, area: Area, animate: bool = True) -> None:
        self.go(Pose(*area.centre, min(self._fitting_scale(area), MAX_FIT_SCALE)), animate)
        self._fitted = area

    def reveal(self, area: Area, animate: bool = True) -> None:
        """Bring `area` into sight, zooming out only if it is too large, and not moving if it is in sight already."""
        if self._shows(area):
            return
        if self._fitting_scale(area) < self.goal.scale:
            self.fit(area, animate)
        else:
            self.go(Pose(*area.centre, self.goal.scale), animate)

    def go(self, pose: Pose, animate: bool = False) -> None:
        if not all(map(math.isfinite, pose)):
            return
        (x, y, scale), self._fitted = pose, None
        if self._bounds:
            x = min(max(x, self._bounds.x), self._bounds.right)
            y = min(max(y, self._bounds.y), self._bounds.bottom)
        self.goal = Pose(x, y, self._allowed_scale(scale))
        self._start, self._elapsed, self._duration = self.pose, 0.0, FLIGHT_SECONDS
        if not animate:
            self.pose = self.goal

    def update(self, seconds: float) -> None:
        self._elapsed += seconds
        if self._elapsed >= self._duration or not self.moving:
            self.pose = self.goal
            return
        start, goal = self._start, self.goal
        share = 1 - (1 - self._elapsed / self._duration) ** 3
        scale = start.scale * (goal.scale / start.scale) ** share
        if not math.isclose(start.scale, goal.scale):
            # Travelling in step with 1 / scale holds the point that is zoomed about perfectly still.
            share = (1 / scale - 1 / start.scale) / (1 / goal.scale - 1 / start.scale)
        else:
            scale = goal.scale
        self.pose = Pose(start.x + (goal.x - start.x) * share, start.y + (goal.y - start.y) * share, scale)

    def _shows(self, area: Area) -> bool:
        seen = self.seen_from(self.goal)
        return seen.contains(area.x, area.y) and seen.contains(area.right, area.bottom)

    def _fitting_scale(self, area: Area) -> float:
        width, height = (max(side - 2 * FIT_MARGIN, 1.0) for side in self.viewport[2:])
        return min(width / max(area.width, 1.0), height / max(area.height, 1.0))

    def _allowed_scale(self, scale: float) -> float:
        smallest = min(self._fitting_scale(self._bounds), MAX_FIT_SCALE) / 2 if self._bounds else 1e-6
        return min(max(scale, smallest), MAX_SCALE)
