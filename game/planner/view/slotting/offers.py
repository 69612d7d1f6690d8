"""Offers the jobs of slotting. The search and its panel are only imported when one is begun."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.core.english import counted
from game.planner.document.selection import Subject
from game.planner.document.viewing import Viewing
from game.planner.model import Box
from game.planner.model.edits import Edit
from game.planner.placement.storage import is_storage, is_waiting
from game.planner.slotting.job import Job
from game.planner.slotting.rules import PINNED, pinning
from game.planner.view.actions import Actions
from game.planner.view.editing import Editor
from game.planner.view.navigation import Navigator
from game.planner.view.part import Part, Screen
from game.planner.view.sides import Sides
from game.ui.overlays.popup import MenuItem

USUAL_MOVES = 100


class Slotting(Part):
    def __init__(
        self, screen: Screen, viewing: Viewing, sides: Sides, actions: Actions, editor: Editor, navigator: Navigator
    ) -> None:
        super().__init__(screen, viewing)
        self._sides, self._editor, self._navigator = sides, editor, navigator
        actions.offer("pending", self._waiting_items)
        actions.offer("plan", self._plan_items)
        actions.offer_on(self._items_on)

    def put_away(self) -> None:
        """Whatever waits on the pending and error shelves."""
        self._begin("Put away", Job())

    def _waiting_items(self) -> Iterator[MenuItem]:
        warehouse = self.viewing.warehouse
        is_shown = self._sides.task and self._sides.task.title == "Put away"
        if not is_shown and any(shelf.boxes and is_waiting(warehouse, shelf) for shelf in warehouse.shelves.values()):
            yield MenuItem("Put away", self.put_away, "inbox", "u", tip="Find places for the boxes that wait")

    def _plan_items(self) -> Iterator[MenuItem]:
        lack = "" if self.viewing.warehouse.boxes else "The plan has no boxes"
        tidy = partial(self._begin, "Tidy up", Job("improve", most_moves=USUAL_MOVES))
        yield MenuItem("Tidy up everything", tidy, "sparkles", disabled=lack, tip="Propose better places")
        yield MenuItem("Rules for places…", self._show_rules, "flag", tip="Keep some boxes to, or off, some shelves")

    def _items_on(self, subject: Subject) -> Iterator[MenuItem]:
        warehouse = self.viewing.warehouse
        shelves = dict.fromkeys(subject.shelves or [box.shelf for box in subject.boxes])
        waiting = frozenset(shelf.id for shelf in shelves if shelf.boxes and is_waiting(warehouse, shelf))
        stock = frozenset(shelf.id for shelf in shelves if is_storage(warehouse, shelf))
        boxes = frozenset(box.id for box in subject.boxes) or None
        if waiting:
            put = partial(self._begin, f"Put away {subject.name}", Job(boxes=boxes, sources=waiting))
            yield MenuItem("Put away", put, "inbox", tip="Find places for just these")
        # For one box, Find room does better.
        if stock and len(subject.boxes) != 1:
            lack = "" if any(warehouse.shelves[key].boxes for key in stock) else "There are no boxes here"
            tidy = Job("improve", boxes=boxes, sources=stock, most_moves=USUAL_MOVES)
            begin = partial(self._begin, f"Tidy up {subject.name}", tidy)
            yield MenuItem("Tidy up", begin, "sparkles", "shift+u", lack, "Propose better places for the boxes")
            begin = partial(self._begin, f"Clear {subject.name}", Job("clear", boxes=boxes, sources=stock))
            yield MenuItem("Clear", begin, "arrow-up-from-line", "y", lack, "Find the boxes places on other shelves")
        if stock and subject.boxes:
            holds = any(PINNED not in box.tags for box in subject.boxes)
            tip = "Proposals leave pinned boxes where they are"
            yield MenuItem("Pin" if holds else "Unpin", partial(self._pin, subject.boxes, holds), "pin", tip=tip)

    def _pin(self, boxes: Sequence[Box], holds: bool) -> None:
        tag = pinning(boxes, holds=holds)
        what = counted(len(tag.boxes), "box", "boxes")
        self._editor.apply(Edit(f"{'Pin' if holds else 'Unpin'} {what}", (tag,)))
        self.app.toast(f"{'Pinned' if holds else 'Unpinned'} {what}", "good")

    def _show_rules(self) -> None:
        from game.planner.view.slotting.rules import RulesDialog

        self.app.push(RulesDialog(self.app, self.viewing, self._editor))

    def _begin(self, title: str, job: Job) -> None:
        """Raises InputError if the plan's tags make no sense."""
        from game.planner.view.slotting.proposing import Proposing
        from game.planner.view.slotting.task import ProposalTask

        self.viewing.seek(len(self.viewing.document.steps))
        proposing = Proposing(self.screen, self.viewing, job)
        proposing.search()
        self.viewing.select(None)
        self._sides.begin(ProposalTask(title, proposing, self._sides, self._editor, self._navigator))
