"""The twenty worked examples of the rules, in their order."""

import pytest

from game.core.session import Refused
from game.werks import rules
from game.werks.events import Fit, Sold, Taxed
from game.werks.legality import legal_actions
from game.werks.model import Phase, Status, Supply
from tests.werks.positions import (
    before_market,
    coins,
    dice,
    end_round,
    hand,
    hands,
    new_table,
    play,
    roll,
    sell_everything,
    table,
)


def cards(state, *keys):
    return [len(state.space(key).cards) for key in keys]


def refused(state, action):
    before = state.copy()
    with pytest.raises(Refused) as refusal:
        rules.apply(state, action)
    assert state == before
    return refusal.value.reason


def selling(holdings, spaces):
    """A table whose selling phase has just begun. A bystander with an order of their own keeps it from ending."""
    state = table(Phase.PRODUCE, [*holdings, *["0"] * (3 - len(holdings)), "0 1x1"], spaces | {1: "E6"})
    play(state, "done, done, done, done")
    return state


def sell_all_but_bystander(state):
    """Stops at the bystander's turn after a pass in which nobody else could sell, before the market moves any dice."""
    sales = []
    while True:
        sold = len(sales)
        while state.mover != 3:
            events = play(state, legal_actions(state)[0])
            sales += [(state.selling_pass, event) for event in events if isinstance(event, Sold)]
        if len(sales) == sold:
            return sales
        play(state, "done")


@pytest.mark.parametrize("players", [3, 4])
def test_01_setup_for_three_or_four(players):
    state = new_table(players)
    roll(state, [2, 5, 3, 4])
    assert hands(state) == ["12 1x1"] * players
    assert (dice(state, 1), dice(state, 2), cards(state, 1, 2)) == ("E2,3,5", "I4", [0, 3])
    assert all(s.status is Status.INACTIVE and len(s.cards) == s.locomotive.pool for s in state.spaces[2:])
    assert legal_actions(state) == ["develop 2", "pass"]


def test_02_setup_for_five_and_the_first_turns():
    state = new_table(5)
    roll(state, [3])
    assert (hands(state), dice(state, 1), cards(state, 1)) == (["14"] * 5, "I3", [4])
    play(state, "develop 1, roll 6, develop 2, roll 2, develop 1, pass, pass")
    assert hands(state) == ["10 1x1", "6 2x1", "10 1x1", "14", "14"]
    assert [dice(state, key) for key in (1, 2, 3)] == ["E3", "E6", "I2"]
    assert cards(state, 1, 2) == [2, 2]


def test_03_a_chain_of_unlocks_then_a_later_copy():
    state = table(Phase.DEVELOP, ["30 1x1", "20 1x1", "13 1x1"], {1: "E2,2,5", 2: "E3,1 cards=2", 3: "I4"})
    play(state, "develop 3, roll 6, develop 4, roll 1, develop 2")
    assert not state.rolls_due
    assert hands(state) == ["18 1x1 3x1", "4 1x1 4x1", "5 1x1 2x1"]
    assert [dice(state, key) for key in (2, 3, 4, 5)] == ["E1,3", "E4", "E6", "I1"]
    assert cards(state, 2, 3, 4) == [1, 1, 0]
    assert state.space(4).supply is Supply.HAS_DICE_WITHOUT_CARDS


def test_04_refused_developments():
    state = table(Phase.DEVELOP, ["19 3x1"], {2: "E3 cards=1", 3: "E5 cards=1", 4: "E2 cards=0", 5: "I4"})
    state.players[0].developed.add(2)
    assert "developed Fast Freight I before" in refused(state, "develop 2")
    assert refused(state, "develop 3") == "You already own Heavy I"
    assert refused(state, "develop 4") == "No Special I card is left"
    assert refused(state, "develop 5") == "General II costs 20 coins and you have 19"
    assert legal_actions(state) == ["pass"]
    state.players[0].coins = 20
    assert legal_actions(state) == ["develop 5", "pass"]
    state.players[0].coins = 100
    assert refused(state, "develop 6") == "Nobody orders Fast Freight II until General II has been developed"


def test_05_a_third_generation_withdraws_old_cards():
    state = table(Phase.DEVELOP, ["45 6x2", "60 7x1"], {2: "E4 cards=1", 6: "E3,6,1 cards=2", 10: "I5"})
    play(state, "develop 10")
    roll(state, [2])
    assert hand(state, 0) == "5 6x2 10x1"
    assert [dice(state, key) for key in (2, 6, 10, 11)] == ["E4", "E1,3,6", "E5", "I2"]
    assert cards(state, 2, 6, 10) == [0, 2, 2]
    assert refused(state, "develop 2") == "No Fast Freight I card is left"


