"""The ladder, the day's game and the puzzles."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import partial

from game.core.chance import fresh_seed
from game.core.english import capitalised, counted, listed
from game.core.problems import InputError
from game.core.saving.saves import list_saves, read_save
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.drawing.theme import BODY, BODY_BOLD, CAPTION, CAPTION_BOLD, CONTROL_HEIGHT, RADIUS, TITLE, M, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import MessageDialog
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.top_bar import add_top_bar
from game.ui.widgets.widget import Action, Area, Widget
from game.werks import challenges
from game.werks.board_files import standard_board
from game.werks.bots.levels import LEVELS
from game.werks.challenges import Puzzle
from game.werks.chances import NORMAL_RATING, rating_of_kind
from game.werks.config import Locomotive
from game.werks.match import KIND, Match
from game.werks.rating import rating_histories
from game.werks.setup import Setup
from game.werks.statistics import LADDER, all_results
from game.werks.view import look
from game.werks.view.preferences import preferences
from game.werks.view.screens.playing import PlayScene
from game.werks.view.screens.statistics import copy_button

_SAVES_SEARCHED = 30


class Tile(Area):
    """Something to play, with a locomotive for its picture."""

    def __init__(self, key: str, design: Locomotive, title: str, note: str, action: Action) -> None:
        super().__init__(key, action=action)
        self.design, self.title, self.note = design, title, note
        self.figure, self.won, self.is_next = "", False, False

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        lit = self.is_next or (self.hovered and not self.disabled)
        canvas.box(self.rect, theme.accent_soft if lit else theme.page, RADIUS, theme.accent if lit else theme.line)
        room, wide = inset(self.rect, 5), self.rect.w > 3 * self.rect.h
        words, picture = (cut_left(room, 104, 10)[::-1]) if wide else cut_bottom(room, 36, 2)
        look.draw_picture(canvas, picture, self.design, 0.4 if self.disabled else 1)
        if self.won:
            medal = Rect(picture.x + 2, picture.y + 2, 22, 22)
            canvas.circle(medal.center, 11, look.DAY.good, "#fffdf6", 1.5)
            canvas.icon("check", medal, "#fffdf6", 14)
        title, note = cut_top(centred(words, words.w - 4, 36), 20)
        title.w -= canvas.text(self.figure, title, BODY_BOLD, theme.muted, "right").w
        style = look.NAME._replace(size=16 if wide else 13)
        look.draw_name(canvas, title, self.title, style, theme.muted if self.disabled else theme.ink)
        canvas.text(self.note, note, look.fitted(canvas, self.note, CAPTION, note.w), theme.muted)


class ChallengesScene(Scene):
    smallest_size = look.SMALLEST_SIZE

    def __init__(self, app: App, name: str = "") -> None:
        """`name` is the person's; without it, that of the first person at the last table."""
        super().__init__(app)
        self.name = name or next((seat.name for seat in preferences().seats if seat.is_human), "Player 1")
        self.on_enter()

    def on_enter(self) -> None:
        self._results, self._today = all_results(), date.today()
        self._won = challenges.won_challenges(self._results)
        self._history = rating_histories(self._results).get(self.name, [NORMAL_RATING])

    def layout(self) -> None:
        below = add_top_bar(self, "Werks", "Challenges, all without adviser and undo").below
        ladder, right = columns(centred(below, min(below.w - 2 * M, 1240), min(below.h - 2 * M, 680)), (1, 1.25), M)
        daily, puzzles = cut_top(right, 150, M)
        self._add_ladder(ladder)
        self._add_daily(daily)
        self._add_puzzles(puzzles)

    def _add_panel(self, title: str, subtitle: str, rect: Rect) -> Rect:
        self.add(Area(title, lambda canvas, room: canvas.panel(room)), rect)
        heading, rest = cut_top(inset(rect, M, 12), 32)
        line, body = cut_top(rest, 20, S)
        self.add(Label(title, TITLE), heading)
        self.add(Label(subtitle, look.SMALL, self.theme.muted), line)
        return body

    def _add_ladder(self, rect: Rect) -> None:
        body, levels = self._add_panel("The ladder", "Beat two of a kind to meet the next.", rect), challenges.rungs()
        tip = "Every finished game on the standard board moves it, unless it was played with help"
        self.add(Area("rating", self._paint_rating, tip=tip), cut_right(cut_top(inset(rect, M, 12), 52)[0], 220)[0])
        reached = max((rung + 1 for rung, level in enumerate(levels) if f"{LADDER}{level}" in self._won), default=0)
        designs = standard_board().locomotives
        for rung, (level, room) in reversed(
            list(enumerate(zip(levels, rows(body, len(levels), 5)[::-1], strict=True)))
        ):
            design = designs[round(rung * (len(designs) - 1) / (len(levels) - 1))]
            action = partial(self._play, challenges.ladder_setup(self.name, level, fresh_seed()))
            tile = Tile(f"ladder {level}", design, LEVELS[level].title, LEVELS[level].manner, action)
            tile.figure, tile.won, tile.is_next = str(rating_of_kind(level)), rung < reached, rung == reached
            tile.disabled = f"Beat {LEVELS[levels[reached]].title} first" if rung > reached else ""
            self.add(tile, room)

    def _paint_rating(self, canvas: Canvas, rect: Rect) -> None:
        theme, history = canvas.theme, self._history[-20:]
        words, chart = cut_right(rect, 120, S)
        name, figure = cut_top(words, 20)
        look.draw_name(canvas, name, f"{self.name}'s rating", CAPTION_BOLD, theme.muted, "right")
        canvas.text(str(round(history[-1])), figure, TITLE, theme.accent, "right")
        if len(history) > 2:
            chart, low, span = inset(chart, 4, 10), min(history), max(max(history) - min(history), 40)
            pitch = chart.w / (len(history) - 1)
            points = [(chart.x + n * pitch, chart.bottom - chart.h * (y - low) / span) for n, y in enumerate(history)]
            canvas.line(points, theme.accent, 2)
            canvas.circle(points[-1], 3.5, theme.accent)

    def _add_daily(self, rect: Rect) -> None:
        today, rivals = self._today, listed(LEVELS[level].title for level in challenges.DAILY_RIVALS)
        body = self._add_panel("The daily game", f"The same dice and seats for everyone, against {rivals}.", rect)
        result, days = challenges.daily_result(self._results, today), challenges.streak(self._results, today)
        heading = cut_top(inset(rect, M, 12), 32)[0]
        self.add(Label(f"{today.day} {today:%B %Y}", BODY_BOLD, self.theme.muted, "right"), heading)
        action = partial(self._play, challenges.daily_setup(self.name, today))
        play = Button(
            "Play again" if result else "Play today's game", action, icon="play", shortcuts=("d",), key="daily"
        )
        play.kind, play.tip = ("plain", "Only the first result counts") if result else ("primary", "")
        buttons: list[Widget] = [copy_button(self.app, result), play] if result else [play]
        taken = self.add_row(buttons, centred(body, body.w, CONTROL_HEIGHT), "right")
        outcome, run = cut_top(centred(body, body.w, 42).move_to(w=taken.x - body.x - S), 22)
        text = challenges.outcome_text(result) if result else "You have not played it yet"
        self.add(Label(text, look.fitted(self.canvas, text, BODY_BOLD, outcome.w)), outcome)
        text = f"{counted(days, 'day')} in a row" if days else "There is a new one every day"
        self.add(Label(text, BODY, self.theme.muted), run)

    def _add_puzzles(self, rect: Rect) -> None:
        puzzles, designs = challenges.puzzles(), standard_board().locomotives
        body = self._add_panel("Win from here", "The last moves of a game. The obvious ones lose.", rect)
        solved = sum(puzzle.challenge in self._won for puzzle in puzzles)
        heading = cut_top(inset(rect, M, 12), 32)[0]
        self.add(Label(f"{solved} of {len(puzzles)} solved", BODY_BOLD, self.theme.muted, "right"), heading)
        cells = [cell for row in rows(body, 3, S) for cell in columns(row, 4, S)]
        for puzzle, design, cell in zip(puzzles, designs[-len(puzzles) :], cells, strict=True):
            note = f"{puzzle.players} players, {counted(puzzle.rounds, 'round')}"
            title, action = f"{puzzle.number}. {puzzle.title}", partial(self._introduce, puzzle)
            self.add(Tile(f"puzzle {puzzle.number}", design, title, note, action), cell).won = (
                puzzle.challenge in self._won
            )

    def _introduce(self, puzzle: Puzzle, extra: str = "") -> None:
        when = "this round" if puzzle.rounds == 1 else "by the end of the next round"
        text = f"This game can be won {when}. A search of {puzzle.ways:,} ways to play found {puzzle.wins} that do it."
        solution = " ".join(f"{capitalised(turn)}." for turn in challenges.solution_words(puzzle))
        more = ("Show a solution", solution) if extra else ("Give me a hint", puzzle.hint)
        choices = [] if extra == solution else [(more[0], partial(self._introduce, puzzle, more[1]))]
        play = partial(self._start, puzzle.setup(self.name), puzzle.opening)
        self.app.push(MessageDialog(self.app, puzzle.title, f"{text}\n\n{extra}".strip(), [*choices, ("Play", play)]))

    def _play(self, setup: Setup) -> None:
        """A game that was left unfinished is taken up again, so that leaving is no way to dodge a defeat."""
        for path in list_saves(KIND)[:_SAVES_SEARCHED]:
            with suppress(InputError):
                file = read_save(path, KIND)
                if file.save.config.get("challenge") == setup.challenge and not file.save.finished:
                    match = Match.from_save(file)
                    if not match.aids:
                        self.app.push(PlayScene(self.app, match))
                        return
        self._start(setup)

    def _start(self, setup: Setup, opening: Sequence[str] = ()) -> None:
        self.app.push(PlayScene(self.app, Match.new(setup, opening)))
