"""The finer rules of the original planner. They bind `whp`; `standard` takes up only those that refused a plan."""

import itertools
import re

import pytest

from game.planner.syntax.expressions import substitution
from tests.planner.plans import all_tags, boxes, fronts, problems, run, section, shelves, tags

SITE = shelves("R2|R1,,100,50,80,") + boxes("CUP#n=1#age=5,1,20,30,10", "CUP#n=2#age=9,1,20,30,10")
SITE += boxes("CUP#n=3#age=7,1,20,30,10", "7UP#n=4,1,20,30,10")
ALL, CUPS = [1, 2, 3, 4], [1, 2, 3]


def wpl(program, version=None):
    return section("WPL", *[f"version:{version}"] * bool(version), program)


def having(key):
    return lambda w: [int(box.tags["n"][0]) for box in w.boxes.values() if key in box.tags]


def values(key):
    return lambda w: [";".join(box.tags.get(key, "-")) for box in w.boxes.values()]


def on(shelf):
    return lambda w: sorted(int(box.tags["n"][0]) for box in w.shelf(shelf).boxes.values())


def ways(w):
    return "".join(box.orientation for box in w.boxes.values())


def heights(w):
    return [box.offset[2] for box in w.boxes.values()]


X = having("x")
FILL = "CUP tag#fill-spec"
# The sections, what to look at, and what that is in `whp` and in `standard`.
RULES = {
    "a shallower group chains": (wpl("CUP\n    #n=2\n  tag x"), X, [2], [2]),
    "each group is independent within": (wpl("CUP\n    #n=2\n  #n=1\n  tag x"), X, [2], [2]),
    "a digit starts a selector": (wpl("7UP tag x"), X, [4], [4]),
    "a question mark is a wildcard": (wpl("?UP tag x", 1), X, ALL, ALL),
    "any word is a tag": (wpl("7UP tag o=5"), having("o"), [4], [4]),
    "a line under a case's word is its sibling": (wpl("CUP\n  | #n=1\n    tag x\n  | tag y"), X, CUPS, [1]),
    "a line chains after an inline block": (wpl("CUP shelf:full R1 #n=1\n  tag x", 1), X, [1], [1]),
    "and not into it": (
        wpl("CUP tag:for # t #n=1\n  tag x=$[t?in:out]", 1),
        values("x"),
        ["out", *"---"],
        ["in", *"---"],
    ),
    "a case with children takes its line": (wpl("CUP | # #n=1\n        tag y\n    | tag x"), X, [2, 3], []),
    "rules are for boxes": (wpl("orules !^ for CUP to> R1", 1), ways, "^^^=", "|||="),
    "a title may be a capital word": (wpl("CUP assert:boxes Cups tag x"), X, CUPS, []),
    "short traces": (wpl("CUP t:c t:o t:b with $[age] tag x", 1), X, CUPS, CUPS),
    "a lone action runs": (wpl("CUP foreach:do\n      tag x"), X, CUPS, CUPS),
    "quotes are characters": (wpl('CUP tag "x"', 1), having('"x"'), CUPS, []),
    "a two-part selector ends at a caret": (wpl("CUP to> R1 /?CUP^^^1 tag#x", 2), X, [1], CUPS),
    "every caret is a destination": (wpl("empty:shelves=yes CUP to >R1 ^2 tag#x", 2), X, CUPS, [1, 2]),
    "the last of two options counts": (wpl("CUP to> o:!= o:!^ R1", 2), ways, "^^^=", "^^^="),
    "spaces in formulas": (
        wpl("#n=1 shelf:split R1 l:( {} / 4 ) : 35 { to> R1/caa }", 2),
        lambda w: fronts(w, "#n=1"),
        [("R1", 60, 0)],
        [("R1", 60, 0)],
    ),
    "a caret in a shelf word": (wpl("CUP to> R1\n# in R[^2] tag#x", 2), X, CUPS, []),
    "two-part shelves are sorted": (wpl("CUP /?# to> R*", 2), on("R1"), CUPS, []),
    "no box side asks for no box": (
        wpl("empty:shelves=yes /R* /?/R1 stag#x", 2),
        lambda w: tags(w.shelf("R1")),
        ["x"],
        [],
    ),
    "cut boxes keep their order": (wpl("CUP ^^^-[n]1 -~ tag#i=$n[]", 2), values("i"), [*"12--"], [*"21--"]),
    "the parent in cases": (wpl("CUP #n=1 [ ~ tag#x ]", 2), X, [1], CUPS),
    "the parent in loops": (wpl("CUP #n=1 foreach:box # { ~ tag#x }", 2), X, [1], CUPS),
    "no parent is everything": (wpl("to> b:CUP R1 ~ tag#x", 2), X, ALL, CUPS),
    "keys outlive a reset": (wpl("CUP^^^-[age] .~ CUP tag#i=$n[]", 2), values("i"), [*"312-"], [*"123-"]),
    "a range drops the keys": (wpl("CUP ^^^[age] ( #n=1 tag#age=99 , ^^^1 tag#x )", 2), X, [1], [3]),
    "tam sorts first": (wpl("CUP [ #n=3 | # ] tam #i=$n[]", 2), values("i"), [*"123-"], [*"231-"]),
    "the debugging tag of swap": (
        wpl("#n=[12] to> o:!^ R1 swap d:was ^^^-[n]", 2),
        lambda w: values("was-from")(w)[0],
        "R1^1:1:1",
        "R1 ^1:1:1",
    ),
    "fill does not turn a box": (wpl(f"CUP to> o:!' R2\n{FILL} /R1 fill {{ # }}", 2), ways, "'''=", "|||="),
    "fill starts on the incoming shelf": (wpl(f"{FILL} /R* fill {{ /R2 }}", 2), on("R1"), CUPS, []),
    "fill ignores the mode": (
        wpl("#n=[12] tag#fill-spec=$select[^1:1:1|ss_1^] p=above /R1 fill { # }", 2),
        lambda w: fronts(w, "#n=2"),
        [("R1", 20, 0)],
        [("R1", 0, 10)],
    ),
    "a formula has no box unless given one": (
        wpl("CUP shelf:resize R1 l:{=} { to> o:!xx1^ R1 }", 2),
        on("R1"),
        [1],
        [1, 2],
    ),
    "with no box at all it measures the contents": (
        section("Shelf split", "NONE,R1,{=}+30,,"),
        lambda w: w.shelf("R1").min[0],
        30,
        30,
    ),
    "the sorted grid obeys breaks": (
        section("Tags", "CUP,@start=new-slice") + section("Moves", "CUP,--^R1,!^"),
        heights,
        [0, 0, 0, 0],
        [0, 10, 20, 0],
    ),
    "a transform of one key expands": (
        section("Transform_age", "#n=1,.+,\\0-$[n]"),
        lambda w: values("age")(w)[0],
        "5-1",
        "5-$[n]",
    ),
    "groups are the longest": (
        section("Tags", "7UP,k=XXL2") + section("Transform_k", "7UP,(X|XXL)(.*),\\1"),
        lambda w: values("k")(w)[3],
        "XXL",
        "X",
    ),
    "a skip rises by the turned height": (
        section("positions", "R1,= id,V,20,30,10,", "R1,sk,V,20,30,10,"),
        lambda w: heights(w)[-1],
        40,
        20,
    ),
    "unique reads the tags from before the drawer": (
        section("positions_@unique=n", "R1,^1:1:1,7UP#n=4#wet,9,9,9,", "R1,^2:1:1,7UP#n=4,9,9,9,"),
        having("_wet"),
        [],
        [4],
    ),
    "a clone cuts copied values": (
        section("Tags", "7UP,k=a;b", "7UP,c=$[k]") + section("Clones", "7UP,1,!"),
        lambda w: [box.tags.get("c") for box in w.boxes.values()][-1],
        ("a", "b"),
        ("a;b",),
    ),
}


