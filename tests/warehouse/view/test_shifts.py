"""A run of shifts in the window."""

from game.warehouse.modes.progress import Progress, Score
from game.warehouse.modes.shifts import ShiftPlay
from game.warehouse.view.playing.shift_break import BreakDialog
from tests.warehouse.test_progress import TODAY
from tests.warehouse.test_shifts import TRAP, staged
from tests.warehouse.view.conftest import all_at_rest, numbers
from tools.warehouse_player import begin, drag, work_shift


def test_a_change_is_chosen_between_shifts_even_after_a_look_at_the_warehouse(driver):
    driver.paint = False
    game = begin(driver, ShiftPlay.new("normal", 3))
    assert "solution" not in game.widgets
    work_shift(driver)
    driver.paint = True
    assert isinstance(driver.scene, BreakDialog)
    driver.key("escape")
    driver.settle()
    assert driver.scene is game
    driver.click("onward")
    number, change = next(each for each in enumerate(driver.scene.offers, 1) if each[1].kind != "view")
    shelves = change.made(game.play.run.fittings).shelves
    driver.key(str(number))
    driver.settle()
    assert (game.play.run.shift, game.floor.plan.shelves, all_at_rest(game)) == (2, shelves, True)


def test_a_dead_end_is_bought_back_or_ends_the_run_with_what_would_have_worked(driver):
    game = begin(driver, staged(*TRAP, par=1))
    drag(driver, "shelve 2")
    driver.settle()
    driver.key("backspace")
    assert numbers(game) == [[1], [2], []]
    game = begin(driver, staged(*TRAP, par=1))
    drag(driver, "shelve 2")
    driver.settle()
    driver.click("end the run")
    driver.settle()
    driver.click("what would have worked")
    driver.settle()
    assert driver.scene.line.text.startswith("“Shelve box 3 on shelf C” made the rest impossible.")


def test_the_first_hint_asks_before_it_costs_a_move(driver):
    game = begin(driver, staged(*TRAP, par=1))
    driver.key("n", "enter")
    assert game.play.budget == 10
    driver.key("n")
    driver.click("take it")
    driver.click("more help")
    assert game.play.budget == 8


def test_the_classic_game_is_offered_to_those_who_have_scores_in_it(driver):
    driver.key("1", "2")
    assert list(driver.widget("variant").options) == ["shifts", "relaxed"]
    driver.key("escape")
    Progress().record_score("easy", "run", Score(17, TODAY, 0, "650-00J"))
    driver.key("2")
    driver.choose("variant", "endless")
    driver.click("play easy")
    assert (driver.scene.play.title, driver.scene.play.best) == ("Classic · Easy", 17)
