import pytest

from game.core.chance import Chance
from game.core.saving.saves import list_saves
from game.core.session import Refused
from game.warehouse import rules
from game.warehouse.dealer import DIFFICULTIES, Deal, difficulty
from game.warehouse.modes import jobs
from game.warehouse.modes.endless import EndlessPlay
from game.warehouse.modes.opening import from_code, open_file, resume
from game.warehouse.modes.progress import Progress
from game.warehouse.modes.run import RunRules
from game.warehouse.solver import solve
from tools.warehouse_levels.notation import puzzle


def started(level="normal", seed=1, relaxed=False):
    play = EndlessPlay.new(level, seed, relaxed)
    play.settle()
    return play


def do_tasks(play, count):
    until = play.score + count
    while play.score < until:
        play.act(play.advice.actions[0])
        play.settle()
    return play


def relocations(play):
    return [action for action in rules.legal_actions(play.position) if rules.is_relocation(action)]


def staged(layout, variant, *deals):
    play = EndlessPlay(RunRules(Deal("easy", 1, variant), puzzle(layout), preview=len(deals) - 1))
    for each in deals:
        play.session.apply(each)
    play.settle()
    return play


@pytest.mark.parametrize("level", DIFFICULTIES)
def test_best_play_spends_exactly_the_pars_and_keeps_the_allowances(level):
    play, recipe = do_tasks(started(level), 15), difficulty(level).endless
    dealt = 15 + len(play.position.queue)
    assert len(play.position.queue) == len(play.credits) == recipe.preview + 1
    assert play.budget - play.advice.moves == sum(map(recipe.allowance_for, range(dealt)))
    assert recipe.allowance_for(0) > recipe.allowance_for(dealt)


@pytest.mark.parametrize("seed", range(4))
def test_no_task_is_impossible_when_it_is_dealt_however_one_plays(seed):
    play, chance = started(DIFFICULTIES[seed], seed, relaxed=True), Chance(seed)
    while play.score < 8:
        actions = rules.legal_actions(play.position)
        if play.dead_end:
            play.go_back()
        elif chance.below(10):
            play.act(play.advice.actions[0] if chance.below(4) else chance.choice(actions))
        else:
            play.undo()
        play.settle()
    dealt_at = [step for step, action in enumerate(play.session.log, 1) if action.startswith("deal")]
    assert len(dealt_at) > 6
    assert all(solve(play.session.state_at(step).remainder()).status == "optimal" for step in dealt_at)


def test_a_seed_or_its_code_deals_the_same_run():
    play = do_tasks(started("hard", 7), 4)
    again = from_code(play.code)
    again.settle()
    assert do_tasks(again, 4).session.log == play.session.log
    assert started("hard", 8).position.stacks != started("hard", 7).position.stacks


def test_scored_undo_stops_at_the_task_and_refunds_nothing():
    play = do_tasks(started(), 1)
    assert play.undo_refusal == "In a scored run, undo stops at the start of the task"
    stacks, budget = play.position.copy().stacks, play.budget
    play.act(relocations(play)[0])
    moved = play.position.copy().stacks
    play.undo()
    play.undo()
    assert (play.position.stacks, play.budget, play.score) == (stacks, budget - 1, 1)
    assert resume().budget == budget - 1
    play.redo()
    assert (play.position.stacks, play.budget) == (moved, budget - 2)


def test_the_run_ends_when_the_budget_is_spent_and_is_listed_once():
    play = staged("W3: 1 2 3 | W3: 4 | W3: >", "endless", "deal out 4 par 0 spare 0", "deal out 1 par 2 spare 0")
    play.act("ship 1")
    play.session.apply("deal nothing")
    play.act("move 0 1")
    assert play.outcome is None
    play.act("move 1 2")
    assert (play.outcome.headline, play.outcome.score, play.outcome.new_best) == ("Out of moves", 1, True)
    with pytest.raises(Refused, match="over"):
        play.act("move 0 1")
    assert play.undo_refusal == "The run is over"
    assert open_file(list_saves()[0]).outcome.score == 1
    assert [each.score for each in Progress().scores("easy")] == [1]
    assert resume() is None


def test_the_last_move_of_the_budget_may_still_finish_a_task():
    play = staged("W3: 1 2 | W3: 4 | W3: >", "endless", "deal out 1 par 1 spare 0")
    play.act("move 0 1")
    with pytest.raises(Refused, match="no moves left"):
        play.act("move 1 2")
    play.act("ship 0")
    play.settle()
    assert play.outcome is None
    assert play.budget > 0


def trap(variant):
    """The deliveries fill the warehouse, so box 1 has to go to the low shelf before they come."""
    deliveries = [f"deal in {number} medium white par 0 spare 9" for number in (5, 6)]
    return staged("W2: 1 | W1: >", variant, *deliveries, "deal out 1 par 1 spare 9")


def test_making_the_queue_impossible_ends_a_scored_run():
    play = trap("endless")
    play.act("shelve 0")
    play.settle()
    assert (play.outcome.headline, play.dead_end.step) == ("The queue is impossible", None)
    assert open_file(list_saves()[0]).outcome.headline == "The queue is impossible"


def test_a_relaxed_run_has_no_budget_or_score_and_offers_a_way_back():
    play = trap("relaxed")
    play.act("shelve 0")
    play.settle()
    assert (play.outcome, play.budget, play.dealing) == (None, None, False)
    play.go_back()
    do_tasks(play, 3).restart()
    assert Progress().scores("easy") == []


def test_relaxed_undo_reaches_the_start_and_never_rerolls():
    play = started(relaxed=True)
    opening = play.position.remainder()
    tasks = do_tasks(play, 2).position.queue[:]
    log = list(play.session.log)
    while play.undo_refusal is None:
        play.undo()
    assert play.position.remainder() == opening
    while play.redo_refusal is None:
        play.redo()
    assert play.session.actions == log
    play.restart()
    play.act(relocations(play)[-1])
    play = resume()
    play.settle()
    assert do_tasks(play, 2).position.queue == tasks


def test_the_player_need_not_wait_for_the_dealer():
    play = started()
    while play.score == 0:
        play.act(play.advice.actions[0])
    job = play.job()
    play.act(relocations(play)[0])
    play.accept(job, jobs.run(job))
    assert (play.dealing, len(play.position.queue)) == (False, 4)
    play.accept(job, jobs.run(job))
    assert len(play.position.queue) == 4


def test_a_deal_for_a_position_that_has_been_left_is_dropped():
    play = started(relaxed=True)
    while play.score == 0:
        play.act(play.advice.actions[0])
    job = play.job()
    play.undo()
    queue = play.position.queue[:]
    play.accept(job, jobs.run(job))
    assert play.position.queue == queue


def test_restarting_a_scored_run_keeps_its_score_and_deals_it_afresh():
    play = do_tasks(started(), 2)
    play.restart()
    play.settle()
    assert (play.score, play.best, Progress().best("normal")) == (0, 2, 2)
    assert play.position == started().position


def test_a_game_that_nobody_has_touched_leaves_no_save():
    started()
    assert list_saves() == []


def test_the_score_stops_when_the_solution_is_shown_and_stays_stopped_after_a_relaunch():
    play = do_tasks(started(), 2)
    while play.run.done < 5:
        play.act(play.solution()[0])
        play.settle()
    play = resume()
    assert (play.run.done, play.score, play.best) == (5, 2, 2)
    play.restart()
    assert [each.score for each in Progress().scores("normal")] == [2]
    play.settle()
    assert do_tasks(play, 3).score == 3
