"""Which saved games are taken up again, and which are not worth keeping."""

from contextlib import suppress

from game.core.problems import InputError
from game.core.saving.saves import delete_save, list_saves, read_save
from game.warehouse.files import Level
from game.warehouse.modes import opening
from game.warehouse.modes.play import KIND, Play
from game.warehouse.modes.puzzle import PuzzlePlay

RECENT = 3
"""Every new game tidies up, so only the latest saves can need it."""


def resumed(fresh: PuzzlePlay) -> Play:
    """The same puzzle as it was left, if it was."""
    begun = opening.resume(fresh.level)
    return begun if begun and begun.mode == fresh.mode else fresh


def campaign_play(level: Level) -> Play:
    return resumed(PuzzlePlay.campaign(level))


def drop_spent_saves() -> None:
    """A game that is over, or that the player never touched, is kept only until another begins."""
    for path in list_saves(KIND)[:RECENT]:
        with suppress(InputError):
            save = read_save(path, KIND).save
            if not save.named and (save.finished or not opening.was_begun(save)):
                delete_save(path)
