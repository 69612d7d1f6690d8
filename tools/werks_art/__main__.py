"""Writes assets/werks and assets/board.jpg."""

from pathlib import Path

from tools import synth
from tools.werks_art import board, locomotives, pieces, poster, sounds

ASSETS = Path(__file__).parents[2] / "assets"


def main() -> None:
    folder = ASSETS / "werks"
    (folder / "sounds").mkdir(parents=True, exist_ok=True)
    for name, drawing in {**locomotives.pictures(), **pieces.pictures(), "poster.svg": poster.picture()}.items():
        (folder / name).write_text(drawing, encoding="utf-8", newline="\n")
    for name, (level, samples) in sounds.effects().items():
        synth.write(folder / "sounds" / f"{name}.wav", level, samples)
    board.picture().save(ASSETS / "board.jpg", quality=84, optimize=True)


if __name__ == "__main__":
    main()
