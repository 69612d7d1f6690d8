"""Builds dist/werkhaus, a folder that runs without Python on systems like this one. Needs PyInstaller."""

import subprocess
import sys
import tomllib
from importlib.metadata import distributions
from pathlib import Path

import pygame

ROOT = Path(__file__).resolve().parents[1]
CARRIED = {"assets": "assets", "data": "data", "LICENSE": ".", "THIRD-PARTY.md": "."}
UNUSED = ("numpy", "pytest", "setuptools", "mypy", *["tkinter"] * (sys.platform == "linux"))
PROGRAM = ROOT / "dist" / "werkhaus" / "werkhaus.exe"


def modules() -> list[str]:
    """Commands and scenes are imported by name, which PyInstaller cannot follow."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


def libraries() -> list[str]:
    """Those that are installed, since one is not made for every system."""
    requirements = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    names = (requirement.partition(">")[0] for requirement in requirements)
    return [name for name in names if any(distributions(name=name))]


def draw_icon() -> Path:
    """PyInstaller turns it into the system's own format."""
    path = ROOT / "build" / "icon.png"
    path.parent.mkdir(exist_ok=True)
    pygame.image.save(pygame.image.load_sized_svg(ROOT / "assets" / "logo.svg", (512, 512)), path)
    return path


def build(*own_options: str) -> None:
    options = ["--noconfirm", "--log-level=WARN", "--name=werkhaus", f"--specpath={ROOT / 'build'}", *own_options]
    options += [f"--add-data={ROOT / source}:{target}" for source, target in CARRIED.items()]
    options += [f"--hidden-import={module}" for module in modules()]
    options += [f"--exclude-module={module}" for module in UNUSED]
    # These import their parts by name.
    options += ["--collect-submodules=websockets", "--collect-submodules=reportlab.graphics.barcode"]
    # The metadata holds each library's licence.
    options += [f"--recursive-copy-metadata={library}" for library in libraries()]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, "main.py"], cwd=ROOT, check=True)


def main() -> None:
    icon = f"--icon={draw_icon()}"
    if sys.platform == "win32":
        # A program there has a console always or never. Given `werkhaus`, a shell looks for a .com before an .exe.
        build(icon, "--console")
        with_console = PROGRAM.read_bytes()
        build(icon, "--windowed")
        PROGRAM.with_suffix(".com").write_bytes(with_console)
    else:
        build(*[icon, "--windowed"] * (sys.platform == "darwin"))


if __name__ == "__main__":
    main()
