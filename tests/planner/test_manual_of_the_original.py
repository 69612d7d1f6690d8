"""Every example in the original planner's manual does, in the standard dialect, what that manual says of it."""

import pytest

from game import planner
from game.planner.model.colours import read_colour
from game.planner.syntax.rules import parse_rule
from tests.planner.plans import (
    SPECIAL_SHELVES,
    all_tags,
    boxes,
    errors,
    fronts,
    names,
    run,
    section,
    shelves,
    tags,
    where,
)

STOCK = """:STOCKTAKE{}:
Bay No,Quantity,Style,Length,Width,Height,Orientations
rack,1,A#status=on#bg=black,10,20,20,
:END:
"""
RACK = shelves("rack,,100,50,50,")
THREE_RACKS = shelves("[ABC],,20,10,20,")
CARTONS = "TSHIRT01-RED,2,10,10,10", "TSHIRT01-BLK,3,10,10,10"


def imported(folder, files, *lines):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return planner.run(planner.loads(SPECIAL_SHELVES + RACK + section("IMPORT", *lines), directory=folder))


@pytest.mark.parametrize(
    ("drawer", "kept"),
    [("", ["bg=black", "status=on"]), ("_@include#stat*", ["status=on"]), ("_@exclude#stat*", ["bg=black"])],
)
def test_include_and_exclude_filter_the_tags_of_a_line(drawer, kept):
    assert all_tags(run(RACK, STOCK.format(drawer))) == [kept]


def test_an_import_passes_its_filter_on(tmp_path):
    warehouse = imported(tmp_path, {"stock.org": STOCK.format("")}, "file/stock.org#@include#stat*")
    assert all_tags(warehouse) == [["status=on"]]


def test_a_box_may_start_below_the_minimum_height_and_end_below_the_maximum():
    warehouse = run(shelves("A,,10,10,15;45,"), boxes("X,4,10,10,10"), section("Moves", ",A"))
    assert where(warehouse) == ["A", "A", "error", "error"]


def test_a_reference_in_the_bottom_column_stacks_shelves():
    warehouse = run(shelves("A1,,100,40,60,,5", "A[23],,100,40,60,,{%-}+10"))
    assert [warehouse.shelf(name).bottom for name in ("A2", "A3")] == [75, 145]


def test_new_boxes_wait_on_the_second_shelf_and_leftovers_go_to_the_first():
    warehouse = run(RACK, boxes("X,1,10,10,10", "HUGE,1,500,500,500"), section("Moves", "HUGE,rack"))
    assert where(warehouse) == ["pending", "error"]


@pytest.mark.parametrize(
    ("field", "expected"),
    [
        ("A|B", "A B"),
        ("A[01]", "A0 A1"),
        ("A[ABx]X", "AAX ABX AxX"),
        ("A[A Bx]X", "AAX ABxX"),
        ("[ABC][123]", "A1 A2 A3 B1 B2 B3 C1 C2 C3"),
    ],
)
def test_name_expansion(field, expected):
    assert names(run(shelves(f"{field},,1,1,1,"))) == expected.split()


@pytest.mark.parametrize(
    ("name", "formula", "length"),
    [
        ("A3", "{_-}", 100),
        ("B1", "200-{A_}", 50),
        ("B2", "200-{A_}", 100),
        ("B20", "200-{A%}", 130),
        ("C1", "200-{[AC]1}", 50),
        ("A4", "{%1}", 150),
        ("A3", "{%-}", 100),
        ("D", "{A1}&{A2}", 100),
        ("D", "{A1}|{A2}", 150),
    ],
)
def test_formulas(name, formula, length):
    warehouse = run(
        shelves("A1,,150,40,200,", "A2,,100,{_-},20, -- as wide as A1", "A20,,70,1,1,", f"{name},,{formula},1,1,")
    )
    assert warehouse.shelf(name).min[0] == length
    assert warehouse.shelf("A2").min[1] == 40


def test_a_star_stands_for_the_name_up_to_the_next_sign():
    assert run(shelves("B20,,70,1,1,", "B21,,{*2-},1,1,")).shelf("B21").min[0] == 70


