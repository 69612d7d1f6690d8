import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from game.core.saving import storage

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

ROOT = Path(__file__).resolve().parents[1]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty user folder for every test."""
    monkeypatch.setenv("WERKHAUS_HOME", str(tmp_path / "home"))
    storage.notices.clear()
    storage.retries.clear()
    return tmp_path / "home"


@pytest.fixture(scope="session")
def shared():
    """The folder of reference material beside the project, which is not part of it."""
    folder = ROOT.parent / "shared"
    if not (folder / "planner").is_dir():
        pytest.skip("the reference material is not here")
    return folder


@pytest.fixture
def werkhaus(capsys):
    """Runs a command line in this process, and returns its status, stdout and stderr."""
    from game.cli import main

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def driver(home):
    """The application on its title menu, off screen at 1280x720."""
    from tools.driver import Driver

    driver = Driver()
    yield driver
    driver.close()
