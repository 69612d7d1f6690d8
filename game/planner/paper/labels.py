"""Prints labels with a Code 128 or a QR code."""

from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path

from reportlab.graphics.barcode import qrencoder
from reportlab.graphics.barcode.code128 import Code128

from game.core.english import counted
from game.core.problems import file_error
from game.planner.faults import quoted
from game.planner.paper.label_sheets import MM, MOST_LABELS, LabelSheet, Sticker
from game.planner.paper.pages import INK, SOFT_INK, Pen, upright, writing
from game.planner.picture.lettering import CAP_HEIGHT

PADDING = 2.6 * MM
SHORT_TEXT = 16 * MM
"""Less height than this holds one line beneath the name."""
# An office printer blurs thinner bars, and a scanner must stand far back from wider ones.
THINNEST_BAR, WIDEST_BAR = 0.25 * MM, 0.51 * MM
# The clear space that each standard asks for on either side, in modules.
QUIET_BARS, QUIET_SQUARES = 10, 4
LONGEST_CODE = 200
"""In bytes. Beyond it, the squares of a QR code on the smallest label are too fine to print."""


class _InUtf8(qrencoder.QRECI):
    """Tells a scanner the character set. reportlab forgets that this takes room."""

    bitlength = 8

    def __init__(self) -> None:
        super().__init__(26)


def write_labels(
    stickers: Sequence[Sticker],
    path: Path,
    sheet: LabelSheet,
    code: str = "code128",
    skip: int = 0,
    progress: Callable[[int, int], object] | None = None,
) -> list[str]:
    """`skip` labels of the first sheet are left blank. Gives notes for the user. Raises InputError or OSError."""
    _check(stickers, path)
    page = upright(sheet.paper)
    left = (page[0] - sheet.columns * (sheet.width + sheet.gap) + sheet.gap) / 2
    bottom = (page[1] - sheet.rows * sheet.height) / 2
    forms: dict[Sticker, str] = {}
    as_squares = []
    with writing(path, page, "Labels") as pen:
        canvas = pen.canvas
        canvas.setViewerPreference("PrintScaling", "None")
        for done, sticker in enumerate(stickers):
            row, column = divmod((done + skip) % sheet.labels, sheet.columns)
            if done and not row and not column:
                canvas.showPage()
            if sticker not in forms:  # the cartons of one product share a drawing
                forms[sticker] = f"label{len(forms)}"
                canvas.beginForm(forms[sticker])
                if not _draw(Pen(canvas, (sheet.width, sheet.height)), sticker, code):
                    as_squares.append(sticker.code)
                canvas.endForm()
            canvas.saveState()
            canvas.translate(left + column * (sheet.width + sheet.gap), bottom + (sheet.rows - 1 - row) * sheet.height)
            canvas.doForm(forms[sticker])
            canvas.restoreState()
            if progress:
                progress(done + 1, len(stickers))
    if not as_squares:
        return []
    names = f"{counted(len(set(as_squares)), 'name')}, such as {quoted(as_squares[0])}"
    return [f"QR codes were used for {names}: too long for bars on this label, or with letters that Code 128 lacks"]


def _check(stickers: Sequence[Sticker], path: Path) -> None:
    if not 0 < len(stickers) <= MOST_LABELS:
        raise file_error(path, f"there are {len(stickers):,} labels to print; a file holds from 1 to {MOST_LABELS:,}")
    for text, _ in stickers:
        if not 0 < len(text.encode("utf-8", "replace")) <= LONGEST_CODE:
            raise file_error(
                path, f"the name {quoted(text)} cannot go in a code, which holds 1 to {LONGEST_CODE} bytes"
            )


def _draw(pen: Pen, sticker: Sticker, code: str) -> bool:
    """Whether it got the code that was asked for."""
    text = sticker.code
    if code == "code128" and text.isascii() and text.isprintable():
        modules = Code128(text, barWidth=1, quiet=False).width
        bar = min((pen.width - PADDING) / (modules + 2 * QUIET_BARS), WIDEST_BAR)
        if bar >= THINNEST_BAR:
            height = min(pen.height * 0.36, 20 * MM)
            pen.canvas.setFillGray(INK)
            bars = Code128(text, barWidth=bar, barHeight=height, quiet=False)
            bars.drawOn(pen.canvas, (pen.width - modules * bar) / 2, PADDING * 1.2)
            _draw_words(pen, sticker, PADDING, pen.height - height - PADDING * 1.2, align=0.5)
            return True
    side = min(pen.height, pen.width * 0.46)
    _draw_squares(pen, text, (pen.height - side) / 2, side)
    _draw_words(pen, sticker, side, pen.height, align=0.0)
    return code == "qr"


def _draw_words(pen: Pen, sticker: Sticker, left: float, height: float, align: float) -> None:
    room, small = pen.width - left - PADDING, min(max(pen.height / 12, 6.0), 11.0)
    lines = sticker.details[: 1 if height < SHORT_TEXT else None]
    details = len(lines) * small * 1.3
    size = min((height - details - 1.6 * PADDING) / CAP_HEIGHT, pen.height * 0.3, room / 4.6)
    size = min(size, room / (0.5 * len(sticker.code)))
    y = (height + PADDING / 2 - details + size * CAP_HEIGHT) / 2
    pen.text(left, y, sticker.code, size, room, bold=True, align=align)
    for number, line in enumerate(lines, 1):
        pen.text(left, y + size * 0.1 + number * small * 1.3, line, small, room, SOFT_INK, align=align)


def _draw_squares(pen: Pen, text: str, top: float, side: float) -> None:
    symbol = qrencoder.QRCode(None, qrencoder.QRErrorCorrectLevel.M)
    if not text.isascii():
        symbol.addData(_InUtf8())
    symbol.addData(qrencoder.QR8bitByte(text.encode("utf-8", "replace")))
    symbol.make()
    module = side / (len(symbol.modules) + 2 * QUIET_SQUARES)
    # One path, since viewers leave hairlines between rectangles that are filled apart.
    path = pen.canvas.beginPath()
    for row, modules in enumerate(symbol.modules, QUIET_SQUARES + 1):
        column = QUIET_SQUARES
        for is_dark, run in groupby(modules):
            length = len(list(run))
            if is_dark:
                path.rect(column * module, pen.height - top - row * module, length * module, module)
            column += length
    pen.canvas.setFillGray(INK)
    pen.canvas.drawPath(path, stroke=0, fill=1)