@pytest.mark.parametrize("name", RULES)
def test_a_rule_binds_whp_and_changes_no_result_of_standard(name):
    text, look, *expected = RULES[name]
    assert [look(run(SITE, text, dialect=dialect)) for dialect in ("whp", "standard")] == expected


def test_in_version_1_a_shelf_word_runs_to_the_next_space():
    assert on("R2")(run(SITE, wpl("CUP to> R[^1]", 1), dialect="whp")) == CUPS


def test_an_aligned_grid_does_not_slide_if_a_cell_has_nothing_to_its_left():
    plan = shelves("R,,100,10,20,") + section("positions", "R,^1:1:1,POST,5,10,10,") + boxes("BAR,1,30,10,10")
    plan += section("Moves", "BAR,--|R,!^")
    assert [fronts(run(plan, dialect=dialect), "BAR") for dialect in ("whp", "standard")] == [
        [("R", 10, 0)],
        [("R", 5, 0)],
    ]


def test_the_last_box_in_internal_order_is_the_one_that_unique_replaces():
    plan = boxes("ZIP#id=1,1,9,9,9", "AXE#id=1,1,9,9,9") + section(
        "positions_@unique=id", "error,^1:1:1,NEW#id=1,9,9,9,"
    )
    assert [box.style for box in run(plan, dialect="whp").boxes.values()] == ["NEW", "AXE"]


