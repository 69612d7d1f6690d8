"""Turns the rules' events into beats: what travels where, with what sound and caption."""

from collections.abc import Callable, Iterator, Sequence

from game.core.english import counted, listed
from game.ui.drawing.geometry import Rect, centred
from game.werks import events as ev
from game.werks.ageing import market_forecast
from game.werks.model import Area, Phase, State
from game.werks.view import look
from game.werks.view.tabletop.places import Places
from game.werks.view.tabletop.shown_table import Beat, Callout, Flight, ShownTable

Beats = Iterator[Beat]
_ORDERS, _INITIAL, _CUSTOMERS = Area.EXISTING_ORDERS, Area.INITIAL_ORDERS, Area.CUSTOMER_BASE


class Choreographer:
    """A piece leaves the shown table before its beat and joins it afterwards, so it is never in two places."""

    def __init__(
        self,
        shown_table: ShownTable,
        names: Sequence[str],
        places: Callable[[], Places],
        in_hand: Callable[[int, int], Rect | None],
    ) -> None:
        """`in_hand` says where a player's new card will lie, if their hand is in view."""
        self._shown_table, self._names, self._places, self._in_hand = shown_table, names, places, in_hand
        self._treated = 0

    def script(self, events: Sequence[ev.Event], outcome: State) -> Beats:
        for event in events:
            yield from self.beats(event)
        self._shown_table.arrive_at(outcome)

    def beats(self, event: ev.Event) -> Beats:
        match event:
            case ev.PhaseBegan():
                yield from self._begin_phase(event)
            case ev.Developed():
                yield from self._develop(event)
            case ev.OrderOpened():
                yield from self._open_order(event)
            case ev.CardsWithdrawn():
                yield from self._withdraw(event)
            case ev.DieRolled():
                yield from self._roll(event)
            case ev.Bought():
                yield from self._buy(event)
            case ev.Shifted():
                yield from self._shift(event)
            case ev.Sold():
                yield from self._sell(event)
            case ev.TurnEnded(idle=True):
                idle = {Phase.DEVELOP: "passes", Phase.PRODUCE: "buys nothing"}.get(event.phase, "holds back")
                self._shown_table.caption = f"{self._names[event.player]} {idle}."
                yield Beat(0.4)
            case ev.TurnEnded(held=held) if held:
                names = listed(self._table.space(key).locomotive.name for key in held)
                self._shown_table.caption = f"{self._names[event.player]} holds back {names}."
                yield Beat(0.6, row=held[0])
            case ev.Taxed():
                yield from self._tax(event)
            case ev.OrderSet():
                yield from self._reorder(event)
            case ev.MarketTreated():
                self._treat(event)
            case ev.DieAdded():
                yield from self._add_die(event)
            case ev.DieRemoved():
                yield from self._remove_die(event)
            case ev.Rusted():
                self._shown_table.forecast.pop(event.locomotive, None)
                yield Beat(0.7, sound="rust", row=event.locomotive)

    @property
    def _table(self) -> State:
        return self._shown_table.shown

    def _begin_phase(self, event: ev.PhaseBegan) -> Beats:
        table, shown_table = self._table, self._shown_table
        table.round, table.phase, shown_table.actor = event.round, event.phase, None
        shown_table.caption = "Everyone pays a tenth of their coins." if event.phase is Phase.TAXES else ""
        shown_table.forecast, self._treated = market_forecast(table), 0
        if event.phase is Phase.TAXES:
            for player in table.players:
                for owned in player.hand.values():
                    owned.spent_production_units = 0
        yield Beat(0.2)

    def _develop(self, event: ev.Developed) -> Beats:
        key, player, space = event.locomotive, self._table.players[event.player], self._table.space(event.locomotive)
        self._shown_table.caption = f"{self._names[event.player]} develops {space.locomotive.name} for {event.cost}."
        pile, purse = self._cell(self._places().cards, key), self._purse(event.player)
        player.coins -= event.cost
        yield Beat(0.35, _coins(event.cost, purse, pile), "coins", key, [Callout(f"−{event.cost}", purse, False)])
        card = space.cards.pop(0)
        flight = Flight(space.locomotive, pile, self._in_hand(event.player, key) or self._holding(event.player, key))
        yield Beat(0.8, [flight], "whistle" if space.initial_orders else "card", key)
        player.take(card)

    def _open_order(self, event: ev.OrderOpened) -> Beats:
        key, space = event.locomotive, self._table.space(event.locomotive)
        start, end = self._box(key, _INITIAL), self._box(key, _ORDERS, len(space.existing_orders))
        self._shown_table.forecast[key] = market_forecast(_with_order_opened(self._table, key))[key]
        space.initial_orders = 0
        yield Beat(0.4, [Flight(look.die_picture(event.face), start, end)], row=key)
        space.existing_orders.append(event.face)

    def _withdraw(self, event: ev.CardsWithdrawn) -> Beats:
        space, pile = self._table.space(event.locomotive), self._cell(self._places().cards, event.locomotive)
        self._shown_table.caption = f"The unsold cards of {space.locomotive.name} leave the game."
        space.cards.clear()
        flights = [Flight(look.CARD, pile, pile.move(60, -30), 0.2, n / 10, True) for n in range(min(event.count, 4))]
        yield Beat(0.6, flights, "card", event.locomotive)

    def _roll(self, event: ev.DieRolled) -> Beats:
        key, space, initial = event.locomotive, self._table.space(event.locomotive), event.area is _INITIAL
        end = self._box(key, event.area, len(space.existing_orders))
        start = end.move(90, -50)
        if event.from_customer_base:
            space.customer_base.pop()
            start = self._box(key, _CUSTOMERS, len(space.customer_base))
        elif initial:
            self._shown_table.caption = f"{space.locomotive.name} opens with an order for {event.face}."
        flight = Flight(look.die_picture(event.face, initial=initial), start, end, turns=1)
        yield Beat(0.55 if initial else 0.3, [flight], "dice", key)
        if initial:
            space.initial_orders = event.face
        else:
            space.existing_orders.append(event.face)

    def _buy(self, event: ev.Bought) -> Beats:
        player, key = self._table.players[event.player], event.locomotive
        self._shown_table.caption = (
            f"{self._names[event.player]} buys production for {player.hand[key].locomotive.name}."
        )
        player.coins -= event.cost
        purse = self._purse(event.player)
        flight = Flight(look.UNIT, purse, _piece(self._holding(event.player, key)), 0.5)
        yield Beat(0.3, [flight], "unit", key, [Callout(f"−{event.cost}", purse, False)])
        player.hand[key].production_units += 1

    def _shift(self, event: ev.Shifted) -> Beats:
        player = self._table.players[event.player]
        source, target = player.hand[event.source], player.hand[event.target]
        names = f"{source.locomotive.name} to {target.locomotive.name}"
        self._shown_table.caption = f"{self._names[event.player]} shifts production from {names}."
        player.coins -= event.cost
        source.production_units -= 1
        start, end = (_piece(self._holding(event.player, key)) for key in (event.source, event.target))
        paid = Callout(f"−{event.cost}", self._purse(event.player), False)
        yield Beat(0.3, [Flight(look.UNIT, start, end, 0.5)], "unit", event.target, [paid])
        target.production_units += 1
        if event.discarded:
            del player.hand[event.source]
            yield Beat(0.3, [Flight(look.CARD, start, start.move(40, -20), 0.2, fades=True)], "card")

    def _sell(self, event: ev.Sold) -> Beats:
        key, player, space = event.locomotive, self._table.players[event.player], self._table.space(event.locomotive)
        sold = f"{event.units} {space.locomotive.name} for {counted(event.coins, 'coin')}"
        self._shown_table.caption = f"{self._names[event.player]} sells {sold}."
        order, purse = self._box(key, _ORDERS, event.box), self._purse(event.player)
        player.hand[key].spent_production_units += event.units
        if event.fit is ev.Fit.PARTIAL:
            space.existing_orders[event.box] -= event.units
            die = Flight(look.die_picture(event.face - event.units), order, order, turns=0.5)
        else:
            die = Flight(look.die_picture(event.face), order, self._box(key, _CUSTOMERS, len(space.customer_base)))
            del space.existing_orders[event.box]
        takings = Callout(f"+{event.coins}", self._holding(event.player, key), True)
        yield Beat(0.65, [*_coins(event.coins, order, purse), die], "coins", key, [takings])
        player.coins += event.coins
        if event.fit is not ev.Fit.PARTIAL:
            space.customer_base.append(event.face)

    def _tax(self, event: ev.Taxed) -> Beats:
        self._table.players[event.player].coins = event.coins_left
        if event.tax:
            purse = self._purse(event.player)
            flights = [coin._replace(fades=True) for coin in _coins(event.tax, purse, purse.move(-90, -70))]
            yield Beat(0.35, flights, "coins", callouts=[Callout(f"−{event.tax}", purse, False)])

    def _reorder(self, event: ev.OrderSet) -> Beats:
        earlier, self._table.order = self._table.order, list(event.order)
        self._shown_table.caption = (
            f"The poorest goes first: {', '.join(self._names[player] for player in event.order)}."
        )
        if earlier != self._table.order:
            yield Beat(0.7, sound="card", earlier_order=earlier)

    def _treat(self, event: ev.MarketTreated) -> None:
        self._shown_table.forecast.pop(self._treated, None)
        self._treated = event.locomotive
        if forecast := self._shown_table.forecast.get(event.locomotive):
            self._shown_table.caption = forecast.text

    def _add_die(self, event: ev.DieAdded) -> Beats:
        customers = self._table.space(event.locomotive).customer_base
        end = self._box(event.locomotive, _CUSTOMERS, len(customers))
        chip = _piece(self._places().caption(event.locomotive, _CUSTOMERS))
        yield Beat(0.25, [Flight(look.FILLED_ORDER, chip, end)], row=event.locomotive)
        customers.append(1)

    def _remove_die(self, event: ev.DieRemoved) -> Beats:
        space, open_order = self._table.space(event.locomotive), event.area is _ORDERS
        del (space.existing_orders if open_order else space.customer_base)[event.box]
        start = self._box(event.locomotive, event.area, event.box)
        picture = look.die_picture(event.face) if open_order else look.FILLED_ORDER
        yield Beat(0.4, [Flight(picture, start, start.move(36, 30), 0.4, fades=True)], "unit", event.locomotive)

    def _box(self, locomotive: int, area: Area, index: int = 0) -> Rect:
        return self._places().box(locomotive, area, index)

    def _cell(self, column: Rect, locomotive: int) -> Rect:
        return _piece(self._places().cell(column, locomotive))

    def _purse(self, player: int) -> Rect:
        return _piece(self._places().seat_head(self._table.order.index(player))).move(0, 8)

    def _holding(self, player: int, locomotive: int) -> Rect:
        return self._places().holding(self._table.order.index(player), locomotive)


def _piece(place: Rect) -> Rect:
    return centred(place, 22, 22)


def _coins(amount: int, start: Rect, end: Rect) -> list[Flight]:
    """More coins for a larger sum."""
    count = min(6, round(amount**0.5))
    return [Flight(look.COIN, _piece(start), _piece(end), delay=0.07 * index) for index in range(count)]


def _with_order_opened(table: State, locomotive: int) -> State:
    opened = table.copy()
    space = opened.space(locomotive)
    space.existing_orders.append(space.initial_orders)
    return opened
