"""Boxes in hand: dragged with the pointer, or picked up by a key or a button and put down by a click or Enter."""

from collections.abc import Callable, Sequence

from game.core.english import capitalised, counted
from game.core.session import Refused
from game.planner.document.drags import Preview, preview
from game.planner.document.viewing import Viewing
from game.planner.model import Box, Shelf
from game.planner.view.editing import NOT_AT_END, Editor
from game.planner.view.marks import beside, draw_box
from game.planner.view.navigation import Navigator
from game.planner.view.part import PAD, SMALL_CONTROL, Part, Screen
from game.planner.view.rows import STRONG
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, Rect, centred, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import CAPTION, RADIUS, S, Tone
from game.ui.overlays.notes import TONE_ICONS
from game.ui.widgets.controls import Button
from game.ui.widgets.widget import Area
from game.ui.widgets.widget_set import DIRECTIONS

# A preview of more boxes than this takes long enough to be felt, so it waits for the pointer to rest.
AT_ONCE = 60
REST_SECONDS = 0.12
EDGE = 36
EDGE_SPEED = 700
# The pointer passes the edge on its way to a panel, so it has to linger there before the map moves.
EDGE_SECONDS = 0.25
CARD = (340, 54)


class BoxesInHand(Part):
    def __init__(
        self,
        screen: Screen,
        viewing: Viewing,
        navigator: Navigator,
        editor: Editor,
        search: Callable[[str], object],
        listed_shelf_at: Callable[[Point], Shelf | None],
    ) -> None:
        super().__init__(screen, viewing)
        self._navigator, self._camera, self._editor = navigator, navigator.camera, editor
        self._search, self._listed_shelf_at = search, listed_shelf_at
        self.boxes: list[Box] = []
        self.target: Shelf | None = None
        self.preview: Preview | None = None
        self._dragged = False
        self._pointer: Point | None = None
        self._edition = self.viewing.edition
        self._rested = self._at_edge = 0.0

    @property
    def active(self) -> bool:
        return bool(self.boxes)

    @property
    def waiting(self) -> bool:
        """Whether time has to pass: for a preview, or for the map to move under a drag at its edge."""
        return (self.target is not None and self.preview is None) or self._edge_direction() != (0, 0)

    @property
    def tone(self) -> Tone:
        if self.preview is None or not self.preview.carried:
            return "info"
        if self.preview.edit is None:
            return "danger"
        return "good" if len(self.preview.placed) == self.preview.carried else "warning"

    def pick_up(self, boxes: Sequence[Box], *, dragged: bool = False) -> None:
        self.put_down()
        if not self.viewing.timeline.at_end:
            self.app.toast(NOT_AT_END, "warning")
            return
        self.boxes, self._dragged, self._edition = list(boxes), dragged, self.viewing.edition
        self.screen.focus("map")

    def pick_up_matches(self) -> None:
        self.pick_up(self.viewing.matching_boxes())

    def move_to(self, boxes: list[Box], shelf: Shelf) -> None:
        """A whole move at once."""
        self.pick_up(boxes, dragged=True)
        self.aim_at(shelf)
        self.drop()

    def point(self, position: Point) -> None:
        if self.active:
            self._pointer = position
            item = self._navigator.item_at(position)
            self.aim_at(item.shelf if isinstance(item, Box) else item or self._listed_shelf_at(position))

    def aim_at(self, shelf: Shelf | None) -> None:
        if shelf is not self.target:
            self.target, self.preview, self._rested = shelf, None, 0.0
            if len(self.boxes) <= AT_ONCE:
                self._try_target()

    def drop(self) -> None:
        """Raises Refused if none fits."""
        self._try_target()
        result, boxes = self.preview, self.boxes
        if self._dragged or (result and result.edit):
            self.put_down()
        if result is None or not result.carried:
            return
        if result.edit is None:
            raise Refused(f"{result.summary}: {result.reason}" if result.reason else result.summary)
        had_matches = bool(self.viewing.highlights.found.boxes)
        self._editor.apply(result.edit)
        if had_matches and not self.viewing.highlights.found.boxes:
            self._search("")  # its work is done, and it would only dim everything
        stayed = result.carried - len(result.placed)
        what = boxes[0].name if len(boxes) == 1 else counted(len(result.placed), "box", "boxes")
        rest = f"; {stayed:,} did not fit and stayed put" if stayed else ""
        self.app.toast(f"Moved {what} to {result.shelf.name}{rest}", "warning" if stayed else "good")

    def put_down(self) -> None:
        """Let go without moving anything."""
        self.boxes, self.target, self.preview, self._pointer = [], None, None, None

    def on_key(self, chord: str) -> bool:
        if not self.active or (chord != "escape" and self.screen.focus_key != "map"):
            return False
        if chord in DIRECTIONS:
            self._pointer = None
            shelf = self._navigator.shelf_beside(self.target or self.boxes[0].shelf, DIRECTIONS[chord])
            if area := self.viewing.area_of(shelf):
                self.aim_at(shelf)
                self._camera.reveal(area.grown(20))
        elif chord in ("enter", "space"):
            self.drop()
        elif chord == "escape":
            self.put_down()
        return chord in (*DIRECTIONS, "enter", "space", "escape")

    def update(self, seconds: float) -> None:
        if self.active and self._edition != self.viewing.edition:
            self.put_down()
            self.screen.refresh()
        self._rested += seconds
        if self._rested >= REST_SECONDS:
            self._try_target()
        right, down = self._edge_direction()
        self._at_edge = self._at_edge + seconds if right or down else 0.0
        if self._at_edge > EDGE_SECONDS and self._pointer:
            self._camera.pan(-right * EDGE_SPEED * seconds, -down * EDGE_SPEED * seconds)
            self.point(self._pointer)

    def add_to(self, room: Rect) -> None:
        """The bar that explains a move made without dragging."""
        if self.active and not self._dragged:
            bar = Rect(0, 0, min(room.w - 2 * S, CARD[0] + 190), CARD[1]).move_to(midtop=(room.centerx, room.y + S))
            self.screen.add(Area("carrying", self._paint_bar, tip="Arrow keys or the pointer choose a shelf"), bar)
            reason = "" if self.target else "Choose a shelf first"
            buttons = [
                Button("Cancel", self.put_down),
                Button("Move", self.drop, kind="primary", disabled=reason, key="drop"),
            ]
            self.screen.add_row(buttons, centred(bar, bar.w - 2 * PAD, SMALL_CONTROL), "right", 6)

    def draw_load(self, canvas: Canvas) -> None:
        if not (self.active and self._dragged and self._pointer):
            return
        for depth, box in reversed(list(enumerate(self.boxes[:3]))):
            face = Rect(0, 0, 30, 22).move_to(center=self._pointer).move(4 * depth, -4 * depth)
            draw_box(canvas, face, self.viewing.picture.box_colour(box))
        # Below the shelf that is being aimed at, so as not to cover the preview.
        target = self.viewing.area_of(self.target) if Rect(self._camera.viewport).collidepoint(self._pointer) else None
        low = min(self._camera.screen_rect(target).bottom - 8, self._pointer[1] + 160) if target else self._pointer[1]
        card = beside((self._pointer[0], max(low, self._pointer[1])), *CARD, self.screen.bounds)
        canvas.panel(card, RADIUS, raised=True)
        self._paint_verdict(canvas, card)

    def _try_target(self) -> None:
        if self.target and self.preview is None:
            self.preview = preview(self.viewing.warehouse, self.boxes, self.target)
            self.screen.refresh()

    def _edge_direction(self) -> tuple[int, int]:
        rect = Rect(self._camera.viewport)
        if not (self.active and self._dragged and self._pointer and rect.collidepoint(self._pointer)):
            return 0, 0
        x, y = self._pointer
        return (x > rect.right - EDGE) - (x < rect.x + EDGE), (y > rect.bottom - EDGE) - (y < rect.y + EDGE)

    def _paint_bar(self, canvas: Canvas, rect: Rect) -> None:
        canvas.panel(rect, RADIUS + 2, raised=True)
        self._paint_verdict(canvas, cut_right(rect, 150)[1])

    def _paint_verdict(self, canvas: Canvas, rect: Rect) -> None:
        icon, text = cut_left(inset(rect, PAD, S), 18, S)
        canvas.icon(TONE_ICONS[self.tone] if self.preview else "move", icon, canvas.theme.tone(self.tone))
        (title, detail), (first, second) = self._verdict(), cut_top(text, text.h / 2)
        canvas.text(title, first, STRONG)
        canvas.text(detail, second, CAPTION, canvas.theme.muted)

    def _verdict(self) -> tuple[str, str]:
        load = self.boxes[0].name if len(self.boxes) == 1 else counted(len(self.boxes), "box", "boxes")
        if self.preview is None:
            if not self._dragged:
                return f"Moving {load}", "Click a shelf, or use the arrows and Enter"
            if len(self.boxes) > 1 and self.viewing.box:
                return f"Moving {load}", "Shift-drag takes just one"
            return f"Moving {load}", f"Drop {'it' if len(self.boxes) == 1 else 'them'} on a shelf"
        left = self.preview.carried - len(self.preview.placed)
        staying = f"The other {left:,} will stay put" if left and self.preview.placed else ""
        return self.preview.summary, staying or capitalised(self.preview.reason) or load
