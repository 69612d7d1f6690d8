"""The smallest game: add numbers to a total that may not pass ten."""

from game.core.session import Refused


class Counting:
    kind = "werks"

    def __init__(self, limit=10):
        self.limit = limit

    def describe(self):
        return {"limit": self.limit}

    def start(self):
        return []

    def copy(self, state):
        return list(state)

    def apply(self, state, action):
        if sum(state) + int(action) > self.limit:
            raise Refused(f"The total may not pass {self.limit}")
        state.append(int(action))
