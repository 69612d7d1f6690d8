"""What `planner check` says, and the limits."""

import pytest

from game.planner import limits
from game.planner.engine.runner import run
from game.planner.syntax.reader import read_text_plan
from tests.planner.plans import SPECIAL_SHELVES, boxes, errors, problems, section, shelves, warnings

RACK = shelves("W01.02,,100,40,50,")


def test_a_problem_shows_its_line_and_a_near_name():
    [problem] = problems(RACK, section("Layout", "error W01.O2"))
    assert str(problem).splitlines() == [
        "<text>:10:7: error: no shelf `W01.O2`",
        " 10 | error W01.O2",
        "    |       ^^^^^^",
        "    = hint: did you mean `W01.02`?",
    ]


def test_independent_problems_are_all_reported_and_their_consequences_are_not():
    text = (
        shelves("A[12],,10x,1,1,", "B,,{A1},1,1,", "C,,1,1")
        + boxes("MUG,x,1,1,1", "TIN#bg=gren,1,1,1,1")
        + section("Mvoes", "a,b")
        + section("Moves", "MUG,A1")
        + section("Layout", "A* B C")
    )
    assert [problem.message for problem in problems(text)] == [
        "there is no section called `Mvoes`",
        "the formula `10x` needs an operator, but found `x`",
        "this row has 4 fields, so it lacks the height",
        "the quantity is wrong: `x` is not a number",
        "`gren` is not a colour",
    ]


@pytest.mark.parametrize(
    ("text", "message", "hint"),
    [
        (section("Delete", "MUGG"), "no box has the style `MUGG`", "did you mean `MUG`?"),
        (section("Delete", "W01.02"), "no box has the style `W01.02`", "for the boxes on that shelf, write `/W01.02`"),
        (
            section("Delete", "#lot"),
            "no box has the tag `lot`",
            "`#lot` means the tag with no value, and `#lot=` with any",
        ),
        (section("Delete", "#lott="), "no box has the tag `lott=`", "did you mean `lot`?"),
        (section("Delete", "MUG/W01.02"), "`MUG/W01.02` selects no box", ""),
        (section("Moves", "MUG,W01.O2|W01.02"), "no shelf `W01.O2`", "did you mean `W01.02`?"),
        (section("Tags", "MUG,bg=ornage"), "`ornage` is not a colour", "did you mean `orange`?"),
        (
            section("ShelfTags", "W01.02,cold"),
            "`W01.02` is read as a box selector, and selects no shelf",
            "a shelf's name comes after a `/`: write `/W01.02`",
        ),
        (
            section("Stocktake", "W01.02,TENT,2,59,50,40,!="),
            "1 box is left on the error shelf `error`",
            "`TENT`: needs 59 cm; 41 cm are free in W01.02",
        ),
        (
            section("positions", "W01.02,^+95,A,10,10,10,"),
            "`A` sticks out of `W01.02`",
            "`A` at ^10:1:1+5+0+0 reaches 5 cm past the end",
        ),
        (
            section("positions", "W01.02,^+0,A,10,10,10,", "W01.02,^+5,B,10,10,10,"),
            "`B` overlaps another box on `W01.02`",
            "`A` at ^1:1:1 shares room with `B` at ^1:1:1+5+0+0",
        ),
    ],
)
def test_warnings_stand_at_the_line_to_blame(text, message, hint):
    [problem] = problems(RACK, boxes("MUG#lot=1,1,1,1,1"), text)
    assert (problem.severity, problem.message, problem.hint) == ("warning", message, hint)
    assert problem.source == text.splitlines()[-2]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (shelves("B,,9;5,1,1,"), "`B` has a size below 0, or a minimum above its maximum"),
        (boxes("A,-2,1,1,1"), "a quantity below 0 makes no box, and takes none away"),
        (section("Layout", "W01.02|Q"), "no shelf `Q`"),
        (section("Orientations", "Q,^"), "this rule names the style `Q`, which the plan never has"),
        (section("Moves_@noempt", "#!,error"), "`@noempt` is not an option, so it is taken for a tag"),
        (shelves("W01.02,,1,1,1,"), "there is already a shelf called `W01.02`"),
        (shelves("B,,{error:long},1,1,"), "the accessor `long` is read as `l`"),
        (section("Layout_x", "error"), "this section takes no drawer tags, so `x` is ignored"),
        (
            section("Layout", "gone") + section("Layout", "error"),
            "this layout has no effect, since only the last one counts",
        ),
        (
            section("positions", "W01.02,^+2.5,A,1,1,1,"),
            "`2.5` in this position is not a whole number, so it is ignored",
        ),
        (boxes("A,1,1,1,1") + section("Delete", "A^1[x]"), "`[x]` after a number selector is ignored"),
    ],
)
def test_what_the_original_ignores_in_silence(text, message):
    assert warnings(RACK, text) == [message]


def test_a_shelf_that_was_skipped_as_the_header_is_missed():
    assert errors(":Shelves:\nA1,,9,9,9,rack\nA2,,{A1},9,9,rack\n") == ["no shelf `A1`"]


