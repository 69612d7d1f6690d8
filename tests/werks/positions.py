"""A shorthand for tables: `5x3` is a card of locomotive 5 with 3 units, and `I4 E2,5 C3` a space's dice."""

from game.werks import market, rules
from game.werks.board_files import standard_board
from game.werks.bots.tasks import BotTask, plan_turn
from game.werks.config import Config, Options
from game.werks.dice import next_roll
from game.werks.model import Phase, Player
from game.werks.selling import sell_all


def new_table(players=3, **options):
    return rules.start(Config(standard_board(), players, Options(**options)))


def table(phase, hands, spaces=None, **options):
    """`hands` are such as "30 1x1 3x2", coins first. A space may also say how many cards it has, as in "E3 cards=1"."""
    state = new_table(5, **options)
    count = max(len(hands), 3)
    state.config = Config(standard_board(), count, Options(**options))
    state.players, state.order = [Player(0) for _ in range(count)], list(range(count))
    state.phase, state.rolls_due = phase, []
    for player, text in zip(state.players, hands, strict=False):
        coins, *cards = text.split()
        player.coins = int(coins)
        for card in cards:
            key, units = map(int, card.split("x"))
            player.take(next(each for each in standard_board().cards if each.locomotive.id == key))
            player.hand[key].production_units = units
    for key, text in (spaces or {}).items():
        space = state.space(key)
        space.unlocked = True
        for part in text.split():
            if part.startswith("cards="):
                del space.cards[int(part[6:]) :]
            elif part[0] == "I":
                space.initial_orders = int(part[1:])
            else:
                (space.existing_orders if part[0] == "E" else space.customer_base).extend(map(int, part[1:].split(",")))
    return state


def play(state, actions):
    """Play actions separated by commas, and return their events."""
    return [event for action in actions.split(",") for event in rules.apply(state, action.strip())]


def roll(state, faces):
    """Roll exactly these dice: no fewer and no more may be due."""
    events = [event for face in faces for event in rules.apply(state, f"roll {face}")]
    assert not state.rolls_due
    return events


def sell_everything(state):
    events = []
    while state.phase is Phase.SELL:
        events += play(state, ",".join(sell_all(state)))
    return events


def end_round(state):
    """From the start of the production phase, let everybody do nothing until the market has begun."""
    events = []
    while state.phase in (Phase.PRODUCE, Phase.SELL):
        events += play(state, "done")
    return events


def before_market(spaces):
    """The table at the start of a market phase, as the rules reach it."""
    state = table(Phase.PRODUCE, [], spaces)
    assert market.agenda(state)
    end_round(state)
    return state


def hand(state, player):
    held = state.players[player]
    return " ".join([str(held.coins), *(f"{key}x{card.production_units}" for key, card in held.hand.items())])


def hands(state):
    return [hand(state, player) for player in range(len(state.players))]


def coins(state):
    return [player.coins for player in state.players]


def dice(state, key):
    """Open orders in ascending order, and the Customer Base as a count."""
    space = state.space(key)
    parts = [f"I{space.initial_orders}"] if space.initial_orders else []
    parts += ["E" + ",".join(map(str, sorted(space.existing_orders)))] if space.existing_orders else []
    return " ".join(parts + ([f"C*{len(space.customer_base)}"] if space.customer_base else []))


def bot_actions(state, seed, kinds):
    """The actions of a game between bots. The caller plays each on `state` before asking for the next."""
    while not state.is_over:
        assert state.round < 60
        yield from [next_roll(state, seed)] if state.rolls_due else plan_turn(BotTask(kinds[state.mover], state, seed))
