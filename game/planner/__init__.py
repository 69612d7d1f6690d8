"""The planner: reads warehouse plans, runs them, and reports on and draws the result.

The functions here are its public interface, which docs/planner/api.md describes. Each imports only what it needs.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import datetime
    from collections.abc import Callable
    from pathlib import Path

    from game.core.problems import Problem
    from game.planner.model import Box, Shelf, Warehouse
    from game.planner.slotting.job import Goal
    from game.planner.slotting.proposal import Proposal
    from game.planner.syntax.plan import Plan

__all__ = ["check", "dump", "load", "loads", "proposal_text", "render", "run", "select_boxes", "select_shelves", "slot"]


def load(*files: str | Path, directory: str | Path | None = None, dialect: str | None = None) -> Plan:
    """Read files as one plan. Whatever is wrong with them is reported by `run` and `check`."""
    from game.planner.syntax.reader import read_plan

    return read_plan(files, directory=directory, dialect=dialect)


def loads(text: str, *, directory: str | Path | None = None, dialect: str | None = None) -> Plan:
    """Read a plan from a text."""
    from game.planner.syntax.reader import read_text_plan

    return read_text_plan(text, directory=directory, dialect=dialect)


def run(plan: Plan, *, today: datetime.date | None = None) -> Warehouse:
    """The state after the last section. Raises InputError, with every error, if the plan has any."""
    from game.planner.engine import runner

    outcome = runner.run(plan, today=today)
    outcome.raise_errors()
    return outcome.warehouse


def check(plan: Plan, *, today: datetime.date | None = None) -> list[Problem]:
    """Every error and warning, each on its own."""
    from game.planner.engine import runner

    return runner.run(plan, today=today, warnings=True).every_problem()


def select_boxes(warehouse: Warehouse, selector: str) -> list[Box]:
    """The boxes that a selector such as `MUG#sale/A*^2` selects, in its order. Raises InputError for a bad one."""
    from game.planner.engine import selection
    from game.planner.syntax.places import faults_as_errors

    with faults_as_errors("<selector>", selector):
        return selection.select_boxes(warehouse, selector)


def select_shelves(warehouse: Warehouse, selector: str) -> list[Shelf]:
    """The shelves that a selector such as `/A*#top` or `MUG/A*` selects, oldest first."""
    from game.planner.engine import selection
    from game.planner.syntax.places import faults_as_errors

    with faults_as_errors("<selector>", selector):
        return selection.select_shelves(warehouse, selector)


def slot(
    warehouse: Warehouse,
    goal: Goal = "put-away",
    *,
    progress: Callable[[float], bool | None] = lambda share: None,
    **options: Any,
) -> Proposal:
    """Where boxes should go, as `werkhaus planner slot` proposes. The warehouse stays as it is. Raises InputError."""
    from game.planner.slotting.asking import check_tags, job_for
    from game.planner.slotting.proposal import propose

    check_tags(warehouse)
    return propose(warehouse, job_for(warehouse, goal, **options), progress)


def proposal_text(warehouse: Warehouse, proposal: Proposal) -> str:
    """Plan text that carries out a proposal for this warehouse, when it runs after the warehouse's plan."""
    from pathlib import Path

    from game.planner.document.drafting import draft

    edit, for_original = proposal.edit, warehouse.dialect.follows_original
    return draft(warehouse, edit.changes, Path(), for_original=for_original).sections if edit else ""


def dump(warehouse: Warehouse) -> str:
    """The JSON that `werkhaus planner dump` prints."""
    from game.planner.engine.dump import dump_text

    return dump_text(warehouse)


def render(warehouse: Warehouse, path: str | Path, **options: Any) -> list[Path]:
    """Draw to a .png, .jpg, .svg or .pdf file, with the options of `werkhaus planner render`. Gives the files made."""
    from game.planner import rendering

    return rendering.render(warehouse, path, rendering.RenderOptions(**options))
