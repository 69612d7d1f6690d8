"""The planner's dialogs."""
