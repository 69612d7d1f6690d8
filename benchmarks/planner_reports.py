"""What each report, the export and a comparison cost, as a share of running the plan that they describe.

python -m benchmarks.planner_reports [PLAN] [--dialect whp]

With no plan it takes the real warehouse `full-with-moves` or, without that, makes one up.
"""

import argparse
from collections.abc import Callable
from functools import partial

from benchmarks.costs import timed
from benchmarks.planner_sites import REAL_PLANS, made_up_plan
from game.planner.commands.common import add_plan_arguments, load_plan
from game.planner.engine.runner import run
from game.planner.reports.compare import compare
from game.planner.reports.registry import REPORTS
from game.planner.reports.reprint import exact_export
from game.planner.reports.request import Request
from game.planner.reports.worklist import work_list
from game.planner.syntax.reader import read_text_plan

REPEATS = 3
RESHUFFLE = ":WPL:\nforeach:box # { swap ^^^-{id} }\n# [ ^1 tag#first | tag#other ]\n"


def cpu_seconds(work: Callable[[], object]) -> float:
    return min(timed(work) for _ in range(REPEATS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_plan_arguments(parser, "*")
    arguments = parser.parse_args()
    if not arguments.plan and REAL_PLANS.is_dir():
        arguments.plan, arguments.dialect = [str(REAL_PLANS / "full-with-moves" / "plan.org")], "whp"
    read = partial(load_plan, arguments) if arguments.plan else partial(read_text_plan, made_up_plan(1))
    outcome = run(read(), history=True)
    outcome.raise_errors()
    warehouse, export = outcome.warehouse, exact_export(outcome.warehouse, outcome.plan)
    box = next(iter(warehouse.boxes.values()))
    parameters = {"best-shelves": box.style, "best-boxes": box.shelf.name, "best-fit": box.style}
    shuffled = run(read_text_plan(export + RESHUFFLE)).warehouse
    jobs: dict[str, Callable[[], object]] = {
        name: partial(report.render, Request(warehouse, outcome.plan, parameters.get(name, ""), outcome.steps))
        for name, report in REPORTS.items()
    }
    jobs["exact export"] = partial(exact_export, warehouse, outcome.plan)
    jobs["reading that export"] = lambda: run(read_text_plan(export))
    jobs["the same, then WPL on every box"] = lambda: run(read_text_plan(export + RESHUFFLE))
    jobs["diff and work list after that"] = lambda: work_list(compare(warehouse, shuffled, by_id=False))

    whole = cpu_seconds(lambda: run(read()))
    print(f"{len(warehouse.boxes):,} boxes, {len(warehouse.shelves):,} shelves; the plan runs in {whole:.2f} s")
    for name, job in jobs.items():
        seconds = cpu_seconds(job)
        print(f"{name:<34}{seconds * 1000:8.0f} ms {seconds / whole:7.2f} × the run")


if __name__ == "__main__":
    main()
