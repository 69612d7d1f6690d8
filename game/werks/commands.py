"""`werkhaus werks play`, `simulate` and `check`, and the way to the commands of remote play."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from dataclasses import asdict
from pathlib import Path

from game.core.chance import fresh_seed
from game.core.english import counted
from game.core.problems import file_error, suggest
from game.core.running.arguments import FileNames, seed_argument, whole_number
from game.core.running.launch import add_window_options, window_options
from game.core.running.progress import Progress
from game.core.session import Refused
from game.werks.board_files import differences, read_board, read_board_files
from game.werks.bots.scripts import Script
from game.werks.bots.tasks import LEVELS
from game.werks.config import PLAYER_COUNTS, Board, Config, Edition, Options
from game.werks.match import Match
from game.werks.remote.arguments import add_host_options, add_join_options, add_serve_options
from game.werks.remote.protocol import REMOTE
from game.werks.setup import HUMAN, Setup, default_seats
from game.werks.simulation import Outcome, Series, summary

DEFAULT_PLAYERS = (HUMAN, "normal", "normal")
REMOTE_PLAYERS = (REMOTE,) * 3
_OR_A_FILE = " or the path of a bot's Python file"
_POSITIVE = whole_number(1, 999_999_999)
_NEW_GAME_OPTIONS = ("players", "seed", "edition", "house_coins", "buy_and_ship", "board", "cards")


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="werkhaus werks", description="The board game Locomotive Werks.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    play = commands.add_parser("play", help="open a saved game, or start a new one")
    play.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a saved game")
    _add_game_options(play, (HUMAN, *LEVELS), f"default: {','.join(DEFAULT_PLAYERS)}")
    add_window_options(play)
    play.set_defaults(run=_play, usage_error=play.error)

    simulate = commands.add_parser("simulate", help="let bots play each other, and print their win rates")
    _add_game_options(simulate, tuple(LEVELS), "default: normal,normal,normal")
    simulate.add_argument("--games", type=_POSITIVE, default=100, metavar="N", help="how many games (default: 100)")
    simulate.add_argument("--json", action="store_true", help="print each game as a line of JSON instead")
    simulate.add_argument("--jobs", type=_POSITIVE, metavar="N", help="how many processes (default: one for each core)")
    simulate.set_defaults(run=_simulate, players=("normal",) * 3, seed=0)

    check = commands.add_parser("check", help="read a board file, a cards file or both, and print the board")
    check.add_argument("files", nargs="+", type=Path, action=FileNames, metavar="CSV")
    check.set_defaults(run=_check)

    serve = commands.add_parser("serve", help="run a server, at which friends play from their own computers")
    add_serve_options(serve)
    serve.set_defaults(run=_remotely, command="serve", usage_error=serve.error)

    host = commands.add_parser("host", help="open a table on a server, and print its invitation")
    _add_game_options(host, (REMOTE, *LEVELS), f"default: {','.join(REMOTE_PLAYERS)}", local=False)
    add_host_options(host)
    host.set_defaults(run=_remotely, command="host", players=REMOTE_PLAYERS, usage_error=host.error)

    join = commands.add_parser("join", help="take a seat at a table, in the window or as a bot")
    add_join_options(join)
    join.set_defaults(run=_remotely, command="join", usage_error=join.error)

    arguments = parser.parse_args(argv)
    status: int = arguments.run(arguments)
    return status


def _add_game_options(
    parser: argparse.ArgumentParser, kinds: tuple[str, ...], default: str, *, local: bool = True
) -> None:
    """A server runs no bot's file, and chooses its own dice."""
    players = f"3 to 5 of {', '.join(kinds)}{_OR_A_FILE * local} ({default})"
    editions = [edition.value for edition in Edition]
    parser.add_argument("--players", type=_players(kinds, files=local), metavar="A,B,C", help=players)
    if local:
        parser.add_argument(
            "--seed", type=seed_argument, metavar="N", help="decides the dice and the opening turn order"
        )
    parser.add_argument("--edition", type=str.lower, choices=editions, help="default: queen")
    parser.add_argument("--house-coins", action="store_true", default=None, help="start on 10, 12 or 14 coins")
    parser.add_argument("--buy-and-ship", action="store_true", default=None, help="sell straight after producing")
    parser.add_argument("--board", type=Path, metavar="CSV", help="another board")
    parser.add_argument("--cards", type=Path, metavar="CSV", help="another deck")