@pytest.mark.parametrize(
    ("accessors", "value"),
    [
        *[("length l", 100), ("width w", 40), ("height h", 60), ("Length L", 110), ("Width W", 45), ("Height H", 80)],
        *[("bottom", 5), ("top", 85), ("usedLength", 30), ("usedWidth", 20), ("usedHeight", 10)],
        *[("availableLength al", 70), ("availableWidth", 20), ("availableHeight", 50)],
        *[("AvailableLength AL", 80), ("AvailableWidth", 25), ("AvailableHeight", 70)],
    ],
)
def test_accessors(accessors, value):
    start = shelves("A,,100;110,40;45,60;80,,5", "B,,1,1,1,") + section("positions", "A,^1:1:1,X,30,20,10,")
    for accessor in accessors.split():
        assert run(start, section("UpdateShelves", f"/B,{{A:{accessor}}},,")).shelf("B").min[0] == value


@pytest.mark.parametrize(("kind", "second"), [("Shelf", (10, 0)), ("deadzone", (0, 10)), ("other", (0, 10))])
def test_only_the_type_shelf_fills_by_rows(kind, second):
    warehouse = run(shelves(f"A,,20,10,20,{kind}"), boxes("X,2,10,10,10"), section("Moves", ",A"))
    assert fronts(warehouse)[1][1:] == second


@pytest.mark.parametrize(
    "stock", [boxes("X,1,30,10,50") + section("Moves", ",A"), section("Stocktake", "A,X,1,30,10,50,")]
)
@pytest.mark.parametrize(("kind", "shelf"), [("deadzone", "A"), ("Shelf", "error")])
def test_a_deadzone_lets_boxes_stand_up(stock, kind, shelf):
    assert where(run(shelves(f"A,,30,10,50,{kind}"), stock)) == [shelf]


def test_an_update_row_can_use_the_shelfs_own_size():
    warehouse = run(shelves("A[12]#cold,,100,40,60,", "/A2,,{%}+20,,;90,Update"))
    assert (warehouse.shelf("A1").max, warehouse.shelf("A2").min, warehouse.shelf("A2").max) == (
        (100, 40, 60),
        (120, 40, 60),
        (120, 40, 90),
    )


def test_a_ceiling_cuts_a_shelf_down():
    shelf = run(shelves("A#ceiling=200,,100,40,150,,80")).shelf("A")
    assert (shelf.max[2], "'tooHigh" in shelf.tags) == (120, True)


def test_a_layout_is_rows_of_bays_from_the_bottom_up():
    warehouse = run(shelves("A[123]|B[12]|[CDE],,1,1,1,"), section("Layout", "A1|A2|A3 B2|B1", "C D E"))
    runs = [[[shelf.name for shelf, _ in bay] for bay in line] for line in warehouse.layout]
    assert runs == [[["A1", "A2", "A3"], ["B2", "B1"]], [["C"], ["D"], ["E"]]]


def test_a_stocktake_gives_its_boxes_the_tags_in_its_name():
    text = ":Stocktake-tag1-tag2:\nBay No,Style,QTY,Length,Width,Height,Orientations\nrack,A,1,10,10,10,\n"
    assert all_tags(run(RACK, text)) == [["tag1", "tag2"]]


def test_throw_error_refuses_a_box_that_does_not_fit():
    [message] = errors(RACK, section("Stocktake_@throwError", "rack,A,1,500,10,10,"))
    assert message == "1 box does not fit in `rack`, and `@throwError` forbids that"


def test_boxes_get_the_tags_in_the_name_of_their_section():
    assert all_tags(run(section("Boxes_new", "A,1,1,1,1"))) == [["new"]]


@pytest.mark.parametrize(
    ("location", "order"), [("A|B|C", "AAAABBBBCC"), ("^A|B|C", "AABBCCAABB"), ("^A|B C", "AABBAABBCC")]
)
def test_filling_order_and_exit_on_top(location, order):
    text = f":Move:\n:Moves:\nstock_id,location\n,{location}\n"
    assert "".join(where(run(THREE_RACKS, boxes("X,10,10,10,10"), text))) == order


