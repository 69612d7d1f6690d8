"""Draws every picture and makes every sound of Werks. Run `python -m tools.werks_art`."""
