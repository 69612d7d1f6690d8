"""What each kind of section does. To add one, name it in `Kind`, `drawers` and `columns`, and list it here."""

from collections.abc import Callable

from game.core.problems import suggest
from game.planner.engine.context import Context
from game.planner.engine.sections import (
    boxes,
    checks,
    edits,
    listed,
    moves,
    parts,
    racks,
    rearrange,
    settings,
    shelves,
    state,
    stocktake,
    transform,
)
from game.planner.faults import quoted
from game.planner.syntax.plan import Kind, Section


def _run_wpl(section: Section, context: Context) -> None:
    from game.planner.engine import wpl  # A language of its own, which few plans use.

    wpl.run_section(section, context)


_RUNNERS: dict[Kind, Callable[[Section, Context], None]] = {
    Kind.SHELVES: shelves.run_shelves,
    Kind.SHELF_TAGS: shelves.run_shelf_tags,
    Kind.UPDATE_SHELVES: shelves.run_update_shelves,
    Kind.SPLIT: parts.run_split,
    Kind.JOIN: parts.run_join,
    Kind.ORIENTATIONS: settings.run_orientations,
    Kind.LAYOUT: settings.run_layout,
    Kind.COLOURS: settings.run_colours,
    Kind.STOCKTAKE: stocktake.run_stocktake,
    Kind.BOXES: boxes.run_boxes,
    Kind.CLONES: boxes.run_clones,
    Kind.DELETE: boxes.run_delete,
    Kind.FREEZE_ORDER: boxes.run_freeze_order,
    Kind.MOVES: moves.run_moves,
    Kind.TAGS: moves.run_tags,
    Kind.MAT: moves.run_moves_and_tags,
    Kind.TRANSFORM: transform.run_transform,
    Kind.REARRANGE: rearrange.run_rearrange,
    Kind.CHECK: checks.run_check,
    Kind.EDITS: edits.run_edits,
    Kind.RACKS: racks.run_racks,
    Kind.WPL: _run_wpl,
    Kind.STATE: state.run_state,
}
_OPTIONS = ("@noempty", "@throwerror", "@include", "@exclude")
_WITHOUT_DRAWER_TAGS = frozenset(
    (
        *(Kind.SHELVES, Kind.SHELF_TAGS, Kind.UPDATE_SHELVES, Kind.SPLIT, Kind.JOIN),
        *(Kind.ORIENTATIONS, Kind.LAYOUT, Kind.COLOURS, Kind.DELETE, Kind.CHECK, Kind.EDITS, Kind.RACKS),
    )
)


def run_section(section: Section, context: Context) -> None:
    written = [tag for tag in section.tags if tag and tag in section.opening[1]]
    if written and section.kind in _WITHOUT_DRAWER_TAGS:
        context.warn(
            f"this section takes no drawer tags, so {quoted(written[0])} is ignored",
            written[0],
            code="ignored-drawer-tag",
        )
    for tag in written if context.warns else ():
        if tag.startswith("@") and "=" not in tag and tag.lower() not in _OPTIONS and (hint := suggest(tag, _OPTIONS)):
            context.warn(f"{quoted(tag)} is not an option, so it is taken for a tag", tag, hint)
    if section.listing:
        listed.run_listed(section, section.listing, context)
    else:
        _RUNNERS[section.kind](section, context)
