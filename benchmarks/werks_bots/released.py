"""One of today's bots against two of an earlier release, whose checkout is named on the command line.

The earlier bots get a copy of the game in their own release's classes. With `--holding` they also skip a sale
worth under 6% of their coins whenever that gains a place.
"""

import argparse
import importlib
import sys
import time
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

from game.core.chance import Chance
from game.werks import rules
from game.werks.board_files import standard_board
from game.werks.bots.tasks import BotTask, plan_turn
from game.werks.config import PLAYER_COUNTS, Config
from game.werks.dice import next_roll
from game.werks.forecast import outlook
from game.werks.legality import legal_actions, sellable
from game.werks.model import Phase, State
from game.werks.referee import ROUND_LIMIT
from game.werks.selling import sell_all
from game.werks.simulation import wilson_interval

SKIPPED_SHARE = 0.06
_MODULES = {"rules": "rules", "config": "config", "boards": "board_files", "tasks": "bots.tasks"}


def load_release(checkout: Path) -> SimpleNamespace:
    """Its package has the same name as ours, so ours steps aside while it is imported."""

    def take_modules() -> dict[str, object]:
        return {name: sys.modules.pop(name) for name in list(sys.modules) if name.split(".")[0] == "game"}

    ours = take_modules()
    sys.path.insert(0, str(checkout.resolve()))
    try:
        modules = {name: importlib.import_module(f"game.werks.{path}") for name, path in _MODULES.items()}
    finally:
        sys.path.pop(0)
        take_modules()
        sys.modules.update(ours)  # type: ignore[arg-type]
    return SimpleNamespace(**modules)


def sell_by_the_rule(state: State) -> list[str]:
    usual = outlook(state)
    held = {key: outlook(state, held=[key]) for key in sellable(state, state.mover) if not usual.ends_game}
    cheap = (key for key, other in held.items() if usual.income - other.income < SKIPPED_SHARE * usual.coins)
    gaining = [key for key in cheap if held[key].place < usual.place]
    return sell_all(state, sorted(gaining, key=lambda key: -held[key].income)[:1])


def play(old: SimpleNamespace, arguments: argparse.Namespace, number: int, clock: Counter[str]) -> float:
    """The new bot's share of the win. It takes each seat in turn. `clock` adds up microseconds of thought."""
    count, seed = arguments.players, Chance(arguments.seed, "released", number).below(1 << 48)
    state = rules.start(Config(standard_board(), count))
    mirror = old.rules.start(old.config.Config(old.boards.standard_board(), count))
    while not state.is_over and state.round <= ROUND_LIMIT:
        start, side = time.process_time(), "new" if state.current == number % count else "old"
        if state.rolls_due or len(legal := legal_actions(state)) == 1:
            side, actions = "forced", [next_roll(state, seed)] if state.rolls_due else legal
        elif side == "new":
            actions = plan_turn(BotTask(arguments.new, state, seed))
        elif state.phase is Phase.SELL and arguments.holding:
            actions = sell_by_the_rule(state)
        else:
            actions = old.tasks.plan_turn(old.tasks.BotTask(arguments.old, mirror, seed))
        clock[side] += round(1e6 * (time.process_time() - start))
        for action in actions:
            rules.apply(state, action)
            old.rules.apply(mirror, action)
    return (number % count in state.winners) / max(len(state.winners), 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("new", help="today's level")
    parser.add_argument("old", help="the earlier release's level")
    parser.add_argument("--holding", action="store_true")
    parser.add_argument("--players", type=int, choices=PLAYER_COUNTS, default=3)
    parser.add_argument("--games", type=int, default=90)
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    if not (arguments.checkout / "game" / "werks").is_dir():
        parser.error(f"{arguments.checkout} is not a checkout of Werkhaus")
    old, clock = load_release(arguments.checkout), Counter[str]()
    wins = 0.0
    for games in range(1, arguments.games + 1):
        wins += play(old, arguments, games - 1, clock)
        if games % arguments.players == 0 or games == arguments.games:
            interval = "{:.1%} to {:.1%}".format(*wilson_interval(wins, games))
            thought = clock["new"] * (arguments.players - 1) / clock["old"]
            print(f"{wins / games:.1%} of {games} games ({interval}), thinking {thought:.2f} times as long", flush=True)


if __name__ == "__main__":
    main()
