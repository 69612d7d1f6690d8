"""Werkhaus: a warehouse puzzle, a board game and a warehouse planner."""

__version__ = "1.0.0"