def test_repeats_are_grouped_unless_all_are_asked_for(werkhaus, tmp_path):
    text = SPECIAL_SHELVES + section("Delete", *(f"GONE{number}" for number in range(300)))
    (tmp_path / "plan.org").write_text(text, "utf-8")
    grouped, every = (werkhaus("planner", "check", *option, tmp_path / "plan.org")[2] for option in ((), ("--all",)))
    assert (grouped.count(": warning: "), every.count(": warning: ")) == (1, 300)
    assert "299 more like this, on lines 7, 8, 9" in grouped


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (shelves("[0123456789]" * 9 + ",,1,1,1,"), "at most 20,000 names"),
        (shelves("A,," + "(" * 400 + "1" + ")" * 400 + ",1,1,"), "nest at most 50 deep"),
        (shelves("A,," + "1+" * 600 + "1,1,1,"), "at most 1,000 characters"),
        (shelves("A" * 9000 + "[0123456789]" * 3 + ",,1,1,1,"), "at most 2,000,000 characters"),
        (shelves("[0123456789]" * 3 + ",,1,1,1,") + section("Layout", "?* " * 900), "at most 200,000 shelves"),
        (shelves("A,,1e300*1e300,1,1,"), "beyond the limit"),
        (boxes("A,999999999999,1,1,1"), "at most 500,000 boxes"),
        (section("Stocktake", "error,A[123],400000,1,1,1,"), "at most 500,000 boxes"),
        (boxes("A,2000,1,1,1") + section("Clones", "A,2000,"), "at most 500,000 boxes"),
        (boxes("A" * 100_001 + ",1,1,1,1"), "at most 100,000 characters"),
        (boxes("A#v=x,1,1,1,1") + section("Tags", *[",v=$[v]$[v]"] * 40), "at most 100,000 characters"),
        (boxes("A,1,1,1,1") + section("Tags", ",v=$n[%999999999d]"), "at most 1,000 characters wide"),
        (section("Delete", "[" * 50_000), "at most 1,000 characters"),
        (section("Transform", ",((a{999}){999}){999},b"), "multiply to at most 10,000"),
        (section("Stocktake", "error,A,1,0.0003,0.0007,0.0005,"), "too small for this shelf"),
        (section("Stocktake", "-->error,A,1,0.1,0.1,0.1,!="), "at most 200,000 cells"),
        (section("ShelfSplit", ",error" + f",{'1 ' * 90}" * 3), "at most 50,000 shelves"),
        (boxes("A#x,1,1,1,1") + section("Transform", *[r",^x.*,\0a#\0b#\0c#\0d"] * 40), "at most 10,000 tags"),
        (section("ShelfSplit", ",error," + "1 " * 200 + ",,"), "at most 100 pieces"),
    ],
    ids=lambda value: value[:30],
)
def test_a_limit_is_refused_at_once(text, cause):
    [message] = errors(text)
    assert cause in message


@pytest.mark.parametrize(("name", "row"), [("Boxes", "A,1,1,1,1"), ("positions", "error,^1:1:1,A,1,1,1,")])
def test_rows_that_add_up_to_too_many_boxes_are_refused_before_any_is_made(monkeypatch, name, row):
    monkeypatch.setattr(limits, "BOXES", 3)
    text = SPECIAL_SHELVES + section(name, *[row] * 5)
    outcome = run(read_text_plan(text))
    [error] = outcome.errors
    fourth = text.splitlines().index(row) + 4
    assert (error.line, error.message, outcome.warehouse.boxes) == (fourth, "a plan may have at most 3 boxes", {})


def test_a_slow_regular_expression_is_stopped(monkeypatch):
    monkeypatch.setattr(limits, "REGEX_SECONDS", 0.02)
    [message] = errors(boxes(f"A#{'a' * 200}!,1,1,1,1"), section("Transform", ",^(a|aa)+$,b"))
    assert message == "this pattern takes longer than the limit of 0.02 s"


def test_a_run_stops_after_so_many_errors():
    assert len(errors(boxes(*(f"A,x{number},1,1,1" for number in range(1000))))) == limits.ERRORS + 1


@pytest.mark.parametrize(
    ("actions", "expected"),
    [
        ("/W01.O2 > pending", ["no shelf `W01.O2`"]),
        ("MUGG > #dead", ["no box has the style `MUGG`"]),
        ("/W01.02 > pending", []),
    ],
)
def test_a_stage_of_a_rearrangement_that_names_nothing_is_pointed_out(actions, expected):
    assert warnings(RACK, boxes("MUG,1,1,1,1"), section("Rearrange", f"MUG,{actions}")) == expected


@pytest.mark.parametrize(
    ("text", "start"),
    [
        (shelves("right1,,9,9,9,") + boxes("A,1,1,1,1") + section("Moves", "A,right1"), "this is read as a shelf's"),
        (shelves("A#t[1],,9,9,9,", "B[1#t]|C#t|D[1]#t,,9,9,9,"), "a `#` before a bracket starts the tags"),
    ],
)
def test_whp_says_where_a_name_is_read_better_than_by_the_original(text, start):
    [message] = warnings(text, dialect="whp")
    assert (message.startswith(start), warnings(text)) == (True, [])
