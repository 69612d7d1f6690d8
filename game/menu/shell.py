"""The screens and shortcuts that are within reach of every scene."""

from pathlib import Path

from game.menu import places
from game.menu.title import TitleScene
from game.ui.inputs import ON_MAC
from game.ui.loop.app import App
from game.ui.loop.screenshots import keep_screenshot
from game.ui.scene import Scene, Shortcut


class MenuShell:
    """Dialogs are imported when first shown, to keep the launch short."""

    def title(self, app: App) -> Scene:
        return TitleScene(app)

    def shortcuts(self, app: App) -> list[Shortcut]:
        full_screen = ("mod+shift+f", "f11") if ON_MAC else ("f11", "alt+enter")
        return [
            Shortcut(("tab", "shift+tab"), "Next or previous control", None),
            Shortcut(("enter", "space"), "Use the control", None),
            Shortcut(("escape",), "Cancel, or go back", None),
            Shortcut(("f1", "?"), "This list", lambda: self.show_help(app)),
            Shortcut(("mod+,",), "Settings", lambda: self.show_settings(app)),
            Shortcut(full_screen, "Full screen", lambda: app.change_settings(full_screen=not app.settings.full_screen)),
            Shortcut(("f12",), "Save a screenshot", lambda: save_screenshot(app)),
            Shortcut(("mod+q",), "Quit; everything is saved", app.quit),
        ]

    def show_settings(self, app: App) -> None:
        from game.menu.settings import SettingsDialog

        _show_once(app, SettingsDialog(app))

    def show_help(self, app: App) -> None:
        from game.menu.shortcuts import ShortcutsDialog

        _show_once(app, ShortcutsDialog(app))

    def show_saves(self, app: App, kind: str = "*") -> None:
        from game.menu.saves import SavesDialog

        _show_once(app, SavesDialog(app, kind))

    def open_file(self, app: App, path: Path) -> None:
        places.open_file(app, path)


def save_screenshot(app: App) -> None:
    app.toasts.shown.clear()
    app.draw()
    keep_screenshot(app, app.surface, "werkhaus")


def _show_once(app: App, dialog: Scene) -> None:
    if not any(type(scene) is type(dialog) for scene in app.scenes):
        app.push(dialog)
