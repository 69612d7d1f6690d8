"""The optimal solver. docs/warehouse/solver.md explains the method."""

from game.warehouse.solver.driver import Solution, Status, solve
from game.warehouse.solver.effort import Limits
from game.warehouse.solver.reach import dearest_tasks

__all__ = ["Limits", "Solution", "Status", "dearest_tasks", "solve"]
