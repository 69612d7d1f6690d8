"""Moving boxes by dragging, by clicking and by keyboard."""

import pytest

from game.ui.inputs import RIGHT
from tests.warehouse.view.conftest import all_at_rest, numbers
from tools.warehouse_player import carry, drag

START = [[1, 2], [], [], [3], [4]]


def test_dragging_plays_a_whole_level(driver, game):
    drag(driver, "move 0 1")
    drag(driver, "ship 0")
    drag(driver, "shelve 2")
    driver.settle()
    assert numbers(game) == [[], [2], [5], [3], [4]]
    assert (driver.scene.title, driver.scene.outcome.stars) == ("Perfect!", 3)


def test_click_then_click_plays_a_whole_level(driver, game):
    plan = game.floor.plan
    for place in (plan.slot(0, 1), plan.rack(1), plan.slot(0, 0), plan.bed("out"), plan.bed("in"), plan.rack(2)):
        driver.click(place)
    assert numbers(game) == [[], [2], [5], [3], [4]]


def test_a_click_that_slips_a_little_still_lifts_the_box(driver, game):
    top = game.floor.plan.slot(0, 1)
    driver.drag(top, top.move(9, 4))
    driver.click(game.floor.plan.rack(1))
    assert numbers(game)[:2] == [[1], [2]]


@pytest.mark.parametrize(
    "keys",
    ["a b a x x c", "space right enter left space end space space right right right space"],
    ids=["letters", "arrows"],
)
def test_the_keyboard_plays_a_whole_level(driver, game, keys):
    driver.key(*keys.split())
    assert numbers(game) == [[], [2], [5], [3], [4]]


def test_the_requested_box_ships_by_a_double_click_or_a_click_on_its_lorry(driver, game):
    drag(driver, "move 0 1")
    driver.click(game.floor.plan.bed("out"))
    assert game.play.position.done == 1
    driver.click("undo")
    driver.settle()
    for _ in range(2):
        driver.click(game.floor.plan.slot(0, 0))
    assert game.play.position.done == 1


def test_only_legal_places_light_up(driver, game):
    carry(driver, "move 0 1")
    assert game.floor.allowed == [1]
    driver.key("escape")
    driver.release((0, 0))
    drag(driver, "move 0 1")
    carry(driver, "ship 0")
    assert game.floor.allowed == ["out"]


@pytest.mark.parametrize(
    ("target", "rule"),
    [
        (2, "A blue shelf cannot take a red box"),
        (3, "A medium box cannot stand on a small one"),
        (4, "That shelf is full"),
        ("out", "The order is for box 1, not box 2"),
        ("in", "The dock is no spare shelf"),
    ],
)
def test_a_refused_drop_springs_back_and_names_the_rule(driver, game, sounds, target, rule):
    driver.drag(game.floor.plan.slot(0, 1), game.floor.landing(target))
    assert rule in game.floor.complaint.text
    assert game.floor.cartons.by_id[2].flight.springs
    assert sounds == ["lift", "refuse"]
    driver.settle()
    assert numbers(game) == START
    assert all_at_rest(game)


def test_a_buried_box_says_what_is_in_its_way(driver, game):
    driver.drag(game.floor.plan.slot(0, 0), game.floor.plan.rack(1))
    assert game.floor.complaint.text == "Only the top box can move: box 1 is under box 2"
    assert numbers(game) == START
    driver.frame(5)
    assert game.floor.complaint is None


@pytest.mark.parametrize(
    "interruption",
    [
        lambda driver: driver.key("escape"),
        lambda driver: driver.lose_focus(),
        lambda driver: driver.release((-30, 300)),
        lambda driver: driver.resize((1024, 640)),
        lambda driver: driver.press((600, 300), RIGHT),
    ],
    ids=["escape", "focus lost", "released outside", "resized", "other button"],
)
def test_an_interrupted_drag_puts_the_box_back(driver, game, interruption):
    carry(driver, "move 0 1")
    interruption(driver)
    driver.settle()
    assert driver.scene is game
    assert numbers(game) == START
    assert all_at_rest(game)


def test_escape_puts_a_lifted_box_down_before_it_leaves(driver, game):
    driver.key("a", "escape")
    assert driver.scene is game
    assert game.floor.source is None
    driver.key("escape")
    assert driver.scene is not game


def test_undo_redo_and_restart_move_the_cartons_too(driver, game):
    def drawn():
        driver.settle()
        return {number: carton.seat for number, carton in game.floor.cartons.by_id.items()}

    at_start = drawn()
    driver.key("a", "b", "a", "x")
    assert 1 not in drawn()
    driver.key("b")  # undo must also cope with a box in the air
    driver.click("undo")
    assert drawn()[1] == (0, 0)
    driver.click("redo")
    assert game.play.position.done == 1
    driver.click("restart")
    assert drawn() == at_start
    assert game.play.position.moves == 0


def test_a_carried_box_swings_and_lands_with_the_sound_of_its_size(driver, game, sounds):
    point = carry(driver, "move 0 1", frames=8)
    assert abs(game.floor.cartons.carried.angle) > 2
    driver.release(point)
    driver.settle()
    assert sounds == ["lift", "land-medium"]


def test_one_lorry_waits_at_the_dock_of_the_present_phase(driver, game):
    assert [lorry.dock for lorry in game.floor.traffic.lorries] == ["out"]
    driver.key("a", "b", "a", "x")
    driver.settle()
    assert [(lorry.dock, lorry.presence) for lorry in game.floor.traffic.lorries] == [("in", 1)]


def test_nothing_is_redrawn_when_nothing_moves(driver, game):
    assert not any(driver.frame() for _ in range(30))
    driver.key("a")
    driver.settle()
    assert game.floor.cartons.carried
    assert not any(driver.frame() for _ in range(30))


def test_with_animation_off_a_move_is_over_at_once(driver, game):
    driver.app.change_settings(animation_speed=0)
    driver.key("a", "b")
    assert all_at_rest(game)


def test_a_drag_that_comes_back_to_its_start_puts_the_box_down(driver, game):
    start = game.floor.plan.slot(0, 1).center
    driver.press(start)
    driver.move(game.floor.plan.rack(2))
    driver.release(start)
    assert (game.floor.source, game.floor.cartons.carried, game.play.position.moves) == (None, None, 0)
