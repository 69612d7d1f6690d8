"""The Warehouse's sound effects."""

from tools.synth import Samples, bell, noise, swell, together, tone


def thud(pitch: float, seconds: float) -> Samples:
    """Cardboard on steel: the body of the box, the slap of its base and a faint ring from the rack."""
    return together(
        (0, 1, tone(pitch * 1.7, pitch * 0.8, seconds, 5 / seconds, (1, 0.45, 0.2))),
        (0, 0.9, noise(pitch * 8, 0.09, 50)),
        (0.004, 0.04, tone(pitch * 7.3, pitch * 7.3, seconds, 14)),
    )


def engine(start: float, end: float) -> Samples:
    chug = tone(start, end, 0.75, 0, (0.6, 1, 0.7, 0.6, 0.4, 0.3, 0.2))
    return swell(together((0, 1, chug), (0, 1.2, noise(260, 0.75, 0))))


def horn() -> Samples:
    reed = (1, 0.7, 0.5, 0.3, 0.15)
    return together((0, 1, tone(349, 349, 0.1, 3, reed)), (0, 1, tone(440, 440, 0.1, 3, reed)))


def effects() -> dict[str, tuple[float, Samples]]:
    """Each effect's peak level and samples."""
    fanfare = [(0.09 * n, 1.0, bell(pitch, 0.9)) for n, pitch in enumerate((392, 523.3, 659.3, 784))]
    knock = tone(190, 150, 0.11, 26, (1, 0.2, 0.4))
    return {
        "lift": (0.25, together((0, 1, swell(noise(1500, 0.11, 8))), (0, 0.5, tone(240, 400, 0.1, 22)))),
        "land-small": (0.55, thud(170, 0.15)),
        "land-medium": (0.72, thud(118, 0.22)),
        "land-big": (0.9, thud(78, 0.34)),
        "refuse": (0.4, together((0, 1, knock), (0.11, 1, tone(150, 115, 0.16, 20, (1, 0.2, 0.4))))),
        "arrive": (0.26, together((0, 1, engine(58, 36)), (0.62, 0.7, noise(6000, 0.28, 13)))),
        "leave": (0.3, together((0, 0.7, horn()), (0.14, 0.7, horn()), (0.1, 1, engine(38, 70)))),
        "hint": (0.28, together((0, 1, bell(880, 0.3)), (0.08, 1, bell(1318.5, 0.4)))),
        "stuck": (0.38, together((0, 1, bell(311.1, 0.4)), (0.2, 1, bell(233.1, 0.7)))),
        "win": (0.45, together(*fanfare)),
        **{f"star-{n}": (0.36, bell(pitch)) for n, pitch in enumerate((1046.5, 1318.5, 1568), 1)},
    }
