"""What a table and each seat at it can decide."""

from game.core.saving.saves import list_saves, read_save
from game.werks import view
from game.werks.model import Phase
from game.werks.statistics import statistics
from game.werks.view.screens.results import ResultsScene

HOT_SEAT = ("human", "human", "normal")


def choose_for(driver, *labels):
    driver.key("m")
    for label in labels:
        driver.pick(label)
    driver.settle()


def test_the_order_can_be_fixed_and_adviser_and_undo_switched_off(driver, table):
    view.start(driver.app)
    for key in ("random order", "adviser", "undo", "earlier 2", "start the game"):
        driver.click(key)
    driver.settle()
    match = driver.scene.match
    assert match.names == ["Player 1", "Baldwin", "Borsig"]
    driver.click("pass")
    driver.settle()
    step = match.step
    driver.key("a", "mod+z")
    driver.settle()
    assert (match.step, match.aids, driver.scene.turn.advice) == (step, [], None)
    driver.app.home()
    view.start(driver.app)
    assert not any(driver.widget(key).on for key in ("random order", "adviser", "undo"))


def test_one_persons_selling_unasked_is_theirs_alone_and_is_remembered_by_name(driver, table):
    scene = table(phase=Phase.SELL, players=HOT_SEAT)
    seller = scene.turn.player
    driver.click("sell automatically")
    for match in (scene.match, table(players=HOT_SEAT).match):
        assert [seat for seat, chair in enumerate(match.chairs) if chair.sells_unasked] == [seller]


def test_a_seat_goes_to_a_bot_and_comes_back(driver, table):
    scene = table(players=HOT_SEAT)
    lender = scene.turn.player
    choose_for(driver, f"{scene.match.names[lender]}…", "Hand the seat to a bot")
    assert (scene.turn.player != lender, scene.match.aids) == (True, ["a bot's help"])
    choose_for(driver, f"{scene.match.names[lender]}…", "Take the seat back")
    driver.click("pass")
    driver.settle()
    assert scene.turn.player == lender


def test_conceding_is_a_loss_and_the_others_play_to_the_end(driver, table):
    table()
    choose_for(driver, "Concede…")
    driver.click("concede")
    while not isinstance(driver.scene, ResultsScene):
        assert not driver.scene.turn
        driver.frame()
    (result,) = statistics().recent
    assert (result.won_by_a_person, result.aids, read_save(list_saves()[0]).save.finished) == (False, [], True)
