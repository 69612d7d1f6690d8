import pytest

from game.planner.engine.runner import run
from game.planner.engine.wpl import interpreter
from game.planner.model import printed_tags
from game.planner.syntax.reader import read_text_plan

# Every box has its own number `n`. The shelves take three 40 cm boxes in a row and two up.
STOCK = """\
:Shelves:
name,comment,length,width,height,type
error,,900,90,200,rack
pending,,900,90,200,rack
Y[12#top],,120,50,60,rack
X[12#top],,120,50,60,rack
TALL,,40,50,20;90,rack
:Stocktake:
Bay No,Position,Style,Length,Width,Height,Orientations
X1,^1:1:1,TEAPOT01-RED#n=1#lot=3,40,30,30,^
X1,^2:1:1,TEAPOT01-BLU#n=2#lot=1,40,30,30,^
X1,^3:1:1,TEAPOT01-RED#n=3#lot=2,40,30,30,^
X2,^1:1:1,TEAPOT01-BLU#n=4#lot=2,40,30,30,^
pending,^1:1:1,BOWL#n=5#lot=1,60,30,50,^
pending,^2:1:1,BOWL#n=6,60,30,50,^
pending,^3:1:1,BOWL#n=7,50,30,40,^
:Orientations:
boxes,rule
,!^
:WPL:
"""
FIRST_LINE = STOCK.count("\n") + 1


def outcome_of(program, dialect="standard", drawer=":WPL:"):
    text = STOCK.replace(":WPL:", drawer) + program
    return run(read_text_plan(text, dialect=dialect), warnings=True, history=True)


def boxes_after(program):
    outcome = outcome_of(program)
    outcome.raise_errors()
    return {int(box.tags["n"][0]): box for box in outcome.warehouse.boxes.values()}


def tagged(boxes, key):
    return [n for n, box in boxes.items() if key in box.tags]


def included(program):
    """The numbers of the boxes that a chain ends with, in its order."""
    boxes = boxes_after(f"( {program} ) tag#order=$n[]")
    return sorted(tagged(boxes, "order"), key=lambda n: int(boxes[n].tags["order"][0]))


def shelves_included(program):
    outcome = outcome_of(f"( {program} ) trace:shelves")
    outcome.raise_errors()
    listed = traces(outcome).split("included: ")[1].split("\n")[0]
    return [entry.split()[0] for entry in listed.split(", ")]


def traces(outcome):
    return "\n".join(message.text for message in outcome.output)


