"""What is wrong with a piece of plan text, before it is known which line that text stands in."""

Span = tuple[int, int]
"""Where some text starts and ends in its line, from 0."""


class Fault(Exception):
    """Raised by the small parsers and by the engine. Whoever runs the line turns it into a `Problem`.

    Without a `span` of its own, it gets that of the field being read, narrowed to `about` if that is a part of it.
    Without a `code`, it is named after that field.
    """

    def __init__(self, message: str, about: str = "", hint: str = "", code: str = "", span: Span | None = None) -> None:
        super().__init__(message, about, hint)
        self.message = message
        self.about = about
        self.hint = hint
        self.code = code
        self.span = span

    def __str__(self) -> str:
        return self.message


class LimitReached(Fault):
    """A stated limit was passed, so nothing more of the plan is run."""

    def __init__(self, message: str, about: str = "", hint: str = "") -> None:
        super().__init__(message, about, hint, "limit")


def quoted(text: str) -> str:
    """A user's text as messages show it."""
    return f"`{text}`" if len(text) <= 60 else f"`{text[:57]}…`"
