"""The user's preferences."""

from dataclasses import dataclass
from typing import Any

from game.core.reading.documents import Node
from game.core.saving.stores import Facts, Store

THEMES = ("light", "dark")
SCALES = (0.75, 1.25)


@dataclass(frozen=True, slots=True)
class Settings:
    volume: float = 0.7
    animation_speed: float = 1.0
    """How many times faster than normal things move; 0 turns animation off."""
    interface_scale: float = 1.0
    theme: str = "light"
    full_screen: bool = False
    units: str = "cm"
    """In which the planner's forms and panels give sizes. Inches bring pounds with them."""


def _parse(document: Node) -> Facts:
    facts: Facts = {}
    for name, limits in (("volume", (0, 1)), ("animation_speed", (0, 8)), ("interface_scale", SCALES)):
        if node := document.get(name):
            facts[name] = node.number(*limits)
    if node := document.get("theme"):
        facts["theme"] = node.choice(THEMES)
    if node := document.get("units"):
        facts["units"] = node.choice(("cm", "mm", "in"))
    if node := document.get("full_screen"):
        facts["full_screen"] = node.boolean()
    return facts


_STORE = Store("settings", parse=_parse)


def load_settings() -> Settings:
    return Settings(**_STORE.read())


def save_settings(**changes: Any) -> Settings:
    return Settings(**_STORE.update(lambda facts: facts.update(changes)))