@pytest.mark.parametrize(
    ("location", "corner"),
    [
        ("~A", (0, 40)),
        (":A", (60, 0)),
        ("%A", (20, 10)),
        ("A", (0, 40)),
        ("~:A", (0, 40)),
        ("%:A", (20, 10)),
        ("%:~A", (20, 10)),
    ],
)
def test_partition_modes(location, corner):
    step = section("positions", "A,^1:1:1,TALL,20,10,40,", "A,^+20,FLAT,40,10,10,")
    moves = section("Moves", f"X,{location} -- a remark")
    assert fronts(run(shelves("A,,80,10,70,"), step, boxes("X,1,10,10,10"), moves), "X") == [("A", *corner)]


@pytest.mark.parametrize(("row", "lowest"), [("NEW,@A", "NEW"), ("NEW,+A", "OLD"), ("#!,@A -- resort", "OLD")])
def test_a_shelf_can_be_emptied_and_filled_again(row, lowest):
    start = shelves("A,,40,10,10,") + section("positions", "A,=3:1:1,OLD,10,10,10,") + boxes("NEW,1,10,10,10")
    assert fronts(run(start, section("Moves", row)), lowest) == [("A", 0, 0)]


def test_moved_boxes_get_the_drawer_tags_and_leftovers_their_opposites():
    warehouse = run(shelves("A,,20,10,10,"), boxes("X#error#moved,3,10,10,10"), section("Moves_moved_-error", ",A"))
    assert all_tags(warehouse) == [["moved"], ["moved"], ["error"]]


def test_no_empty_refuses_a_row_that_selects_nothing():
    assert errors(RACK, section("Moves_@noEmpty", "TYPO,rack")) == [
        "no box has the style `TYPO`, and `@noEmpty` forbids that"
    ]


def test_tags_are_set_and_removed():
    warehouse = run(boxes("A,1,1,1,1", "B,1,1,1,1"), section("TAGS", ",#tag1", "A,#-tag1", "#tag1,#bg=red"))
    assert all_tags(warehouse) == [[], ["bg=red", "tag1"]]


@pytest.mark.parametrize("location", ["rack", "/rack"])
def test_mat_moves_and_tags(location):
    warehouse = run(RACK, boxes("A#new,1,1,1,1"), section("MAT_seen", f"#new,{location}#-new"))
    assert (where(warehouse), all_tags(warehouse)) == (["rack"], [["seen"]])


@pytest.mark.parametrize(
    ("row", "tagged"),
    [("A,tag -- where A is", ["T1", "S"]), ("/S,tag", ["S"]), ("/#sep,tag", ["W"]), ("#new/#top,tag", ["T1"])],
)
def test_shelf_tags(row, tagged):
    stock = section("Stocktake", "T1,A#new,1,1,1,1,", "T1,B,1,1,1,1,", "T2,B,1,1,1,1,", "S,A#new,1,1,1,1,")
    warehouse = run(shelves("T[12]#top|S|W#sep,,9,9,9,"), stock, ":SHELF_TAGS:\nstock_id,tag\n" + row)
    assert [shelf.name for shelf in warehouse.shelves.values() if "tag" in shelf.tags] == tagged


def test_a_shelf_borrows_the_free_length_of_its_neighbour():
    update = """
        :UPDATE_SHELVES:
        stock_id,l,w,h,bottom,tag
        /A,{A}+{B:availableLength},, -- grow
        /B,{B:usedLength},, -- shrink
    """
    warehouse = run(shelves("A|B,,100,40,40,"), section("positions", "B,^1:1:1,X,30,10,10,"), update)
    assert [warehouse.shelf(name).min[0] for name in "AB"] == [170, 30]


@pytest.mark.parametrize(
    ("row", "count", "first"),
    [
        (",A, {%}/2, , -- in two", 2, (100, 80, 60)),
        (",A, {%}/4 {%}/2, 50, 10 -- in twelve", 12, (50, 50, 10)),
        (",A, {B:height},, -- by another shelf", 2, (35, 80, 60)),
        ("box,A,{|}*2,, cut at twice the box", 2, (40, 80, 60)),
        (",A,{shelf}-{content},,", 2, (170, 80, 60)),
        ("box,A,{*},,{=}", 4, (30, 80, 20)),
    ],
)
def test_split(row, count, first):
    start = shelves("A,,200,80,60,", "B,,1,1,35,") + section("positions", "A,^1:1:1,box,30,20,10,=")
    warehouse = run(start, ":SHELF_SPLIT:\nstock_id,location,length,width,height\n" + row)
    assert (len(names(warehouse)) - 1, warehouse.shelf("A").min) == (count, first)