def places(program, *numbers):
    boxes = boxes_after(program)
    return [f"{boxes[n].shelf.name} {boxes[n].position}" for n in numbers]


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        ("#", [5, 6, 7, 2, 4, 1, 3]),
        ("TEAPOT01 ^1", [2, 1]),
        ("TEAPOT01 ^^^1", [2]),
        ("TEAPOT01^^^1", [1]),
        ("TEAPOT01^^@^1", [2]),
        ("TEAPOT01^", [2, 4, 1, 3]),
        ("TEAPOT01 ^^^[lot]", [2, 4, 3, 1]),
        ("TEAPOT01 ^^^[lot] #'RED", [3, 1]),
        ("TEAPOT01 ^^^[lot] ^^^@-{id}", [2, 4, 3, 1]),
        ("TEAPOT01 ^^^[lot] ^^^@{id}", [2, 3, 4, 1]),
        ("TEAPOT01 ^^^[lot] ^^^{id}", [1, 2, 3, 4]),
        ("TEAPOT01 ^^^2 #", [2, 4]),
        ("TEAPOT01 ( #n=3 tag#@global=1 , # ) #", [2, 4, 1, 3]),
        ("TEAPOT01 #-n=1 /X1 in:shelves", []),
        ("/X1 in:shelves", [2, 1, 3]),
        ("TEAPOT01 in #top", [4]),
        ("TEAPOT01 #lot=2;3 -~", [2, 4, 1, 3]),
        ("TEAPOT01 #'RED^^^1 -~", [3, 2, 4]),
        ("TEAPOT01 -~", [5, 6, 7]),
        ("TEAPOT01 -~ -~#'RED", [1, 3]),
        ("TEAPOT01 #'RED ^1 ~", [1, 3]),
        ("TEAPOT01 #'RED ^1 ~~", [2, 4, 1, 3]),
        ("TEAPOT01 .~#lot=1", [5, 2]),
        ("TEAPOT01 from #lot=2", [4, 1, 3]),
        ("TEAPOT01 before #lot=2", [2]),
        ("TEAPOT01 upto #'BLU", [2, 4]),
        ("TEAPOT01 after #'BLU", [1, 3]),
        ("TEAPOT01 from #none", []),
        ("TEAPOT01 upto #none", [2, 4, 1, 3]),
        ("TEAPOT01 [ #'RED | # ]", [1, 3, 2, 4]),
        ("TEAPOT01 [ #'RED | # ] #", [2, 4, 1, 3]),
        ("TEAPOT01 [ #lot=2 | #lot=3 ] -~", [2]),
        ("TEAPOT01 [ #lot=2 | -~ ]", [4, 3]),
        ("[ #lot=1 | BOWL ]", [5, 2, 6, 7]),
        ("[ BOWL^^^-[n] | TEAPOT01#'RED | #^^{content} ] #lot=2", [3, 4]),
        ("BOWL ( #lot=1 , #lot=2 )", [5, 6, 7]),
        ("BOWL ; #lot=1", [5, 6, 7]),
        ("BOWL when #lot=1 { #lot=1 } #", [5]),
        ("BOWL if #lot=9 || /nowhere { #lot=1 } else { #-lot }", [6, 7]),
        ("BOWL unless !#lot=9 && /X1 { #lot=1 }", [5, 6, 7]),
        ("foreach:do { #lot=1 } ( TEAPOT01#'RED , BOWL )", [1, 3, 5, 6, 7]),
        ("BOWL #lot=1 delete", [6, 7]),
        ("BOWL to> Y1", [5, 6]),
        ("BOWL to> Y1 -~", [7]),
    ],
)
def test_the_boxes_that_a_chain_ends_with(program, expected):
    assert included(program) == expected


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        ("/Y1|X*", ["X1", "X2", "Y1"]),
        ("/[XY]* /#top /-~", ["X1", "Y1"]),
        ("/[XY]* /#top /~", ["X1", "X2", "Y1", "Y2"]),
        ("/X1 /.~#top", ["X2", "Y2"]),
        ("#'BLU with:boxes", ["X1", "X2"]),
        ("/with #'RED", ["X1"]),
        ("/X* /?#lot=2/#top", ["X2"]),
        ("/[XY]* /[ /#top | /Y* ]", ["X2", "Y2", "Y1"]),
        ("/[ /#top | /[XY]* ] /-~ /?/*1|T*|p*", ["pending"]),
        ("/X* [ /X1 | # ]", ["X1", "X2"]),
    ],
)
def test_the_shelves_that_a_chain_ends_with(program, expected):
    assert shelves_included(program) == expected


def test_a_move_leaves_what_does_not_fit_where_it_was():
    assert places("BOWL to> Y1", 5, 6, 7) == ["Y1 ^1:1:1", "Y1 ^2:1:1", "pending ^3:1:1"]


def test_a_box_is_not_lifted_before_it_moves():
    assert places("#n=4 to> X2", 4) == ["X2 ^2:1:1"]


def test_a_move_keeps_the_order_of_the_cases():
    assert places("TEAPOT01 [ #n=3 | #n=2 ] to> Y1", 3, 2) == ["Y1 ^1:1:1", "Y1 ^1:1:2"]


def test_exits_on_top_only_within_each_part_of_a_destination():
    assert places("TEAPOT01 to^ Y*", 2, 4, 1) == ["Y1 ^1:1:1", "Y1 ^1:1:2", "Y2 ^1:1:1"]
    assert places("TEAPOT01 to ^Y1^Y2", 1) == ["Y1 ^2:1:1"]


def test_a_destination_narrows_the_included_shelves():
    assert places("/#top #n=5 to> Y*", 5) == ["Y2 ^1:1:1"]


@pytest.mark.parametrize(
    ("settings", "place"),
    [
        ("to> X2", "X2 ^2:1:1"),
        ("pmode=above to> X2", "X2 ^1:1:2"),
        ("pmode=above to> p:right X2", "X2 ^2:1:1"),
        ("orules=!| to> Y1", "Y1 |1:1:1"),
        ("orules=!| orules+=!' for:Y* to> Y1", "Y1 '1:1:1"),
        ("orules=!| orules+=!' for:?BOWL/Y* to> Y1", "Y1 |1:1:1"),
        ("orules=!| orules=<empty> to> Y1", "Y1 ^1:1:1"),
        ("orules=!| to> o:!= Y1", "Y1 =1:1:1"),
        ("[ pmode=above ] to> X2", "X2 ^2:1:1"),
    ],
)
def test_modes_and_rules(settings, place):
    assert places(f"#n=1 {settings}", 1) == [place]


def test_tam_sends_leftovers_to_the_error_shelf_with_the_opposite_tags():
    boxes = boxes_after("/Y1 BOWL tam Y*#-left -~ tag#excluded")
    assert [boxes[n].shelf.name for n in (5, 6, 7)] == ["Y1", "error", "Y1"]
    assert tagged(boxes, "left") == tagged(boxes, "excluded") == [6]


