"""Tag operations, `$` forms, the order of a selection, and Transform."""

import datetime

import pytest

from game import planner
from tests.planner.plans import all_tags, boxes, errors, run, section, shelves, tags


@pytest.mark.parametrize(
    ("operations", "expected"),
    [
        ("c=red#c=green", "c=red"),
        ("c=+green#c=red", "c=green;red"),
        ("c=red#c=+green", "c=red"),
        ("-c#c=red", ""),
        ("c", "c=a;b"),
        ("c=-a", "c=b"),
        ("c=-a#-c=b", ""),
        ("-c=", "c"),
        ("c=+-5", "c=-5;a;b"),
        (r"c=x\;y\#z", "c=x;y#z"),
    ],
)
def test_operations(operations, expected):
    assert all_tags(run(boxes("A#c=b;a,1,1,1,1"), section("Tags", f",{operations}"))) == [expected.split()]


def test_leftovers_get_the_opposite_operations():
    warehouse = run(boxes("A#a#c=1;2#d=1,1,1,1,1"), section("MAT", ",nowhere#-b#a#c=1#d=-2"))
    assert all_tags(warehouse) == [["b", "c=2", "d=1;2"]]


def test_tags_change_size_content_and_priority():
    warehouse = run(
        boxes("TSHIRT01-RED,1,60,34.3,10"), section("Tags", ",'l=+-500#'content=BLU#@style=3;4", ",-@style")
    )
    [box] = warehouse.boxes.values()
    assert (box.size, box.name, box.priorities) == ((55, 34.29, 10), "TSHIRT01-BLU", (100, 7, 100))
    assert sorted(box.tags) == ["'BLU", "'h", "'l", "'w"]


def test_a_value_that_starts_with_a_sign_survives_cloning_and_transforming():
    warehouse = run(boxes("A#t=+-5,1,1,1,1"), section("Clones", "A,1,!"), section("Transform", ",x,y"))
    assert all_tags(warehouse) == [["t=-5"], ["t=-5"]]


@pytest.mark.parametrize(
    ("template", "value"),
    [
        ("${boxname}|${con}|${id}", "TSHIRT01-BLK&WHT|B&W|4"),
        ("${position-spec}|${coordinate}|${ol}|${ox}", "^2:1:1+35+0+0|2:1:1|3|95"),
        ("${volume}|${vol}|${dimension}", "024000.00|2.40e4|60.0x20.0x20.0"),
        ("${fit}|${orientation}|${@}", "tight|^ |100@100@100"),
        ("$/zone/|${shelftags}", "north|zone=north"),
        ("${shelfname::1}|${shelfname:-2}|${shelfname:.:/}|${shelfname:1:}", "E|/2|03|01.03/2"),
        ("$[price%04d]|$[price?dear:cheap]|$[none?dear:cheap]|$[none??0]|$[none]", "0012|dear|cheap|0|"),
        ("$$style|\\$[x]|$other|$", "$style|$[x]|$other|$"),
        ("$ago[date]|$ago^0[date]|$ago-0[date]|$ago[price]", "40|3|1|<not a stat>"),
    ],
)
def test_forms(template, value):
    stock = section("positions", "E01.03/2,^2:1:1+35,TSHIRT01-BLK&WHT#price=12#date=2030-01-01,60,20,20,")
    start = shelves("E01.03/2#zone=north,,150;200,50,50,") + stock
    [box] = run(start, section("Tags", f",v={template}"), today=datetime.date(2030, 2, 10)).boxes.values()
    assert box.tags["v"] == (value,)


@pytest.mark.parametrize(
    ("template", "values"),
    [
        ("$n*3[%02d]", "03 06 09 12"),
        ("$n%3[]", "1 2 3 1"),
        ("$select[a|b]$cycle[x|y|z]", "ax by bz bx"),
        ("$index[lot]$rank[lot]", "12 21 21 33"),
    ],
)
def test_forms_that_count(template, values):
    stock = boxes(*(f"A#lot={lot},1,1,1,1" for lot in "abbc"))
    assert [box.tags["v"][0] for box in run(stock, section("Tags", f",v={template}")).boxes.values()] == values.split()


def test_mat_sees_a_moved_box_where_it_was_and_on_no_shelf():
    start = shelves("A|B,,99,9,9,") + section("positions", "A,=3:1:1,X,5,5,5,")
    assert all_tags(run(start, section("MAT", ",B#was=${ox}@${shelfname}"))) == [["was=10@"]]


@pytest.mark.parametrize(
    ("selector", "order"),
    [
        ("", "5 2 1 3 4"),
        ("^1", "5 2 1 4"),
        ("^2:", "3"),
        ("^^1", "5 2 4"),
        ("^^^2:3", "2 1"),
        ("^^^[p]", "3 1 4 2 5"),
        ("^^^-[p]", "2 5 4 1 3"),
        ("^^^=-{id}2", "5 4"),
        ("^^1^={content}", "2 1"),
    ],
)
def test_the_order_of_a_selection(selector, order):
    rows = "AAAAAAAA-RED#p=10", "AAAAAAAA-BLU", "AAAAAAAA-RED#p=9", "BBBBBBBB-RED#p=x", "CCCCCCCC-RED#@global=1"
    warehouse = run(boxes(*(f"{row},1,1,1,1" for row in rows)))
    assert [box.id - 2 for box in planner.select_boxes(warehouse, selector)] == list(map(int, order.split()))


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (",a|ab,X", "Xc"),
        (r",\d|b,X", "aXc"),
        (",.*,X", "X"),
        (r",(x)?b,[\1\0\\]", "a[b\\]c"),
        (",c$,X", "abX"),
        (",[^[:upper:]b],", "b"),
    ],
)
def test_transform_uses_posix_expressions(row, expected):
    [box] = run(boxes("A#k=abc,1,1,1,1"), section("Transform_k", row)).boxes.values()
    assert tags(box) == [f"k={expected}"]


@pytest.mark.parametrize(
    ("name", "row", "cause"),
    [
        ("Tags", "NONE,v=${wieght}", "a box has no attribute `wieght`"),
        ("Tags", ",v=$n[%s]", "`%s` is not a format for one whole number"),
        ("Tags", ",v=$n/0[]", "`$n/0[]` divides by zero"),
        ("Tags", ",v=$select-1[a]", "`$select` has no item 0"),
        ("Tags", ",-'l", "removing the value of `'l` would give the box a side of 0"),
        ("Transform", "NONE,(a,b", "`(a` is not a regular expression: missing )"),
        ("Transform", ",(?i)a,b", "`(?i)a` is not a regular expression: `?` has nothing to repeat"),
        ("Transform", r"NONE,a,\1", "the pattern has no group 1"),
        ("Transform", ",,b", "the pattern is empty"),
    ],
)
def test_refusals(name, row, cause):
    assert errors(boxes("A,1,1,1,1"), section(name, row)) == [cause]
