"""Prints numbers as the original planner does."""

import math


def fixed(number: float, decimals: int) -> str:
    """Round the shortest decimal form half to even, so that 2.675 gives `2.68` where `%.2f` gives `2.67`."""
    if not math.isfinite(number) or abs(abs(number) * 10**decimals % 1 - 0.5) > 1e-3:
        return f"{number:.{decimals}f}"
    from decimal import ROUND_HALF_EVEN, Context, Decimal

    return f"{Decimal(repr(number)).quantize(Decimal(10) ** -decimals, ROUND_HALF_EVEN, Context(prec=400)):f}"


def shortest(number: float) -> str:
    """`200.0`, with an exponent below 0.1 and from ten million: `5.0e-2`, `1.2e7`."""
    if number == 0 or 0.1 <= abs(number) < 1e7 or not math.isfinite(number):
        return repr(float(number))
    from decimal import Decimal

    exact = Decimal(repr(number))
    digits = "".join(map(str, exact.as_tuple().digits)).strip("0")
    return f"{'-' if number < 0 else ''}{digits[0]}.{digits[1:] or '0'}e{exact.adjusted()}"


def scientific(number: float, decimals: int) -> str:
    """`2.40e4`."""
    from decimal import Decimal

    return f"{Decimal(repr(number)):.{decimals}e}".replace("e+", "e") if number else f"{0:.{decimals}f}e0"


def dimensions(size: tuple[float, float, float]) -> str:
    """`60.0x45.0x40.0`."""
    return "x".join(fixed(side, 1) for side in size)


def centimetres(length: float) -> str:
    """`58 cm`, `8.5 cm`: for messages."""
    return f"{round(length, 2) + 0.0:,.10g} cm"
