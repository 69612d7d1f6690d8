"""Notices when a plan's files have been saved."""

from collections.abc import Iterable
from pathlib import Path

from game.core.saving.files import Stamp, stamp

# A plan of more files than this is looked at less often, so that an idle window stays idle.
FILES_A_POLL = 100


class Watcher:
    """Polls, which works alike on every system and on network drives, and costs microseconds a file."""

    def __init__(self) -> None:
        self._loaded: dict[Path, Stamp] = {}
        self._seen: dict[Path, Stamp] = {}
        self._polls = 0

    def watch(self, stamps: Iterable[tuple[Path, Stamp]]) -> None:
        """Take these files, as they were when they were read, in place of the earlier ones."""
        self._loaded = dict(stamps)
        self._seen = dict(self._loaded)

    def poll(self) -> bool:
        """True once for each change, when it has lasted for two polls: editors often save in several writes."""
        self._polls += 1
        if self._polls % (1 + len(self._loaded) // FILES_A_POLL):
            return False
        earlier, self._seen = self._seen, {path: stamp(path) for path in self._loaded}
        if self._seen == self._loaded or self._seen != earlier:
            return False
        self._loaded = dict(self._seen)
        return True
