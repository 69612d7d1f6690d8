"""A picture made ready to hand over: a heading above it and its legends below."""

from collections.abc import Iterator, Sequence

from game.planner.picture.legend import Entry, Legend
from game.planner.picture.lettering import label_from, printable, shortened, text_width
from game.planner.picture.picture import Picture
from game.planner.picture.shapes import Area, Label, Rect, Shape
from game.planner.picture.styling import edge_of

MOST_ENTRIES = 120
WIDEST_ENTRY = 16.0
# In pixels. On a gigantic picture, one label could otherwise take more memory than a strip.
LARGEST_UNIT = 110.0


class Sheet:
    """Sizes in here are in `unit`s, the height of the legend's text, which follows the size of the picture."""

    def __init__(self, picture: Picture, title: str = "", subtitle: str = "", legends: Sequence[Legend] = ()) -> None:
        self.picture = picture
        self._inks = picture.look.inks
        inner = picture.bounds
        self._unit = unit = min(max(picture.site.heading * 0.3, inner.width / 130), inner.width / 26)
        self._left, self._width = inner.x + picture.site.margin, inner.width - 2 * picture.site.margin
        self._extras: list[Shape] = []
        top, bottom = inner.y, inner.bottom
        if title:
            top -= 3.6 * unit
            self._add_heading(printable(title), printable(subtitle), inner.y - 1.2 * unit)
        for legend in legends:
            bottom = self._add_legend(legend, bottom + unit)
        margin = unit if title or legends else 0.0
        self.bounds = Area(inner.x - margin, top, inner.width + 2 * margin, bottom - top + margin)

    def shapes(self, area: Area, scale: float) -> Iterator[Shape]:
        yield from self.picture.shapes(area, scale)
        shrink = min(LARGEST_UNIT / (self._unit * scale), 1.0)
        for shape in self._extras:
            if isinstance(shape, Label):
                width = shape.width * shrink
                shape = shape._replace(x=shape.x - (shape.width - width) / 2, width=width, size=shape.size * shrink)
            yield shape

    def _add_heading(self, title: str, subtitle: str, y: float) -> None:
        size = 1.8 * self._unit
        heading = label_from(self._left, y, size, shortened(title, self._width / size, True), self._inks.text, True)
        self._extras.append(heading)
        room = (self._width - heading.width - size) / self._unit
        if subtitle and room > 8:
            x, y = self._left + heading.width + size, y + (size - self._unit) * 0.36
            self._extras.append(label_from(x, y, self._unit, shortened(subtitle, room), self._inks.soft_text))

    def _add_legend(self, legend: Legend, y: float) -> float:
        """Gives the y of its lower edge."""
        unit, inks = self._unit, self._inks
        title = shortened(printable(legend.title), self._width / unit, True)
        self._extras.append(label_from(self._left, y, unit, title, inks.text, True))
        largest = set(sorted(legend.entries, key=lambda entry: -entry.size)[:MOST_ENTRIES])
        entries = [entry for entry in legend.entries if entry in largest]
        widest = max((text_width(_name(entry)) + text_width(f"{entry.size:,}") for entry in entries), default=0.0)
        step = (widest + 3.6) * unit
        columns = max(int(self._width / step), 1)
        for index, entry in enumerate(entries):
            y += 1.7 * unit * (index % columns == 0)
            x = self._left + index % columns * step
            name = label_from(x + 1.5 * unit, y, unit, _name(entry), inks.text)
            self._extras += [
                Rect(
                    x, y - unit / 2, unit, unit, self.picture.look.inked(entry.colour), edge_of(entry.colour), unit / 16
                ),
                name,
                label_from(x + 2 * unit + name.width, y, unit, f"{entry.size:,}", inks.soft_text),
            ]
        if rest := len(legend.entries) - len(entries):
            y += 1.7 * unit
            self._extras.append(label_from(self._left, y, unit, f"and {rest:,} rarer values", inks.soft_text))
        return y + unit


def _name(entry: Entry) -> str:
    return shortened(printable(entry.label), WIDEST_ENTRY)
