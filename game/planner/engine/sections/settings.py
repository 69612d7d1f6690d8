"""Orientations, Layout and Colours: the sections that hold for the whole plan."""

from game.core.problems import suggest
from game.planner.engine.context import Context
from game.planner.engine.layout import resolve_run
from game.planner.engine.misses import no_shelf
from game.planner.faults import Fault, quoted
from game.planner.model import LayoutRun
from game.planner.model.geometry import Rule
from game.planner.syntax.outline import plain_lines
from game.planner.syntax.plan import Section
from game.planner.syntax.rules import parse_rule
from game.planner.syntax.selectors import parse_selector


def run_orientations(section: Section, context: Context) -> None:
    rules = []

    def run_row(fields: list[str]) -> None:
        parse_selector(fields[0])
        rules.append(Rule(fields[0], parse_rule(fields[1])))

    context.each(context.table(section).rows, run_row)
    context.warehouse.rules = (*rules, *context.warehouse.rules)


def run_layout(section: Section, context: Context) -> None:
    runs: list[LayoutRun] = []

    def report(word: str) -> None:
        context.fail(no_shelf(context, word), group="no shelf")

    def run_line(text: str) -> None:
        runs.append(resolve_run(context.warehouse, text, report))

    context.each(plain_lines(section), run_line)
    context.warehouse.layout = tuple(filter(None, runs))


def run_colours(section: Section, context: Context) -> None:
    from game.planner.picture.colours import colour_names, read_colour

    colours = {}

    def run_row(fields: list[str]) -> None:
        name, value = fields[0], fields[1].strip()
        if read_colour(value) is None:
            hint = "leave out the `#`" if read_colour(value.removeprefix("#")) else suggest(value, colour_names())
            hint = hint or "write a name such as `teal`, `ff8800`, or `Paired12-3`"
            raise Fault(f"{quoted(value)} is not a colour", value, hint)
        colours[name] = value

    context.each(context.table(section).rows, run_row)
    context.warehouse.colours = {**colours, **context.warehouse.colours}
