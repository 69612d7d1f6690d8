"""Names for racks that are added or copied: A is followed by B, A1 by A2, and aisle A1, A2 by B1, B2."""

import re
from collections.abc import Iterable, Iterator, Sequence

_LAST_NUMBER = re.compile(r"\d+(?=\D*$)")
_LETTERS = re.compile(r"(?<![^\W\d])[A-Z]{1,2}(?![^\W\d])")
_AISLE = re.compile(r"([^\W\d_]+(?: ?\d+(?=[ .-]\w))?)[ .-]?\w.*")


def next_name(name: str, racks: Iterable[str], shelves: Iterable[str] = ()) -> str:
    """The first after `name` that no rack has, and no shelf's name starts with. With no name, the first from A."""
    taken = {each.strip().casefold() for each in racks}
    for shelf in map(str.casefold, shelves):
        taken.update(shelf[: found.start()] for found in re.finditer(r"[./\-_ ]|(?<=\D)\d|$", shelf))
    return next(each for each in _following(name.strip()) if each.casefold() not in taken)


def aisle_of(name: str, racks: Sequence[str]) -> list[int]:
    """The indexes of those that share its first word, as A1 and A2 do, or else of all that share theirs with none."""
    words = [_first_word(each) for each in racks]
    own = _first_word(name)
    if own and words.count(own) > 1:
        return [index for index, word in enumerate(words) if word == own]
    return [index for index, word in enumerate(words) if not word or words.count(word) == 1]


def copied_names(aisle: Sequence[str], racks: Sequence[str], shelves: Sequence[str] = ()) -> list[str]:
    words = {_first_word(name) for name in aisle}
    if len(aisle) > 1 and len(words) == 1 and (word := words.pop()):
        new = next_name(word, [*racks, *map(_first_word, racks)], shelves)
        return [new + " " * (new[-1].isdigit() and name[len(word)].isdigit()) + name[len(word) :] for name in aisle]
    names: list[str] = []
    for name in aisle:
        names.append(next_name(name, [*racks, *names], shelves))
    return names


def _first_word(name: str) -> str:
    found = _AISLE.fullmatch(name)
    return found[1] if found and not name.isalpha() else ""


def _following(name: str) -> Iterator[str]:
    while True:
        if number := _LAST_NUMBER.search(name):
            name = f"{name[: number.start()]}{int(number[0]) + 1:0{len(number[0])}}{name[number.end() :]}"
        elif letters := list(_LETTERS.finditer(name)):
            last = letters[-1]
            name = name[: last.start()] + _next_letters(last[0]) + name[last.end() :]
        else:
            name = f"{name} 2" if name else "A"
        yield name


def _next_letters(letters: str) -> str:
    """As a spreadsheet counts its columns."""
    if not letters:
        return "A"
    return _next_letters(letters[:-1]) + "A" if letters[-1] == "Z" else letters[:-1] + chr(ord(letters[-1]) + 1)
