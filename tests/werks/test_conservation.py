"""Seeded games between bots, with the books checked after every action. WERKS_GAMES=1000 plays the full thousand."""

import os

import pytest

from game.werks import events as ev
from game.werks import rules
from game.werks.config import Edition
from tests.werks.positions import bot_actions, new_table

GAMES = int(os.environ.get("WERKS_GAMES", "250"))
BATCHES = 4
CARD_IDS = list(range(1, 44))


class Books:
    """Coins, units and cards as they follow from the actions and the printed prices: income is the id."""

    def __init__(self, state):
        self.coins = [player.coins for player in state.players]
        self.units = [len(player.hand) for player in state.players]
        self.piles = None

    def enter(self, player, action, events):
        verb, *numbers = action.split()
        if verb == "develop":
            self.coins[player] -= 4 * int(numbers[0])
            self.units[player] += 1
        elif verb == "buy":
            self.coins[player] -= 2 * int(numbers[0])
            self.units[player] += 1
        elif verb == "shift":
            self.coins[player] -= 2 * (int(numbers[1]) - int(numbers[0]))
        elif verb == "sell":
            self.coins[player] += events[0].units * int(numbers[0])
        elif verb == "done" and any(type(event) is ev.Taxed for event in events):
            self.coins = [coins - coins // 10 for coins in self.coins]

    def check(self, state):
        piles = [len(state.discards)]
        for player, coins, units in zip(state.players, self.coins, self.units, strict=True):
            assert player.coins == coins >= 0
            for card in player.hand.values():
                units -= card.production_units
                assert 0 <= card.spent_production_units <= card.production_units > 0
            assert units == 0
            piles.append(len(player.hand))
        initial_dice = 0
        for space in state.spaces:
            assert len(space.existing_orders) + len(space.customer_base) <= space.locomotive.max_dice
            initial_dice += space.initial_orders > 0
            piles.append(len(space.cards))
        assert initial_dice <= 1
        if piles != self.piles:
            self.piles = piles
            held = [owned.card for player in state.players for owned in player.hand.values()]
            unsold = [card for space in state.spaces for card in space.cards]
            assert sorted(card.id for card in held + unsold + state.discards) == CARD_IDS


@pytest.mark.parametrize("batch", range(BATCHES))
def test_bot_games_finish_with_everything_accounted_for(batch):
    for seed in range(batch, GAMES, BATCHES):
        players = (3, 3, 3, 4, 3, 3, 5)[seed % 7]
        edition = Edition.WINSOME if seed % 11 == 0 else Edition.QUEEN
        state = new_table(players, edition=edition, house_coins=seed % 13 == 0, buy_and_ship=seed % 5 == 0)
        books = Books(state)
        for action in bot_actions(state, seed, ["easy" if (seed + n) % 3 == 0 else "normal" for n in range(players)]):
            books.enter(state.current, action, rules.apply(state, action))
            books.check(state)
        assert max(books.coins) >= 300
        assert list(state.winners) == [n for n, coins in enumerate(books.coins) if coins == max(books.coins)]
