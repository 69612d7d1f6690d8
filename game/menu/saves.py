"""The load list: every game that was started, finished or saved under a name."""

import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, cast

from game.core.problems import InputError
from game.core.saving.saves import SaveFile, delete_save, list_saves, read_save, saved_at
from game.menu import places
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, cut_left, cut_right, cut_top, inset, rows
from game.ui.drawing.theme import BODY, BODY_BOLD, CAPTION, CAPTION_BOLD, CONTROL_HEIGHT, LEAD, M, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog, MessageDialog
from game.ui.widgets.controls import Button, Choice, Label
from game.ui.widgets.scrolling import ScrollList
from game.ui.widgets.widget import Widget


class Listing(NamedTuple):
    title: str
    summary: str
    status: str
    remote: SaveFile | None = None


class SavesDialog(Dialog):
    width = 760

    def __init__(self, app: App, kind: str = "*") -> None:
        super().__init__(app, "Saved games")
        self.list = ScrollList("saves", 60, self._paint_row, choose=lambda _: self._open())
        self._listings: dict[Path, Listing] = {}
        self._show(kind)
        self.focus("saves")

    def content_height(self, width: float) -> float:
        return CONTROL_HEIGHT + M + 6 * self.list.row_height

    def layout_content(self, rect: Rect) -> None:
        tabs, rest = cut_top(rect, CONTROL_HEIGHT, M)
        kinds = {"*": "All", **{place.kind: place.name for place in places.PLACES}}
        self.add(Choice("kind", kinds, self.kind, self._show), tabs)
        self.add(self.list, rest)
        if not self.paths:
            self.add(Label("Nothing yet. Games save themselves as you play.", LEAD, self.theme.muted, "centre"), rest)

    def buttons(self) -> Sequence[Widget]:
        nothing = "" if self.paths else "There is no saved game"
        return [
            Button("Delete", self._ask_to_delete, icon="trash-2", shortcuts=("delete",), disabled=nothing),
            Button("Open", self._open, kind="primary", disabled=nothing),
        ]

    def _show(self, kind: str, selected: int = 0) -> None:
        self.kind, self.paths = kind, list_saves(kind)
        self.list.count = len(self.paths)
        if self.paths:
            self.list.select(min(selected, len(self.paths) - 1))

    def _listing(self, path: Path) -> Listing:
        """Files are read only as their rows come into view."""
        if path not in self._listings:
            try:
                file = read_save(path)
                save = file.save
                going = "Plan" if save.kind == "planner" else "In progress"
                status = "Finished" if save.finished else "Saved copy" if save.named else going
                remote = file if save.kind == "werks" and "remote" in save.notes else None
                self._listings[path] = Listing(save.title or save.kind.title(), save.summary, status, remote)
            except InputError as error:
                self._listings[path] = Listing(path.name, error.problems[0].message, "Cannot be read")
        listing = self._listings[path]
        if listing.remote:
            view = cast(places.RemoteView, places.BY_KIND[listing.remote.save.kind].view)
            status, summary = view.standing_of(self.app, listing.remote)
            return listing._replace(status=status, summary=summary)
        return listing

    def _paint_row(self, canvas: Canvas, rect: Rect, index: int) -> None:
        path, theme = self.paths[index], canvas.theme
        listing = self._listing(path)
        picture, rest = cut_left(inset(rect, S, 5), 88, M)
        thumbnail = canvas.stamp((path, saved_at(path)), *picture.size, partial(_paint_thumbnail, path))
        canvas.image(thumbnail, picture.center)
        facts, words = cut_right(rest, 130, S)
        (title, summary), (status, date) = rows(words, 2), rows(facts, 2)
        canvas.text(listing.title, title, BODY_BOLD)
        canvas.text(listing.summary, summary, BODY, theme.muted)
        colour = {"In progress": theme.accent, "Cannot be read": theme.danger}.get(listing.status, theme.muted)
        if listing.status.startswith("Your"):
            badge = cut_right(status, canvas.text_width(listing.status, CAPTION_BOLD) + M)[0]
            canvas.box(badge, theme.accent, badge.h / 2)
            status, colour = inset(badge, S, 0), theme.on_accent
        canvas.text(listing.status, status, CAPTION_BOLD, colour, "right")
        canvas.text(
            time.strftime("%d %b %Y, %H:%M", time.localtime(saved_at(path))), date, CAPTION, theme.muted, "right"
        )

    def _open(self) -> None:
        places.open_save(self.app, self.paths[self.list.selected or 0])

    def _ask_to_delete(self) -> None:
        index = self.list.selected or 0
        path = self.paths[index]

        def delete() -> None:
            delete_save(path)
            self._show(self.kind, index)

        text = f"“{self._listing(path).title}” will be gone for good."
        self.app.push(MessageDialog(self.app, "Delete this save?", text, [("Delete it", delete), ("Keep it", None)]))


def _paint_thumbnail(path: Path, canvas: Canvas, rect: Rect) -> None:
    if place := places.BY_KIND.get(path.name.partition("-")[0]):
        try:
            place.view.draw_save(canvas, rect, read_save(path, place.kind))
        except InputError:
            place.draw_poster(canvas, rect)
