"""Whatever route the camera and the picture take, the tiles end up as one fresh painting would be."""

import math
from dataclasses import replace
from itertools import count

import pygame
import pytest

from game.core.chance import Chance
from game.planner.picture.legend import colour_boxes
from game.planner.picture.look import Look
from game.planner.picture.paint import paint_area
from game.planner.picture.picture import Picture
from game.planner.view import tiles as tiles_module
from game.planner.view.camera import Camera, Pose
from game.planner.view.tiles import Tiles
from tests.planner.picture.scenes import plan, warehouse_of

SIZE = (600, 400)
STOCK = """:STOCKTAKE:
Bay No,Style,QTY,Length,Width,Height,Orientations
*/*,CRATE#circle=red#circle2=blue,150,47,30,31,2^
:END:
"""


class Stage:
    """Its clock ticks half a millisecond each time that it is read."""

    def __init__(self):
        self.warehouse = warehouse_of(
            plan("[ABC][123]/[12],,200,70,70;100", "A1/* A2/* A3/*\nB1/* B2/* -B3/1\nC1/*", more=STOCK)
        )
        self.picture = Picture(self.warehouse)
        self.screen, self.camera = pygame.Surface(SIZE), Camera()
        self.tiles = Tiles(map((0.0005).__mul__, count()).__next__)
        self.camera.viewport = (0, 0, *SIZE)
        self.camera.fit(self.picture.bounds, animate=False)
        self.tiles.show(self.picture)

    def show(self, look=None):
        self.picture = Picture(self.warehouse, look or self.picture.look, like=self.picture)
        self.tiles.show(self.picture)

    def frame(self):
        self.camera.update(1 / 60)
        self.tiles.draw(self.screen, self.camera)

    def settle(self):
        """Gives the number of frames that it took."""
        for frames in range(1, 500):
            self.frame()
            if not (self.tiles.busy or self.camera.moving):
                return frames
        pytest.fail("the tiles never came to rest")

    def is_true(self):
        x, y, scale = self.camera.pose
        pixels = (round(x * scale) - SIZE[0] // 2, round(y * scale) - SIZE[1] // 2, *SIZE)
        fresh = paint_area(
            Picture(self.warehouse, self.picture.look, like=self.picture), self.picture.background, scale, pixels
        )
        return pygame.image.tobytes(fresh, "RGB") == pygame.image.tobytes(self.screen, "RGB")


@pytest.fixture
def stage():
    return Stage()


@pytest.fixture
def painted(monkeypatch):
    """The tiles that have been started."""
    started, paint = [], tiles_module._paint_tile
    monkeypatch.setattr(tiles_module, "_paint_tile", lambda *job: started.append(job[2]) or paint(*job))
    return started


@pytest.mark.parametrize("scale", [0.13, 0.7, 1.9, 11.3])
def test_tiles_join_without_a_seam(stage, scale):
    stage.camera.go(Pose(210.3, 190.7, scale))
    stage.tiles.draw(stage.screen, stage.camera, budget=None)
    assert stage.is_true() and not stage.tiles.busy


def test_work_is_spread_over_frames_and_then_stops(stage, painted):
    assert stage.settle() > 2 and stage.is_true()
    painted.clear()
    stage.camera.pan(3, 2)
    assert stage.settle() == 1 and stage.is_true() and painted == []


def test_while_zooming_the_old_tiles_are_stretched(stage):
    stage.settle()
    box = next(iter(stage.warehouse.boxes.values()))
    stage.camera.go(Pose(*stage.picture.box_area(box).centre, 4.0))
    stage.tiles.draw(stage.screen, stage.camera, budget=0.0)
    assert not stage.is_true()
    stretched = pygame.transform.average_color(stage.screen)
    stage.settle()
    assert stage.is_true()
    sharp = pygame.transform.average_color(stage.screen)
    assert math.dist(stretched[:3], sharp[:3]) < math.dist(stage.picture.background, sharp[:3]) / 2


def test_moving_one_box_repaints_few_tiles(stage, painted):
    stage.camera.go(Pose(300, 200, 1.5))
    stage.settle()
    everything = len(painted)
    painted.clear()
    stage.warehouse.remove_box(next(iter(stage.warehouse.boxes.values())))
    stage.show()
    stage.settle()
    assert stage.is_true() and 0 < len(painted) < everything / 2


def test_no_run_of_changes_leaves_a_stale_tile(stage):
    chance, warehouse = Chance(3, "tiles"), stage.warehouse
    boxes, shelves = list(warehouse.boxes.values()), list(warehouse.shelves.values())

    def some(things):
        return frozenset(chance.choice(things).id for _ in range(3))

    def look(**changes):
        stage.show(replace(stage.picture.look, **changes))

    def resize(shelf):
        size = (chance.between(150, 260), 70, chance.between(60, 120))
        warehouse.resize_shelf(shelf, size, size)

    changes = [
        lambda: warehouse.place(
            chance.choice(boxes), chance.choice(shelves), (chance.below(230), 0, chance.below(90)), "^"
        ),
        lambda: warehouse.set_tags(chance.choice(boxes), {"bg": ("teal",)}),
        lambda: resize(chance.choice(shelves)),
        lambda: look(highlight=chance.choice([None, some(boxes), some(boxes)])),
        lambda: look(highlight_shelves=chance.choice([None, some(shelves), some(shelves)])),
        lambda: look(hidden=some(boxes)),
        lambda: look(box_colours=colour_boxes(warehouse, chance.choice(["bg", "shelf"])).colours),
        lambda: stage.show(Look(dark=chance.below(2) == 0, fullness=chance.choice([None, "volume"]))),
        lambda: stage.camera.zoom(chance.choice([0.8, 1.3]), (200, 200)),
    ]
    for _ in range(24):
        for _ in range(2):
            chance.choice(changes)()
            stage.show()
            stage.frame()
        stage.settle()
        assert stage.is_true()


def test_draws_only_inside_the_viewport_at_any_density(stage):
    stage.screen.fill("magenta")
    stage.camera.viewport = (40, 20, 300, 200)
    for _ in range(5):
        stage.camera.zoom(1.2)
        stage.camera.update(0.05)
        stage.tiles.draw(stage.screen, stage.camera, density=1.5)
    drawn = pygame.mask.from_threshold(stage.screen, "magenta", (1, 1, 1))
    drawn.invert()
    assert drawn.get_bounding_rects() == [pygame.Rect(60, 30, 450, 300)]
