import pygame
import pytest

from game.ui.loop.event_sieve import EventSieve


def presses(key, *frames):
    """How many presses get through in each frame. `v` is the key going down, `^` is it coming up."""
    sieve, kinds = EventSieve(), {"v": pygame.KEYDOWN, "^": pygame.KEYUP}
    sifted = [sieve.sift([pygame.Event(kinds[sign], key=key) for sign in frame]) for frame in frames]
    return [sum(event.type == pygame.KEYDOWN for event in events) for events in sifted]


@pytest.mark.parametrize("key", [pygame.K_z, pygame.K_ESCAPE])
def test_one_tap_acts_once_however_slow_the_frame(key):
    assert presses(key, "v", "vvv^", "v^v^") == [1, 0, 2]


def test_arrows_repeat_once_a_frame_and_enter_never():
    assert presses(pygame.K_DOWN, "v", "v", "vv") == [1, 1, 1]
    assert presses(pygame.K_RETURN, "v", "v", "vv") == [1, 0, 0]


def test_only_the_last_position_before_a_press_is_kept():
    moves = [pygame.Event(pygame.MOUSEMOTION, pos=(x, 0)) for x in range(3)]
    press = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(1, 0))
    assert EventSieve().sift([*moves[:2], press, moves[2]]) == [moves[1], press, moves[2]]
