"""What the planner's window does, without the window: loading, the timeline, searching, dragging and saving moves."""
