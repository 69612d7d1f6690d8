"""Types for the commands' arguments."""

import argparse
from collections.abc import Callable

from game.core.chance import MAX_SEED
from game.core.reading.numbers import parse_number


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
