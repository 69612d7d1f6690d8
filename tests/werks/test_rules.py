from collections import Counter
from itertools import product

import pytest

from game.core.chance import Chance
from game.core.session import Refused
from game.werks import events as ev
from game.werks import rules
from game.werks.board_files import standard_board
from game.werks.config import Colour, Config, Edition
from game.werks.legality import legal_actions, refusal
from game.werks.model import Area, Phase, Status, Supply
from tests.werks.positions import before_market, bot_actions, coins, dice, new_table, play, roll, table

EVERY_ACTION = [
    "pass",
    "done",
    *(f"{verb} {n}" for verb in ("develop", "buy", "sell", "roll") for n in range(16)),
    *(f"shift {a} {b}" for a, b in product(range(16), repeat=2)),
]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, [12, 12, 14]),
        ({"edition": Edition.WINSOME}, [10, 10, 14]),
        ({"house_coins": True}, [10, 12, 14]),
        ({"edition": Edition.WINSOME, "house_coins": True}, [10, 12, 14]),
    ],
)
def test_starting_coins(options, expected):
    assert [coins(new_table(count, **options))[0] for count in (3, 4, 5)] == expected


def test_editions_name_the_colours():
    assert [edition.type_name(Colour.YELLOW) for edition in Edition] == ["Freight", "Heavy power"]


@pytest.mark.parametrize("count", [2, 6])
def test_only_three_to_five_can_play(count):
    with pytest.raises(Refused, match="3 to 5 players"):
        Config(standard_board(), count)


def test_a_space_passes_through_every_status_and_case():
    state = table(Phase.DEVELOP, ["16"], {3: "E1", 4: "I2", 9: "E1"})
    seen = [(state.space(key).status, state.space(key).supply) for key in (5, 4)]
    play(state, "develop 4, roll 1, pass, pass")
    seen.append((state.space(4).status, state.space(4).supply))
    play(state, "done, done, done, done")
    while state.rolls_due:
        play(state, "roll 1")
    seen.append((state.space(4).status, state.space(4).supply))
    assert seen == [
        (Status.INACTIVE, Supply.NO_DICE_WITH_CARDS),
        (Status.ACTIVE, Supply.HAS_DICE_WITH_CARDS),
        (Status.ACTIVE, Supply.HAS_DICE_WITHOUT_CARDS),
        (Status.RUSTED, Supply.NO_DICE_WITHOUT_CARDS),
    ]


def test_only_those_who_can_sell_get_a_selling_turn():
    state = table(Phase.PRODUCE, ["0 3x1", "0 5x1", "0 5x1"], {5: "E1"})
    play(state, "done, done, done")
    assert state.current == 1
    play(state, "sell 5")
    assert legal_actions(state) == ["done"]
    play(state, "done")
    assert state.phase is Phase.MARKET


def test_buy_and_ship_sells_before_the_next_player_buys():
    state = table(Phase.PRODUCE, ["0 5x7", "0 3x1", "10 5x1"], {5: "E6,2,1"}, buy_and_ship=True)
    turns = []
    for action in ["done", "sell 5", "done", "done", "buy 5", "done", "sell 5", "done", "sell 5"]:
        turns.append((state.current, state.phase.value))
        play(state, action)
    first_pass = [(0, "produce"), (0, "sell"), (0, "sell"), (1, "produce"), (2, "produce"), (2, "produce")]
    assert turns == [*first_pass, (2, "sell"), (2, "sell"), (0, "sell")]
    assert (coins(state), dice(state, 5)) == ([35, 0, 10], "C*3")


def test_units_may_be_bought_for_an_obsolete_card():
    assert "buy 1" in legal_actions(table(Phase.PRODUCE, ["2 1x1"], {1: ""}))


@pytest.mark.parametrize(
    "action", ["", "Develop 2", "develop", "develop  2", "develop 02", "buy -1", "roll ٣", "pass\n"]
)
def test_malformed_actions_are_refused(action):
    assert "is not an action" in refusal(new_table(), action)


def test_refusals_outside_the_right_phase_say_what_is_due():
    state = new_table()
    assert (refusal(state, "pass"), refusal(state, "roll 7")) == ("A die must be rolled first", "A die shows 1 to 6")
    roll(state, [1, 1, 1, 1])
    assert refusal(state, "buy 1") == refusal(state, "roll 1") == "It is time to develop a locomotive or pass"
    assert refusal(state, "develop 15") == "There is no locomotive 15"


@pytest.mark.parametrize("seed", range(3))
def test_the_legal_actions_are_exactly_those_not_refused(seed):
    state, chance = new_table(3 + seed, buy_and_ship=seed == 1), Chance(seed)
    for _ in range(250):
        legal = legal_actions(state)
        assert sorted(legal) == sorted(action for action in EVERY_ACTION if refusal(state, action) is None)
        rules.apply(state, chance.choice(legal))


def test_a_copy_shares_nothing_that_changes():
    state = new_table()
    for action in bot_actions(state, 1, ["normal"] * 3):
        copy, untouched = state.copy(), state.copy()
        rules.apply(state, action)
        assert copy == untouched != state


def move_dice(areas, event):
    """What an animation would do with the dice."""
    match event:
        case ev.OrderOpened(key, _):
            areas[key, Area.EXISTING_ORDERS].append(areas[key, Area.INITIAL_ORDERS].pop())
        case ev.DieRolled(key, face, area, from_customer_base):
            areas[key, area].append(face)
            if from_customer_base:
                areas[key, Area.CUSTOMER_BASE].pop()
        case ev.Sold(_, key, units, fit=ev.Fit.PARTIAL, box=box):
            areas[key, Area.EXISTING_ORDERS][box] -= units
        case ev.Sold(_, key, box=box):
            areas[key, Area.CUSTOMER_BASE].append(areas[key, Area.EXISTING_ORDERS].pop(box))
        case ev.DieAdded(key):
            areas[key, Area.CUSTOMER_BASE].append(1)
        case ev.DieRemoved(key, area, box, face):
            assert areas[key, area].pop(box) == face


def test_events_account_for_every_die():
    state, areas, kinds = new_table(4), {(key, area): [] for key in range(1, 15) for area in Area}, Counter()
    for action in bot_actions(state, 2, ["normal"] * 4):
        for event in rules.apply(state, action):
            move_dice(areas, event)
            kinds[type(event)] += 1
        for space in state.spaces:
            assert areas[space.id, Area.EXISTING_ORDERS] == space.existing_orders
            assert areas[space.id, Area.CUSTOMER_BASE] == space.customer_base
            assert sum(areas[space.id, Area.INITIAL_ORDERS]) == space.initial_orders
    assert kinds[ev.Rusted] == sum(space.status is Status.RUSTED for space in state.spaces) > 0
    assert kinds[ev.GameEnded] == 1


def test_the_market_waits_at_each_space_for_its_dice():
    state = before_market({1: "C2", 2: "C3"})
    assert (dice(state, 1), dice(state, 2)) == ("C*2", "C*1")
