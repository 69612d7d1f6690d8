"""The title menu: the three scenes as pictures."""

from functools import partial
from pathlib import Path

import pygame

from game import __version__
from game.core.problems import InputError
from game.core.saving.saves import Save, latest_unfinished, read_save
from game.menu import places
from game.menu.places import PLACES, Place
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, clamp, columns, cut_bottom, cut_left, cut_top, inset
from game.ui.drawing.images import rounded_image
from game.ui.drawing.theme import (
    BODY,
    BODY_BOLD,
    CAPTION,
    CONTROL_HEIGHT,
    DISPLAY,
    LEAD,
    PANEL_RADIUS,
    TITLE,
    XL,
    XS,
    L,
    M,
    S,
)
from game.ui.loop.app import App
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.widget import Area

CAPTION_HEIGHT = 158
CREDIT = "Werks is an unofficial version of Dieter Danziger’s Locomotive Werks, with its own art."


class TitleScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._unfinished: dict[str, Save] | None = None
        self.focus(PLACES[0].kind)

    def on_enter(self) -> None:
        self._unfinished = None

    def back(self) -> None:
        """Escape does not quit: it is too easy to press once too often."""

    def layout(self) -> None:
        if self._unfinished is None:
            self._unfinished = {place.kind: save for place in PLACES if (save := _unfinished_save(place))}
        bounds = self.bounds
        page = centred(bounds, min(bounds.w - 2 * XL, 1560), min(bounds.h - 2 * L, bounds.w * 0.56, 860))
        header, rest = cut_top(page, clamp(page.h * 0.15, 72, 120), S)
        footer, cards = cut_bottom(rest, 20, M + XS)
        for number, (place, rect) in enumerate(zip(PLACES, columns(cards, len(PLACES), L), strict=True), 1):
            self._add_card(place, rect, self._unfinished.get(place.kind), str(number))
        self._add_header(header)
        self.add(Label(CREDIT, CAPTION, self.theme.muted), footer)
        self.add(Label(f"Version {__version__}", CAPTION, self.theme.muted, "right"), footer)

    def _add_header(self, rect: Rect) -> None:
        app = self.app
        logo, words = cut_left(centred(rect, rect.w, 68), 68, M)
        name, motto = cut_top(words, 44)
        self.add(Area("logo", lambda canvas, place: canvas.sprite("logo.svg", place)), logo)
        self.add(Label("Werkhaus", DISPLAY), name)
        self.add(Label("A puzzle, a board game and a planner under one roof", LEAD, self.theme.muted), motto)
        buttons = [
            Button("Saved games", lambda: app.shell.show_saves(app), icon="history", kind="quiet", shortcuts=("l",)),
            Button(
                "Open…",
                self._pick_file,
                icon="folder-open",
                kind="quiet",
                shortcuts=("mod+o",),
                tip="Open a plan, a level or a save",
            ),
            Button(
                "", lambda: app.shell.show_help(app), icon="keyboard", kind="quiet", tip="Shortcuts  (F1)", key="help"
            ),
            Button("", lambda: app.shell.show_settings(app), icon="settings", kind="quiet", tip="Settings"),
            Button("", app.quit, icon="power", kind="quiet", tip="Quit"),
        ]
        self.add_row(buttons, centred(rect, rect.w, CONTROL_HEIGHT), "right", XS)

    def _add_card(self, place: Place, rect: Rect, save: Save | None, shortcut: str) -> None:
        enter = partial(places.enter, self.app, place)
        card = self.add(Area(place.kind, partial(self._paint_card, place, save), enter), rect)
        card.focus_radius = PANEL_RADIUS
        self.bind(shortcut, place.name, enter)
        footer = cut_bottom(inset(rect, M + XS), CONTROL_HEIGHT)[0]
        main = Button(
            "Continue" if save else place.start_label, enter, icon="play", kind="primary", key=f"enter {place.kind}"
        )
        main.focusable = False  # the whole card does the same
        other = Button(place.other_label, lambda: place.view.start(self.app), key=f"start {place.kind}")
        self.add_row([main, other] if save else [main], footer)

    def _paint_card(self, place: Place, save: Save | None, canvas: Canvas, rect: Rect) -> None:
        theme = canvas.theme
        lit = self.widgets.hover_key.endswith(place.kind)
        canvas.panel(rect, raised=lit)
        caption, picture = cut_bottom(rect, CAPTION_HEIGHT)
        canvas.layer(place, None, picture, partial(_paint_poster, place))
        name, text = cut_top(inset(caption, M + XS, M), 30, XS)
        canvas.text(place.name, name, TITLE)
        if save:
            first, rest = cut_top(text, BODY.line_height)
            canvas.text(save.title.removeprefix(f"{place.name}: ") or "In progress", first, BODY_BOLD, theme.accent)
            canvas.text(save.summary, cut_top(rest, BODY.line_height)[0], BODY, theme.muted)
        else:
            canvas.paragraph(place.pitch, cut_top(text, 2 * BODY.line_height)[0], BODY, theme.muted)
        if lit:
            canvas.box(rect, None, PANEL_RADIUS, theme.accent, 2)

    def _pick_file(self) -> None:
        from game.ui.overlays.file_picker import FilePicker

        def open_file(path: Path) -> None:
            places.open_file(self.app, path)

        suffixes = sorted({suffix for place in PLACES for suffix in place.suffixes})
        self.app.push(FilePicker(self.app, "Open a plan, a level or a save", suffixes, open_file))


def _paint_poster(place: Place, canvas: Canvas, rect: Rect) -> None:
    place.draw_poster(canvas, rect)
    # The mask is taller than the picture, so that only the top corners are rounded.
    radius, (width, height) = round(PANEL_RADIUS * canvas.scale), canvas.surface.size
    mask = rounded_image((width, height + radius), radius, "#ffffff", None, 0)
    canvas.surface.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)


def _unfinished_save(place: Place) -> Save | None:
    path = latest_unfinished(place.kind)
    try:
        return read_save(path).save if path else None
    except InputError as error:
        return Save(place.kind, {}, title="The last save cannot be read", summary=error.problems[0].message)
