"""Lets another installed package answer an Import line with sections of its own making."""

from importlib.metadata import entry_points
from pathlib import Path
from typing import NamedTuple

from game.core.problems import suggest
from game.planner import limits
from game.planner.faults import Fault, quoted

GROUP = "werkhaus.planner.importers"


class ImportRequest(NamedTuple):
    """The Import line `provider/path#tag#tag`."""

    provider: str
    path: str
    tags: tuple[str, ...]
    directory: Path
    """Where the plan's imports are found."""


def generate(request: ImportRequest) -> str:
    """The plan text that the named provider gives. A plan can only name a provider that is already installed."""
    installed = entry_points(group=GROUP)
    name = request.provider
    if name not in installed.names:
        hint = suggest(name, ["file", "files", *installed.names]) or "write `file/PATH` or `files/GLOB`"
        raise Fault(f"there is no import provider called {quoted(name)}", name, hint)
    try:
        text = installed[name].load()(request)
    except Exception as error:  # Another package's failure is this line's problem, and never a traceback.
        raise Fault(f"the import provider {quoted(name)} failed: {str(error) or type(error).__name__}") from error
    if not isinstance(text, str):
        raise Fault(f"the import provider {quoted(name)} returned {type(text).__name__}, not plan text")
    if len(text) > limits.FILE_BYTES:
        raise Fault(f"the import provider {quoted(name)} returned more than {limits.FILE_BYTES:,} characters")
    return text.replace("\r\n", "\n")
