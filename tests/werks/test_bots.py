import pickle
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.chance import Chance
from game.werks import rules
from game.werks.advice import advise
from game.werks.board_files import standard_board
from game.werks.bots import search
from game.werks.bots.futures import Future
from game.werks.bots.levels import LEVELS
from game.werks.bots.table import Table
from game.werks.bots.tasks import BotTask, actions_of, plan_turn
from game.werks.config import Board, Card, Options
from game.werks.events import Sold
from game.werks.model import Area, Phase
from game.werks.selling import expected_sales, sell_out
from game.werks.simulation import Series
from tests.werks.positions import bot_actions, coins, new_table, play, roll, sell_everything, table


class Whimsical:
    """Plays at random on the fast table, to reach positions that the heuristic avoids, and writes down its turns."""

    def __init__(self, seed):
        self.chance, self.turns = Chance(seed), []

    def develop(self, fast, player):
        if self.chance.below(3):
            design = search.HEURISTIC.develop(fast, player)
        elif design := self.chance.choice([0, *fast.on_offer(player)]):
            fast.develop(player, design)
        self.turns.append(search.Option(design))

    def produce(self, fast, player):
        steps = search.HEURISTIC.produce(fast, player, thrift=self.chance.choice([0.1, 1, 1, 2]))
        self.turns.append(search.Option(steps=tuple(steps)))


def play_dice_and_sales(state, future):
    """Run the real game on to its next develop or production turn, with the dice that the fast table met."""
    rolled = []
    while state.rolls_due or state.phase is Phase.SELL:
        if not state.rolls_due:
            sell_everything(state)
        elif (due := state.rolls_due[0]).area is Area.INITIAL_ORDERS:
            play(state, f"roll {future.first_order(due.locomotive)}")
        else:
            play(state, f"roll {future.market(state.round)[due.locomotive][rolled.count(due)]}")
            rolled.append(due)


def facts(fast):
    names = ("coins", "order", "units", "hands", "developed", "cards", "dice", "orders", "live", "frontier", "round")
    return {name: getattr(fast, name) for name in names}


@pytest.mark.parametrize("seed", range(36))
def test_the_fast_table_plays_by_the_real_rules(seed):
    """The fast table takes over at a different turn each game, and must agree after every round from there on."""
    players, future, policy = 3 + seed % 3, Future(seed), Whimsical(seed)
    state = new_table(players, buy_and_ship=seed % 2 == 1)
    for count, action in enumerate(bot_actions(state, seed, ["easy"] * players)):
        if count >= 7 * seed and state.current is not None and state.phase is not Phase.SELL:
            break
        rules.apply(state, action)
    fast = Table(state, future)
    while not fast.over and fast.round < 30:
        fast.finish_round([policy] * players)
        fast.roll_orders()
        while policy.turns:
            play(state, ",".join(actions_of(policy.turns.pop(0), state)))
            play_dice_and_sales(state, future)
        assert (fast.coins, fast.over) == (coins(state), state.is_over)
        assert fast.over or facts(fast) == facts(Table(state, future))


@given(st.lists(st.integers(1, 6), min_size=1, max_size=5), st.lists(st.integers(1, 9), min_size=3, max_size=5))
def test_fast_selling_agrees_with_the_rules(orders, units):
    state = table(Phase.SELL, [f"0 11x{count}" for count in units], {11: "E" + ",".join(map(str, orders))})
    expected = tuple(sales[11] for sales in expected_sales(state))
    sales = [event for event in sell_everything(state) if isinstance(event, Sold)]
    sold = tuple(sum(sale.units for sale in sales if sale.player == player) for player in range(len(units)))
    assert expected == sold
    assert sell_out(tuple(sorted(orders)), tuple(units)) == (sold, tuple(sorted(state.space(11).existing_orders)))


def test_searches_leave_their_table_alone():
    state = new_table()
    roll(state, [1, 2, 3, 4])
    fast = Table(state, Future(0))
    search.developments(fast)
    search.holds(fast, 2)
    assert facts(fast) == facts(Table(state, Future(0)))


