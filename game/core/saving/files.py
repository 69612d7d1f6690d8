"""Writes files so that a crash or a full disk leaves either the old content or the new."""

import errno
import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

Stamp = tuple[int, ...]
"""Tells one writing of a file from the next. It starts with the time, and is empty if there is no file."""
_PAUSES = (0.01, 0.03, 0.1)


@contextmanager
def replacing(path: Path, *, durable: bool = True) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once the block has ended well. Raises OSError.

    Without `durable` it does not wait for the disk: that survives a killed process, but perhaps not a power cut.
    """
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
        with suppress(OSError):
            partial.chmod(stat.S_IMODE(target.stat().st_mode))
        _move(partial, target)
    except BaseException as error:
        with suppress(OSError):
            partial.unlink()
        if isinstance(error, OSError) and error.filename in (None, str(partial)):
            error.filename = str(path)
        raise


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
    with replacing(path, durable=durable) as file:
        file.write(content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other windows out of the block. The system drops the lock if the process dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        _set_lock(file, held=True)
        try:
            yield
        finally:
            _set_lock(file, held=False)  # on closing, Windows lets go only when it gets round to it


def _set_lock(file: BinaryIO, *, held: bool) -> None:
    with suppress(OSError):  # some network drives have no locks
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK if held else msvcrt.LK_UNLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX if held else fcntl.LOCK_UN)


def stamp(path: Path) -> Stamp:
    """Changes when a file is written or replaced, or a folder gains or loses a file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino
