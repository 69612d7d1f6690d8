import pytest

from game.core.session import Refused
from game.werks import rules
from game.werks.ageing import (
    development_effects,
    investment_warning,
    life_stage,
    market_forecast,
    obsolescence_chart,
    rounds_left,
)
from game.werks.board_files import standard_board
from game.werks.events import Fit
from game.werks.forecast import CardSales, last_round_warning, outlook
from game.werks.model import Phase
from game.werks.production import Plan
from game.werks.selling import Sale, next_sale
from tests.werks.positions import bot_actions, coins, hand, new_table, play, table

NAMES = ["Ada", "Ben", "Cy"]


def test_a_purchase_sells_only_what_the_turn_order_leaves():
    state = table(Phase.PRODUCE, ["5 5x4", "40 5x1", "21"], {5: "E6"})
    play(state, "done")
    before = state.copy()
    forecast = outlook(state, ["buy 5", "buy 5"])
    assert (forecast.spent, forecast.sales) == (20, {5: CardSales(units=3, sold=2, coins=10)})
    assert (forecast.tax, forecast.all_coins, forecast.order, forecast.place) == (3, (23, 27, 19), (2, 0, 1), 3)
    assert forecast.summary == (
        "Sells 2 of 3 units for 10 and leaves 27 coins after tax; as things stand you go third next round"
    )
    assert state == before


def test_a_forecast_says_who_could_still_upset_it():
    state = table(Phase.PRODUCE, ["5 5x4", "40 5x1", "21"], {5: "E6"})
    assert outlook(state).doubt == "Not certain: 2 rivals have yet to spend"
    play(state, "done, done, done")
    assert outlook(state).doubt == "Certain unless a rival holds back"
    play(state, "sell 5, done")
    assert (outlook(state).doubt, outlook(state).ending) == (
        "Certain: no rival can change it",
        "you go third next round",
    )


@pytest.mark.parametrize("buy_and_ship", [False, True])
def test_what_is_called_certain_comes_true(buy_and_ship):
    state, promised, kept = new_table(5, buy_and_ship=buy_and_ship), [], 0
    for action in bot_actions(state, 5, ["easy"] * 5):
        if state.current is not None and action == "done" and not (forecast := outlook(state, [action])).spenders:
            promised.append(forecast.order)
        if any(hasattr(event, "tax") for event in rules.apply(state, action)):
            assert set(promised) <= {tuple(state.order)}
            promised, kept = [], kept + len(promised)
    assert kept > 50


def test_a_hold_is_forecast_for_the_whole_round():
    state = table(Phase.SELL, ["10 5x2 6x1", "18 5x3"], {5: "E6", 6: "E1"})
    assert [(each.income, each.place) for each in (outlook(state), outlook(state, held=[5]))] == [(16, 2), (6, 2)]


def test_a_development_is_forecast_without_seeing_the_next_die():
    forecast = outlook(table(Phase.DEVELOP, ["30"], {5: "I4"}), ["develop 5"])
    assert (forecast.spent, forecast.income, forecast.coins) == (20, 5, 14)


@pytest.mark.parametrize("buy_and_ship", [False, True])
def test_the_last_producers_forecast_comes_true(buy_and_ship):
    state, forecasts, actual = new_table(4, buy_and_ship=buy_and_ship), [], []
    for action in bot_actions(state, 5, ["easy"] * 4):
        if (state.phase, state.turn, action) == (Phase.PRODUCE, 3, "done"):
            forecasts.append((outlook(state).all_coins, outlook(state).order))
        if any(hasattr(event, "tax") for event in rules.apply(state, action)):
            actual.append((tuple(coins(state)), tuple(state.order)))
    assert forecasts == actual


def test_the_next_sale_is_shown_before_it_is_made():
    state = table(Phase.SELL, ["0 3x1 5x3"], {5: "E2,6"})
    assert (next_sale(state, 5), next_sale(state, 3)) == (Sale(box=1, units=3, coins=15, fit=Fit.PARTIAL), None)


