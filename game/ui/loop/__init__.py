"""The window, its loop and its events."""