def test_join():
    split = ":SHELF_SPLIT:\nstock_id,location,length,width,height\n,A, {%}/2,{%}/2, -- four parts\n:END:\n"
    assert names(run(shelves("A,,200,80,60,"), split)) == ["A", "A/aba", "A/baa", "A/bba"]
    warehouse = run(shelves("A,,200,80,60,"), split, ":SHELF JOIN:\nlocation\nA -- as before\n:END:")
    assert (names(warehouse), warehouse.shelf("A").min) == (["A"], (200, 80, 60))


@pytest.mark.parametrize("clones", [section("Clones", "TSHIRT01^1,4,#ghost"), section("Clones-ghost", "TSHIRT01^1,4,")])
def test_ghosts_fill_the_slots_and_are_deleted(clones):
    start = shelves("A,,80,10,10,") + boxes(*CARTONS) + clones
    assert len(planner.select_boxes(run(start), "#ghost")) == 8
    warehouse = run(start, section("Moves", "TSHIRT01^4,A"), section("Delete", "TSHIRT01#ghost"))
    assert [x for _, x, _ in fronts(warehouse)] == [40, 50, 0, 10, 20]


@pytest.mark.parametrize(
    ("change", "content", "kept"),
    [
        ("RED#ghost", "RED", ["ghost"]),
        ("!#ghost", "BLK", ["ghost", "sale"]),
        ("!new", "new", ["sale"]),
        ("!new#ghost", "new", ["ghost", "sale"]),
    ],
)
def test_a_clone_may_get_another_content_and_the_tags_of_its_model(change, content, kept):
    warehouse = run(boxes("TSHIRT01-BLK#sale,2,1,1,1"), section("Clones", f"TSHIRT01#'BLK^1,4,{change}"))
    assert [(box.content, tags(box)) for box in warehouse.boxes.values()][2:] == [(content, kept)] * 4


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("A,black,blue --> adds", ["AA-BB", "Sale", "black", "blue"]),
        (",black,blue#-black --> replaces", ["AA-BB", "Sale", "blue"]),
        (r",black,blue#-\0 --> replaces", ["AA-BB", "Sale", "blue"]),
        (r",^[[:upper]].*,-\0 --> removes", ["black"]),
        (r",^[[:upper]],-\0 --> removes", ["black"]),
        (r",(..)-(..),\2:\1 --> swaps", ["AA-BB", "BB:AA", "Sale", "black"]),
    ],
)
def test_transform(row, expected):
    assert all_tags(run(boxes("A#black#Sale#AA-BB,1,1,1,1"), section("Transform", row))) == [expected]


NAMED = (
    shelves("W01/2|W01/3|E05/1,,9,9,9,")
    + section("Stocktake", *(f"{shelf},A#location=W01/2,1,1,1,1," for shelf in ("W01/2", "W01/3", "E05/1")))
    + section("TAGS", ",shelfname=$shelfname -- from the attribute")
)


def unmoved(warehouse):
    return sorted(box.shelf.name for box in planner.select_boxes(warehouse, "#unmoved"))


def test_a_property_in_a_pattern_finds_boxes_that_have_not_moved():
    assert unmoved(run(NAMED, section("TRANSFORM", ",location=.*$[shelfname],unmoved -- same shelf"))) == ["W01/2"]


@pytest.mark.parametrize("drawer", ["TRANSFORM_shortshelf", "Transform=shortshelf"])
def test_transform_compares_the_start_of_names_and_renames_values(drawer):
    rows = r",shelfname=(...).*,shortshelf=\1", r",location=(...).*,shortloc=\1", ",shortshelf=$[shortloc],unmoved"
    warehouse = run(NAMED, section("TRANSFORM", *rows), section(drawer, ",E,B -- one value"))
    assert unmoved(warehouse) == ["W01/2", "W01/3"]
    assert sorted(box.tags["shortshelf"] for box in warehouse.boxes.values()) == [("B05",), ("W01",), ("W01",)]


def test_orientations_depend_on_the_shelf():
    rules = section("Orientations", "TSHIRT/#top,^", "TSHIRT,!|=")
    warehouse = run(
        shelves("T#top|L,,90,50,50,"), rules, boxes("TSHIRT,2,30,20,10"), section("Moves", "^1,T", "/pending,L")
    )
    assert [box.orientation for box in warehouse.boxes.values()] == ["^", "="]


