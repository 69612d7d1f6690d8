"""Sends steps from one of our processes to another in pieces, so that receiving them never stalls a window."""

import io
import pickle
from collections.abc import Iterable, Iterator

from game.planner.engine.history import Step

_CHANGES_IN_A_PIECE = 1_500


def pack(steps: Iterable[Step]) -> Iterator[bytes]:
    """The pieces share one pickler, so tags and records that several hold are sent once and stay shared."""
    stream = io.BytesIO()
    pickler = pickle.Pickler(stream, pickle.HIGHEST_PROTOCOL)
    for batch in _batches(steps):
        pickler.dump(batch)
        yield stream.getvalue()
        stream.seek(0)
        stream.truncate()


def _batches(steps: Iterable[Step]) -> Iterator[list[object]]:
    """Each step without its box changes, followed by lists of those."""
    batch: list[object] = []
    room = _CHANGES_IN_A_PIECE
    for step in steps:
        batch.append(step._replace(boxes=[]))
        sent = 0
        while sent < len(step.boxes):
            changes = step.boxes[sent : sent + room]
            batch.append(changes)
            sent, room = sent + len(changes), room - len(changes)
            if not room:
                yield batch
                batch, room = [], _CHANGES_IN_A_PIECE
    yield batch


class Unpacker:
    """Feed it the pieces of one `pack`, in order. They must come from our own worker: a pickle can run code."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self._stream = io.BytesIO()
        self._unpickler = pickle.Unpickler(self._stream)

    def feed(self, piece: bytes) -> None:
        self._stream.seek(0)
        self._stream.truncate()
        self._stream.write(piece)
        self._stream.seek(0)
        for item in self._unpickler.load():
            if isinstance(item, Step):
                self.steps.append(item)
            else:
                self.steps[-1].boxes.extend(item)
