"""A small warehouse that the tests of the document and the window share."""

from game.planner.document.timeline import EditedTimeline
from game.planner.engine.runner import run
from game.planner.syntax.reader import read_plan, read_text_plan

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


def stage_of(text=DIALECT + PLAN):
    outcome = run(read_text_plan(text), history=True)
    outcome.raise_errors()
    return EditedTimeline(outcome.steps, outcome.setting)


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
