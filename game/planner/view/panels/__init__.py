"""The parts of the planner's window that surround the map."""
