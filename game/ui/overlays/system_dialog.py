"""The desktop's own file dialog. It blocks, so it runs in a worker."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

_NATIVE_TK = sys.platform in ("win32", "darwin")
"""There Tk shows the system's own dialog. It must not share a process with SDL's window, which it would crash."""


@cache
def available() -> bool:
    return bool(find_spec("_tkinter") if _NATIVE_TK else shutil.which("zenity"))


def ask(title: str, suffixes: Sequence[str], folder: Path, name: str | None) -> str:
    """The chosen path, or "" if the user cancelled; a failure raises. With any `name` it asks where to write."""
    start = next((each for each in (folder, *folder.parents) if os.path.isdir(each)), folder)
    return (_ask_tk if _NATIVE_TK else _ask_zenity)(title, suffixes, start, name)


def _ask_tk(title: str, suffixes: Sequence[str], folder: Path, name: str | None) -> str:
    from tkinter import Tk, filedialog

    root = Tk()
    try:
        root.withdraw()
        root.attributes("-topmost", True)  # or the dialog would open behind our window
        kinds = [(", ".join(suffixes), list(suffixes))]
        if name is None:
            return filedialog.askopenfilename(title=title, filetypes=kinds, initialdir=folder) or ""
        # The picker asks before replacing.
        return (
            filedialog.asksaveasfilename(
                title=title, filetypes=kinds, initialdir=folder, initialfile=name, confirmoverwrite=False
            )
            or ""
        )
    finally:
        root.update()  # macOS takes the dialog down only now
        root.destroy()


def _ask_zenity(title: str, suffixes: Sequence[str], folder: Path, name: str | None) -> str:
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in suffixes)
    command = ["zenity", "--file-selection", f"--title={title}", f"--filename={os.path.join(folder, name or '')}"]
    command += [f"--file-filter={', '.join(suffixes)}|{patterns}", *([] if name is None else ["--save"])]
    with _children_end_with_this_process():
        result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if result.returncode not in (0, 1):
        raise OSError(f"zenity ended with status {result.returncode}")
    return os.fsdecode(result.stdout).removesuffix("\n")


@contextmanager
def _children_end_with_this_process() -> Iterator[None]:
    """zenity is another program, which would stay on the desktop after the worker is killed.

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
