import shutil
from pathlib import Path

from game.core.saving.saves import list_saves, read_save
from game.werks import view
from game.werks.match import Match
from game.werks.statistics import all_results, statistics
from game.werks.view.screens.results import ResultsScene
from game.werks.view.screens.turning_point import TurningPointScene

RELEASE = Path(__file__).parents[1] / "samples" / "release-1"


def test_a_turning_point_shows_both_moves_and_leads_to_another_try(driver, table):
    results = table(99)
    match, regret, finished = results.match, results.regrets[1], list(results.match.session.log)
    assert {each.player for each in results.regrets} == set(match.own_seats)
    driver.click("marker 0")
    driver.key("right")
    assert isinstance(driver.scene, TurningPointScene)
    assert driver.scene.shown_table.shown == match.state_at(regret.step)
    assert [mark.option for mark in driver.scene.board.actions.marks()] == [regret.played.option, regret.advised.option]
    driver.click("play from here")
    driver.settle()
    assert (driver.scene.turn.player, match.step) == (regret.player, regret.step)
    driver.key("a")
    driver.settle()
    driver.key("d", "enter")
    driver.settle()
    driver.app.home()
    assert finished in [list(read_save(path).save.actions) for path in list_saves("werks")]


def test_a_bots_turning_points_can_be_seen_but_not_replayed(driver, table):
    results = table(99)
    driver.click(f"player {(results.player + 1) % 3}")
    driver.settle()
    driver.click("regret 0")
    assert driver.widget("play from here").disabled == "That turn was a bot's"


def test_saves_of_the_first_release_open_with_their_statistics(driver, table, home):
    shutil.copytree(RELEASE, home, dirs_exist_ok=True)
    before = all_results()
    for path in list_saves("werks"):
        match = Match.load(path)
        view.play(driver.app, match)
        driver.settle()
        assert isinstance(driver.scene, ResultsScene) == ("finished" in path.name)
        if match.state.is_over:
            assert [player.coins for player in match.state.players] in [result.coins for result in before]
        driver.app.draw()
        driver.app.home()
    known = statistics()
    assert (all_results(), known.games, known.average_rounds, known.fastest_win) == (before, 3, 17, 17)
    assert [(record.name, record.games, record.wins, record.best_coins) for record in known.records[:2]] == [
        ("Player 1", 3, 1, 372),
        ("Player 2", 2, 1, 460),
    ]
