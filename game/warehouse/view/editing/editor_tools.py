"""The editor's two strips: the tools above the floor, and the tasks and the verdict below it."""

from dataclasses import replace
from functools import partial

from game.ui.drawing.canvas import Canvas, Painter
from game.ui.drawing.geometry import Rect, centred, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import BODY, BODY_BOLD, CAPTION_BOLD, RADIUS, XS, M, S, Style
from game.ui.overlays.popup import MenuItem
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Label, Stepper
from game.ui.widgets.widget import Action, Area, Widget
from game.warehouse.files import WINDOW_SHELVES
from game.warehouse.model import shelf_letter
from game.warehouse.modes.draft import Draft
from game.warehouse.modes.level_edits import MAX_TASKS
from game.warehouse.rulebook import TALLEST_SHELF, rulebook
from game.warehouse.view.drawing import art, tickets
from game.warehouse.view.drawing.floor_plan import TIER
from game.warehouse.view.drawing.tickets import TICKET_WIDTH, Ticket
from game.warehouse.view.editing.editor_floor import EditorFloor

TOOLS_HEIGHT = 52
VERDICT = Style("heavy", 22)


class Swatch(Area):
    """One of a row of pictured options."""

    def __init__(self, key: str, picture: Painter, action: Action, width: float, *, chosen: bool) -> None:
        super().__init__(key, action=action, tip=key.capitalize())
        self._picture, self._chosen = picture, chosen
        self.rect.w = width

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        if self._chosen or self.hovered:
            canvas.box(self.rect, theme.accent_soft, RADIUS, theme.accent if self._chosen else None, 2)
        self._picture(canvas, inset(self.rect, 5))


def add_tools(scene: Scene, rect: Rect, floor: EditorFloor) -> None:
    scene.add(Area("tools", _paint_strip), rect)
    row = inset(rect, M, 7)
    scene.add_row(_box_tools(floor), row, "left", 2)
    scene.add_row(_shelf_tools(floor), row, "right", XS)


def add_tasks(scene: Scene, rect: Rect, floor: EditorFloor) -> None:
    scene.add(Area("tray", tickets.draw_tray), rect)
    verdict, row = cut_right(inset(rect, M, 10), 210, M)
    queue = tickets.tickets_for(floor.draft.puzzle, MAX_TASKS)
    if not queue:
        text = "No tasks yet. Click a lorry to add a delivery or an order."
        scene.add(Label(text, BODY, scene.theme.muted, "centre"), row)
    width = min(TICKET_WIDTH, (row.w + XS) / max(1, len(queue)) - XS)
    for ticket in queue:
        place, row = cut_left(row, width, XS)
        menu = partial(_show_task_menu, floor, ticket, place)
        scene.add(Area(f"ticket {ticket.turn}", partial(_paint_ticket, scene, ticket), menu, tip=ticket.tip), place)
    scene.add(Area("verdict", partial(_paint_verdict, floor.draft)), verdict)


def _box_tools(floor: EditorFloor) -> list[Widget]:
    def choose(size: str, colour: str) -> None:
        floor.brush = replace(floor.brush, size=size, colour=colour)

    def picture(size: str) -> Painter:
        box = art.sample(size, brush.colour)
        return lambda canvas, rect: art.draw_carton(canvas, box, rect.midbottom, rect.h / TIER)

    brush, tools = floor.brush, list[Widget]([Label("Box  ", BODY_BOLD)])
    for size in rulebook().sizes:
        tools.append(
            Swatch(f"{size} box", picture(size), partial(choose, size, brush.colour), 50, chosen=size == brush.size)
        )
    tools.append(Label("  "))
    for colour in rulebook().box_colours:
        action = partial(choose, brush.size, colour)
        tools.append(
            Swatch(f"{colour} box", _sprite(f"cartons/chip-{colour}"), action, 38, chosen=colour == brush.colour)
        )
    return tools


def _shelf_tools(floor: EditorFloor) -> list[Widget]:
    draft, index = floor.draft, floor.shelf
    shelf, count = draft.puzzle.shelves[index], len(draft.puzzle.shelves)

    def add_shelf() -> None:
        draft.add_shelf(shelf.colour, shelf.height)
        floor.go_to(count)

    colours = [
        Swatch(
            f"{colour} shelf",
            _sprite(f"racks/{colour}-plate"),
            partial(draft.set_shelf, index, colour),
            36,
            chosen=colour == shelf.colour,
        )
        for colour in rulebook().shelf_colours
    ]
    height = Stepper(
        "height",
        shelf.height,
        lambda height: draft.set_shelf(index, height=height),
        text=f"{shelf.height} tall",
        no_less="A shelf holds at least one box" if shelf.height == 1 else "",
        no_more=f"A shelf holds at most {TALLEST_SHELF} boxes" if shelf.height == TALLEST_SHELF else "",
    )
    last = "A level needs at least one shelf" if count == 1 else ""
    full = f"There is room for {WINDOW_SHELVES} shelves" if count == WINDOW_SHELVES else ""
    return [
        Label(f"Shelf {shelf_letter(index)} ", BODY_BOLD),
        *colours,
        height,
        Button("", partial(draft.remove_shelf, index), icon="trash-2", tip="Remove this shelf", disabled=last),
        Button("Shelf", add_shelf, icon="plus", tip="Add a shelf", shortcuts=("s",), disabled=full, key="add shelf"),
    ]


def _sprite(name: str) -> Painter:
    return lambda canvas, rect: canvas.sprite(art.asset(name), rect)


def _show_task_menu(floor: EditorFloor, ticket: Ticket, anchor: Rect) -> None:
    draft, index = floor.draft, ticket.turn - 1
    first, last = (
        "It is the first task" * (index == 0),
        "It is the last task" * (ticket.turn == len(draft.puzzle.tasks)),
    )
    items = [
        MenuItem("Earlier", partial(draft.move_task, index, index - 1), "chevron-left", disabled=first),
        MenuItem("Later", partial(draft.move_task, index, index + 1), "chevron-right", disabled=last),
        *(floor.any_box_items(ticket.box) if ticket.dock == "in" else ()),
        MenuItem("Remove the task", partial(draft.remove_task, index), "trash-2"),
    ]
    floor.show_menu(anchor, items)


def _paint_strip(canvas: Canvas, rect: Rect) -> None:
    canvas.fill(rect, canvas.theme.page)
    canvas.fill(cut_bottom(rect, 1)[0], canvas.theme.line)


def _paint_ticket(scene: Scene, ticket: Ticket, canvas: Canvas, rect: Rect) -> None:
    tickets.draw_ticket(canvas, rect, ticket, lit=scene.widgets.hover_key == f"ticket {ticket.turn}")


def _paint_verdict(draft: Draft, canvas: Canvas, rect: Rect) -> None:
    theme, status = canvas.theme, draft.advice.status if draft.advice and draft.puzzle.tasks else ""
    colour = {"optimal": theme.good, "impossible": theme.danger, "": theme.muted}.get(status, theme.warning)
    canvas.box(rect, theme.page, RADIUS + 2, colour if status else theme.line, 2)
    caption, verdict = cut_top(centred(rect, rect.w - S, 48), 18)
    canvas.text(
        "Proved" if status in ("optimal", "impossible") else "Par", caption, CAPTION_BOLD, theme.muted, "centre"
    )
    canvas.text(draft.verdict, verdict, VERDICT, colour, "centre")
