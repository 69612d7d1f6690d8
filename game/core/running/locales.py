"""Carries text to and from a system whose locale cannot spell it. Its file names and arguments are taken as UTF-8."""

import os


def system_name(text: str) -> str:
    """A file name from a user's text, in a form that the system accepts."""
    try:
        os.fsencode(text)
    except UnicodeEncodeError:
        return os.fsdecode(text.encode("utf-8", "surrogateescape"))
    return text


def readable(name: str) -> str:
    """An argument or file name as text, which can be compared with that of a file or written into one."""
    return name.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
