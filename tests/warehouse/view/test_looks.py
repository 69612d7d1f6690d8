"""What can be measured of how the Warehouse looks."""

from itertools import combinations

import pygame
import pytest

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect
from game.ui.drawing.images import blank
from game.ui.drawing.theme import LIGHT, contrast
from game.warehouse.model import Shelf
from game.warehouse.modes.campaign import campaign
from game.warehouse.modes.puzzle import PuzzlePlay
from game.warehouse.rulebook import rulebook
from game.warehouse.view.drawing import art, cues
from game.warehouse.view.drawing.floor_plan import FloorPlan
from game.warehouse.view.drawing.tickets import Ticket, draw_ticket
from tests.warehouse.view.conftest import box, shelf
from tools.warehouse_player import begin

AREAS = [Rect(0, 52, 1280, 576), Rect(0, 52, 1024, 432), Rect(0, 52, 1720, 576), Rect(0, 52, 1024, 1300)]


def grey(paint):
    canvas = Canvas(blank((100, 120), opaque=True), 1, LIGHT)
    paint(canvas)
    return pygame.image.tobytes(pygame.transform.grayscale(canvas.surface), "RGB")[::3]


def clear_differences(first, second):
    return sum(abs(a - b) > 40 for a, b in zip(first, second, strict=True))


@pytest.mark.parametrize("size", rulebook().sizes)
def test_box_colours_differ_in_greyscale(size):
    pictures = {
        colour: grey(lambda canvas, colour=colour: art.draw_carton(canvas, art.sample(size, colour), (50, 100), 1))
        for colour in rulebook().box_colours
    }
    for first, second in combinations(pictures, 2):
        assert clear_differences(pictures[first], pictures[second]) > 90, (first, second)


def test_shelf_colours_differ_in_greyscale():
    pictures = {
        colour: grey(lambda canvas, colour=colour: art.draw_rack(canvas, Shelf(colour, 1), (50, 115), 1))
        for colour in rulebook().shelf_colours
    }
    for first, second in combinations(pictures, 2):
        assert clear_differences(pictures[first], pictures[second]) > 150, (first, second)


def test_lettering_on_the_art_meets_wcag_aa():
    for ground in (*art.DOCK_COLOURS.values(), art.IRON, cues.REFUSAL):
        assert contrast(art.CREAM, ground) >= 4.5


@pytest.mark.parametrize("area", AREAS, ids=lambda area: f"{area.w:g}x{area.h:g}")
@pytest.mark.parametrize("height", [1, 3, 9])
def test_racks_and_lorries_are_in_view_apart_and_can_be_hit(area, height):
    for count in range(1, 13):
        plan = FloorPlan(area, [Shelf("white", height)] * count)
        things = {index: plan.rack(index) for index in range(count)} | {
            dock: plan.lorry(dock) for dock in ("in", "out")
        }
        for place, rect in things.items():
            assert area.contains(rect)
            assert plan.place_at(rect.center) == place
        assert not any(first.colliderect(second) for first, second in combinations(things.values(), 2))


@pytest.mark.parametrize("count", range(3, 13))
def test_three_to_twelve_shelves_fill_the_window(count):
    plan = FloorPlan(AREAS[0], [Shelf("white", 3)] * count)
    assert plan.hall.w > 0.48 * plan.area.w
    assert plan.hall.h > 0.6 * plan.area.h
    assert plan.slot(0, 0).h >= 54


def test_arrow_keys_climb_between_storeys(driver, level):
    game = level([shelf(box(number)) for number in range(1, 13)], [{"out": 1}])
    driver.key("right", "down")
    assert game.floor.here == 7
    driver.key("up")
    assert game.floor.here == 1


@pytest.mark.parametrize(("size", "theme"), [((1024, 640), "dark"), ((320, 200), "light")])
def test_the_largest_level_draws(driver, level, size, theme):
    driver.app.change_settings(theme=theme)
    driver.resize(size)
    stacks = [[box(999_999_000 + 9 * index + tier) for tier in range(9)] for index in range(12)]
    game = level(
        [shelf(*stack, height=9) for stack in stacks], [{"out": each["id"]} for stack in stacks for each in stack[::-1]]
    )
    driver.click(game.floor.plan.bed("out"))
    assert game.play.position.done == 1
    assert driver.widget("ticket 2").tip.startswith("2nd: Ship box 999999006")
    driver.click("more")
    driver.key("end")
    assert driver.scene.list.selected == 106


def test_every_task_of_every_campaign_level_has_a_ticket(driver):
    longest = max(campaign().levels, key=lambda level: len(level.puzzle.tasks))
    assert f"ticket {len(longest.puzzle.tasks)}" in begin(driver, PuzzlePlay.campaign(longest)).widgets


def test_the_frame_of_the_wanted_box_does_not_cover_the_tag_of_the_box_below(driver, level):
    def tag_when_first_order_is(number):
        shelves = [shelf(box(1, "big"), box(2, "big")), shelf(box(3)), shelf()]
        floor = level(shelves, [{"out": number}, {"out": 1}]).floor
        carton, unit = floor.cartons.rect(floor.cartons.by_id[1]), floor.plan.unit
        lettering = Rect(0, 0, 16 * unit, 8 * unit).move_to(center=(carton.right - 3 * unit, carton.y + 3 * unit))
        driver.app.draw()
        return pygame.image.tobytes(driver.app.surface.subsurface(lettering), "RGB")

    assert tag_when_first_order_is(2) == tag_when_first_order_is(3)


def test_the_marks_on_a_white_box_count_its_size():
    colour = "white"

    def marks_across(size):
        canvas = Canvas(blank((400, 240), opaque=True), 4, LIGHT)
        art.draw_carton(canvas, art.sample(size, colour), (50, 56), 1)
        rect = canvas.pixels(art.carton_rect(art.sample(size, colour), (50, 56), 1).inflate(-7, 0))
        band = canvas.surface.get_at((rect.centerx, 139))
        inked = [contrast(canvas.surface.get_at((x, 172))[:3], band[:3]) > 2 for x in range(rect.x, rect.right)]
        return round((len(inked) - inked[::-1].index(True) - inked.index(True)) / 68)

    assert [marks_across(size) for size in rulebook().sizes] == [2, 3, 4]


def test_a_toast_leaves_the_queue_in_view(driver, game):
    def tray():
        driver.app.draw()
        return pygame.image.tobytes(
            driver.app.surface.subsurface(driver.widget("tray").rect.move(0, 8).clip(game.bounds)), "RGB"
        )

    before = tray()
    driver.app.toast("A long notice about nothing in particular. " * 4)
    assert tray() == before


def test_a_narrow_ticket_still_tells_its_turn():
    def picture(turn):
        return grey(
            lambda canvas: draw_ticket(canvas, Rect(0, 0, 54, 72), Ticket("out", art.sample("big", "red"), turn))
        )

    assert clear_differences(picture(3), picture(12)) > 20
