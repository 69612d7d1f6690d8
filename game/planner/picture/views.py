"""One shelf from the front, from above and from the side, so that boxes behind others can be seen and picked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Generic, Literal, TypeVar

from game.planner.model import Box, BoxRecord, Shelf, Vector
from game.planner.model.geometry import plus
from game.planner.picture.box_shapes import BoxShapes
from game.planner.picture.contents import Contents, Snapshot
from game.planner.picture.picture import Picture
from game.planner.picture.shapes import Area, Rect, Shape
from game.planner.picture.shelf_shapes import shelf_face
from game.planner.picture.site import BAR, Place, face_size
from game.planner.picture.styling import Styling

Side = Literal["front", "top", "side"]
AnyBox = TypeVar("AnyBox", Box, BoxRecord)
# For each view, the shelf's axes that run to the right, away from the eye, and up the page.
_AXES: dict[Side, tuple[int, int, int]] = {"front": (0, 1, 2), "top": (0, 2, 1), "side": (1, 0, 2)}


class ShelfView(Generic[AnyBox]):
    """The shelf's bar marks the aisle: below when seen from the top, on the left when seen from the side."""

    def __init__(
        self, picture: Picture, shelf: Shelf, side: Side, boxes: Sequence[AnyBox], selected: frozenset[int]
    ) -> None:
        self._side = side
        self._boxes: dict[int, AnyBox] = {box.id: box for box in boxes}
        self._selected = selected
        seen = _as_seen(boxes, side)
        record = shelf.record()._replace(min=_turned(shelf.min, side), max=_turned(shelf.max, side))
        drawn = picture.contents_of(shelf.id)
        is_heap = side == "front" and drawn is not None and drawn.heaped and self._boxes.keys() == shelf.boxes.keys()
        self._contents = Contents(record, seen, is_heap)
        size = picture.size_shown(shelf.id, face_size(record), self._contents)
        mirrored = side != "side" and any(place.mirrored for place in picture.site.places(shelf.id)[:1])
        self._place = Place(shelf.id, shelf.name, Area(0, 0, size[0], size[1] + BAR), mirrored)
        look = replace(picture.look, highlight=None, highlight_shelves=None, fullness=None, hidden=frozenset())
        self._styling = Styling(picture.warehouse, look)
        self._titles = picture.titles
        front = self._contents.front(*size)
        self._edge = max(size) / 70
        self.bounds = self._place.body.union(self._place.spot(0, 0, front.length, front.height)).grown(self._edge)

    def shapes(self, area: Area, scale: float) -> Iterator[Shape]:
        body, style = self._place.body, self._styling.shelf(self._contents)
        yield from shelf_face(self._place, self._contents, style, outlined=True)
        if self._side == "side":
            yield Rect(body.x - self._edge, body.y, self._edge, body.height, style.bar)
        else:
            yield Rect(body.x, body.bottom, body.width, self._edge, style.bar)
        yield from self._shapes(scale).within(area)
        yield from self._shapes(scale).picked_out(self._selected)

    def boxes_at(self, x: float, y: float) -> list[AnyBox]:
        """Every box under a point, nearest first."""
        stacks = self._contents.front(*self._place.body[2:]).within(*self._place.span(Area(x, y, 0, 0)))
        items = sorted((item for stack in stacks for item in stack.items), key=lambda item: (item.offset[1], -item.id))
        return [self._boxes[item.id] for item in items]

    def _shapes(self, scale: float) -> BoxShapes:
        return BoxShapes(self._place, self._contents, self._styling, self._titles, scale, counts=True)


def shelf_view(
    picture: Picture,
    shelf: Shelf,
    side: Side,
    boxes: Sequence[Box] | None = None,
    selected: frozenset[int] = frozenset(),
) -> ShelfView[Box]:
    """`boxes` are drawn instead of the shelf's own. The `selected` ones are outlined, even behind others."""
    return ShelfView(picture, shelf, side, list(shelf.boxes.values()) if boxes is None else boxes, selected)


def _turned(vector: Vector, side: Side) -> Vector:
    right, away, up = _AXES[side]
    return vector[right], vector[away], vector[up]


def _as_seen(boxes: Sequence[Box] | Sequence[BoxRecord], side: Side) -> Snapshot:
    seen: Snapshot = []
    for box in boxes:
        near, far = _turned(box.offset, side), _turned(plus(box.offset, box.extent), side)
        if side == "top":  # the eye is above, so the highest is nearest
            near, far = (near[0], -far[1], near[2]), (far[0], -near[1], far[2])
        seen.append((box.id, near, far, box.tags, box.style, box.content, box.orientation))
    return seen
