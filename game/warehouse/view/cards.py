"""A picture with a caption, which is one large button."""

from collections.abc import Hashable

import pygame

from game.ui.canvas import Canvas, Painter
from game.ui.geometry import Rect, centred, cut_bottom, inset
from game.ui.images import rounded_image
from game.ui.theme import PANEL_RADIUS, L, M
from game.ui.widget import Action, Area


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
        canvas.panel(self.rect, raised=self.hovered)
        caption, picture = cut_bottom(self.rect, self._caption_height)
        canvas.layer(("warehouse card", self.key), self._version, picture, self._paint_picture)
        self._caption(canvas, inset(caption, M, 14))
        if self.hovered:
            canvas.box(self.rect, None, PANEL_RADIUS, canvas.theme.accent, 2)

    def _paint_picture(self, canvas: Canvas, rect: Rect) -> None:
        self._picture(canvas, rect)
        # The mask is taller than the picture, so that only the top corners are rounded.
        radius, (width, height) = round(PANEL_RADIUS * canvas.scale), canvas.surface.size
        mask = rounded_image((width, height + radius), radius, "#ffffff", None, 0)
        canvas.surface.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
