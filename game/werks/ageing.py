"""What the market will do to each design, in labels and sentences."""

from dataclasses import dataclass
from typing import Literal

from game.core.english import counted
from game.werks import market
from game.werks.config import Board, Locomotive
from game.werks.model import Phase, Space, State, Status, Treatment

Stage = Literal["inactive", "new", "current", "old", "obsolete"]


@dataclass(frozen=True, slots=True)
class RowForecast:
    """`label` fits on the row; `text` explains it."""

    treatment: Treatment
    dice_before: int
    dice_after: int
    label: str
    text: str


@dataclass(frozen=True, slots=True)
class Ageing:
    """A design starts to shrink once `shrinks_with` is developed, and is retired once `retired_by` is."""

    locomotive: Locomotive
    shrinks_with: Locomotive | None
    retired_by: Locomotive | None


def obsolescence_chart(board: Board) -> list[Ageing]:
    return [Ageing(design, board.relative(design, 1), board.relative(design, 2)) for design in board.locomotives]


def market_forecast(state: State) -> dict[int, RowForecast]:
    """What the next market phase does to each row it touches, if no further design is launched before it."""
    return {key: _row_forecast(state, state.space(key), treatment) for key, treatment in market.agenda(state)}


def life_stage(state: State, locomotive: int) -> Stage:
    space = state.space(locomotive)
    if space.status is not Status.ACTIVE:
        return "obsolete" if space.status is Status.RUSTED else "inactive"
    if space.initial_orders:
        return "new"
    return "old" if _newer_live(state, space) else "current"


def rounds_left(state: State, locomotive: int) -> int | None:
    """The most selling phases that an ageing design has left, counting this round's. None if it is not ageing."""
    space = state.space(locomotive)
    match dict(market.agenda(state)).get(locomotive):
        case Treatment.RETIRE:
            return 1
        case Treatment.SHRINK:
            return space.market_dice
        case Treatment.FILL:
            return space.locomotive.max_dice + 1
        case _:
            return 0 if space.status is Status.RUSTED else None


def investment_warning(state: State, locomotive: int) -> str | None:
    """A sentence to show before someone develops a dying design or gives it more units."""
    name, rounds = state.space(locomotive).locomotive.name, rounds_left(state, locomotive)
    if rounds is None:
        return None
    if rounds == 0:
        return f"{name} is obsolete: its units will never sell again"
    if rounds == 1:
        return f"{name} becomes obsolete at the end of this round"
    return f"{name} is dying: it has at most {rounds} rounds of orders left, counting this one"


def development_effects(state: State, locomotive: int) -> list[str]:
    """What being the first to develop a design does to the rest of the board."""
    space, board = state.space(locomotive), state.config.board
    if not space.initial_orders or state.phase is Phase.OVER:
        return []
    effects = [f"Puts {board.locomotive(locomotive + 1).name} on offer"] if locomotive < len(state.spaces) else []
    older = [each for each in state.spaces if each.market_dice and each.locomotive.colour is space.locomotive.colour]
    outcomes = {
        Treatment.SHRINK: "starts to lose a die each round",
        Treatment.FILL: "gets a last full set of orders, then shrinks",
        Treatment.RETIRE: "becomes obsolete after this round",
    }
    for each, treatment in zip(older, market.treatments_by_age(len(older) + 1), strict=False):
        effects.append(f"{each.locomotive.name} {outcomes[treatment]}")
    outdated = board.relative(space.locomotive, -2)
    if outdated and (unsold := len(state.space(outdated.id).cards)):
        effects.append(f"Withdraws {counted(unsold, 'unsold card')} of {outdated.name}")
    return effects


def _newer_live(state: State, space: Space) -> list[Locomotive]:
    later = state.spaces[space.id :]
    return [each.locomotive for each in later if each.market_dice and each.locomotive.colour is space.locomotive.colour]


def _row_forecast(state: State, space: Space, treatment: Treatment) -> RowForecast:
    before, after = space.market_dice, market.dice_after(space, treatment)
    name, colour = space.locomotive.name, space.locomotive.colour.label
    newest = [space.locomotive, *_newer_live(state, space)][-1].name
    change = counted(abs(after - before), "die", "dice")
    if not after:
        label, text = "Obsolete", f"{name} loses all its orders for good, because {newest} has replaced it."
    elif after < before:
        label, text = f"−{change}", f"{name} loses a die each round, because {newest} is newer."
    elif after == before:
        label, text = "Full", f"{name} already has its maximum of {counted(before, 'die', 'dice')}."
    elif treatment is Treatment.GROW:
        label, text = f"+{change}", f"{name} gains a die, as the newest {colour} design."
    else:
        label, text = f"+{change}", f"{name} fills up to {after} dice, as the middle of three {colour} designs."
    if treatment is Treatment.FILL:
        text += " After that it shrinks."
    return RowForecast(treatment, before, after, label, f"{text} Filled orders are rolled again." if after else text)
