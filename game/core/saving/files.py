"""Writes files so that a crash or a full disk leaves either the old content or the new."""

import errno
import os
import re
import shutil
import stat
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import BinaryIO

from game.core.problems import file_error

Stamp = tuple[int, ...]
"""Tells one writing of a file from the next. It starts with the time, and is empty if there is no file."""
_PAUSES = (0.01, 0.03, 0.1)
ON_WINDOWS = sys.platform == "win32"
_NO_FILE_ON_WINDOWS = re.compile(r"(aux|prn|com\d|lpt\d) *|(aux|prn|com\d|lpt\d|con|nul) *\..*|.*:.*", re.IGNORECASE)
"""Writing to these succeeds and leaves nothing to see. A bare NUL or CON is taken to be meant."""
_spared: ContextVar[tuple[Path, ...]] = ContextVar("spared", default=())


@contextmanager
def replacing(path: Path, *, durable: bool = True) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once the block has ended well. Raises OSError, or InputError if spared.

    Without `durable` it does not wait for the disk: that survives a killed process, but perhaps not a power cut.
    """
    check_not_spared(path)
    if ON_WINDOWS and _NO_FILE_ON_WINDOWS.fullmatch(path.name):
        raise OSError(errno.EINVAL, "Windows does not allow a file of this name; choose another", str(path))
    if path.exists() and not path.is_file():  # a device or pipe must not be renamed away
        with path.open("wb") as device:
            yield device
        return
    # Replacing a file needs only the folder's permission, so write protection would not stop it.
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "the file is read-only", str(path))
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".{target.name[:100]}.{os.getpid()}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as file:
            yield file
            if durable:
                file.flush()
                os.fsync(file.fileno())
        (_move if _can_stand_in(partial, target) else _copy_over)(partial, target)
    except BaseException as error:
        with suppress(OSError):
            partial.unlink()
        if isinstance(error, OSError) and error.filename in (None, str(partial)):
            error.filename = str(path)
        raise


def _can_stand_in(new: Path, old: Path) -> bool:
    """Gives the new file the old one's owner and permissions. It cannot be given the old one's other names."""
    if not old.exists():
        return True
    status = old.stat()
    with suppress(OSError):
        if sys.platform != "win32":
            os.chown(new, status.st_uid, status.st_gid)
    with suppress(OSError):
        new.chmod(stat.S_IMODE(status.st_mode))
    made = new.stat()
    return status.st_nlink == 1 and (made.st_uid, made.st_gid) == (status.st_uid, status.st_gid)


def _copy_over(source: Path, target: Path) -> None:
    """The file is not emptied first, so adding to its end never puts what it held at risk."""
    with source.open("rb") as new, target.open("r+b") as old:
        shutil.copyfileobj(new, old, source.stat().st_size or 1)
        old.truncate()
        old.flush()
        os.fsync(old.fileno())
    source.unlink()


def _move(source: Path, target: Path) -> None:
    """Windows refuses while anything has either file open, as a virus scanner or another window may for a moment."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def remove_partial_files(folder: Path) -> None:
    """Clear away what processes left behind when they were killed in `replacing`."""
    with suppress(OSError):
        for path in folder.glob(".*.partial"):
            path.unlink()


def write_atomic(path: Path, content: bytes | str, *, durable: bool = True) -> None:
    """Replace `path` with `content` (text as UTF-8), making its folder if need be. Raises OSError."""
    if isinstance(content, str) and path.suffix.lower() == ".csv" and not content.isascii():
        # Without the mark, Excel takes a CSV file for one in the system's code page.
        content = "\ufeff" + content.removeprefix("\ufeff")
    with replacing(path, durable=durable) as file:
        file.write(content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other windows out of the block. The system drops the lock if the process dies."""
    from filelock import FileLock

    with FileLock(path):
        yield


@contextmanager
def sparing(paths: Iterable[Path]) -> Iterator[None]:
    """Within the block `replacing` refuses just these files, and those given to `spare`, under any of their names."""
    token = _spared.set(tuple(paths))
    try:
        yield
    finally:
        _spared.reset(token)


def spare(paths: Iterable[Path]) -> None:
    _spared.set((*_spared.get(), *paths))


def check_not_spared(path: Path) -> None:
    """Raises InputError."""
    if path.is_file() and any(file.is_file() and file.samefile(path) for file in _spared.get()):
        raise file_error(path, "this file is part of the plan, and would be overwritten", "choose another name")


def stamp(path: Path) -> Stamp:
    """Changes when a file is written or replaced, or a folder gains or loses a file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino
