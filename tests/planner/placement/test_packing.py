"""Patterns, grid modes, breaks and fill commands, by example."""

import pytest

from game.planner.placement.cells import cells_of
from game.planner.placement.tiling import best_arrangement
from game.planner.syntax.rules import parse_rule
from tests.planner.plans import boxes, errors, fronts, run, section, shelves


def arranged(rule, size, shelf):
    return best_arrangement(parse_rule(rule), size, shelf, shelf)


def test_a_diagonal_pattern_holds_more_than_a_grid():
    cells = [(x, z, turn) for (x, _, z), turn in cells_of(arranged("^>", (60, 5, 80), (200, 5, 220)))]
    assert cells[:6] == [(0, 0, ">"), (0, 60, "^"), (0, 140, "^"), (80, 0, "^"), (60, 80, ">"), (60, 140, "^")]
    assert (len(cells), arranged("!^>", (60, 5, 80), (200, 5, 220)).total) == (9, 6)


def test_a_turned_block_stands_on_or_beside_the_first():
    arrangement = arranged("^>", (50, 5, 20), (120, 5, 60))
    assert [(block.orientation, block.counts) for block in arrangement.blocks] == [("^", (2, 1, 3)), (">", (1, 1, 1))]


def test_a_least_depth_is_forced_on_a_shallow_shelf():
    assert [arranged(rule, (10, 50, 10), (10, 20, 10)).total for rule in ("2^", "2:3^")] == [0, 2]


def test_counts_are_the_floor_of_the_rounded_quotient():
    assert arranged("!^", (0.1, 1, 1), (1, 1, 1)).total == 10


@pytest.mark.parametrize(
    ("mode", "xs"),
    [("", [35, 55, 75]), ("-", [40, 60, 80]), ("-->", [45, 65, 85]), ("--|", [35, 55, 75]), ("corner1", []), ("_", [])],
)
def test_modes_beside_an_obstacle(mode, xs):
    start = shelves("A,,105,10,10,") + section("positions", "A,^+15,POST,20,10,10,") + boxes("X,5,20,10,10")
    assert [x for _, x, _ in fronts(run(start, section("Moves", f"X,{mode}A,!^")), "X/A")] == xs


def test_a_grid_that_slides_does_not_enter_a_box():
    start = shelves("A,,65,10,10,") + section("positions", "A,^2:1:1,POST,20,10,10,") + boxes("X,5,20,10,10")
    assert fronts(run(start, section("Moves", "X,-->A,!^")), "X/A") == [("A", 45, 0)]


def test_a_sorted_grid_keeps_contents_in_order():
    start = shelves("A,,50,10,10,") + section("positions", "A,=3:1:1,TSHIRT01-M,10,10,10,")
    stock = boxes(*(f"TSHIRT01-{content},1,10,10,10" for content in "ZABCN"))
    warehouse = run(start, stock, section("Moves", "/pending,--^A"))
    assert [box.content for box in sorted(warehouse.shelf("A").boxes.values(), key=lambda box: box.offset)] == list(
        "ABMNZ"
    )


@pytest.mark.parametrize(
    ("start", "place"),
    [
        ("none", ("A", (0, 10, 10))),
        ("new-slot", ("A", (0, 0, 20))),
        ("new-slice", ("A", (10, 0, 0))),
        ("new-shelf", ("B", (0, 0, 0))),
    ],
)
def test_breaks(start, place):
    stock = boxes("TSHIRT01-A,3,10,10,10", f"TSHIRT01-B#@start={start},1,10,10,10")
    *_, last = run(shelves("A|B,,30,20,30,"), stock, section("Moves", ",A|B,2=")).boxes.values()
    assert (last.shelf.name, last.offset) == place


def test_nearly_aligned_columns_are_filled_as_one():
    start = shelves("A|B,,45,10,10,") + section("positions", "A,^+0,WEDGE,3,10,10,") + boxes("X,3,20,10,10")
    assert fronts(run(start, section("Moves", "X,^A|B,!^")), "X") == [("A", 3, 0), ("B", 0, 0), ("A", 23, 0)]


@pytest.mark.parametrize(
    ("cells", "last"),
    [
        (["^", ""], (0, 0, 10)),
        (["^", "nc"], (30, 0, 0)),
        (["^", "next column skip"], (30, 0, 10)),
        (["^", "nd"], (0, 20, 0)),
        (["^", "so {l}-{lb} 0 {%}"], (70, 0, 10)),
        (["|2::3+1+2+3"], (21, 2, 63)),
        (["ss 2^", "", ""], (0, 0, 10)),
        (["ss 2^", "nc"], (30, 0, 0)),
        (["ss 1^", "nd"], (0, 20, 0)),
        (["ssw 7 0 0 1^", "sk"], (7, 0, 20)),
        (["^", "sb 1 1 4 id sk"], (0, 0, 14)),
    ],
)
def test_fill_commands(cells, last):
    stock = section("positions", *(f"A,{cell},X,30,20,10," for cell in cells))
    assert list(run(shelves("A,,100,50,50,"), stock).boxes.values())[-1].offset == last


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("ss =|", "`=|` is not a strategy"),
        ("ss 1=", "the strategy `1=` finds no room in A"),
        ("nc hop", "`hop` is neither a position nor a fill command"),
    ],
)
def test_bad_fill_commands(cell, cause):
    assert errors(shelves("A,,5,5,5,"), section("positions", f"A,{cell},X,30,20,10,")) == [cause]
