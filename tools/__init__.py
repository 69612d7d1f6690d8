"""Generators of art, levels and screenshots. Run one with `python -m tools.NAME`."""