def test_06_the_last_locomotive():
    state = table(Phase.DEVELOP, ["60 13x1"], {8: "E2,6 cards=2", 11: "E1,4,4", 14: "I3"})
    play(state, "develop 14")
    assert not state.rolls_due
    assert (hand(state, 0), dice(state, 14), dice(state, 8)) == ("4 13x1 14x1", "E3", "E2,6")
    assert cards(state, 14, 8) == [3, 0]
    assert not any(space.initial_orders for space in state.spaces)


def test_07_buying_and_shifting_in_one_turn():
    state = table(Phase.PRODUCE, ["50 1x3 2x2 5x1"])
    before = cards(state, 1)
    events = play(state, "buy 5, shift 1 5, shift 1 5, shift 1 5, shift 2 5, buy 2, buy 2")
    assert [event.cost for event in events] == [10, 8, 8, 8, 6, 4, 4]
    assert (hand(state, 0), cards(state, 1)) == ("2 2x3 5x6", before)


def test_08_newer_means_a_higher_id():
    state = table(Phase.PRODUCE, ["9 7x1 8x2 9x1"], {8: "E3"})
    assert "General III does not come after Special II" in refused(state, "shift 9 8")
    assert refused(state, "shift 8 10") == "You do not own Fast Freight III"
    assert refused(state, "buy 7") == "A unit of Heavy II costs 14 coins and you have 9"
    assert refused(state, "buy 1") == "You do not own General I"
    # An action always moves one unit, so a step of none cannot even be written.
    assert "is not an action" in refused(state, "buy 7 0")
    play(state, "shift 8 9, shift 8 9")
    assert refused(state, "shift 8 9") == "You do not own General III"
    assert hand(state, 0) == "5 7x1 9x3"
    state.phase, state.players[0].coins = Phase.DEVELOP, 100
    assert "developed General III before" in refused(state, "develop 8")


def test_09_a_match_comes_before_a_higher_die():
    state = table(Phase.SELL, ["10 5x2"], {5: "E5,2,2"})
    play(state, "sell 5")
    assert (hand(state, 0), dice(state, 5)) == ("20 5x2", "E2,5 C*1")


def test_10_a_partial_order():
    state = table(Phase.SELL, ["10 5x3"], {5: "E2,6,6"})
    play(state, "sell 5")
    assert (hand(state, 0), dice(state, 5)) == ("25 5x3", "E2,3,6")


def test_11_a_surplus_over_two_passes():
    state = table(Phase.SELL, ["10 5x7"], {5: "E1,4"})
    play(state, "sell 5")
    assert refused(state, "sell 5") == "General II has made its sale for this pass"
    play(state, "done, sell 5")
    assert (hand(state, 0), dice(state, 5), state.selling_pass) == ("35 5x7", "C*2", 2)
    play(state, "done")
    assert state.players[0].hand[5].ready_units == 7


def test_12_a_whole_selling_phase():
    state = selling(["3 5x7 6x1", "8 3x2 5x2", "11 5x4 6x5"], {5: "E6,3,3,1", 6: "E4,2", 7: "I5"})
    sales = [(n, s.player, s.locomotive, s.fit, s.units, s.coins) for n, s in sell_all_but_bystander(state)]
    assert sales == [
        (1, 0, 5, Fit.SURPLUS, 6, 30),
        (1, 0, 6, Fit.PARTIAL, 1, 6),
        (1, 1, 5, Fit.PARTIAL, 2, 10),
        (1, 2, 5, Fit.SURPLUS, 3, 15),
        (1, 2, 6, Fit.SURPLUS, 3, 18),
        (2, 0, 5, Fit.MATCH, 1, 5),
        (2, 2, 5, Fit.MATCH, 1, 5),
        (2, 2, 6, Fit.MATCH, 2, 12),
    ]
    assert coins(state)[:3] == [44, 18, 61]
    assert [dice(state, key) for key in (5, 6, 7)] == ["C*4", "C*2", "I5"]


def test_13a_holding_back_and_selling_later():
    state = table(Phase.SELL, ["10 7x2", "10 7x1"], {7: "E4"})
    play(state, "done, sell 7, done, sell 7")
    assert (coins(state)[:2], dice(state, 7)) == ([24, 17], "E1")


def test_13b_a_pass_without_a_sale_ends_the_phase():
    state = table(Phase.SELL, ["10 7x2", "10 7x1"], {7: "E4"})
    taxed = [event for event in play(state, "done, done") if isinstance(event, Taxed)]
    assert [event.tax + event.coins_left for event in taxed] == [10, 10, 0]
    assert (state.phase, state.space(7).existing_orders) == (Phase.MARKET, [4])


