"""The lines of a Racks section, and what they mean for the Layout that stands above them."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from game.planner.faults import Fault
from game.planner.syntax.sentences import NEXT_BAY, Form, Sentence, Word, parse_sentence, words_of

FORMS = {
    "add": Form("add A7/1 size 90x40x35 bottom 10 with max-kg=80", 1, ("size",), ("bottom", "with")),
    "change": Form("change A7/1 name B1/1 size 120x40x35", 1, (), ("name", "size", "bottom", "with")),
    "remove": Form("remove A7/1", 1),
    "show": Form("show A7/1 A7/2 | A8/1 A8/2", 0),
}


class Shown(NamedTuple):
    """A run of the layout."""

    bays: list[list[Word]]


class Amendments(NamedTuple):
    first_names: dict[str, str | None]
    """By a shelf's last name, what the Layout knows it as. None for one that was added later."""
    removed: list[str]
    """As the Layout knows them."""
    runs: list[list[list[str]]]
    """By last names."""


def parse_racks_line(line: str) -> Sentence | Shown:
    words = list(words_of(line))
    if not words or words[0].text.lower() != "show":
        return parse_sentence(line, FORMS)
    bays: list[list[Word]] = [[]]
    for word in words[1:]:
        if word.written == NEXT_BAY:
            bays.append([])
        else:
            bays[-1].append(word)
    return Shown(bays)


def amendments_of(lines: Iterable[str]) -> Amendments:
    """Lines that cannot be read are passed over, since running them reports that."""
    found = Amendments({}, [], [])
    for line in lines:
        with suppress(Fault):
            _amend(found, parse_racks_line(line))
    return found


def _amend(found: Amendments, said: Sentence | Shown) -> None:
    if isinstance(said, Shown):
        found.runs.append([[word.text for word in bay] for bay in said.bays])
        return
    name = said.subjects[0].text
    if said.verb.text == "add":
        found.first_names[name] = None
    elif said.verb.text == "remove" or "name" in said.clauses:
        new = said.one("name").text if "name" in said.clauses else None
        first = found.first_names.pop(name, name)
        if new is not None:
            found.first_names[new] = first
        elif first is not None:
            found.removed.append(first)
        for bay in (bay for run in found.runs for bay in run if name in bay):
            bay[bay.index(name) : bay.index(name) + 1] = [] if new is None else [new]
