"""A run of shifts. The claims about many runs are checked by benchmarks/warehouse_shifts.py."""

import pytest

from benchmarks.warehouse_shifts import idleness, work
from game.core.chance import Chance
from game.core.session import Refused
from game.warehouse.dealer import Deal
from game.warehouse.dealer.difficulties import target_of
from game.warehouse.modes.changes import Change, Fittings, offers
from game.warehouse.modes.opening import resume
from game.warehouse.modes.progress import Progress, shift_board
from game.warehouse.modes.shift_rules import ShiftRules
from game.warehouse.modes.shifts import ShiftPlay
from tools.warehouse_levels.notation import line, puzzle

TRAP = "W2: 1 | W1: 2 | W1: >", "in 3 medium white", "in 4 medium white", "out 1"


def staged(layout, *tasks, par=0, wage=10):
    """A run whose first tasks are these, of which the last has that par."""
    play = ShiftPlay(ShiftRules(Deal("easy", 1, "shifts"), puzzle(layout), len(tasks) - 1, wage=wage))
    play.session.apply("judge 0")
    for task in tasks:
        play.session.apply(f"deal {task} par {par if task == tasks[-1] else 0}")
    return acting(play)


def acting(play, *actions):
    play.settle()
    for action in actions:
        play.act(action)
        play.settle()
    return play


def finish_shift(play):
    while not acting(play).offers:
        play.act(play.advice.actions[0])
    return play


def test_tasks_on_par_make_a_streak_and_a_lost_move_ends_it():
    play = staged("W3: 1 4 | W3: 2 | W3: 3 | W3: 5 6 > ", "out 6", "out 1", "out 2", par=1)
    assert play.run.par_left == 1
    assert acting(play, "ship 3").run.verdict[1:] == (20, 0, 1)
    assert acting(play, "move 0 1", "ship 0").run.verdict.points == 10
    assert (play.score, play.run.streak, play.budget) == (30, 0, 9)


def test_a_shift_ends_at_its_target_with_new_stock_and_three_changes():
    play = finish_shift(ShiftPlay.new("easy", 2))
    assert (play.run.done, play.score, play.run.queue) == (target_of(1), 20 + 30 + 40 + 50 + 60, [])
    assert len({change.kind for change in play.offers}) == 3
    with pytest.raises(Refused, match="The shift is over"):
        play.act("move 0 1")
    budget, change, before = play.budget, play.offers[0], play.run.fittings
    assert resume().offers == play.offers
    play.choose(change)
    play.settle()
    assert (play.run.shift, play.budget, play.run.fittings) == (2, budget + play.next_wage + 1, change.made(before))
    assert len(play.run.queue) == play.run.preview + 1


@pytest.mark.parametrize(
    ("change", "after"),
    [
        (Change("shelf", colour="blue"), ("R2 W3 B2", 2)),
        (Change("taller", 0), ("R3 W3", 2)),
        (Change("repaint", 0), ("W2 W3", 2)),
        (Change("view"), ("R2 W3", 3)),
    ],
)
def test_each_change_does_what_it_says(change, after):
    shelves, preview = change.made(Fittings(puzzle("R2: | W3: >").shelves, 2))
    assert (" ".join(f"{each.colour[0].upper()}{each.height}" for each in shelves), preview) == after


def test_there_is_something_to_choose_after_any_choices():
    fittings = Fittings(puzzle("R3: | W3: | G3: | B3: | R3: | G3: | B3: >").shelves, 2)
    for shift in range(40):
        choices = offers(Chance(shift), fittings)
        assert len(choices) == 3 if shift < 5 else choices
        fittings = choices[0].made(fittings)


def test_each_step_of_a_hint_costs_a_move_but_never_the_last():
    play = staged("W2: 1 2 | W2: >", "out 1", par=1, wage=4)
    assert [(play.hint().step, play.budget) for _ in range(4)] == [(1, 3), (2, 2), (3, 1), (3, 1)]
    assert (resume().budget, play.help_refusal) == (1, "There is no move to spare for a hint")


def test_a_fatal_shelving_is_bought_back_once_a_shift():
    play = acting(staged(*TRAP, par=1), "shelve 2")
    assert (play.dead_end.message, play.outcome) == ("Shelving box 3 on shelf C made the rest impossible", None)
    play = resume()
    play.buy_back()
    assert (play.budget, line(acting(play).run.remainder())) == (7, "W2: 1 | W1: 2 | W1: > +3 +4 1")
    acting(play, "shelve 2")
    assert play.outcome.headline == "The queue is impossible"
    assert (play.parting.played, play.parting.lost) == ("shelve 2", None)


def test_a_run_that_ends_is_scored_apart_from_the_classic_game():
    play = acting(
        staged("W3: 1 4 | W3: 2 | W3: 3 >", "out 3", "out 1", par=1, wage=2), "ship 2", "move 1 2", "move 2 1"
    )
    assert (play.outcome.headline, play.parting.played) == ("Out of moves", "move 1 2")
    assert (Progress().best(shift_board("easy")), Progress().best("easy")) == (20, 0)


@pytest.mark.parametrize("action", ["judge 1", "stuck", "change view", "stock | |", "buy back", "deal out 1 par 0"])
def test_an_action_out_of_place_is_refused(action):
    with pytest.raises(Refused):
        staged(*TRAP).session.apply(action)


def test_even_the_best_play_ends_and_beats_play_without_look_ahead():
    planner, greedy = work("normal", 0, True), work("normal", 0, False)
    assert planner.shift < 9
    assert planner.points > greedy.points
    assert idleness([[not par for par in planner.pars]])[1] < 3
