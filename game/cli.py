"""Finds the sub-command, imports only what that needs, and turns every failure into a message and a status."""

import codecs
import io
import os
import sys
from contextvars import copy_context
from importlib import import_module

from game import __version__
from game.core.problems import InputError

COMMANDS = {
    "warehouse": ("game.warehouse.commands", "the stacking puzzle: play, solve, deal"),
    "werks": ("game.werks.commands", "the board game Locomotive Werks: play, simulate, check, serve, host, join"),
    "planner": (
        "game.planner.commands",
        "warehouse plans: view, new, receive, slot, pick, count-sheet, count, close, "
        "labels, check, render, report, dump, export, diff",
    ),
    "whp": ("game.planner.commands.whp", "the planner, with the original planner's command line"),
}
INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    """Run a `werkhaus` command line and return its exit status."""
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    _write_utf8()
    try:
        status = _dispatch(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
        return status
    except InputError as error:
        print(error, file=sys.stderr)
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if _reader_has_left(error):
            # Python flushes stdout once more as it exits, which would complain again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        print(f"werkhaus: error: {_explain(error)}", file=sys.stderr)
    return 1


def _dispatch(arguments: list[str]) -> int:
    if arguments and arguments[0] in COMMANDS:
        # What one command keeps in context variables, such as the files to spare, must not outlast it.
        status: int = copy_context().run(import_module(COMMANDS[arguments[0]][0]).main, arguments[1:])
        return status
    return _open_menu(arguments)


def _open_menu(arguments: list[str]) -> int:
    import argparse
    import textwrap

    from game.core.running.launch import add_window_options, window_options

    listing = "\n".join(
        textwrap.fill(f"  {name:<11}{summary}", 79, subsequent_indent=" " * 13, break_on_hyphens=False)
        for name, (_, summary) in COMMANDS.items()
    )
    parser = argparse.ArgumentParser(
        prog="werkhaus",
        usage="werkhaus [--size WxH] [--screenshot OUT.png]\n       werkhaus COMMAND ...",
        description="With no command, opens the title menu.",
        epilog=f"commands (each has its own --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"werkhaus {__version__}")
    add_window_options(parser)
    if arguments and not arguments[0].startswith("-"):
        parser.error(f"no command `{arguments[0]}`; choose from {', '.join(COMMANDS)}")
    options = window_options(parser.parse_args(arguments))

    from game.menu.launch import open_window

    return open_window(options)


def _write_utf8() -> None:
    """Results are UTF-8 under any locale. A windowed bundle on Windows has no streams at all."""
    codecs.register_error("werkhaus", _spell_out)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="werkhaus")


def _spell_out(error: UnicodeError) -> tuple[str | bytes, int]:
    """A file's name gets its own bytes back. Half a character, which JSON can hold, is written as its escape."""
    assert isinstance(error, UnicodeEncodeError)
    try:
        return codecs.lookup_error("surrogateescape")(error)
    except UnicodeError:
        return codecs.backslashreplace_errors(error)


def _reader_has_left(error: Exception) -> bool:
    import errno

    # Windows reports a closed pipe as an invalid argument.
    closed_on_windows = os.name == "nt" and isinstance(error, OSError) and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or (closed_on_windows and not getattr(error, "filename", None))


def _explain(error: Exception) -> str:
    from game.core.running.crashes import describe_crash

    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    if isinstance(error, ModuleNotFoundError) and not (error.name or "game").startswith("game"):
        return f"the package `{error.name}` is missing; run: python -m pip install -r requirements.txt"
    return describe_crash(error)
