"""Stars, daily puzzles and best scores, kept in `warehouse-progress.json`. Results for levels that have gone stay."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from datetime import date

from game.core.reading.documents import Node
from game.core.saving.stores import Facts, Store
from game.warehouse.files import Level, level_values
from game.warehouse.modes.campaign import campaign

FORMAT = 2
SCORES_KEPT = 10


@dataclass(frozen=True, slots=True)
class Result:
    stars: int
    moves: int
    hints: int = 0
    outdated: bool = False
    """The level has been changed since: the stars stand, but the moves mean nothing."""


@dataclass(frozen=True, slots=True)
class Score:
    score: int
    day: date
    hints: int
    code: str
    shift: int = 0
    """The shift in which a run of shifts ended."""


def shift_board(difficulty: str) -> str:
    """The name of the table for runs of shifts. The classic game's table has the difficulty's own name."""
    return f"shifts {difficulty}"


def _parse_result(node: Node) -> Facts:
    return {"stars": node["stars"].integer(1, 3), "moves": node["moves"].integer(0), "hints": node["hints"].integer(0)}


def _parse_score(node: Node) -> Facts:
    texts = {"day": node["day"].date().isoformat(), "code": node["code"].text(), "run": node["run"].text()}
    shift = node["shift"].integer(0) if "shift" in node else 0
    return {"score": node["score"].integer(0), **texts, "hints": node["hints"].integer(0), "shift": shift}


def _parse(document: Node) -> Facts:
    def section(name: str) -> list[tuple[str, Node]]:
        return list(document[name].items()) if name in document else []

    def days(name: str) -> Facts:
        return {replace(node, value=day).date().isoformat(): _parse_result(node) for day, node in section(name)}

    return {
        "levels": {key: {"id": node["id"].text(), **_parse_result(node)} for key, node in section("levels")},
        "daily": days("daily"),
        "archive": days("archive"),
        "scores": {name: [_parse_score(entry) for entry in node.entries()] for name, node in section("scores")},
    }


_STORE = Store("warehouse-progress", FORMAT, _parse, {1: lambda facts: facts | {"archive": {}}})


class Progress:
    """The player's progress as it was when this object was made, plus whatever is recorded through it."""

    def __init__(self) -> None:
        self._facts = _STORE.read()
        self._results: dict[Level, Result | None] = {}

    def result(self, level: Level) -> Result | None:
        """The best result for this very puzzle, whatever it was called; or else for an earlier one with its id."""
        if level not in self._results:
            levels = self._facts.get("levels", {})
            if exact := levels.get(_fingerprint(level)):
                self._results[level] = _result(exact)
            else:
                namesakes = (each for each in levels.values() if level.id and each["id"] == level.id)
                earlier = max(namesakes, key=_rank, default=None)
                self._results[level] = replace(_result(earlier), outdated=True) if earlier else None
        return self._results[level]

    def stars(self, levels: Iterable[Level]) -> int:
        return sum(result.stars for level in levels if (result := self.result(level)))

    def next_level(self, levels: Iterable[Level] = ()) -> Level:
        """The first level that is unsolved, or else the first of those with the fewest stars."""
        return min(levels or campaign().levels, key=lambda level: self.stars([level]))

    def daily(self, day: date) -> Result | None:
        """The better of the result on the day and that from the archive."""
        entries = (self._facts.get(section, {}).get(day.isoformat()) for section in ("daily", "archive"))
        entry = max(filter(None, entries), key=_rank, default=None)
        return _result(entry) if entry else None

    def streak(self, today: date) -> int:
        """The days solved in a row. Today's puzzle does not break the streak while it can still be solved."""
        solved = self._solved_days()
        return _run_ending(solved, today.toordinal()) or _run_ending(solved, today.toordinal() - 1)

    def longest_streak(self) -> int:
        solved = self._solved_days()
        return max((_run_ending(solved, day) for day in solved if day + 1 not in solved), default=0)

    def scores(self, board: str) -> list[Score]:
        """The best first."""
        return [
            Score(each["score"], date.fromisoformat(each["day"]), each["hints"], each["code"], each["shift"])
            for each in self._facts.get("scores", {}).get(board, [])
        ]

    def best(self, board: str) -> int:
        return max((each.score for each in self.scores(board)), default=0)

    def record_level(self, level: Level, result: Result) -> None:
        self._keep_better("levels", _fingerprint(level), {"id": level.id, **_entry(result)})

    def record_daily(self, day: date, result: Result, late: bool = False) -> None:
        """A day from the archive earns its stars, but mends no streak."""
        self._keep_better("archive" if late else "daily", day.isoformat(), _entry(result))

    def record_score(self, board: str, run: str, score: Score) -> None:
        """A run has one place in the list, however often its save is opened."""
        entry: Facts = asdict(score) | {"day": score.day.isoformat(), "run": run}

        def change(facts: Facts) -> None:
            scores = facts.setdefault("scores", {}).setdefault(board, [])
            if not any(each["run"] == run and each["score"] >= score.score for each in scores):
                others = [each for each in scores if each["run"] != run]
                scores[:] = sorted([*others, entry], key=lambda each: (-each["score"], each["hints"]))[:SCORES_KEPT]

        self._facts = _STORE.update(change)

    def _keep_better(self, section: str, key: str, entry: Facts) -> None:
        def change(facts: Facts) -> None:
            entries = facts.setdefault(section, {})
            entries[key] = max(entries.get(key, entry), entry, key=_rank)

        self._facts = _STORE.update(change)
        self._results.clear()

    def _solved_days(self) -> set[int]:
        return {date.fromisoformat(day).toordinal() for day in self._facts.get("daily", {})}


def _fingerprint(level: Level) -> str:
    values = level_values(level)
    return hashlib.sha256(json.dumps([values["shelves"], values["tasks"]], sort_keys=True).encode()).hexdigest()[:16]


def _entry(result: Result) -> Facts:
    return {key: getattr(result, key) for key in ("stars", "moves", "hints")}


def _result(entry: Facts) -> Result:
    return Result(entry["stars"], entry["moves"], entry["hints"])


def _rank(entry: Facts) -> tuple[int, ...]:
    return entry["stars"], -entry["moves"], -entry["hints"]


def _run_ending(days: set[int], last: int) -> int:
    length = 0
    while last - length in days:
        length += 1
    return length
