"""What running a plan gives."""

from functools import cached_property
from typing import NamedTuple

from game.core.problems import InputError, Problem
from game.planner.engine.context import Finding, Note, Said
from game.planner.engine.diagnostics import as_problems
from game.planner.engine.history import Step
from game.planner.engine.timeline import Setting
from game.planner.model import Warehouse
from game.planner.model.geometry import Rule
from game.planner.model.warehouse import Products
from game.planner.syntax.outline import plain_lines
from game.planner.syntax.plan import Plan


class Done(NamedTuple):
    """What a section left behind, besides its changes."""

    notes: list[Note]
    output: list[Said]
    rules: tuple[Rule, ...]
    unstocked: Products
    tag_text: int

    @property
    def error_count(self) -> int:
        return sum(note.level == "error" for note in self.notes)


class Outcome:
    def __init__(self, plan: Plan, warehouse: Warehouse, warns: bool) -> None:
        self.plan = plan
        self.warehouse = warehouse
        """The final state. If there are errors, it is what the other lines made."""
        self.warns = warns
        self.steps: list[Step] = []
        """One for each section in running order, but for Layout and Colours. Empty unless history was asked for."""
        self.has_history = False
        """Warnings alone give only the steps' changes that they need."""
        self.reused = 0
        """How many of the steps were taken from the previous run."""
        self.done: list[Done] = []
        self.findings: list[Finding] = []

    @cached_property
    def problems(self) -> tuple[Problem, ...]:
        """Errors first, with repeats grouped."""
        return tuple(self._problems(grouped=True))

    @property
    def errors(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self.problems if problem.severity == "error")

    @property
    def output(self) -> list[Said]:
        """What WPL programs printed."""
        return [said for done in self.done for said in done.output]

    @property
    def setting(self) -> "Setting":
        warehouse, layout = self.warehouse, self.plan.layout
        lines = tuple(text for _, text in plain_lines(layout)) if layout else ()
        rest = (warehouse.colours, self.plan.racks, tuple(warehouse.unstocked.values()))
        return Setting(warehouse.dialect, warehouse.today, warehouse.rules, lines, *rest)

    def every_problem(self) -> list[Problem]:
        """Unlike `problems`, with each repeat on its own."""
        return self._problems(grouped=False)

    def raise_errors(self) -> None:
        if self.errors:
            raise InputError(*self.problems)

    def _problems(self, grouped: bool) -> list[Problem]:
        if not self.findings and not self.plan.problems:
            return []
        return as_problems(self.plan, self.findings, grouped)
