import tracemalloc
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from benchmarks.warehouse_plain import GaveUp, plain_par
from benchmarks.warehouse_solver import read_relocation_problems
from game.core.reading.text import MIB
from game.warehouse import rules
from game.warehouse.files import read_levels
from game.warehouse.model import Box, Delivery, Order
from game.warehouse.solver import Limits, dearest_tasks, driver, packing, solve
from game.warehouse.solver.coding import encode
from game.warehouse.solver.easier import EasierPuzzles
from game.warehouse.solver.effort import Effort
from game.warehouse.solver.space import Space
from tools.warehouse_levels.notation import puzzle
from tools.warehouse_levels.random_puzzles import random_puzzle, relocation_problem

seeds = st.integers(0, 10**9)


def oracle(each):
    try:
        return plain_par(each, states=600)
    except GaveUp:
        assume(False)


def checked(each, limits=None):
    """A solution that has been played through by the rules."""
    solution = solve(each, limits)
    if solution.status in ("optimal", "solved"):
        end = rules.played(each, solution.actions)
        assert (end.queue, end.moves) == ([], solution.relocations)
    else:
        assert (solution.actions, solution.relocations) == ((), None)
    return solution


@settings(max_examples=200)
@given(seeds, st.sampled_from([8, driver.FIRST_ROUND]), st.sampled_from([2, packing.MAX_BRANCHES]))
def test_the_solver_agrees_with_plain_search(seed, first_round, branches):
    each = random_puzzle(seed)
    par = oracle(each)
    with pytest.MonkeyPatch.context() as patch:
        # Small puzzles would otherwise be over before the helpers or the fallbacks had a turn.
        patch.setattr(driver, "FIRST_ROUND", first_round)
        patch.setattr(packing, "MAX_BRANCHES", branches)
        solution = checked(each)
    assert (solution.status, solution.relocations) == ("impossible" if par is None else "optimal", par)


@given(seeds, st.integers(1, 60))
def test_a_search_cut_short_claims_nothing_wrong(seed, nodes):
    each = random_puzzle(seed)
    par = oracle(each)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(driver, "FIRST_ROUND", 8)
        solution = checked(each, Limits(nodes=nodes))
    if par is None:
        assert solution.status in ("impossible", "unknown")
    else:
        assert solution.status != "impossible"
        assert solution.lower_bound <= par
        assert solution.par in (None, par)


@given(seeds)
def test_an_easier_puzzle_never_refutes_a_possible_one(seed):
    each = random_puzzle(seed)
    assume(oracle(each) is not None)
    assert not EasierPuzzles(Space(encode(each)).piles).prove_impossible(800, Effort(Limits()))


@given(seeds)
def test_one_search_prices_many_tasks_as_the_solver_does(seed):
    each = replace(random_puzzle(seed, most_shelves=4), tasks=())
    tasks = [Order(box.id) for box in each.boxes()[:4]] + [Delivery(Box(99, size, "red")) for size in ("big", "small")]
    pars = {task: solve(replace(each, tasks=(task,)), Limits(most_moves=3)).par for task in tasks}
    found = list(dearest_tasks(each, tasks, 3, 10**6))
    assert {one.task: one.moves for one in found} == {task: par for task, par in pars.items() if par in (0, 1, 2, 3)}
    assert all(len(one.after.boxes()) - len(each.boxes()) in (1, -1) for one in found)


def test_the_whole_queue_is_planned_at_once():
    each = puzzle("W3: 7 4 6 | W3: 5 1 2 | W3: 3 > 7 6 5")
    one_by_one, now = 0, each
    for task in each.tasks:
        alone = replace(now, tasks=(task,))
        end = rules.played(alone, solve(alone).actions)
        one_by_one, now = one_by_one + end.moves, end.remainder()
    assert checked(each).par == plain_par(each) == 4 < one_by_one


@pytest.mark.parametrize(
    "layout",
    [
        "R3: | G3: > +1mb",
        "W1: 1mb | R3: | R3: | G3: 2 3 > +4mb",
        "W3: 1 2 3 | W3: 4 5 6 | W3: 7 8 9 | W3: 10 11 12 | W3: 13 14 15 | W3: 16 17 | W3: 18 19 20 > 1",
    ],
)
def test_want_of_room_is_proved_without_searching(layout):
    solution = solve(puzzle(layout))
    assert (solution.status, solution.nodes) == ("impossible", 0)


def test_a_jammed_corner_is_proved_however_much_can_move_elsewhere():
    roomy = "B3: 10bb 11mc | B3: 12bc 13sb | B3: 14mm 15sc | B3: 16bm 17mb | B3: 18sm | B3: 19bw 20 | B2: 21sw"
    solution = solve(puzzle(f"R3: 1br 2sr 3sr | R3: 4bw 5sr 6sr | {roomy} > 2"), Limits(nodes=5_000))
    assert solution.status == "impossible"


def test_no_tasks_need_no_moves():
    assert solve(puzzle("W1: 1 >")).par == 0


def test_out_of_time_it_gives_its_best_so_far():
    solution = checked(relocation_problem(1, stacks=8, tiers=8), Limits(nodes=1_000))
    assert solution.status == "solved"
    assert 0 < solution.lower_bound < solution.relocations


def test_the_time_limit_stops_a_search():
    assert solve(relocation_problem(1, stacks=8, tiers=8), Limits(seconds=0)).status == "unknown"


def test_the_memory_cap_holds_and_still_leaves_an_answer():
    tracemalloc.start()
    try:
        solution = checked(relocation_problem(2, stacks=6, tiers=6), Limits(megabytes=1))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert solution.status == "solved"
    assert peak < 1.5 * MIB


def test_the_reference_puzzles_are_proved(shared):
    for level in read_levels(shared / "warehouse" / "puzzles.json"):
        solution = checked(level.puzzle, Limits(nodes=150_000))
        assert (solution.status, solution.par) == ("impossible" if level.par is None else "optimal", level.par)


def test_the_published_relocation_problems_are_proved(shared):
    for level, _ in read_relocation_problems(shared / "warehouse" / "brp-caserta.json"):
        assert checked(level.puzzle, Limits(nodes=150_000)).par == level.par
