"""Fonts and contrast, for the window and for pictures alike."""
