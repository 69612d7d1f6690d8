import pytest
import yaml

from game.warehouse.modes.opening import open_file
from tools.warehouse_player import begin


def box(number, size="medium", colour="white"):
    return {"id": number, "size": size, "colour": colour}


def shelf(*boxes, colour="white", height=3):
    return {"colour": colour, "height": height, "boxes": list(boxes)}


@pytest.fixture
def level(driver, tmp_path):
    """Opens a level of these shelves and tasks, and returns its scene."""

    def open_level(shelves, tasks):
        path = tmp_path / "level.yaml"
        path.write_text(yaml.safe_dump({"name": "Trial", "shelves": shelves, "tasks": tasks}), encoding="utf-8")
        return begin(driver, open_file(path))

    return open_level


@pytest.fixture
def game(level):
    """Big yellow 1 lies under medium red 2 on shelf A. Par is 1."""
    shelves = [
        shelf(box(1, "big", "yellow"), box(2, "medium", "red")),
        shelf(colour="red", height=2),
        shelf(colour="blue"),
        shelf(box(3, "small")),
        shelf(box(4, "big"), height=1),
    ]
    return level(shelves, [{"out": 1}, {"in": box(5, "small", "cyan")}])


@pytest.fixture
def sounds(driver, monkeypatch):
    """The names of the sounds played from now on."""
    heard = []
    monkeypatch.setattr(driver.app.sounds, "play", lambda name, volume=1: heard.append(name.split("/")[-1][:-4]))
    return heard


def numbers(scene):
    return [[each.id for each in stack] for stack in scene.floor.stacks]


def all_at_rest(scene):
    cartons = scene.floor.cartons
    return not scene.animating and not any(map(cartons.is_aloft, cartons.by_id.values()))
