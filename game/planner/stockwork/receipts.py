"""The note under an edit by which a delivery or an order is known again, whatever its file is called by then."""

import datetime
import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

_NOTE = re.compile(r"(delivery|order) ([0-9a-f]{12}) of (\d{4}-\d\d-\d\d)(?:: (.*))?")


class Batch(NamedTuple):
    """A delivery note or one order, as it was read. Correcting its lines afterwards does not make it another."""

    file: str
    order: str
    """Its number, if the list has a column for that."""
    digest: str

    @property
    def name(self) -> str:
        """A bare number would be taken for one of cartons."""
        return f"order {self.order}" if self.order.isdecimal() else self.order or self.file


class Receipt(NamedTuple):
    kind: str
    """`delivery` or `order`."""
    digest: str
    date: str
    name: str

    def __str__(self) -> str:
        return f"{self.kind} {self.digest} of {self.date}" + f": {self.name}" * bool(self.name)

    @property
    def complaint(self) -> str:
        verb = "received" if self.kind == "delivery" else "picked"
        return f"this {self.kind} was already {verb} on {self.date}" + f" ({self.name})" * bool(self.name)


def digest_of(label: str, lines: Iterable[tuple[str, int]]) -> str:
    """The same in whatever order, letter case and number of rows the amounts are given."""
    import hashlib  # slow to import, and most commands that read a plan have no use for it

    amounts: Counter[str] = Counter()
    for name, amount in lines:
        amounts[name.casefold()] += amount
    return hashlib.sha256(ascii((label, sorted((+amounts).items()))).encode()).hexdigest()[:12]


def receipt_for(kind: str, batch: Batch | None, lines: Iterable[tuple[str, int]], today: datetime.date) -> Receipt:
    """The same few lines may well be typed on another day, and then they are another order."""
    if batch is None:
        return Receipt(kind, digest_of(today.isoformat(), lines), today.isoformat(), "")
    return Receipt(kind, batch.digest, today.isoformat(), ", ".join(filter(None, (batch.order, batch.file))))


def receipts_in(notes: Iterable[str]) -> list[Receipt]:
    return [Receipt(*found.groups("")) for note in notes if (found := _NOTE.fullmatch(note.strip()))]


def repeats(receipts: Iterable[Receipt], notes: Iterable[str]) -> list[Receipt]:
    """The latest receipts, among the plan's notes, that these repeat."""
    wanted = dict.fromkeys(f"{receipt.kind} {receipt.digest}" for receipt in receipts)
    alike = (note for note in notes if note.lstrip().partition(" of ")[0] in wanted)
    return list({receipt[:2]: receipt for receipt in receipts_in(alike)}.values())
