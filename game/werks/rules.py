"""Setting up a game and playing actions.

After each action the game runs on by itself (turns, taxes, the market) until a player must act or a die must be rolled.
"""

from collections.abc import Callable

from game.core.session import Refused
from game.werks import events as ev
from game.werks import market
from game.werks.config import WINNING_COINS, Config
from game.werks.events import Event
from game.werks.legality import parse, refusal, sellable
from game.werks.model import Area, Phase, Player, Roll, Space, State

_OPENING_ORDERS = 3


def start(config: Config) -> State:
    """A new table, waiting for its opening dice."""
    board, count = config.board, config.player_count
    spaces = [
        Space(locomotive, [card for card in board.cards if card.locomotive.id == locomotive.id])
        for locomotive in board.locomotives
    ]
    players = [Player(config.options.starting_coins(count)) for _ in range(count)]
    state = State(config, spaces, players, list(range(count)))
    if not config.starts_with_a_card:
        state.rolls_due = [Roll(1, Area.INITIAL_ORDERS)]
        return state
    first = spaces[0]
    for player in players:
        player.take(first.cards.pop(0))
    state.discards, first.cards = first.cards, []
    orders = min(_OPENING_ORDERS, first.locomotive.max_dice)
    state.rolls_due = [Roll(1, Area.EXISTING_ORDERS)] * orders + [Roll(2, Area.INITIAL_ORDERS)]
    return state


def apply(state: State, action: str) -> list[Event]:
    """Play one action and return all that followed from it. A refused action changes nothing."""
    if reason := refusal(state, action):
        raise Refused(reason)
    verb, numbers = parse(action)
    events: list[Event] = []
    _MOVES[verb](state, events, *numbers)
    while not state.rolls_due and _run_on(state, events):
        pass
    return events


def tax(coins: int) -> int:
    return coins // 10


def _roll(state: State, events: list[Event], face: int) -> None:
    locomotive, area = state.rolls_due.pop(0)
    space = state.space(locomotive)
    from_customer_base = state.phase is Phase.MARKET
    if from_customer_base:
        space.customer_base.pop()
    if area is Area.INITIAL_ORDERS:
        space.initial_orders = face
    else:
        space.existing_orders.append(face)
    space.unlocked = True
    space.rolls_made += 1
    events.append(ev.DieRolled(locomotive, face, area, from_customer_base))


def _develop(state: State, events: list[Event], locomotive: int) -> None:
    space, player = state.space(locomotive), state.players[state.mover]
    player.coins -= space.locomotive.cost
    player.take(space.cards.pop(0))
    events.append(ev.Developed(state.mover, locomotive, space.locomotive.cost))
    if space.initial_orders:
        _launch(state, events, space)
    _next_turn(state)


def _launch(state: State, events: list[Event], space: Space) -> None:
    """A design's first development opens its market, announces the next design and withdraws an old one."""
    events.append(ev.OrderOpened(space.id, space.initial_orders))
    space.existing_orders.append(space.initial_orders)
    space.initial_orders = 0
    if space.id < len(state.spaces):
        state.rolls_due.append(Roll(space.id + 1, Area.INITIAL_ORDERS))
    outdated = state.config.board.relative(space.locomotive, -2)
    if outdated and (unsold := state.space(outdated.id).cards):
        events.append(ev.CardsWithdrawn(outdated.id, len(unsold)))
        state.discards += unsold
        unsold.clear()


def _buy(state: State, events: list[Event], locomotive: int) -> None:
    player = state.players[state.mover]
    owned = player.hand[locomotive]
    player.coins -= owned.locomotive.production_cost
    owned.production_units += 1
    state.acted_this_turn = True
    events.append(ev.Bought(state.mover, locomotive, owned.locomotive.production_cost))


def _shift(state: State, events: list[Event], source: int, target: int) -> None:
    player = state.players[state.mover]
    old, new = player.hand[source], player.hand[target]
    cost = new.locomotive.production_cost - old.locomotive.production_cost
    player.coins -= cost
    old.production_units -= 1
    new.production_units += 1
    if not old.production_units:
        state.discards.append(player.hand.pop(source).card)
    state.acted_this_turn = True
    events.append(ev.Shifted(state.mover, source, target, cost, discarded=not old.production_units))


