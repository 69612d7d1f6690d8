"""What every file in the user's folder has in common: a version, a previous copy, and notices when things go wrong."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from game.core.problems import InputError
from game.core.reading.documents import Node
from game.core.reading.text import Unreadable
from game.core.saving.files import write_atomic
from game.core.saving.paths import unused_path

notices: deque[str] = deque(maxlen=20)
"""Trouble with storage that the window has yet to tell the user about."""

retries: dict[Path, Callable[[], object]] = {}
"""For each file whose last write failed, how to try that again."""

_writable = ContextVar("writable", default=True)


class NewerFormat(InputError):
    """The file is sound, but a later Werkhaus wrote it. It must be left as it is."""


def is_damage(error: InputError) -> bool:
    """Whether the file's content is at fault, which alone is a reason to set it aside."""
    return not isinstance(error, NewerFormat | Unreadable)


@contextmanager
def read_only() -> Iterator[None]:
    """Within the block nothing in the user's folder changes."""
    token = _writable.set(False)
    try:
        yield
    finally:
        _writable.reset(token)


def may_write() -> bool:
    return _writable.get()


def format_of(document: Node, newest: int, key: str = "format") -> int:
    """The document's format number. Raises NewerFormat if it is above `newest`."""
    number = document[key].integer(1)
    if number > newest:
        message = f"a newer Werkhaus wrote this file (format {number}; this one reads up to {newest})"
        raise NewerFormat(document[key].problem(message, "update Werkhaus to open it; the file is unchanged"))
    return number


def previous_path(path: Path) -> Path:
    return path.with_name(path.name + ".previous")


def write_keeping_previous(path: Path, content: str, *, durable: bool) -> None:
    with suppress(FileNotFoundError):
        write_atomic(previous_path(path), path.read_bytes(), durable=False)
    write_atomic(path, content, durable=durable)


def set_aside(path: Path) -> Path:
    """Move a damaged file to where nothing will overwrite it, and return where it now is."""
    if may_write():
        with suppress(OSError):
            aside = unused_path(path.parent / "damaged" / path.name)
            aside.parent.mkdir(exist_ok=True)
            return path.rename(aside)
    return path


def report_failed_write(what: str, error: OSError) -> None:
    notices.append(f"Could not save {what}: {error.strerror or error}. You can carry on; saving will be tried again.")


def retry_failed_writes() -> None:
    for retry in list(retries.values()):
        retry()
