"""Frame times of the Warehouse at 1920x1080, while it is played by mouse at a person's pace."""

from benchmarks.frames import TimedDriver, timed_driver
from game.warehouse.files import Level
from game.warehouse.model import Box, Order, Puzzle, Shelf
from game.warehouse.modes.campaign import campaign
from game.warehouse.modes.puzzle import PuzzlePlay
from game.warehouse.modes.shifts import ShiftPlay
from game.warehouse.rulebook import rulebook
from tools.warehouse_player import begin, drag

BUDGET = 8
FRAME = 1 / 60
DRAG_FRAMES = 36


def play_until(driver: TimedDriver, tasks: int) -> None:
    """Every frame counts, the fade into the result and its confetti included."""
    play = driver.scene.play
    while play.position.done < tasks:
        drag(driver, play.advice.actions[0], DRAG_FRAMES)
        driver.settle(FRAME)
        if "change 1" in driver.scene.widgets:
            driver.click("change 1")
            driver.settle(FRAME)


def twelve_shelves() -> Level:
    """The most that the window lays out with the game's own shelves: 12 of them, all but five slots taken."""
    colours = list(rulebook().shelf_colours.items())
    shelves, stacks = [], []
    for index in range(12):
        colour, taken = colours[index % len(colours)]
        shelves.append(Shelf(colour, 3))
        count = 2 if index < 5 else 3
        stacks.append(tuple(Box(3 * index + level + 1, "big", taken[0 if level else 1]) for level in range(count)))
    return Level(Puzzle(tuple(shelves), tuple(stacks), tuple(map(Order, (34, 19, 25, 2, 16))), "Twelve shelves"))


def main() -> None:
    with timed_driver() as driver:
        begin(driver, PuzzlePlay.campaign(campaign().chapters[-1].levels[0]))
        driver.milliseconds.clear()
        for _ in range(3):
            play_until(driver, len(driver.scene.play.position.queue))
            driver.click("onward")
            driver.settle(FRAME)
        driver.report("Campaign, three levels in a row", BUDGET)

        for name, play, tasks in (
            ("Shifts, expert", ShiftPlay.new("expert", 1), 10),
            ("Twelve shelves", PuzzlePlay.custom(twelve_shelves()), 5),
        ):
            begin(driver, play)
            driver.milliseconds.clear()
            play_until(driver, tasks)
            driver.report(name, BUDGET)
        print(f"Idle: {sum(driver.frame() for _ in range(600))} of 600 frames redrawn")


if __name__ == "__main__":
    main()
