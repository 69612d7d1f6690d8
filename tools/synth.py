"""A small synthesiser for sound effects: decaying tones and filtered noise."""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 22050
Samples = list[float]


def tone(start: float, end: float, seconds: float, decay: float, overtones: tuple[float, ...] = (1,)) -> Samples:
    """A note that glides from `start` to `end` hertz and dies away by `decay` nepers a second."""
    samples, phase, count = [], 0.0, int(seconds * RATE)
    for index in range(count):
        phase += math.tau * start * (end / start) ** (index / count) / RATE
        wave_form = sum(level * math.sin(phase * (n + 1)) for n, level in enumerate(overtones))
        samples.append(wave_form * math.exp(-decay * index / RATE))
    return _eased(samples)


def noise(cutoff: float, seconds: float, decay: float) -> Samples:
    """Noise with little above `cutoff` hertz."""
    chance, share = random.Random(1), 1 - math.exp(-math.tau * cutoff / RATE)
    samples, first, second = [], 0.0, 0.0
    for index in range(int(seconds * RATE)):
        first += share * (chance.random() * 2 - 1 - first)
        second += share * (first - second)
        samples.append(second / math.sqrt(share) * math.exp(-decay * index / RATE))
    return _eased(samples)


def _eased(samples: Samples) -> Samples:
    """Ramps both ends, which would otherwise click."""
    return [value * min(1, index / 40, (len(samples) - index) / 400) for index, value in enumerate(samples)]


def swell(samples: Samples) -> Samples:
    return [value * math.sin(math.pi * index / len(samples)) for index, value in enumerate(samples)]


def together(*voices: tuple[float, float, Samples]) -> Samples:
    """Mixes voices, each given as (start in seconds, loudness, samples)."""
    mixed = [0.0] * max(int(start * RATE) + len(samples) for start, _, samples in voices)
    for start, loudness, samples in voices:
        for index, value in enumerate(samples, int(start * RATE)):
            mixed[index] += loudness * value
    return mixed


def bell(pitch: float, seconds: float = 0.6) -> Samples:
    return tone(pitch, pitch, seconds, 4.5 / seconds, (1, 0.3, 0.08, 0.12))


def write(path: Path, level: float, samples: Samples) -> None:
    gain = 32767 * level / max(map(abs, samples))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, len(samples), "NONE", "not compressed"))
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(value * gain) for value in samples)))
