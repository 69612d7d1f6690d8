import pytest

from game.ui import clipboard
from game.werks import challenges, view
from game.werks.statistics import record_result
from tests.werks.test_challenges import play_out, result


@pytest.fixture
def screen(driver, table):
    def open_screen():
        view.start(driver.app)
        driver.click("challenges")
        return driver.scene

    return open_screen


def test_a_rung_opens_when_the_one_below_is_beaten(driver, screen):
    first, second, third = challenges.rungs()[:3]
    record_result(result(first, challenge=f"ladder:{first}"))
    screen()
    assert [bool(driver.widget(f"ladder {level}").disabled) for level in (first, second, third)] == [False, False, True]
    driver.click(f"ladder {second}")
    setup = driver.scene.match.setup
    assert ([seat.kind for seat in setup.seats], setup.adviser, setup.undo) == (["human", second, second], False, False)


def test_an_unfinished_daily_game_is_taken_up_and_its_result_can_be_copied(driver, screen, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    screen()
    driver.key("d")
    driver.settle()
    game = driver.scene.match.session.notes["game"]
    driver.click("back")
    driver.key("d")
    assert driver.scene.match.session.notes["game"] == game
    play_out(driver.scene.match)
    driver.click("back")
    driver.click("copy result")
    assert copied[0].startswith("Werks daily game 20")


def test_a_puzzle_gives_a_hint_then_a_solution_and_starts_at_its_position(driver, screen):
    puzzle = challenges.puzzles()[0]
    screen()
    driver.click("puzzle 1")
    driver.click("give me a hint")
    assert puzzle.hint in driver.scene.text
    driver.click("show a solution")
    driver.click("play")
    driver.settle()
    assert (driver.scene.turn.player, driver.scene.match.step) == (puzzle.seat, len(puzzle.opening))
