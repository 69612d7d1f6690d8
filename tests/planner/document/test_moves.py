import codecs
import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.problems import InputError
from game.planner.document.appending import append_sections, moves_text, name_dialect
from game.planner.document.drags import Drag, preview
from game.planner.document.search import search
from tests.planner.document.plans import DIALECT, PLAN, stage_of, state_of, state_of_files

DAY = datetime.date(2025, 3, 14)
ODD_NAMES = """\
:SHELVES:
name,comment,length,width,height,type
top left,,120,60,60,rack
"a,b",,120,60,60,rack
-x*,,120,60,60,rack
right1,,120,60,60,rack
Étagère,,120,60,60,rack
:END:
:BOXES:
style,quantity,l,w,h
A/B C,3,34.3,30,20
"*,?",2,30,30,20
--,1,30,30,20
:END:
"""


def previewed(timeline, text, shelf):
    return preview(timeline.warehouse, search(timeline.warehouse, text).boxes, timeline.warehouse.shelf(shelf), text)


def test_a_preview_changes_nothing_and_shows_what_the_drop_does():
    timeline = stage_of()
    before = state_of(timeline.warehouse)
    result = previewed(timeline, "SAUCER01", "A2/1")
    assert state_of(timeline.warehouse) == before
    assert (result.summary, result.drag.rows) == ("All 3 fit on A2/1", ("SAUCER01,%A2/1",))
    timeline.play([result.drag])
    assert {box.record()[:7] for box in timeline.warehouse.shelf("A2/1").boxes.values()} == {
        r[:7] for r in result.placed
    }


def test_boxes_that_do_not_fit_stay_where_they_are():
    timeline = stage_of()
    result = previewed(timeline, "KETTLE01", "A2/1")
    assert result.summary == "6 of 8 fit on A2/1"
    timeline.play([result.drag])
    assert (
        sorted(box.shelf.name for box in search(timeline.warehouse, "KETTLE01").boxes) == ["A2/1"] * 6 + ["pending"] * 2
    )


def test_no_room_says_why():
    result = previewed(stage_of(), "MIRROR01", "B1/1")
    assert result.drag is None
    assert "needs 58 cm" in result.reason


def test_a_box_goes_into_a_hole_rather_than_nowhere():
    timeline = stage_of()
    drags = [previewed(timeline, "KETTLE01", "A2/1").drag]
    timeline.play(drags)
    warehouse = timeline.warehouse
    [taken] = [box for box in warehouse.shelf("A2/1").boxes.values() if box.offset == (40, 0, 30)]
    timeline.play([*drags, preview(warehouse, [taken], warehouse.shelf("SPARE")).drag])
    assert [record.offset for record in previewed(timeline, "SAUCER01^^^1", "A2/1").placed] == [(40, 0, 30)]


def test_a_box_with_a_barcode_is_named_by_it():
    timeline = stage_of(DIALECT + PLAN + ":TAGS:\nselector,tags\nKETTLE01,barcode=K$n[]\n:END:\n")
    assert previewed(timeline, "#barcode=K5", "A2/1").drag.rows == ("KETTLE01#barcode=K5/pending,%A2/1",)


@given(
    st.sampled_from(["standard", "whp"]),
    st.lists(
        st.tuples(st.sets(st.integers(0, 21), min_size=1, max_size=9), st.integers(1, 13)), min_size=1, max_size=4
    ),
)
def test_saved_moves_reproduce_the_screen_and_move_only_what_was_carried(dialect, gestures):
    text = f"#+DIALECT: {dialect}\n{PLAN}{ODD_NAMES}"
    timeline, drags = stage_of(text), []
    for numbers, target in gestures:
        warehouse = timeline.warehouse
        boxes, shelf = list(warehouse.boxes.values()), list(warehouse.shelves.values())[target]
        before = {box.id: box.record() for box in boxes}
        result = preview(warehouse, [boxes[number] for number in sorted(numbers)], shelf)
        assert result.drag or shelf.boxes or shelf.name in ("B1/1", "DEEP")
        if result.drag:
            drags.append(Drag.parse(str(result.drag)))
            assert timeline.play(drags) == []
            expected = before | {record.id: record for record in result.placed}
            assert {box.id: box.record() for box in timeline.warehouse.boxes.values()} == expected
            assert {record.id for record in result.placed} <= {boxes[number].id for number in numbers}
    assert state_of(stage_of(text + moves_text(drags, DAY)).warehouse) == state_of(timeline.warehouse)


def test_a_move_that_the_plan_has_overtaken_is_reported():
    drag = previewed(stage_of(), "SAUCER01", "A2/1").drag
    assert stage_of(DIALECT + PLAN + ":DELETE:\nSAUCER01\n:END:\n").play([drag]) == [drag]


@pytest.mark.parametrize(
    ("mark", "encoding", "line_end", "ending"),
    [
        (b"", "utf-8", "\n", ":END:\n"),
        (b"", "utf-8", "\n", ""),
        (codecs.BOM_UTF8, "utf-8", "\r\n", ":END:"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "\r\n", ":END:\n"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "\n", ":END:\n"),
        (b"", "cp1252", "\r", ":END:\n"),
    ],
)
def test_appending_keeps_every_byte_of_the_plan(tmp_path, mark, encoding, line_end, ending):
    text = DIALECT + "Café notes\n" + PLAN.removesuffix(":END:\n") + ending
    path, original = tmp_path / "plan.org", mark + text.replace("\n", line_end).encode(encoding)
    path.write_bytes(original)
    timeline = stage_of()
    drags = [previewed(timeline, "SAUCER01", "A2/1").drag]
    timeline.play(drags)
    append_sections(path, moves_text(drags, DAY))
    added = path.read_bytes().removeprefix(original).decode(encoding)
    assert added.lstrip().startswith(f"* Moves of 2025-03-14{line_end}** 3 x SAUCER01 to A2/1{line_end}")
    assert state_of_files(path) == state_of(timeline.warehouse)


def test_moves_go_above_the_line_that_ends_the_plan(tmp_path):
    path = tmp_path / "plan.org"
    path.write_bytes(b"* Old\n-- END of plan\nscraps\n")
    append_sections(path, "* New\n")
    assert path.read_bytes() == b"* Old\n\n* New\n-- END of plan\nscraps\n"


@pytest.mark.parametrize(
    ("name", "content"), [("plan.org", b"caf\xe9\n"), ("plan.org", b"a picture\0"), ("a.csv", b"a,b\n")]
)
def test_a_file_that_cannot_take_the_text_is_left_alone(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError):
        append_sections(tmp_path / name, "* 棚\n")
    assert (tmp_path / name).read_bytes() == content


def test_the_dialect_line_goes_first_but_after_a_byte_order_mark(tmp_path):
    path = tmp_path / "plan.org"
    path.write_bytes(codecs.BOM_UTF8 + b":SHELVES:\r\n")
    name_dialect(path, "whp")
    assert path.read_bytes() == codecs.BOM_UTF8 + b"#+DIALECT: whp\r\n:SHELVES:\r\n"
