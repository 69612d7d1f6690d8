"""The planner: reads warehouse plans, runs them, and reports on and draws the result."""
