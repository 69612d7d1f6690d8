"""The options of `serve`, `host` and `join`. The other commands read these too, so this imports no network code."""

import argparse
from dataclasses import fields
from pathlib import Path

from game.core.problems import printable, suggest
from game.core.running.arguments import whole_number
from game.core.running.launch import add_window_options
from game.werks.bots.tasks import LEVELS
from game.werks.remote.limits import Limits
from game.werks.setup import MAX_NAME_LENGTH


def add_serve_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="where to listen (default: 127.0.0.1, this computer only; all: 0.0.0.0)")
    add("--port", type=whole_number(0, 65535), metavar="N", help="default: the last one, at first 4870; 0: any free")
    add("--data", type=Path, metavar="DIR", help="where tables and the key are kept (default: in the user's folder)")
    add("--url", help="the address that players use, if a proxy or a forwarded port makes it another")
    add("--certificate", type=Path, metavar="PEM", help="serve wss:// with this certificate chain")
    add("--private-key", type=Path, metavar="PEM", help="its key, unless that is in the same file")
    names = ", ".join(_limit_names())
    add("--limit", type=_limit, action="append", default=[], metavar="NAME=N", help=f"change one of: {names}")


def add_host_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("url", metavar="URL", help="the line that `serve` printed")
    add("--key", default="", help="the server's key, unless it is on this computer (default: $WERKHAUS_KEY)")
    add("--spectators", action="store_true", help="let anyone with the invitation watch")
    add("--daily", action="store_true", help="a turn a day: nobody counts as absent for two days")
    add("--fixed-order", action="store_true", help="open in the order of --players")
    add("--no-adviser", action="store_true", help="switch the adviser off")
    add("--no-undo", action="store_true", help="allow no undo beyond one's own turn")


def add_join_options(parser: argparse.ArgumentParser) -> None:
    add, roles = parser.add_argument, parser.add_mutually_exclusive_group()
    add("invitation", metavar="INVITATION", help="the word that the host sent")
    add("--name", type=_name, default="", help="what the others see")
    roles.add_argument("--bot", type=_bot, metavar="LEVEL_OR_FILE", help="let a bot play the seat, with no window")
    roles.add_argument("--watch", action="store_true", help="take no seat")
    add("--json", action="store_true", help="with --bot, print the game as `simulate` does")
    add("--moved", action="store_true", help="trust that a table which you have a seat at has this new address")
    add_window_options(parser)


def _limit_names() -> list[str]:
    return [limit.name.replace("_", "-") for limit in fields(Limits)]


def _limit(text: str) -> tuple[str, int]:
    name, _, number = text.lower().replace("_", "-").partition("=")
    if name not in _limit_names():
        raise argparse.ArgumentTypeError(f"there is no limit `{name}`; {suggest(name, _limit_names()) or 'see --help'}")
    least = 0 if name.startswith(("spectators", "away", "dawdling")) else 1
    return name.replace("-", "_"), whole_number(least, 10**6)(number)


def _name(text: str) -> str:
    name = " ".join(printable(text).split())
    if len(name) > MAX_NAME_LENGTH:
        raise argparse.ArgumentTypeError(f"a name can have at most {MAX_NAME_LENGTH} characters")
    return name


def _bot(text: str) -> str:
    if text.lower() not in LEVELS and not (Path(text).suffix or Path(text).is_file()):
        hint = suggest(text, LEVELS) or f"use {', '.join(LEVELS)} or the path of a Python file"
        raise argparse.ArgumentTypeError(f"`{text}` cannot play here; {hint}")
    return text
