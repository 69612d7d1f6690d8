"""Saved games: the file format, and the list of them in the user's folder."""

import json
import os
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.core import storage
from game.core.documents import Node, read_document
from game.core.files import locked
from game.core.paths import user_path
from game.core.problems import file_error
from game.core.text import MIB

FORMAT = 1
MAX_SAVE_BYTES = 16 * MIB
MAX_ACTIONS = 200_000


@dataclass(frozen=True, slots=True)
class Save:
    """A game as config, seed and action log. The actions from `step` on have been undone."""

    kind: str
    config: dict[str, Any]
    seed: int = 0
    actions: tuple[str, ...] = ()
    step: int = 0
    notes: dict[str, Any] = field(default_factory=dict)
    title: str = ""
    summary: str = ""
    finished: bool = False
    named: bool = False
    """A copy that the user asked to keep. Playing on from it leaves it as it is."""

    def text(self) -> str:
        head = {"werkhaus": "save", "format": FORMAT}
        fields = ("kind", "title", "summary", "finished", "named", "seed", "config", "notes", "step")
        lines = [f' "{key}": {json.dumps(value)},' for key, value in head.items()]
        lines += [f' "{key}": {json.dumps(getattr(self, key))},' for key in fields]
        # One action a line, so that an error can name the line.
        actions = json.dumps(self.actions, separators=(",\n  ", ": "))
        return "\n".join(["{", *lines, f' "actions": [\n  {actions[1:-1]}\n ]', "}", ""])


@dataclass(frozen=True, slots=True)
class SaveFile:
    """A save as it was read. `document` lets a scene check the config and notes, and point at a faulty line."""

    path: Path
    save: Save
    document: Node
    stamp: tuple[int, ...]


def is_save(document: Node) -> bool:
    return isinstance(document.value, dict) and document.value.get("werkhaus") == "save"


def read_save(path: Path, kind: str | None = None) -> SaveFile:
    """Raises InputError, or its subclass NewerFormat."""
    stamp = _stamp(path)
    document = read_document(path, MAX_SAVE_BYTES)
    if not is_save(document):
        raise file_error(path, "this is not a saved game of Werkhaus")
    storage.format_of(document, FORMAT)
    if kind is not None and document["kind"].text() != kind:
        raise document["kind"].error(f"this save belongs to `{document['kind'].text()}`, not to `{kind}`")
    actions = tuple(entry.text() for entry in document["actions"].entries(MAX_ACTIONS))
    save = Save(
        kind=document["kind"].text(),
        config=document["config"].mapping(),
        seed=document["seed"].integer(),
        actions=actions,
        step=document["step"].integer(0, len(actions)),
        notes=document["notes"].mapping(),
        title=document["title"].text(),
        summary=document["summary"].text(),
        finished=document["finished"].boolean(),
        named=document["named"].boolean(),
    )
    return SaveFile(path, save, document, stamp)


def list_saves(kind: str = "*") -> list[Path]:
    """The saves in the user's folder, the latest first."""
    try:
        return sorted(user_path("saves").glob(f"{kind}-*.json"), key=_stamp, reverse=True)
    except OSError:
        return []


def saved_at(path: Path) -> float:
    """Seconds since the epoch."""
    return (_stamp(path) or (0,))[0] / 1e9


def is_listed(path: Path) -> bool:
    return Path(os.path.realpath(path)).parent == Path(os.path.realpath(user_path("saves")))


def delete_save(path: Path) -> None:
    if storage.may_write():
        for each in (path, storage.previous_path(path)):
            with suppress(OSError):
                each.unlink()


class Slot:
    """The file that one game keeps saving to."""

    def __init__(self, continuing: SaveFile | None = None) -> None:
        """A named save, or one from outside the user's folder, is never written to: the game gets a new file."""
        self.path: Path | None = None
        self._stamp: tuple[int, ...] = ()
        self._failing = False
        if continuing and not continuing.save.named and is_listed(continuing.path):
            self.path, self._stamp = continuing.path, continuing.stamp

    def write(self, save: Save) -> bool:
        """Returns whether it worked. A run of failures posts one notice."""
        if not storage.may_write():
            return False
        try:
            with locked(user_path(".lock")):
                # If another window has played on in this file, both games are kept.
                if self.path is None or _stamp(self.path) not in (self._stamp, ()):
                    name = f"{save.kind}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.json"
                    self.path = user_path("saves", name)
                storage.write_keeping_previous(self.path, save.text(), durable=save.named)
                # File times tick too coarsely to order two saves made in one frame.
                with suppress(OSError):
                    os.utime(self.path, ns=(time.time_ns(),) * 2)
                self._stamp = _stamp(self.path)
        except OSError as error:
            if not self._failing:
                storage.report_failed_write("the game", error)
            self._failing = True
            return False
        self._failing = False
        return True


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_size
