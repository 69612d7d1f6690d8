"""Where the bundled files and the user's files are."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[2]
_BUNDLED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent


def asset_path(*parts: str) -> Path:
    return _BUNDLED.joinpath("assets", *parts)


def data_path(*parts: str) -> Path:
    return _BUNDLED.joinpath("data", *parts)


def user_path(*parts: str) -> Path:
    """A path in the folder of saves and settings, which need not exist yet. WERKHAUS_HOME moves that folder."""
    if home := os.environ.get("WERKHAUS_HOME"):
        return Path(home).expanduser().absolute().joinpath(*parts)
    import platformdirs

    return platformdirs.user_data_path("Werkhaus", appauthor=False).joinpath(*parts)


def output_folder() -> Path:
    """Where to offer to put screenshots, exports and other files that the user will want to find."""
    if os.environ.get("WERKHAUS_HOME"):
        return user_path("output")
    import platformdirs

    documents = platformdirs.user_documents_path()
    return (documents if documents.is_dir() else Path.home()) / "Werkhaus"


def unused_path(path: Path) -> Path:
    """`path`, or the first of `name-2`, `name-3`… that does not exist."""
    candidate, number = path, 1
    while candidate.exists():
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate
