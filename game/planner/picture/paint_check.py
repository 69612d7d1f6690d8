"""Finds out, without importing pygame, whether the painter can be used."""

from pathlib import Path

from game.core.problems import file_error
from game.menu.launch import pygame_trouble


def check_painter(output: Path) -> None:
    """Raises InputError, saying what to do, if `output` cannot be painted."""
    if trouble := pygame_trouble():
        raise file_error(output, trouble, "SVG and PDF need no pygame")
