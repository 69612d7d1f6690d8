"""Orientation rules: `[!][limits][symbols]`."""

import re
from collections.abc import Sequence
from functools import lru_cache

from game.planner.faults import Fault, quoted
from game.planner.model.geometry import DEFAULT_ORIENTATIONS, ORIENTATIONS, PARTNER, Option

_RULE = re.compile(r"(!?)([0-9:x]*)(.*)", re.DOTALL)
_DEPTH = re.compile(r"([0-9]{0,9})(?:(:)([0-9]{0,9}))?")
_LIMITS_HINT = "limits are `depth`, `depthxheight` or `lengthxdepthxheight`, and a depth may be `least:most`"


@lru_cache(maxsize=4_096)
def parse_rule(text: str) -> tuple[Option, ...]:
    upright, limits, _ = _parts(text)
    parts = limits.split("x")
    length, depth, height = parts[:3] if len(parts) > 2 else ["", *parts, ""][:3]
    if ":" in length + height or max(len(length), len(height)) > 9 or not (depths := _DEPTH.fullmatch(depth)):
        raise Fault(f"{quoted(limits)} is not a stacking limit", limits, _LIMITS_HINT)
    low, colon, high = depths.groups()
    least, most = (int(low or 1), int(high or low or 1)) if colon else (0, int(low or 1))
    symbols = rule_orientations(text)
    columns, levels = int(length) if length else None, int(height) if height else None
    return tuple(
        Option(symbol, not upright and PARTNER[symbol] in symbols, least, most, columns, levels)
        for symbol in dict.fromkeys(symbols)
    )


def rule_text(options: Sequence[Option]) -> str:
    """An orientation rule that gives these options."""
    signs = "".join(option.orientation for option in options)
    first = options[0]
    unmixed = any(not option.may_mix and PARTNER[option.orientation] in signs for option in options)
    depth = f"{first.least_depth}:{first.most_depth}" if first.least_depth else str(first.most_depth)
    columns, levels = ("" if limit is None else str(limit) for limit in (first.most_columns, first.most_levels))
    limits = f"{columns}x{depth}x{levels}" if columns or levels else "" if depth == "1" else depth
    return f"{'!' if unmixed else ''}{limits}{signs}"


def rule_orientations(text: str) -> str:
    return parse_symbols(_parts(text)[2]) or DEFAULT_ORIENTATIONS


@lru_cache(maxsize=4_096)
def parse_symbols(text: str) -> str:
    """The orientations that symbols stand for, in order and without repeats."""
    listed, star, _ = text.strip().partition("*")
    for symbol in listed:
        if symbol not in ORIENTATIONS + "%":
            hint = "the orientations are ^ = > | ' @, with % for the default two and * for all"
            raise Fault(f"{quoted(symbol)} is not an orientation", text.strip(), hint)
    if star and not listed:
        return ORIENTATIONS + "'"  # The original lists one twice, and its reports show that.
    return "".join(dict.fromkeys(listed.replace("%", DEFAULT_ORIENTATIONS) + (ORIENTATIONS if star else "")))


def _parts(text: str) -> tuple[str, ...]:
    found = _RULE.fullmatch(text.strip())
    assert found
    return found.groups()
