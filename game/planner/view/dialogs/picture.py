"""Drawing the warehouse to a file, as it is coloured on screen."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from game.planner.document.output_jobs import write_picture
from game.planner.document.viewing import Viewing
from game.planner.picture.site import Run
from game.planner.rendering import RenderOptions
from game.planner.view.output import Output
from game.ui.drawing.geometry import Rect, columns, cut_left, cut_top
from game.ui.drawing.theme import BODY, CODE, CONTROL_HEIGHT, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Button, Choice, Label, Toggle
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Widget

KINDS = {".png": "PNG", ".jpg": "JPEG", ".svg": "SVG", ".pdf": "PDF"}
SCALES = {"": "Readable", "0.5": "Small", "2": "Large", "4": "Huge"}
SCALE_TIPS = {key: f"{key} pixels a centimetre" if key else "Just large enough to read the labels" for key in SCALES}
PAPERS = {"a4": "A4", "a3": "A3", "letter": "Letter"}
ROW = CONTROL_HEIGHT + 12


class PictureDialog(Dialog):
    width = 660

    def __init__(self, app: App, viewing: Viewing, output: Output, plan_name: str, run: Run | None) -> None:
        super().__init__(app, "Save a picture")
        self._viewing, self._output, self._plan_name, self._run = viewing, output, plan_name, run
        self.chosen = {"what": "site", "kind": ".png", "scale": "", "paper": "a4"}
        self.switches = {"legend": True, "ink": False, "highlight": bool(self._viewing.highlights.selector)}
        self.field = TextField("shelves", placeholder="such as A*/*", style=CODE)

    def content_height(self, width: float) -> float:
        return 5 * ROW - 12

    def layout_content(self, rect: Rect) -> None:
        run = {"run": f"Run {self._run.name}"} if self._run else {}
        rect = self._add_choice(
            rect, "Draw", "what", {"site": "Whole site", **run, "runs": "A file a run", "shelves": "Shelves…"}
        )
        if self.chosen["what"] == "shelves":
            place, rect = self._add_line(rect, "Shelves")
            self.add(self.field, place)
        rect = self._add_choice(rect, "As", "kind", KINDS)
        if self.chosen["kind"] == ".pdf":
            rect = self._add_choice(rect, "Paper", "paper", PAPERS)
        else:
            rect = self._add_choice(rect, "Size", "scale", SCALES, SCALE_TIPS)
        place, rect = self._add_line(rect, "With")
        no_search = "" if self._viewing.highlights.selector else "Search by a selector first"
        for (key, label, reason), cell in zip(
            (("legend", "A legend", ""), ("ink", "Less ink", ""), ("highlight", "The search picked out", no_search)),
            columns(place, (2, 2, 3.4)),
            strict=True,
        ):
            self.add(
                Toggle(label, self.switches[key], partial(self.switches.__setitem__, key), disabled=reason, key=key),
                cell,
            )
        if self.chosen["what"] != "shelves":
            self.add(
                Label("It shows this step of the timeline, in the colours on screen.", BODY, self.theme.muted), rect
            )

    def buttons(self) -> Sequence[Widget]:
        lacking = self.chosen["what"] == "shelves" and not self.field.text.strip()
        save = Button(
            "Save…",
            self.closing(self._ask_where),
            icon="download",
            kind="primary",
            disabled="Name the shelves first" * lacking,
        )
        return [Button("Cancel", self.close), save]

    def _add_line(self, rect: Rect, label: str) -> tuple[Rect, Rect]:
        line, rest = cut_top(rect, CONTROL_HEIGHT, ROW - CONTROL_HEIGHT)
        name, place = cut_left(line, 64, S)
        self.add(Label(label, BODY, self.theme.muted), name)
        return place, rest

    def _add_choice(
        self, rect: Rect, label: str, key: str, options: Mapping[str, str], tips: Mapping[str, str] | None = None
    ) -> Rect:
        place, rest = self._add_line(rect, label)
        self.add(Choice(key, options, self.chosen[key], partial(self.chosen.__setitem__, key), tips=tips), place)
        return rest

    def _options(self) -> RenderOptions:
        highlights, (what, kind, scale, paper) = self._viewing.highlights, self.chosen.values()
        return RenderOptions(
            run=self._run.name if self._run and what == "run" else "",
            shelves=self.field.text.strip() if what == "shelves" else "",
            per_run=what == "runs",
            scale=float(scale) if scale and kind != ".pdf" else None,
            highlight=(highlights.selector or "") if self.switches["highlight"] else "",
            colour_by=highlights.colour_by,
            label=highlights.box_title,
            fullness=highlights.fullness,
            legend=self.switches["legend"],
            paper=paper,
            save_ink=self.switches["ink"],
            title=self._plan_name,
        )

    def _ask_where(self) -> None:
        options, kind = self._options(), self.chosen["kind"]

        def save(path: Path) -> None:
            self._output.write(path, write_picture, self._viewing.warehouse, path, options)

        self._output.ask_where("Save the picture", f"site{kind}", (kind,), save)
