"""Draws a warehouse to PNG, JPEG, SVG or PDF files."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from game.core.english import counted
from game.core.problems import file_error
from game.core.running.locales import system_name
from game.core.saving.files import replacing
from game.planner.faults import quoted
from game.planner.model import Warehouse
from game.planner.picture.bitmaps import LONGEST_SIDE, strip_height, write_jpeg, write_png
from game.planner.picture.legend import Legend
from game.planner.picture.options import RenderOptions, chosen_runs, look_and_legends
from game.planner.picture.paging import PAPERS, PIXELS_A_POINT, enlarged, fitted, paginate, printable_area
from game.planner.picture.picture import Picture
from game.planner.picture.runs import RunPlan
from game.planner.picture.shapes import Shape
from game.planner.picture.sheet import Sheet
from game.planner.picture.svg import write_svg

__all__ = ["SUFFIXES", "RenderOptions", "render"]

SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".pdf")
# Image programs start to refuse files at about 90 million pixels.
MOST_PIXELS_BY_DEFAULT = 88_000_000
MOST_PIXELS = 2_000_000_000
SMALLEST_DEFAULT_PICTURE = (1600, 900)


def render(
    warehouse: Warehouse,
    path: Path | str,
    options: RenderOptions | None = None,
    progress: Callable[[int, int], object] | None = None,
    note: Callable[[str], object] | None = None,
) -> list[Path]:
    """Draw to the kind of file that `path` ends in, and give the files written.

    `progress` is told what is done and the total, and `note` anything that the user should know. Raises InputError.
    """
    path, options = Path(path), options or RenderOptions()
    if path.suffix.lower() not in SUFFIXES:
        raise file_error(path, "cannot tell what kind of picture to make", "end the name in .png, .jpg, .svg or .pdf")
    runs = chosen_runs(warehouse, options)
    if not runs:
        raise file_error(path, "there is nothing to draw: the plan has no shelves at this point")
    look, legends = look_and_legends(warehouse, options)
    if note and look.highlight == frozenset():
        note(f"no box matches {quoted(options.highlight)}, so all are dimmed")
    whole = Picture(warehouse, look, aspect=1.45, runs=runs)
    jobs = [(_run_path(path, run, runs[-1].number), [run]) for run in runs] if options.per_run else [(path, runs)]
    for number, (target, its_runs) in enumerate(jobs):

        def advance(share: float, number: int = number) -> None:
            if progress:
                progress(int(100 * (number + share) / len(jobs)), 100)

        picture = whole.of_runs(its_runs) if options.per_run else whole
        drawer = _Drawer(target, picture, its_runs, legends, options, advance)
        try:
            with replacing(target, durable=False) as file:
                drawer.write(file)
        except OSError as error:
            raise file_error(target, f"cannot write this file: {error.strerror or error}") from None
        if note and drawer.is_shrunk:
            limit = f"{MOST_PIXELS_BY_DEFAULT // 10**6} million pixels"
            note(f"{target} was kept to {limit}, so its labels may be too small; try --per-run, a PDF or --scale")
    return [target for target, _ in jobs]


class _Drawer:
    """Writes one file."""

    def __init__(
        self,
        path: Path,
        picture: Picture,
        runs: Sequence[RunPlan],
        legends: Sequence[Legend],
        options: RenderOptions,
        advance: Callable[[float], None],
    ) -> None:
        self._path, self._picture, self._runs, self._options, self._advance = path, picture, runs, options, advance
        shelves = {shelf.id: shelf for run in runs for shelf in run.shelves}
        drawn = shelves.keys() | {key for shelf in shelves.values() for key in shelf.boxes}
        facts = [counted(len(shelves), "shelf", "shelves"), counted(len(drawn) - len(shelves), "box", "boxes")]
        if picture.look.highlight is not None:
            facts.append(f"{len(picture.look.highlight & drawn):,} match {options.highlight}")
        self._sheet = Sheet(picture, options.title, " · ".join(facts), [legend.within(drawn) for legend in legends])
        self.is_shrunk = False

    def write(self, file: BinaryIO) -> None:
        match self._path.suffix.lower():
            case ".pdf":
                self._write_pdf(file)
            case ".svg":
                scale = self._asked_scale() or self._default_scale()
                title = self._options.title or self._path.stem
                write_svg(file, self._shapes(scale), self._sheet.bounds, scale, self._picture.background, title)
            case suffix:
                scale = self._asked_scale() or self._default_bitmap_scale()
                size = self._size_in_pixels(scale)
                (write_png if suffix == ".png" else write_jpeg)(file, size, self._strips(scale, size))
        self._advance(1.0)

    def _asked_scale(self) -> float | None:
        return self._options.height / self._sheet.bounds.height if self._options.height else self._options.scale

    def _default_scale(self) -> float:
        bounds, (width, height) = self._sheet.bounds, SMALLEST_DEFAULT_PICTURE
        return max(self._picture.readable_scale(), min(width / bounds.width, height / bounds.height))

    def _default_bitmap_scale(self) -> float:
        _, _, width, height = self._sheet.bounds
        largest = min(math.sqrt(MOST_PIXELS_BY_DEFAULT / width / height), (LONGEST_SIDE - 1) / max(width, height))
        self.is_shrunk = largest < 0.75 * self._picture.readable_scale()
        return min(self._default_scale(), largest)

    def _size_in_pixels(self, scale: float) -> tuple[int, int]:
        width, height = (max(round(side * scale), 1) for side in self._sheet.bounds[2:])
        if max(width, height) > LONGEST_SIDE or width * height > MOST_PIXELS:
            limits = f"the limits are {LONGEST_SIDE:,} on a side and {MOST_PIXELS:,} in all"
            hint = "lower --scale or --height, draw less with --run or --per-run, or make an SVG or PDF"
            raise file_error(self._path, f"this picture would be {width:,} × {height:,} pixels; {limits}", hint)
        return width, height

    def _strips(self, scale: float, size: tuple[int, int]) -> Iterator[bytearray]:
        from game.planner.picture.paint_check import check_painter

        check_painter(self._path)
        # Only now, since vector files need no pygame, and a broken one may crash as it is imported.
        from game.planner.picture.paint import paint_strip

        (width, height), rows = size, strip_height(size[0])
        left, top = (round(side * scale) for side in self._sheet.bounds[:2])
        for start in range(0, height, rows):
            self._advance(start / height)
            pixels = (left, top + start, width, min(rows, height - start))
            yield paint_strip(self._sheet, self._picture.background, scale, pixels)

    def _shapes(self, scale: float) -> Iterator[Shape]:
        """With all the detail of a closer look, since a vector picture can be zoomed."""
        expected = 8 * sum(len(shelf.boxes) + 1 for run in self._runs for shelf in run.shelves)
        for reached, shape in enumerate(self._sheet.shapes(self._sheet.bounds, max(scale, 2.5))):
            if reached % 4096 == 0:
                self._advance(min(reached / expected, 0.99))
            yield shape

    def _write_pdf(self, file: BinaryIO) -> None:
        from game.planner.picture.pdf import write_pdf

        options, paper = self._options, PAPERS[self._options.paper]
        room = printable_area(paper)
        scale = (options.scale or self._picture.readable_scale()) / PIXELS_A_POINT
        overview = fitted("Overview" if len(self._runs) > 1 else self._runs[0].name, self._sheet, room)
        pages = [[overview]]
        index: Sequence[RunPlan] = []
        if overview.scale < 0.85 * scale:
            parts = paginate(self._picture, self._runs, scale, room)
            pages += parts if options.scale else [enlarged(page, room) for page in parts]
            index = self._runs if len(self._runs) > 1 else []
        write_pdf(
            file, pages, index, paper, options.title, options.dark, lambda page: self._advance(page / (len(pages) + 1))
        )


def _run_path(path: Path, run: RunPlan, last_number: int) -> Path:
    """`site.png` gives `site-03-W02.png`. Nothing of a shelf's name that means something to a file system is kept."""
    name = system_name(re.sub(r"[^\w.]+", "-", run.name).strip("-.")[:40])
    return path.with_stem("-".join(filter(None, (path.stem, str(run.number).zfill(len(str(last_number))), name))))
