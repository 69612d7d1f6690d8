"""The pygame toolkit: loop, scenes, theme, widgets, drag and drop, tweens, sprites, sound and jobs. Knows no game."""

import os

# Results go to stdout, where pygame would print its greeting.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
