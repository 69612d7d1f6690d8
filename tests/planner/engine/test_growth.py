"""What keeps large plans quick must not change their results. Costs are counted here, and timed in `benchmarks`."""

import pickle
import random
import tracemalloc

import pytest

from game import planner
from game.core.problems import InputError
from game.planner import limits
from game.planner.engine import runner
from game.planner.engine.timeline import Timeline
from game.planner.engine.transfer import Unpacker, pack
from game.planner.model.geometry import overlap, plus, turn
from game.planner.placement import bays, runs, tiling
from game.planner.placement.cells import cells_of
from game.planner.placement.grids import best_grid
from game.planner.syntax.rules import parse_rule
from tests.planner.plans import boxes, errors, fronts, read, run, section, shelves, where

MANY_SHELVES = shelves("S[0123][0123456789],,20,10,10,")
FULL = MANY_SHELVES + boxes("OLD,80,10,10,10", "NEW,1,10,10,10") + section("Moves", "OLD,S*", "NEW,S*")


def mixed_plan(seed):
    chance = random.Random(seed)
    pick, size = chance.choice, lambda *most: ",".join(str(chance.randint(side // 3, side)) for side in most)
    kind = pick(["", "", "deadzone"])
    text = shelves(
        *(f"S{n:02}{pick(['', '#t'])},,{size(150, 60, 90)},{pick([kind] * 60 + ['deadzone'])}" for n in range(40))
    )
    text += boxes(
        *(
            f"M{n}{pick([''] * 5 + ['#@ways=^', '#@start=new-slice'])},{pick([2, 9])},{size(60, 50, 40)}"
            for n in range(25)
        )
    )
    text += section("Orientations", f"M*1/#t,{pick(['!^', '2*', '1:2='])}")
    for _ in range(4):
        text += section(
            "Moves",
            f"{pick(['*', 'M*[12]', '/error'])},{pick(['', '', '^'])}{pick(['', '~', ':', '%', '_:', 'corner2'])}S*",
        )
        text += pick(
            [section("Delete", "M*3"), section("Update shelves", "/S0*,{%}+40,,"), section("WPL", "M1* to> S*")]
        )
    return text


@pytest.mark.parametrize("seed", range(8))
def test_passing_over_full_shelves_changes_no_result(seed, monkeypatch):
    text, dialect = mixed_plan(seed), ("standard", "whp")[seed % 2]
    quick = planner.dump(run(text, dialect=dialect))
    monkeypatch.setattr(runs, "MANY_SHELVES", 10**6)
    assert planner.dump(run(text, dialect=dialect)) == quick


@pytest.mark.parametrize(
    "change",
    [
        section("Update shelves", "/S17,30,,"),
        section("Delete", "OLD/S17"),
        section("Moves", "OLD/S17,pending"),
        section("Tags", "OLD/S17,'l=100") + section("Moves", "OLD/S17,S17"),
    ],
)
def test_a_full_shelf_that_gains_room_is_found_again(change):
    assert where(run(FULL, change, section("Moves", "NEW,S*")))[-1] == "S17"


def test_a_shelf_forgets_its_reach_when_a_box_on_it_is_resized():
    plan = shelves("R,,100,10,10,") + boxes("A,1,50,10,10", "B,1,10,10,10") + section("Moves", "A,R,!^")
    assert fronts(run(plan, section("Tags", "A,'l=2000"), section("Moves", "B,R")), "B") == [("R", 20, 0)]
    assert fronts(run(plan, section("Tags", "A,'l=7000"), section("Moves", "B,R")), "B") == [("R", 70, 0)]


def test_a_selector_finds_a_shelf_that_has_since_been_tagged():
    plan = shelves("A|B,,9,9,9,") + boxes("X,1,9,9,9") + section("Moves", "X,#t") + section("Shelf tags", "/B,t")
    assert where(run(plan, section("Moves", "X,#t"))) == ["B"]


def test_a_failed_edit_leaves_no_rule_behind():
    warehouse = run(shelves("R,,30,30,30,"), boxes("X,1,10,20,30"))
    with pytest.raises(InputError):
        runner.apply_text(warehouse, section("Orientations", "X,!@") + section("Moves", "X,R,nonsense"))
    runner.apply_text(warehouse, section("Moves", "X,R"))
    assert (warehouse.rules, planner.select_boxes(warehouse, "X/R")[0].orientation in "=|") == ((), True)


@pytest.mark.parametrize("work", [section("Moves", "*,S*"), section("WPL", "foreach:box M* { to> S* }")])
def test_each_group_of_boxes_looks_at_few_of_many_shelves(work, monkeypatch):
    arranged, arrange = [], bays.best_arrangement
    monkeypatch.setattr(bays, "best_arrangement", lambda *given: arranged.append(1) or arrange(*given))
    rows = (f"M{number},2,{30 + number / 100},30,30" for number in range(300))
    site = shelves("S[0123456789][0123456789],,400,30,60,")
    assert "error" not in where(run(site, boxes(*rows), work))
    assert len(arranged) < 3 * 300


def test_the_bounds_on_long_shelves_rule_out_no_better_tiling(monkeypatch):
    chance, options = random.Random(4), parse_rule("^>")
    cases = [
        (
            (chance.randint(80, 600) / 10, 9.0, chance.randint(80, 600) / 10),
            (chance.randint(500, 2500), 9.0, chance.randint(40, 250)),
        )
        for _ in range(300)
    ]
    quick = [tiling.best_arrangement.__wrapped__(options, size, shelf, shelf) for size, shelf in cases]
    monkeypatch.setattr(tiling, "_MARGIN", 1e3)
    monkeypatch.setattr(tiling, "_FEW_COLUMNS", 10**6)
    monkeypatch.setattr(tiling, "_two_blocks", tiling._two_blocks.__wrapped__)
    assert [tiling.best_arrangement.__wrapped__(options, size, shelf, shelf) for size, shelf in cases] == quick


def test_a_grid_counts_its_free_cells_as_testing_each_would():
    chance = random.Random(2)
    rows = [
        f"R,^1:1:1+{chance.randrange(300)}+{chance.randrange(30)}+{chance.randrange(100)},P,9,9,9," for _ in range(25)
    ]
    warehouse = run(shelves("R,,310,50,110,"), section("positions", *rows))
    shelf, periods = warehouse.shelf("R"), set()
    for _ in range(60):
        size = (chance.randint(15, 45), 20, chance.randint(15, 45))
        grid = best_grid(shelf, size, parse_rule("2^>"), "overlap", warehouse.dialect)
        cells = [(near, plus(near, turn(size, way))) for near, way in cells_of(grid.arrangement)]
        assert grid.free == sum(
            not any(overlap(*cell, box.offset, box.far) for box in shelf.boxes.values()) for cell in cells
        )
        periods |= {bool(block.period) for block in grid.arrangement.blocks}
    assert periods == {True, False}


def tag_rows(count):
    """Each section adds a tag, and every seventh takes an old one away."""
    rows = (f"MUG,t{n}=v" + f"#-t{n // 2}" * (n % 7 == 6) for n in range(count))
    return read(boxes("MUG,3,9,9,9"), *(section("Tags", row) for row in rows))


def test_every_moment_of_a_long_history_of_tags_is_exact():
    outcome, unpacker = runner.run(tag_rows(300), history=True), Unpacker()
    for piece in pack(outcome.steps):
        unpacker.feed(piece)
    timeline = Timeline(unpacker.steps, outcome.setting)
    for count in (300, 70, 171):
        timeline.seek(2 + count)
        assert planner.dump(timeline.warehouse) == planner.dump(planner.run(tag_rows(count)))
    assert outcome.steps[-1].boxes[0].describe(str) == "tagged +t299=v"
    assert pickle.loads(pickle.dumps(timeline.warehouse)).boxes.keys() == timeline.warehouse.boxes.keys()


def test_the_history_of_tags_grows_with_the_rows_and_not_with_their_square():
    def memory(count):
        plan = tag_rows(count)
        tracemalloc.start()
        outcome = runner.run(plan, history=True)
        held = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        assert outcome.steps
        return held

    assert memory(400) < 3 * memory(200)


@pytest.mark.parametrize(
    "work",
    [
        section("Tags", "*,a=xxxxxxxxxx", *["*,a=$[a]$[a]"] * 12),
        section("Tags", "*,a=xxxxxxxxxx") + section("Transform_a", *["*,.+,\\0\\0"] * 12),
        section("Tags", "*,a=" + "x" * 2_000),
        boxes("B#a=" + "x" * 2_000 + ",100,1,1,1"),
        boxes("B#a=" + "x" * 2_000 + ",1,1,1,1") + section("Clones", "B,100,!"),
    ],
)
def test_the_tag_text_of_a_plan_is_limited(work, monkeypatch):
    monkeypatch.setattr(limits, "TAG_TEXT", 150_000)
    assert errors(boxes("A,100,1,1,1"), work) == ["a plan may write at most 150,000 characters of tags"]
