"""The reports that are plans themselves: the expanded plan, and the two exports."""

import re
from collections.abc import Iterable, Iterator

from game.planner.engine.layout import resolve_layout, resolve_run
from game.planner.engine.runner import run
from game.planner.engine.sections.state import state_lines
from game.planner.faults import Fault
from game.planner.lists.restating import restated
from game.planner.model import LayoutShelf, Shelf, Warehouse
from game.planner.reports.formats import Table
from game.planner.reports.request import Request
from game.planner.reports.stocktake import stocktake_text
from game.planner.reports.wording import lines
from game.planner.syntax.outline import plain_lines
from game.planner.syntax.plan import Heading, Kind, Plan, Section
from game.planner.syntax.reader import read_text_plan
from game.planner.syntax.selectors import literal
from game.planner.syntax.table_files import own_tags

_PRINTED_FIRST = (Kind.LAYOUT, Kind.COLOURS)
_PLAIN = (Kind.LAYOUT, Kind.DELETE)
_ABOUT_SHELVES = (Kind.SHELVES, Kind.SHELF_TAGS, Kind.UPDATE_SHELVES, Kind.SPLIT, Kind.JOIN)


def expand_text(request: Request) -> str:
    plan = _plan(request)
    dialect = [] if plan.dialect.name == request.assumed_dialect else [_dialect_line(plan)]
    return lines([*_front(plan), *dialect, *_body(plan.items)])


def expand_table(request: Request) -> Table:
    rows = [
        (section.source.file, number, "_".join([section.kind, *section.tags]), text)
        for section in _plan(request).sections
        for number, text in section.lines
    ]
    return Table(("file", "line", "section", "text"), rows)


def exact_export(warehouse: Warehouse, plan: Plan, notes: Iterable[str] = ()) -> str:
    """A plan that gives exactly this state, with the colours and orientation rules of `plan`.

    `notes` are those by which the edits that the state holds are known again.
    """
    rules = [section for section in plan.sections if section.kind is Kind.ORIENTATIONS]
    return lines(
        [
            _dialect_line(plan),
            *_front_as_it_stands(plan, warehouse),
            *(["* ORIENTATIONS", *_body(rules)] if rules else []),
            *("* SHELVES AND BOXES", f":{Kind.STATE}:", *state_lines(warehouse), ":END:"),
            *note_lines(notes),
        ]
    )


def note_lines(notes: Iterable[str]) -> list[str]:
    listed = [f"- {note}" for note in notes]
    return ["* Applied already", *listed] if listed else []


def racking_lines(plan: Plan) -> Iterator[str]:
    """Its sections about shelves, layout, colours and rules, in their order."""
    kinds = (*_ABOUT_SHELVES, *_PRINTED_FIRST, Kind.RACKS, Kind.ORIENTATIONS)
    return (line for section in plan.sections if section.kind in kinds for line in _section(section))


def rounded_export(request: Request) -> str:
    """The original planner's export: the plan's sections about shelves, and then the stocktake."""
    plan = _plan(request)
    kinds = (*_ABOUT_SHELVES, Kind.ORIENTATIONS)
    kept = list(_body(item for item in plan.items if isinstance(item, Heading) or item.kind in kinds))
    corrections = _shelf_corrections(kept, request.warehouse)
    if corrections is None:
        kept = list(_body(section for section in plan.sections if section.kind is Kind.ORIENTATIONS))
        corrections = _shelves_in_full(request.warehouse)
    return lines([*_front(plan), _dialect_line(plan), *kept, *corrections]) + stocktake_text(request)


def _plan(request: Request) -> Plan:
    if request.plan is None:
        raise Fault("this report needs the plan that the warehouse came from")
    return request.plan


def _front_as_it_stands(plan: Plan, warehouse: Warehouse) -> Iterable[str]:
    """Racks sections amend the layout, and then only spelling it out gives the same map."""
    plan = _with_drawable_layout(plan, warehouse)
    written = [text for _, text in plain_lines(plan.layout)] if plan.layout else []
    if not warehouse.layout or resolve_layout(warehouse, written) == warehouse.layout:
        return _front(plan)
    runs = [" ".join("|".join(map(_layout_word, bay)) for bay in run) for run in warehouse.layout]
    return ["* LAYOUT", *_drawer(Kind.LAYOUT, runs), *_front(plan.without(Kind.LAYOUT))]


def _layout_word(place: LayoutShelf) -> str:
    name = place.shelf.name
    return f"-{name}" if place.mirrored and not re.search(r"[\s|]", name) else literal(name)


