"""What stands at the top of every page."""

import datetime
from typing import NamedTuple

PAPERS = {"a4": "A4", "letter": "Letter"}


class Heading(NamedTuple):
    title: str
    subtitle: str
    date: datetime.date
    paper: str = "a4"
