import pytest

from game.core.problems import InputError
from game.warehouse.files import Level, level_values, yaml_text
from game.warehouse.model import Delivery
from game.warehouse.modes.campaign import campaign, extras, level_set_of, read_campaign
from game.warehouse.modes.stars import most_moves
from game.warehouse.solver import Limits, solve
from tools.warehouse_levels.__main__ import read_plan
from tools.warehouse_levels.insight import task_by_task
from tools.warehouse_levels.notation import puzzle
from tools.warehouse_levels.techniques import TECHNIQUES, needs

LEVELS = campaign().levels


PLANNED = [chapter["defaults"] | entry for chapter in read_plan().values() for entry in chapter["levels"]]


@pytest.mark.parametrize(("level", "entry"), [*zip(LEVELS, PLANNED, strict=True)], ids=[level.id for level in LEVELS])
def test_the_par_is_proved_within_a_hints_effort_and_needs_the_chapters_technique(level, entry):
    assert (level.name, level.tip) == (entry["name"], entry["tip"])
    assert solve(level.puzzle, Limits(nodes=20_000)).par == level.par
    assert needs(level.puzzle, level.par, TECHNIQUES[entry["technique"]])


def test_a_level_that_can_be_done_without_a_technique_does_not_need_it():
    assert not needs(puzzle("W2: 1 3 | W2: 2 | W1: > 1"), 1, TECHNIQUES["parking"])
    assert not needs(puzzle("W2: 1sr | W2: 2 | W1: > +4by"), 0, TECHNIQUES["making_a_base"])


def test_one_task_at_a_time_earns_two_stars_on_at_most_half_of_the_levels():
    assert all(len(level.puzzle.tasks) > 1 for level in LEVELS)
    lucky = [level for level in LEVELS if task_by_task(level.puzzle, most_moves(2, level.par)) is not None]
    assert len(lucky) <= len(LEVELS) / 2


def test_the_campaign_is_long_varied_and_gently_introduced():
    assert len(LEVELS) >= 60
    assert len({level.name for level in LEVELS}) == len({level.puzzle.stacks for level in LEVELS}) == len(LEVELS)
    assert len({entry["technique"] for entry in PLANNED}) == len(campaign().chapters)
    assert any(isinstance(task, Delivery) for level in LEVELS[:10] for task in level.puzzle.tasks)
    assert len({tuple(shelf.height for shelf in level.puzzle.shelves) for level in LEVELS}) > 35
    assert all(shelf.height <= 3 for level in LEVELS for shelf in level.puzzle.shelves)
    assert all(0 < len(level.tip) <= 80 for level in LEVELS)
    assert all(each.showpiece.par >= max(level.par for level in each.levels) for each in campaign().chapters)


def test_the_extras_share_no_id_with_the_campaign_and_follow_one_another():
    first, second = extras().levels[:2]
    assert not {level.id for level in extras().levels} & {level.id for level in LEVELS}
    assert (level_set_of(first).after(first), extras().label(second)) == (second, "E1-2")


def test_levels_follow_one_another_across_chapters():
    first, second = campaign().chapters[:2]
    assert campaign().after(first.levels[-1]) == second.levels[0]
    assert campaign().label(second.levels[2]) == "2-3"
    assert campaign().chapter_of(second.levels[2]) == second
    assert campaign().after(LEVELS[-1]) is None


def test_two_levels_cannot_share_an_id(tmp_path):
    level = level_values(Level(puzzle("W1: 1 > 1"), id="same"))
    for name in ("a.yaml", "b.yaml"):
        (tmp_path / name).write_text(yaml_text({"title": "T", "idea": "I", "puzzles": [level]}), "utf-8")
    with pytest.raises(InputError, match=r"b\.yaml:4.*needs an `id`"):
        read_campaign(tmp_path)
