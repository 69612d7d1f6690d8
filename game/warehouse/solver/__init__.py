"""The optimal solver. docs/warehouse/solver.md explains the method."""

from game.warehouse.solver.driver import Solution, Status, solve
from game.warehouse.solver.effort import Limits

__all__ = ["Limits", "Solution", "Status", "solve"]
