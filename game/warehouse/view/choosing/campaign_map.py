"""The campaign, or the extras, as a road with a depot for each chapter, above the chosen chapter's levels."""

import math
from functools import partial

from game.core.english import counted
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import (
    Rect,
    centred,
    clamp,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
)
from game.ui.drawing.theme import BODY_BOLD, CAPTION, CAPTION_BOLD, LEAD, PANEL_RADIUS, TITLE, XS, L, M, S, Style, Tone
from game.ui.drawing.tweens import Tween, ease_in_out, lerp
from game.ui.loop.app import App
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.top_bar import add_top_bar
from game.ui.widgets.widget import Area
from game.warehouse.files import Level
from game.warehouse.model import Box
from game.warehouse.modes.campaign import Chapter, campaign, extras, level_set_of
from game.warehouse.modes.opening import started_levels
from game.warehouse.modes.progress import Progress
from game.warehouse.view.drawing import art, building, vignettes
from game.warehouse.view.parts.cards import Card, page_of
from game.warehouse.view.playing.play_scene import PlayScene
from game.warehouse.view.playing.saved_games import campaign_play

ROAD_DEPTH = 22
SIGN_HEIGHT = 76
LORRY_UNIT = 0.52


class CampaignScene(Scene):
    def __init__(self, app: App, level: Level) -> None:
        """It opens at the chapter of `level`."""
        super().__init__(app)
        self.level_set = level_set_of(level)
        self.chapters = self.level_set.chapters
        self._started: set[str] = set()
        self.chosen = self._chapter_number(level)
        self._progress = Progress()
        self._drive: tuple[float, Tween] | None = None
        self.focus(level.id)

    def on_enter(self) -> None:
        """After a run of levels, move on to where the player has got to."""
        before, self._progress = self._progress, Progress()
        self._started = started_levels()
        solved = [level for level in self.level_set.levels if self._progress.result(level) != before.result(level)]
        if solved:
            level = self.level_set.after(solved[-1]) or solved[-1]
            self.choose(self._chapter_number(level))
            self.focus(level.id)

    def choose(self, number: int) -> None:
        number = int(clamp(number, 0, len(self.chapters) - 1))
        if number != self.chosen:
            self._drive = self._lorry_place, self.tween(0.35 + 0.06 * abs(number - self.chosen), ease=ease_in_out)
            self.chosen = number

    def layout(self) -> None:
        levels, chapter = self.level_set.levels, self.chapters[self.chosen]
        stars = f"{self._progress.stars(levels)} of {3 * len(levels)} stars"
        other = Button("Campaign" if self.level_set.prefix else "Extras", self._switch, icon="map", kind="quiet")
        below = add_top_bar(self, self.level_set.name, stars, [other]).below
        road, rest = cut_top(below, clamp(below.h * 0.28, 172, 230))
        self._add_road(road)
        heading, cards = cut_top(page_of(rest).inflate(0, M), 32, S + XS)
        title = f"{self.chosen + 1}. {chapter.title}"
        name, idea = cut_left(heading, self.canvas.text_width(title, TITLE), M)
        self.add(Label(title, TITLE), name)
        self.add(Label(chapter.idea, LEAD, self.theme.muted), idea.move(0, 2))
        self._add_levels(cards, chapter)
        if self.widgets.focus_key not in self.widgets:
            self.focus(chapter.levels[0].id)
        self.bind("page up", "Previous chapter", lambda: self.choose(self.chosen - 1))
        self.bind("page down", "Next chapter", lambda: self.choose(self.chosen + 1))

    @property
    def _lorry_place(self) -> float:
        return lerp(self._drive[0], self.chosen, self._drive[1].value) if self._drive else self.chosen

    def _switch(self) -> None:
        other = campaign() if self.level_set.prefix else extras()
        self.app.replace(CampaignScene(self.app, self._progress.next_level(other.levels)))

    def _chapter_number(self, level: Level) -> int:
        chapter = self.level_set.chapter_of(level)
        return self.chapters.index(chapter) if chapter else 0

    def _add_road(self, rect: Rect) -> None:
        stops = columns(inset(rect, L, 0), len(self.chapters), S)

        def paint_town(canvas: Canvas, area: Rect) -> None:
            building.draw_outdoors(canvas, area, ROAD_DEPTH, 0.62)
            for stop in stops:
                canvas.fill(Rect(stop.centerx - 2, area.y + 40, 4, area.h - 40 - ROAD_DEPTH), "#4a4f5c")

        def paint(canvas: Canvas, area: Rect) -> None:
            canvas.layer("warehouse road", None, area, paint_town, opaque=True)
            x = lerp(stops[0].centerx, stops[-1].centerx, self._lorry_place / max(1, len(stops) - 1))
            art.draw_loaded_lorry(
                canvas, "out", (x, area.bottom - 7), LORRY_UNIT, Box(self.chosen + 1, "big", "yellow")
            )

        self.add(Area("road", paint), rect)
        for number, stop in enumerate(stops):
            sign = Rect(0, 0, min(stop.w, 150), SIGN_HEIGHT).move_to(midbottom=(stop.centerx, rect.bottom - 82))
            paint_sign, choose = partial(self._paint_sign, number), partial(self.choose, number)
            self.add(Area(f"chapter {number + 1}", paint_sign, choose), sign)

    def _paint_sign(self, number: int, canvas: Canvas, rect: Rect) -> None:
        theme, chapter, chosen = canvas.theme, self.chapters[number], number == self.chosen
        lit = chosen or self.widgets.hover_key == f"chapter {number + 1}"
        canvas.shadow(rect, 10, 6)
        canvas.box(rect, theme.accent if chosen else theme.surface, 10, theme.accent if lit else theme.line, 2)
        ink = theme.on_accent if chosen else theme.ink
        score, name = cut_bottom(inset(rect, S), 20)
        style = BODY_BOLD if rect.w > 112 else CAPTION_BOLD
        height = min(name.h, canvas.paragraph_height(chapter.title, name.w, style))
        canvas.paragraph(chapter.title, centred(name, name.w, height), style, ink, "centre")
        earned = self._progress.stars(chapter.levels)
        text = f"{earned}/{3 * len(chapter.levels)}"
        star, count = cut_left(centred(score, 20 + canvas.text_width(text, CAPTION_BOLD), score.h), 16, XS)
        canvas.sprite(art.asset("star" if earned else "star-missing"), star)
        canvas.text(text, count, CAPTION_BOLD, ink)
        if all(map(self._progress.result, chapter.levels)):
            canvas.sprite(art.asset("cup"), Rect(0, 0, 30, 30).move_to(center=(rect.right - 7, rect.y + 2)))
        elif self._started.intersection(level.id for level in chapter.levels):
            canvas.circle((rect.right - 6, rect.y + 4), 10, theme.warning, theme.surface, 1.5)
            canvas.icon("pause", Rect(rect.right - 6, rect.y + 4, 0, 0), theme.on_accent, 11)

    def _add_levels(self, rect: Rect, chapter: Chapter) -> None:
        down = 1 if len(chapter.levels) <= 4 else 2
        places = [
            place for row in rows(rect, down, M) for place in columns(row, math.ceil(len(chapter.levels) / down), M)
        ]
        for number, (level, place) in enumerate(zip(chapter.levels, places, strict=False), 1):
            picture, caption = partial(vignettes.warehouse, level.puzzle), partial(self._paint_caption, level)
            self.add(Card(level.id, picture, level, caption, 58, partial(self._play, level)), place)
            corner = cut_top(inset(place, S + 2), 22)[0]
            if level.id in self._started:
                self.add(Area(f"started {level.id}", partial(_paint_tag, "Started", "pause", "warning")), corner)
            elif level is self._progress.next_level(self.level_set.levels) and not self._progress.result(level):
                self.add(Area("next", partial(_paint_tag, "Up next", "play", "info")), corner)
            if level is chapter.showpiece:
                self.add(Area("showpiece", partial(_paint_cup, bool(self._progress.result(level)))), corner)
            if number < 10:
                self.bind(str(number), level.name, partial(self._play, level))

    def _paint_caption(self, level: Level, canvas: Canvas, rect: Rect) -> None:
        result = self._progress.result(level)
        stars, words = cut_right(rect.inflate(0, 10), 72, S)
        name, facts = rows(words, 2)
        canvas.text(f"{self.level_set.label(level)}  {level.name}", name, Style("bold", 15))
        line = "Showpiece · par" if level is self.chapters[self.chosen].showpiece else "Par"
        line += f" {level.par}"
        if result and not result.outdated:
            line += f" · your best {result.moves}" + f" · {counted(result.hints, 'hint')}" * bool(result.hints)
        canvas.text(line, facts, CAPTION, canvas.theme.muted)
        art.draw_stars(canvas, centred(stars, stars.w, 24), result.stars if result else 0)

    def _play(self, level: Level) -> None:
        self.focus(level.id)
        self.app.push(PlayScene(self.app, campaign_play(level)))


def _paint_tag(text: str, icon: str, tone: Tone, canvas: Canvas, corner: Rect) -> None:
    tag = cut_left(corner, canvas.text_width(text, CAPTION_BOLD) + 36)[0]
    canvas.box(tag, canvas.theme.tone(tone), PANEL_RADIUS)
    picture, words = cut_left(inset(tag, S + 1, 0), 12, XS)
    canvas.icon(icon, picture, canvas.theme.on_accent, 12)
    canvas.text(text, words, CAPTION_BOLD, canvas.theme.on_accent)


def _paint_cup(won: bool, canvas: Canvas, corner: Rect) -> None:
    centre = corner.right - 18, corner.y + 18
    canvas.circle(centre, 21, canvas.theme.surface, art.GOLD, 2)
    canvas.sprite(art.asset("cup"), Rect(0, 0, 28, 28).move_to(center=centre), opacity=1 if won else 0.55)
