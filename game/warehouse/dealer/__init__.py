"""Deals puzzles and endless tasks from a seed. The solver vets everything, so nothing dealt is impossible."""

from game.warehouse.dealer.codes import Deal, random_deal
from game.warehouse.dealer.difficulties import DIFFICULTIES, difficulty
from game.warehouse.dealer.puzzles import deal

__all__ = ["DIFFICULTIES", "Deal", "deal", "difficulty", "random_deal"]
