"""WPL, the planner's small language for selecting, moving and tagging boxes."""
