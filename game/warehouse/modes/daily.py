"""One puzzle a day, the same for everyone."""

from datetime import date

from game.core.english import counted
from game.warehouse.dealer import Deal
from game.warehouse.modes.progress import Result

FRIDAY = 4


def daily_deal(day: date) -> Deal:
    """Normal from Monday to Thursday, and hard for the weekend."""
    return Deal("hard" if day.weekday() >= FRIDAY else "normal", day.year * 10_000 + day.month * 100 + day.day)


def result_text(day: date, result: Result, streak: int) -> str:
    """For pasting into a message. It gives nothing away, and its code deals the same puzzle."""
    stars = "★" * result.stars + "☆" * (3 - result.stars)
    facts = [counted(result.moves, "move"), counted(result.hints, "hint") if result.hints else "no hints"]
    facts += [f"{streak} days in a row"] * (streak > 1)
    return f"Werkhaus daily {day.isoformat()} {stars}\n{', '.join(facts)}\nCode {daily_deal(day).code}"
