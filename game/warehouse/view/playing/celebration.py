"""Confetti, and the end of a chapter: a convoy with a lorry for each level, and what the chapter has taught."""

import math
from collections.abc import Sequence

from game.core.chance import Chance
from game.core.english import counted
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, columns, cut_top, inset
from game.ui.drawing.theme import BODY, LEAD, M, S, Style
from game.ui.drawing.tweens import linear, overshoot
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Label
from game.ui.widgets.widget import Action, Area, Widget
from game.warehouse.model import Box
from game.warehouse.modes.campaign import Chapter, campaign
from game.warehouse.modes.progress import Progress
from game.warehouse.rulebook import rulebook
from game.warehouse.view.drawing import art, building
from game.warehouse.view.drawing.floor_plan import LORRY_HEIGHT, LORRY_LENGTH

COLOURS = ("#ffc531", "#ee8430", "#2a9d9a", "#f06fdc", "#4fdbe8", "#d3312b", "#fffaf0")
CONFETTI_SECONDS = 2.4
PARADE_HEIGHT = 270
LESSON = Style("bold", 19)


class Confetti:
    def __init__(self, dialog: Dialog, scraps: int, delay: float) -> None:
        self._dialog, self._tween = dialog, dialog.tween(CONFETTI_SECONDS, ease=linear, delay=delay)
        chance = Chance(scraps, "confetti")
        self._scraps = [[chance.fraction() for _ in range(3)] for _ in range(scraps)]

    def draw(self, canvas: Canvas) -> None:
        if not (self._tween.started and self._tween.running):
            return
        time, bounds = self._tween.value * CONFETTI_SECONDS, self._dialog.bounds
        for index, (aim, force, phase) in enumerate(self._scraps):
            flown = 1 - math.exp(-2.6 * time)
            x = bounds.centerx + (aim - 0.5) * bounds.w * 1.05 * flown + 14 * math.sin(time * 6 + phase * 9)
            y = self._dialog.panel.y + 110 - (120 + 330 * force) * flown + bounds.h * (0.2 + 0.06 * phase) * time**2
            turn, flutter = phase * 7 + time * 5, math.cos(time * 9 + phase * 20)
            along = complex(math.cos(turn), math.sin(turn)) * 7
            across = complex(-math.sin(turn), math.cos(turn)) * 4 * flutter
            corners = (along + across, along - across, -along - across, across - along)
            canvas.polygon([(x + each.real, y + each.imag) for each in corners], COLOURS[index % len(COLOURS)])


class ChapterDialog(Dialog):
    width = 860

    def __init__(self, app: App, chapter: Chapter, choices: Sequence[tuple[str, Action | None]]) -> None:
        progress, chapters = Progress(), campaign().chapters
        self._stars = [progress.stars([level]) for level in chapter.levels]
        number, unsolved = chapters.index(chapter) + 1, self._stars.count(0)
        all_solved = all(map(progress.result, campaign().levels))
        ending = "showpiece solved" if unsolved else "complete"
        title = "The campaign is complete" if all_solved else f"Chapter {number}, {chapter.title}: {ending}"
        super().__init__(app, title)
        self._chapter, self._choices = chapter, choices
        notes = [f"{sum(self._stars)} of {3 * len(self._stars)} stars."]
        notes += [f"{counted(unsolved, 'level')} of this chapter still to solve."] * bool(unsolved)
        notes += [f"Next comes “{each.title}”. {each.idea}" for each in chapters[number : number + 1] if not all_solved]
        self._notes = " ".join(notes)
        self._drive = self.tween(1.6)
        self._rise = self.tween(0.5, lambda: app.sounds.play(art.sound("win")), overshoot, delay=1)
        self._confetti = Confetti(self, 110, delay=1.2)
        app.sounds.play(art.sound("arrive"))

    def content_height(self, width: float) -> float:
        return PARADE_HEIGHT + M + LESSON.line_height + S + self.canvas.paragraph_height(self._notes, width, BODY)

    def layout_content(self, rect: Rect) -> None:
        parade, rest = cut_top(rect, PARADE_HEIGHT, M)
        lesson, notes = cut_top(rest, LESSON.line_height, S)
        self.add(Area("parade", self._paint_parade), parade)
        style = LESSON if self.canvas.text_width(self._chapter.learnt, LESSON) < rect.w else LEAD
        self.add(Label(self._chapter.learnt, style, align="centre"), lesson)
        self.add(Label(self._notes, BODY, self.theme.muted, "centre", wrap=True), notes)

    def buttons(self) -> Sequence[Widget]:
        buttons = self.choice_buttons(self._choices)
        buttons[-1].key = "onward"
        return buttons

    def draw_over(self, canvas: Canvas) -> None:
        self._confetti.draw(canvas)

    def _paint_parade(self, canvas: Canvas, rect: Rect) -> None:
        canvas.layer("warehouse parade", None, rect, lambda layer, area: building.draw_outdoors(layer, area, 26, 0.7))
        colours = rulebook().box_colours[1:]
        with canvas.clip(rect):
            if self._rise.started:
                cup = art.turned_image(canvas, "cup", 112, 0)
                canvas.image(cup, (rect.centerx, rect.y + 70), zoom=self._rise.value)
            for index, place in enumerate(columns(inset(rect, S, 0), len(self._stars), S)):
                unit, x = place.w / LORRY_LENGTH, place.centerx - rect.w * (1 - self._drive.value)
                box = Box(index + 1, "big", colours[index % len(colours)])
                art.draw_loaded_lorry(canvas, "out", (x, rect.bottom - 8), unit, box)
                above = Rect(x, rect.bottom - 22 - LORRY_HEIGHT * unit, 0, 0)
                art.draw_stars(canvas, centred(above, 78, 26), self._stars[index])
