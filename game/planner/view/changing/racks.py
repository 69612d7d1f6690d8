"""The forms that resize, rename and remove shelves and racks."""

from collections.abc import Sequence

from game.core.english import counted
from game.planner.document.document import Effect
from game.planner.document.naming import is_heap
from game.planner.document.rack_edits import Racking, Wish, rebuilt, removal
from game.planner.document.viewing import Viewing
from game.planner.model import Shelf
from game.planner.model.edits import Edit
from game.planner.picture.site import Run
from game.planner.reports.wording import value_of
from game.planner.stockwork.racks import MOST_BAYS, MOST_LEVELS, SIDES, Rack, plain_number, rack_faults
from game.planner.syntax.text import number
from game.planner.view.changing.form import EditForm, shared
from game.planner.view.forms import BadField, Field, MeasureField
from game.planner.view.part import SMALL_CONTROL, Screen
from game.planner.view.rows import TEXT
from game.planner.view.sides import Sides
from game.ui.drawing.geometry import Rect, cut_top
from game.ui.drawing.theme import S, Tone
from game.ui.widgets.controls import Button, Choice
from game.ui.widgets.widget import Widget

LOAD_TIP = "What one shelf may carry. Leave it empty if that is not known."


class RackForm(EditForm):
    """For the shelves that were chosen or, at a click, for the whole rack that they are in."""

    def __init__(self, screen: Screen, viewing: Viewing, sides: Sides, name: str, shelves: Sequence[Shelf]) -> None:
        runs = list({run.number: run for shelf in shelves if (run := viewing.run_of(shelf))}.values())
        bays = [bay for run in runs for bay in _bays(viewing, run)]
        super().__init__(screen, viewing, sides, [shelf for bay in bays for shelf in bay])
        real = [
            shelf for bay in bays for shelf in bay if "sep" not in shelf.tags and not is_heap(viewing.warehouse, shelf)
        ]
        self._ids = [[shelf.id for shelf in bay] for bay in bays]
        self._scopes = {"chosen": (name, [shelf.id for shelf in shelves])}
        if len(runs) == 1 and real:
            self._scopes["rack"] = f"rack {runs[0].name}", list(dict.fromkeys(shelf.id for shelf in real))
        if len(runs) == 1 and set(real) == set(shelves):
            del self._scopes["chosen"]
        self._take_scope(next(iter(self._scopes)))

    @property
    def racking(self) -> Racking:
        shelves, (title, chosen) = self.viewing.warehouse.shelves, self._scopes[self._scope]
        return Racking(title, [[shelves[key] for key in bay] for bay in self._ids], [shelves[key] for key in chosen])

    def add_fields(self, rect: Rect) -> Rect:
        if len(self._scopes) > 1:
            place, rect = cut_top(rect, SMALL_CONTROL, S)
            count = len(self._scopes["chosen"][1])
            options = {"chosen": "This shelf" if count == 1 else f"These {count:,} shelves", "rack": "The whole rack"}
            self.screen.add(Choice("scope", options, self._scope, self._take_scope), place)
        if self._counts:
            rect = self.add_line(rect, self._name, *self._counts, shares=(2, 1, 1))
        elif len(self.racking.chosen) == 1:
            rect = self.add_line(rect, self._name)
        rect = self.add_line(rect, *self._sides_fields)
        return self.add_line(rect, self._load, self.units())

    def other_buttons(self) -> Sequence[Widget]:
        remove = Button("Remove…", self._remove, icon="trash-2", kind="quiet", key="remove shelves")
        return [remove, *super().other_buttons()]

    def edit(self) -> Edit | None:
        if not any(field.is_changed for field in self.fields):
            return None
        name = self._new_name() if self._name.is_changed else None
        bays = self._bays.count(MOST_BAYS) if self._bays.is_changed else None
        levels = self._levels.count(MOST_LEVELS) if self._levels.is_changed else None
        sides = tuple(field.amount() if field.is_changed else None for field in self._sides_fields)
        length, depth, height = (side or 100.0 for side in sides)
        for fault in rack_faults([Rack("A", 1, 1, (length, depth, height))]):
            raise BadField(self._sides_fields[SIDES.index(fault.field)], fault.message)
        load = self._load.optional()
        load_text = ("" if load is None else plain_number(load)) if self._load.is_changed else None
        return rebuilt(self.viewing.warehouse, self.racking, Wish(name, bays, levels, sides, load_text))

    def outcome(self, effect: Effect) -> tuple[str, Tone]:
        more = len(effect.after.shelves) - len(self.viewing.warehouse.shelves)
        shelves = f"{counted(abs(more), 'shelf', 'shelves')} {'more' if more > 0 else 'fewer'}. " * bool(more)
        return f"{shelves}Every box keeps a place.", "good"

    def _remove(self) -> None:
        self._sides.begin(RemovalForm(self.screen, self.viewing, self._sides, self.racking.title, self.racking.chosen))

    def _new_name(self) -> str:
        text = self._name.words()
        if len(self.racking.chosen) == 1:
            return text
        rack = Rack(text, 1, 1, (100, 100, 100))
        for fault in rack_faults([rack]):
            raise BadField(self._name, fault.message)
        return rack.stem

    def _take_scope(self, scope: str) -> None:
        self._scope = scope
        racking, app = self.racking, self.app
        shelves, bays = racking.chosen, racking.real_bays
        self.title = f"Edit {racking.title}"
        self._name = Field(
            "name", "Name", racking.stem, tip="The names of its shelves start with this" * (len(shelves) > 1)
        )
        self._name.disabled = "" if racking.stem else "The names of these shelves have no first word in common"
        levels = shared([len(bay) for bay in bays])
        self._bays = Field("bays", "Bays", str(len(bays)), tip="Bays come and go on the right")
        self._levels = Field(
            "levels", "Levels", str(levels or ""), placeholder="mixed", tip="They come and go at the top"
        )
        self._counts = [self._bays, self._levels] * (scope == "rack")
        self._sides_fields = [
            MeasureField(
                app, side, side.capitalize(), shared([each.max[axis] for each in shelves]), placeholder="mixed"
            )
            for axis, side in enumerate(SIDES)
        ]
        loads = [number(value_of(shelf.tags, "max-kg")) for shelf in shelves]
        unknown = "mixed" if len(set(loads)) > 1 else "no limit"
        self._load = MeasureField(
            app, "load", "Load of a shelf", shared(loads), "weight", placeholder=unknown, tip=LOAD_TIP
        )
        is_named = racking.stem and (self._counts or len(shelves) == 1)
        self.use(*[self._name] * bool(is_named), *self._counts, *self._sides_fields, self._load)
        self.viewing.select_all(shelves, racking.title.removeprefix("rack "))
        self.changed()


class RemovalForm(EditForm):
    verb = "Remove"

    def __init__(self, screen: Screen, viewing: Viewing, sides: Sides, name: str, shelves: Sequence[Shelf]) -> None:
        super().__init__(screen, viewing, sides, shelves)
        self.title, self._edit = f"Remove {name}", removal(name, shelves)
        self._what = counted(len(shelves), "shelf", "shelves")
        screen.focus("apply")

    def add_fields(self, rect: Rect) -> Rect:
        return self.screen.add_text(f"The map shows the site without {self._what}. No box is lost.", rect, TEXT)

    def edit(self) -> Edit:
        return self._edit

    def outcome(self, effect: Effect) -> tuple[str, Tone]:
        return "Nothing is stored there.", "good"


def _bays(viewing: Viewing, run: Run) -> list[list[Shelf]]:
    return [[viewing.warehouse.shelves[place.shelf_id] for place in bay.places] for bay in run.bays]
