"""Orientations, Layout and Colours: the sections that hold for the whole plan."""

from game.core.problems import suggest
from game.planner.engine.context import Context
from game.planner.engine.destinations import names_a_shelf
from game.planner.engine.layout import check_places, resolve_run
from game.planner.engine.misses import no_shelf, warn_of_no_shelf
from game.planner.faults import Fault, quoted
from game.planner.model import LayoutRun
from game.planner.model.colours import colour_names, read_colour
from game.planner.model.geometry import Rule
from game.planner.syntax.outline import plain_lines
from game.planner.syntax.plan import Section
from game.planner.syntax.rules import parse_rule
from game.planner.syntax.selectors import parse_selector
from game.planner.syntax.text import split


def run_orientations(section: Section, context: Context) -> None:
    rules = []

    def run_row(fields: list[str]) -> None:
        context.field = "selector"
        parse_selector(fields[0])
        context.field = "orientations"
        rules.append(Rule(fields[0], parse_rule(fields[1])))

    context.each(context.table(section).rows, run_row)
    context.warehouse.rules = (*rules, *context.warehouse.rules)


def run_layout(section: Section, context: Context) -> None:
    runs: list[LayoutRun] = []
    places = 0

    def report(word: str) -> None:
        context.fail(no_shelf(context, word))

    def run_line(text: str) -> None:
        nonlocal places
        runs.append(resolve_run(context.warehouse, text, report))
        check_places(places := places + sum(map(len, runs[-1])))
        for word in text.lstrip("<>").split() if context.warns and not text.startswith("#") else ():
            pieces = [piece for piece in split(word, "|") if not names_a_shelf(context.warehouse, piece.lstrip("-"))]
            # A name with a space in it is cut here into words, which match nothing on their own.
            if 0 < len(pieces) <= word.count("|") and pieces[0] and not _has_spaced_names(context):
                warn_of_no_shelf(context, pieces[0])

    context.each(plain_lines(section), run_line)
    context.warehouse.layout = tuple(filter(None, runs))


def _has_spaced_names(context: Context) -> bool:
    return any(" " in name for name in context.warehouse.shelf_names.groups)


def run_colours(section: Section, context: Context) -> None:
    colours = {}

    def run_row(fields: list[str]) -> None:
        name, value = fields[0], fields[1].strip()
        context.field = "value"
        if read_colour(value) is None:
            hint = "leave out the `#`" if read_colour(value.removeprefix("#")) else suggest(value, colour_names())
            hint = hint or "write a name such as `teal`, `ff8800`, or `Paired12-3`"
            raise Fault(f"{quoted(value)} is not a colour", value, hint)
        colours[name] = value

    context.each(context.table(section).rows, run_row)
    context.warehouse.colours = {**colours, **context.warehouse.colours}
