"""One puzzle a day, the same for everyone."""

from datetime import date

from game.warehouse.dealer import Deal

FRIDAY = 4


def daily_deal(day: date) -> Deal:
    """Normal from Monday to Thursday, and hard for the weekend."""
    return Deal("hard" if day.weekday() >= FRIDAY else "normal", day.year * 10_000 + day.month * 100 + day.day)
