"""The dice of a seeded game."""

from game.core.chance import Chance
from game.werks.model import State


def next_roll(state: State, seed: int) -> str:
    """The roll that is due, as an action.

    Each space has its own sequence of faces, so going back and playing differently never changes what it rolls.
    """
    space = state.space(state.rolls_due[0].locomotive)
    return f"roll {Chance(seed, 'dice', space.id, space.rolls_made).between(1, 6)}"
