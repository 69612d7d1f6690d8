"""What the two forms of Stocktake share."""

from operator import attrgetter

from game.planner.engine.context import Context
from game.planner.engine.sections.common import NewBox
from game.planner.model import Box, Shelf, Tags, Vector
from game.planner.syntax.drawers import sort_drawer_tags
from game.planner.syntax.plan import Section


class Stock:
    """Adds the boxes of one stocktake. With `@unique=KEY`, a box replaces the one that has its value of that tag."""

    def __init__(self, section: Section, context: Context) -> None:
        self.context = context
        self.drawer = sort_drawer_tags(section.tags, ("@throwerror", "@unique"))
        self._key = key = self.drawer.options.get("@unique", "")
        boxes = [box for box in context.warehouse.boxes.values() if box.tags.get(key)] if key else []
        if context.dialect.follows_original:
            boxes.sort(key=attrgetter("style", "rank"))
        self._existing = {box.tags[key]: box for box in boxes}
        self._first_tags = {box: box.tags for box in boxes}
        self.may_replace = bool(boxes)

    def old_tags(self, box: Box) -> Tags:
        """Of a box that is replaced. The original takes them from before the section."""
        return self._first_tags[box] if self.context.dialect.follows_original else box.tags

    def replaced_by(self, model: NewBox) -> Box | None:
        return self._existing.get(model.tags.get(self._key, ()))

    def add(self, model: NewBox, shelf: Shelf, orientation: str, offset: Vector, allowed: str, default: bool) -> Box:
        style, content, size, tags, priorities, start = model
        warehouse = self.context.warehouse
        box = self.replaced_by(model) if self.may_replace else None
        if box is None:
            return warehouse.add_box(
                style, content, size, tags, shelf, orientation, offset, allowed, default, priorities, start
            )
        warehouse.rename_box(box, style, content)
        warehouse.resize_box(box, size)
        warehouse.set_tags(box, tags)
        warehouse.amend(box, allowed=allowed, default_allowed=default, priorities=priorities, start=start)
        warehouse.place(box, shelf, offset, orientation)
        return box
