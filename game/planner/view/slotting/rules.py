"""The dialog of the rules that keep boxes to, or off, shelves."""

from collections.abc import Sequence

from game.core.english import capitalised, counted, quoted
from game.core.problems import InputError
from game.planner.document.viewing import Viewing
from game.planner.faults import Fault
from game.planner.model import Shelf
from game.planner.model.edits import Edit
from game.planner.slotting.asking import check_rule
from game.planner.slotting.rules import HOME_FOR, NOT_FOR, dropping, rules_of, zoning
from game.planner.view.editing import Editor
from game.planner.view.part import SMALL_CONTROL
from game.planner.view.rows import DOUBLE, TEXT, Row, RowList
from game.planner.view.slotting.typed import typed_shelves
from game.ui.drawing.geometry import Rect, columns, cut_bottom, cut_right, cut_top, inset
from game.ui.drawing.theme import CAPTION, M, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Button, Choice, Label
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Widget

_WORDS = {HOME_FOR: "only on", NOT_FOR: "never on"}
_ADVICE = "Name boxes as in MUG* or #fragile, and shelves by how their names start, as in A1, B2."
_Rule = tuple[tuple[str, str], list[Shelf]]


class RulesDialog(Dialog):
    width = 620

    def __init__(self, app: App, viewing: Viewing, editor: Editor, boxes: str = "", shelves: str = "") -> None:
        super().__init__(app, "Rules for places")
        self._viewing, self._editor = viewing, editor
        self._key, self._complaint = HOME_FOR, ""
        self._boxes = TextField("rule boxes", boxes, placeholder="Boxes", submit=lambda _: self._add())
        self._shelves = TextField("rule shelves", shelves, placeholder="Shelves", submit=lambda _: self._add())
        self._list = RowList[_Rule]("rules", _describe, height=DOUBLE, select=lambda _: self.refresh())
        self.focus("rule boxes")

    def content_height(self, width: float) -> float:
        return 100 + DOUBLE * max(1, min(5, len(rules_of(self._viewing.warehouse))))

    def layout_content(self, rect: Rect) -> None:
        form, rect = cut_top(rect, SMALL_CONTROL + 2, S)
        button, form = cut_right(form, 64, S)
        choice = Choice("rule kind", _WORDS, self._key, lambda key: setattr(self, "_key", key))
        for widget, place in zip((self._boxes, choice, self._shelves), columns(form, 3, S), strict=True):
            self.add(widget, place)
        self.add(Button("Add", self._add, key="add rule"), button)
        advice, rect = cut_top(rect, 2 * CAPTION.line_height, M)
        colour = self.theme.danger if self._complaint else self.theme.muted
        self.add(Label(self._complaint or _ADVICE, CAPTION, colour, wrap=True), advice)
        if self._list.show(list(rules_of(self._viewing.warehouse).items())).items:
            self.add(self._list, inset(rect, -6, 0))
        else:
            text = "No rules yet. They are kept in the plan, and hold for later deliveries too."
            self.add(Label(text, TEXT, self.theme.muted), cut_bottom(rect, DOUBLE)[0])

    def buttons(self) -> Sequence[Widget]:
        lack = "Select a rule first" if self._list.selected is None else ""
        delete = Button("Delete", self._drop, icon="trash-2", disabled=lack)
        return delete, Button("Done", self.close, kind="primary")

    def _add(self) -> None:
        self._viewing.seek(len(self._viewing.document.steps))
        warehouse, selector, where = self._viewing.warehouse, self._boxes.text.strip(), self._shelves.text.strip()
        self._complaint = "" if selector and where else "Say which boxes, and which shelves."
        if self._complaint:
            return
        try:
            check_rule(warehouse, selector)
            change = zoning(self._key, selector, typed_shelves(warehouse, where))
        except (Fault, InputError) as error:
            self._complaint = complaint(error)
            return
        self._editor.apply(Edit(f"Keep {selector} {'to' if self._key == HOME_FOR else 'off'} {where}", (change,)))
        self._boxes.set_text("")
        self._shelves.set_text("")

    def _drop(self) -> None:
        assert self._list.selected is not None
        (key, selector), _ = self._list.items[self._list.selected]
        self._viewing.seek(len(self._viewing.document.steps))
        self._editor.apply(Edit(f"Drop a rule for {selector}", (dropping(self._viewing.warehouse, selector, [key]),)))
        self._list.selected = None


def complaint(error: Fault | InputError) -> str:
    cause = error if isinstance(error, Fault) else error.problems[0]
    return quoted(capitalised("; ".join(filter(None, (cause.message, cause.hint)))))


def _describe(rule: _Rule) -> Row:
    (key, selector), shelves = rule
    names = ", ".join(shelf.name for shelf in shelves[:12])
    text = f"{selector} {_WORDS[key]} {counted(len(shelves), 'shelf', 'shelves')}"
    return Row(text, below=names, icon="house" if key == HOME_FOR else "circle-x", strong=True)
