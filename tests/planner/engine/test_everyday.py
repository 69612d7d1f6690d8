"""Plans as people write them: exact fits, Org's comments, accents, and what `check` points out."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import planner
from game.planner.engine import runner
from game.planner.engine.leftovers import leftovers
from game.planner.model.misses import Miss
from tests.planner.plans import SPECIAL_SHELVES, all_tags, boxes, problems, read, run, section, shelves, where


def codes(*parts, dialect="standard"):
    return [problem.code for problem in problems(*parts, dialect=dialect)]


def styles(warehouse):
    return [box.style for box in warehouse.boxes.values()]


def apart(text):
    return unicodedata.normalize("NFD", text)


# Exact fits


@given(st.integers(11, 999), st.integers(2, 12), st.integers(0, 2), st.sampled_from(["", "%", "-", "--|", "-->"]))
def test_boxes_that_fit_exactly_fit(tenths, count, axis, mode):
    box, shelf = [120, 120, 120], [120, 120, 120]
    box[axis], shelf[axis] = tenths / 10, tenths * count / 10
    plan = shelves("R,,{},{},{},".format(*shelf)) + boxes("TIN,{},{},{},{}".format(count + 1, *box))
    assert where(run(plan, section("Moves", f"TIN,{mode}R,!20^"))) == ["R"] * count + ["error"]


def test_boxes_that_come_one_at_a_time_fit_exactly_and_pass_the_check():
    plan = shelves("R,,91.8,40,30,") + boxes(*(f"T{number},1,15.3,40,30" for number in range(6)))
    plan += section("Moves", "*,R,!^") + section("Check", "/R") + section("Tags", "*,f=${fit}")
    assert all_tags(run(plan)) == [["@check=InShelf", "f=fit"]] * 6
    assert not codes(plan)


def test_whp_rounds_as_the_original_does_and_says_so():
    plan = shelves("R[12],,91.8,40,30,") + boxes("TIN,6,15.3,40,30") + section("Moves", "TIN,R*,!^")
    assert where(run(plan, dialect="whp")) == ["R1"] * 5 + ["R2"]
    assert codes(plan, dialect="whp") == ["exact-fit"]
    assert not codes(plan.replace("TIN,6", "TIN,5"), dialect="whp")


def test_a_split_into_exact_pieces_leaves_no_sliver():
    assert len(run(shelves("R,,2.1,40,30,"), section("Shelf split", ",R,0.7 0.7 0.7,,")).shelves) == 2 + 3


# Comments

OLD, NEW = boxes("OLD,1,9,9,9"), boxes("NEW,1,9,9,9")
COMMENTED = [
    f"#+BEGIN_COMMENT\n{OLD}#+END_COMMENT\n{NEW}",
    f"  #+begin_example -n\n* Heading\n{OLD}  #+end_example\n{NEW}",
    f"* COMMENT Last year\n{OLD}** Below it\n{OLD}* This year\n{NEW}",
    f"* A\n** TODO [#A] COMMENT\n{OLD}** B\n{NEW}",
    ":Boxes:\nstyle,quantity,l,w,h\n#+BEGIN_COMMENT\nOLD,1,9,9,9\n#+END_COMMENT\nNEW,1,9,9,9\n:END:\n",
]


@pytest.mark.parametrize("text", COMMENTED)
def test_what_org_comments_out_runs_only_in_whp_which_warns(text):
    assert (styles(run(text)), codes(text)) == (["NEW"], [])
    assert ("OLD" in styles(run(text, dialect="whp")), codes(text, dialect="whp")) == (True, ["comment-runs"])


def test_a_heading_that_only_starts_like_a_comment_runs():
    assert styles(run(f"* COMMENTS\n{OLD}* A COMMENT\n{NEW}")) == ["OLD", "NEW"]


def test_a_block_that_never_ends_runs_with_a_warning():
    assert (styles(run(f"#+BEGIN_COMMENT\n{OLD}")), codes(f"#+BEGIN_COMMENT\n{OLD}")) == (["OLD"], ["comment-runs"])


def test_a_dialect_line_counts_under_a_comment_heading_but_not_in_a_block():
    assert planner.loads("* COMMENT Settings\n#+DIALECT: whp\n").dialect.name == "whp"
    assert planner.loads("#+BEGIN_EXAMPLE\n#+DIALECT: whp\n#+END_EXAMPLE\n").dialect.name == "standard"


# Accents

CREME = shelves(apart("Étage,,50,50,50,")) + boxes(apart("CRÈME,1,9,9,9")) + section("Moves", "CRÈME,Étage")


def test_both_spellings_of_an_accent_are_one_name():
    warehouse = run(CREME)
    assert where(warehouse) == ["Étage"]
    assert len(planner.select_boxes(warehouse, apart("CRÈME/Ét*"))) == 1


def test_whp_keeps_them_apart_and_warns():
    assert where(run(CREME, dialect="whp")) == ["pending"]
    assert codes(CREME, dialect="whp").count("two-spellings") == 2


@pytest.mark.parametrize("line", ["file/Février/reçu.org", "files/Février/*ç*", "files/Fé*/*.org"])
@pytest.mark.parametrize(("on_disk", "written"), [(apart, str), (str, apart)])
@pytest.mark.parametrize("dialect", ["standard", "whp"])
def test_a_file_is_found_however_its_accents_are_spelt(tmp_path, line, on_disk, written, dialect):
    (tmp_path / on_disk("Février")).mkdir()
    (tmp_path / on_disk("Février/reçu.org")).write_text(NEW, "utf-8")
    plan = planner.loads(SPECIAL_SHELVES + section("Import", written(line)), directory=tmp_path, dialect=dialect)
    assert styles(planner.run(plan)) == ["NEW"]


# What check points out


@pytest.mark.parametrize(
    ("position", "words"),
    [("^1:1:1+0+0+30", "hangs in the air"), ("^1:1:1+10+0+20", "only 50%"), ("^1:1:1+5+0+20", None), ("^1:1:2", None)],
)
def test_a_box_needs_support(position, words):
    found = problems(shelves("R,,90,50,90,"), section("positions", "R,^1:1:1,A,20,20,20,", f"R,{position},B,20,20,20,"))
    assert [(problem.code, problem.line, words in problem.hint) for problem in found] == [
        ("unsupported", 12, True)
    ] * bool(words)


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("[A-F]1", "`[ABCDEF]`"),
        ("R[1-4]", "`[1234]`"),
        ("R[8-11]", "`[8 9 10 11]`"),
        ("R[01-03]", "`[01 02 03]`"),
        ("R[1..3]", "`[123]`"),
        ("R[A-CX]", "list them all"),
    ],
)
def test_a_range_in_a_name_is_pointed_out(name, hint):
    problem = next(problem for problem in problems(shelves(f"{name},,9,9,9,")) if problem.code == "not-a-range")
    assert hint in problem.hint


@pytest.mark.parametrize("name", ["R-[12]", "[A-1 B-2]", "[AB]-[12]", "R[12#a-b]"])
def test_a_dash_that_is_no_range_is_left_alone(name):
    assert not codes(shelves(f"{name},,9,9,9,"))


def test_a_range_of_numbers_in_a_pattern_is_pointed_out():
    plan = shelves("R[1 2 12],,9,9,9,") + NEW
    assert [problem.hint for problem in problems(plan, section("Moves", "NEW,R[1-12]"))] == ["write `<1-12>`"]
    assert not codes(plan, section("Moves", "NEW,R[1-2]"))


@pytest.mark.parametrize(
    ("first", "named"),
    [("A[123]", ["A1", "A2"]), ("error|A[12]", ["A1"]), ("Overflow|Dock|A1", []), ("X#error|Y#use=pending", [])],
)
def test_real_shelves_that_stand_first_are_pointed_out(first, named):
    found = planner.check(planner.loads(shelves(f"{first},,9,9,9,")))
    assert [problem.message.split("`")[1::2] for problem in found] == [named] * bool(named)


# Leftovers

SMALL = shelves("A|B,,20,10,10,") + boxes("X,5,10,10,10", "HUGE,1,50,50,50", "LOST,1,1,1,1", "JUNK,1,1,1,1")
SMALL += section("Moves", "X,A", "HUGE,A", "LOST,NOWHERE", "JUNK,error", "/error,error", "X/error,B", "/error,error")


def test_a_leftover_is_put_down_to_the_first_move_that_failed():
    outcome = runner.run(read(SMALL), history=True)
    found = leftovers(outcome.warehouse, outcome.steps)
    assert {
        outcome.warehouse.boxes[key].style: (outcome.steps[each.step].text(each.row), each.miss)
        for key, each in found.items()
    } == {
        "X": ("X,A", Miss.FULL),
        "HUGE": ("HUGE,A", Miss.TOO_BIG),
        "LOST": ("LOST,NOWHERE", Miss.NO_SHELF),
        "JUNK": ("JUNK,error", Miss.SENT),
    }


def test_a_failure_is_forgotten_once_the_box_has_stood_on_a_real_shelf():
    plan = shelves("A,,5,5,5,", "B,,10,10,10,") + NEW + section("Moves", "NEW,A", "NEW,B", "NEW,NOWHERE")
    outcome = runner.run(read(plan), history=True)
    assert [each.miss for each in leftovers(outcome.warehouse, outcome.steps).values()] == [Miss.NO_SHELF]


def test_of_several_bays_the_nearest_miss_is_given():
    plan = shelves("A,,10,10,10,", "B,,5,5,5,") + boxes("X,2,10,10,10") + section("Moves", "X,A B")
    outcome = runner.run(read(plan), history=True)
    assert [each.miss for each in leftovers(outcome.warehouse, outcome.steps).values()] == [Miss.FULL]


def test_the_warnings_count_every_leftover_and_the_largest_share_stands_for_the_rest():
    rows = [f"L{number},1,50,50,50" for number in range(30)]
    plan = shelves("A,,5,5,5,") + boxes(*rows, "MANY,7,50,50,50")
    plan += section("Moves", *(f"L{number},A" for number in range(30)), "MANY,A")
    [problem] = runner.run(read(plan), warnings=True).problems
    assert problem.message == "this line leaves 7 of the 37 boxes on the error shelf `error`"
