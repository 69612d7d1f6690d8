import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.chance import Chance
from game.core.problems import InputError
from game.core.saving.paths import data_path
from game.core.session import Refused
from game.warehouse import rules
from game.warehouse.model import Box, Shelf, shelf_letter
from game.warehouse.rulebook import read_rulebook, rulebook
from tools.warehouse_levels.notation import puzzle
from tools.warehouse_levels.random_puzzles import random_puzzle

TAKEN = {
    "white": "white red green blue yellow cyan magenta",
    "red": "white red yellow magenta",
    "green": "white green cyan yellow",
    "blue": "white blue cyan magenta",
}


@pytest.mark.parametrize("shelf", TAKEN)
def test_each_shelf_takes_its_colours_and_no_others(shelf):
    boxes = (Box(1, "small", colour) for colour in TAKEN["white"].split())
    taken = {box.colour for box in boxes if rules.placement_refusal(Shelf(shelf, 1), [], box) is None}
    assert taken == set(TAKEN[shelf].split())


@pytest.mark.parametrize(
    ("lower", "carries"), [("big", "small medium big"), ("medium", "small medium"), ("small", "small")]
)
def test_a_box_carries_its_own_size_and_smaller(lower, carries):
    shelf, stack = Shelf("white", 3), [Box(1, lower, "white")]
    carried = [size for size in rulebook().sizes if not rules.placement_refusal(shelf, stack, Box(2, size, "white"))]
    assert carried == carries.split()


@pytest.mark.parametrize(
    ("layout", "action", "reason"),
    [
        ("W2: 1 2bw | W2: 3 > 1", "move 0 1", "A big box cannot stand on a medium one"),
        ("W2: 1 2 | W1: 3 > 1", "move 0 1", "That shelf is full: it is only 1 box tall"),
        (
            "W1: 2mb | R2: > 2",
            "move 0 1",
            "A red shelf cannot take a blue box, only white, red, yellow and magenta ones",
        ),
        ("W1: 1 | W1: > 1", "move 1 0", "That shelf is empty"),
        ("W2: 1 | W1: > 1", "move 0 0", "Box 1 is already on that shelf"),
        ("W1: 1 | W1: > 1", "move 0 2", "There is no shelf C"),
        ("W2: 1 2 > 1", "ship 0", "The order is for box 1, not box 2"),
        ("W2: 1 > +2 1", "ship 0", "No box can leave until box 2 is shelved"),
        ("W2: 1 > 1", "shelve 0", "No delivery is waiting at the dock"),
        ("W2: 1sw > +2", "shelve 0", "A medium box cannot stand on a small one"),
        ("W2: 1 | W2: >", "move 0 1", "There is no task to do"),
        ("W2: 1 | W2: > 1", "move 0 -1", "`move 0 -1` is not an action"),
    ],
)
def test_a_refused_action_says_why_and_changes_nothing(layout, action, reason):
    position = puzzle(layout).start()
    with pytest.raises(Refused) as refused:
        rules.apply(position, action)
    assert refused.value.reason == rules.refusal(position, action) == reason
    assert position == puzzle(layout).start()


def test_only_relocations_count_as_moves():
    position = rules.played(puzzle("W2: 1 2 | W2: > +3 1"), ["move 0 1", "shelve 1", "ship 0"])
    assert (position.moves, position.done, position.task) == (1, 2, None)
    assert [[box.id for box in stack] for stack in position.stacks] == [[], [2, 3]]


def test_actions_are_described_with_shelf_letters():
    position = puzzle("W2: 1 | W2: > +3").start()
    assert rules.describe(position, "move 0 1") == "Move box 1 from shelf A to shelf B"
    assert rules.describe(position, "shelve 1") == "Shelve box 3 on shelf B"
    assert [shelf_letter(index) for index in (0, 25, 26, 52)] == ["A", "Z", "AA", "BA"]


@given(st.integers(0, 10**6))
def test_legal_play_keeps_the_rules_and_every_relocation_can_be_reversed(seed):
    position, chance = random_puzzle(seed).start(), Chance(seed)
    for _ in range(12):
        if actions := rules.legal_actions(position):
            action = chance.choice(actions)
            rules.apply(position, action)
            verb, source, target = rules.parse(action)
            assert verb != "move" or rules.refusal(position, rules.move(target, source)) is None
    for shelf, stack in zip(position.shelves, position.stacks, strict=True):
        assert not any(rules.placement_refusal(shelf, stack[:level], box) for level, box in enumerate(stack))


def test_a_faulty_rule_table_names_its_line(tmp_path):
    text = data_path("warehouse", "rules.yaml").read_text(encoding="utf-8").replace("red: [white, red,", "red: [whyte,")
    (tmp_path / "rules.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(InputError) as error:
        read_rulebook(tmp_path / "rules.yaml")
    (problem,) = error.value.problems
    assert "whyte" in problem.message
    assert "red: [whyte" in text.splitlines()[problem.line - 1]
