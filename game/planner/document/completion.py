"""Offers ways to finish the word at the end of a selector."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from heapq import nsmallest
from itertools import chain
from typing import NamedTuple

from game.core.english import counted
from game.planner.document.search import SIZE_TAGS
from game.planner.model import Box, Shelf, Warehouse

MOST_OFFERS = 8


class Offer(NamedTuple):
    text: str
    """The whole selector, with the word finished."""
    word: str
    detail: str


def complete(warehouse: Warehouse, text: str) -> list[Offer]:
    """Styles, shelf names, tag keys or tag values, by where the text ends. Words that start as typed come first."""
    if "^" in text:
        return []
    box_side, *shelf_side = _split("/", text, 1)
    names, *tests = _split("#", shelf_side[0] if shelf_side else box_side)
    if tests:
        return _tag_offers(warehouse, text, tests[-1], on_shelves=bool(shelf_side))
    word = _split("|", names)[-1].removeprefix("!")
    shelves = {shelf.name: len(shelf.boxes) for shelf in warehouse.shelves.values()}
    if shelf_side:
        return _offers(text, word, shelves, "shelf", "box", escaped="#|")
    styles = {style: len(boxes) for style, boxes in warehouse.styles.groups.items() if boxes}
    offers = _offers(text, word, styles, "style", "box", escaped="#|/")
    if word and word == text:
        for offer in _offers(text, word, shelves, "shelf", "box", escaped="#|"):
            offers.append(offer._replace(text=f"/{offer.text}", word=f"/{offer.word}"))
    return offers[:MOST_OFFERS]


def tag_keys(items: Collection[Box] | Collection[Shelf]) -> Counter[str]:
    """How many of the items have each key, leaving out the empty key and the sizes that every box has."""
    keys = Counter(chain.from_iterable([item.tags for item in items]))
    for key in ("", *SIZE_TAGS):
        del keys[key]
    return keys


def _tag_offers(warehouse: Warehouse, text: str, test: str, on_shelves: bool) -> list[Offer]:
    items = warehouse.shelves.values() if on_shelves else warehouse.boxes.values()
    noun, escaped = ("shelf", "#") if on_shelves else ("box", "#/")
    key, equals, values = test.partition("=")
    if equals:
        counts = Counter(chain.from_iterable([item.tags.get(key, ()) for item in items]))
        word = _split(";", values.lstrip("+-!"))[-1]
        return _offers(text, word, counts, "value", noun, escaped + ";")
    offers = _offers(text, key.lstrip("-!"), tag_keys(items), "tag", noun, escaped)
    if key.startswith(("-", "!")):
        return offers
    # `#price` selects only boxes whose price has no value, which is never what is meant.
    valued = {offer.word for offer in offers if any(item.tags.get(offer.word) for item in items)}
    return [offer._replace(text=offer.text + "=") if offer.word in valued else offer for offer in offers]


def _offers(text: str, word: str, counts: Mapping[str, int], kind: str, noun: str, escaped: str) -> list[Offer]:
    start, part = text[: len(text) - len(word)], word.replace("\\", "").casefold()
    ranked = (
        (not folded.startswith(part), not name[:1].isalnum(), len(name) * name.isdigit(), name)
        for name in counts
        if name and part in (folded := name.casefold())
    )
    plural = "shelves" if noun == "shelf" else "boxes"
    return [
        Offer(start + _escape(name, escaped), name, f"{kind} · {counted(counts[name], noun, plural)}")
        for *_, name in nsmallest(MOST_OFFERS, ranked)
    ]


def _escape(name: str, signs: str) -> str:
    return "".join(f"\\{sign}" if sign in signs else sign for sign in name)


def _split(sign: str, text: str, most: int = 0) -> list[str]:
    """Unlike the language's own splitting this keeps the backslashes, so that the pieces add up to the text."""
    return re.split(rf"(?<!\\){re.escape(sign)}", text, maxsplit=most)