@pytest.mark.parametrize(
    ("held", "warning"),
    [
        (200, None),
        (300, "This may be the last round: Ben is on course for 288 after tax, and 300 ends the game"),
        (313, "Probably the last round: Ben is on course for 300 after tax"),
    ],
)
def test_the_last_round_is_announced(held, warning):
    assert last_round_warning(table(Phase.DEVELOP, ["9", f"{held} 5x4"], {5: "E4"}), NAMES) == warning


def test_each_row_says_what_the_market_will_do():
    state = table(Phase.DEVELOP, [], {1: "", 2: "E1,2", 3: "E1", 4: "E1", 5: "E1", 6: "E1", 7: "E1", 8: "E1", 11: "E1"})
    state.space(12).initial_orders = 3
    labels = {key: row.label for key, row in market_forecast(state).items()}
    expected = {
        2: "−1 die",
        3: "Obsolete",
        4: "Full",
        5: "Obsolete",
        6: "+1 die",
        7: "+1 die",
        8: "+3 dice",
        11: "+1 die",
    }
    assert labels == expected
    assert [life_stage(state, key) for key in (1, 2, 6, 12, 13)] == [
        "obsolete",
        "old",
        "current",
        "new",
        "inactive",
    ]
    assert [rounds_left(state, key) for key in (1, 2, 5, 8, 11)] == [0, 2, 1, 5, None]
    assert "at most 2 rounds" in investment_warning(state, 2)
    assert investment_warning(state, 11) is None


def test_the_market_forecast_comes_true():
    state, forecast = new_table(), {}
    for action in bot_actions(state, 6, ["normal"] * 3):
        if state.phase is Phase.PRODUCE:
            forecast = market_forecast(state)
        elif (state.phase, state.turn) == (Phase.DEVELOP, 0):
            assert all(state.space(key).market_dice == row.dice_after for key, row in forecast.items())
        rules.apply(state, action)
    assert forecast


def test_a_launch_says_what_it_ages():
    state = table(Phase.DEVELOP, [], {2: "E4 cards=1", 6: "E3", 10: "I5"})
    assert development_effects(state, 10) == [
        "Puts General IV on offer",
        "Fast Freight I becomes obsolete after this round",
        "Fast Freight II gets a last full set of orders, then shrinks",
        "Withdraws 1 unsold card of Fast Freight I",
    ]
    assert development_effects(state, 6) == []


def test_the_obsolescence_chart():
    heavy, special = obsolescence_chart(standard_board())[2:4]
    assert (heavy.shrinks_with.id, heavy.retired_by.id, special.shrinks_with.id, special.retired_by) == (7, 12, 9, None)


def test_a_plan_steps_up_and_down_and_plays_as_shown():
    state = table(Phase.PRODUCE, ["30 1x2 5x1"], {1: "E1", 5: "E6"})
    plan = Plan(state)
    plan.shift(1, 5)
    plan.buy(5)
    plan.buy(5)
    assert plan.why_not_buy(5) == "A unit of General II costs 10 coins and you have 2"
    plan.unbuy(5)
    assert (plan.bought(5), plan.shifted(1, 5), plan.cost, plan.outlook().income) == (1, 1, 18, 16)
    assert hand(state, 0) == "30 1x2 5x1"
    play(state, ",".join(plan.actions))
    assert hand(state, 0) == hand(plan.state, 0) == "12 1x1 5x3"


def test_a_plan_can_refill_a_card_that_it_emptied():
    plan = Plan(table(Phase.PRODUCE, ["30 1x1 5x1"], {1: "E1", 5: "E6"}))
    plan.shift(1, 5)
    assert plan.warnings() == ["General I loses its last unit, so that card leaves the game"]
    assert plan.why_not_buy(1) is None
    plan.buy(1)
    assert (plan.actions, plan.warnings()) == (["buy 1", "shift 1 5", "done"], [])
    plan.shift(1, 5)
    with pytest.raises(Refused, match="take that shift back first"):
        plan.unbuy(1)
    assert plan.cost == 18


def test_a_plan_warns_of_a_dying_design():
    plan = Plan(table(Phase.PRODUCE, ["30 1x1"], {1: "E1", 5: "E6"}))
    plan.buy(1)
    assert plan.warnings() == ["General I becomes obsolete at the end of this round"]
