"""The sounds of the table: dice, cards, coins and a steam whistle."""

from tools.synth import Samples, bell, noise, swell, together, tone


def clack(pitch: float) -> Samples:
    return together((0, 1, tone(pitch, pitch * 0.8, 0.05, 90, (1, 0.5))), (0, 0.8, noise(4500, 0.03, 140)))


def clink(pitch: float) -> Samples:
    """Metal rings at pitches that are not multiples of each other."""
    partials = ((1, 1), (1.52, 0.6), (2.33, 0.35))
    return together(*((0, level, tone(pitch * ratio, pitch * ratio, 0.22, 22)) for ratio, level in partials))


def whistle(seconds: float) -> Samples:
    chord = [(0.0, 1.0, tone(pitch * 0.98, pitch, seconds, 0, (1, 0.25, 0.1))) for pitch in (523, 622, 784)]
    return swell(together(*chord, (0, 1.1, noise(3000, seconds, 0))))


def effects() -> dict[str, tuple[float, Samples]]:
    """Each effect's peak level and samples."""
    bounces = ((0, 1, 900), (0.07, 0.7, 1150), (0.12, 0.5, 980), (0.155, 0.3, 1250))
    chink = ((0, 1, 2350), (0.05, 0.8, 2800), (0.11, 0.6, 2550))
    peal = [(0.9 + 0.13 * n, 1.6, bell(pitch, 1.0)) for n, pitch in enumerate((523.3, 659.3, 784, 1046.5))]
    return {
        "dice": (0.4, together(*((start, level, clack(pitch)) for start, level, pitch in bounces))),
        "coins": (0.28, together(*((start, level, clink(pitch)) for start, level, pitch in chink))),
        "card": (0.35, together((0, 1, swell(noise(3500, 0.14, 6))), (0.12, 0.5, clack(320)))),
        "unit": (0.3, together((0, 1, clack(520)), (0.045, 0.3, clink(1300)))),
        "turn": (0.22, bell(1175, 0.5)),
        "whistle": (0.24, whistle(0.55)),
        "rust": (0.3, together((0, 1, noise(2500, 0.6, 6)), (0, 0.8, tone(180, 90, 0.5, 7, (1, 0.4))))),
        "win": (0.42, together((0, 1, whistle(0.25)), (0.28, 1, whistle(0.7)), *peal)),
    }
