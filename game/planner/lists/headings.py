"""What one heading may mean, going by its words alone."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.planner.lists.units import CENTIMETRES, KILOGRAMS
from game.planner.lists.vocabulary import Term, term, terms, unit_in

AXES = ("length", "width", "depth", "height")
OUTER, PACKED, PLAIN, INNER, DOUBTFUL = 1, 2, 3, 4, 5
"""The ranks of a size or weight. A doubtful one has a word that is not known, as `Sleeve length` has."""

_LONGEST_HEADING = 80
_STATES = ("counted", "available", "stock", "due", "delivered", "ordered", "tally")
_COUNTING = frozenset(f"word:{word}" for word in (*_STATES, "quantity", "amount", "cartons", "pieces"))
_MEASURES = frozenset((*AXES, "size", "weight", "unit"))
_NUMBERED_SIDE = re.compile(r"(.*?[a-z].*?)(?:(?<![a-z])([xyz])|(?<!\d)([123]))(?![a-z\d])(\D*)", re.IGNORECASE)
_SCALED = re.compile(r"1/10|0[.,]0*1|[x×*] ?10")
_FIGURES = re.compile(r"^[\W_]?\d|\d\D+\d+\D+\d")
_CODE_RANK, _OTHER_SKU_RANK, _BOX_NUMBER_RANK = 3, 8, 12


class Sense(NamedTuple):
    ranks: Mapping[str, int] = {}
    """Its possible meanings. Among columns that share one, the lowest rank is the likeliest."""
    words: frozenset[str] = frozenset()
    """All that its words can mean."""
    unit: str = ""
    axes: tuple[str, ...] = ()
    """For sizes in one column, their order if the heading gives it."""
    counts: str = ""
    """For a quantity: `cartons`, `pieces`, `carton` (which may be a pack size), or empty if it does not say."""
    state: str = ""
    """For a quantity: `stock`, `ordered` and the like, `plain`, `amount` or `doubtful`."""


@lru_cache(maxsize=4_096)
def sense_of(heading: str) -> Sense:
    if len(heading) > _LONGEST_HEADING or not any(found := terms(heading)):
        return Sense()
    words = frozenset(meaning for each in found for meaning in each)
    if "size" in words and words.isdisjoint(AXES) and (numbered := _NUMBERED_SIDE.fullmatch(heading)):
        # `Size X` and `Dim 1`, but not `Size (X x Y x Z)`.
        side = ("length", "width", "height")["xyz123".index((numbered[2] or numbered[3]).lower()) % 3]
        if not {"y", "z"} <= words:
            return sense_of(f"{numbered[1]} {side} {numbered[4]}")
    if "numbers" in words:
        return Sense({"numbers": 1, "name": _BOX_NUMBER_RANK}, words)
    sense = _measure(found, words) or _quantity(found, words) or Sense(words=words)
    if _SCALED.search(heading) and not sense.ranks.keys().isdisjoint(AXES):
        sense = sense._replace(ranks=dict.fromkeys(sense.ranks, DOUBTFUL))
    if "word:other" in words or heading.strip().lower() == "warehouse":
        return Sense({"other": 1}, words)
    weighs = words.isdisjoint(AXES) or not words.isdisjoint(("weight", "load", "word:most"))
    unit = _unit(found, KILOGRAMS) if weighs else ""
    ranks = {**_furniture(found, words, unit), **_labels(found)}
    if "word:most" in words:
        # `Max height` is a shelf's height, but `Max stock` is no stock.
        sense = sense if words.intersection(AXES) else Sense({"other": 1}, words)
    if "weight-unit" in sense.ranks:
        ranks = {}
    is_size = not words.isdisjoint((*AXES, "size", "bottom"))
    return sense._replace(ranks={**ranks, **sense.ranks}, unit=unit or (_unit(found, CENTIMETRES) if is_size else ""))


def header_merit(cells: Sequence[str]) -> int:
    """How many different things the cells name. Few rows of data name more than one."""
    senses = [sense_of(cell.strip()) for cell in cells if not _FIGURES.search(cell[:_LONGEST_HEADING])]
    named = len({min(sense.ranks) for sense in senses if sense.ranks})
    # Beside a number, `MUG-LHB` is a product and not its length, height and breadth.
    if any(cell.strip().isdecimal() for cell in cells):
        return max(named - 1, min(named, 1))
    return named + 2 * any(sense.axes for sense in senses)


def _unit(found: Sequence[Term], units: Mapping[str, float]) -> str:
    """`in` is a unit only if no other is named."""
    named = [unit_in(each, units) for each in found]
    return next((unit for unit in named if unit and unit != "in"), "in" if "in" in named else "")


def _has_only(found: Sequence[Term], *meanings: str) -> bool:
    """Whether every word is a filler, a unit or has one of these meanings."""
    wanted = {"word:filler", *meanings}
    return all(any(meaning in wanted or meaning.startswith("unit:") for meaning in each) for each in found)


def _measure(found: Sequence[Term], words: frozenset[str]) -> Sense | None:
    # In `Poids d'un colis` and `Weight (t)` the single letter is no side.
    is_either = any("weight" in each and "size" in each for each in found)  # `Mass` is also German for size
    sides = [] if "weight" in words and not is_either else [axis for each in found for axis in AXES if axis in each]
    axes = tuple(dict.fromkeys(sides))
    if len(axes) == 2 and "depth" in axes and "word:filler" in words:
        axes = tuple(axis for axis in axes if axis != "depth")
    is_weight = "weight" in words or (not axes and bool(_unit(found, KILOGRAMS)))
    if not (axes or is_weight or words & _MEASURES) or words & {"word:quantity", "picks"}:
        return None
    if "unit" in words and (len(found) == 1 or not (is_weight and "word:inner" in found[0])):
        is_named = axes or "size" in words or is_weight
        return Sense({"size-unit" if is_named and not is_weight else "weight-unit" if is_named else "unit": 1}, words)
    rank = _measure_rank(found, words)
    if is_either:
        return Sense({"size": rank, "weight": rank}, words, axes=axes if len(axes) == 3 else ())
    if is_weight:
        is_vague = "weight" not in words and rank == DOUBTFUL
        return Sense({} if is_vague else {"total-weight" if "word:total" in words else "weight": rank}, words)
    if len(axes) == 1:
        return Sense({axes[0]: rank}, words)
    return Sense({"size": rank}, words, axes=axes) if len(axes) in (0, 3) else None


def _measure_rank(found: Sequence[Term], words: frozenset[str]) -> int:
    qualifiers = ("word:carton", "word:cartons", "word:package", "word:inner", "word:product", "word:per", "word:level")
    if not _has_only(found, *_MEASURES, *qualifiers, "word:pieces", "word:total", "word:most", "shelf", "rack", "load"):
        return DOUBTFUL
    if "word:inner" in words:
        return INNER
    if words & {"word:carton", "word:cartons"}:
        return OUTER
    return PACKED if "word:package" in words else INNER if words & {"word:product", "word:pieces"} else PLAIN


def _quantity(found: Sequence[Term], words: frozenset[str]) -> Sense | None:
    if "picks" in words:
        is_sales = _has_only(found, "picks", "word:period", "word:per", "word:total", "word:product", *_COUNTING)
        return Sense({"picks": 1} if is_sales else {}, words)
    containers = {"word:carton", "word:cartons", "word:package"}
    if any("word:per" in one and containers & other.keys() for one, other in pairwise(found)):
        return Sense({"pack": 1} if words & _COUNTING else {}, words)
    if len(found) == 1 and "pack" in words:
        return None
    if not words & {*_COUNTING, "word:carton"} or words & {"bays", "levels"} - _as_fillers(found):
        return None
    is_number = words & {"word:code", "word:label"} and len(found) > 1 and "word:quantity" not in words
    if is_number and not ("word:code" in found[0] and words & {"word:cartons", "word:pieces"}):
        return None
    # `CTN` alone counts cartons, but `CTN qty` may be what one holds.
    is_plural = any("word:cartons" in each and "word:carton" not in each for each in found)
    is_plural = is_plural or ("word:cartons" in words and not ("word:cartons" in found[0] and "word:quantity" in words))
    counts = "cartons" if is_plural else "carton" if "word:carton" in words else "pieces" * ("word:pieces" in words)
    state = next((state for state in _STATES if f"word:{state}" in words), "plain")
    if counts and "word:pieces" in words and counts != "pieces":
        return Sense({"pack": 2}, words)
    if counts == "carton" and state in ("tally", "stock", "counted"):
        counts = "cartons"
    is_measured = any(each and all(meaning.startswith("unit:") for meaning in each) for each in found)
    is_incoming = "unit:in" in found[-1]  # `Stock in`
    if (
        is_measured
        or is_incoming
        or not _has_only(found, *_COUNTING, "word:carton", "word:total", "word:product", "word:code")
    ):
        state = "doubtful"
    elif words & _COUNTING <= {"word:amount"} and not (counts and words & _COUNTING):
        state = "doubtful" if counts else "amount"
    elif state == "tally" and counts:
        state = "plain"
    return Sense({"quantity": 1}, words, counts=counts, state=state)


def _as_fillers(found: Sequence[Term]) -> set[str]:
    """`Stock levels` are no levels of a rack."""
    return {meaning for each in found if "word:filler" in each for meaning in each}


def _labels(found: Sequence[Term]) -> dict[str, int]:
    """The meanings of a heading that is one phrase, give or take words such as `product` and `number`."""
    telling = [each for each in found if each.keys() - {"word:per"} != {"word:filler"}] or list(found)
    if len(telling) > 1:
        telling = [each for each in telling if "word:filler" not in each] or telling
    if len(telling) == 1 or all(each == telling[0] for each in telling):
        return _own_meanings(telling[0])
    if all("word:code" in each for each in telling):  # `Reference no.`
        return _own_meanings(telling[0])
    rest = [each for each in telling if "word:product" not in each]
    if not rest or (len(rest) < len(telling) and all("word:code" in each for each in rest)):
        return {"name": _CODE_RANK}
    if len(rest) > 1:
        rest = [each for each in rest if each.keys().isdisjoint(("word:code", "word:label"))] or rest
    if len(rest) == 1:
        return _own_meanings(rest[0])
    is_sku = any(each.get("name") == term("sku")["name"] for each in rest)
    return {"name": _OTHER_SKU_RANK} if is_sku else {"barcode": 2} if all("barcode" in each for each in rest) else {}


def _own_meanings(each: Term) -> dict[str, int]:
    return {meaning: rank for meaning, rank in each.items() if ":" not in meaning and meaning not in _MEASURES}


def _furniture(found: Sequence[Term], words: frozenset[str], weight_unit: str) -> dict[str, int]:
    ranks = {}
    if "load" in words or "weight" in words or weight_unit:
        is_of_a_shelf = words.isdisjoint(("word:total", "word:bay", "rack"))
        if is_of_a_shelf and (all(found) or "load" in words):
            ranks["load"] = min((each["load"] for each in found if "load" in each), default=4 - ("word:most" in words))
    counted = next((meaning for each in found for meaning in ("bays", "levels") if meaning in each), None)
    about = ("bays", "levels", "word:per", "word:code", "rack", "shelf", "height", "width", "length", *_COUNTING)
    if counted and _has_only(found, *about):
        ranks[counted] = 1
    elif words & {"word:tally", "word:quantity"} and "word:bay" in words:
        ranks["bays"] = 2
    elif words & {"word:tally", "word:quantity"} and words & {"word:level", "shelf"} and "word:stock" not in words:
        ranks["levels"] = 2
    return ranks
