import pickle
from dataclasses import replace
from datetime import date

import pytest

from game.core.session import Refused
from game.warehouse.files import Level
from game.warehouse.modes import jobs
from game.warehouse.modes.campaign import campaign
from game.warehouse.modes.opening import resume
from game.warehouse.modes.progress import Progress, Result
from game.warehouse.modes.puzzle import PuzzlePlay
from game.warehouse.modes.stars import stars
from tools.warehouse_levels.notation import puzzle

SIMPLE = Level(puzzle("W3: 1 4 | W2: 2 | W2: 3 > 1 2", "Simple"), par=1, id="simple")
BEST = ["move 0 2", "ship 0", "ship 1"]
# The deliveries fill the warehouse, so box 1 has to go to the low shelf before they come.
TRAP = Level(puzzle("W2: 1 7 | W1: > 7 +5 +6 1", "Trap"))


def acting(play, *actions):
    for action in actions:
        play.act(action)
        play.settle()
    return play


@pytest.mark.parametrize(
    ("moves", "par", "earned"), [(0, 0, 3), (2, 0, 2), (3, 0, 1), (12, 12, 3), (13, 12, 2), (16, 12, 2), (17, 12, 1)]
)
def test_stars_are_given_against_par(moves, par, earned):
    assert stars(moves, par) == earned


def test_finishing_a_level_gives_an_outcome_and_records_it():
    play = acting(PuzzlePlay.campaign(SIMPLE), "move 0 1", "ship 0", "move 1 0")
    assert play.outcome is None
    play.act("ship 1")
    assert (play.outcome.stars, play.outcome.moves, play.outcome.new_best) == (2, 2, False)
    play.restart()
    acting(play, *BEST)
    assert (play.outcome.stars, play.outcome.best, play.outcome.new_best) == (3, 1, True)
    assert Progress().result(SIMPLE) == Result(3, 1)


def test_undo_redo_and_restart():
    play = PuzzlePlay.campaign(SIMPLE)
    assert play.undo_refusal == "There is nothing to undo"
    acting(play, *BEST[:2]).undo()
    assert (play.position.done, play.position.moves, play.redo_refusal) == (0, 1, None)
    play.restart()
    assert play.position == SIMPLE.puzzle.start()
    play.redo()
    assert play.position.moves == 1
    with pytest.raises(Refused):
        play.act("ship 1")


def test_hints_tell_how_the_game_stands_then_the_idea_then_the_move():
    play = PuzzlePlay.campaign(SIMPLE)
    assert (play.thinking, play.hint()) == (True, None)
    play.settle()
    assert (play.hint().text, play.hints) == ("Par is still within reach. It takes 1 more move", 0)
    assert play.hint()[1:] == ("Box 2 leaves 2nd, so keep it uncovered", 2, None)
    assert play.hint().action == play.hint().action == "move 0 2"
    acting(play, "move 0 1")
    assert play.hint().text == "Par is out of reach: the best from here is 2 moves"
    acting(play, "ship 0", "move 1 0", "ship 1")
    assert Progress().result(SIMPLE).hints == 1


@pytest.mark.parametrize(
    ("layout", "text"),
    [
        ("R1: | W1: > +6 +7mr +8mb", None),
        ("R1: | G1: > +6 +7mr", "Box 7 needs a red shelf later"),
        ("W2: 1sr | W3: 2 | W2: 3sb > +4by 3", "Box 4 needs a bare shelf"),
        ("W2: 1 5sm | R3: 2by 4br | G2: 3by > +6sr 1", "Box 1 leaves 2nd: dig towards it while you can"),
        ("W2: 1 > 1", "Nothing stands on box 1, so it can leave at once"),
    ],
)
def test_the_idea_names_what_the_best_move_is_for(layout, text):
    play = PuzzlePlay.custom(Level(puzzle(layout)))
    play.settle()
    play.hint()
    assert getattr(play.hint(), "text", None) == text


