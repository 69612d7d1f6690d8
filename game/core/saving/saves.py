"""Saved games: the file format, and the list of them in the user's folder."""

import json
import os
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from game.core.problems import file_error
from game.core.reading.documents import Node, parse_document, read_document
from game.core.reading.text import MIB
from game.core.saving import storage
from game.core.saving.files import Stamp, locked, remove_partial_files, stamp
from game.core.saving.paths import user_path

FORMAT = 1
MAX_SAVE_BYTES = 16 * MIB
MAX_ACTIONS = 200_000
HEAD_BYTES = 8192


class _Unwritten(NamedTuple):
    text: str
    stamp: Stamp
    stamp_on_disk: Stamp


_unwritten: dict[Path, _Unwritten] = {}
"""Saves that the disk refused, so that leaving a scene still loses nothing."""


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
    stamp: Stamp


def is_save(document: Node) -> bool:
    return isinstance(document.value, dict) and document.value.get("werkhaus") == "save"


def read_save(path: Path, kind: str | None = None) -> SaveFile:
    """Raises InputError, or its subclass NewerFormat."""
    before = _latest_stamp(path)
    unwritten = _unwritten.get(path)
    document = parse_document(unwritten.text, str(path)) if unwritten else read_document(path, MAX_SAVE_BYTES)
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
    return SaveFile(path, save, document, before)


def list_saves(kind: str = "*") -> list[Path]:
    """The saves in the user's folder, the latest first."""
    folder, pattern = user_path("saves"), f"{kind}-*.json"
    paths = {path for path in _unwritten if path.parent == folder and path.match(pattern)}
    with suppress(OSError):
        paths.update(folder.glob(pattern))
    return sorted(paths, key=_latest_stamp, reverse=True)


def latest_unfinished(kind: str) -> Path | None:
    """Only the head of each file is read, since the title menu asks this at every launch."""
    for path in list_saves(kind):
        head = _unwritten[path].text.encode() if path in _unwritten else b""
        with suppress(OSError), path.open("rb") as file:
            head = head or file.read(HEAD_BYTES)
        if b'\n "finished": true,' not in head:
            return path
    return None


def saved_at(path: Path) -> float:
    """Seconds since the epoch."""
    return (_latest_stamp(path) or (0,))[0] / 1e9


def is_listed(path: Path) -> bool:
    return Path(os.path.realpath(path)).parent == Path(os.path.realpath(user_path("saves")))


def delete_save(path: Path) -> None:
    _forget_unwritten(path)
    if storage.may_write():
        for each in (path, storage.previous_path(path)):
            with suppress(OSError):
                each.unlink()


class Slot:
    """The file that one game keeps saving to."""

    def __init__(self, continuing: SaveFile | None = None) -> None:
        """A named save, or one from outside the user's folder, is never written to: the game gets a new file."""
        self.path: Path | None = None
        self._stamp: Stamp = ()
        self._swept = False
        if continuing and not continuing.save.named and is_listed(continuing.path):
            self.path, self._stamp = continuing.path, continuing.stamp

    def write(self, save: Save) -> bool:
        """Returns whether it worked. A run of failures posts one notice."""
        if not storage.may_write():
            return False
        text = save.text()
        try:
            with locked(user_path(".lock")):
                path = self._claim(save.kind)
                if not self._swept:  # under the lock, so no other window is in the middle of a write
                    self._swept = True
                    remove_partial_files(path.parent)
                storage.write_keeping_previous(path, text, durable=save.named)
                _forget_unwritten(path)
                # File times tick too coarsely to order two saves made in one frame.
                with suppress(OSError):
                    os.utime(path, ns=(time.time_ns(),) * 2)
                self._stamp = _latest_stamp(path)
        except OSError as error:
            path = self._claim(save.kind)
            if path not in _unwritten:
                storage.report_failed_write("the game", error)
            self._stamp = (time.time_ns(),)
            _unwritten[path] = _Unwritten(text, self._stamp, stamp(path))
            storage.retries[path] = lambda: self.write(save)
        return path not in _unwritten

    def delete(self) -> None:
        """Take the game off the load list, unless another window has played on in its file."""
        if self.path and self._is_ours(self.path):
            delete_save(self.path)

    def _claim(self, kind: str) -> Path:
        """If another window has played on in our file, we move to a new one, and both games are kept."""
        if self.path is None or not self._is_ours(self.path):
            if self.path and _latest_stamp(self.path) == self._stamp:  # our unwritten text, which moves with us
                _forget_unwritten(self.path)
            self.path = user_path("saves", f"{kind}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.json")
        return self.path

    def _is_ours(self, path: Path) -> bool:
        if path in _unwritten and stamp(path) not in (_unwritten[path].stamp_on_disk, ()):
            return False
        return _latest_stamp(path) in (self._stamp, ())


def _forget_unwritten(path: Path) -> None:
    _unwritten.pop(path, None)
    storage.retries.pop(path, None)


def _latest_stamp(path: Path) -> Stamp:
    return _unwritten[path].stamp if path in _unwritten else stamp(path)
