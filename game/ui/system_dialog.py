"""The desktop's own file dialog. It blocks, so it runs in a worker."""

import shutil
import sys
from collections.abc import Sequence
from functools import cache


@cache
def available() -> bool:
    # Without these programs xdialog would fall back on Tk, which many Pythons lack.
    return sys.platform in ("win32", "darwin") or any(map(shutil.which, ("zenity", "yad")))


def ask(title: str, suffixes: Sequence[str], writing: bool) -> str:
    """The chosen path, or "" if the user cancelled."""
    import xdialog

    # One kind for all suffixes, or the dialog would show only the first. When writing, macOS takes each kind for a
    # default name, of which there can be but one.
    kinds = [("Werkhaus", " ".join(f"*{suffix}" for suffix in suffixes))]
    return str((xdialog.save_file if writing else xdialog.open_file)(title, filetypes=kinds) or "")
