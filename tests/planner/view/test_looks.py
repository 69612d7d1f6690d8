import pygame
import pytest

from game.core.saving.saves import list_saves, read_save
from game.planner.view import draw_save
from game.ui.drawing.geometry import Rect


def test_the_map_is_painted_in_full_under_a_dialog(planner, driver):
    driver.key("mod+,")
    driver.choose("theme", "dark")
    driver.resize((1920, 1080))
    driver.settle()
    assert not planner.scene.map.tiles.busy


def test_a_preview_follows_the_theme(planner, driver):
    planner.viewing.select(next(iter(planner.viewing.warehouse.boxes.values())).shelf)
    planner.scene.refresh()
    driver.key("delete")
    driver.settle()
    driver.app.change_settings(theme="dark")
    driver.settle()
    assert planner.scene.sides.task.picture
    assert planner.scene.map.picture.background == planner.viewing.picture.background


def thumbnail_colours(driver, file):
    canvas = driver.scene.canvas
    draw_save(canvas, Rect(0, 0, 176, 100), file)
    return {tuple(canvas.surface.get_at((x, y))) for x in range(176) for y in range(100)}


@pytest.mark.parametrize("damage", [None, 7, "", "not base 64 é", "AAAA", "eJwDAAAAAAE="])
def test_a_save_shows_its_own_boxes_or_else_a_blueprint(planner, driver, damage):
    picture, run = planner.viewing.picture, planner.scene.navigator.present_run()
    box = next(box for box in picture.warehouse.boxes.values() if picture.shelf_area(box.shelf.id).touches(run.area))
    colour = tuple(pygame.Color(picture.box_colour(box)))
    driver.app.home()
    file = read_save(list_saves("planner")[0])
    if damage is not None:
        file.save.notes["thumbnail"] = damage
    assert (colour in thumbnail_colours(driver, file)) == (damage is None)
