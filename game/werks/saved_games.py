"""Finds the other saves that have to do with one game."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.core.problems import InputError
from game.core.saving.paths import user_path
from game.core.saving.saves import SaveFile, is_listed, list_saves, read_save
from game.werks.statistics import all_results

KIND = "werks"
SEATS_FOLDER = "saves/private"


def seats_folder() -> Path:
    """It exists once this installation has been at a remote table."""
    return user_path(SEATS_FOLDER)


def saves_mentioning(word: str) -> Iterator[SaveFile]:
    """The latest first. Looking for a word spares parsing every save."""
    for path in list_saves(KIND):
        with suppress(OSError, InputError):
            if not path.exists() or word.encode("utf-8", "replace") in path.read_bytes():
                file = read_save(path, KIND)
                if word in file.document.source.text:
                    yield file


def is_copy(file: SaveFile) -> bool:
    """Whether playing on from it starts another file, beside the game that it was taken from."""
    return file.save.named or not is_listed(file.path)


def has_gone_further(file: SaveFile, game: str) -> bool:
    """Whether the game that `file` is a copy of has since been played on, or to its end."""
    same = (other.save for other in saves_mentioning(game) if other.save.notes.get("game") == game)
    return any(result.game == game for result in all_results()) or any(
        len(save.actions) > len(file.save.actions) for save in same
    )
