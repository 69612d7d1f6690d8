"""From a warehouse to shapes, and from shapes to files. Nothing here imports pygame."""
