"""Small versioned files of lasting facts: settings, progress, best scores, statistics."""

import copy
import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from game.core.problems import InputError
from game.core.reading.documents import Node, read_document
from game.core.reading.text import MIB
from game.core.saving import storage
from game.core.saving.files import locked
from game.core.saving.paths import user_path

Facts = dict[str, Any]
MAX_STORE_BYTES = 16 * MIB


class Store:
    """The file `NAME.json` in the user's folder. Neither reading nor updating ever raises.

    `parse` turns a file of the current format into facts, and raises InputError if it is damaged. `migrations[n]`
    turns the content of format n into that of format n + 1.
    """

    def __init__(
        self,
        name: str,
        version: int = 1,
        parse: Callable[[Node], Facts] = Node.mapping,
        migrations: Mapping[int, Callable[[Facts], Facts]] | None = None,
    ) -> None:
        self.name = name
        self.version = version
        self._parse = parse
        self._migrations = migrations or {}
        self._unsaved: dict[Path, list[Callable[[Facts], object]]] = {}
        self._reported: set[tuple[Path, str]] = set()

    @property
    def path(self) -> Path:
        return user_path(f"{self.name}.json")

    def read(self) -> Facts:
        """The facts, with any changes that could not be written; empty if there is no file yet."""
        return self._current()[0]

    def update(self, change: Callable[[Facts], object]) -> Facts:
        """Let `change` edit the latest facts in place, and store them. Other windows' changes are kept."""
        self._unsaved.setdefault(self.path, []).append(change)
        self._try_to_write()
        return self.read()

    def _try_to_write(self) -> None:
        if storage.may_write():
            storage.retries[self.path] = self._try_to_write
            try:
                with locked(user_path(".lock")):
                    self._write()
            except OSError as error:
                if self._is_news("unwritable"):
                    storage.report_failed_write(self.path.name, error)

    def _write(self) -> None:
        facts, replaceable = self._current()
        if replaceable:
            content = json.dumps({"format": self.version, **facts}, indent=1) + "\n"
            storage.write_keeping_previous(self.path, content, durable=True)
            self._unsaved.pop(self.path, None)
            del storage.retries[self.path]
            self._reported.discard((self.path, "unwritable"))

    def _current(self) -> tuple[Facts, bool]:
        facts, replaceable = self._stored()
        for change in self._unsaved.get(self.path, ()):
            change(facts)
        return facts, replaceable

    def _stored(self) -> tuple[Facts, bool]:
        """The best facts on disk, and whether the file may be replaced."""
        replaceable = True
        for path in (self.path, storage.previous_path(self.path)):
            try:
                if path.exists():
                    return self._load(path), replaceable
            except OSError:
                return {}, False
            except InputError as error:
                if not storage.is_damage(error):
                    self._report(error, "Changes are not saved while that is so.")
                    return {}, False
                aside = storage.set_aside(path)
                replaceable = replaceable and aside != path
                self._report(error, f"The file is kept as {aside}, and the last good copy is used.")
        return {}, replaceable

    def _load(self, path: Path) -> Facts:
        document = read_document(path, MAX_STORE_BYTES)
        found = storage.format_of(document, self.version)
        content = {key: value for key, value in document.mapping().items() if key.casefold() != "format"}
        for version in range(found, self.version):
            content = self._migrations[version](copy.deepcopy(content))
        return self._parse(Node(content, document.source))

    def _report(self, error: InputError, outcome: str) -> None:
        problem = error.problems[0]
        if self._is_news(str(problem)):
            storage.notices.append(f"{Path(problem.file).name}, line {problem.line}: {problem.message}. {outcome}")

    def _is_news(self, trouble: str) -> bool:
        known = (self.path, trouble) in self._reported
        self._reported.add((self.path, trouble))
        return not known
