"""The Warehouse's start screen: every way to play."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path

from game.core.english import counted
from game.core.reading.documents import read_document
from game.core.saving.saves import is_save
from game.ui import clipboard
from game.ui.drawing.canvas import Canvas, Painter
from game.ui.drawing.geometry import Rect, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.drawing.theme import BODY, BODY_BOLD, CONTROL_HEIGHT, TITLE, XS, M, S
from game.ui.loop.app import App
from game.ui.overlays.file_picker import FilePicker
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, draw_meter
from game.ui.widgets.top_bar import add_top_bar
from game.ui.widgets.widget import Action, Widget
from game.warehouse.dealer import DIFFICULTIES
from game.warehouse.files import MAX_FILE_BYTES, parse_levels
from game.warehouse.modes import opening
from game.warehouse.modes.campaign import campaign, extras
from game.warehouse.modes.play import KIND, Play
from game.warehouse.modes.progress import Progress, shift_board
from game.warehouse.modes.puzzle import PuzzlePlay
from game.warehouse.view.choosing.campaign_map import CampaignScene
from game.warehouse.view.choosing.daily import DailyDialog
from game.warehouse.view.choosing.deals import DealsDialog
from game.warehouse.view.choosing.endless_setup import EndlessScene
from game.warehouse.view.choosing.my_levels import MyLevelsDialog
from game.warehouse.view.drawing import art, vignettes
from game.warehouse.view.editing.editor import EditorScene
from game.warehouse.view.parts.cards import Card, page_of
from game.warehouse.view.parts.level_list import LEVEL_SUFFIXES, choose_level
from game.warehouse.view.parts.searches import warm_up
from game.warehouse.view.playing.how_to_play import how_to_play_button
from game.warehouse.view.playing.play_scene import PlayScene
from game.warehouse.view.playing.saved_games import campaign_play


class HubScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._known: tuple[Progress, Play | None] | None = None
        self.focus("campaign")
        warm_up(app)

    def on_enter(self) -> None:
        self._known = None

    def open(self, play: Play) -> None:
        """Show a game, with the map beneath it if it is part of the campaign."""
        if isinstance(play, PuzzlePlay) and play.mode == "campaign":
            self.app.push(CampaignScene(self.app, play.level))
        self.app.push(PlayScene(self.app, play))

    def open_file(self, path: Path) -> None:
        """A save or a level. Of several levels, the player chooses one. Raises InputError."""
        document = read_document(path, MAX_FILE_BYTES)
        if is_save(document):
            self.open(opening.open_file(path))
            return
        levels = parse_levels(document, path.stem)
        names = [level.name for level in levels]

        def play(index: int) -> None:
            self.open(opening.open_file(path, names[index] if names.count(names[index]) == 1 else str(index + 1)))

        choose_level(self.app, levels, play)

    def layout(self) -> None:
        app = self.app
        progress, unfinished = self._known = self._known or (Progress(), opening.resume())
        page = page_of(add_top_bar(self, "Warehouse", buttons=self._buttons(unfinished)).below)
        first, others = columns(page, (1, 1.08), M)
        self._add_campaign(first, progress)
        today = date.today()
        ways: list[tuple[str, str, Painter, Action]] = [
            ("Endless", _endless_line(progress), vignettes.endless, lambda: app.push(EndlessScene(app))),
            (
                "Daily",
                _daily_line(progress, today),
                partial(vignettes.daily, today),
                lambda: app.push(DailyDialog(app)),
            ),
            ("Deals", "At random, or from a code.", vignettes.deals, lambda: app.push(DealsDialog(app))),
            ("Editor", "Build a level and share it.", vignettes.editor, lambda: app.push(EditorScene(app))),
        ]
        places = [place for row in rows(others, 2, M) for place in columns(row, 2, M)]
        for number, ((name, line, picture, action), place) in enumerate(zip(ways, places, strict=True), 2):
            self.add(Card(name.lower(), picture, today, partial(_paint_caption, name, line), 84, action), place)
            self.bind(str(number), name, action)
        mine = Button("My levels", lambda: app.push(MyLevelsDialog(app)), icon="inbox", shortcuts=("m",))
        self.add_row([mine], cut_top(inset(cut_bottom(places[-1], 84)[0], M - 4, 11), 32)[0], "right")
        self.bind("mod+v", "Open the code that has been copied", self._paste_code)

    def _buttons(self, unfinished: Play | None) -> Sequence[Widget]:
        app = self.app
        buttons = [
            Button(
                "Saved games", lambda: app.shell.show_saves(app, KIND), icon="history", kind="quiet", shortcuts=("l",)
            ),
            Button("Open…", self._pick_file, icon="folder-open", kind="quiet", shortcuts=("mod+o",)),
            how_to_play_button(app),
        ]
        if unfinished:
            tip = f"{unfinished.title}: {unfinished.session.summary}"
            buttons.insert(0, Button("Continue", self._continue, icon="play", kind="quiet", tip=tip, shortcuts=("c",)))
        return buttons

    def _add_campaign(self, rect: Rect, progress: Progress) -> None:
        level, levels = progress.next_level(), campaign().levels
        earned, possible = progress.stars(levels), 3 * len(levels)

        def caption(canvas: Canvas, area: Rect) -> None:
            chapters = f"{len(levels)} levels in {counted(len(campaign().chapters), 'chapter')}"
            _paint_caption("Campaign", f"{chapters}. Each chapter teaches a technique.", canvas, area)
            star, count = cut_left(cut_right(cut_top(area, 30)[0], 104)[0], 24, XS)
            canvas.sprite(art.asset("star"), star)
            canvas.text(f"{earned} / {possible}", count, BODY_BOLD, align="right")
            draw_meter(canvas, Rect(area.x, area.y + 62, area.w, 6), earned / possible)

        def show_map() -> None:
            self.app.push(CampaignScene(self.app, level))

        self.add(Card("campaign", vignettes.campaign, None, caption, 152, show_map), rect)
        self.bind("1", "Campaign", show_map)
        label = f"Play {campaign().label(level)}{f': {level.name}' * (rect.w > 540)}" if earned else "Start"
        start = Button(label, lambda: self.open(campaign_play(level)), icon="play", kind="primary", key="next level")
        every_level = Button("All levels", show_map, icon="map")
        every_level.focusable = False  # the whole card does the same
        kept = progress.stars(extras().levels)
        tip = f"{len(extras().levels)} more levels"
        more = Button(f"Extras ★ {kept}" if kept else "Extras", self._show_extras, tip=tip, key="extras")
        self.add_row([start, every_level, more], cut_bottom(inset(rect, M), CONTROL_HEIGHT)[0], gap=S)

    def _paste_code(self) -> None:
        dialog = DealsDialog(self.app)
        self.app.push(dialog)
        dialog.field.set_text(" ".join(clipboard.paste().split()))
        dialog.open_code()

    def _continue(self) -> None:
        # Read again: another window may have played on since.
        if play := opening.resume():
            self.open(play)

    def _show_extras(self) -> None:
        self.app.push(CampaignScene(self.app, Progress().next_level(extras().levels)))

    def _pick_file(self) -> None:
        self.app.push(FilePicker(self.app, "Open a level or a save", LEVEL_SUFFIXES, self.open_file))


def _paint_caption(name: str, line: str, canvas: Canvas, rect: Rect) -> None:
    title, rest = cut_top(rect, 30, 2)
    canvas.text(name, title, TITLE)
    canvas.text(line, cut_top(rest, BODY.line_height)[0], BODY, canvas.theme.muted)


def _endless_line(progress: Progress) -> str:
    points, name = max((progress.best(shift_board(name)), name) for name in DIFFICULTIES)
    return f"Best: {counted(points, 'point')}, on {name}." if points else "Shift after shift, ever tighter."


def _daily_line(progress: Progress, today: date) -> str:
    streak = progress.streak(today)
    if progress.daily(today):
        return f"Solved. Streak: {counted(streak, 'day')}."
    return f"Keep your streak of {counted(streak, 'day')}." if streak else "One a day, the same for all."
