from game.planner.document.drags import preview
from game.planner.document.fits import shelves_for
from game.planner.document.search import search
from game.planner.placement.stacking import unsupported
from tests.planner.document.plans import DIALECT, document_of, drag, state_of

LOW_BOX = """\
:SHELVES:
name,comment,length,width,height,type
error,,300,60,100,rack
pending,,300,60,100,rack
S,,200,50,100,rack
:END:
:STOCKTAKE:
location,position,style,length,width,height,orientations
S,^1:1:1,LOW,90,40,15,^
:END:
:BOXES:
style,quantity,l,w,h
CUBE,6,50,50,50
:END:
"""


def test_a_preview_changes_nothing_and_shows_what_the_drop_does():
    document = document_of()
    warehouse, before = document.warehouse, state_of(document.warehouse)
    result = preview(warehouse, search(warehouse, "SAUCER01").boxes, warehouse.shelf("A2/1"))
    assert (state_of(warehouse), result.summary) == (before, "All 3 fit on A2/1")
    document.apply(result.edit)
    assert {box.record()[1:7] for box in warehouse.shelf("A2/1").boxes.values()} == {box[1:7] for box in result.placed}


def test_boxes_that_do_not_fit_stay_where_they_are():
    document = document_of()
    assert drag(document, "KETTLE01", "A2/1").summary == "6 of 8 fit on A2/1"
    shelves = sorted(box.shelf.name for box in search(document.warehouse, "KETTLE01").boxes)
    assert shelves == ["A2/1"] * 6 + ["pending"] * 2


def test_no_room_says_why():
    result = drag(document_of(), "MIRROR01", "B1/1")
    assert result.edit is None
    assert "needs 58 cm" in result.reason


def test_find_room_promises_what_a_drag_does_and_nothing_floats():
    document = document_of(DIALECT + LOW_BOX)
    shelf = document.warehouse.shelf("S")
    [candidate] = shelves_for(document.warehouse, search(document.warehouse, "CUBE").boxes[0], 6, now=True)
    assert candidate.room == len(drag(document, "CUBE", "S").placed) == len(shelf.boxes) - 1
    assert candidate.room >= 4
    assert unsupported(shelf) == []