def _sell(state: State, events: list[Event], locomotive: int) -> None:
    space, player = state.space(locomotive), state.players[state.mover]
    owned = player.hand[locomotive]
    box, fit = market.choose_order(space.existing_orders, owned.ready_units)
    face = space.existing_orders[box]
    units = min(face, owned.ready_units)
    if fit is ev.Fit.PARTIAL:
        space.existing_orders[box] -= units
    else:
        space.customer_base.append(space.existing_orders.pop(box))
    coins = units * space.locomotive.income
    owned.spent_production_units += units
    player.coins += coins
    state.sold_this_turn.add(locomotive)
    state.acted_this_turn = state.sale_this_pass = True
    events.append(ev.Sold(state.mover, locomotive, units, coins, fit, box, face))


def _end_turn(state: State, events: list[Event]) -> None:
    held = tuple(sellable(state, state.mover)) if state.phase is Phase.SELL else ()
    events.append(ev.TurnEnded(state.mover, state.phase, not state.acted_this_turn, held))
    if state.phase is Phase.PRODUCE and state.config.options.buy_and_ship:
        state.phase, state.acted_this_turn = Phase.SELL, False
    else:
        _next_turn(state)


def _next_turn(state: State) -> None:
    state.turn += 1
    state.acted_this_turn = False
    state.sold_this_turn.clear()
    shipping = state.config.options.buy_and_ship and state.phase is Phase.SELL and state.selling_pass == 1
    if shipping and state.turn < len(state.order):
        state.phase = Phase.PRODUCE


def _run_on(state: State, events: list[Event]) -> bool:
    """Take one step that needs no decision. False when there is none."""
    all_have_played = state.turn == len(state.order)
    match state.phase:
        case Phase.SETUP:
            _begin(state, events, Phase.DEVELOP)
        case Phase.DEVELOP if all_have_played:
            _begin(state, events, Phase.PRODUCE)
        case Phase.PRODUCE if all_have_played:
            _begin(state, events, Phase.SELL)
        case Phase.SELL if all_have_played:
            _end_pass(state, events)
        case Phase.SELL if not (state.acted_this_turn or sellable(state, state.mover)):
            _next_turn(state)
        case Phase.TAXES:
            _collect_taxes(state, events)
        case Phase.MARKET if state.market_due:
            locomotive, treatment = state.market_due.pop(0)
            state.rolls_due = market.treat(state.space(locomotive), treatment, events)
        case Phase.MARKET:
            state.round += 1
            _begin(state, events, Phase.DEVELOP)
        case _:
            return False
    return True


def _begin(state: State, events: list[Event], phase: Phase) -> None:
    state.phase, state.turn, state.selling_pass = phase, 0, 1
    events.append(ev.PhaseBegan(state.round, phase))


def _end_pass(state: State, events: list[Event]) -> None:
    if state.sale_this_pass:
        state.turn, state.sale_this_pass = 0, False
        state.selling_pass += 1
        return
    for player in state.players:
        for owned in player.hand.values():
            owned.spent_production_units = 0
    _begin(state, events, Phase.TAXES)


def _collect_taxes(state: State, events: list[Event]) -> None:
    for number in state.order:
        player = state.players[number]
        due = tax(player.coins)
        player.coins -= due
        events.append(ev.Taxed(number, due, player.coins))
    most = max(player.coins for player in state.players)
    if most >= WINNING_COINS:
        state.phase = Phase.OVER
        state.winners = tuple(number for number, player in enumerate(state.players) if player.coins == most)
        events.append(ev.GameEnded(state.winners))
        return
    state.order.sort(key=lambda number: state.players[number].coins)
    events.append(ev.OrderSet(tuple(state.order)))
    _begin(state, events, Phase.MARKET)
    state.market_due = market.agenda(state)


_MOVES: dict[str, Callable[..., None]] = {
    "roll": _roll,
    "develop": _develop,
    "pass": _end_turn,
    "buy": _buy,
    "shift": _shift,
    "sell": _sell,
    "done": _end_turn,
}
