"""Keeps the details of an unexpected error in a log, so that the user sees a sentence and not a traceback."""

import platform
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from game import __version__
from game.core.saving import storage
from game.core.saving.files import write_atomic
from game.core.saving.paths import unused_path, user_path


def describe_crash(error: BaseException) -> str:
    """Write a log of `error`, and return a sentence that says what happened and where the log is."""
    summary = f"Something unexpected went wrong ({type(error).__name__}: {str(error)[:200]})."
    heading = f"Werkhaus {__version__}, Python {platform.python_version()}, {platform.platform()}\n\n"
    details = heading + "".join(traceback.format_exception(error))
    folders = [user_path("logs")] if storage.may_write() else []
    for folder in (*folders, Path(tempfile.gettempdir())):
        with suppress(OSError):
            path = unused_path(folder / f"werkhaus-error-{time.strftime('%Y%m%d-%H%M%S')}.log")
            write_atomic(path, details)
            return f"{summary} The details are in {path}"
    return f"{summary} No log could be written."
