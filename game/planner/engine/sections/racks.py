"""Racks: adds, changes and removes shelves at its place in the plan, so that nothing above it runs differently."""

from game.core.english import counted
from game.planner.engine.context import Context
from game.planner.engine.sections.edits import changed_tags
from game.planner.engine.tagging import apply_ceiling
from game.planner.faults import quoted
from game.planner.model import ORIGIN, Shelf
from game.planner.syntax.plan import Section
from game.planner.syntax.racks import Shown, parse_racks_line
from game.planner.syntax.sentences import Sentence, Word, parse_distance, parse_size, parse_tag

NEW_TYPE = "rack"


def run_racks(section: Section, context: Context) -> None:
    def run_line(line: str) -> None:
        said = parse_racks_line(line)
        if isinstance(said, Shown):
            for word in (word for bay in said.bays for word in bay):
                _shelf(context, word)
        elif said.verb.text == "add":
            _add(context, said)
        elif shelf := _shelf(context, said.subjects[0]):
            (_change if said.verb.text == "change" else _remove)(context, said, shelf)

    context.each(((row, text) for row, (_, text) in enumerate(section.lines)), run_line)


def _shelf(context: Context, word: Word) -> Shelf | None:
    for shelf in context.warehouse.shelves_called(word.text):
        return shelf
    context.caution(f"there is no shelf {quoted(word.text)} at this point", code="gone", span=word.span)
    return None


def _free_name(context: Context, word: Word) -> str:
    if not word.text.strip():
        raise word.fault("a shelf needs a name")
    if context.warehouse.shelves_called(word.text):
        raise word.fault(f"there is already a shelf called {quoted(word.text)}")
    return word.text


def _add(context: Context, said: Sentence) -> None:
    name, size = _free_name(context, said.subjects[0]), parse_size(said.one("size"))
    bottom = parse_distance(said.one("bottom")) if "bottom" in said.clauses else 0.0
    tags = changed_tags({}, list(map(parse_tag, said.many("with"))))
    apply_ceiling(context, context.warehouse.add_shelf(name, size, size, bottom, NEW_TYPE, False, tags))


def _change(context: Context, said: Sentence, shelf: Shelf) -> None:
    warehouse = context.warehouse
    size = parse_size(said.one("size")) if "size" in said.clauses else None
    bottom = parse_distance(said.one("bottom")) if "bottom" in said.clauses else None
    if "name" in said.clauses:
        warehouse.rename_shelf(shelf, _free_name(context, said.one("name")))
    warehouse.resize_shelf(shelf, size or shelf.min, size or shelf.max, bottom)
    warehouse.set_shelf_tags(shelf, changed_tags(shelf.tags, list(map(parse_tag, said.many("with")))))
    apply_ceiling(context, shelf)


def _remove(context: Context, said: Sentence, shelf: Shelf) -> None:
    warehouse, word = context.warehouse, said.subjects[0]
    if shelf in (warehouse.error_shelf, warehouse.pending_shelf):
        raise word.fault(f"{quoted(shelf.name)} cannot be removed, since boxes wait there")
    if shelf.boxes:
        message = f"{shelf.name} still holds {counted(len(shelf.boxes), 'box', 'boxes')}, now sent to the pending shelf"
        context.caution(message, code="gone", span=word.span)
    for box in list(shelf.boxes.values()):
        warehouse.place(box, warehouse.pending_shelf, ORIGIN, box.orientation)
    warehouse.remove_shelf(shelf)
