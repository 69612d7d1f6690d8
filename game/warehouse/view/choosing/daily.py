"""Today's puzzle, the streak, and the archive of past days as a calendar."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from game.core.english import counted
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, columns, cut_left, cut_top, inset, rows
from game.ui.drawing.theme import BODY, CAPTION, CAPTION_BOLD, HEADING, RADIUS, XS, M, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.widget import Area, Widget
from game.warehouse.files import Level
from game.warehouse.modes.daily import daily_deal, result_text
from game.warehouse.modes.progress import Progress
from game.warehouse.modes.puzzle import PuzzlePlay
from game.warehouse.view.drawing import art
from game.warehouse.view.parts.copying import copy_result
from game.warehouse.view.playing.dealing import DealingDialog
from game.warehouse.view.playing.play_scene import PlayScene
from game.warehouse.view.playing.saved_games import resumed

WEEKS = 6
ARCHIVE_DAYS = 3 * 365


class DailyDialog(Dialog):
    width = 560

    def __init__(self, app: App) -> None:
        super().__init__(app, "Daily puzzle")
        self.today = self.day = date.today()
        self._progress = Progress()

    def on_enter(self) -> None:
        self._progress = Progress()

    def content_height(self, width: float) -> float:
        return 56 + S + 32 + 22 + WEEKS * 46

    def layout_content(self, rect: Rect) -> None:
        streak, rest = cut_top(rect, 56, S)
        heading, rest = cut_top(rest, 32)
        names, weeks = cut_top(rest, 22)
        self.add(Area("streak", self._paint_streak), streak)
        self.add(Label(f"{self.day:%B %Y}", HEADING), heading)
        first = self.day.replace(day=1)
        months = [
            self._month_button("Previous month", "left", "page up", first - timedelta(1)),
            self._month_button("Next month", "right", "page down", (first + timedelta(31)).replace(day=1)),
        ]
        self.add_row(months, heading, "right", XS)
        days = [first + timedelta(offset - first.weekday()) for offset in range(7 * WEEKS)]
        for day, place in zip(days, columns(names, 7, XS), strict=False):
            self.add(Label(f"{day:%a}", CAPTION_BOLD, self.theme.muted, "centre"), place)
        cells = (cell for week in rows(weeks, WEEKS, XS) for cell in columns(week, 7, XS))
        for day, place in zip(days, cells, strict=True):
            choose = partial(self._choose, day) if self._is_open(day) else None
            self.add(Area(day.isoformat(), partial(self._paint_day, day), choose), place)

    def buttons(self) -> Sequence[Widget]:
        day, result = self.day, self._progress.daily(self.day)
        label = "Play today’s puzzle" if day == self.today else f"Play {day.day} {day:%B}"
        tip = "" if day == self.today else "A past day earns its stars, but does not mend a streak"
        play = Button(label, self._deal, icon="play", kind="primary", key="play", tip=tip, shortcuts=("p",))
        if not result:
            return [play]
        text = result_text(day, result, self._progress.streak(day) if day == self.today else 0)
        return [Button("Copy result", partial(copy_result, self.app, text), icon="copy", shortcuts=("mod+c",)), play]

    def _is_open(self, day: date) -> bool:
        return 0 <= (self.today - day).days <= ARCHIVE_DAYS

    def _month_button(self, tip: str, side: str, key: str, day: date) -> Button:
        disabled = "" if self._is_open(day) else "There are no puzzles for that month"
        choose = partial(self._choose, day)
        return Button("", choose, icon=f"chevron-{side}", kind="quiet", tip=tip, shortcuts=(key,), disabled=disabled)

    def _choose(self, day: date) -> None:
        self.day = day

    def _deal(self) -> None:
        self.app.push(DealingDialog(self.app, daily_deal(self.day), self._play))

    def _play(self, level: Level) -> None:
        self.app.push(PlayScene(self.app, resumed(PuzzlePlay.daily(self.day, level, late=self.day < self.today))))

    def _paint_streak(self, canvas: Canvas, rect: Rect) -> None:
        streak, longest = self._progress.streak(self.today), self._progress.longest_streak()
        flame, words = cut_left(rect, 46, M)
        canvas.sprite(art.asset("flame"), flame, opacity=1 if streak else 0.35)
        first, second = rows(inset(words, 0, XS), 2)
        canvas.text(f"{counted(streak, 'day')} in a row" if streak else "Start a streak today", first, HEADING)
        record = f" Your longest streak is {counted(longest, 'day')}." if longest else " Everyone gets the same."
        canvas.text(f"Today’s puzzle is {daily_deal(self.today).difficulty}.{record}", second, BODY, canvas.theme.muted)

    def _paint_day(self, day: date, canvas: Canvas, rect: Rect) -> None:
        theme, result = canvas.theme, self._progress.daily(day)
        fill = theme.accent_soft if result else theme.page if self._is_open(day) else None
        lit = day == self.day or self.widgets.hover_key == day.isoformat()
        canvas.box(rect, fill, RADIUS, theme.accent if lit else None, 2 if day == self.day else 1)
        number, stars = rows(inset(rect, XS), 2)
        label = "Today" if day == self.today else f"{day.day} {day:%b}" if day.day == 1 else str(day.day)
        canvas.text(label, number if result else rect, CAPTION, theme.ink if result else theme.muted, "centre")
        if result:
            art.draw_stars(canvas, centred(stars, stars.w, 2 * S), result.stars)
