"""Builds dist/werkhaus, a folder that runs without Python on systems like this one. Needs PyInstaller."""

import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CARRIED = {"assets": "assets", "data": "data", "LICENSE": ".", "THIRD-PARTY.md": "."}
UNUSED = ("tkinter", "numpy", "pytest", "setuptools", "mypy")


def modules() -> list[str]:
    """Commands and scenes are imported by name, which PyInstaller cannot follow."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


def libraries() -> list[str]:
    requirements = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    return [requirement.partition(">")[0] for requirement in requirements]


def main() -> int:
    options = ["--noconfirm", "--log-level=WARN", "--name=werkhaus", f"--specpath={ROOT / 'build'}"]
    options += [f"--add-data={ROOT / source}:{target}" for source, target in CARRIED.items()]
    options += [f"--hidden-import={module}" for module in modules()]
    options += [f"--exclude-module={module}" for module in UNUSED]
    # The metadata holds each library's licence.
    options += [f"--recursive-copy-metadata={library}" for library in libraries()]
    return subprocess.run([sys.executable, "-m", "PyInstaller", *options, "main.py"], cwd=ROOT).returncode


if __name__ == "__main__":
    sys.exit(main())
