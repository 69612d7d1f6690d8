"""What must hold for every plan."""

from itertools import combinations
from math import floor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import planner
from game.core.chance import Chance
from game.planner.engine.runner import apply_text
from game.planner.engine.selection import box_matches, matching_boxes
from game.planner.placement.tiling import best_arrangement
from game.planner.syntax.rules import parse_rule
from game.planner.syntax.selectors import parse_selector
from tests.planner.plans import SPECIAL_SHELVES, boxes, run, section, shelves

dialects = st.sampled_from(["standard", "whp"])
sides = st.integers(80, 600).map(lambda tenths: tenths / 10)
spans = st.builds(lambda low, spare: f"{low};{low + spare}", st.integers(30, 160), st.sampled_from([0, 0, 0, 15]))
racks = st.lists(st.tuples(spans, spans, spans, st.sampled_from(["shelf", "deadzone", "rack"])), min_size=3, max_size=3)
lots = st.lists(st.tuples(st.integers(1, 14), sides, sides, sides), min_size=3, max_size=3)
locations = st.builds(
    "{}{}{}{}".format,
    st.sampled_from(["", "^"]),
    st.sampled_from(["", ":", "~", "_", "%", "%:~", "corner2", "-", "-->", "--|", "--^"]),
    st.sampled_from(["", "", "&", "@", "+"]),
    st.sampled_from(["R0", "R1|R2", "R*", "R2|R*", "R0 R1"]),
)
rules = st.sampled_from(["", ",*", ",2*", ",!3^", ",2x2=|", ",2x2x2^>"])
moves = st.lists(
    st.builds("{},{}{}".format, st.sampled_from(["S0", "S1", "S2", "", "^^2", "/R1"]), locations, rules), max_size=6
)


def site(racks, lots):
    return shelves(*(f"R{number},,{','.join(rack)}" for number, rack in enumerate(racks))) + boxes(
        *(f"S{number},{','.join(map(str, lot))}" for number, lot in enumerate(lots))
    )


@settings(max_examples=80)
@given(racks, lots, moves, dialects)
def test_no_move_loses_or_doubles_a_box_or_puts_it_into_another_or_past_its_shelf(racks, lots, moves, dialect):
    warehouse = run(site(racks, lots), dialect=dialect)
    ids = list(warehouse.boxes)
    for row in moves:
        apply_text(warehouse, section("Moves", row))
        assert sorted(box_id for shelf in warehouse.shelves.values() for box_id in shelf.boxes) == ids
        for shelf in planner.select_shelves(warehouse, "/R*"):
            for box in shelf.boxes.values():
                assert all(box.offset[axis] > -1e-6 and box.far[axis] < shelf.max[axis] + 1e-4 for axis in range(3))
            for one, other in combinations(shelf.boxes.values(), 2):
                assert any(min(one.far[i], other.far[i]) < max(one.offset[i], other.offset[i]) + 1e-4 for i in range(3))


cuts = st.lists(st.sampled_from(["{}/2", "{}/3", "10", "25.5", "500"]), max_size=3).map(" ".join)


@given(racks, lots, cuts, cuts, cuts, dialects)
def test_join_undoes_split(racks, lots, length, width, height, dialect):
    start = site(racks, lots) + section("Moves", ",R*,2*")
    undone = section("ShelfSplit", f",R*,{length},{width},{height}") + section("ShelfJoin", "R*")
    assert planner.dump(run(start, undone, dialect=dialect)) == planner.dump(run(start, dialect=dialect))


