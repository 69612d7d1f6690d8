"""The forms in which a list can be saved."""

from collections.abc import Callable
from functools import partial

from game.ui.loop.app import App
from game.ui.overlays.popup import MenuItem, PopupMenu
from game.ui.widgets.controls import Button

FORMS = {(".pdf", "a4"): "PDF, A4", (".pdf", "letter"): "PDF, Letter", (".xlsx", "a4"): "Excel", (".csv", "a4"): "CSV"}
"""By suffix and paper."""


def forms_button(app: App, label: str, save: Callable[[str, str], object], disabled: str = "") -> Button:
    """With a menu of the forms that a list can take. `save` gets the file's suffix and the paper."""
    items = [
        MenuItem(name, partial(save, suffix, paper), "printer" if suffix == ".pdf" else "file-spreadsheet")
        for (suffix, paper), name in FORMS.items()
    ]
    button = Button(label, lambda: app.push(PopupMenu(app, button.rect, items)), icon="download", disabled=disabled)
    return button
