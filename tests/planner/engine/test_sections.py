"""What sections do beyond the examples of the original's manual, and the faults of the original that are corrected."""

import pytest

from game import planner
from tests.planner.plans import all_tags, boxes, errors, fronts, names, run, section, shelves, tags, warnings, where


def test_tags_in_shelf_names():
    warehouse = run(shelves("R[12#top]#cold|Q[lo#floor hi]x|A#t[12],,1,1,1,"))
    assert [(shelf.name, tags(shelf)) for shelf in warehouse.shelves.values()][2:] == [
        *[("R1", ["cold"]), ("R2", ["cold", "top"]), ("Qlox", ["floor"]), ("Qhix", [])],
        *[("A", ["t1"]), ("A", ["t2"])],
    ]


def test_shelves_and_rules_come_first_wherever_they_are_written():
    warehouse = run(
        boxes("X,1,30,20,10"), section("Moves", ",A"), shelves("A,,99,99,99,"), section("Orientations", ",@")
    )
    assert [(box.shelf.name, box.orientation) for box in warehouse.boxes.values()] == [("A", "@")]


def test_the_last_orientations_section_wins_and_in_it_the_first_row():
    rules = section("Orientations", ",=") + section("Orientations", "X,'", ",@")
    [box] = run(shelves("A,,99,99,99,"), rules, boxes("X,1,30,20,10"), section("Moves", ",A")).boxes.values()
    assert box.orientation == "'"


def test_an_update_keeps_the_bottom_and_records_changes_for_debugging():
    shelf = run(shelves("A#debug,,100,40,60,,8", "/A,,90;,,,update"), dialect="whp").shelf("A")
    assert (shelf.bottom, shelf.tags["'debug-minShelf"], "'debug-maxShelf" in shelf.tags) == (
        8,
        ("100.0x40.0x60.0",),
        False,
    )


@pytest.mark.parametrize(("row", "bottom"), [("/A,,,,cold", 8), ("/A,,,,20,cold", 20), ("/A,,,,cold,,", 8)])
def test_update_shelves_may_set_the_bottom_and_tags(row, bottom):
    shelf = run(shelves("A,,100,40,60,,8"), section("UpdateShelves", row)).shelf("A")
    assert (shelf.bottom, tags(shelf)) == (bottom, ["cold"])


def test_a_layout_may_reverse_and_mirror():
    [bays] = run(shelves("A|B,,1,1,1,"), section("Layout", "# a comment", "<A -B")).layout
    assert [(shelf.name, mirrored) for [(shelf, mirrored)] in bays] == [("B", True), ("A", False)]


def test_a_stocktake_places_the_biggest_boxes_first_unless_a_marker_forbids_sorting():
    rows = "A,SMALL,1,10,10,10,=", "A,BIG,1,20,10,10,="
    assert fronts(run(shelves("A,,99,10,10,"), section("Stocktake", *rows)), "SMALL") == [("A", 20, 0)]
    assert fronts(run(shelves("A,,99,10,10,"), section("Stocktake", *("&" + row for row in rows))), "SMALL") == [
        ("A", 0, 0)
    ]


def test_unique_overwrites_the_box_with_the_same_value():
    first = section("positions", "A,=1:1:1,OLD#code=7#gone,5,5,5,")
    second = section("positions_@unique=code", "A,=2:1:1,NEW#code=7,9,5,5,", "A,=1:1:1,NEW#code=8,9,5,5,")
    box, _ = run(shelves("A,,99,9,9,"), first, second).boxes.values()
    assert (box.id, box.style, box.offset[0]) == (4, "NEW", 9)
    assert {"@updated", "_code=7", "_gone", "code=7"} <= set(tags(box))


def test_a_clone_reads_its_models_tags_and_counts_its_copies():
    warehouse = run(boxes("A#lot=7,1,1,1,1"), section("Clones", "A,2,C$n[]#from=$[lot]-${content}"))
    assert all_tags(warehouse)[1:] == [["from=7-C1"], ["from=7-C2"]]


def test_freeze_order_loses_no_box_of_several_styles():
    warehouse = run(boxes("A,2,1,1,1", "B,2,1,1,1"), section("FreezeOrder", "^-{id}"))
    assert [box.id for box in planner.select_boxes(warehouse, "^={style}")] == [4, 3, 6, 5]


def test_split_carries_boxes_and_tags_the_parts():
    start = shelves("A#cold,,100;110,40,60,,8") + section("positions", "A,^+70,X,10,10,10,")
    warehouse = run(start, section("ShelfSplit", ",A,60,,"))
    part = warehouse.shelf("A/baa")
    assert (part.min, part.max, part.bottom, fronts(warehouse)) == ((40, 40, 60), (50, 40, 60), 0, [("A/baa", 10, 0)])
    assert tags(part) == ["/A", "/baa", "/h=1", "/l=2", "/w=1", "cold"]


