"""The desktop's own file dialog. It blocks, so it runs in a worker."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path


@cache
def available() -> bool:
    # Without these programs xdialog would fall back on Tk, which many Pythons lack.
    return sys.platform in ("win32", "darwin") or any(map(shutil.which, ("zenity", "yad")))


def ask(title: str, suffixes: Sequence[str], folder: Path, name: str | None) -> str:
    """The chosen path, or "" if the user cancelled. With a `name`, even an empty one, it asks where to write."""
    with _children_end_with_this_process():
        if sys.platform not in ("win32", "darwin") and shutil.which("zenity"):
            return _ask_zenity(title, suffixes, folder, name)
        import xdialog

        # One kind for all suffixes, or the dialog would show only the first. When writing, macOS takes each kind for
        # a default name, of which there can be but one.
        kinds = [("Werkhaus", " ".join(f"*{suffix}" for suffix in suffixes))]
        return str((xdialog.open_file if name is None else xdialog.save_file)(title, filetypes=kinds) or "")


def _ask_zenity(title: str, suffixes: Sequence[str], folder: Path, name: str | None) -> str:
    """xdialog can pass on neither the folder nor the name."""
    start = next((each for each in (folder, *folder.parents) if os.path.isdir(each)), folder)
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in suffixes)
    command = ["zenity", "--file-selection", f"--title={title}", f"--filename={os.path.join(start, name or '')}"]
    command += [f"--file-filter={', '.join(suffixes)}|{patterns}", *([] if name is None else ["--save"])]
    result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if result.returncode not in (0, 1):
        raise OSError(f"zenity ended with status {result.returncode}")
    return os.fsdecode(result.stdout).removesuffix("\n")


@contextmanager
def _children_end_with_this_process() -> Iterator[None]:
    """Except on Windows the dialog is another program, which would stay on the desktop after the worker is killed.

    It is started in the group of a shell that waits on a pipe from this process, and ends the group when that closes.
    """
    if sys.platform == "win32":
        yield
        return
    own_group = os.getpgrp()
    with subprocess.Popen(["/bin/sh", "-c", "read _; kill 0"], stdin=subprocess.PIPE, process_group=0) as guard:
        with suppress(PermissionError):  # the leader of a session cannot change its group
            os.setpgid(0, guard.pid)
        try:
            yield
        finally:
            guard.kill()
            with suppress(PermissionError):
                os.setpgid(0, own_group)
