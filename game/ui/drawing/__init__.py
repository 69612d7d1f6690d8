"""Drawing in logical units: the canvas, the theme, text, images and animation."""
