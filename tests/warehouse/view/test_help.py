"""Hints, the solution, dead ends and the first lessons."""

import pytest

from game.warehouse.modes.campaign import campaign
from game.warehouse.modes.endless import EndlessPlay
from game.warehouse.modes.puzzle import PuzzlePlay
from tests.warehouse.view.conftest import box, numbers, shelf
from tools.warehouse_player import begin, drag, solve


def wait(driver, seconds):
    for _ in range(seconds * 4):
        driver.frame(0.25)


def test_hints_come_in_steps_and_end_with_the_glove(driver, game):
    driver.click("hint")
    assert game.remark().text == "Par is still within reach. It takes 1 more move."
    driver.click("more help")
    assert (game.remark().text, game.assistant.pointed_out) == ("Box 1 has to be uncovered.", None)
    driver.key("n")
    assert game.assistant.pointed_out == "move 0 1"
    assert game.remark().text == "Move box 2 from shelf A to shelf B"
    solve(driver)
    assert "1 hint taken." in driver.labels()


def test_one_key_returns_to_par_and_the_result_shows_where_it_was_lost(driver, level):
    game = level([shelf(box(1), box(4)), shelf(box(2)), shelf(box(3))], [{"out": 1}, {"out": 2}])
    assert driver.widget("back to par").disabled
    driver.key("a", "b", "a", "x")
    driver.settle()
    driver.key("p")
    assert numbers(game) == [[1, 4], [2], [3]]
    drag(driver, "move 0 1")
    solve(driver)
    driver.click("where i lost par")
    assert "“Move box 4 from shelf A to shelf B” cost 1 move. It covered box 2, which leaves 2nd." in driver.labels()
    assert "1 of 3: Move box 4 from shelf A to shelf C" in driver.labels()
    driver.key("right", "right", "right")
    assert "3 of 3: Ship box 2 from shelf B" in driver.labels()
    driver.click("try from there")
    solve(driver)
    assert driver.scene.outcome.stars == 3


def test_a_slip_onto_s_does_not_show_the_solution(driver, game):
    driver.key("s", "space")
    wait(driver, 2)
    assert (driver.scene, game.play.solution_shown, game.play.session.actions) == (game, False, [])


@pytest.mark.parametrize(
    ("size", "task", "text"),
    [
        ("small", {"in": box(3, "big")}, "Box 3 fits nowhere yet."),
        ("big", {"in": box(3, "big")}, "Drag box 3 from the lorry"),
        ("big", {"out": 1}, "Drag box 1 to the lorry."),
    ],
)
def test_the_opening_tip_asks_only_for_what_can_be_done(level, size, task, text):
    assert level([shelf(box(1, size)), shelf(box(2, size))], [task]).remark().text.startswith(text)


def test_a_hint_asked_for_before_the_solver_has_answered_comes_when_it_does(driver, game):
    driver.key("d", "c")
    game.play.act("move 2 1")
    assert game.play.thinking
    game.assistant.ask_for_hint()
    assert game.remark().text == "Thinking…"
    game.refresh()
    driver.settle()
    assert game.remark().text.startswith("Par is out of reach")


def test_the_solution_plays_to_the_end(driver, game):
    driver.click("solution")
    driver.click("show it")
    wait(driver, 8)
    assert driver.scene.title == "Solution shown"
    assert (driver.scene.outcome.moves, driver.scene.outcome.stars) == (1, 0)
    assert "Stars are for solving it yourself." in driver.labels()
    assert driver.widget("onward").label == "Try it yourself"
    driver.click("onward")
    solve(driver)
    assert driver.scene.outcome.stars == 3


@pytest.mark.parametrize("stop", [lambda driver: driver.click("stop"), lambda driver: driver.key("escape")])
def test_the_solution_can_be_stopped(driver, game, stop):
    driver.key("s")
    driver.click("show it")
    driver.frame(0.5)
    stop(driver)
    wait(driver, 3)
    assert driver.scene is game
    assert game.play.session.actions == ["move 0 1"]
    assert game.remark().text == "The solution was shown, so this try does not count."
    driver.click("start again")
    assert (game.play.session.actions, game.play.solution_shown) == ([], False)


def test_a_scored_run_asks_before_the_solution_stops_its_score(driver):
    game = begin(driver, EndlessPlay.new("easy", 1))
    driver.key("s", "enter")
    assert (driver.scene, game.play.solution_shown) == (game, False)
    driver.key("s")
    driver.click("show it")
    assert game.play.solution_shown


def test_in_an_endless_game_the_solution_does_the_tasks_that_were_in_view(driver):
    driver.paint = False
    game = begin(driver, EndlessPlay.new("easy", 1, relaxed=True))
    in_view = len(game.play.position.queue)
    driver.click("solution")
    driver.click("show it")
    wait(driver, 30)
    assert game.play.position.done == in_view
    assert not game.play.dead_end


def test_a_dead_end_is_announced_and_go_back_returns_to_its_cause(driver, level, sounds):
    shelves = [shelf(box(1), height=2), shelf(box(2), height=1), shelf(height=1)]
    game = level(shelves, [{"in": box(3)}, {"in": box(4)}, {"out": 1}])
    drag(driver, "shelve 2")
    driver.settle()
    assert game.remark().text == "Shelving box 3 on shelf C made the rest impossible"
    assert sounds.count("stuck") == 1
    drag(driver, "move 1 0")
    driver.click("go back")
    assert numbers(game) == [[1], [2], []]
    solve(driver)
    assert driver.scene.outcome.stars == 3


def test_an_impossible_level_says_so_and_offers_no_way_back(driver, level):
    game = level([shelf(height=2)], [{"in": box(1, "big")}, {"in": box(2, "big")}, {"in": box(3)}])
    assert game.remark().text == "These tasks cannot be done, however the boxes are moved"
    assert "go back" not in game.widgets
    assert driver.widget("hint").disabled


def test_the_glove_teaches_the_first_level_until_it_is_solved_and_is_no_hint(driver):
    first = campaign().levels[0]
    game = begin(driver, PuzzlePlay.campaign(first))
    assert game.assistant.pointed_out == game.play.advice.actions[0]
    solve(driver)
    assert driver.scene.outcome.hints == 0
    assert begin(driver, PuzzlePlay.campaign(first)).assistant.pointed_out is None
