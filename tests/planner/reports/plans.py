"""A small warehouse whose figures are easy to work out by hand."""

from game.planner.engine.runner import run
from game.planner.reports.registry import NAMES
from game.planner.reports.request import Request
from game.planner.syntax.reader import read_text_plan

SHELVES = """\
#+DIALECT: standard
:Shelves:
name,comment,length,width,height,type
error#summary=_out,,1000,100,100,floor
pending#summary=_out,,1000,100,100,floor
B[12],,200,100,100;150,rack
A[123],,100,50,100,rack
WALL#sep,,10,0,100,rack
:END:
"""
HEADER = "Bay No,Position,Style,Length,Width,Height,Orientations"
STOCK = f"""\
{SHELVES}* Stock
:Stocktake:
{HEADER}
A1,^1:1:1,TEAPOT01-RED#lot=1,50,25,36.5,^
A1,^2:1:1,TEAPOT01-BLU#lot=2;3,50,25,36.5,^
B1,=1:1:1+5+0+0,CRATE#heavy,100,100,100,=|
pending,^1:1:1,CRATE,100,100,100,=|
:END:
"""


def outcome_of(text, dialect=None):
    outcome = run(read_text_plan(text, dialect=dialect), history=True)
    outcome.raise_errors()
    return outcome


def request_for(text, parameter=""):
    outcome = outcome_of(text)
    return Request(outcome.warehouse, outcome.plan, parameter, outcome.steps)


def report(name, text=STOCK, parameter="", form="text"):
    return NAMES[name].render(request_for(text, parameter), form).splitlines()


def stocked(*rows):
    """The shelves, with boxes of 20 cm given as `shelf,position,name`."""
    return "\n".join([f"{SHELVES}:Stocktake:", HEADER, *(f"{row},20,20,20,^" for row in rows), ":END:\n"])
