"""Werkhaus: a warehouse puzzle, a board game and a warehouse planner."""

import os

__version__ = "1.1.0"

# Results go to stdout, where pygame would print its greeting.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
