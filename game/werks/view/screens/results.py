"""The end of a game: who won, how fortunes grew, what each card returned, and the turns on which it hung."""

from collections.abc import Callable
from functools import partial

from game.core.english import counted, listed
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.drawing.theme import BODY, BODY_BOLD, CAPTION, CAPTION_BOLD, RADIUS, TITLE, M, S, Tone
from game.ui.loop.app import App
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Choice, Label
from game.ui.widgets.scrolling import ScrollList
from game.ui.widgets.top_bar import add_top_bar
from game.ui.widgets.widget import Action, Area
from game.werks.advice import Regret, regrets_of
from game.werks.chances import chances_by_round
from game.werks.match import Match
from game.werks.rating import rating_change
from game.werks.review import CardReturn
from game.werks.statistics import DAILY, PUZZLE, all_results
from game.werks.view import look
from game.werks.view.screens.charts import RoundChart
from game.werks.view.screens.history import HistoryScene
from game.werks.view.screens.statistics import StatisticsDialog, copy_button
from game.werks.view.screens.turning_point import TurningPointScene

_GAP = 12
_CARD_COLUMNS = (3.4, 1.1, 1.1, 1.3, 1.2)


class ResultsScene(Scene):
    """`resume` carries the game on from a step, and `leave` closes it."""

    smallest_size = look.SMALLEST_SIZE

    def __init__(
        self, app: App, match: Match, resume: Callable[[int], object], leave: Action, again: str = "New game"
    ) -> None:
        super().__init__(app)
        self.match, self.review, self._ratings = match, match.review(), match.ratings()
        self._resume, self._leave = resume, leave
        self._again = "Challenges" if match.setup.challenge else again
        self._start, self._log = match.state_at(0), match.session.log[: match.step]
        chances, seats = chances_by_round(self._start, self._log, self._ratings), match.seats
        self._charts = {
            "chances": RoundChart("chances", "Chance of winning, as each round began", chances, seats, chances=True),
            "coins": RoundChart("coins", "Coins after tax, by round", self.review.coins, seats),
            "income": RoundChart("income", "Income, by round", self.review.income, seats),
        }
        self._chart = "chances"
        self._cards = ScrollList("cards", 26, self._paint_card)
        self._regrets: dict[int, list[Regret] | None] = {}
        self._record = next((each for each in all_results() if each.game == match.session.notes.get("game")), None)
        self._standing = self._what_it_counts_for()
        places = [standing.player for standing in self.review.standings]
        self._choose(next((player for player in places if player in match.own_seats), places[0]))

    @property
    def regrets(self) -> list[Regret] | None:
        """The chosen player's turning points, once the adviser has found them."""
        return self._regrets[self.player]

    def layout(self) -> None:
        buttons = [
            Button("Statistics", lambda: self.app.push(StatisticsDialog(self.app)), icon="chart-column"),
            Button("Replay", partial(self._look_back, 0, playing=True), icon="play", shortcuts=("p",)),
            Button(self._again, self._leave, kind="primary", shortcuts=("n",)),
        ]
        if self._record and self._record.challenge.startswith(DAILY):
            buttons.insert(0, copy_button(self.app, self._record))
        below = add_top_bar(self, "Werks", "The result", buttons).below
        left, right = cut_left(inset(below, _GAP), 330, _GAP)
        self.add(Area("winner", self._paint_winner), left)
        top, bottom = rows(right, (1, 1.05), _GAP)
        self._add_chart(top)
        turning_points, cards = columns(bottom, (1.15, 1), _GAP)
        self._add_turning_points(turning_points)
        self._add_cards(cards)

    def _choose(self, player: int) -> None:
        self.player = player
        if player not in self._regrets:
            self._regrets[player] = None
            game = self._start, self._log, player, self._ratings, self.match.session.notes.get("start", 0)
            self.run(regrets_of, *game, done=partial(self._regrets.__setitem__, player), lane=look.LANE)

    def _what_it_counts_for(self) -> tuple[str, Tone]:
        match, record = self.match, self._record
        if match.aids and record and not record.aids:
            return "Went back past a roll", "warning"
        if match.aids:
            return f"Played with {listed(match.aids)}: does not count", "warning"
        if record and record.challenge.startswith(PUZZLE):
            return ("Puzzle solved", "good") if record.won_by_a_person else ("Not solved yet", "warning")
        if record and record.rated and len(match.own_seats) == 1:
            before, after = map(round, rating_change(record, match.own_seats[0]))
            return f"Your rating: {before} → {after}", "good" if after >= before else "info"
        return "", "info"

    def _add_chart(self, rect: Rect) -> None:
        chart, labels = self._charts[self._chart], {key: key.capitalize() for key in self._charts}
        chart.leading = self.player
        self.add(chart, rect)
        tabs = cut_right(cut_top(inset(rect, M, 10), 30)[0], 240)[0]
        self.add(Choice("chart", labels, self._chart, partial(setattr, self, "_chart")), tabs)
        regrets = self.regrets or []
        for index, regret in enumerate(regrets if self._chart == "chances" else []):
            earlier = sum(other.round == regret.round for other in regrets[:index])
            x, y = chart.point_of(self.player, regret.round)
            paint, action = partial(_paint_number, index + 1), partial(self._show_turning_point, index)
            tip = f"Round {regret.round}: {regret.reason.topic.lower()}. Click to see it on the board."
            self.add(Area(f"marker {index}", paint, action, tip=tip), Rect(x - 11 + 22 * earlier, y - 11, 22, 22))

    def _play_from(self, step: int) -> None:
        self.close()
        self._resume(step)

    def _show_turning_point(self, index: int) -> None:
        self.app.push(TurningPointScene(self.app, self.match, self.regrets or [], index, self._play_from))

    def _look_back(self, step: int, *, playing: bool = False) -> None:
        self.app.push(HistoryScene(self.app, self.match, step, self._play_from, playing=playing))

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
        text = f"after {counted(review.rounds, 'round')}, on seed {self.match.setup.seed}"
        look.draw_name(canvas, detail, text, BODY, theme.muted, "centre")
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
            look.draw_name(canvas, name, seat.name, BODY_BOLD, theme.ink, others=self.match.names)
            canvas.text(look.role_of(seat), role, CAPTION, theme.muted)
            look.draw_badged(canvas, coins, look.COIN, str(standing.coins), look.FIGURE)
        text, tone = self._standing
        canvas.text(text, note, look.fitted(canvas, text, BODY_BOLD, note.w), theme.tone(tone), "centre")

    def _add_cards(self, rect: Rect) -> None:
        body, seats = self._add_panel("Each card's return", rect)[1], self.match.seats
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

    def _add_turning_points(self, rect: Rect) -> None:
        (heading, body), seats = self._add_panel("Turning points", rect), self.match.seats
        for player, room in enumerate(columns(cut_right(heading, 30 * len(seats))[0], len(seats))):
            paint, action = partial(self._paint_tab, player), partial(self._choose, player)
            self.add(Area(f"player {player}", paint, action, tip=seats[player].name), centred(room, 30, 30))
        if not self.regrets:
            text = "Going over the game…" if self.regrets is None else "The adviser found no turn worth changing."
            self.add(Label(text, BODY, self.theme.muted, "centre"), body)
        for index, (regret, room) in enumerate(zip(self.regrets or [], rows(body, 4, 5), strict=False)):
            paint, action = partial(self._paint_regret, index, regret), partial(self._show_turning_point, index)
            self.add(Area(f"regret {index}", paint, action, tip="See both moves on the board, and try again"), room)

    def _paint_regret(self, index: int, regret: Regret, canvas: Canvas, rect: Rect) -> None:
        theme = canvas.theme
        canvas.box(rect, theme.page, RADIUS, theme.line)
        number, rest = cut_left(inset(rect, S, 0), 22, S)
        arrow, words = cut_right(rest, 16, 4)
        title, text = cut_top(centred(words, words.w, 38), 20)
        _paint_number(index + 1, canvas, number)
        canvas.text(f"Round {regret.round}: {regret.reason.topic.lower()}", title, look.SMALL_BOLD)
        figures = f"{regret.played.percent}% instead of {regret.advised.percent}%"
        canvas.text(figures, title, CAPTION_BOLD, theme.danger, "right")
        look.draw_name(canvas, text, f"Better: {regret.advised.words}", CAPTION, theme.muted)
        canvas.icon("chevron-right", arrow, theme.muted)


def _paint_number(number: int, canvas: Canvas, rect: Rect) -> None:
    canvas.circle(rect.center, 11, canvas.theme.danger, canvas.theme.surface, 2)
    canvas.text(str(number), rect, CAPTION_BOLD, canvas.theme.on_accent, "centre")
