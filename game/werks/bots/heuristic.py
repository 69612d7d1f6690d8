"""The `normal` bot, which also stands in for the rivals when `hard` looks ahead.

It values each unit by what it sells this round, given the turn order, plus what it should sell while its market
and the game last. It then spends on the best return for a coin until nothing clears the bar.
"""

from game.werks.bots import demand
from game.werks.bots.demand import LONGEST_QUEUE, QUEUE_STEPS, next_unit
from game.werks.bots.style import Style
from game.werks.bots.table import Step, Table
from game.werks.config import WINNING_COINS
from game.werks.selling import Orders, sell_out

# A horizon counts the half rounds left after this one.
FAR_HORIZON = 2 * demand.ROUNDS_AHEAD
_OPENING_INCOME = 30
_MOST_ADDED = 4
_LONG_LIFE = 4

# A space as one player sees it: open orders, the rivals' units in turn order with 0 for the player's own,
# the player's seat, the price of a sale, the queue ahead of their units, and the prospects by place in that queue.
Stall = tuple[Orders, tuple[int, ...], int, float, float, list[float]]


class Heuristic:
    def __init__(self, style: Style) -> None:
        self.style = style
        marks = (style.bar_last, style.bar_two, style.bar_three, style.bar_four)
        marks_by_round = (*marks, (style.bar_four + style.bar_early) / 2, style.bar_early)
        self._bars = [(marks_by_round[h // 2] + marks_by_round[(h + 1) // 2]) / 2 for h in range(FAR_HORIZON + 1)]
        self._prospects: dict[tuple[int, int, int, int], list[float]] = {}

    def develop(self, table: Table, player: int) -> int:
        offers = table.on_offer(player)
        choice = self._best_design(table, player, offers) if offers else 0
        if choice:
            table.develop(player, choice)
        return choice

    def produce(self, table: Table, player: int, thrift: float = 1.0) -> list[Step]:
        """`thrift` scales the bar, which gives `hard` a second plan to start from."""
        hand, coins, units, worth = table.hands[player], table.coins, table.units, self._unit_worth
        steps: list[Step] = []
        if not hand or not coins[player]:
            return steps
        horizon, sellers = self._horizon(table, player), table.sellers
        bar, buyers = thrift * self._bars[horizon], sellers[sellers.index(player) + 1 :]
        # By card, the worth of one more unit and of the last one. Card 0 is the bank, where new units come from.
        stalls, gains, losses = {}, {}, {0: 0.0}
        for key in hand:
            losses[key] = 0.0
            if table.dice[key]:
                stalls[key] = self._stall(table, player, key, horizon, buyers)
                gains[key] = worth(stalls[key], units[key][player] + 1)
                if key != hand[-1]:
                    losses[key] = worth(stalls[key], units[key][player])
        unit_cost = table.layout.unit_cost
        while step := _best_step(gains, losses, unit_cost, coins[player], bar):
            source, target = step
            table.add_unit(player, source, target)
            steps.append(step)
            losses[target], gains[target] = gains[target], worth(stalls[target], units[target][player] + 1)
            if source and source not in hand:
                del losses[source]
                gains.pop(source, None)
            elif source in stalls:
                gains[source], losses[source] = losses[source], worth(stalls[source], units[source][player])
        return steps

    def hold(self, table: Table, player: int) -> int:
        """The card to hold back, if the places that this gains in the turn order are worth its sales; or else 0."""
        place, coins = standing(table, player)
        if not (place and self.style.place_share):
            return 0
        best, best_gain = 0, 0.0
        for key in table.hands[player]:
            if table.units[key][player] and table.orders[key]:
                trial = table.fork(table.future)
                trial.hold(player, key)
                new_place, kept = standing(trial, player)
                if new_place is not None and new_place < place:
                    gain = (place - new_place) * self.style.place_share * coins - (coins - kept)
                    if gain > best_gain:
                        best, best_gain = key, gain
        return best

    def _horizon(self, table: Table, player: int) -> int:
        """How long the game will last if whoever is nearest to winning saves from now on."""
        coins, style = table.coins, self.style
        if max(coins) + 5 * max(table.earned) < WINNING_COINS:
            return FAR_HORIZON  # nobody is near, so the sums below can be spared
        soonest = float(demand.ROUNDS_AHEAD)
        for other, income in enumerate(table.incomes()):
            total = coins[other] + income
            total -= total // 10
            if total >= WINNING_COINS:
                return 0
            delay = style.lead_delay if other == player else style.rival_delay
            rounds = demand.rounds_to_win(total, income * style.income_growth) + delay
            if rounds < soonest:
                soonest = rounds
        return max(int(2 * soonest + 0.5), 1)

    def _stall(self, table: Table, player: int, key: int, horizon: int, buyers: list[int]) -> Stall:
        """`buyers` have yet to produce this round, and are expected to add units of their own."""
        style, layout, held = self.style, table.layout, table.units[key][:]
        held[player] = 0
        for rival in buyers:
            if held[rival]:
                added = style.rival_shifting + style.rival_spending * table.coins[rival] / layout.unit_cost[key]
                held[rival] += int(added) if added < _MOST_ADDED else _MOST_ADDED
        queue = style.rival_growth * (len(held) - held.count(0)) + style.newcomers * table.cards[key]
        market = (table.dice[key] or 1, layout.max_dice[key], demand.ageing(table, key), horizon)
        prospects = self._prospects.get(market) or self._work_out_prospects(*market)
        orders = (table.first_order,) if key == table.frontier else table.orders[key]
        return orders, table.in_turn(held), table.sellers.index(player), layout.income[key], queue, prospects

    def _work_out_prospects(self, dice: int, max_dice: int, ageing: int, horizon: int) -> list[float]:
        """By place in the queue, the discounted sales that a unit can expect in later rounds."""
        style = self.style
        calm_rounds = round(style.first_launch + style.launch_pace * ageing)
        discount = style.late_discount + (style.discount - style.late_discount) * (horizon / FAR_HORIZON) ** 2
        sales = [0.0] * LONGEST_QUEUE
        for ahead, count in enumerate(demand.dice_ahead(dice, max_dice, ageing, calm_rounds)):
            weight = discount ** (ahead + 1) * min(horizon / 2 - ahead, 1)
            if weight > 0 and count:
                chances = demand.chance_of_orders(count)
                sales = [sold + weight * chance for sold, chance in zip(sales, chances, strict=True)]
        self._prospects[dice, max_dice, ageing, horizon] = sales
        return sales

    def _unit_worth(self, stall: Stall, count: int) -> float:
        """The coins that the player's unit number `count` is worth."""
        orders, rivals, seat, price, queue, prospects = stall
        style = self.style
        gain, denied, ahead = next_unit(orders, rivals, seat, count)
        place = int(QUEUE_STEPS * (queue + style.own_queue * count + style.rival_queue * ahead))
        later = prospects[place] if place < LONGEST_QUEUE else 0.0
        if count == 1:
            later += later * style.keep_card
        return price * (gain + style.denial * denied + later)

    def _best_design(self, table: Table, player: int, offers: list[int]) -> int:
        style, layout, coins, horizon = self.style, table.layout, table.coins[player], self._horizon(table, player)
        idle, spare = _slack(table, player)
        opening, lateness = max(1 - max(table.earned) / _OPENING_INCOME, 0.0), 1 - horizon / FAR_HORIZON
        price = style.price + style.opening_price * opening + style.late_price * lateness
        price += style.busy_price * min(spare / coins, 1) + style.table_price * (len(table.coins) - 3)
        best, best_score = 0, 0.0
        for key in offers:
            reusable = sum([capital for source, capital in idle if source < key]) if idle else 0
            score = self._design_worth(table, player, key, reusable, horizon) - layout.cost[key] * price
            life = min(demand.ageing(table, key) + 1, _LONG_LIFE) * layout.max_dice[key] / _LONG_LIFE
            score += style.lasting * max(life, 0) * layout.income[key] * (1 - lateness)
            if key == table.frontier:
                score += self._launch_worth(table, player, key)
            if score > best_score:
                best, best_score = key, score
        return best

    def _launch_worth(self, table: Table, player: int, key: int) -> float:
        """Being first to a design also opens the next one to rivals, and starts the decline of an older one."""
        style, income, aged = self.style, table.layout.income, table.layout.predecessor[key]
        units = table.units[aged]
        rivals_lead = (sum(units) - units[player]) / (len(units) - 1) - units[player] if table.dice[aged] else 0
        return style.launch * income[key] + style.spoiling * rivals_lead * income[aged]

    def _design_worth(self, table: Table, player: int, key: int, reusable: int, horizon: int) -> float:
        """What a new card's units would bring in beyond the bar, as far as they can be paid for this round."""
        style, unit_cost = self.style, table.layout.unit_cost[key]
        stall = self._stall(table, player, key, horizon, table.sellers)
        bar = unit_cost * style.unit_bar * self._bars[horizon] / style.bar_early
        affordable = (table.coins[player] - table.layout.cost[key] + reusable) // unit_cost
        worth = self._unit_worth(stall, 1) - bar
        for count in range(2, affordable + 2):
            surplus = self._unit_worth(stall, count) - bar
            if reusable > 0:
                surplus += style.idle_units * min(reusable, unit_cost)
                reusable -= unit_cost
            if surplus <= 0:
                break
            worth += surplus
        return worth


def standing(table: Table, player: int) -> tuple[int | None, int]:
    """If selling began now: the player's next place from 0, or None if the game would end; and coins after tax."""
    totals = [coins + income for coins, income in zip(table.coins, table.incomes(), strict=True)]
    left = [total - total // 10 for total in totals]
    place = sorted(table.order, key=left.__getitem__).index(player)
    return None if max(left) >= WINNING_COINS else place, left[player]


def _slack(table: Table, player: int) -> tuple[list[tuple[int, int]], int]:
    """The coins tied up in units that will not sell, by card, and the coins that open orders could still use."""
    idle, spare, seat = [], 0, table.sellers.index(player)
    for key in table.hands[player]:
        units, unit_cost = table.units[key], table.layout.unit_cost[key]
        sold, left = sell_out(table.orders[key], table.in_turn(units))
        if sold[seat] < units[player]:
            idle.append((key, (units[player] - sold[seat]) * unit_cost))
        elif left:
            spare += sum(left) * unit_cost
    return idle, spare


def _best_step(
    gains: dict[int, float], losses: dict[int, float], unit_cost: tuple[int, ...], coins: int, bar: float
) -> Step | None:
    """The affordable purchase or shift with the best return for a coin, if that is above the bar."""
    best = None
    for target, gain in gains.items():
        if gain <= 0:
            continue
        full_price = unit_cost[target]
        for source, loss in losses.items():
            if source >= target:
                break
            price = full_price - unit_cost[source]
            if price <= coins and gain - loss > bar * price:
                best, bar = (source, target), (gain - loss) / (price or 1)
    return best
