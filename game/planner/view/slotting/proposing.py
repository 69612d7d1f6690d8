"""A search in another process, its latest proposal, and what the user has said of its lines."""

from game.planner.document.viewing import Viewing
from game.planner.picture.picture import Picture
from game.planner.slotting.asking import check_tags
from game.planner.slotting.job import Job
from game.planner.slotting.layout import Line
from game.planner.slotting.pinning import Needs
from game.planner.slotting.proposal import Proposal, proposals, with_placings
from game.planner.view.part import Part, Screen
from game.ui.loop import jobs


class Proposing(Part):
    def __init__(self, screen: Screen, viewing: Viewing, job: Job) -> None:
        super().__init__(screen, viewing)
        self.job = job
        self.proposal: Proposal | None = None
        self.picture: Picture | None = None
        self.progress = 0.0
        self.pinned: set[Line] = set()
        self.refused: set[Line] = set()
        """Of the present proposal, which then cannot be accepted."""
        self.edition = viewing.edition
        self._search: jobs.Job | None = None
        self._marks = self._names()

    @property
    def is_searching(self) -> bool:
        return bool(self._search and self._search.running)

    def search(self, job: Job | None = None) -> None:
        """Start again, keeping the pinned lines and avoiding the refused. Raises InputError."""
        self.stop()
        job, steps = job or self.job, self.viewing.document.steps
        self.job = job._replace(refused=job.refused | {(line.product, line.shelf) for line in self.refused})
        self.proposal, self.progress, self.refused = None, 0.0, set()
        check_tags(self.viewing.warehouse, steps, lambda: steps)
        arguments = self.viewing.warehouse, self.job, sorted(self.pinned)
        self._search = self.screen.run(proposals, *arguments, piece=self._take, done=lambda _: None, lane="slotting")

    def stop(self) -> None:
        if self._search:
            self._search.cancel()

    def follow_plan(self) -> bool:
        """After a change to the plan. Returns whether the job's ids still mean what they did."""
        self.stop()
        self.edition, self.picture, self.pinned = self.viewing.edition, None, set()
        marks, self._marks = self._marks, self._names()
        return self.viewing.timeline.position == len(self.viewing.document.steps) and marks == self._marks

    def toggle_pin(self, line: Line) -> int:
        """With the lines that it needs, or that need it. Returns how many those are."""
        count, needs = len(self.pinned), self._needs()
        if line in self.pinned:
            self.pinned = {other for other in self.pinned if line not in needs.of([other])}
        else:
            self.pinned |= needs.of([line])
            self.refused -= self.pinned
        return abs(len(self.pinned) - count) - 1

    def toggle_refusal(self, line: Line) -> None:
        self.stop()
        if line in self.pinned:
            self.toggle_pin(line)
        self.refused ^= {line}

    def draw_again(self) -> None:
        if self.proposal:
            placings = self.proposal.placings
            moving = frozenset(placing.box for placing in placings)
            after = with_placings(self.viewing.warehouse, placings)
            self.picture = self.viewing.picture_of(after, moving, self.picture) if moving else None

    def _needs(self) -> Needs:
        """The search stops, since its next proposal would not have the line."""
        assert self.proposal
        self.stop()
        return Needs(self.viewing.warehouse, self.proposal.lines)

    def _names(self) -> tuple[list[tuple[int, str]], list[str | None]]:
        warehouse = self.viewing.warehouse
        boxes = map(warehouse.boxes.get, sorted(self.job.boxes or ()))
        return [(key, shelf.name) for key, shelf in warehouse.shelves.items()], [
            box.name if box else None for box in boxes
        ]

    def _take(self, piece: tuple[float, Proposal | None]) -> None:
        self.progress, better = piece
        if better and self.edition is self.viewing.edition:
            is_same = self.proposal and better.lines == self.proposal.lines
            self.proposal = better
            if not is_same:
                self.draw_again()
