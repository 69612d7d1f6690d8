import pytest

from game.core.problems import InputError
from game.warehouse.files import Level, level_values, yaml_text
from game.warehouse.modes.campaign import campaign, read_campaign
from game.warehouse.solver import Limits, solve
from tools.warehouse_levels.insight import greedy_luck
from tools.warehouse_levels.notation import puzzle

LEVELS = campaign().levels


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.id)
def test_the_par_is_proved_within_a_hints_effort_and_greed_misses_it(level):
    assert solve(level.puzzle, Limits(nodes=20_000)).par == level.par
    luck = greedy_luck(level.puzzle, level.par)
    is_lesson = bool(level.tip) and level.par <= 4
    assert is_lesson or luck < 0.35
    assert level.par < 6 or luck == 0


def test_the_campaign_is_long_varied_and_gently_introduced():
    assert len(LEVELS) >= 48
    assert len({level.name for level in LEVELS}) == len({level.puzzle.stacks for level in LEVELS}) == len(LEVELS)
    assert {len(level.puzzle.shelves) for level in LEVELS} == set(range(3, 13))
    assert all(shelf.height <= 3 for level in LEVELS for shelf in level.puzzle.shelves)
    assert all(chapter.levels[0].tip for chapter in campaign().chapters)
    assert max(len(level.tip) for level in LEVELS) <= 80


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