def _with_drawable_layout(plan: Plan, warehouse: Warehouse) -> Plan:
    """The state at an earlier step can lack shelves that the layout names, which would refuse the export."""

    def drawable(text: str) -> str:
        missing: list[str] = []
        resolve_run(warehouse, text, missing.append)
        return re.sub(r"[^\s<>]\S*", lambda word: "" if word[0] in missing else word[0], text) if missing else text

    def cleaned(section: Section) -> Section:
        return section._replace(lines=[(row, drawable(text)) for row, text in plain_lines(section)])

    return plan._replace(items=tuple(cleaned(each) if each.kind is Kind.LAYOUT else each for each in plan.sections))


def _dialect_line(plan: Plan) -> str:
    return f"#+DIALECT: {plan.dialect.name}"


def _front(plan: Plan) -> Iterator[str]:
    layouts = [section for section in plan.sections if section.kind is Kind.LAYOUT]
    for section in [*layouts[-1:], *(section for section in plan.sections if section.kind is Kind.COLOURS)]:
        yield "* LAYOUT" if section.kind is Kind.LAYOUT else "* COLOUR MAP"
        yield from _section(section)


def _body(items: Iterable[Heading | Section]) -> Iterator[str]:
    for item in items:
        if isinstance(item, Heading):
            yield f"{'*' * item.level} {item.text}"
            yield from (line for line in item.prose if not line.upper().startswith("#+DIALECT:"))
        elif item.kind not in _PRINTED_FIRST:
            yield from _section(item)


def _section(section: Section) -> Iterator[str]:
    if section.listing:
        choices, body = restated(section.listing)
        section = section._replace(tags=(*choices.options(), *own_tags(section)))
    elif section.kind in _PLAIN:
        body = [text for _, text in plain_lines(section)]
    else:
        body = [text.rstrip() if section.kind is Kind.WPL else text.strip(" ") for _, text in section.lines]
    yield from _drawer("_".join([section.kind, *section.tags]), body)


def _drawer(name: str, body: list[str], header: str = "") -> list[str]:
    return [f":{name}:", *filter(None, [header]), *body, ":END:"] if body else []


def _row(fields: list[str]) -> str:
    quoted = ('"' + field.replace('"', '""') + '"' if "," in field or '"' in field else field for field in fields)
    return ",".join(quoted)


# Sections about shelves often measure boxes or select by them, and the export has none until its end. So it runs
# them as they will be run, and adds rows for whatever comes out differently.


def _shelf_corrections(sections: list[str], wanted: Warehouse) -> list[str] | None:
    """None if the sections do not even make the right shelves."""
    outcome = run(read_text_plan(lines(sections), dialect=wanted.dialect.name), today=wanted.today)
    made, final = list(outcome.warehouse.shelves.values()), list(wanted.shelves.values())
    if outcome.errors or [shelf.name for shelf in made] != [shelf.name for shelf in final]:
        return None
    return _corrections(list(zip(made, final, strict=True)))


def _shelves_in_full(wanted: Warehouse) -> list[str]:
    rows = [_row([shelf.name, "", *_sizes(shelf), shelf.type, repr(shelf.bottom)]) for shelf in wanted.shelves.values()]
    bare = [(Shelf(shelf.record()._replace(tags={})), shelf) for shelf in wanted.shelves.values()]
    return [*_drawer(Kind.SHELVES, rows, "name,comment,length,width,height,type,bottom"), *_corrections(bare)]


def _corrections(pairs: list[tuple[Shelf, Shelf]]) -> list[str]:
    tags, sizes = [], []
    for made, final in pairs:
        selector = f"/{literal(final.name)}"
        if operations := _tag_operations(made, final):
            tags.append(_row([selector, operations]))
        if (made.min, made.max, made.bottom) != (final.min, final.max, final.bottom):
            sizes.append(_row([selector, *_sizes(final), repr(final.bottom), ""]))
    # Sizes come first, because tagging a shelf applies its ceiling to the size that it has then.
    return [
        *_drawer(Kind.UPDATE_SHELVES, sizes, "shelf,length,width,height,bottom,tags"),
        *_drawer(Kind.SHELF_TAGS, tags, "shelf,tags"),
    ]


def _sizes(shelf: Shelf) -> list[str]:
    return [repr(low) if low == high else f"{low!r};{high!r}" for low, high in zip(shelf.min, shelf.max, strict=True)]


def _tag_operations(made: Shelf, final: Shelf) -> str:
    operations = [f"-{key}" for key in made.tags if key not in final.tags]
    for key, values in final.tags.items():
        if made.tags.get(key) != values:
            # Operations on one key run from the last to the first: clear it, then add each value as it stands.
            operations += [*(f"{key}=+{value}" for value in values), f"-{key}=" if key in made.tags else key]
    return "#".join(operation.replace("#", "\\#") for operation in operations) or ("#" if operations else "")
