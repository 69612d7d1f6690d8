"""Launch time, idle CPU and memory over scene switches. Needs a display, and Linux for /proc."""

import compileall
import gc
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.frames import timed_driver
from game.menu.places import PLACES
from game.warehouse.modes.endless import EndlessPlay
from game.werks import view as werks
from game.werks.model import Phase
from tools.warehouse_player import begin
from tools.werks_player import FIVE_PLAYERS, match_at

ROOT = Path(__file__).resolve().parents[1]
LAUNCHES = 21
IDLE_SECONDS = 15
SWITCHES = 200

BARE_WINDOW = """
import os, pygame
pygame.init()
window = pygame.Window("Bare", (1280, 720))
window.get_surface().fill("white")
window.flip()
os._exit(0)
"""
# Leaves at the first flip, which shows the drawn menu.
OUR_MENU = """
import os, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        os._exit(0)
pygame.Window = Window
from game.cli import main
main(["--size", "1280x720"])
"""
SCENES = {
    "menu": [],
    "warehouse": ["warehouse", "play", "--seed", "1"],
    "werks": ["werks", "play", "--players", "human,human,human", "--seed", "1"],
    "planner": ["planner", "view"],
}


def launch() -> None:
    compileall.compile_dir(ROOT / "game", quiet=1)  # as an installation or a first run does
    times: dict[str, list[float]] = {BARE_WINDOW: [], OUR_MENU: []}
    for _ in range(LAUNCHES):
        for script, taken in times.items():
            start = time.perf_counter()
            subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True, capture_output=True)
            taken.append(time.perf_counter() - start)
    bare, ours = map(statistics.median, times.values())
    print(f"launch: {ours * 1000:.0f} ms to the menu, {ours / bare:.2f} times a bare window ({bare * 1000:.0f} ms)")


def idle() -> None:
    for name, arguments in SCENES.items():
        with subprocess.Popen([sys.executable, "main.py", *arguments, "--size", "1920x1080"], cwd=ROOT) as window:
            time.sleep(12)
            before = _cpu_seconds(window.pid)
            time.sleep(IDLE_SECONDS)
            used = _cpu_seconds(window.pid) - before
            window.terminate()
        print(f"idle {name}: {used / IDLE_SECONDS:.1%} of a core, workers included")


def memory() -> None:
    with timed_driver() as driver:
        # With a game to continue in each, the menu's pictures lead straight to the play scenes.
        begin(driver, EndlessPlay.new("normal", 1))
        driver.app.home()
        werks.play(driver.app, match_at(10, Phase.PRODUCE, FIVE_PLAYERS, seed=1))
        driver.app.home()
        readings = []
        for switch in range(1, SWITCHES + 1):
            driver.click(PLACES[switch % len(PLACES)].kind)
            driver.settle()
            driver.app.home()
            driver.settle()
            if switch % (SWITCHES // 10) == 0:
                gc.collect()
                readings.append(_resident_mib())
    listed = ", ".join(f"{reading:.0f}" for reading in readings)
    print(f"memory, every {SWITCHES // 10} switches: {listed} MiB; last over first {readings[-1] / readings[0]:.2f}")


def _cpu_seconds(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    children = Path(f"/proc/{process}/task/{process}/children").read_text().split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK") + sum(map(_cpu_seconds, map(int, children)))


def _resident_mib() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def main() -> None:
    parts = {"launch": launch, "idle": idle, "memory": memory}
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as home:
            os.environ["WERKHAUS_HOME"] = home
            parts[name]()


if __name__ == "__main__":
    main()
