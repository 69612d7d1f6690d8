"""What every planner command shares: the options that say how to read a plan, and running it or refusing."""

import argparse
import datetime
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from game.core.problems import Problem
from game.core.running.arguments import FileNames
from game.core.running.locales import readable
from game.planner.dialect import DIALECT_NOTICE, DIALECTS

if TYPE_CHECKING:
    from game.planner.engine.runner import Outcome
    from game.planner.syntax.plan import Plan

_PATH_ARGUMENTS = ("plan", "files", "old", "new", "dir")


def parse_arguments(
    parser: argparse.ArgumentParser, argv: Sequence[str], earlier: argparse.Namespace | None = None
) -> argparse.Namespace:
    """Options may stand anywhere among the files, and their text is the same under any locale."""
    arguments = parser.parse_intermixed_args(argv, earlier)
    for name, value in vars(arguments).items():
        if name not in _PATH_ARGUMENTS and isinstance(value, str | list):
            setattr(arguments, name, readable(value) if isinstance(value, str) else list(map(readable, value)))
    return arguments


def add_plan_arguments(parser: argparse.ArgumentParser, nargs: str = "+") -> None:
    """PLAN (as `arguments.plan`, a list), --dir, --today and --dialect."""
    about = "files that run in order as one plan; - is stdin"
    parser.add_argument("plan", nargs=nargs, action=FileNames, metavar="PLAN", help=about)
    add_reading_options(parser)


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--dir", metavar="DIR", help="where imports are found (default: the first file's folder)")
    parser.add_argument("--today", type=date_argument, metavar="YYYY-MM-DD", help="the date that ages are counted to")
    parser.add_argument("--dialect", choices=DIALECTS, help="default: the plan's #+DIALECT line, else standard")


def date_argument(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"`{text}` is not a date; write YYYY-MM-DD") from None


def load_plan(arguments: argparse.Namespace, files: Sequence[str] | None = None) -> "Plan":
    """Read the plan that the arguments name, or `files` with the same options."""
    from game.planner.syntax.reader import read_plan

    return read_plan(arguments.plan if files is None else files, directory=arguments.dir, dialect=arguments.dialect)


def run_plan(
    plan: "Plan", today: datetime.date | None, *, history: bool = False, warnings: bool = False, echo: bool = False
) -> "Outcome":
    """Run a plan with a progress bar, whatever its problems. From now on no output can replace a file of it.

    What `:WPL_@pretty:` prints goes to stdout only with `echo`, since there it would spoil a command's own result.
    """
    from game.core.running.collector import collector_paused, set_aside_survivors
    from game.core.running.progress import Progress
    from game.core.saving.files import spare
    from game.planner.engine import runner

    spare(plan.files)
    if plan.dialect_is_guessed:
        print(DIALECT_NOTICE, file=sys.stderr)
    with collector_paused(), Progress("Running the plan", "line") as bar:
        outcome = runner.run(
            plan, today=today, history=history, warnings=warnings, progress=lambda done, total, _: bar(done, total)
        )
        # The command keeps its result to the end, so the collector need never look at it, not even on exit.
        set_aside_survivors()
    for text, trace in outcome.output:
        print(text, file=sys.stdout if echo and not trace and not outcome.errors else sys.stderr)
    return outcome


def show_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        print(problem, file=sys.stderr)


def run_or_refuse(plan: "Plan", today: datetime.date | None, *, history: bool = False, echo: bool = False) -> "Outcome":
    """Run a plan. If it has errors, raise InputError with all of them."""
    outcome = run_plan(plan, today, history=history, echo=echo)
    outcome.raise_errors()
    show_problems(outcome.problems)
    return outcome


def load_or_refuse(arguments: argparse.Namespace, *, history: bool = False) -> "Outcome":
    """Read and run the plan that the arguments name. If it has errors, raise InputError with all of them."""
    return run_or_refuse(load_plan(arguments), arguments.today, history=history)
