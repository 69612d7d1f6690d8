"""What must hold of any game after any input, checked apart from the code that enforces it."""

from itertools import pairwise
from typing import Any

from game.core.session import Session
from game.warehouse.model import Position
from game.warehouse.rulebook import rulebook
from game.werks.model import State


def check_session(session: Session[Any]) -> None:
    """Raises AssertionError, or Refused if the log holds an illegal action."""
    replayed = session.rules.start()
    for action in session.actions:
        session.rules.apply(replayed, action)
    state = session.state
    if isinstance(state, Position):
        assert (replayed.stacks, replayed.queue) == (state.stacks, state.queue), "the state changed without an action"
        _check_warehouse(state)
    elif isinstance(state, State):
        assert _werks_facts(replayed) == _werks_facts(state), "the state changed without an action"
        _check_werks(state)
    else:
        assert replayed == state, "the state changed without an action"


def _check_warehouse(position: Position) -> None:
    book = rulebook()
    numbers = [box.id for stack in position.stacks for box in stack]
    assert len(numbers) == len(set(numbers)), "a box is in two places"
    for shelf, stack in zip(position.shelves, position.stacks, strict=True):
        assert len(stack) <= shelf.height, "a shelf is overfull"
        assert all(box.colour in book.shelf_colours[shelf.colour] for box in stack), "a box is on the wrong colour"
        sizes = [book.sizes.index(box.size) for box in stack]
        assert all(below >= above for below, above in pairwise(sizes)), "a box stands on a smaller one"


def _werks_facts(state: State) -> object:
    dice = [(space.initial_orders, space.existing_orders, space.customer_base) for space in state.spaces]
    units = [{id: card.production_units for id, card in player.hand.items()} for player in state.players]
    return dice, units, [player.coins for player in state.players]


def _check_werks(state: State) -> None:
    assert all(player.coins >= 0 for player in state.players), "a player is in debt"
    cards = len(state.discards) + sum(len(player.hand) for player in state.players)
    for space in state.spaces:
        assert len(space.existing_orders) + len(space.customer_base) <= space.locomotive.max_dice, "too many dice"
        cards += len(space.cards)
    assert cards == len(state.config.board.cards), "a card was lost or doubled"
