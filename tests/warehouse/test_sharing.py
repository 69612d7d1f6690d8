from dataclasses import replace

import pytest

from game.core.problems import InputError
from game.core.session import Refused
from game.warehouse.dealer.codes import DIGITS
from game.warehouse.files import Level
from game.warehouse.model import Box, Order, Puzzle, Shelf
from game.warehouse.modes.campaign import campaign
from game.warehouse.modes.my_levels import forget, keep, my_levels, namesake
from game.warehouse.modes.opening import from_code
from game.warehouse.modes.sharing import Shared, level_code, parse_level_code
from tools.warehouse_levels.notation import puzzle
from tools.warehouse_levels.random_puzzles import random_puzzle

SIMPLE = puzzle("W3: 1 4 | W2: 2 | W2: 3 > 1 2", "Café")
SOLVED = Shared(SIMPLE, ("move 0 2", "ship 0", "ship 1"))
CODE = "HAUS1-4201RNPAZXADB1NV22AVTGYH7D1SP31"


def test_a_code_that_was_given_out_keeps_its_meaning():
    assert level_code(SOLVED) == CODE
    assert parse_level_code(f" {CODE[:20].lower()}\n{CODE[20:].replace('0', 'o')} ") == SOLVED


def test_any_level_comes_back_from_its_code():
    for seed in range(200):
        level = replace(random_puzzle(seed, 12), name="倉庫 " * (seed % 5) + str(seed))
        assert parse_level_code(level_code(Shared(level))) == Shared(level)
    assert max(len(level_code(Shared(level.puzzle))) for level in campaign().levels) < 100


def test_every_slip_of_one_character_is_refused():
    slips = {CODE[:at] + digit + CODE[at + 1 :] for at in range(4, len(CODE)) for digit in ("", "?", *DIGITS)}
    slips |= {CODE[:at] + CODE[at + 1] + CODE[at] + CODE[at + 2 :] for at in range(6, len(CODE) - 1)}
    slips |= {CODE[:at] for at in range(4, len(CODE))}
    for slip in slips - {CODE, CODE.replace("-", "")}:
        with pytest.raises(InputError, match="mistyped"):
            from_code(slip)


def test_what_is_too_large_is_refused_both_ways():
    with pytest.raises(InputError, match="too long for a level code"):
        from_code(CODE + "7" * 100_000)
    stacks = tuple(tuple(Box(10**8 + 9 * shelf + tier, "big", "red") for tier in range(9)) for shelf in range(12))
    with pytest.raises(Refused, match="level is too large"):
        level_code(Shared(Puzzle((Shelf("red", 9),) * 12, stacks, (Order(10**8),))))
    with pytest.raises(Refused, match="solution is too long"):
        level_code(Shared(SIMPLE, ("move 0 1", "move 1 0") * 400))


@pytest.mark.parametrize(
    ("shared", "reason"),
    [
        (Shared(puzzle("R2: 1mb > 1")), "red shelf cannot take"),
        (Shared(puzzle("W2: 1 1 > 1")), "same number"),
        (Shared(puzzle("W2: 1 2 > 1 1")), "cannot be ordered"),
        (Shared(puzzle("W2: 1 >")), "no tasks"),
        (Shared(SIMPLE, ("ship 0",)), "The order is for box 1"),
        (Shared(SIMPLE, SOLVED.solution[:2]), "leaves a task undone"),
    ],
)
def test_a_well_formed_code_must_still_obey_the_rules(shared, reason):
    with pytest.raises(InputError, match=reason):
        from_code(level_code(shared))


def test_my_levels_keeps_each_puzzle_once_and_namesakes_apart():
    other = Level(puzzle("W1: 1 > 1", "Café"))
    for level in (Level(replace(SIMPLE, name="Old")), Level(SIMPLE), other):
        keep(level)
    assert (my_levels(), namesake(other)) == ([other, Level(SIMPLE)], Level(SIMPLE))
    forget(other)
    assert my_levels() == [Level(SIMPLE)]
