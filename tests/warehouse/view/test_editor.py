import pytest

from game.ui.inputs import RIGHT
from game.warehouse.files import read_levels
from game.warehouse.model import Box, Delivery, Order, Shelf
from tests.warehouse.view.conftest import all_at_rest, numbers
from tools.warehouse_player import solve


@pytest.fixture
def editor(driver):
    driver.click("warehouse")
    driver.click("editor")
    driver.settle()
    return driver.scene


@pytest.fixture
def built(driver, editor):
    """Big yellow 1, ordered, lies under small yellow 2."""
    floor = editor.floor
    driver.click("big box")
    driver.click("yellow box")
    driver.click(floor.landing(0))
    driver.click("small box")
    driver.click(floor.landing(0))
    driver.drag(floor.plan.slot(0, 0), floor.landing("out"))
    driver.settle()
    return editor


def save_as(driver, path):
    driver.key("mod+a")
    driver.type(str(path))
    driver.key("enter")


def test_par_follows_the_edits(driver, built):
    assert built.draft.puzzle.stacks[0] == (Box(1, "big", "yellow"), Box(2, "small", "yellow"))
    assert built.draft.verdict == "Par 1"
    driver.drag(built.floor.plan.slot(0, 1), built.floor.plan.rack(2))
    driver.settle()
    assert built.draft.verdict == "Par 0"
    driver.click("undo")
    for _ in range(3):
        driver.click(built.floor.plan.rack(1).move(0, built.floor.plan.rack(1).h / 2 - 8))
        driver.click("remove this shelf")
    driver.settle()
    assert built.draft.verdict == "Impossible"
    assert driver.widget("play").disabled


def test_shelves_are_added_coloured_and_resized(driver, editor):
    driver.click("add shelf")
    driver.click("green shelf")
    driver.click(driver.widget("height").end_rect(-1))
    assert editor.draft.puzzle.shelves[4] == Shelf("green", 2)


def test_an_edit_against_the_rules_is_refused_with_the_rule(driver, built):
    driver.click("blue shelf")
    assert driver.toasts[-1].startswith("A blue shelf cannot take a yellow box")
    driver.drag(built.floor.plan.slot(0, 0), built.floor.landing("in"))
    driver.settle()
    assert numbers(built) == [[1, 2], [], [], []]
    assert all_at_rest(built)


def test_tasks_are_added_reordered_and_removed(driver, built):
    driver.click(built.floor.landing("in"))
    driver.click("ticket 2")
    driver.pick("Earlier")
    assert built.draft.puzzle.tasks == (Delivery(Box(3, "small", "yellow")), Order(1))
    driver.click(built.floor.plan.slot(0, 0), RIGHT)
    driver.click("ticket 1")
    driver.pick("Remove the task")
    assert built.draft.puzzle.tasks == ()


def test_a_level_is_built_by_keyboard_alone(driver, editor):
    driver.key("enter", "+", "+", "delete", "end", "enter", "enter")
    driver.settle()
    assert numbers(editor)[0] == [1, 2]
    assert editor.draft.verdict == "Par 1"
    driver.key("home", "right", "enter", "down", "enter", "down", "down", "enter", "down", "enter")
    assert numbers(editor) == [[1], [2], [], []]


def test_a_draft_is_played_and_is_still_there_afterwards(driver, built):
    driver.click("play")
    solve(driver)
    assert driver.scene.outcome.stars == 3
    driver.click("onward")
    assert driver.scene is built
    driver.click("back")
    driver.click("editor")
    assert numbers(driver.scene) == [[1, 2], [], [], []]


def test_a_level_is_named_saved_and_opened_again(driver, built, tmp_path):
    driver.key("f2")
    driver.type("Größe")
    driver.key("enter")
    driver.click("save…")
    save_as(driver, tmp_path / "mine.yaml")
    [saved] = read_levels(tmp_path / "mine.yaml")
    assert (saved.name, saved.par, saved.puzzle) == ("Größe", 1, built.draft.puzzle)

    driver.click(built.floor.landing(1))
    driver.drop_file(tmp_path / "mine.yaml")
    assert driver.scene.title == "Save your level first?"
    driver.click("discard them")
    assert driver.scene.draft.puzzle == saved.puzzle
