"""A greedy bot that plays by the open orders. The built-in bots were not tuned against it.

It develops the design with the most coins of unserved orders, moves idle units up, buys units that will sell
this round, and saves once somebody is three rounds from winning.
"""

from typing import Any

Position = dict[str, Any]


def units(player: Position, key: int) -> int:
    return sum(card["units"] for card in player["cards"] if card["locomotive"] == key)


def sales(position: Position, key: int, extra: int = 0) -> list[int]:
    """What each player would sell of a design if the mover had `extra` more units."""
    space = position["spaces"][key - 1]
    dice = list(space["existing"]) or [space["initial"]] * bool(space["initial"])
    ready = [units(player, key) for player in position["players"]]
    ready[position["player"]] += extra
    sold = [0] * len(ready)
    while dice and sold != ready:
        for player in position["order"]:
            if dice and (left := ready[player] - sold[player]):
                face = left if left in dice else max(dice)
                dice.remove(face)
                dice += [face - left] if face > left else []
                sold[player] += min(face, left)
    return sold


def rounds_left(position: Position) -> int:
    live = [space["id"] for space in position["spaces"] if space["existing"]]
    takings = [[sold * key for sold in sales(position, key)] for key in live]
    coins = [player["coins"] for player in position["players"]]
    for rounds in range(1, 8):
        coins = [0.9 * (held + sum(row[player] for row in takings)) for player, held in enumerate(coins)]
        if max(coins) >= 300:
            return rounds
    return 8


def develop(position: Position, legal: list[str]) -> str:
    me, rounds = position["player"], rounds_left(position)
    successors = {1: 5, 2: 6, 3: 7, 4: 9, 5: 8, 6: 10, 7: 12, 8: 11, 10: 13, 11: 14}

    def profit(action: str) -> float:
        if action == "pass":
            return 0
        key = int(action.split()[1])
        ageing = key in successors and position["spaces"][successors[key] - 1]["existing"]
        orders = sales(position, key, 6)[me] + (0 if ageing else 1.5)
        return float(key * orders * min(rounds - 1.5, 1 if ageing else 2.5) - 8 * key)

    return max(legal[::-1], key=profit)


def produce(position: Position, legal: list[str]) -> str:
    me, rounds = position["player"], min(rounds_left(position), 4)

    def return_on_a_coin(action: str) -> float:
        if action == "done":
            return 1.5
        *source, target = map(int, action.split()[1:])
        gain = target * (sales(position, target, 1)[me] - sales(position, target)[me])
        gain -= sum(key * (sales(position, key)[me] - sales(position, key, -1)[me]) for key in source)
        return gain * rounds / (2 * (target - sum(source))) + (0.5 if rounds < 3 else 0.1) + target / 1000

    return max(legal, key=return_on_a_coin)


def choose(position: Position, legal: list[str]) -> str:
    if position["phase"] == "sell":
        return legal[0]
    return develop(position, legal) if position["phase"] == "develop" else produce(position, legal)
