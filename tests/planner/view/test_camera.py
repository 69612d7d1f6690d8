import math

import pytest

from game.planner.picture.shapes import Area
from game.planner.view.camera import MAX_SCALE, Camera, Pose

SITE = Area(0, 0, 4000, 2000)


@pytest.fixture
def camera():
    camera = Camera()
    camera.viewport = (300, 50, 900, 600)
    camera.limit_to(SITE)
    camera.fit(SITE, animate=False)
    return camera


def test_fitting_shows_all_of_an_area_with_little_to_spare(camera):
    shown = camera.screen_rect(SITE)
    assert shown.centre == pytest.approx((750, 350)) and 850 < shown.width < 900


def test_the_point_under_the_pointer_stays_there_all_through_a_zoom(camera):
    spot = camera.to_world((400, 300))
    for _ in range(3):
        camera.zoom(1.5, (400, 300))
        for _ in range(4):
            camera.update(1 / 60)
            assert camera.moving and camera.to_screen(spot) == pytest.approx((400, 300))
    camera.update(1)
    assert not camera.moving and camera.scale == pytest.approx(0.215 * 1.5**3)


def test_panning_drags_the_site_with_the_pointer(camera):
    spot = camera.to_world((400, 300))
    camera.pan(30, -20)
    assert camera.to_screen(spot) == pytest.approx((430, 280))


def test_the_site_cannot_be_lost(camera):
    camera.pan(1e9, 1e9)
    assert camera.visible.touches(SITE)
    camera.zoom(1e-9, animate=False)
    assert camera.screen_rect(SITE).width > 400
    camera.zoom(1e9, animate=False)
    camera.go(Pose(math.nan, 0, 1))
    assert camera.scale == MAX_SCALE


def test_revealing_moves_only_when_it_must(camera):
    camera.reveal(Area(10, 10, 50, 50))
    assert not camera.moving
    camera.go(Pose(3000, 1500, 2.0))
    camera.reveal(Area(10, 10, 50, 50), animate=False)
    assert camera.pose == Pose(35, 35, 2.0)


def test_what_was_fitted_stays_fitted_when_a_panel_opens_until_the_user_moves():
    camera, area = Camera(), Area(0, 0, 2000, 1000)
    camera.fit(area, animate=False)
    camera.set_viewport((0, 0, 640, 720))
    assert camera.visible.width > area.width
    camera.pan(5, 0)
    before = camera.pose
    camera.set_viewport((0, 0, 400, 720))
    assert camera.pose == before


def test_a_site_that_was_wholly_in_sight_stays_so_when_a_panel_closes():
    camera, site = Camera(), Area(0, 0, 2000, 1000)
    camera.limit_to(site)
    camera.go(Pose(1000, 500, 0.6))
    camera.set_viewport((0, 0, 500, 720))
    assert camera.visible.width > site.width


def test_what_was_revealed_by_zooming_out_stays_in_sight_when_a_panel_closes():
    camera, area = Camera(), Area(0, 0, 2000, 1000)
    camera.reveal(area, animate=False)
    camera.set_viewport((0, 0, 500, 720))
    assert camera.visible.width > area.width
