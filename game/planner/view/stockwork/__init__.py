"""The week in the window: receiving, picking, counting, their paper, and closing the period."""