def test_14_taxes_and_tied_turn_order():
    state = table(Phase.PRODUCE, ["41", "9", "40", "39", "10"])
    assert [event.tax for event in end_round(state) if isinstance(event, Taxed)] == [4, 0, 4, 3, 1]
    assert (coins(state), state.order) == ([37, 9, 36, 36, 9], [1, 4, 2, 3, 0])


@pytest.mark.parametrize(
    ("before", "after", "winners"),
    [
        ([332, 150, 300], [299, 135, 270], ()),
        ([333, 150, 332], [300, 135, 299], (0,)),
        ([339, 340, 335], [306, 306, 302], (0, 1)),
    ],
)
def test_15_the_end_or_not_quite(before, after, winners):
    state = table(Phase.PRODUCE, [str(held) for held in before], {5: "C3"})
    end_round(state)
    assert (coins(state), state.winners, state.is_over) == (after, winners, bool(winners))
    assert bool(state.rolls_due) != state.is_over
    assert state.is_over or state.order == [1, 2, 0]


def test_16_market_with_one_generation_of_each_colour():
    state = before_market({1: "E4 C2,5", 2: "C3", 3: "E6,2", 4: "C5", 5: "I4"})
    roll(state, [6, 1, 3, 4, 2])
    assert [dice(state, key) for key in range(1, 6)] == ["E1,4,6", "E3,4", "E2,6", "E2", "I4"]


def test_17_market_with_two_generations():
    state = before_market({1: "E2 C6,3", 5: "C4", 2: "E5,2,4", 6: "E1"})
    roll(state, [5, 2, 6, 3])
    assert [dice(state, key) for key in (1, 5, 2, 6)] == ["E2,5", "E2,6", "E4,5", "E1,3"]


def test_18_market_shrinking_to_nothing():
    state = before_market({3: "E6 cards=1", 7: "E3 C1,4", 4: "C3 cards=0", 9: "C2"})
    roll(state, [2, 5, 6, 1])
    assert [state.space(key).status for key in (3, 4)] == [Status.RUSTED] * 2
    assert [state.space(key).supply for key in (3, 4)] == [Supply.NO_DICE_WITH_CARDS, Supply.NO_DICE_WITHOUT_CARDS]
    assert (dice(state, 7), dice(state, 9)) == ("E2,3,5", "E1,6")
    assert refused(state, "develop 3") == "Heavy I is obsolete"
    play(state, "pass, pass, pass")
    end_round(state)
    assert (dice(state, 7), dice(state, 9), state.round) == ("E2,3,5", "E1,6", 3)


def test_19a_market_with_three_generations():
    state = table(Phase.PRODUCE, ["0 8x3"], {8: "E4 C1", 11: "E2 C5", 14: "C6"})
    end_round(state)
    roll(state, [3, 6, 2, 2, 5, 1])
    assert (state.space(8).status, dice(state, 11), dice(state, 14)) == (Status.RUSTED, "E2,2,2,3,6", "E1,5")
    assert hand(state, 0) == "0 8x3"


def test_19b_market_with_four_generations():
    state = before_market({1: "E3", 5: "E6,2 C4", 8: "E1", 11: "E5"})
    roll(state, [4, 4, 1, 6])
    assert [state.space(key).status for key in (1, 5)] == [Status.RUSTED] * 2
    assert (dice(state, 8), dice(state, 11)) == ("E1,1,4,4", "E5,6")


def test_20_a_whole_first_round_for_four():
    state = new_table(4)
    roll(state, [3, 1, 5, 2])
    play(state, "develop 2, roll 4, develop 3, roll 6, pass, develop 2")
    assert coins(state) == [4, 0, 12, 4]
    play(state, "buy 2, done, done, buy 1, buy 1, buy 1, buy 1, done, buy 1, done")
    assert coins(state) == [0, 0, 4, 2]
    sales = [(event.player, event.coins) for event in sell_everything(state) if isinstance(event, Sold)]
    assert sales == [(0, 1), (0, 4), (1, 1), (1, 3), (2, 4), (3, 2), (2, 1)]
    roll(state, [2, 6, 1, 5, 3, 4])
    assert (state.round, state.order) == (2, [1, 3, 0, 2])
    assert hands(state) == ["5 1x1 2x2", "4 1x1 3x1", "9 1x5", "4 1x2 2x1"]
    assert [dice(state, key) for key in (1, 2, 3, 4)] == ["E1,2,6", "E3,5", "E3,4", "I6"]
    assert cards(state, 1, 2, 3, 4) == [0, 1, 1, 1]
