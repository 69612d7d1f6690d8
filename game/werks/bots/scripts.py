"""Bots written by users: a Python file with `choose(position, legal)`, named on the command line."""

import sys
import traceback
import types
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from game.core.problems import InputError, file_error
from game.core.reading.text import MIB, read_text
from game.werks.model import State

MAX_SCRIPT_BYTES = 16 * MIB


def position(state: State) -> dict[str, Any]:
    """The table as plain values of the bot's own, which it may change at will."""
    return {
        "round": state.round,
        "phase": state.phase.value,
        "player": state.mover,
        "order": state.order[:],
        "players": [
            {
                "coins": player.coins,
                "developed": sorted(player.developed),
                "cards": [
                    {"locomotive": key, "units": owned.production_units, "spent": owned.spent_production_units}
                    for key, owned in player.hand.items()
                ],
            }
            for player in state.players
        ],
        "spaces": [
            {
                "id": space.id,
                "status": space.status.name.lower(),
                "cards": len(space.cards),
                "initial": space.initial_orders,
                "existing": space.existing_orders[:],
                "customers": len(space.customer_base),
            }
            for space in state.spaces
        ],
    }


class Script:
    """One run of a bot's file. Whatever goes wrong in it becomes an InputError at its line."""

    def __init__(self, path: Path) -> None:
        self._path = path
        source = read_text(path, MAX_SCRIPT_BYTES)
        module = types.ModuleType("werks_bot")
        module.__file__ = str(path)
        # Dataclasses look their module up by name, and a bot may import files that lie beside it.
        sys.modules[module.__name__] = module
        if (folder := str(path.resolve().parent)) not in sys.path:
            sys.path.append(folder)
        self._guarded(lambda: exec(compile(source, str(path), "exec"), module.__dict__))
        if not callable(getattr(module, "choose", None)):
            raise file_error(path, "this bot has no function `choose`", "define `choose(position, legal)`")
        self._choose: Callable[[dict[str, Any], list[str]], object] = module.choose

    def choose(self, state: State, legal: list[str]) -> str:
        answer = self._guarded(lambda: self._choose(position(state), legal[:]))
        if not isinstance(answer, str) or answer not in legal:
            message = f"`choose` returned {answer!r:.60} in round {state.round}, which is not a legal action"
            line = getattr(getattr(self._choose, "__code__", None), "co_firstlineno", 1)
            raise file_error(self._path, message, f"the legal actions were: {', '.join(legal)}", line)
        return answer

    def _guarded(self, call: Callable[[], object]) -> object:
        try:
            # What a bot prints must not end up among the results.
            with redirect_stdout(sys.stderr):
                return call()
        except (Exception, SystemExit) as error:
            raise self._failure(error) from None

    def _failure(self, error: BaseException) -> InputError:
        if isinstance(error, SyntaxError) and error.filename == str(self._path):
            return file_error(self._path, f"this is not valid Python: {error.msg}", line=error.lineno or 1)
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(self._path) and frame.lineno]
        return file_error(self._path, f"the bot raised {type(error).__name__}: {error}", line=lines[-1] if lines else 1)