@pytest.mark.parametrize(
    "text",
    [
        wpl("NONE assert:shelves Some", 1),
        wpl("CUP upto .~?7UP tag#x", 2),
        wpl("CUP ( #n=1 delete , to> R1 )", 2),
        wpl("[ CUP | ?7UP ] tag#x", 2),
        wpl("[ CUP | -~ tag#x ]", 2),
        wpl("/R* /R1 /[ /R1 ] stag#x", 2),
        wpl("shelf:resize R1 l:50 h:40 w:30 { CUP }", 2),
        wpl("CUP shelf:full R1 { to> R1 }"),
        shelves("Q,,50,30,10,")
        + section("positions", "Q,^1:1:1+45+0+0,POST,5,30,10,")
        + section("Moves", "CUP,-->Q,!^"),
    ],
)
def test_whp_warns_where_a_fault_is_not_copied(text):
    def warnings(dialect):
        return [problem for problem in problems(SITE, text, dialect=dialect) if problem.code == "unlike-original"]

    assert warnings("whp")
    assert not warnings("standard")


def test_a_program_in_brackets_is_not_taken_for_selectors_of_version_1():
    assert on("R1")(run(SITE, wpl("CUP shelf:full R1 { to> R1 }"), dialect="whp")) == CUPS


def test_cases_over_everything_need_no_warning_if_nothing_depends_on_their_result():
    assert not problems(SITE, wpl("[ CUP tag#x | ?7UP tag#y ]", 2), dialect="whp")
    assert all_tags(run(SITE, wpl("[ CUP tag#x | ?7UP tag#y ]", 2), dialect="whp"))[-1] == ["n=4", "y"]


@pytest.mark.parametrize(
    ("pattern", "text", "groups"),
    [
        ("(a|ab)(c|bcd)(d*)", "abcd", "ab,c,d"),
        ("(a?(ab)?)(b?)", "ab", "ab,ab,"),
        ("((a)|(b))+", "ab", "b,,b"),
        ("(a|ab|b){2}(b?)(x?)", "aab", "ab,,"),
        ("^(x|xy)()(y?z)$", "xyz", "xy,,z"),
    ],
)
def test_groups_share_a_match_as_posix_says(pattern, text, groups):
    assert substitution(pattern, "\\1,\\2,\\3", True)(text) == groups


def test_of_all_ways_to_share_a_match_the_one_with_the_longest_first_groups_is_taken():
    parts = ["a|ab", "b*|a", "a?(ab)?", "b|ba|"]
    texts = ["".join(letters) for count in (2, 3) for letters in itertools.product("ab", repeat=count)]
    for first, second, text in itertools.product(parts, parts, texts):
        cuts = [
            cut for cut in range(len(text) + 1) if re.fullmatch(first, text[:cut]) and re.fullmatch(second, text[cut:])
        ]
        if cuts:
            assert substitution(f"^({first})({second})$", "<\\1>", True)(text) == f"<{text[: max(cuts)]}>"
