import pytest

from game.planner.engine.runner import run
from game.planner.picture.examples import EXAMPLES
from game.planner.syntax.plan import Kind, Section
from game.planner.syntax.reader import read_plan


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.name)
def test_an_example_passes_a_strict_check_in_silence(werkhaus, example):
    status, _, err = werkhaus("planner", "check", "--strict", example.path)
    assert status == 0 and "warning" not in err and "note:" not in err


def test_between_them_they_use_every_section_that_people_write():
    used = {
        item.kind for example in EXAMPLES for item in read_plan([str(example.path)]).items if isinstance(item, Section)
    }
    assert set(Kind) - used <= {Kind.IMPORT, Kind.TITLE, Kind.STATE, Kind.EDITS, Kind.RACKS}


def test_the_first_example_tells_its_story():
    outcome = run(read_plan([str(EXAMPLES[0].path)]), history=True)
    warehouse = outcome.warehouse
    assert 3400 < len(warehouse.boxes) < 3600
    assert sum(bool(change.reason) for step in outcome.steps for change in step.boxes) == 12
    assert ["delivery" in box.tags for box in warehouse.pending_shelf.boxes.values()] == [True] * 24
