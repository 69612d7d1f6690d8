"""A small warehouse that the tests of the document and the window share."""

import time

from game.planner.document.document import PlanDocument
from game.planner.document.drags import preview
from game.planner.document.loading import PlanFacts, read, stamps_when_read
from game.planner.document.opening import PlanSource
from game.planner.document.search import search
from game.planner.document.session import SavedSession
from game.planner.engine.runner import run
from game.planner.syntax.reader import read_plan

DIALECT = "#+DIALECT: standard\n"
PLAN = """\
* Racks
:SHELVES:
name,comment,length,width,height,type
error,,300,60,100,rack
pending,,300,60,100,rack
A[12]/[12],,120,60,60,rack
B1/1,,50,60,30,rack
DEEP,,80,120,30,rack
SPARE,,120,60,60,rack
:END:
:LAYOUT:
A1/* A2/*
B1/* DEEP
error pending
:END:
:ORIENTATIONS:
selector,orientation
/DEEP,!3^
*,!^
:END:
* Stock
** Count
:STOCKTAKE:
location,style,quantity,length,width,height,orientations
A1/1,TEAPOT01-RED#lot=1,2,40,40,30,^
A1/1,TEAPOT01-BLUE#lot=2,2,40,40,30,^
DEEP,SAUCER01-WHITE#lot=1,3,40,40,30,^
:END:
** Deliver
:BOXES_new:
style,quantity,l,w,h
KETTLE01-STEEL,8,40,40,30
MIRROR01-OVAL,1,58,40,30
:END:
* Moves
:MOVES:
selector,location
TEAPOT01#'BLUE,A2/2
:END:
:MOVES:
selector,location
MIRROR01,B1/1
:END:
"""


def loaded(source):
    """The steps and facts of a plan, as the window receives them."""
    outcome = run(read(source), history=True)
    outcome.raise_errors()
    return outcome.steps, PlanFacts.of(outcome, stamps_when_read(outcome.plan, time.time_ns()))


def document_of(text=DIALECT + PLAN):
    source = PlanSource((), dialect="whp" if "#+DIALECT: whp" in text else None, extra=text)
    return PlanDocument(source, *loaded(source))


def opened(path):
    """As the window opens it, with the edits that were left unsaved."""
    source = PlanSource((path,))
    saved = SavedSession.latest_of(source)
    return PlanDocument(source, *loaded(source), saved)


def drag(document, text, shelf):
    """Drop the boxes that a search finds on a shelf."""
    warehouse = document.warehouse
    result = preview(warehouse, search(warehouse, text).boxes, warehouse.shelf(shelf))
    if result.edit:
        document.apply(result.edit)
    return result


def state_of(warehouse):
    """Everything that can be seen of the boxes."""
    return [
        (box.name, box.size, box.shelf.name, box.offset, box.orientation, dict(box.tags))
        for box in warehouse.boxes.values()
    ]


def state_of_files(*files):
    outcome = run(read_plan(files))
    outcome.raise_errors()
    return state_of(outcome.warehouse)