def test_the_stars_in_reach_fall_with_the_mistake_and_come_back_with_par():
    play = acting(PuzzlePlay.campaign(SIMPLE))
    assert (play.stars_in_reach, play.parting) == (3, None)
    acting(play, "move 0 1")
    assert (play.position.moves, play.stars_in_reach, play.fewest) == (1, 2, 2)
    acting(play, "ship 0", "move 1 0", "move 0 1", "move 1 0")
    assert (play.stars_in_reach, play.parting.played, play.parting.lost) == (1, "move 0 1", 1)
    play.back_to_par()
    assert (play.session.actions, play.stars_in_reach, play.redo_refusal) == ([], 3, None)
    acting(play, *BEST[:2], "move 2 0")
    assert (play.parting.step, play.parting.best) == (2, ("ship 1",))


def test_a_day_from_the_archive_earns_stars_but_no_streak_even_after_a_relaunch():
    day = date(2026, 2, 27)
    acting(PuzzlePlay.daily(day, SIMPLE, late=True), BEST[0])
    acting(resume(), *BEST[1:])
    assert (Progress().daily(day).stars, Progress().streak(day)) == (3, 0)


def test_a_shown_solution_earns_no_stars_but_a_fresh_try_does():
    play = PuzzlePlay.campaign(SIMPLE)
    play.settle()
    acting(play, *play.solution())
    assert (play.outcome.solution_shown, play.outcome.stars, Progress().result(SIMPLE)) == (True, 0, None)
    play.undo()
    play.redo()
    assert Progress().result(SIMPLE) is None
    play.restart()
    assert play.redo_refusal == "There is nothing to redo"
    acting(play, *BEST)
    assert Progress().result(SIMPLE) == Result(3, 1)


def test_a_shown_solution_makes_no_streak_even_after_a_relaunch():
    day = date(2026, 2, 27)
    play = PuzzlePlay.daily(day, SIMPLE)
    play.settle()
    first, *others = play.solution()
    play.act(first)
    assert acting(resume(), *others).outcome.streak == 0
    assert (Progress().daily(day), Progress().streak(day)) == (None, 0)


def test_a_dead_end_names_the_move_and_leads_back_to_it():
    play = acting(PuzzlePlay.custom(TRAP), "ship 0")
    assert play.advice.status == "optimal"
    acting(play, "shelve 1", "move 1 0")
    assert play.dead_end.message == "Shelving box 5 on shelf B made the rest impossible"
    assert (play.hint(), play.help_refusal) == (None, "The remaining tasks cannot be done from here")
    play.go_back()
    assert (play.session.actions, play.dead_end) == (["ship 0"], None)


def test_the_fatal_move_is_found_even_long_after_it():
    play = PuzzlePlay.custom(TRAP)
    for action in ("ship 0", "shelve 1", "move 1 0", "shelve 1"):
        play.act(action)
    play = resume()
    play.settle()
    assert play.dead_end.step == 1


def test_a_level_that_was_never_possible_has_no_way_back():
    play = PuzzlePlay.custom(Level(puzzle("W2: 1 2 > 1"), par=3))
    play.settle()
    assert (play.par, play.dead_end.step) == (None, None)


def test_a_files_claim_to_a_par_is_checked():
    play = PuzzlePlay.custom(replace(SIMPLE, par=9))
    assert play.par is None
    play.settle()
    assert play.par == 1


def test_jobs_travel_to_a_worker_and_a_late_answer_does_no_harm():
    play = PuzzlePlay.campaign(SIMPLE)
    job = pickle.loads(pickle.dumps(play.job()))
    play.act("move 0 1")
    play.accept(job, pickle.loads(pickle.dumps(jobs.run(job))))
    assert play.thinking
    play.undo()
    assert play.advice.actions[0] == "move 0 2"


def test_the_latest_unfinished_game_resumes_with_its_redos_and_hints():
    first = acting(PuzzlePlay.campaign(SIMPLE), *BEST[:2])
    first.hint()
    first.hint()
    first.undo()
    acting(PuzzlePlay.campaign(campaign().levels[0]), "move 0 2")
    assert resume().title == campaign().levels[0].name
    again = resume(SIMPLE)
    assert (again.position, again.hints, again.redo_refusal, again.par) == (first.position, 1, None, 1)
    acting(again, *BEST[1:])
    assert resume(SIMPLE) is None


def test_the_daily_counts_towards_a_streak():
    for day in (27, 28):
        play = acting(PuzzlePlay.daily(date(2026, 2, day), SIMPLE), *BEST)
    assert (play.outcome.streak, play.subtitle) == (2, "Saturday 28 February 2026")
    assert Progress().result(SIMPLE) is None