def test_swap_leaves_sticky_tags_with_the_place():
    boxes = boxes_after("#'RED swap d:was s:lot ^^^-{id}")
    assert (boxes[1].position, boxes[1].tags["lot"], boxes[1].tags["was-from"]) == ("^3:1:1", ("2",), ("X1 ^1:1:1",))
    assert (boxes[3].position, boxes[3].tags["lot"]) == ("^1:1:1", ("3",))


def test_fill_follows_tags_and_restarts_on_a_new_shelf():
    program = "TEAPOT01^^^[n] tag#at=$select[^2:1:1||nc|^]#on=$select[Y1|no|no|Y2] fill p:at l:$[on] { .~^^^[n] }"
    assert places(program, 1, 2, 3, 4, 5) == ["Y1 ^2:1:1", "Y1 ^2:1:2", "Y1 ^3:1:1", "Y2 ^1:1:1", "pending ^1:1:1"]


def test_toggle_gives_the_excluded_boxes_the_opposite():
    boxes = boxes_after("# tag#old\nTEAPOT01 #'RED toggle#-old#red")
    assert (tagged(boxes, "old"), tagged(boxes, "red")) == ([2, 4, 5, 6, 7], [1, 3])


def test_a_temporary_tag_is_restored_and_others_are_kept():
    boxes = boxes_after("BOWL tag#lot=9#hot b:^^^2 { #lot=9 tag#seen }")
    assert tagged(boxes, "seen") == [5, 6]
    assert (tagged(boxes, "hot"), boxes[5].tags["lot"], "lot" in boxes[6].tags) == ([], ("1",), False)


def test_deleted_boxes_are_gone_from_every_context():
    boxes = boxes_after("TEAPOT01 ( [ #'RED delete | tag#kept ] , to> Y1 )")
    assert {n: box.shelf.name for n, box in boxes.items() if "kept" in box.tags} == {2: "Y1", 4: "Y1"}
    assert sorted(boxes) == [2, 4, 5, 6, 7]


def test_foreach_box_runs_once_for_each_key():
    boxes = boxes_after("TEAPOT01 foreach:box ^^^[lot] { tag#i=$n[] }")
    assert [boxes[n].tags["i"] for n in (1, 2, 3, 4)] == [("1",), ("1",), ("2",), ("1",)]


def test_a_turn_of_a_loop_excludes_the_other_turns():
    boxes = boxes_after("TEAPOT01 #lot=[12] foreach:box ^^^[lot] { when #n=2 { -~ tag#i=$n[] } }")
    assert {n: boxes[n].tags["i"] for n in tagged(boxes, "i")} == {1: ("1",), 4: ("2",), 3: ("3",)}


def test_loops_work_from_everything():
    boxes = boxes_after("foreach:shelf { in:shelves tag#i=$n[] }\nforeach:box # { tag#j=$n[] }")
    assert [(boxes[n].tags["i"], boxes[n].tags["j"]) for n in (4, 7)] == [(("1",), ("2",)), (("3",), ("3",))]


def test_boxes_are_placed_at_a_common_size_and_get_their_own_back():
    boxes = boxes_after("BOWL ^^^2: bsize:max { ^^^-{id} to> Y1 }")
    assert (boxes[6].offset, boxes[7].size) == ((60, 0, 0), (50, 30, 40))


@pytest.mark.parametrize(
    ("program", "names"),
    [
        ("TEAPOT01 to> TALL", ["TALL", "X2", "X1", "X1"]),
        ("TEAPOT01 shelf:full TALL { to> TALL }", ["TALL", "TALL", "TALL", "X1"]),
        ("TEAPOT01 shelf:resize TALL h:{^} { to> TALL }", ["TALL", "TALL", "X1", "X1"]),
        ("TEAPOT01 shelf:resize TALL l:{}*2 { to> TALL }", ["TALL", "TALL", "X1", "X1"]),
    ],
)
def test_a_shelf_is_resized_only_for_the_block(program, names):
    boxes = boxes_after(program)
    assert [boxes[n].shelf.name for n in (2, 4, 1, 3)] == names
    assert (boxes[2].shelf.min, boxes[2].shelf.max) == ((40, 50, 20), (40, 50, 90))


@pytest.mark.parametrize(("cuts", "x"), [("10:70", 10), ("10:!10:!50", 10), ("{^}", 40), ("0:{}/2", 60)])
def test_a_split_is_joined_again(cuts, x):
    box = boxes_after(f"#n=1 /Y1 shelf:split Y1 l:{cuts} {{ to> Y1/baa }}")[1]
    assert (box.shelf.name, box.offset, box.shelf.min, printed_tags(box.shelf.tags)) == (
        "Y1",
        (x, 0, 0),
        (120, 50, 60),
        [],
    )