def most_on_a_face(length, height, a, c, may_split=True):
    """Tries every pattern of the language, with none of the engine's short cuts."""
    if a > c and not may_split:
        return most_on_a_face(height, length, c, a, False)
    columns, levels = floor(length / a), floor(height / c)
    if may_split:
        beside = (
            i * levels + most_on_a_face(length - i * a, height, c, a, False) for i in range(columns // 2, columns + 1)
        )
        above = (
            i * columns + most_on_a_face(height - i * c, length, a, c, False) for i in range(levels // 2, levels + 1)
        )
        return max(most_on_a_face(length, height, a, c, False), *beside, *above)

    def count(room, block, step, n):
        return room // block * n + (0 if room % block < c else (room % block - c) // step + 1)

    turns = max(1, (c - a - 1 + (levels + 1) * c - height) // (c - a)) if a < c else levels + 2
    periods = range(2, (levels + 1) // turns + 1)
    return max(
        [
            columns * levels,
            *(count(length, (n - 1) * a + c, a, n) * count(height, (n - 1) * c + a, c, n) for n in periods),
        ]
    )


def test_the_pruned_search_finds_as_much_as_a_full_one():
    chance = Chance(3)
    for _ in range(400):
        length, height, a, c = (chance.between(*span) for span in ((20, 900), (20, 500), (15, 80), (15, 80)))
        found = best_arrangement(parse_rule("^>"), (a, 1, c), (length, 1, height), (length, 1, height))
        assert found.total == max(most_on_a_face(length, height, a, c), most_on_a_face(length, height, c, a))


@pytest.mark.parametrize("dialect", ["standard", "whp"])
def test_the_indexes_find_what_testing_every_box_finds(dialect):
    chance = Chance(5, dialect)
    stock = boxes(
        *(f"STYLE{number % 7:03d}-C{number % 3}#k{number % 30}#lot={number % 4},8,1,1,1" for number in range(120))
    )
    warehouse = run(shelves("R[012]#odd|Q[01],,50,1,50,"), stock, dialect=dialect)
    for _ in range(80):
        name = chance.choice(["", "", "STYLE001", "STYLE00[23]", "!STYLE004", "STYLE005-C1", "*-C2", ">STYLE003"])
        test = chance.choice(["", f"#k{chance.below(30)}", "#lot=2", "#lot=", "#-k3", "#lot=+1"])
        text = name + test + chance.choice(["", "", "/R*", "/#odd", "/pending|Q1"])
        selector = parse_selector(text)
        found = sorted(box.id for box in matching_boxes(warehouse, selector))
        assert found == [box.id for box in warehouse.boxes.values() if box_matches(warehouse, selector, box)]
        change = chance.choice(["R1#lot=+1", "Q*#-lot", f"#k{chance.below(30)}", "R2#lot=2#-k3"])
        apply_text(warehouse, section("MAT", f"{text}^^^40,{change}") + section("Delete", f"{text}^^^1"))


EVERY_SECTION = SPECIAL_SHELVES + "".join(
    [
        shelves("A[12#top]#ceiling=90,,100;120,40,(30+30)&70,Shelf,5", "B1,,{A_:Length}/2,{A%},60,deadzone,{A1}+10"),
        section("Orientations", "MUG/#top,!1:2x3=|"),
        section("Stocktake_@unique=lot", "^A[12] ~B1,TSHIRT01-[RED BLU]#lot=1,3,30,20,10,*"),
        section(
            "positions", "B1,=1:1:2+1+0+0,MUG#dead,10,10,10,=", "B1,ssw 5 0 {%} %1^ nc,MUG#date=2030-01-01,10,10,10,"
        ),
        boxes('"TIN#@start=new-slice",2,10.5,10,10'),
        section("Clones_ghost", "MUG^1,2,!C$n[%02d]#v=$[lot??0]"),
        section(
            "MAT_@noEmpty_@exclude_x*", "TIN]&^^^-[lot]{id}1:2,--|A1#'l=+50#r=$rank%2[lot]$ago-3[date],2", "#-x,@B1"
        ),
        section("Tags", "#lot=+1/A<1-2>,c=${shelfname:1:-1}$cycle+1[a|b]"),
        section("ShelfSplit", "MUG,A1,{=}*2 {content},,{}/2"),
        section("ShelfJoin", "A1"),
        section("UpdateShelves", "MUG/B*,{%:ul};{%},,,bg=red"),
        section("Transform", r",([[:alpha:]]+)=(.{1}),\2=\1"),
        section("Rearrange_ok_@sticky_c", "MUG,-%/A* > !B1"),
        section("FreezeOrder", "*"),
        section("Check", "/A*"),
        section("WPL", "MUG [ ^1 to> A2 | tag#left ]"),
        section("Delete", "#ghost"),
        section("Colours", "good,Paired12-2"),
        section("Layout", "<A1|A2 -B1"),
    ]
)


def mutated(chance):
    text = EVERY_SECTION
    for _ in range(chance.between(1, 6)):
        at, other = chance.below(len(text)), chance.below(len(text))
        insert = chance.choice([*",;\"#$%^&*-+=:/\\|!<>()[]{}'@_~ \t\n09é", "", "1e9", "-1", text[other : other + 9]])
        text = text[:at] + insert + text[at + chance.choice([0, 0, 1, 1, 4]) :]
    return text


def test_mutated_text_never_ends_in_a_traceback():
    assert len(planner.run(planner.loads(EVERY_SECTION)).boxes) > 5
    refused = 0
    for seed in range(120):
        text = mutated(Chance(seed))
        found = planner.check(planner.loads(text, dialect=["standard", "whp"][seed % 2]))
        assert all(1 <= problem.line <= text.count("\n") + 1 and problem.column >= 1 for problem in found), seed
        refused += any(problem.severity == "error" for problem in found)
    assert 20 < refused < 115
