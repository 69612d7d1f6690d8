"""The levels that the player has built or been sent."""

from functools import partial

from game.core.english import counted
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, cut_left, cut_right, inset, rows
from game.ui.drawing.theme import BODY, BODY_BOLD, LEAD, XS, M, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog, MessageDialog
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.scrolling import ScrollList
from game.ui.widgets.widget import Widget
from game.warehouse.files import Level
from game.warehouse.modes.my_levels import forget, my_levels
from game.warehouse.modes.progress import Progress
from game.warehouse.modes.puzzle import PuzzlePlay
from game.warehouse.modes.sharing import Shared
from game.warehouse.view.drawing import art, vignettes
from game.warehouse.view.editing.editor import EditorScene
from game.warehouse.view.parts.copying import show_code
from game.warehouse.view.playing.play_scene import PlayScene
from game.warehouse.view.playing.saved_games import resumed

ROW_HEIGHT = 76
NOTHING_YET = "Nothing yet. Press Keep in the editor, or paste a level’s code under “Deals”."


class MyLevelsDialog(Dialog):
    width = 760

    def __init__(self, app: App) -> None:
        super().__init__(app, "My levels")
        self.list = ScrollList("levels", ROW_HEIGHT, self._paint_row, choose=lambda _: self._play())
        self.levels: list[Level] = []
        self.focus(self.list.key)

    def on_enter(self) -> None:
        self.levels, self._progress = my_levels(), Progress()
        self.list.count = len(self.levels)
        if self.levels:
            self.list.select(min(self.list.selected or 0, len(self.levels) - 1))

    def content_height(self, width: float) -> float:
        return min(max(2, len(self.levels)), 5.5) * ROW_HEIGHT

    def layout_content(self, rect: Rect) -> None:
        self.add(self.list, rect)
        if not self.levels:
            self.add(Label(NOTHING_YET, LEAD, self.theme.muted, "centre"), rect)

    def buttons(self) -> list[Widget]:
        nothing = "" if self.levels else "There is no level yet"
        return [
            Button("Delete", self._ask_to_delete, icon="trash-2", shortcuts=("delete",), disabled=nothing),
            Button("Edit", self._edit, icon="pencil", shortcuts=("e",), disabled=nothing),
            Button("Share", self._share, icon="share", tip="Copy its code", shortcuts=("mod+c",), disabled=nothing),
            Button("Play", self._play, icon="play", kind="primary", disabled=nothing),
        ]

    @property
    def _level(self) -> Level:
        return self.levels[self.list.selected or 0]

    def _play(self) -> None:
        self.app.push(PlayScene(self.app, resumed(PuzzlePlay.custom(self._level))))

    def _edit(self) -> None:
        editor = EditorScene(self.app)
        self.app.push(editor)
        editor.take(self._level)

    def _share(self) -> None:
        show_code(self.app, Shared(self._level.puzzle))

    def _ask_to_delete(self) -> None:
        level = self._level

        def delete() -> None:
            forget(level)
            self.on_enter()

        text = f"“{level.name}” will be gone for good."
        self.app.push(MessageDialog(self.app, "Delete this level?", text, [("Delete it", delete), ("Keep it", None)]))

    def _paint_row(self, canvas: Canvas, rect: Rect, index: int) -> None:
        level = self.levels[index]
        puzzle, result = level.puzzle, self._progress.result(level)
        picture, rest = cut_left(inset(rect, S, XS + 2), 132, M)
        canvas.image(canvas.stamp(puzzle, *picture.size, partial(vignettes.warehouse, puzzle)), picture.center)
        stars, words = cut_right(rest, 84, S)
        name, line = rows(inset(words, 0, S), 2)
        facts = [counted(len(puzzle.shelves), "shelf", "shelves"), counted(len(puzzle.tasks), "task")]
        facts += [f"par {level.par}"] * (level.par is not None) + ([f"your best {result.moves}"] if result else [])
        canvas.text(level.name, name, BODY_BOLD)
        canvas.text(" · ".join(facts), line, BODY, canvas.theme.muted)
        art.draw_stars(canvas, centred(stars, stars.w, 24), result.stars if result else 0)
