"""Short ways to read a list and to say what came of it."""

import csv
import io

from game import planner
from game.core.reading.grids import text_grid
from game.planner.lists.choices import read_options
from game.planner.lists.headings import header_merit
from game.planner.lists.reading import interpret
from tests.planner.plans import SPECIAL_SHELVES, section, shelves

SHELVES = SPECIAL_SHELVES + shelves("A-01-[12],,300,100,100,")


def read(text, *options, kind=None):
    return interpret(text_grid(text, "list.csv", header_merit), kind, read_options(options)[0])


def rows(listing):
    return [(item.full_name, item.cartons, item.size) for item in listing.items]


def said(listing):
    return [f"{problem.severity}: {problem.message}" for problem in listing.problems]


def as_csv(table, separator=","):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator="\n").writerows(table)
    return out.getvalue()


def importing(folder, line):
    return planner.loads(SHELVES + section("Import", line), directory=folder)
