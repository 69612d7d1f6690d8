"""Today's puzzle, the streak, and a calendar of the last weeks."""

from collections.abc import Sequence
from datetime import date, timedelta

from game.core.english import counted
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, columns, cut_left, cut_top, inset, rows
from game.ui.drawing.theme import BODY, CAPTION, CAPTION_BOLD, HEADING, RADIUS, XS, M, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Button
from game.ui.widgets.widget import Area, Widget
from game.warehouse.files import Level
from game.warehouse.modes.daily import daily_deal
from game.warehouse.modes.progress import Progress
from game.warehouse.modes.puzzle import PuzzlePlay
from game.warehouse.view.drawing import art
from game.warehouse.view.playing.dealing import DealingDialog
from game.warehouse.view.playing.play_scene import PlayScene
from game.warehouse.view.playing.saved_games import resumed

WEEKS = 5


class DailyDialog(Dialog):
    width = 520

    def __init__(self, app: App) -> None:
        super().__init__(app, "Daily puzzle")
        self.today = date.today()
        self._progress = Progress()

    def content_height(self, width: float) -> float:
        return 56 + M + 20 + WEEKS * 50

    def layout_content(self, rect: Rect) -> None:
        streak, calendar = cut_top(rect, 56, M)
        self.add(Area("streak", self._paint_streak), streak)
        self.add(Area("calendar", self._paint_calendar), calendar)

    def buttons(self) -> Sequence[Widget]:
        label = "Play it again" if self._progress.daily(self.today) else "Play today’s puzzle"
        return [Button(label, self.closing(self._deal), icon="play", kind="primary", key="play")]

    def _deal(self) -> None:
        self.app.push(DealingDialog(self.app, daily_deal(self.today), self._play))

    def _play(self, level: Level) -> None:
        self.app.push(PlayScene(self.app, resumed(PuzzlePlay.daily(self.today, level))))

    def _paint_streak(self, canvas: Canvas, rect: Rect) -> None:
        streak, longest = self._progress.streak(self.today), self._progress.longest_streak()
        flame, words = cut_left(rect, 46, M)
        canvas.sprite(art.asset("flame"), flame, opacity=1 if streak else 0.35)
        first, second = rows(inset(words, 0, XS), 2)
        canvas.text(f"{counted(streak, 'day')} in a row" if streak else "Start a streak today", first, HEADING)
        record = f" Your longest streak is {counted(longest, 'day')}." if longest else " Everyone gets the same."
        canvas.text(f"Today’s puzzle is {daily_deal(self.today).difficulty}.{record}", second, BODY, canvas.theme.muted)

    def _paint_calendar(self, canvas: Canvas, rect: Rect) -> None:
        first = self.today - timedelta(self.today.weekday() + 7 * (WEEKS - 1))
        names, weeks = cut_top(rect, 20)
        for offset, place in enumerate(columns(names, 7, XS)):
            canvas.text(f"{first + timedelta(offset):%a}", place, CAPTION_BOLD, canvas.theme.muted, "centre")
        for offset, place in enumerate(cell for week in rows(weeks, WEEKS, XS) for cell in columns(week, 7, XS)):
            self._paint_day(canvas, place, first + timedelta(offset))

    def _paint_day(self, canvas: Canvas, rect: Rect, day: date) -> None:
        theme, result = canvas.theme, self._progress.daily(day)
        fill = theme.accent_soft if result else theme.page if day <= self.today else None
        canvas.box(rect, fill, RADIUS, theme.accent if day == self.today else None, 2)
        number, stars = rows(inset(rect, XS), 2)
        label = f"{day.day} {day:%b}" if day.day == 1 else str(day.day)
        canvas.text(label, number if result else rect, CAPTION, theme.ink if result else theme.muted, "centre")
        if result:
            art.draw_stars(canvas, centred(stars, stars.w, 2 * S), result.stars)
