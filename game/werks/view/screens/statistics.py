"""Results across games."""

from collections.abc import Sequence

from game.core.english import counted, listed
from game.ui import clipboard
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, columns, cut_top, inset
from game.ui.drawing.theme import BODY, CAPTION, CAPTION_BOLD, RADIUS, TITLE, M, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.scrolling import ScrollPage
from game.werks.challenges import daily_text
from game.werks.chances import NORMAL_RATING, rating_of_kind
from game.werks.rating import rating_histories
from game.werks.setup import HUMAN
from game.werks.statistics import GameResult, all_results, statistics
from game.werks.view import look

_TILES, _TITLE, _ROW = 72, 44, 26


class StatisticsDialog(Dialog):
    width = 760

    def __init__(self, app: App) -> None:
        super().__init__(app, "Statistics")
        self.statistics = statistics()
        self._ratings = {name: history[-1] for name, history in rating_histories(all_results()).items()}
        self._page = ScrollPage("statistics", self._paint)
        self.focus("statistics")

    def content_height(self, width: float) -> float:
        known = self.statistics
        return _TILES + 2 * (_TITLE + _ROW) + _ROW * (len(known.records) + len(known.recent)) if known.recent else 60

    def layout_content(self, rect: Rect) -> None:
        if self.statistics.recent:
            self.add(self._page, rect)
        else:
            self.add(Label("Finish a game, and your record will begin here.", BODY, self.theme.muted, "centre"), rect)

    def _paint(self, canvas: Canvas, rect: Rect) -> float:
        known, theme = self.statistics, canvas.theme
        tiles, rest = cut_top(rect, _TILES)
        figures = {
            "Games that count": str(known.games),
            "Average length": f"{known.average_rounds:.1f} rounds",
            "Fastest win by a person": counted(known.fastest_win, "round") if known.fastest_win else "None yet",
        }
        for tile, (label, figure) in zip(columns(tiles, 3, S), figures.items(), strict=True):
            canvas.box(tile, theme.page, RADIUS)
            above, below = cut_top(inset(tile, M, S), 20)
            canvas.text(label, above, CAPTION, theme.muted)
            canvas.text(figure, below, TITLE)
        records = [
            (
                r.name if r.kind == HUMAN else f"{r.kind.title()} bots",
                round(self._ratings.get(r.name, NORMAL_RATING) if r.kind == HUMAN else rating_of_kind(r.kind)),
                r.games,
                r.wins,
                f"{r.win_rate:.0%}",
                r.best_coins,
                round(r.average_coins),
            )
            for r in known.records
        ]
        header = ("", "Rating", "Games", "Wins", "Win rate", "Most coins", "Average")
        rest = _paint_table(canvas, rest, "Players", [header, *records], (3, 1, 1, 1, 1, 1.2, 1))
        games = [("", "Players", "Coins", "Rounds", "Date"), *map(_summary, known.recent)]
        return _paint_table(canvas, rest, "Latest games", games, (6, 1, 1, 1, 1.6)).y - rect.y


def copy_button(app: App, daily: GameResult) -> Button:
    def copy() -> None:
        clipboard.copy(daily_text(daily))
        app.toast("Your result is on the clipboard", "good")

    return Button("Copy result", copy, icon="copy", tip=daily_text(daily))


def _summary(game: GameResult) -> tuple[object, ...]:
    winners = listed(game.names[player] for player in game.winners) if game.winners else "Nobody"
    mark = f" (with {listed(game.aids)}: not counted)" if game.aids else " (went back past a roll)" * bool(game.rewound)
    verdict = f"{winners} won{mark}"
    return verdict, len(game.names), max(game.coins), game.rounds, game.day


def _paint_table(
    canvas: Canvas, rect: Rect, title: str, table: Sequence[Sequence[object]], shares: Sequence[float]
) -> Rect:
    """The first row is the header. Returns the room below."""
    theme, rect = canvas.theme, cut_top(rect, _TITLE)[1]
    canvas.text(title, cut_top(rect, _ROW)[0], look.SUBTITLE)
    for index, cells in enumerate(table):
        row, rect = cut_top(rect, _ROW)
        for cell, room in zip(cells, columns(row, shares), strict=True):
            style, ink = (BODY, theme.ink) if index else (CAPTION_BOLD, theme.muted)
            look.draw_name(canvas, room, str(cell), style, ink, "right" if room.x > row.x else "left")
        canvas.line([row.bottomleft, row.bottomright], theme.line)
    return rect
