"""A picture with a caption, which is one large button."""

from collections.abc import Hashable

from game.ui.drawing.canvas import Canvas, Painter
from game.ui.drawing.geometry import Rect, centred, cut_bottom, inset
from game.ui.drawing.theme import PANEL_RADIUS, L, M, S
from game.ui.widgets.widget import Action, Area


def page_of(rect: Rect) -> Rect:
    """The room for cards, which stops growing in a very large window."""
    return centred(rect, min(rect.w - 2 * L, 1560), min(rect.h - 2 * L, 880))


class Card(Area):
    focus_radius = PANEL_RADIUS

    def __init__(
        self, key: str, picture: Painter, version: Hashable, caption: Painter, caption_height: float, action: Action
    ) -> None:
        """The picture is painted again only when `version` changes."""
        super().__init__(key, action=action)
        self._picture, self._version, self._caption, self._caption_height = picture, version, caption, caption_height

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(("warehouse card", self.key), self._version, self.rect, self._paint_face, opaque=True)
        self._caption(canvas, inset(cut_bottom(self.rect, self._caption_height)[0], M, 14))
        if self.hovered:
            canvas.box(self.rect, None, PANEL_RADIUS, canvas.theme.accent, 3)

    def _paint_face(self, canvas: Canvas, rect: Rect) -> None:
        caption, picture = cut_bottom(rect, self._caption_height)
        self._picture(canvas, picture)
        canvas.fill(caption, canvas.theme.surface)
        # A frame in the page's colour rounds the corners and leaves the layer opaque, which is much quicker to draw.
        canvas.box(inset(rect, -S), None, PANEL_RADIUS + S, canvas.theme.page, S)
        canvas.box(rect, None, PANEL_RADIUS, canvas.theme.line)
