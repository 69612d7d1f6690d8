"""The title menu."""

from pathlib import Path

from tools.driver import Driver


def take(folder: Path) -> None:
    driver = Driver((1600, 900))
    driver.settle()
    driver.screenshot(folder / "menu.png")
    driver.close()
