"""The end of a game: who won, how fortunes grew, what each card returned, and where the adviser disagreed."""

from collections.abc import Callable
from functools import partial

from game.core.english import counted, listed
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.drawing.theme import BODY, BODY_BOLD, CAPTION, CAPTION_BOLD, RADIUS, TITLE, M, S
from game.ui.loop.app import App
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Label, draw_meter
from game.ui.widgets.scrolling import ScrollList
from game.ui.widgets.top_bar import add_top_bar
from game.ui.widgets.widget import Action, Area
from game.werks.advice import Regret, judge, worst
from game.werks.match import Match
from game.werks.review import CardReturn
from game.werks.view import look
from game.werks.view.screens.charts import RoundChart
from game.werks.view.screens.history import HistoryScene
from game.werks.view.screens.statistics import StatisticsDialog

_GAP = 12
_CARD_COLUMNS = (3.4, 1.1, 1.1, 1.3, 1.2)


class ResultsScene(Scene):
    """`resume` carries the game on from a step, and `leave` closes it."""

    smallest_size = look.SMALLEST_SIZE

    def __init__(self, app: App, match: Match, resume: Callable[[int], object], leave: Action) -> None:
        super().__init__(app)
        self.match, self.review = match, match.review()
        self._resume, self._leave = resume, leave
        self._charts = (
            RoundChart("coins", "Coins after tax, by round", self.review.coins, match.seats),
            RoundChart("income", "Income, by round", self.review.income, match.seats),
        )
        self._cards = ScrollList("cards", 26, self._paint_card)
        places = [standing.player for standing in self.review.standings]
        self.player = next((player for player in places if match.seats[player].is_human), places[0])
        self.regrets: list[Regret] = []
        self._decisions = match.decisions()
        self._judge_next()

    def layout(self) -> None:
        statistics = Button("Statistics", lambda: self.app.push(StatisticsDialog(self.app)), icon="chart-column")
        replay = Button("Replay", partial(self._look_back, 0, playing=True), icon="play", shortcuts=("p",))
        again = Button("New game", self._leave, kind="primary", shortcuts=("n",))
        below = add_top_bar(self, "Werks", "The result", [statistics, replay, again]).below
        left, right = cut_left(inset(below, _GAP), 330, _GAP)
        self.add(Area("winner", self._paint_winner), left)
        top, bottom = rows(right, 2, _GAP)
        for chart, room in zip(self._charts, columns(top, 2, _GAP), strict=True):
            self.add(chart, room)
        cards, adviser = columns(bottom, 2, _GAP)
        self._add_cards(cards)
        self._add_adviser(adviser)

    def _judge_next(self, regret: Regret | None = None) -> None:
        """One job at a time, so that closing the screen leaves no queue behind."""
        self.regrets += [regret] if regret else []
        if len(self.regrets) < len(self._decisions):
            self.run(judge, self._decisions[len(self.regrets)], done=self._judge_next, lane=look.LANE)

    def _look_back(self, step: int, *, playing: bool = False) -> None:
        def resume(chosen: int) -> None:
            self.close()
            self._resume(chosen)

        self.app.push(HistoryScene(self.app, self.match, step, resume, playing=playing))

    def _add_panel(self, title: str, rect: Rect) -> tuple[Rect, Rect]:
        self.add(Area(title, lambda canvas, room: canvas.panel(room)), rect)
        heading, body = cut_top(inset(rect, M, 12), 28, 6)
        self.add(Label(title, look.SUBTITLE), heading)
        return heading, body

    def _paint_winner(self, canvas: Canvas, rect: Rect) -> None:
        theme, seats, review = canvas.theme, self.match.seats, self.review
        canvas.panel(rect)
        poster, rest = cut_top(inset(rect, M), rect.h - 140 - 58 * len(seats), 12)
        canvas.sprite("werks/poster.svg", poster, fit="cover")
        canvas.box(inset(poster, -1), None, 0, look.BRASS, 3)
        winners = [seats[standing.player].name for standing in review.standings if standing.won]
        verdict = f"{listed(winners)} {'wins' if len(winners) == 1 else 'share the win'}"
        style = TITLE if canvas.text_width(verdict, TITLE) <= rest.w else look.SUBTITLE
        rest = cut_top(rest, canvas.paragraph(verdict, cut_top(rest, 54)[0], style, align="centre"))[1]
        detail, rest = cut_top(rest, 22, S)
        canvas.text(
            f"after {counted(review.rounds, 'round')}, on seed {self.match.setup.seed}",
            detail,
            BODY,
            theme.muted,
            "centre",
        )
        note, table = cut_bottom(rest, 20, S)
        for standing, row in zip(
            review.standings, rows(cut_top(table, min(table.h, 64 * len(seats)))[0], len(seats), 4), strict=True
        ):
            seat = seats[standing.player]
            canvas.box(row, theme.accent_soft if standing.won else theme.page, RADIUS)
            place, emblem, words, coins = columns(inset(row, S, 0), (0.7, 1.2, 5, 2))
            if standing.won:
                canvas.icon("trophy", place, theme.accent)
            else:
                canvas.text(str(standing.place), place, BODY_BOLD, theme.muted, "centre")
            canvas.sprite(look.emblem_of(seat), centred(emblem, 28, 28))
            name, role = cut_top(centred(words, words.w - S, 34), 18)
            canvas.text(seat.name, name, BODY_BOLD)
            canvas.text(look.role_of(seat), role, CAPTION, theme.muted)
            look.draw_badged(canvas, coins, look.COIN, str(standing.coins), look.FIGURE)
        if review.rewound:
            times = {1: "once", 2: "twice"}.get(review.rewound, f"{review.rewound} times")
            text = f"Went back past a roll {times}"
            canvas.text(text, note, CAPTION_BOLD, theme.warning, "centre")

    def _add_cards(self, rect: Rect) -> None:
        heading, body = self._add_panel("Each card's return", rect)
        seats = self.match.seats
        for player, room in enumerate(columns(cut_right(heading, 30 * len(seats))[0], len(seats))):
            paint, action = partial(self._paint_tab, player), partial(setattr, self, "player", player)
            self.add(Area(f"cards of {player}", paint, action, tip=seats[player].name), centred(room, 30, 30))
        labels, listing = cut_top(body, 20)
        self._cards.count = len(self._returns)
        self.add(self._cards, listing)
        titles = (seats[self.player].name, "Round", "Paid", "Earned", "Return")
        for title, room in zip(
            titles, columns(self._cards.row_rect(0).move_to(y=labels.y, h=labels.h), _CARD_COLUMNS), strict=True
        ):
            self.add(Label(title, CAPTION_BOLD, self.theme.muted, "right" if room.x > labels.x else "left"), room)

    @property
    def _returns(self) -> list[CardReturn]:
        return [card for card in self.review.cards if card.player == self.player]

    def _paint_tab(self, player: int, canvas: Canvas, rect: Rect) -> None:
        canvas.sprite(look.emblem_of(self.match.seats[player]), inset(rect, 4))
        if player == self.player:
            canvas.circle(rect.center, rect.w / 2, None, canvas.theme.accent, 2)

    def _paint_card(self, canvas: Canvas, rect: Rect, index: int) -> None:
        card, theme = self._returns[index], canvas.theme
        design = self.match.setup.board.locomotive(card.locomotive)
        name, *cells, profit = columns(rect, _CARD_COLUMNS)
        look.draw_badged(canvas, name, look.family_emblem(design.colour), design.name, look.SMALL_BOLD)
        for cell, figure in zip(cells, (card.round or "start", card.invested, card.earned), strict=True):
            canvas.text(str(figure), cell, look.SMALL, align="right")
        ink = theme.good if card.profit >= 0 else theme.danger
        canvas.text(f"{card.profit:+}".replace("-", "−"), profit, look.SMALL_BOLD, ink, "right")

    def _add_adviser(self, rect: Rect) -> None:
        _, body = self._add_panel("Where the adviser disagreed", rect)
        done, total, regrets = len(self.regrets), len(self._decisions), worst(self.regrets)
        if done < total:
            words, meter = cut_top(centred(body, body.w, 40), 24, S)
            self.add(Label(f"Going over turn {done + 1} of {total}…", BODY, self.theme.muted, "centre"), words)
            self.add(Area("progress", lambda canvas, room: draw_meter(canvas, room, done / total)), meter)
        elif not regrets:
            text = (
                "The adviser found no turn worth changing." if total else "The adviser only goes over people's turns."
            )
            self.add(Label(text, BODY, self.theme.muted, "centre"), body)
        else:
            for index, (regret, room) in enumerate(zip(regrets, rows(body, max(2, len(regrets)), 6), strict=False)):
                paint, tip = partial(self._paint_regret, regret), f"{regret.text}\n\nClick to see the table as it was."
                self.add(Area(f"regret {index}", paint, partial(self._look_back, regret.step), tip=tip), room)

    def _paint_regret(self, regret: Regret, canvas: Canvas, rect: Rect) -> None:
        theme, seat = canvas.theme, self.match.seats[regret.player]
        canvas.box(rect, theme.page, RADIUS, theme.line)
        arrow, words = cut_right(inset(rect, 10, 5), 16, 4)
        title, text = cut_top(words, 19)
        look.draw_badged(canvas, title, look.emblem_of(seat), f"Round {regret.round}", look.SMALL_BOLD)
        canvas.text(f"−{regret.loss} points of winning chance", title, CAPTION_BOLD, theme.danger, "right")
        canvas.paragraph(look.kept_together(regret.text), text, CAPTION)
        canvas.icon("chevron-right", arrow, theme.muted)
