from pathlib import Path

from tools import synth
from tools.warehouse_art import goods, lorries, poster, scenery, sounds, tokens

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "warehouse"


def _place(name: str) -> Path:
    path = FOLDER / name
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def main() -> None:
    pictures = goods.pictures() | lorries.pictures() | scenery.pictures() | tokens.pictures()
    for name, picture in (pictures | {"poster": poster.poster()}).items():
        _place(f"{name}.svg").write_text(picture.document(), encoding="utf-8", newline="\n")
    for name, (level, samples) in sounds.effects().items():
        synth.write(_place(f"sounds/{name}.wav"), level, samples)


if __name__ == "__main__":
    main()
