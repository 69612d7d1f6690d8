"""POSIX extended regular expressions, as Transform uses them, on top of the `regex` package."""

import re
import time
from collections.abc import Callable
from functools import lru_cache

import regex

from game.planner import limits
from game.planner.faults import Fault, LimitReached, quoted
from game.planner.syntax.groups import LongestGroups
from game.planner.syntax.patterns import NAMED_CLASSES, check_pattern_length
from game.planner.syntax.text import Memo

Substitution = Callable[[str], str]

_TOKEN = re.compile(r"\[\^?+(?:\[:[a-z]+:?\]|.)(?:\[:[a-z]+:?\]|[^\]])*+\]|\\.|\{[0-9]+(?:,[0-9]*)?\}|.", re.DOTALL)
_MEMBER = re.compile(r"\[:([a-z]+):?\]|(.)-(.)|(.)", re.DOTALL)
_ESCAPES = {"\\b": r"\b", "\\B": r"\B", "\\<": r"\m", "\\>": r"\M", "\\`": r"\A", "\\'": r"\Z"}
_GROUP_NUMBER = re.compile(r"\\([0-9]{1,4}|\\)")


@lru_cache(maxsize=4_096)
def substitution(pattern: str, replacement: str, longest_groups: bool = False) -> Substitution:
    """A function that replaces every match in a text. In the replacement `\\0` is the match and `\\1` a group.

    The whole match is the longest. Its groups try their alternatives in order, unless they are `longest_groups` too.
    """
    compiled = _compile(pattern)
    pieces = _GROUP_NUMBER.split(replacement)
    for group in pieces[1::2]:
        if group != "\\" and int(group) > compiled.groups:
            raise Fault(f"the pattern has no group {group}", "\\" + group, "a group is written in round brackets")

    uses_groups = any(group.strip("0\\") for group in pieces[1::2])
    posix = LongestGroups.where_needed(_translated(pattern)) if longest_groups and uses_groups else None

    def filled(match: regex.Match[str]) -> str:
        groups = posix.groups(match.string, *match.span()) if posix else match
        return "".join(
            groups[int(piece)] or "" if index % 2 and piece != "\\" else piece for index, piece in enumerate(pieces)
        )

    def substitute(text: str) -> str:
        parts, end, length = [], 0, len(text)
        try:
            for match in compiled.finditer(text, timeout=limits.REGEX_SECONDS) if text else ():
                parts += [text[end : match.start()], filled(match)]
                end, length = match.end(), length + len(parts[-1])
                if length > limits.TAG_LENGTH:
                    raise LimitReached(f"a tag may have at most {limits.TAG_LENGTH:,} characters", replacement)
                if end == len(text):
                    break
        except (TimeoutError, MemoryError, RecursionError):
            raise _too_slow(pattern) from None
        return "".join(parts) + text[end:]

    return Memo(_with_allowance(substitute, pattern)).__getitem__


def _with_allowance(substitute: Substitution, pattern: str) -> Substitution:
    """A pattern that is merely slow on each of thousands of tags is stopped as well."""
    overrun = 0.0

    def timed(text: str) -> str:
        nonlocal overrun
        start = time.process_time()
        result = substitute(text)
        overrun = max(0.0, overrun + time.process_time() - start - limits.REGEX_SECONDS_A_TAG)
        if overrun > limits.REGEX_SECONDS:
            overrun = 0.0
            raise _too_slow(pattern)
        return result

    return timed


def _too_slow(pattern: str) -> Fault:
    hint = "avoid a repeat inside a repeat, such as `(a+)+`"
    return LimitReached(f"this pattern takes longer than the limit of {limits.REGEX_SECONDS:g} s", pattern, hint)


@lru_cache(maxsize=4_096)
def _compile(pattern: str) -> regex.Pattern[str]:
    if not pattern:
        raise Fault("the pattern is empty", hint="write `.*` to match a whole tag")
    check_pattern_length(pattern)
    try:
        return regex.compile("".join(_translated(pattern)), regex.POSIX | regex.V0)
    except (regex.error, RecursionError, OverflowError) as error:
        cause = getattr(error, "msg", "it is nested too deeply")
        raise Fault(f"{quoted(pattern)} is not a regular expression: {cause}", pattern) from None


def _translated(pattern: str) -> list[str]:
    """Spell out every sign, so that nothing of Perl's syntax takes effect."""
    written: list[str] = []
    repeats = 1
    for token in _TOKEN.findall(pattern):
        if token in "*+?" or (token[0] == "{" and len(token) > 1):
            if not written or written[-1] in ("(", "|") or written[-1][0] in "*+?{":
                raise regex.error(f"`{token}` has nothing to repeat")
            repeats *= max([1, *(int(count[:9]) for count in re.findall("[0-9]+", token))])
            if repeats > limits.REGEX_REPEATS:
                raise LimitReached(f"the counts in a pattern may multiply to at most {limits.REGEX_REPEATS:,}", pattern)
            written.append(token)
        elif token in ("[", "\\"):
            raise regex.error("a `[` is never closed" if token == "[" else "it ends with a backslash")
        elif token[0] == "[":
            written.append(_bracket(token))
        else:
            written.append(token if token in "()|.^$" else _ESCAPES.get(token) or regex.escape(token[-1]))
    return written


def _bracket(token: str) -> str:
    # `[[:upper]]`, with a colon missing, is how the original's manual prints it.
    negated = token[1] == "^"
    return f"[{'^' * negated}{_members(token[1 + negated : -1])}]"


def _members(text: str) -> str:
    written = ""
    for name, low, high, single in _MEMBER.findall(text):
        if name and name not in NAMED_CLASSES:
            raise regex.error(f"there is no class `[:{name}:]`")
        written += _members(NAMED_CLASSES[name]) if name else rf"\U{ord(low or single):08x}-\U{ord(high or single):08x}"
    return written
