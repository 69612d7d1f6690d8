"""Geometry: where in a shelf boxes go."""
