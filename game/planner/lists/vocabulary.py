"""Cuts a heading into the words of `data/list-headings.csv`, and says what each may mean."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache

from game.core.reading.tables import read_table
from game.core.saving.paths import data_path

Term = Mapping[str, int]
"""The meanings of a word or phrase, with their ranks. An unknown word has none."""

_LONGEST_PHRASE = 6
_SHORTEST_PART = 3
_THREE_SIDES = re.compile(r"(?<![a-z])([lwhdbtp])[x×*]?([lwhdbtp])[x×*]?([lwhdbtp])(?![a-z])", re.IGNORECASE)
_CAMEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z][A-Za-z])(?=[A-Z][a-z]{2})")
_ELIDED = re.compile(r"\b[dl]['’](?=[^\W\d])", re.IGNORECASE)
_WORD = re.compile(r"[a-z]+|\d+|/|[^\W\da-z_]+")
_SIGNS = str.maketrans({'"': " inch ", "″": " inch ", "”": " inch ", "#": " no ", "×": " x ", "º": " ", "?": " not "})
_FILLER: Term = {"word:filler": 1}
_SLASH: Term = {"word:filler": 1, "word:per": 1}


@lru_cache(maxsize=4_096)
def terms(text: str) -> tuple[Term, ...]:
    """The longest phrases win, so `stock code` is one term and no kind of stock."""
    known, text = _vocabulary(), _ELIDED.sub(" de ", text)
    words = _words(_CAMEL.sub(" ", _THREE_SIDES.sub(_spaced_sides, text)).translate(_SIGNS))
    found: list[Term] = []
    while words:
        lengths = range(min(len(words), _LONGEST_PHRASE), 0, -1)
        length = next((count for count in lengths if _is_phrase(words[:count])), 0)
        found += [known[_key(words[:length])]] if length else _parts(words[0])
        del words[: length or 1]
    return tuple(found)


def term(text: str) -> Term:
    """The meanings of a text that is one word or phrase, such as a unit."""
    return _vocabulary().get(_key(_words(text.translate(_SIGNS))), {}) if len(text) < 40 else {}


def unit_in(meanings: Term, units: Mapping[str, float]) -> str:
    return next((unit for unit in units if f"unit:{unit}" in meanings), "")


def _spaced_sides(found: re.Match[str]) -> str:
    """`LxWxH` and `LWH`, but not `ttl` or `wdt`."""
    sides = found.groups()
    return " x ".join(sides) if "h" in "".join(sides).lower() or len(found[0]) == 5 else found[0]


def _words(text: str) -> list[str]:
    text = text.casefold()
    if not text.isascii():
        text = "".join(sign for sign in unicodedata.normalize("NFKD", text) if not unicodedata.combining(sign))
    return _WORD.findall(text)


def _key(words: list[str]) -> str:
    """The same for `Höhe` and `Hoehe`."""
    return "".join(words).replace("/", "").replace("ae", "a").replace("oe", "o").replace("ue", "u")


def _is_phrase(words: list[str]) -> bool:
    return "/" not in (words[0], words[-1]) and _key(words) in _vocabulary()


def _parts(word: str) -> list[Term]:
    if word == "/":
        return [_SLASH]
    # Suppliers often repeat a heading in Chinese.
    if word.isdigit() or word >= "\u2e80":
        return [_FILLER]
    return _compound(_key([word]), 3) or [{}]


def _compound(word: str, most: int) -> list[Term]:
    """The parts of `Kartonlänge` or `lengthcm`. Only a unit may be short, and only at the end."""
    known = _vocabulary()
    if word in known and (len(word) >= _SHORTEST_PART or word in ("mm", "cm", "kg", "nr", "no", "id")):
        return [known[word]]
    for cut in range(len(word) - 2, _SHORTEST_PART - 1, -1) if most > 1 else ():
        # `Inhalt` is no inch and no `alt`.
        if word[:cut] in known and not (cut == _SHORTEST_PART and _is_abbreviation(word[:cut], word[cut:])):
            rest = word[cut:]
            if parts := _compound(rest, most - 1) or (rest[0] in "sn" and _compound(rest[1:], most - 1)):
                return [known[word[:cut]], *parts]
    return []


def _is_abbreviation(start: str, rest: str) -> bool:
    is_measure = any(one in ("length", "width", "depth", "height") or "unit:" in one for one in _vocabulary()[start])
    return is_measure and rest not in ("mm", "cm")


@cache
def _vocabulary() -> dict[str, dict[str, int]]:
    known: dict[str, dict[str, int]] = {}
    for record in read_table(data_path("list-headings.csv"), {"meaning": (), "rank": (), "words": ()}):
        meaning, rank = record["meaning"].text(), record["rank"].integer()
        for phrase in record["words"].text().split("|"):
            known.setdefault(_key(_words(phrase)), {}).setdefault(meaning, rank)
    known.pop("", None)
    return known
