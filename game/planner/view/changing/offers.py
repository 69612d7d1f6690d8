"""What can be changed about the site, and about the boxes or shelves that are selected or found."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.core.english import capitalised, counted
from game.core.session import Refused
from game.planner.document.checking import turned
from game.planner.document.naming import is_heap
from game.planner.document.rack_edits import addition_title
from game.planner.document.selection import Subject
from game.planner.document.viewing import Viewing
from game.planner.model import Box, Shelf
from game.planner.model.edits import Edit, Remove, Turn
from game.planner.model.geometry import turn
from game.planner.reports.wording import ORIENTATION_WORDS
from game.planner.stockwork.racks import Rack, adding
from game.planner.view.actions import Actions
from game.planner.view.carrying import AT_ONCE
from game.planner.view.changing.boxes import WAYS_UP, AddForm, ProductForm, TagForm, title_of
from game.planner.view.changing.form import EditForm
from game.planner.view.changing.racks import RackForm, RemovalForm
from game.planner.view.editing import NOT_AT_END
from game.planner.view.navigation import Navigator
from game.planner.view.part import Part, Screen, units_of
from game.planner.view.sides import Sides
from game.planner.view.starting.racks_dialog import RacksDialog
from game.ui.drawing.geometry import Rect
from game.ui.inputs import UNDO, chord_label
from game.ui.overlays.popup import MenuItem
from game.ui.widgets.widget import Action


class EditOffers(Part):
    def __init__(self, screen: Screen, viewing: Viewing, sides: Sides, actions: Actions, navigator: Navigator) -> None:
        super().__init__(screen, viewing)
        self._sides, self._actions, self._navigator = sides, actions, navigator

    def site_items(self) -> Iterator[MenuItem]:
        yield self._item("Add racks…", self._ask_for_racks, "rows-3", "", "More shelves for this plan")

    def items_on(self, subject: Subject) -> Iterator[MenuItem]:
        """The few that are wanted most."""
        if boxes := subject.boxes:
            edit = self._opening(ProductForm, boxes)
            yield self._item("Edit product…", edit, "pencil", "f2", "Its sizes, weight and which way up it goes")
            yield self._item("Turn…", partial(self._offer_turns, boxes), "rotate-cw", "o", "Stand it another way")
            yield self._item("Remove", partial(self._remove, boxes), "trash-2", "delete", "Take it out of the stock")
            return
        if shelves := self._racking(subject):
            edit = self._opening(RackForm, self._name_of(subject), shelves)
            label = "Edit shelf…" if len(shelves) == 1 else "Edit shelves…"
            yield self._item(label, edit, "pencil", "f2", "Resize, rename or remove, or change bays and levels")
        if len(subject.shelves) == 1 and subject.shelves[0] is not self.viewing.warehouse.error_shelf:
            yield self._item("Add boxes…", self._opening(AddForm, subject.shelves[0]), "package-plus", "a")

    def further_items_on(self, subject: Subject) -> Iterator[MenuItem]:
        if boxes := subject.boxes:
            yield self._item("Tags…", self._opening(TagForm, boxes), "tag", "t")
            if all(box.shelf is boxes[0].shelf and box.name == boxes[0].name for box in boxes):
                more = self._opening(AddForm, boxes[0].shelf, boxes[0].name)
                yield self._item("Add more…", more, "package-plus", "a", "Of this product, on this shelf")
        elif shelves := self._racking(subject):
            yield self._item(
                "Remove…", self._opening(RemovalForm, self._name_of(subject), shelves), "trash-2", "delete"
            )

    def _item(self, label: str, action: Action, icon: str, shortcut: str, tip: str = "") -> MenuItem:
        return MenuItem(label, action, icon, shortcut, "" if self.viewing.timeline.at_end else NOT_AT_END, tip)

    def _opening(self, form: Callable[..., EditForm], *arguments: object) -> Action:
        return lambda: self._sides.begin(form(self.screen, self.viewing, self._sides, *arguments))

    def _racking(self, subject: Subject) -> list[Shelf]:
        return [shelf for shelf in subject.shelves if not is_heap(self.viewing.warehouse, shelf)]

    def _name_of(self, subject: Subject) -> str:
        shelves = self._racking(subject)
        if len(shelves) == 1:
            return shelves[0].name
        is_named = subject is self.viewing.selection and len(shelves) == len(subject.shelves)
        return subject.name if is_named else counted(len(shelves), "shelf", "shelves")

    def _ask_for_racks(self) -> None:
        def add(racks: Sequence[Rack]) -> None:
            self.viewing.apply(Edit(addition_title(racks), (adding(racks),)))
            self._navigator.camera.limit_to(self.viewing.picture.bounds)
            self._navigator.fit_site()
            self.app.toast(f"Added {counted(len(racks), 'rack')}", "good")

        in_use = [shelf.name for shelf in self.viewing.warehouse.shelves.values()]
        self.app.push(RacksDialog(self.app, "Add racks", "Add", add, in_use))

    def _offer_turns(self, boxes: Sequence[Box]) -> None:
        anchor = Rect(self._navigator.camera.viewport)
        if self.app.router.position and not self.app.router.keyboard_in_use:
            anchor.center = self.app.router.position
        self._actions.show(
            [self._turning(boxes, way) for way in "".join(WAYS_UP.values())], Rect(anchor.center, (0, 0))
        )

    def _turning(self, boxes: Sequence[Box], way: str) -> MenuItem:
        change, words = Turn(tuple(box.id for box in boxes), way), ORIENTATION_WORDS[way]
        label, unit = capitalised(words), units_of(self.app).length
        if len({box.size for box in boxes}) == 1:
            along, deep, high = map(unit.number, turn(boxes[0].size, way))
            label += f":  {along} wide, {deep} deep, {high} high"
        is_so = all(box.orientation == way for box in boxes)
        obstacle = "That is how it stands now" if is_so else ""
        try:
            if not is_so and len(boxes) <= AT_ONCE:
                turned(self.viewing.warehouse, change)
        except Refused as error:
            label, obstacle = f"{capitalised(words)}:  no room", str(error)
        edit = Edit(f"Turn {title_of(boxes)} {words}", (change,))
        return MenuItem(label, partial(self._apply, edit, f"Now {words}"), "check" * is_so, disabled=obstacle)

    def _remove(self, boxes: Sequence[Box]) -> None:
        what = boxes[0].name if len(boxes) == 1 else counted(len(boxes), "box", "boxes")
        edit = Edit(f"Remove {title_of(boxes)}", (Remove(tuple(box.id for box in boxes)),))
        self._apply(edit, f"Removed {what}. {chord_label(UNDO[0])} undoes it")

    def _apply(self, edit: Edit, news: str) -> None:
        """Raises Refused."""
        waiting = set(self.viewing.warehouse.pending_shelf.boxes)
        self.viewing.apply(edit)
        if fallen := len(self.viewing.warehouse.pending_shelf.boxes.keys() - waiting):
            self.app.toast(
                f"{news}. {counted(fallen, 'box', 'boxes')} had nothing left to stand on, and went to pending.",
                "warning",
            )
        else:
            self.app.toast(news, "good")
