"""Each point on which the dialects differ, and how one is chosen."""

import pytest

from game import planner
from tests.planner.plans import SPECIAL_SHELVES, all_tags, boxes, fronts, run, section, shelves, where

CUBES = boxes("X,2,10,10,10")
LOW_WALL = shelves("A,,50,10,50,") + section("positions", "A,^1:1:1,WALL,40,10,10,")
STOCK = section("Stocktake", "A,X#new,1,1,1,1,", "A,Y,1,1,1,1,")
DEAD = section("positions", "A,=1:1:1,X#dead,1,1,1,")
DIFFERENCES = {
    "default mode": (
        LOW_WALL + CUBES + section("Moves", "X,A"),
        lambda w: fronts(w, "X")[0],
        ("A", 0, 10),
        ("A", 40, 0),
    ),
    "type": (
        shelves("A,,20,10,20,Shelf") + CUBES + section("Moves", ",A"),
        lambda w: fronts(w)[1],
        ("A", 10, 0),
        ("A", 0, 10),
    ),
    "bottom": (shelves("A1,,1,1,50,,5", "A2,,1,1,1,,{%-}+10"), lambda w: w.shelf("A2").bottom, 65, 15),
    "own bottom": (shelves("A,,1,1,50,,5", "/A,,,,,update,{%}+1"), lambda w: w.shelf("A").bottom, 6, 6),
    "empty rule": (
        shelves("A,,10,20,10,") + section("Orientations", ",2") + CUBES + section("Moves", ",A,"),
        where,
        ["A", "A"],
        ["A", "error"],
    ),
    "drawer tags": (shelves("A,,10,10,10,") + CUBES + section("Moves_ok", ",A"), all_tags, [["ok"], []], [[], []]),
    "some box": (
        shelves("A,,9,9,9,") + STOCK + section("ShelfTags", "#new,t"),
        lambda w: "t" in w.shelf("A").tags,
        True,
        False,
    ),
    "ceiling": (shelves("A#ceiling=40,,1,1,50,"), lambda w: w.shelf("A").max[2], 40, 50),
    "bare attribute": (boxes("X,1,1,1,1") + section("Tags", ",s=$style"), all_tags, [["s=X"]], [["s=$style"]]),
    "unmoved dead": (shelves("A,,9,9,9,") + DEAD + section("Rearrange", ",-/A"), where, [], ["A"]),
    "long name": (
        boxes("CARDBOARD1,1,1,1,1"),
        lambda w: [box.name for box in w.boxes.values()],
        ["CARDBOARD1"],
        ["CARDBOAR-1"],
    ),
    "whole name": (boxes("TSHIRT01-RED,1,1,1,1") + section("Delete", "TSHIRT01-R*"), where, [], ["pending"]),
}


@pytest.mark.parametrize("point", DIFFERENCES)
def test_the_dialects_differ(point):
    text, look, standard, whp = DIFFERENCES[point]
    assert (look(run(text)), look(run(text, dialect="whp"))) == (standard, whp)


@pytest.mark.parametrize(
    ("line", "option", "chosen", "notice"),
    [
        ("", (), "X", True),
        ("#+DIALECT: whp\n", (), "$style", False),
        ("#+dialect: Standard\n", (), "X", False),
        ("#+DIALECT: whp\n", ("--dialect", "standard"), "X", False),
    ],
)
def test_the_option_comes_before_the_plans_own_line(werkhaus, tmp_path, line, option, chosen, notice):
    (tmp_path / "plan.org").write_text(line + SPECIAL_SHELVES + CUBES + section("MAT", ",#s=$style"), "utf-8")
    status, out, err = werkhaus("planner", "dump", *option, tmp_path / "plan.org")
    assert (status, f'"s={chosen}"' in out, "#+DIALECT: whp" in err) == (0, True, notice)


def test_a_misspelt_dialect_is_refused():
    [problem] = planner.check(planner.loads("#+DIALECT: wph\n" + SPECIAL_SHELVES))
    assert (problem.line, problem.message) == (1, "there is no dialect called `wph`")