def test_imagined_dice_are_fair():
    faces = [face for number in range(500) for face in Future(number).market(3)[5]]
    assert all(0.14 < faces.count(face) / len(faces) < 0.195 for face in range(1, 7))


def test_normal_minds_the_turn_order():
    """In the last round, a shift pays only for someone who reaches the order before a rival does."""
    hands, spaces = ["200 1x1 11x1 12x1", "340 12x6"], {12: "E2"}
    first, second = table(Phase.PRODUCE, hands, spaces), table(Phase.PRODUCE, hands[::-1], spaces)
    play(second, "done")
    assert plan_turn(BotTask("normal", first)) == ["shift 11 12", "done"]
    assert plan_turn(BotTask("normal", second)) == ["done"]


@pytest.mark.parametrize("kind", ["normal", "hard"])
def test_bots_stop_investing_when_saving_wins(kind):
    for phase, idle in ((Phase.DEVELOP, "pass"), (Phase.PRODUCE, "done")):
        state = table(phase, ["290 11x4", "285 12x3"], {11: "E6,6,6", 12: "E6", 13: "I6"})
        assert plan_turn(BotTask(kind, state)) == [idle]


@pytest.mark.parametrize("kind", ["normal", "hard"])
def test_bots_rescue_units_from_an_obsolete_design(kind):
    state = table(Phase.PRODUCE, ["12 5x2 8x1", "20 6x2", "20 7x2"], {5: "", 6: "E3", 7: "E3", 8: "E6,5", 9: "I2"})
    assert plan_turn(BotTask(kind, state)) == ["shift 5 8", "shift 5 8", "done"]


def test_hard_gives_one_answer_whatever_dice_are_to_come():
    state = new_table()
    roll(state, [2, 5, 3, 4])
    play(state, "pass, pass, pass")
    tasks = [pickle.loads(pickle.dumps(BotTask("hard", state, seed))) for seed in (1, 2)]
    assert plan_turn(tasks[0]) == plan_turn(tasks[1]) == advise(state).actions


def test_normal_beats_easy():
    outcomes = [Series(("normal", "easy", "easy"), seed=1).play(number) for number in range(30)]
    assert sum(outcome.players[outcome.winners[0]] == "normal" for outcome in outcomes) >= 16


@pytest.mark.parametrize("count", [4, 9, 14])
def test_bots_play_on_other_boards(count):
    designs = [
        replace(design, production_cost=design.id // 2 + 3, income=design.id + 2, max_dice=6, pool=5)
        for design in standard_board().locomotives[:count]
    ]
    board = Board(tuple(designs), tuple(Card(number, design) for number, design in enumerate(designs * 5)))
    assert Series(("easy", "normal", "normal", "easy"), 1, Options(buy_and_ship=True), board).play(count).winners


@pytest.mark.parametrize("kind", ["normal", "hard"])
def test_bots_skip_a_small_sale_that_would_cost_them_first_place(kind):
    spaces = {2: "E1", 6: "E6,3", 9: "I6 cards=1"}
    state = table(Phase.SELL, ["40 2x1 6x3", "40 6x3", "40 6x3"], spaces)
    assert plan_turn(BotTask(kind, state)) == ["sell 6", "done"]
    state.players[0].coins = 20
    assert plan_turn(BotTask(kind, state)) == ["sell 2", "sell 6", "done"]


def test_hard_holds_nothing_back_when_selling_wins():
    state = table(Phase.SELL, ["320 13x1 14x6", "200 11x4"], {11: "E1", 13: "E6", 14: "E1"})
    assert plan_turn(BotTask("hard", state)) == ["sell 13", "sell 14", "done"]


def test_every_level_plays_a_game_of_its_own():
    logs = {tuple(Series((kind, "normal", "normal"), seed=2).play(0).log) for kind in LEVELS}
    assert len(logs) == len(LEVELS)
