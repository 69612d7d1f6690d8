"""The optimal solver. docs/warehouse/solver.md explains the method."""

from game.warehouse.solver.driver import Solution, Status, solve
from game.warehouse.solver.effort import Limits
from game.warehouse.solver.reach import Reached, dearest_tasks

__all__ = ["Limits", "Reached", "Solution", "Status", "dearest_tasks", "solve"]
