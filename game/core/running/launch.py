"""The command-line options of every command that opens the window."""

import argparse
import re
from dataclasses import dataclass
from pathlib import Path

SMALLEST_WINDOW = (1024, 640)
LARGEST_WINDOW = (7680, 4320)


@dataclass(frozen=True, slots=True)
class WindowOptions:
    size: tuple[int, int] | None = None
    screenshot: Path | None = None


def add_window_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", type=_size, metavar="WxH", help="the size of the window, such as 1920x1080")
    parser.add_argument(
        "--screenshot", type=Path, metavar="OUT.png", help="draw the first settled frame off screen, save it and exit"
    )


def window_options(arguments: argparse.Namespace) -> WindowOptions:
    return WindowOptions(arguments.size, arguments.screenshot)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    if not found:
        raise argparse.ArgumentTypeError(f"`{text}` is not a size such as 1280x720")
    width, height = int(found[1]), int(found[2])
    if not (320 <= width <= LARGEST_WINDOW[0] and 200 <= height <= LARGEST_WINDOW[1]):
        raise argparse.ArgumentTypeError("the size must be from 320x200 to {}x{}".format(*LARGEST_WINDOW))
    return width, height
