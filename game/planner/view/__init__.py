"""The planner's window. Scenes are imported late, because `planner render` uses the painter in this package."""
