"""What a user asks of a rendered file, and the runs, look and legends that come of it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.core.problems import suggest
from game.planner.engine.selection import named_shelves, select_boxes, select_shelves
from game.planner.faults import Fault, quoted
from game.planner.model import Warehouse
from game.planner.picture.fullness import MEASURES
from game.planner.picture.legend import Legend, colour_boxes, fullness_legend, plan_legend
from game.planner.picture.look import Look
from game.planner.picture.paging import PAPERS
from game.planner.picture.runs import RunPlan, plan_runs
from game.planner.picture.values import box_values
from game.planner.syntax.places import faults_as_errors

SMALLEST_SCALE, LARGEST_SCALE = 0.001, 100.0
LEAST_HEIGHT = 16


@dataclass(frozen=True)
class RenderOptions:
    """As the options of `werkhaus planner render`, which docs/planner/pictures.md describes."""

    run: str = ""
    shelves: str = ""
    per_run: bool = False
    scale: float | None = None
    height: int | None = None
    highlight: str = ""
    colour_by: str = ""
    label: str = ""
    fullness: str | None = None
    legend: bool = False
    dark: bool = False
    paper: str = "a4"
    title: str = ""
    save_ink: bool = False

    def __post_init__(self) -> None:
        if self.paper not in PAPERS:
            raise ValueError(f"paper must be one of {', '.join(PAPERS)}")
        if self.dark and self.save_ink:
            raise ValueError("a dark picture cannot save ink")
        if self.fullness is not None and self.fullness not in MEASURES:
            raise ValueError(f"fullness must be one of {', '.join(MEASURES)}")
        if self.scale is not None and not SMALLEST_SCALE <= self.scale <= LARGEST_SCALE:
            raise ValueError(f"the scale must be from {SMALLEST_SCALE:g} to {LARGEST_SCALE:g} pixels a centimetre")
        if self.height is not None and not LEAST_HEIGHT <= self.height < 10**9:
            raise ValueError(f"the height must be a number of pixels, from {LEAST_HEIGHT}")


def chosen_runs(warehouse: Warehouse, options: RenderOptions) -> list[RunPlan]:
    runs = plan_runs(warehouse)
    if options.run:
        with faults_as_errors("--run", options.run):
            runs = [_named_run(runs, options.run)]
    if options.shelves:
        with faults_as_errors("--shelves", options.shelves):
            return _with_shelves(warehouse, runs, options.shelves)
    if not options.run and any(run.in_layout for run in runs):
        # Shelves that the layout leaves out stay out, unless boxes would go missing with them.
        runs = [run if run.in_layout else run.keeping(lambda shelf: bool(shelf.boxes)) for run in runs]
    return [run for run in runs if run.bays]


def look_and_legends(warehouse: Warehouse, options: RenderOptions) -> tuple[Look, list[Legend]]:
    highlight, colours, legends = None, None, []
    if options.highlight:
        with faults_as_errors("--highlight", options.highlight):
            highlight = frozenset(box.id for box in select_boxes(warehouse, options.highlight))
    if options.colour_by:
        _require_values(warehouse, "--colour-by", options.colour_by)
        legends.append(colour_boxes(warehouse, options.colour_by))
        colours = legends[0].colours
    if options.label:
        _require_values(warehouse, "--label", options.label)
    if options.fullness:
        legends.append(fullness_legend(warehouse, options.fullness, options.dark))
    look = Look(
        options.dark,
        highlight,
        box_colours=colours,
        fullness=options.fullness,
        box_title=options.label,
        still=True,
        save_ink=options.save_ink,
    )
    return look, (legends or [plan_legend(warehouse)]) if options.legend else []


def _require_values(warehouse: Warehouse, option: str, source: str) -> None:
    if warehouse.boxes and not any(box_values(warehouse, source, option).values()):
        known = {"style", "content"}.union(*(box.tags for box in warehouse.boxes.values()))
        with faults_as_errors(option, source):
            raise Fault(f"no box has a value for {quoted(source)}", hint=suggest(source, known))


def _with_shelves(warehouse: Warehouse, runs: Sequence[RunPlan], selector: str) -> list[RunPlan]:
    """The selector is one of shelves or, if that finds none, one of `boxes/shelves`."""
    named = [] if selector.startswith("/") else named_shelves(warehouse, selector)
    wanted = set(named or select_shelves(warehouse, selector))
    kept = [run for run in (run.keeping(wanted.__contains__) for run in runs) if run.bays]
    if not kept:
        hint = suggest(selector.removeprefix("/"), (shelf.name for shelf in warehouse.shelves.values()))
        raise Fault(
            f"no shelf matches {quoted(selector)}", hint="`*` stops at a `/`: try `A*/*`" if "*" in selector else hint
        )
    return kept


def _named_run(runs: Sequence[RunPlan], text: str) -> RunPlan:
    """By its name, its number, or the name of a shelf in it."""
    tests: list[Callable[[RunPlan], bool]] = [
        lambda run: run.name == text,
        lambda run: str(run.number) == text,
        lambda run: any(shelf.name == text for shelf in run.shelves),
        lambda run: text.casefold() in re.split(" · | – ", run.name.casefold()),
    ]
    for run in (run for test in tests for run in runs if test(run)):
        return run
    hint = suggest(text, (run.name for run in runs)) or "--list names the runs"
    raise Fault(f"there is no run {quoted(text)}", hint=hint)