@pytest.mark.parametrize(
    ("formula", "length"), [("{before}", 5), ("{=X:L}", 50), ("{<X}", 15), ("{>%:L}", 80), ("{box:w}", 7)]
)
def test_split_can_measure_the_boxes_on_the_shelf(formula, length):
    stock = section("positions", "A,^+5,L,10,1,1,", "A,^+30,X,20,7,1,", "A,^+80,R,10,1,1,")
    assert run(shelves("A,,100,40,60,"), stock, section("ShelfSplit", f"X,A,{formula},,")).shelf("A").min[0] == length


def test_join_leaves_ordinary_shelves_alone():
    assert names(run(shelves("A|A/1|A/top,,9,9,9,"), section("ShelfJoin", "A"))) == ["A", "A/1", "A/top"]


def test_rearrange_tags_moved_boxes_and_leaves_sticky_tags_in_place():
    stock = section("positions", "A,=1:1:1,X#gone#slot=1,1,1,1,", "B,=1:1:1,X,1,1,1,", "B,=2:1:1,Y#ok,1,1,1,")
    warehouse = run(shelves("A|B,,9,9,9,"), stock, section("Rearrange_ok_@dead=gone_@sticky_slot", ",/* > A"))
    assert (where(warehouse), all_tags(warehouse)) == (["B", "A", "B"], [["gone", "ok"], ["ok", "slot=1"], []])


def test_check_tags_boxes_that_stick_out_or_overlap():
    stock = section("positions", "A,^+0,X,40,20,30,", "A,^+30,Y,40,20,30,", "A,^+95,Z,40,20,30,")
    first, second, third = all_tags(run(shelves("A,,60;115,50,50,"), stock, section("Check", "/A", "/A")))
    assert first == [
        *["@check=InShelf", "@ogroup=#4;#5", "@ogroup-4=40.0x20.0x30.0", "@ogroup-5=10.0x20.0x30.0", "@ogroup-base=#4"],
        *["@overlap", "@overlapping=Y-#5^1:1:1+30+0+0", "@ovol=25%", "@ovolume=0006000.0"],
    ]
    assert {"@check=InMaxShelf", "@overhang"} < set(second)
    assert third == ["@check=OutOfMaxShelf 20.0", "@stickout=020cm"]


@pytest.mark.parametrize(
    ("location", "expected"),
    [("A|A*", "A A2 error"), ("A  A2", "A A2 error"), ("right1", "right1 error error"), ("rightA", "A error error")],
)
def test_faults_in_locations_are_corrected(location, expected):
    warehouse = run(
        shelves("A|A2|right1,,10,10,10,"), boxes("X,3,10,10,10"), section("Moves", f",{location}"), dialect="whp"
    )
    assert where(warehouse) == expected.split()


def test_whp_says_that_a_signed_value_is_kept():
    text = shelves("A,,10,10,10,") + boxes("X#cold=+-5,1,10,10,10")
    message = "a tag's value that starts with `-` or `+` is kept; the original misreads it"
    assert message in warnings(text, dialect="whp")
    assert message not in warnings(text) + warnings(text.replace("+-5", "5"), dialect="whp")


def test_whp_says_when_a_correction_changes_the_result():
    text = shelves("A,,10,10,10,") + boxes("X,1,10,10,10") + section("Moves", ",A|A*")
    assert warnings(text, dialect="whp") == ["a shelf that is listed twice is used once; the original uses it twice"]
    assert warnings(text) == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (shelves("A,,1/(2-2),1,1,"), "the formula `1/(2-2)` divides by zero"),
        (shelves("A,,,1,1,"), "a new shelf needs a length"),
        (shelves("A,,{error:size},1,1,"), "`size` is not an accessor"),
        (shelves("A|A,,1,1,1,", "B,,{A},1,1,"), "2 shelves are called `A`, so a formula cannot refer to one"),
        (boxes("A,2.000,1,1,1"), "the quantity `2.000` could be in thousands"),
        (boxes("A,1,0,1,1"), "the length of a box must be above 0"),
        (section("Orientations", "NONE,1:2:3"), "`1:2:3` is not a stacking limit"),
        (section("Moves", "NONE,-~error"), "a grid mode cannot be combined with another partition mode"),
        (section("ShelfSplit", ",error,10,,", ",error,5,,"), "there is already a shelf `error/baa`"),
        (section("ShelfSplit", ",error,-5,,"), "a piece of `error` would have a length of -5 cm"),
        (section("ShelfSplit", ",error,{box},,"), "`{box}` needs a box, but none is selected"),
        (section("Colours", "a,teal", "b,a"), "`a` is not a colour"),
        (
            section("Stocktake", "error,A,1,1,1,1,", "error,B,two,1,1,1,"),
            "the quantity is wrong: `two` is not a number",
        ),
    ],
)
def test_refusals(text, cause):
    assert errors(text) == [cause]


@pytest.mark.parametrize("text", ["", "Only prose.", ":Shelves:\nA,,1,1,1,rack\n" + boxes("A,1,1,1,1")])
def test_a_plan_needs_a_shelf(text):
    assert planner.check(planner.loads(text))[0].message == "the plan defines no shelf"
