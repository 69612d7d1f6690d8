"""Opens the window, with the title menu at the bottom of the stack."""

import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.running.launch import WindowOptions
from game.core.saving import storage

if TYPE_CHECKING:
    from game.ui.loop.app import App

_REINSTALL = "python -m pip uninstall -y pygame pygame-ce && python -m pip install pygame-ce"


def open_window(options: WindowOptions, opener: Callable[["App"], object] = lambda app: None) -> int:
    """Run until the user quits, or take the screenshot that `options` asks for. `opener` pushes the first scenes."""
    if trouble := pygame_trouble():
        print(f"werkhaus: error: {trouble}", file=sys.stderr)
        return 1

    from game.menu.shell import MenuShell
    from game.ui.loop.window import NoWindow, run_window, take_screenshot

    if options.screenshot:
        with storage.read_only():
            take_screenshot(MenuShell(), options.size, opener, options.screenshot)
        return 0
    try:
        run_window(MenuShell(), options.size, opener)
    except NoWindow as error:
        print(f"werkhaus: error: {error}", file=sys.stderr)
        return 1
    return 0


def pygame_trouble() -> str:
    """What is wrong with the installed pygame, found without importing it: a mixed install may crash on import."""
    spec = find_spec("pygame")
    if spec is None or spec.origin is None:
        return "pygame-ce is not installed; run: python -m pip install pygame-ce"
    if any(Path(spec.origin).parents[1].glob("pygame-[0-9]*-info")):
        return f"Werkhaus needs pygame-ce, and `pygame` overwrites its files. Run:\n  {_REINSTALL}"
    return ""
