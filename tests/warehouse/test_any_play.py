"""Random play in every mode, with the searches' answers arriving late."""

from contextlib import suppress

import pytest

from game.core.chance import Chance
from game.core.saving.saves import list_saves
from game.core.session import Refused
from game.warehouse import rules
from game.warehouse.dealer import DIFFICULTIES
from game.warehouse.modes import jobs
from game.warehouse.modes.campaign import campaign
from game.warehouse.modes.endless import EndlessPlay
from game.warehouse.modes.opening import open_file
from game.warehouse.modes.puzzle import PuzzlePlay
from game.warehouse.modes.shifts import ShiftPlay
from game.warehouse.solver import solve


def some_game(chance, seed):
    if seed >= 6:
        return ShiftPlay.new(DIFFICULTIES[seed % 2], seed)
    if seed % 3 == 0:
        return PuzzlePlay.campaign(chance.choice([level for level in campaign().levels if level.par < 9]))
    return EndlessPlay.new(chance.choice(DIFFICULTIES), seed, relaxed=seed % 3 == 1)


def do_something(play, chance):
    legal = rules.legal_actions(play.position)
    roll = chance.below(100)
    if isinstance(play, ShiftPlay) and not play.outcome and (play.offers or play.run.stuck):
        play.choose(chance.choice(play.offers)) if play.offers else play.buy_back()
    elif roll < 4 and not play.help_refusal:
        play.hint()
    elif roll < 70 and legal:
        with suppress(Refused):
            play.act(
                (roll < 35 and play.advice and play.advice.actions and play.advice.actions[0])
                or (legal[0] if roll < 55 else chance.choice(legal))
            )
    elif roll == 99 or play.outcome:
        play.restart()
    else:
        chance.choice((play.undo, play.undo, play.redo, play.go_back))()


@pytest.mark.parametrize("seed", range(9))
def test_whatever_happens_the_claims_are_true_and_the_save_matches(seed):
    chance = Chance(seed, "any play")
    play, job = some_game(chance, seed), None
    for _ in range(80):
        if job and chance.below(3):
            play.accept(job, jobs.run(job))
            job = None
        job = job or play.job()
        do_something(play, chance)
        if play.dead_end:
            assert solve(play.position.remainder()).status == "impossible"
        elif play.advice and play.advice.actions:
            assert not rules.played(play.position.remainder(), play.advice.actions).queue
    play.settle()
    assert play.outcome or play.dead_end or play.advice.moves == solve(play.position.remainder()).par
    play.session.autosave()
    again = open_file(list_saves()[0])
    assert (again.position, again.hints, bool(again.outcome)) == (play.position, play.hints, bool(play.outcome))
