"""The pygame toolkit: loop, scenes, theme, widgets, drag and drop, tweens, sprites, sound and jobs. Knows no game."""
