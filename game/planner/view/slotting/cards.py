"""Paints a proposal's figures, and a group of leftovers."""

from game.core.english import capitalised, counted, quoted
from game.planner.slotting.leftovers import Leftover
from game.planner.slotting.proposal import Proposal
from game.planner.slotting.summary import products_text
from game.planner.view.rows import STRONG, TEXT
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, columns, cut_left, cut_top, inset, rows
from game.ui.drawing.theme import BODY, BODY_BOLD, CAPTION, RADIUS, XS, S

FIGURES_HEIGHT = 86


def draw_figures(canvas: Canvas, rect: Rect, proposal: Proposal | None, is_searching: bool) -> None:
    theme = canvas.theme
    canvas.box(rect, theme.sunken, RADIUS)
    if proposal is None:
        canvas.text("Looking for places…" if is_searching else "No proposal", rect, BODY, theme.muted, "centre")
        return
    before, after = proposal.before, proposal.after
    freed = proposal.freed
    figures = (
        ("Cartons stored", f"{before.stored:,}", f"{after.stored:,}", after.stored > before.stored),
        (
            f"Shelves: {freed:,} freed" if freed > 0 else "Shelves in use",
            f"{before.shelves:,}",
            f"{after.shelves:,}",
            freed > 0,
        ),
        ("Moves", "", f"{len(proposal.placings):,}", False),
        ("Product places", f"{before.places:,}", f"{after.places:,}", after.places < before.places),
        ("Racking, m³", *_tenths(before.racking_m3, after.racking_m3)),
        ("Walk of a pick, m", *_tenths(before.walk_m, after.walk_m)),
    )
    cells = [cell for row in rows(inset(rect, S + 2, XS), 2) for cell in columns(row, 3, XS)]
    for (name, old, new, is_gain), cell in zip(figures, cells, strict=True):
        caption, values = cut_top(inset(cell, 0, 2), CAPTION.line_height)
        canvas.text(name, caption, CAPTION, theme.muted)
        if old and old != new:
            values = cut_left(values, canvas.text(f"{old} →", values, CAPTION, theme.muted).w, XS)[1]
        canvas.text(new, values, BODY_BOLD, theme.good if is_gain else theme.ink)


def _tenths(before: float, after: float) -> tuple[str, str, bool]:
    old, new = (f"{each:,.{int(max(before, after) < 1_000)}f}" for each in (before, after))
    return old if before else "", new, after < before and old != new


def leftover_texts(group: Leftover) -> list[str]:
    """Its title, what it holds, what would help, and how the boxes came to the error shelf."""
    title = f"{counted(len(group.boxes), 'box', 'boxes')}: {group.cause}"
    return [
        quoted(title),
        products_text(group).replace(" x ", " × "),
        quoted(f"{capitalised(group.help)}."),
        *map(quoted, group.failures),
    ]


def leftover_lines(canvas: Canvas, group: Leftover, width: float) -> list[tuple[str, bool]]:
    """Wrapped for a list, each with whether it is of the title."""
    title, *rest = leftover_texts(group)
    lines = [(line, True) for line in canvas.wrap(title, width, STRONG)]
    return lines + [(line, False) for text in rest for line in canvas.wrap(text, width, TEXT)]
