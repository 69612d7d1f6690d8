"""The model layer that the three scenes share. Nothing here imports pygame."""