@pytest.mark.parametrize(
    ("rule", "orientations"), [("*", "^'=|>@"), ("%", "=|"), *zip("^=>|'@", "^=>|'@", strict=True)]
)
def test_orientation_symbols(rule, orientations):
    assert "".join(option.orientation for option in parse_rule(rule)) == orientations


@pytest.mark.parametrize(
    ("rule", "counts"),
    [
        ("", (5, 1, 5)),
        ("1:4", (5, 4, 5)),
        ("4", (5, 4, 5)),
        ("4^", (5, 4, 5)),
        ("1x2", (5, 1, 2)),
        ("1x2x3", (1, 2, 3)),
        ("xx3", (5, 1, 3)),
    ],
)
def test_stacking_limits(rule, counts):
    rules = section("Orientations", f",{rule} -- limits")
    warehouse = run(shelves("A,,50,50,50,"), rules, boxes("X,125,10,10,10"), section("Moves", ",A"))
    assert warehouse.shelf("A").used == tuple(10 * count for count in counts)


def test_colours():
    colours = run(":COLOURS:\nname,value\nred,ff0000\ngood,green\n:END:").colours
    assert [read_colour(name, colours) for name in ("red", "good")] == [(255, 0, 0), (0, 128, 0)]


@pytest.mark.parametrize(
    ("line", "styles"),
    [
        ("files/Base.org -- one file", ["TOP"]),
        ("files/Base/* -- a folder", ["BOX", "MOV"]),
        ("files/Base/*#moves.org -- all but one", ["BOX"]),
        ("files/Base/moves.org", ["MOV"]),
        ("file/Base/cont*.org", ["BOX"]),
    ],
)
def test_imports(tmp_path, line, styles):
    files = {"Base.org": "TOP", "Base/container.org": "BOX", "Base/moves.org": "MOV"}
    warehouse = imported(tmp_path, {name: boxes(f"{style},1,1,1,1") for name, style in files.items()}, line)
    assert [box.style for box in warehouse.boxes.values()] == styles


def test_an_import_tags_every_section_of_its_file(tmp_path):
    warehouse = imported(tmp_path, {"Base/container.org": boxes("A,1,1,1,1")}, "file/Base/container.org#C1 -- tagged")
    assert all_tags(warehouse) == [["C1"]]


def rearranged(actions):
    """The two shelves after a Rearrange. A box is its content, in lower case if dead, and a number."""
    rows = [
        f"{shelf},={place}:1:1,T-Shirts-{label[0].upper()}#label={label}{'#dead' * label.islower()},10,10,10,"
        for shelf, labels in (("low", "a1 b1 B2 c1"), ("high", "A2 B3 C2 C3"))
        for place, label in enumerate(labels.split(), 1)
    ]
    text = f":RAR:\nselector,actions\nT-Shirts,{actions} -- refill\n--\n--   a picture\n--\n--ND:\n"
    warehouse = run(shelves("high#top|low#bottom,,40,10,10,"), section("positions", *rows), text)
    by_place = sorted(warehouse.boxes.values(), key=lambda box: box.offset)
    return [" ".join(box.tags["label"][0] for box in by_place if box.shelf.name == name) for name in ("high", "low")]


@pytest.mark.parametrize(
    ("actions", "picture"),
    [
        ("/#top > #bottom", ["a1 b1 C3 c1", "A2 B2 B3 C2"]),
        ("%/#top > #bottom", ["C3 a1 b1 c1", "B2 A2 B3 C2"]),
        ("/#top > !#bottom", ["a1 b1 C3 c1", "A2 B3 B2 C2"]),
        ("-/#top > #bottom", ["C3", "A2 B2 B3 C2"]),
    ],
)
def test_rearrange(actions, picture):
    assert rearranged(actions) == picture


def test_freeze_order_takes_a_lone_star_before_a_remark():
    start = boxes("A#@content=9,1,1,1,1", "A#@content=1,1,1,1,1")
    warehouse = run(start, ":FreezeOrder:\nselector\n* -- resort everything\n:END:")
    first, second = warehouse.boxes.values()
    assert planner.select_boxes(warehouse, "^={style}") == [second, first]
