import pickle

import pytest

from game import planner
from game.core.problems import InputError
from game.planner.engine import runner, transfer
from game.planner.engine.timeline import Timeline
from tests.planner.plans import boxes, read, section, shelves

PARTS = [
    shelves("A|B,,100,40,50,"),
    boxes("MUG#new,3,40,50,40", "TIN,2,10,10,10"),
    section("MAT", "TIN,B#tin", "#new,A#-new"),
    section("ShelfSplit", ",B,5,,"),
    section("FreezeOrder", "^-{id}"),
    section("Rearrange", "MUG,%/A > error"),
    section("ShelfJoin", "B"),
    section("Delete", "#tin^1"),
    section("Clones", "#tin,1,"),
]


def exact(warehouse):
    shelves = [(shelf.record(), list(shelf.boxes)) for shelf in warehouse.shelves.values()]
    return shelves, [box.record() for box in warehouse.boxes.values()], warehouse.counters


def outcome_of(*parts, previous=None):
    return runner.run(read(*parts), history=True, previous=previous)


def test_the_timeline_gives_the_state_after_any_section_in_any_order():
    outcome = outcome_of(*PARTS)
    timeline = Timeline(outcome.steps, outcome.setting)
    for count in (9, 2, 4, 3, 7, 0, 5, 8, 1, 6):
        timeline.seek(count + 1)
        assert exact(timeline.warehouse) == exact(planner.run(read(*PARTS[:count])))


def test_a_box_knows_which_line_did_what_and_why_it_was_left_over():
    outcome = outcome_of(*PARTS[:3])
    timeline = Timeline(outcome.steps, outcome.setting)
    told = [
        (outcome.steps[index].line_of(change.row), change.describe(timeline.shelf_name))
        for box_id in (5, 7)
        for index, change in timeline.history_of(box_id)
    ]
    assert told == [
        (11, "created on pending"),
        (17, "moved from pending to A; tagged -new"),
        (11, "created on pending"),
        (17, "left over on error: needs 40 cm; 20 cm are free in A"),
    ]


@pytest.mark.parametrize("changed", range(1, len(PARTS)))
def test_a_second_run_starts_at_the_first_changed_section(changed):
    edited = ["Prose that moves every line.\n", *PARTS[:changed], section("Tags", "#tin,x"), *PARTS[changed:]]
    again, fresh = outcome_of(*edited, previous=outcome_of(*PARTS)), outcome_of(*edited)
    assert again.reused == changed + 1
    assert (exact(again.warehouse), again.steps) == (exact(fresh.warehouse), fresh.steps)


def test_a_changed_rule_runs_everything_after_the_shelves_again():
    assert outcome_of(*PARTS, section("Orientations", ",^"), previous=outcome_of(*PARTS)).reused == 2


def test_extra_text_is_one_step_that_can_be_undone():
    warehouse = outcome_of(*PARTS[:2]).warehouse
    before = exact(warehouse)
    step = runner.apply_text(warehouse, PARTS[2] + PARTS[3])
    assert exact(warehouse) == exact(outcome_of(*PARTS[:4]).warehouse)
    step.revert(warehouse)
    assert exact(warehouse) == before
    with pytest.raises(InputError):
        runner.apply_text(warehouse, PARTS[2] + section("Tags", ",-'l"))
    assert exact(warehouse) == before


def test_steps_and_warehouses_survive_the_way_to_another_process():
    outcome = outcome_of(*PARTS, boxes("MANY,4000,1,1,1"), section("Layout", "A B"))
    unpacker = transfer.Unpacker()
    pieces = list(transfer.pack(outcome.steps))
    for piece in pieces:
        unpacker.feed(piece)
    assert (len(pieces), unpacker.steps) == (3, outcome.steps)
    assert unpacker.steps[-1].boxes[0].after.tags is unpacker.steps[-1].boxes[-1].after.tags
    copy = pickle.loads(pickle.dumps(outcome.warehouse))
    assert (exact(copy), copy.layout[0][1][0].shelf) == (exact(outcome.warehouse), copy.shelf("B"))


def test_progress_is_reported_and_can_cancel():
    seen = []

    def cancel_halfway(done, total, label):
        seen.append(done)
        if done > total / 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        runner.run(read(boxes(*["A,1,1,1,1"] * 300)), progress=cancel_halfway)
    assert seen == sorted(seen)
    assert 150 < seen[-1] < 250


def test_products_with_no_stock_are_known_at_every_moment_and_forgotten_with_their_row():
    first = boxes("JUG#glass,0,30,20,10", "CUP,1,10,10,10")
    outcome = runner.run(read(first, section("Stocktake", "pending,VASE,0,9,9,40,^")), history=True)
    known = {("JUG", ""): ((30, 20, 10), "=|"), ("VASE", ""): ((9, 9, 40), "^")}
    for warehouse in (outcome.warehouse.copy(), Timeline(outcome.steps, outcome.setting).warehouse):
        assert {name: (each.size, each.allowed) for name, each in warehouse.unstocked.items()} == known
    again = runner.run(read(first), history=True, previous=outcome)
    assert again.reused and list(again.warehouse.unstocked) == [("JUG", "")]
