import hashlib
import json
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.chance import MAX_SEED
from game.warehouse.dealer import DIFFICULTIES, Deal, deal
from game.warehouse.dealer.codes import DIGITS, VARIANTS, parse_code
from game.warehouse.dealer.endless import deal_tasks, opening
from game.warehouse.files import level_values
from game.warehouse.model import Delivery, Order
from game.warehouse.modes.daily import daily_deal
from game.warehouse.solver import solve
from tools.warehouse_levels.notation import line, puzzle

PARS = {"easy": (2, 5), "normal": (6, 10), "hard": (11, 17), "expert": (18, 30)}
deals = st.builds(Deal, st.sampled_from(DIFFICULTIES), st.integers(-MAX_SEED, MAX_SEED), st.sampled_from(VARIANTS))


@pytest.mark.parametrize(
    ("difficulty", "seeds", "digest"),
    [
        ("easy", range(12), "c84e3e139270"),
        ("normal", range(6), "1d82747e044a"),
        ("hard", (1, 2), "7ddcc96834eb"),
        ("expert", (1,), "37a89d64e4ca"),
    ],
)
def test_deals_have_their_par_and_stay_the_same_for_good(difficulty, seeds, digest):
    levels = [deal(Deal(difficulty, seed)) for seed in seeds]
    low, high = PARS[difficulty]
    for level in levels:
        assert low <= level.par == solve(level.puzzle).par <= high
        assert all(shelf.height <= 3 for shelf in level.puzzle.shelves)
    assert len({level.puzzle.stacks for level in levels}) == len(levels)
    # People share codes. If this changes, every code and daily puzzle has changed with it.
    assert hashlib.sha256(json.dumps([*map(level_values, levels)]).encode()).hexdigest()[:12] == digest


def test_an_endless_opening_stays_the_same_for_good():
    which = Deal("hard", 5, "endless")
    dealt, _ = deal_tasks(which, opening(which), 0, 50, (None,) * 3)
    assert line(replace(opening(which), tasks=tuple(each.task for each in dealt))) == (
        "W3: 16sc | G3: 6bc 12mg 5my | G3: 8sy 15sy | B2: 1mb 14mc "
        "| B3: 7bb 3 10 | R3: 9my 11sr | W3: 4bc 2sy 13sy > 7 +51bg 8"
    )


def test_nothing_is_dealt_onto_an_impossible_queue():
    dealt, solution = deal_tasks(Deal("easy", 1, "endless"), puzzle("W2: 1 2 > 1"), 1, 2, (None,))
    assert (dealt, solution.status) == ([], "impossible")


@pytest.mark.parametrize("layout", ["W1: 1 >", "R1: >", "W3: 1sw 2sw 3sw | B1: 4 >"])
def test_even_a_jammed_or_empty_warehouse_gets_possible_tasks(layout):
    dealt, _ = deal_tasks(Deal("expert", 3, "endless"), puzzle(layout), 0, 4, (None,) * 4)
    assert len(dealt) == 4
    assert solve(replace(puzzle(layout), tasks=tuple(each.task for each in dealt))).par == sum(e.par for e in dealt)


def test_box_numbers_start_again_and_skip_those_in_use():
    dealt, _ = deal_tasks(Deal("easy", 1, "endless"), puzzle("W3: 1bw | W3: 2bw | W3: | W3: >"), 0, 99, (None,))
    assert isinstance(dealt[0].task, Delivery)
    assert dealt[0].task.box.id == 3


def test_a_task_from_before_an_undo_is_dealt_again_only_if_it_is_possible():
    which, jammed = Deal("easy", 1, "relaxed"), puzzle("W3: 1 2 3 | W1: >")
    assert deal_tasks(which, jammed, 0, 3, (Order(2),))[0][0].task == Order(2)
    assert deal_tasks(which, jammed, 0, 3, (Order(1),))[0][0].task != Order(1)


@given(deals)
def test_a_code_stands_for_its_deal_however_it_is_typed(which):
    typed = f" {which.code.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')} "
    assert parse_code(which.code) == parse_code(typed) == which


def test_codes_are_short_and_any_one_wrong_character_shows():
    code = Deal("hard", 999_999).code
    assert len(code) == 7
    for place in (0, 1, 2, 4, 5, 6):
        for wrong in set(DIGITS) - {code[place]}:
            with pytest.raises(ValueError, match="mistyped"):
                parse_code(code[:place] + wrong + code[place + 1 :])


@pytest.mark.parametrize("text", ["", "ABC", "ÄÖÜ-123", "7" * 40])
def test_other_text_is_no_code(text):
    with pytest.raises(ValueError, match="letters and digits"):
        parse_code(text)


def test_the_daily_depends_on_the_date_alone():
    assert daily_deal(date(2026, 3, 2)) == Deal("normal", 20260302)
    assert daily_deal(date(2026, 3, 7)) == Deal("hard", 20260307)
