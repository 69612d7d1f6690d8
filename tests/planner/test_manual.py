"""Runs the examples of the planner's manual, and compares what they print with what the pages show.

A block marked `name=FILE` is saved as that file, and one marked `append=FILE` is added to it. Any other `org` block is
saved as `try.org`. In a `console` block, each `$` line is run, and the lines under it are its output.
"""

import re
import shlex
import shutil
from pathlib import Path

import pytest

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "planner"
PAGES = (
    "slotting",
    "tutorial",
    "language",
    "shelves",
    "boxes",
    "selectors",
    "placement",
    "wpl",
    "edits",
    "reports",
    "week",
    "files",
)
BLOCK = re.compile(r"^```(\w+)(?: (name|append)=(\S+))?\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def transcript(block, werkhaus):
    text = ""
    for command in re.findall(r"^\$ (.*)", block, re.MULTILINE):
        status, out, err = werkhaus(*shlex.split(command)[1:])
        assert status == (1 if ": error: " in err else 0), f"{command}\n{err}"
        text += f"$ {command}\n" + "".join(f"{line.rstrip()}\n" for line in (err + out).splitlines())
    return text


def replay(page, werkhaus):
    """Each console block of a page, and what its commands print now."""
    shutil.copy(MANUAL / "examples" / "shop.org", ".")
    for language, action, name, body in BLOCK.findall((MANUAL / f"{page}.md").read_text("utf-8")):
        if language == "console":
            yield body, transcript(body, werkhaus)
        elif name or language == "org":
            with open(name or "try.org", "a" if action == "append" else "w", encoding="utf-8") as file:
                file.write(body)


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_print_what_the_page_shows(page, werkhaus, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shown, printed = zip(*replay(page, werkhaus), strict=True)
    assert "".join(printed) == "".join(shown)