def test_a_split_into_one_piece_changes_nothing():
    assert places("#n=1 shelf:split Y1 l:500 { to> Y1 }", 1) == ["Y1 ^1:1:1"]


def test_traces_and_pretty():
    outcome = outcome_of("BOWL #lot=1 t:c m:here t:b pr:$[n] o=2^ t:o", drawer=":WPL_@pretty:")
    text = traces(outcome)
    assert text.startswith("version:2\nBOWL #lot=1 trace:count msg:here")
    for part in ("boxes: 1 included, 2 excluded", "included: 5\n  excluded: 6, 7", "2^ (set in this chain)"):
        assert part in text


@pytest.mark.parametrize(
    ("program", "line", "column", "words"),
    [
        ("BOWL\n  to> Y3", 1, 7, "selects no shelf"),
        ("/X* BOWL to> Y1", 0, 14, "none of the shelves"),
        ("empty:boxes=no BOWL #x", 0, 21, "selects no box"),
        ("BOWL [ to> Y1 | a:nob m:full ]", 0, 17, "full: expected no box here, but found 1 box: BOWL"),
        ("TEAPOT01 swap #'RED", 0, 10, "first 2"),
        ("when #none { to> o:x? Y1 }", 0, 21, "not an orientation"),
        ("#none tag#a=${nothing}", 0, 15, "nothing"),
        ("#none tam Y1#@noEmpty", 0, 11, "no box is included"),
        ("BOWL pmode=left", 0, 12, "not a partition mode"),
        ("BOWL^^^^1", 0, 5, "three parts"),
        ("shelf:resize Y1 l:{Q} { BOWL }", 0, 19, "Q"),
    ],
)
def test_errors_name_their_line_and_column(program, line, column, words):
    [error] = outcome_of(program).errors
    assert (error.line, error.column) == (FIRST_LINE + line, column)
    assert words in error.message


def test_every_failing_statement_is_reported():
    assert [error.line for error in outcome_of("to> Q\nBOWL\nto> R").errors] == [FIRST_LINE, FIRST_LINE + 2]


def test_nested_loops_stop_at_the_limit(monkeypatch):
    monkeypatch.setattr(interpreter, "MAX_STEPS", 500)
    [error] = outcome_of("foreach:shelf & /.~ " * 8 + "BOWL").errors
    assert "at most 500 steps" in error.message


@pytest.mark.parametrize(
    "program",
    [
        "BOWL -~ tag#x",
        "[ BOWL | #lot=1 tag#x ]",
        "[ BOWL | tag#x ]",
        "foreach:shelf { stag#x }",
        "when BOWL { BOWL } tag#x",
        "BOWL #lot=1 #n=5 ~~",
        "BOWL tag #x",
        "BOWL to> b:#lot=1 o:^ p:right Y1",
    ],
)
def test_the_whp_dialect_warns_where_a_corrected_fault_matters(program):
    def warnings(dialect):
        return [problem for problem in outcome_of(program, dialect).problems if "original planner" in problem.message]

    assert warnings("whp")
    assert not warnings("standard")


def test_history_credits_each_change_to_its_line():
    step = outcome_of("#n=5\n  tag#a\n  to> Y1").steps[-1]
    assert [step.line_of(change.row) for change in step.boxes] == [FIRST_LINE + 1, FIRST_LINE + 2]


def test_a_runaway_loop_in_a_small_warehouse_is_refused_early():
    [error] = outcome_of("/.~ /* foreach:shelf { " * 7 + "stag#a" + " }" * 7).errors
    assert (error.line, error.message) == (FIRST_LINE, "a WPL program may run at most 52,800 steps here")


def test_loops_whose_turns_multiply_past_the_limit_are_refused_before_their_first_turn():
    outcome = outcome_of("/.~ /* foreach:shelf {\n" * 12 + "stag#a" + " }" * 12)
    [error] = outcome.errors
    assert (error.line, error.hint) == (FIRST_LINE + 8, "this loop has 7, and those around it 5,764,801")
    assert not any("a" in shelf.tags for shelf in outcome.warehouse.shelves.values())


@pytest.mark.parametrize(
    ("program", "lines"),
    [
        ("BOWL tg#a\nBOWL to> X1\nBOWL too> X1", [0, 2]),
        ("version:2\nBOWL [ tg#a\n| tag#b\n]\nBOWL dlete", [1, 4]),
        ("BOWL [ tg#a\nBOWL tag#b", [0]),
    ],
)
def test_each_statement_that_cannot_be_read_is_reported(program, lines):
    assert [error.line - FIRST_LINE for error in outcome_of(program).errors] == lines
