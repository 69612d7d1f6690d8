"""`werkhaus planner render`: a plan as PNG, JPEG, SVG or PDF."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.core.reading.numbers import parse_integer, parse_number
from game.core.running.progress import Progress
from game.planner.commands.common import add_plan_arguments, load_or_refuse
from game.planner.commands.output import plan_title
from game.planner.commands.steps import state_at, steps_done
from game.planner.engine.history import Step
from game.planner.model import Warehouse
from game.planner.picture.fullness import MEASURES
from game.planner.picture.paging import PAPERS
from game.planner.picture.runs import plan_runs
from game.planner.rendering import SUFFIXES, RenderOptions, render


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_plan_arguments(parser)
    result = parser.add_mutually_exclusive_group(required=True)
    result.add_argument("-o", "--output", type=_picture_path, metavar="OUT", help="a .png, .jpg, .svg or .pdf file")
    result.add_argument("--list", action="store_true", help="list the plan's runs and steps instead of drawing")

    add = parser.add_argument_group("what to draw (default: the whole layout, after the last section)").add_argument
    add("--run", default="", help="one run, by its name, its line in the layout (from 1) or one of its shelves")
    add("--shelves", default="", metavar="SELECTOR", help="only these shelves, such as 'A*/*' or '#cold'")
    add("--per-run", action="store_true", help="one file a run, named after OUT")
    add("--step", help="the state after this many sections, or at the end of the heading with this text")

    size = parser.add_argument_group("size (default: large enough to read the labels)")
    either = size.add_mutually_exclusive_group()
    either.add_argument("--scale", type=_scale, help="pixels a centimetre; in a PDF a pixel is half a point")
    either.add_argument("--height", type=_pixels, metavar="PIXELS", help="the height of each PNG, JPEG or SVG")
    size.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="for PDF (default: a4)")

    look = parser.add_argument_group("look")
    add = look.add_argument
    add("--highlight", default="", metavar="SELECTOR", help="pick out these boxes and dim the rest")
    add("--colour-by", "--color-by", default="", metavar="WHAT", help="a tag, an attribute or text with $ forms")
    add("--label", default="", metavar="WHAT", help="write this on the boxes; read as for --colour-by")
    # With an optional value, `--fullness plan.org` would take the plan for it.
    add("--fullness", action="store_const", const="volume", help="colour the shelves by how full they are")
    add("--fullness-by", dest="fullness", choices=MEASURES, help="the same, by this measure rather than volume")
    add("--legend", action=argparse.BooleanOptionalAction, help="default: with --colour-by or --fullness")
    add("--title", help="the heading (default: the plan's name, except on a PNG, JPEG or SVG of one run)")
    either = look.add_mutually_exclusive_group()
    either.add_argument("--dark", action="store_true", help="on a dark canvas")
    either.add_argument("--save-ink", action="store_true", help="white shelves and pale boxes, for printing")


def run(arguments: argparse.Namespace) -> int:
    outcome = load_or_refuse(arguments, history=arguments.list or arguments.step is not None)
    warehouse, title = state_at(outcome, arguments.step, "--step"), plan_title(outcome.plan)
    if arguments.step is not None:
        title += f", step {steps_done(outcome.steps, arguments.step)} of {len(outcome.steps)}"
    if arguments.list:
        _list(warehouse, outcome.steps)
        return 0
    with Progress("Drawing", "%") as bar:
        files = render(warehouse, arguments.output, _options(arguments, title), bar, _note)
    print(*files, sep="\n")
    return 0


def _options(arguments: argparse.Namespace, title: str) -> RenderOptions:
    chosen = {name: getattr(arguments, name) for name in RenderOptions.__dataclass_fields__}
    if arguments.legend is None:
        chosen["legend"] = bool(arguments.colour_by or arguments.fullness)
    if arguments.title is None:
        has_own_heading = (arguments.run or arguments.per_run) and arguments.output.suffix.lower() != ".pdf"
        chosen["title"] = "" if has_own_heading else title
    return RenderOptions(**chosen)


def _list(warehouse: Warehouse, steps: list[Step]) -> None:
    print("Runs")
    for plan in plan_runs(warehouse):
        print(f"{plan.number:>5}  {plan.name}{'' if plan.in_layout else '  (not in the layout)'}")
    print("Steps")
    for number, step in enumerate(steps, 1):
        print(f"{number:>5}  {' > '.join([*step.headings, step.kind.value])}  ({step.source.file}:{step.line})")


def _note(text: str) -> None:
    print(f"note: {text}", file=sys.stderr)


def _picture_path(text: str) -> Path:
    if Path(text).suffix.lower() not in SUFFIXES:
        raise argparse.ArgumentTypeError(f"`{text}` must end in .png, .jpg, .svg or .pdf")
    return Path(text)


def _scale(text: str) -> float:
    with _as_usage_error():
        RenderOptions(scale=(scale := parse_number(text)))
    return scale


def _pixels(text: str) -> int:
    with _as_usage_error():
        RenderOptions(height=(height := parse_integer(text)))
    return height


@contextmanager
def _as_usage_error() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
