import random

import pytest

from game.werks import rules
from game.werks.advice import Decision, advise, decisions, judge, worst
from game.werks.bots import value
from game.werks.bots.search import Option
from game.werks.chances import rating_of_kind, winning_chances
from game.werks.model import Phase
from tests.werks.positions import bot_actions, new_table, roll, table
from tools.werks_bots import fit

RESCUE = ["12 5x2 8x1", "20 6x2", "20 7x2"], {5: "", 6: "E3", 7: "E3", 8: "E6,5", 9: "I2"}


def test_advice_names_the_turn_the_reason_and_the_chance():
    advice = advise(table(Phase.PRODUCE, *RESCUE))
    assert (advice.headline, advice.option.steps) == ("Shift 2 units from General II to General III", ((5, 8), (5, 8)))
    assert advice.reason == "General II gets no more orders after this round. This leaves 2 units fewer on it."
    assert advice.chance.startswith("Your chance of winning is about")


def test_chances_allow_for_who_is_playing():
    state = new_table()
    roll(state, [2, 5, 3, 4])
    tables = (("normal", "easy", "easy"), ("normal",) * 3, ("normal", "hard", "hard"))
    easy, even, hard = (winning_chances(state, [rating_of_kind(kind) for kind in kinds]) for kinds in tables)
    assert easy[0] > 0.65 and 0.25 < even[0] < 0.48 and hard[0] < 0.2
    assert sum(easy) == pytest.approx(1)


@pytest.mark.parametrize(
    ("phase", "hands", "spaces", "played", "topic"),
    [
        (Phase.DEVELOP, ["290 11x4", "285 12x3"], {11: "E6,6,6", 12: "E6", 13: "I6"}, Option(13), "The end is near"),
        (Phase.PRODUCE, *RESCUE, Option(steps=((0, 5),)), "Ageing"),
        (
            Phase.SELL,
            ["40 2x1 6x3", "40 6x3", "40 6x3"],
            {2: "E1", 6: "E6,3", 9: "I6 cards=1"},
            Option(),
            "Turn order",
        ),
    ],
)
def test_a_mistake_gets_the_reason_that_separates_it_from_the_advice(phase, hands, spaces, played, topic):
    state = table(phase, hands, spaces)
    right, wrong = (judge(Decision(0, state, option)) for option in (advise(state).option, played))
    assert (right.loss, wrong.reason.topic, worst([right, wrong])) == (0, topic, [wrong])


def test_a_game_is_cut_into_its_decisions_and_hard_agrees_with_its_own():
    start, log = new_table(), []
    state = start.copy()
    for action in bot_actions(state, 3, ["hard", "easy", "easy"]):
        rules.apply(state, action)
        log.append(action)
    found = decisions(start, log, [0])
    assert {(each.state.mover, each.state.acted_this_turn) for each in found} == {(0, False)}
    assert len({(each.state.round, each.state.phase) for each in found}) == len(found) > 2 * state.round
    assert worst(map(judge, found)) == []


def test_training_moves_the_network_towards_its_lesson():
    end = fit.self_play(random.Random(1))[8]
    target, before = [1.0] + [0.0] * (len(end.coins) - 1), value.prospects(end)[0]
    try:
        fit.learn(end, target, 0.001)
        assert value.prospects(end)[0] > before
    finally:
        value.network.cache_clear()
        value.rating_of.cache_clear()
