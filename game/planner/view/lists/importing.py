"""Adds a list, or any file that holds one section, to the open plan."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from game.core.english import capitalised, counted, quoted
from game.core.problems import InputError, printable
from game.core.session import Refused
from game.planner.document.appending import append_sections, followed_by, import_section, import_text, name_in_plan
from game.planner.document.viewing import Viewing
from game.planner.document.written import is_beyond_original
from game.planner.engine.runner import runs_in_turn
from game.planner.lists.choices import SUFFIXES
from game.planner.lists.kinds import ListKind
from game.planner.lists.listing import Listing
from game.planner.model.edits import ChangeRacks, Edit, NewShelf, Sections
from game.planner.stockwork.racks import Rack, adding, rack_faults
from game.planner.syntax.reader import read_text_plan
from game.planner.syntax.table_files import choices_by_name, is_list
from game.planner.view.dialogs.text import TextDialog
from game.planner.view.editing import UNTOUCHED, Editor
from game.planner.view.loader import Loader
from game.planner.view.part import Part, Screen
from game.ui.overlays.file_picker import FilePicker
from game.ui.overlays.popup import MenuItem

IMPORTED_SUFFIXES = (*SUFFIXES, ".wpl")
FOLLOWS_THE_FILE = "The plan will read this file whenever it opens, so keep the file where it is."
BEYOND_ORIGINAL = "The original planner cannot read this file, and will refuse the plan once it is saved with it."
LINES_SHOWN = 200


class Importer(Part):
    def __init__(
        self,
        screen: Screen,
        viewing: Viewing,
        editor: Editor,
        loader: Loader,
        take_job: Callable[[Path, ListKind], object],
    ) -> None:
        """`take_job` opens the panel for a delivery, an order or a count."""
        super().__init__(screen, viewing)
        self._take_job = take_job
        self._document, self._editor, self._loader = viewing.document, editor, loader

    def items(self) -> Iterator[MenuItem]:
        tip = "Stock or racks from a spreadsheet. You can also drop its file on the window."
        yield MenuItem("Add a list…", self._ask, "file-spreadsheet", "mod+l", tip=tip)

    def offer(self, path: Path) -> None:
        """Raises Refused or InputError."""
        from game.planner.view.lists.preview import ListDialog, OtherUses

        document = self._document
        unsaved = (Path(made.step.source.file).resolve() for made in document.unsaved)
        if name_in_plan(path, document.source) or path.resolve() in unsaved:
            raise Refused(f"{path.name} is part of this plan already")
        warehouse = document.warehouse
        if not is_list(path, warehouse.dialect.follows_original):
            self._offer_section(path)
            return
        special = (warehouse.error_shelf, warehouse.pending_shelf)
        shelves = {
            shelf.name: (0.0, 0.0, 0.0) if shelf in special else shelf.max for shelf in warehouse.shelves.values()
        }
        choices = choices_by_name(path)
        accept = partial(self._add_list, path)
        uses = OtherUses(partial(self._take_job, path), bool(warehouse.boxes))
        self.app.push(
            ListDialog(
                self.app, path, None, accept, choices=choices, shelves=shelves, remark=self._remark, other_uses=uses
            )
        )

    @property
    def _is_for_original(self) -> bool:
        return self._document.warehouse.dialect.follows_original and not self._loader.receiver.facts.is_beyond_original

    def _ask(self) -> None:
        folder = self._document.source.base if self._document.source.editable_end else None
        self.app.push(FilePicker(self.app, "Add a list", IMPORTED_SUFFIXES, self.offer, folder=folder))

    def _remark(self, kind: ListKind) -> str:
        if self._is_for_original:
            return BEYOND_ORIGINAL
        return "The racks are copied into the plan." if kind.is_furniture else FOLLOWS_THE_FILE

    def _add_list(self, path: Path, listing: Listing) -> None:
        if listing.kind.is_furniture:
            change = self._racks_of(listing) if listing.kind is ListKind.RACKS else _shelves_of(listing)
            self._editor.apply(Edit(f"Add the {listing.kind} of {path.name}", (change,)))
            added = counted(len(listing.racks), *("rack",) if listing.kind is ListKind.RACKS else ("shelf", "shelves"))
        else:
            text = import_section(path, self._document.source, listing.choices)
            self._editor.apply(Edit(f"Add {path.name}", (Sections(text),)))
            added = counted(sum(item.cartons or 0 for item in listing.items), "carton")
        self.app.toast(printable(f"Added {added} from {path.name}"), "good")

    def _racks_of(self, listing: Listing) -> ChangeRacks:
        racks = [Rack(row.name, row.bays, row.levels, row.size, row.load) for row in listing.racks]
        for fault in rack_faults(racks, (shelf.name for shelf in self._document.warehouse.shelves.values())):
            raise Refused(f"Row {listing.racks[fault.rack].row.line}: {quoted(fault.message)}")
        return adding(racks)

    def _offer_section(self, path: Path) -> None:
        source, dialect = self._document.source, self._document.warehouse.dialect
        text = import_section(path, source)
        plan = read_text_plan(text, directory=source.base, dialect=dialect.name)
        if errors := [problem for problem in plan.problems if problem.severity == "error"]:
            raise InputError(*errors)
        if not plan.sections:
            raise Refused(f"{path.name} is empty")
        lines = [line for section in plan.sections for _, line in section.lines[:LINES_SHOWN]]
        warns = self._is_for_original and is_beyond_original(plan)
        remark = f"By its name, this file is a {capitalised(plan.sections[0].kind)} section."
        if all(map(runs_in_turn, plan.sections)):
            verb, add = "Add", partial(self._editor.apply, Edit(f"Add {path.name}", (Sections(text),)))
        elif last := source.editable_end:
            remark += f" It holds for the whole plan, so it is imported at once. {UNTOUCHED.split('. ')[1]}"
            verb, add = f"Add to {last.name}", partial(self._append, last, import_text(path, source))
        else:
            verb, add = "Add", partial(self._editor.change_source, followed_by(source, path))
        choices = [("Cancel", None), (verb + " anyway" * warns, add)]
        self.app.push(TextDialog(self.app, printable(path.name), f"{remark} {BEYOND_ORIGINAL * warns}", lines, choices))

    def _append(self, plan: Path, text: str) -> None:
        append_sections(plan, text)
        self._loader.start()


def _shelves_of(listing: Listing) -> ChangeRacks:
    """`A-01-2` is the second level of bay `A-01`, which stands in run `A`."""
    runs: dict[str, dict[str, list[NewShelf]]] = {}
    for row in listing.racks:
        parts = re.findall(r"\d+|[^\W\d_]+", row.name)
        bay = "-".join(parts[:-1]) if len(parts) > 2 else row.name
        shelves = runs.setdefault(parts[0] if len(parts) > 1 else "", {}).setdefault(bay, [])
        shelves.append(NewShelf(row.name, row.size, row.bottom, row.tags))
    return ChangeRacks(added=tuple(tuple(map(_upwards, bays.values())) for bays in runs.values()))


def _upwards(shelves: Iterable[NewShelf]) -> tuple[NewShelf, ...]:
    return tuple(sorted(shelves, key=lambda shelf: shelf.bottom))
