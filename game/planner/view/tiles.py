"""Shows a picture through a cache of tiles, so that a frame costs the same however many boxes there are.

Tiles are painted at the exact scale that the camera is heading for, a few milliseconds' worth a frame. Until they
are ready, the tiles of the last scale and a small picture of the whole site are stretched to fill the gaps.
"""

import math
import time
from collections.abc import Callable, Iterator
from itertools import groupby, islice
from typing import NamedTuple

import pygame

from game.core.running.collector import collector_paused
from game.planner.model.colours import Colour
from game.planner.picture.paint import Painter
from game.planner.picture.picture import Picture
from game.planner.picture.shapes import Area, enclosing
from game.planner.view.camera import Camera, Pose

TILE = 256
# Seconds that a frame may take, with the camera moving and at rest, and the least of that which goes on painting.
FRAME_BUDGET, RESTING_BUDGET, LEAST_PAINTING = 0.007, 0.011, 0.0015
OVERVIEW_PIXELS = 1280
# 64 MB. A 4K window needs more, and gets what it needs.
TILES_KEPT = 256
SHAPES_BETWEEN_CLOCK_READS = 20
LEAST_STRETCH, MOST_STRETCH = 0.2, 64

Key = tuple[int, int]


class _View(NamedTuple):
    """Where the site's origin lies on the surface, and pixels a centimetre."""

    x: int
    y: int
    scale: float

    def area(self, rect: pygame.Rect) -> Area:
        x, y, scale = self
        return Area((rect.x - x) / scale, (rect.y - y) / scale, rect.width / scale, rect.height / scale)


class _Layer:
    """The tiles of one scale."""

    def __init__(self, scale: float, density: float) -> None:
        self.scale = scale * density
        self.density = density
        self.tiles: dict[Key, pygame.Surface] = {}
        self.outdated: dict[Key, pygame.Rect] = {}
        """The pixels of a tile that no longer match the picture."""

    def area(self, key: Key) -> Area:
        side = TILE / self.scale
        return Area(key[0] * side, key[1] * side, side, side)

    def spans(self, area: Area) -> tuple[range, range]:
        per_tile = self.scale / TILE
        columns = range(math.floor(area.x * per_tile), math.floor(area.right * per_tile) + 1)
        return columns, range(math.floor(area.y * per_tile), math.floor(area.bottom * per_tile) + 1)

    def keys(self, area: Area) -> list[Key]:
        columns, rows = self.spans(area)
        return [(column, row) for row in rows for column in columns]

    def wanting(self, area: Area) -> list[Key]:
        """The tiles over `area` that need painting, the middle first."""
        x, y = (middle * self.scale / TILE - 0.5 for middle in area.centre)
        keys = [key for key in self.keys(area) if key not in self.tiles or key in self.outdated]
        return sorted(keys, key=lambda key: (key in self.tiles, (key[0] - x) ** 2 + (key[1] - y) ** 2))

    def can_stand_in(self, scale: float) -> bool:
        return bool(self.tiles) and LEAST_STRETCH <= scale / self.scale <= MOST_STRETCH

    def outdate(self, changes: list[Area] | None) -> None:
        if changes is None:
            self.outdated = {key: pygame.Rect(0, 0, TILE, TILE) for key in self.tiles}
            return
        for key in self.tiles:
            whole = self.area(key)
            if touching := list(filter(whole.grown(2 / self.scale).touches, changes)):
                part = enclosing(touching).moved(-whole.x, -whole.y).grown(3 / self.scale)
                left, top, right, bottom = (
                    min(max(round(edge * self.scale), 0), TILE) for edge in (part.x, part.y, part.right, part.bottom)
                )
                pixels = pygame.Rect(left, top, right - left, bottom - top)
                self.outdated[key] = pixels.union(self.outdated.get(key, pixels))

    def keep_nearest(self, area: Area, count: int) -> None:
        if len(self.tiles) > count:
            x, y = (middle * self.scale / TILE - 0.5 for middle in area.centre)
            for key in sorted(self.tiles, key=lambda key: (key[0] - x) ** 2 + (key[1] - y) ** 2)[count:]:
                del self.tiles[key]
                self.outdated.pop(key, None)

    def screen_rect(self, key: Key, view: _View) -> pygame.Rect:
        side = TILE * view.scale / self.scale
        left, top = round(key[0] * side), round(key[1] * side)
        width, height = round((key[0] + 1) * side) - left, round((key[1] + 1) * side) - top
        return pygame.Rect(view.x + left, view.y + top, width, height)


