"""Types for the commands' arguments."""

import argparse
import glob
from collections.abc import Callable
from typing import Any

from game.core.chance import MAX_SEED
from game.core.reading.numbers import parse_number
from game.core.saving import files


class FileNames(argparse.Action):
    """Stores a list of names. On Windows, whose shells leave that to the program, `*` and `?` are expanded."""

    def __call__(self, parser: object, namespace: argparse.Namespace, values: Any, option: object = None) -> None:
        names = []
        for name in values:
            found = glob.glob(str(name).replace("[", "[[]")) if files.ON_WINDOWS else []
            names += [type(name)(each) for each in sorted(found, key=str.casefold)] or [name]
        setattr(namespace, self.dest, names)


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            raise argparse.ArgumentTypeError(f"`{text[:40]}` is not a whole number") from None
        if not low <= number <= high:
            raise argparse.ArgumentTypeError(f"it must be from {low:,} to {high:,}")
        return number

    return parse


seed_argument = whole_number(-MAX_SEED, MAX_SEED)


def seconds_argument(text: str) -> float:
    try:
        number = parse_number(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    if number < 0:
        raise argparse.ArgumentTypeError("it cannot be negative")
    return number
