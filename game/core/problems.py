"""Problems in users' files, as data that the terminal and the window show alike."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

SHOWN_SOURCE_WIDTH = 120


class Problem(NamedTuple):
    """One cause, at one place. Lines and columns count from 1.

    Not a dataclass, because importing that module is a tenth of the time of a small plan's run.
    """

    file: str
    line: int
    column: int
    message: str
    hint: str = ""
    severity: Literal["error", "warning"] = "error"
    source: str = ""
    """The text of the line, of which `length` characters from `column` on are underlined."""
    length: int = 1
    notes: tuple[str, ...] = ()
    """Further lines, such as the chain of imports or the count of repeats."""
    code: str = ""
    """Names the kind of problem, such as `no-shelf`, for programs. Messages may be reworded; codes stay."""

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"

    def excerpt(self) -> tuple[str, int, int]:
        """The source line cut to a readable width, with the start and length of its underline."""
        text = printable(self.source).rstrip()
        start = max(0, min(self.column - 1, len(text)))
        if start > SHOWN_SOURCE_WIDTH - 30 and len(text) > SHOWN_SOURCE_WIDTH:
            text, start = "…" + text[start - 40 :], 41
        if len(text) > SHOWN_SOURCE_WIDTH:
            text = text[: SHOWN_SOURCE_WIDTH - 1] + "…"
        return text, start, max(1, min(self.length, len(text) - start))

    def __str__(self) -> str:
        lines = [f"{self.place}: {self.severity}: {self.message}"]
        margin = " " * (len(str(self.line)) + 2)
        if self.source.strip():
            text, start, length = self.excerpt()
            lines += [f" {self.line} | {text}", f"{margin}| {' ' * start}{'^' * length}"]
        if self.hint:
            lines.append(f"{margin}= hint: {self.hint}")
        lines += [f"{margin}= {note}" for note in self.notes]
        return "\n".join(lines)


class InputError(Exception):
    """The user's input cannot be used, for the reasons in `problems`."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def printable(text: str) -> str:
    """`text` without the characters that would break a line or steer a terminal."""
    return text if text.isprintable() else "".join(each if each.isprintable() else " " for each in text)


def file_error(file: object, message: str, hint: str = "", line: int = 1) -> InputError:
    """An error about a file as a whole, or about a line whose text is not worth showing."""
    return InputError(Problem(str(file), line, 1, message, hint))


class Suggestion(str):
    """A hint that names what was probably meant."""

    __slots__ = ()


_LOOKALIKES = str.maketrans("oil", "011")


def suggest(name: str, candidates: Iterable[str]) -> str:
    """The words "did you mean `x`?" for the nearest candidate, or "" when none is near."""
    from difflib import get_close_matches

    folded = {candidate.casefold().translate(_LOOKALIKES): candidate for candidate in candidates if candidate != name}
    typed = name[:200].casefold().translate(_LOOKALIKES)
    # In a short name one swap is too large a share for difflib.
    swaps = (typed[:at] + typed[at + 1] + typed[at] + typed[at + 2 :] for at in range(len(typed) - 1))
    nearest = get_close_matches(typed, folded, n=1, cutoff=0.7) or [swap for swap in swaps if swap in folded]
    return Suggestion(f"did you mean `{folded[nearest[0]]}`?") if nearest else ""
