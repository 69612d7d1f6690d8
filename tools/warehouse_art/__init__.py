"""Draws the sprites and synthesises the sounds in assets/warehouse. Run `python -m tools.warehouse_art`."""
