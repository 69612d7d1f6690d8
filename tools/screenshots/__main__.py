"""Regenerates the pictures in docs/images: `python -m tools.screenshots [AREA...]`."""

import argparse
import os
import tempfile
from importlib import import_module
from pathlib import Path

from PIL import Image

AREAS = ("menu", "warehouse", "werks", "werks_remote", "planner", "lists", "slotting", "week")
IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.screenshots", description=__doc__)
    parser.add_argument("areas", nargs="*", metavar="AREA", help=f"any of {', '.join(AREAS)}; all by default")
    for area in parser.parse_args().areas or AREAS:
        with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as taken:
            os.environ["WERKHAUS_HOME"] = home
            import_module(f"tools.screenshots.{area}").take(Path(taken))
            for path in sorted(Path(taken).glob("*.png")):
                with Image.open(path) as image:
                    image.convert("RGB").save(IMAGES / path.name, optimize=True)
                print(path.name)


if __name__ == "__main__":
    main()
