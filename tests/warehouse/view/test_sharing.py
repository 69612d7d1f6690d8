"""Level codes and My levels in the window."""

from game.ui import clipboard
from game.warehouse.files import Level
from game.warehouse.modes.draft import Draft
from game.warehouse.modes.my_levels import keep, my_levels
from game.warehouse.modes.progress import Progress
from game.warehouse.view.editing.editor import EditorScene
from tests.warehouse.test_sharing import CODE, SIMPLE
from tools.warehouse_levels.notation import puzzle
from tools.warehouse_player import drag, solve


def paste_at_hub(driver):
    driver.app.home()
    driver.click("start warehouse" if "start warehouse" in driver.scene.widgets else "warehouse")
    driver.key("mod+v")
    driver.settle()


def test_a_level_goes_from_the_editor_to_a_friend_and_comes_back_with_a_solution_to_beat(driver):
    driver.app.push(EditorScene(driver.app, Draft(Level(SIMPLE))))
    driver.click("share")
    paste_at_hub(driver)
    assert driver.scene.play.level.puzzle == my_levels()[0].puzzle == SIMPLE
    drag(driver, "move 0 1")
    solve(driver)
    assert Progress().result(my_levels()[0]).stars == 2
    driver.click("challenge a friend")
    paste_at_hub(driver)
    assert "To beat: 2 moves" in driver.labels()
    solve(driver)
    assert any("You beat their 2 moves." in label for label in driver.labels())
    driver.click("their solution")
    assert "1 of 4: Move box 4 from shelf A to shelf B" in driver.labels()


def test_a_mistyped_or_oversized_code_is_explained_in_place(driver):
    for text, words in ((CODE[:-1], "mistyped or incomplete"), (CODE + "7" * 5000, "too long")):
        clipboard.copy(text)
        paste_at_hub(driver)
        assert words in driver.scene.complaint


def test_my_levels_are_kept_edited_and_deleted(driver):
    keep(Level(puzzle("W1: 1 > 1", SIMPLE.name)))
    driver.click("warehouse")
    driver.app.push(EditorScene(driver.app, Draft(Level(SIMPLE))))
    driver.click("keep")
    driver.click("keep both")
    driver.key("escape", "m", "down", "e")
    assert len(driver.scene.draft.puzzle.shelves) == 1
    driver.key("escape", "delete")
    driver.click("delete it")
    assert [level.puzzle for level in my_levels()] == [SIMPLE]
    driver.key("enter")
    assert driver.scene.play.level.puzzle == SIMPLE
