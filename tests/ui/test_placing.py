import shutil
from pathlib import Path

import pygame
import pytest

from game.ui.loop import placing
from game.ui.loop.placing import TITLE_BAR, Placing, first_placing, remember

USUAL = (1280, 720)
LAPTOP = (0, 0, 1280, 672)
"""1920x1080 at 150%, less the task bar."""
DESK = (1280, 0, 2560, 1392)


@pytest.fixture
def screens(monkeypatch):
    return lambda *bounds: monkeypatch.setattr(placing, "_usable_bounds", lambda: bounds)


@pytest.mark.parametrize("screen", [LAPTOP, DESK, (0, 25, 1440, 805), (72, 0, 1021, 614), (0, 0, 3840, 2112)])
def test_the_window_and_its_title_bar_are_on_screen_and_clear_of_the_task_bar(screens, screen):
    screens(screen)
    x, y, width, height, _ = first_placing(None, USUAL)
    assert pygame.Rect(screen).contains((x, y - TITLE_BAR, width, height + TITLE_BAR))
    assert height >= 0.7 * screen[3]


def test_it_returns_to_where_it_was_unless_that_screen_has_gone(screens):
    remember(Placing(1500, 100, 2000, 1200))
    screens(LAPTOP, DESK)
    assert first_placing(None, USUAL) == Placing(1500, 100, 2000, 1200)
    screens(LAPTOP)
    assert first_placing(None, USUAL) == Placing(0, TITLE_BAR, 1280, 640)


def test_a_size_that_is_asked_for_is_kept(screens):
    remember(Placing(10, 50, 1100, 640, maximised=True))
    screens(LAPTOP)
    assert first_placing((1920, 1080), USUAL) == Placing(0, TITLE_BAR, 1920, 1080)


def test_the_first_format_opens(screens, home):
    home.mkdir()
    shutil.copy(Path(__file__).with_name("samples") / "window-1.json", home / "window.json")
    screens(DESK)
    assert first_placing(None, USUAL) == Placing(1400, 90, 1600, 900, maximised=True)


def test_sdl_is_found_and_knows_the_screen(driver):
    assert placing._usable_bounds() == [(0, 0, *pygame.display.get_desktop_sizes()[0])]
