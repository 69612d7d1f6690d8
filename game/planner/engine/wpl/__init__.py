"""WPL, the planner's small language for selecting, moving and tagging boxes."""

from game.planner.engine.wpl.section import run_section

__all__ = ["run_section"]
