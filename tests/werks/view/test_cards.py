"""The hand, the folded rows, and what is drawn on the board."""

import pytest

from game.ui.inputs import RIGHT
from game.werks import rules
from game.werks.bots.search import Option
from game.werks.match import Match
from game.werks.model import Phase, Status
from game.werks.setup import Setup, default_seats
from game.werks.view import look
from game.werks.view.tabletop.marks import Mark
from game.werks.view.turns.selling import Selling
from tests.werks import positions
from tools.werks_player import FIVE_PLAYERS

HANDS = ["60 2x2 5x3 8x1", "40 5x2 8x2", "40 8x1"]
SPACES = {2: "E1", 5: "E2,2", 8: "E6,5", 9: "I3"}


@pytest.fixture
def at(table, monkeypatch):
    """Three people at a made-up position."""

    def open_at(phase, hands=HANDS, spaces=SPACES):
        state = positions.table(phase, hands, spaces)
        monkeypatch.setattr(rules, "start", lambda config: state.copy())
        return table(match=Match.new(Setup(default_seats(["human"] * 3), 1, shuffle=False)))

    return open_at


@pytest.mark.parametrize("phase", [Phase.DEVELOP, Phase.PRODUCE, Phase.SELL])
def test_a_rivals_column_shows_their_hand_and_plays_nothing(driver, at, phase):
    scene = at(phase)
    theirs, step = scene.board.places.holding, scene.match.step
    driver.drag(theirs(1, 5), theirs(0, 8))
    for key in (8, 9):
        driver.click(theirs(1, key))
        driver.click(theirs(1, key), RIGHT)
    assert list(scene.hand.card_rects()) == [5, 8]
    driver.click(scene.hand.card_rects()[8].move(0, -30))
    assert (scene.match.step, scene.turn.has_changes, driver.toasts) == (step, False, [])
    assert "Click to see" in scene.board.tip_at(theirs(1, 8).center)
    driver.click("own hand")
    assert list(scene.hand.card_rects()) == [2, 5, 8]


def test_a_unit_dropped_on_a_rivals_card_is_not_shifted(driver, at):
    scene = at(Phase.PRODUCE)
    driver.drag(scene.board.places.holding(0, 5), scene.board.places.holding(1, 8))
    assert not scene.turn.has_changes


def test_each_line_of_a_plan_shows_the_price_that_is_paid_for_it(driver, at):
    scene = at(Phase.PRODUCE)
    cards = scene.hand.card_rects()
    driver.drag(cards[5].move(0, -30), cards[8].move(0, -30))
    driver.click("shift 2")
    driver.pick("To General III, for 12")
    driver.click(driver.widget("plan 5 8").end_rect(1))
    assert [scene.turn.line_text(item)[1] for item in scene.turn.items()] == [
        "from Fast Freight I, 12 each",
        "from General II, 6 each",
    ]
    assert driver.widget("confirm").label == "Confirm: pay 24"
    assert scene.turn.marks() == [Mark(Option(steps=((2, 8), (5, 8), (5, 8))))]


def test_expected_sales_follow_the_plan(driver, at):
    scene = at(Phase.PRODUCE)
    assert [sales[8] for sales in scene.board.sales()] == [1, 2, 1]
    driver.click(driver.widget("buy 8").end_rect(1))
    assert scene.board.sales()[0][8] == 2


def test_expected_sales_follow_a_hold(driver, at):
    scene = at(Phase.SELL)
    assert [sales.get(5) for sales in scene.board.sales()] == [2, 2, None]
    driver.click("hold 5")
    assert [sales.get(5) for sales in scene.board.sales()] == [0, 2, None]


@pytest.mark.parametrize("lasts", [True, False])
def test_one_hold_lasts_the_round_unless_that_is_switched_off(driver, at, lasts):
    scene = at(Phase.SELL)
    driver.click("hold 2")
    if not lasts:
        driver.click("hold for the whole round")
    for _ in range(3):
        driver.click("sell everything")
        driver.settle()
    assert (isinstance(scene.turn, Selling) and scene.turn.player == 0) is not lasts


def test_a_hold_that_gains_a_place_is_pointed_out_and_advised(driver, at):
    scene = at(Phase.SELL, ["40 2x1 6x3", "40 6x3", "40 6x3"], {2: "E1", 6: "E6,3", 9: "I6 cards=1"})
    assert "Fast Freight I gives up 2 coins and should put you first, not third" in scene.turn.prompt(None)
    driver.key("a")
    driver.settle()
    assert scene.turn.marks()[-1] == Mark(Option(held=(2,)), advised=True)
    driver.key("d")
    assert scene.turn.held == (2,)


def test_the_keyboard_finds_its_way_back_from_a_rivals_hand(driver, at):
    scene = at(Phase.PRODUCE)
    driver.click("hand of 2")
    driver.tab_to("hand of 0")
    driver.key("enter")
    driver.tab_to("buy 8")
    driver.key("right")
    assert scene.turn.plan.steps == ((0, 8),)


def test_a_pile_fans_out_under_the_pointer_and_a_click_takes_a_card(driver, table):
    scene = table()
    pile, player = scene.board.places.pile(2), scene.turn.player
    driver.move(pile)
    assert scene.board.fan[0] == 2
    driver.click(pile)
    assert (scene.board.fan, 2 in scene.match.state.players[player].hand) == (None, True)


def test_the_pointed_row_follows_rows_that_fold_under_a_still_pointer(driver, at):
    scene = at(Phase.DEVELOP)
    spot = scene.board.places.cell(scene.board.places.name, 7).center
    driver.move(spot)
    scene.turn.choose(9)
    driver.settle()
    assert scene.board.hovered_row == scene.board.places.row_at(spot) != 7


def test_dead_rows_fold_and_leave_the_room_to_the_live_ones(table):
    places = table(16, Phase.PRODUCE, FIVE_PLAYERS, 3).board.places
    dead = [key for key, status in enumerate(places.statuses, 1) if status is Status.RUSTED]
    assert [key for key in range(1, 15) if places.is_folded(key)] == dead
    assert len(dead) >= 6 and sum(places.row(key).h for key in dead) < places.body.h / 4


@pytest.mark.parametrize(
    "names",
    [
        ("Christopher Smith", "Christopher Smyth"),
        ("Alexandra", "Alexandria", "Alexander"),
        ("Team one A", "Team one B"),
    ],
)
def test_similar_names_stay_apart_when_they_are_cut(names):
    shown = [look.abridged(name, names, lambda text: len(text) <= 7) for name in names]
    assert len(set(shown)) == len(names) and max(map(len, shown)) <= 7


def test_a_design_keeps_its_generation_when_its_name_is_cut():
    assert look.abridged("Fast Freight III", (), lambda text: len(text) <= 10) == "Fast F…III"
