"""The map: pans, zooms, and turns the pointer into hovering, selecting and dragging."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import pygame

from game.planner.document.viewing import Viewing
from game.planner.model import Box, Shelf
from game.planner.picture.picture import Picture
from game.planner.picture.run_shapes import heading_area
from game.planner.picture.shapes import Area
from game.planner.view.actions import Actions
from game.planner.view.carrying import BoxesInHand
from game.planner.view.flights import Flights
from game.planner.view.marks import (
    draw_band,
    draw_card,
    draw_departed,
    draw_ghosts,
    draw_mark,
    draw_selection,
    selected_areas,
)
from game.planner.view.navigation import Navigator
from game.planner.view.part import Latest, Screen, units_of
from game.planner.view.sides import Sides
from game.planner.view.tiles import Tiles
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Point, Rect, inset
from game.ui.drawing.theme import RADIUS, S
from game.ui.inputs import LEFT, RIGHT, Pointer
from game.ui.widgets.controls import Button
from game.ui.widgets.drag import Drag, DragArea
from game.ui.widgets.widget import Area as Painted

Grip = Box | Literal["ground", "band"]
WHEEL_ZOOM = 1.25
STEP_ZOOM = 1.6
PAN_STEP = 40
# Smaller boxes than this cannot have been aimed at, so a drag on one pans the map.
SMALLEST_GRIP = 9
TOOL_SIZE = 32


class MapView(DragArea[Grip]):
    shows_own_focus = True

    def __init__(
        self,
        screen: Screen,
        viewing: Viewing,
        sides: Sides,
        actions: Actions,
        navigator: Navigator,
        in_hand: BoxesInHand,
        suggested_shelf: Callable[[], Shelf | None],
    ) -> None:
        super().__init__("map")
        self.screen, self.viewing, self.camera = screen, viewing, navigator.camera
        self._sides, self._actions, self._navigator, self._in_hand = sides, actions, navigator, in_hand
        self._suggested_shelf = suggested_shelf
        self._rethemed: Latest[Picture] = Latest()
        self.tiles = Tiles()
        self.flights = Flights(screen, viewing, self.camera)
        self._pointer: Point | None = None
        self._adding = False
        self._selecting = False
        """Whether the pointer acts as if Shift were held, for those who have only a mouse."""
        self._selected_areas: Latest[list[Area]] = Latest()

    @property
    def moving(self) -> bool:
        return self.camera.moving or self.tiles.busy

    @property
    def picture(self) -> Picture:
        viewing, preview = self.viewing, self._sides.task and self._sides.task.picture
        if preview and preview.look.dark != viewing.highlights.dark:
            return self._rethemed.get(preview, lambda: viewing.picture_of(preview.warehouse, preview.look.highlight))
        return preview or viewing.picture

    def rect_of(self, area: Area) -> Rect:
        return Rect(self.camera.screen_rect(area))

    def item_at(self, position: Point) -> Box | Shelf | None:
        return self._navigator.item_at(position, self.picture)

    @property
    def hovered_item(self) -> Box | Shelf | None:
        resting = self.hovered and not (self.drag or self.camera.moving or self._in_hand.active)
        return self.item_at(self._pointer) if self._pointer and resting else None

    def add_to(self, rect: Rect) -> None:
        self.screen.add(self, rect)
        self.camera.set_viewport((rect.x, rect.y, rect.w, rect.h))
        self.camera.limit_to(self.picture.bounds)
        navigator = self._navigator
        nothing = "" if self.viewing.subject else "Select or search for something first"
        tools = (
            ("plus", "Zoom in", lambda: self.camera.zoom(STEP_ZOOM), ("+", "="), ""),
            ("minus", "Zoom out", lambda: self.camera.zoom(1 / STEP_ZOOM), ("-",), ""),
            ("maximize", "Fit the whole site", navigator.fit_site, ("0",), ""),
            ("rows-3", "Fit the run", navigator.fit_run, ("r",), ""),
            ("crosshair", "Fit the selection", navigator.fit_selection, ("z",), nothing),
        )
        tray = Rect(0, 0, TOOL_SIZE * (len(tools) + 1) + 4, TOOL_SIZE + 4).move_to(
            bottomright=inset(rect, S).bottomright
        )
        self.screen.add(Painted("tray", lambda canvas, place: canvas.panel(place, RADIUS + 1)), tray)
        buttons = [
            Button("", action, icon=icon, kind="quiet", tip=tip, shortcuts=keys, disabled=reason)
            for icon, tip, action, keys, reason in tools
        ]
        several = Button(
            "",
            lambda: setattr(self, "_selecting", not self._selecting),
            icon="square-dashed-mouse-pointer",
            kind="quiet",
            selected=self._selecting,
            tip="Select several, as with Shift",
            shortcuts=("q",),
            key="select several",
        )
        self.screen.add_row([several, *buttons], inset(tray, 2), gap=0)

    def update(self, seconds: float) -> None:
        speed = self.screen.app.settings.animation_speed
        if self.camera.moving:
            self.camera.update(seconds * speed if speed else float("inf"))
        self.flights.take_off()

    def draw(self, canvas: Canvas) -> None:
        self.tiles.show(self.picture)
        with canvas.clip(self.rect):
            self.tiles.draw(canvas.surface, self.camera, canvas.scale)
            self.flights.draw(canvas, self.tiles.busy)
            self._draw_marks(canvas)
            if self.focused and self.screen.app.router.keyboard_in_use:
                canvas.box(self.rect, None, 0, canvas.theme.accent, 2)

    def draw_hover_card(self, canvas: Canvas) -> None:
        if (item := self.hovered_item) and self._pointer:
            reason = self.viewing.timeline.leftover_reason(item) if isinstance(item, Box) else ""
            draw_card(canvas, self.picture, item, units_of(self.screen.app), reason, self._pointer, self.screen.bounds)

    def draw_sharp(self, canvas: Canvas) -> None:
        """The picture alone and in full, however long that takes."""
        self.tiles.show(self.picture)
        self.tiles.draw(canvas.surface, self.camera, canvas.scale, budget=None)

    def _draw_marks(self, canvas: Canvas) -> None:
        theme, in_hand, picture = canvas.theme, self._in_hand, self.picture
        mark = partial(draw_mark, canvas, self.camera, picture)
        draw_departed(canvas, self.camera, self.viewing)
        if self._sides.task:
            self._sides.task.draw_on_map(canvas, self.camera)
        mark(self.hovered_item, theme.ink, 1.5)
        mark(self._suggested_shelf(), theme.good, 3)
        mark(in_hand.target, theme.tone(in_hand.tone), 3)
        draw_ghosts(canvas, self.camera, picture, in_hand.preview.placed if in_hand.preview else ())
        box, selection = self.viewing.box, self.viewing.selection
        if selection and self.viewing.selected is None:
            areas = self._selected_areas.get((picture, selection), lambda: selected_areas(picture, selection.items))
            draw_selection(canvas, self.camera, areas, tinted=bool(selection.boxes))
        mark(picture.warehouse.boxes.get(box.id) if box else self.viewing.shelf, theme.accent, 3.5)
        if self.drag and self.drag.item == "band":
            draw_band(canvas, _spanned(self.drag.start, self.drag.position))

    # The pointer

    def grab(self, pointer: Pointer) -> Grip:
        if pointer.button != LEFT:
            return "ground"
        box = self._graspable(pointer.position)
        # Shift takes one box away from the others that the search has found.
        is_carried = box and (self._is_found(box) if pointer.shift else self._is_selected(box))
        return "band" if self._adding and not is_carried else box or "ground"

    def on_hover(self, pointer: Pointer) -> bool:
        was_over = self.hovered_item
        self._pointer = pointer.position
        self._in_hand.point(pointer.position)
        self.cursor = pygame.SYSTEM_CURSOR_HAND if self._graspable(pointer.position) else pygame.SYSTEM_CURSOR_ARROW
        return bool(was_over or self.hovered_item or self._in_hand.active)

    def on_leave(self) -> None:
        self._pointer = None

    def on_click(self, pointer: Pointer) -> None:
        item = self.item_at(pointer.position)
        if self._in_hand.active:
            self._in_hand.point(pointer.position)
            (self._in_hand.drop if pointer.button == LEFT else self._in_hand.put_down)()
        elif self._sides.task and pointer.clicks < 2:
            self.viewing.select(item)
            self._sides.task.on_click(item)
        elif pointer.button == RIGHT:
            self._show_menu(item, pointer.position)
        elif self._adding and item:
            self.viewing.toggle(item)
        elif pointer.clicks > 1:
            self._zoom_to(item, pointer.position)
        elif not pointer.shift:
            self._select(item, pointer.position)

    def on_lift(self, drag: Drag[Grip]) -> None:
        self.cursor = pygame.SYSTEM_CURSOR_CROSSHAIR if drag.item == "band" else pygame.SYSTEM_CURSOR_SIZEALL
        box, viewing = drag.item, self.viewing
        if not isinstance(box, Box):
            return
        if viewing.selection and viewing.box is None and self._is_selected(box):
            self._in_hand.pick_up(viewing.selection.boxes, dragged=True)
        else:
            viewing.select(box)
            with_matches = self._is_found(box) and not self._adding
            self._in_hand.pick_up(viewing.matching_boxes() if with_matches else [box], dragged=True)

    def on_press(self, pointer: Pointer) -> None:
        self._adding = (pointer.shift or self._selecting) and not (self._sides.task or self._in_hand.active)
        super().on_press(pointer)

    def on_drag(self, drag: Drag[Grip]) -> None:
        self._pointer = drag.position
        if isinstance(drag.item, Box):
            self._in_hand.point(drag.position)
        elif drag.item == "ground":
            self.camera.pan(drag.position[0] - drag.previous[0], drag.position[1] - drag.previous[1])

    def on_drop(self, drag: Drag[Grip]) -> None:
        self.cursor = pygame.SYSTEM_CURSOR_ARROW
        if isinstance(drag.item, Box):
            self._in_hand.drop()
        elif drag.item == "band":
            band = _spanned(drag.start, drag.position).clip(self.rect)
            corner, scale = self.camera.to_world(band.topleft), self.camera.scale
            self.viewing.select_too(self._navigator.items_in(Area(*corner, band.w / scale, band.h / scale)))

    def on_drag_cancel(self, drag: Drag[Grip]) -> None:
        self.cursor = pygame.SYSTEM_CURSOR_ARROW
        if isinstance(drag.item, Box):
            self._in_hand.put_down()

    def on_wheel(self, pointer: Pointer, right: float, up: float) -> None:
        if pointer.trackpad and not pointer.mod:
            self.camera.pan(-PAN_STEP * right, PAN_STEP * up)
        elif not pointer.mod and (abs(right) > abs(up) or pointer.shift):
            self.camera.pan(PAN_STEP * (up - right), 0)
        else:
            self.camera.zoom(WHEEL_ZOOM ** max(-8.0, min(up, 8.0)), pointer.position)

    def on_key(self, chord: str) -> bool:
        self._pointer = None
        return self._in_hand.on_key(chord) or self._navigator.on_map_key(chord)

    def _graspable(self, position: Point) -> Box | None:
        box = None if self._sides.task else self.item_at(position)
        if self._in_hand.active or not isinstance(box, Box) or (area := self.viewing.area_of(box)) is None:
            return None
        large = min(area.width, area.height) * self.camera.scale >= SMALLEST_GRIP
        return box if large or self._is_selected(box) else None

    def _is_selected(self, item: Box | Shelf) -> bool:
        return bool(self.viewing.selection and item in self.viewing.selection.items)

    def _is_found(self, box: Box) -> bool:
        return box.id in (self.viewing.highlights.matching_boxes() or ())

    def _select(self, item: Box | Shelf | None, position: Point) -> None:
        """A click on the name of a run selects all of it."""
        self.viewing.select(item)
        site, point = self.picture.site, self.camera.to_world(position)
        for run in site.runs if item is None else ():
            if heading_area(run, site).contains(*point):
                self._navigator.select_run(run)

    def _show_menu(self, item: Box | Shelf | None, position: Point) -> None:
        if not (item and self._is_selected(item)):
            self._select(item, position)
        selection = self.viewing.selection
        items = self._actions.on(selection) if selection else self._actions.at("site")
        self._actions.show(items, Rect(position, (0, 0)))

    def _zoom_to(self, item: Box | Shelf | None, position: Point) -> None:
        """A double click goes to the shelf, or else to the run."""
        x, y = self.camera.to_world(position)
        shelf = item.shelf if isinstance(item, Box) else item
        site = self.viewing.picture.site
        areas = [place.area.grown(30) for place in site.places(shelf.id)] if shelf else [run.area for run in site.runs]
        self.camera.fit(next((area for area in areas if area.contains(x, y)), self.viewing.picture.bounds))


def _spanned(corner: Point, opposite: Point) -> Rect:
    (left, right), (top, bottom) = map(sorted, zip(corner, opposite, strict=True))
    return Rect(left, top, max(right - left, 1), max(bottom - top, 1))