class _Job(NamedTuple):
    """A tile that is partly painted."""

    layer: _Layer
    key: Key
    steps: Iterator[None]


class Tiles:
    """Call `show` whenever the picture changes and `draw` every frame; while `busy`, more frames are wanted."""

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self.busy = False
        self._clock = clock
        self._picture: Picture | None = None
        self._sharp = _Layer(1, 1)
        self._previous = _Layer(1, 1)
        self._overview = _Layer(1, 1)
        self._job: _Job | None = None
        self._composing_took = 0.0
        self._last_pose = self._last_goal = Pose(0, 0, 0)

    def show(self, picture: Picture) -> None:
        """Switch to this picture. Only the tiles that it changes are painted again."""
        before, self._picture = self._picture, picture
        if picture is before:
            return
        changes = picture.changes_since(before) if before else None
        if changes == []:
            return
        self.busy, self._job = True, None
        self._previous = _Layer(1, 1)
        if before is None or (before.bounds, before.background) != (picture.bounds, picture.background):
            self._overview = _Layer(OVERVIEW_PIXELS / max(picture.bounds.width, picture.bounds.height, 1), 1)
        self._sharp.outdate(changes)
        self._overview.outdate(changes)

    def draw(
        self, surface: pygame.Surface, camera: Camera, density: float = 1.0, budget: float | None = FRAME_BUDGET
    ) -> None:
        """Fill the camera's viewport. `density` is pixels a logical unit; with no `budget`, finish every tile now."""
        if self._picture is None:
            return
        if budget is None:
            self._switch_to(camera.scale, density)
            self._sharpen(self._picture, [(self._sharp, camera.visible.grown(1 / camera.scale))], math.inf)
            self.busy = False
        else:
            if camera.pose == self._last_pose:
                budget *= RESTING_BUDGET / FRAME_BUDGET
            deadline = self._clock() + max(budget - self._composing_took, LEAST_PAINTING)
            is_zooming = camera.goal.scale != self._last_goal.scale
            self._follow(camera, density, is_zooming)
            wishes = self._wishes(self._picture, camera)
            self.busy = not self._sharpen(self._picture, wishes[:1] if is_zooming else wishes, deadline) or is_zooming
        self._last_pose, self._last_goal = camera.pose, camera.goal
        self._present(self._picture, surface, camera, density)

    def _present(self, picture: Picture, surface: pygame.Surface, camera: Camera, density: float) -> None:
        start, clip, scale = self._clock(), surface.get_clip(), camera.scale * density
        rect = pygame.Rect([round(side * density) for side in camera.viewport])
        view = _View(rect.centerx - round(camera.pose.x * scale), rect.centery - round(camera.pose.y * scale), scale)
        layers = [layer for layer in (self._sharp, self._previous, self._overview) if layer.can_stand_in(scale)]
        _compose(surface, view, rect.clip(clip), layers, picture.background)
        surface.set_clip(clip)
        self._composing_took = self._clock() - start
        self._sharp.keep_nearest(camera.seen_from(camera.goal), max(TILES_KEPT, 3 * rect.w * rect.h // TILE**2))

    def _follow(self, camera: Camera, density: float, is_zooming: bool) -> None:
        """Tiles of a scale that changes every frame would never be finished, so wait until it rests or is far off."""
        if not (is_zooming and self._sharp.tiles and 0.6 < camera.goal.scale * density / self._sharp.scale < 1.6):
            self._switch_to(camera.goal.scale, density)

    def _switch_to(self, scale: float, density: float) -> None:
        if (scale * density, density) == (self._sharp.scale, self._sharp.density):
            return
        if 2 * len(self._sharp.tiles) >= min(len(self._previous.tiles), 32):
            self._previous = self._sharp
        self._sharp = _Layer(scale, density)
        if self._job and self._job.layer is not self._overview:
            self._job = None

    def _wishes(self, picture: Picture, camera: Camera) -> list[tuple[_Layer, Area]]:
        """What to paint, most urgent first: what will be in sight, what a pan would reach, and the whole site."""
        seen = camera.seen_from(camera.goal).grown(1 / camera.goal.scale)
        near = seen.grown(TILE / self._sharp.scale)
        return [(self._sharp, seen), (self._sharp, near), (self._overview, picture.bounds)]

    @collector_paused()
    def _sharpen(self, picture: Picture, wishes: list[tuple[_Layer, Area]], deadline: float) -> bool:
        """Paint until the deadline. True if nothing is left to do."""
        for layer, area in wishes:
            keys = layer.wanting(area)
            if self._job and self._job.layer is layer and self._job.key in keys:
                keys.remove(self._job.key)
                keys.insert(0, self._job.key)
            for key in keys:
                if self._job is None or self._job[:2] != (layer, key):
                    self._job = _Job(layer, key, _paint_tile(picture, layer, key))
                if any(self._clock() > deadline for _ in self._job.steps):
                    return False
                self._job = None
        return True


def _compose(surface: pygame.Surface, view: _View, rect: pygame.Rect, layers: list[_Layer], background: Colour) -> None:
    """Cover `rect` with the first layer, and whatever that lacks with those after it."""
    if not layers or not rect:
        surface.set_clip(rect)
        surface.fill(background)
        return
    layer = layers[0]
    columns, rows = layer.spans(view.area(rect.inflate(2, 2)))
    for row in rows:
        for is_there, keys in groupby(((column, row) for column in columns), layer.tiles.__contains__):
            places = {key: layer.screen_rect(key, view) for key in keys}
            if is_there:
                surface.set_clip(rect)
                for key, place in places.items():
                    _stretch(layer.tiles[key], surface, place, rect)
            else:
                gap = places[min(places)].union(places[max(places)]).clip(rect)
                _compose(surface, view, gap, layers[1:], background)


def _paint_tile(picture: Picture, layer: _Layer, key: Key) -> Iterator[None]:
    """Paint one tile, or the outdated part of it, pausing often. Nothing shows until that is finished."""
    old, part = layer.tiles.get(key), layer.outdated.get(key, pygame.Rect(0, 0, TILE, TILE))
    surface = pygame.Surface(part.size, depth=32)
    surface.fill(picture.background)
    painter = Painter(surface, layer.scale, (key[0] * TILE + part.x, key[1] * TILE + part.y))
    shapes = picture.shapes(painter.area, layer.scale / layer.density)
    while batch := list(islice(shapes, SHAPES_BETWEEN_CLOCK_READS)):
        painter.paint(batch)
        yield
    if old:
        old.blit(surface, part)
    layer.tiles[key] = old or surface
    layer.outdated.pop(key, None)


def _stretch(tile: pygame.Surface, surface: pygame.Surface, place: pygame.Rect, clip: pygame.Rect) -> None:
    # Smoothing is as quick as not when enlarging, but several times slower when shrinking.
    resize = pygame.transform.smoothscale if place.width > 1.5 * TILE else pygame.transform.scale
    if place.size == (TILE, TILE):
        surface.blit(tile, place)
    elif clip.contains(place) and surface.get_masks() == tile.get_masks():
        resize(tile, place.size, surface.subsurface(place))
    elif seen := place.clip(clip):
        # Only the part in sight is stretched: all of it could be thousands of pixels across.
        across, down = place.width / TILE, place.height / TILE
        left, top = int((seen.left - place.left) / across), int((seen.top - place.top) / down)
        right = min(math.ceil((seen.right - place.left) / across), TILE)
        bottom = min(math.ceil((seen.bottom - place.top) / down), TILE)
        x, y = round(left * across), round(top * down)
        size = round(right * across) - x, round(bottom * down) - y
        part = resize(tile.subsurface(left, top, right - left, bottom - top), size)
        surface.blit(part, (place.left + x, place.top + y))