def _players(kinds: tuple[str, ...], *, files: bool) -> Callable[[str], tuple[str, ...]]:
    def read(text: str) -> tuple[str, ...]:
        names = [name.strip() for name in text.split(",")]
        if len(names) not in PLAYER_COUNTS:
            raise argparse.ArgumentTypeError(f"Werks is for 3 to 5 players, not {len(names)}")
        for name in names:
            if name.lower() not in kinds and not (files and (Path(name).suffix or Path(name).is_file())):
                hint = suggest(name, kinds) or f"use {', '.join(kinds)}{' or the path of a Python file' * files}"
                raise argparse.ArgumentTypeError(f"`{name}` cannot play here; {hint}")
        return tuple(name.lower() if name.lower() in kinds else name for name in names)

    return read


def _config(arguments: argparse.Namespace, players: tuple[str, ...]) -> Config:
    """Read and check every file that a new game needs."""
    board = read_board(arguments.board, arguments.cards)
    for difference in differences(board):
        print(f"{arguments.board}: note: {difference}", file=sys.stderr)
    for script in {player for player in players if player not in (HUMAN, *LEVELS)}:
        Script(Path(script))
    options = Options(Edition(arguments.edition or "queen"), bool(arguments.house_coins), bool(arguments.buy_and_ship))
    try:
        return Config(board, len(players), options)
    except Refused as refusal:
        raise file_error(arguments.board, refusal.reason) from None


def _play(arguments: argparse.Namespace) -> int:
    if arguments.file:
        if given := [name for name in _NEW_GAME_OPTIONS if getattr(arguments, name) is not None]:
            arguments.usage_error(f"--{given[0].replace('_', '-')} is for a new game; a save has its own")
        match = Match.load(arguments.file)
    else:
        players = arguments.players or DEFAULT_PLAYERS
        config, seed = _config(arguments, players), fresh_seed() if arguments.seed is None else arguments.seed
        match = Match.new(Setup(default_seats(players), seed, config.options, config.board))

    from game.werks.view import launch

    return launch(window_options(arguments), match)


def _remotely(arguments: argparse.Namespace) -> int:
    from game.werks.remote import commands, visit

    def show(joined: visit.Visit) -> int:
        from game.werks.view import launch_visit

        return launch_visit(window_options(arguments), joined)

    try:
        if arguments.command != "host":
            return commands.serve(arguments) if arguments.command == "serve" else commands.join(arguments, show)
        if REMOTE not in arguments.players:
            arguments.usage_error("--players needs at least one `remote` seat")
        players = tuple(HUMAN if player == REMOTE else player for player in arguments.players)
        return commands.host(arguments, default_seats(players), _config(arguments, players))
    except Refused as refusal:
        return commands.complain(refusal)


def _simulate(arguments: argparse.Namespace) -> int:
    config = _config(arguments, arguments.players)
    series = Series(arguments.players, arguments.seed, config.options, config.board)
    outcomes = _with_progress(series.outcomes(arguments.games, arguments.jobs), arguments.games)
    if arguments.json:
        for outcome in outcomes:
            print(json.dumps(asdict(outcome)), flush=True)
    else:
        print(summary(arguments.players, outcomes))
    return 0


def _with_progress(outcomes: Iterator[Outcome], games: int) -> Iterator[Outcome]:
    with Progress("Playing", "game") as progress:
        for done, outcome in enumerate(outcomes, 1):
            progress(done, games)
            yield outcome


def _check(arguments: argparse.Namespace) -> int:
    board = read_board_files(arguments.files)
    print(_board_text(board))
    print("\n".join(differences(board)) or "This is the standard board")
    return 0


def _board_text(board: Board) -> str:
    width = max(len(design.name) for design in board.locomotives)
    lines = [f"Id  {'Name':<{width}}  Colour  Generation  Cost  Production  Income  Cards  Max dice"]
    lines += [
        f"{d.id:2}  {d.name:<{width}}  {d.colour.label:<6}  {d.generation:10}  {d.cost:4}  {d.production_cost:10}"
        f"  {d.income:6}  {d.pool:5}  {d.max_dice:8}"
        for d in board.locomotives
    ]
    return "\n".join([*lines, f"{len(board.locomotives)} locomotives and {counted(len(board.cards), 'card')}"])
