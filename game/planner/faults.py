"""What is wrong with a piece of plan text, before it is known where that text stands."""


class Fault(Exception):
    """Raised by the small parsers and by the engine. Whoever runs the line turns it into a `Problem`.

    `about` is the offending text, which is looked up in the line to be underlined.
    """

    def __init__(self, message: str, about: str = "", hint: str = "") -> None:
        super().__init__(message, about, hint)
        self.message = message
        self.about = about
        self.hint = hint

    def __str__(self) -> str:
        return self.message


class LimitReached(Fault):
    """A stated limit was passed, so nothing more of the plan is run."""


def quoted(text: str) -> str:
    """A user's text as messages show it."""
    return f"`{text}`" if len(text) <= 60 else f"`{text[:57]}…`"
