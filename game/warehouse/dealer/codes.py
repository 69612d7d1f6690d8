"""A deal, and the short code that stands for it, such as `10J-R31`."""

from dataclasses import dataclass
from typing import Literal

from game.core.chance import MAX_SEED, fresh_seed
from game.warehouse.dealer.difficulties import DIFFICULTIES

Variant = Literal["puzzle", "endless", "relaxed", "shifts"]
"""`endless` is the classic scored game, from before there were shifts."""

VARIANTS: tuple[Variant, ...] = ("puzzle", "endless", "relaxed", "shifts")
DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which leaves out the letters that look like digits."""
SHORTEST, LONGEST = 6, 16
_AS_MEANT = str.maketrans("OIL", "011", "-‐‑–—_")


@dataclass(frozen=True, slots=True)
class Deal:
    difficulty: str
    seed: int
    variant: Variant = "puzzle"

    @property
    def code(self) -> str:
        unsigned = 2 * self.seed if self.seed >= 0 else -2 * self.seed - 1
        number = unsigned * 16 + VARIANTS.index(self.variant) * 4 + DIFFICULTIES.index(self.difficulty)
        digits: list[int] = []
        while number or len(digits) < SHORTEST - 1:
            number, digit = divmod(number, 32)
            digits.append(digit)
        text = "".join(DIGITS[digit] for digit in (*digits, _check_digit(digits)))
        return f"{text[: len(text) // 2]}-{text[len(text) // 2 :]}"


def random_deal(difficulty: str) -> Deal:
    return Deal(difficulty, fresh_seed())


def as_meant(code: str) -> str:
    return "".join(code.upper().split()).translate(_AS_MEANT)


def parse_code(code: str) -> Deal:
    """Letter case, spaces and hyphens do not matter. Raises ValueError, with words for a player."""
    text = as_meant(code)
    if not SHORTEST <= len(text) <= LONGEST or not all(character in DIGITS for character in text):
        raise ValueError(f"a deal code has six or more letters and digits, such as {Deal('normal', 123_456).code}")
    *digits, check = map(DIGITS.index, text)
    unsigned, flags = divmod(sum(digit << 5 * place for place, digit in enumerate(digits)), 16)
    variant, level = divmod(flags, 4)
    seed = -(unsigned + 1) // 2 if unsigned % 2 else unsigned // 2
    if check != _check_digit(digits) or abs(seed) > MAX_SEED:
        raise ValueError("this is not the code of a deal: a character seems to be mistyped")
    return Deal(DIFFICULTIES[level], seed, VARIANTS[variant])


def _check_digit(digits: list[int]) -> int:
    """Odd weights, so that any one wrong character shows."""
    return (7 + sum((2 * place + 3) * digit for place, digit in enumerate(digits))) % 32
