"""Pan, zoom and search on a map of 50,000 boxes at 1920x1080: `python -m benchmarks.planner_map`.

Times are CPU times of the map alone, without the panels round it.
"""

import gc
import math
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial

import pygame

from game.core.chance import Chance
from game.planner.model import LayoutRun, LayoutShelf, Warehouse
from game.planner.picture.look import Look
from game.planner.picture.paint import Painter
from game.planner.picture.picture import Picture
from game.planner.view.camera import Camera, Pose
from game.planner.view.tiles import Tiles

SIZE = (1920, 1080)
BOXES = 50_000
FRAME = 1 / 60


def large_warehouse(box_count: int = BOXES) -> Warehouse:
    """Runs of ten bays of four shelves, each shelf with its own style, size and colour, one or two deep."""
    warehouse, chance = Warehouse(), Chance(1, "benchmark")
    for name in ("error", "pending"):
        warehouse.add_shelf(name, (400, 100, 200), (400, 100, 200), 0, "floor", False, {})
    runs: list[LayoutRun] = []
    while len(warehouse.boxes) < box_count:
        bays = [[f"R{len(runs) + 1:02}.{bay:02}/{level}" for level in range(1, 5)] for bay in range(1, 11)]
        runs.append(tuple(tuple(_stocked(warehouse, name, chance, box_count) for name in bay) for bay in bays))
    warehouse.layout = tuple(runs)
    return warehouse


def _stocked(warehouse: Warehouse, name: str, chance: Chance, box_count: int) -> LayoutShelf:
    shelf = warehouse.add_shelf(name, (300, 90, 120), (300, 90, 120), 0, "rack", False, {})
    length, height, deep = chance.choice((37, 42, 49, 59)), chance.choice((29, 39)), chance.choice((1, 1, 2))
    style, tags = f"STYLE{shelf.id % 997:03}", {"bg": (f"Set312-{shelf.id}",), "circle": (f"Dark28-{shelf.id}",)}
    cells = [(x, y, z) for x in range(300 // length) for y in range(deep) for z in range(120 // height)]
    for x, y, z in cells[: box_count - len(warehouse.boxes)]:
        offset = (x * length, y * 44.0, z * height)
        warehouse.add_box(style, f"C{x}{z}", (length, 44, height), tags, shelf, "^", offset)
    return LayoutShelf(shelf)


def tour(camera: Camera, picture: Picture) -> Iterator[None]:
    """One step a frame, with no pause: wheel in, drag about, wheel out, pinch, and fly to a run and back."""
    for lap in range(3):
        spot = (500.0 + 400 * lap, 300.0 + 200 * lap)
        for factor in (1.25, 0.8):
            for _ in range(3):
                for frame in range(30):
                    if frame % 5 == 0:
                        camera.zoom(factor, spot)
                    yield
                for frame in range(90):
                    camera.pan(28 * math.cos(frame / 25 + lap), 20 * math.sin(frame / 15))
                    yield
        for frame in range(120):
            camera.zoom(1.04 if frame < 60 else 1 / 1.04, spot, animate=False)
            yield
        for area in (picture.site.runs[7 * lap].area, picture.bounds):
            camera.fit(area)
            yield from [None] * 40


def milliseconds(work: Callable[[], object]) -> float:
    start = time.thread_time()
    work()
    return (time.thread_time() - start) * 1000


def redraw_everything(screen: pygame.Surface, picture: Picture, pose: Pose) -> None:
    """The same painter with no index and no cache of tiles."""
    screen.fill(picture.background)
    origin = (round(pose.x * pose.scale) - SIZE[0] // 2, round(pose.y * pose.scale) - SIZE[1] // 2)
    Painter(screen, pose.scale, origin).paint(picture.shapes(picture.bounds, pose.scale))


def measure_tour(screen: pygame.Surface, camera: Camera, tiles: Tiles, picture: Picture) -> None:
    times, poses = [], []
    for _ in tour(camera, picture):
        camera.update(FRAME)
        times.append(milliseconds(lambda: tiles.draw(screen, camera)))
        poses.append(camera.pose)
    mean, ordered = statistics.mean(times), sorted(times)
    print(
        f"Pan and zoom: {len(times):,} frames, mean {mean:.1f} ms, "
        f"99th percentile {ordered[len(times) * 99 // 100]:.1f} ms, worst {ordered[-1]:.0f} ms, "
        f"{sum(each < 16 for each in times) / len(times):.1%} under 16 ms"
    )
    samples = poses[:: len(poses) // 10]
    naive = statistics.mean(milliseconds(partial(redraw_everything, screen, picture, pose)) for pose in samples)
    print(f"Redrawing every box, at {len(samples)} of the same poses: {naive:.0f} ms, {naive / mean:.0f} times as long")


def measure_whole_site(screen: pygame.Surface, camera: Camera, tiles: Tiles, picture: Picture) -> None:
    """With everything in view, where no box has a label and redrawing is at its cheapest."""
    while tiles.busy:
        tiles.draw(screen, camera)

    def nudge(step: int) -> None:
        camera.pan((-1) ** step * 9, 0)
        tiles.draw(screen, camera)

    def show(look: Look, changed: set[int]) -> None:
        tiles.show(Picture(picture.warehouse, look, like=picture, changed=changed))
        tiles.draw(screen, camera, budget=None)

    panning = statistics.mean(milliseconds(partial(nudge, step)) for step in range(200))
    naive = min(milliseconds(partial(redraw_everything, screen, picture, camera.pose)) for _ in range(3))
    print(f"Panning the whole site: {panning:.1f} ms; redrawing it takes {naive / panning:.0f} times as long")
    box, shelf = next(iter(picture.warehouse.boxes.values())), picture.warehouse.shelf("R20.05/2")
    changed = {box.shelf.id, shelf.id}
    picture.warehouse.place(box, shelf, (0, 0, 0), "^")
    print(f"Showing one box moved: {milliseconds(partial(show, Look(), changed)):.0f} ms")
    dimming = milliseconds(partial(show, Look(highlight=frozenset(shelf.boxes)), changed))
    print(f"Dimming all but one shelf: {dimming:.0f} ms, which the window spreads over frames")


def main() -> None:
    warehouse = large_warehouse()
    # As the window does once a plan has loaded.
    gc.freeze()
    screen, camera, tiles = pygame.Surface(SIZE), Camera(), Tiles(time.thread_time)
    print(f"A first picture of {len(warehouse.boxes):,} boxes: {milliseconds(lambda: Picture(warehouse)):.0f} ms")
    picture = Picture(warehouse, aspect=SIZE[0] / SIZE[1])
    camera.viewport = (0, 0, *SIZE)
    camera.limit_to(picture.bounds)
    camera.fit(picture.bounds, animate=False)
    tiles.show(picture)
    measure_tour(screen, camera, tiles, picture)
    measure_whole_site(screen, camera, tiles, picture)


if __name__ == "__main__":
    main()
