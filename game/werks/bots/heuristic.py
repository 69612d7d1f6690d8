"""The `normal` bot, which also plays every seat in `hard`'s simulated futures.

It values each unit by what it sells this round, given the turn order, plus what it should sell while its market
and the game last. It then spends on the best return for a coin until nothing clears the bar.
"""

from game.werks.bots import demand
from game.werks.bots.demand import LONGEST_QUEUE, QUEUE_STEPS, next_unit
from game.werks.bots.style import Style
from game.werks.bots.table import Step, Table, sell_out
from game.werks.config import WINNING_COINS

# A horizon counts the half rounds left after this one.
FAR_HORIZON = 2 * demand.ROUNDS_AHEAD
_MOST_UNITS_WEIGHED = 12


class Heuristic:
    def __init__(self, style: Style) -> None:
        self.style = style
        marks = (style.bar_last, style.bar_two, style.bar_three, style.bar_four)
        marks_by_round = (*marks, (style.bar_four + style.bar_early) / 2, style.bar_early)
        self._bars = [(marks_by_round[h // 2] + marks_by_round[(h + 1) // 2]) / 2 for h in range(FAR_HORIZON + 1)]
        self._prospects: dict[tuple[int, int, int, int], list[float]] = {}

    def horizon(self, table: Table, player: int) -> int:
        """How long the game will last if whoever is nearest to winning saves from now on."""
        coins, style = table.coins, self.style
        if max(coins) + 7 * max(table.earned) < WINNING_COINS:
            return FAR_HORIZON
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

    def prospects(self, table: Table, key: int, horizon: int) -> list[float]:
        """By place in the queue, the discounted sales that a unit of this design can expect in later rounds."""
        layout, frontier = table.layout, table.frontier
        successor = layout.successor[key]
        if not successor:
            ageing = demand.TIMELESS
        elif successor >= frontier:
            ageing = min(successor - frontier, demand.TIMELESS)
        elif 0 < layout.successor[successor] < frontier:
            ageing = demand.RETIRING
        else:
            ageing = demand.FILLING if table.dice[layout.predecessor[key]] else demand.SHRINKING
        market = (table.dice[key] or 1, layout.max_dice[key], ageing, horizon)
        return self._prospects.get(market) or self._work_out_prospects(*market)

    def _work_out_prospects(self, dice: int, max_dice: int, ageing: int, horizon: int) -> list[float]:
        calm_rounds = round(self.style.first_launch + self.style.launch_pace * ageing)
        sales = [0.0] * (LONGEST_QUEUE + 1)
        for ahead, count in enumerate(demand.dice_ahead(dice, max_dice, ageing, calm_rounds)):
            weight = self.style.discount ** (ahead + 1) * min(horizon / 2 - ahead, 1)
            if weight > 0 and count:
                chances = demand.chance_of_orders(count)
                sales = [sold + weight * chance for sold, chance in zip(sales, chances, strict=True)]
        self._prospects[dice, max_dice, ageing, horizon] = sales
        return sales

    def _unit_worth(self, table: Table, key: int, seat: int, count: int, prospects: list[float]) -> float:
        """The coins that a player's unit number `count` on a design is worth."""
        style = self.style
        orders = (table.first_order,) if key == table.frontier else table.orders[key]
        gain, denied, ahead, rivals = next_unit(orders, table.in_turn(table.units[key]), seat, count)
        queue = style.own_queue * count + style.rival_queue * ahead + style.rival_growth * rivals
        place = int(QUEUE_STEPS * (queue + style.newcomers * table.cards[key]))
        later = prospects[place] if place < LONGEST_QUEUE else 0.0
        if count == 1:
            later += later * style.keep_card
        return table.layout.income[key] * (gain + style.denial * denied + later)

    def develop(self, table: Table, player: int) -> int:
        coins = table.coins[player]
        offers = table.on_offer(player, coins)
        choice = self._best_design(table, player, offers, coins, self.horizon(table, player)) if offers else 0
        if choice:
            table.develop(player, choice)
        return choice

    def _best_design(self, table: Table, player: int, offers: list[int], coins: int, horizon: int) -> int:
        style, layout = self.style, table.layout
        seat = table.sellers.index(player)
        idle, spare = self._slack(table, player, seat)
        price = style.price + style.late_price * (1 - horizon / FAR_HORIZON) + style.busy_price * min(spare / coins, 1)
        best, best_score = 0, 0.0
        for key in offers:
            cost = layout.cost[key]
            reusable = sum([capital for source, capital in idle if source < key]) if idle else 0
            score = self._design_worth(table, key, seat, coins - cost, reusable, horizon)
            score -= cost * (price - style.rich_price * min(coins / cost - 1, 3))
            if key == table.frontier:
                aged = layout.predecessor[key]
                score -= cost * style.launch_price
                if table.dice[aged]:
                    units = table.units[aged]
                    lead = (sum(units) - units[player]) / (len(units) - 1) - units[player]
                    score += style.spoiling * lead * layout.income[aged]
            if score > best_score:
                best, best_score = key, score
        return best

    def _slack(self, table: Table, player: int, seat: int) -> tuple[list[tuple[int, int]], int]:
        """The coins tied up in units that will not sell, by card, and the coins that open orders could still use."""
        idle, spare = [], 0
        for key in table.hands[player]:
            units, unit_cost = table.units[key], table.layout.unit_cost[key]
            sold, left = sell_out(table.orders[key], table.in_turn(units))
            if sold[seat] < units[player]:
                idle.append((key, (units[player] - sold[seat]) * unit_cost))
            elif left:
                spare += sum(left) * unit_cost
        return idle, spare

    def _design_worth(self, table: Table, key: int, seat: int, coins: int, reusable: int, horizon: int) -> float:
        """What a new card's units would bring in beyond the bar, as far as they could be paid for."""
        style, unit_cost = self.style, table.layout.unit_cost[key]
        prospects = self.prospects(table, key, horizon)
        bar = unit_cost * style.unit_bar * self._bars[horizon] / style.bar_early
        at_once = 1 + (coins + reusable) // unit_cost
        soon = at_once + 1 + table.earned[table.sellers[seat]] // unit_cost
        worth = self._unit_worth(table, key, seat, 1, prospects)
        used = 0
        for count in range(2, min(soon, _MOST_UNITS_WEIGHED) + 1):
            surplus = self._unit_worth(table, key, seat, count, prospects) - bar
            if used < reusable:
                surplus += style.idle_units * min(reusable - used, unit_cost)
                used += unit_cost
            if surplus <= 0:
                break
            worth += surplus if count <= at_once else surplus * style.later_units
        return worth - bar

    def _reserve(self, table: Table, player: int, horizon: int) -> int:
        """The coins to keep back so as to afford next round's development, if this round's income will not."""
        income, cost = table.earned[player], table.layout.cost
        if horizon < FAR_HORIZON or income * 0.9 >= cost[min(table.frontier, len(cost) - 1)]:
            return 0
        purse = int((table.coins[player] + income) * 0.9)
        offers = table.on_offer(player, purse)
        wish = self._best_design(table, player, offers, purse, horizon) if offers else 0
        return int(cost[wish] / 0.9) - income if wish else 0

    def produce(self, table: Table, player: int, thrift: float = 1.0, favourite: int = 0) -> list[Step]:
        """`thrift` scales the bar and `favourite` is a card to overrate: `hard` gets its rival plans from these."""
        hand, coins, unit_cost, units = table.hands[player], table.coins, table.layout.unit_cost, table.units
        horizon, seat = self.horizon(table, player), table.sellers.index(player)
        bar, reserve = self._bars[horizon] * thrift, self._reserve(table, player, horizon)
        # By card, the worth of one more unit and of the last one. Card 0 is the bank, where new units come from.
        gains, losses = {}, {0: 0.0}

        def weigh(key: int) -> None:
            if table.dice[key]:
                prospects, count = self.prospects(table, key, horizon), units[key][player]
                bias = 1.5 if key == favourite else 1.0
                gains[key] = bias * self._unit_worth(table, key, seat, count + 1, prospects)
                losses[key] = bias * self._unit_worth(table, key, seat, count, prospects)
            else:
                losses[key] = 0.0

        for key in hand:
            weigh(key)
        steps: list[Step] = []
        while step := self._best_step(gains, losses, unit_cost, coins[player], bar, reserve):
            source, target = step
            table.add_unit(player, source, target)
            steps.append(step)
            weigh(target)
            if source in hand:
                weigh(source)
            elif source:
                gains.pop(source, None)
                del losses[source]
        return steps

    def _best_step(
        self,
        gains: dict[int, float],
        losses: dict[int, float],
        unit_cost: tuple[int, ...],
        coins: int,
        bar: float,
        reserve: int,
    ) -> Step | None:
        best, best_return = None, bar
        for target, gain in gains.items():
            if gain <= 0:
                continue
            for source, loss in losses.items():
                if source >= target:
                    break
                price = unit_cost[target] - unit_cost[source]
                if price <= coins:
                    coin_return = (gain - loss) / (price or 0.5)
                    if coins - price < reserve:
                        coin_return -= self.style.saving
                    if coin_return > best_return:
                        best, best_return = (source, target), coin_return
        return best
