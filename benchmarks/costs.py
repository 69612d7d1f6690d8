"""What a call or a whole process costs, in CPU time and memory."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

MAIN = Path(__file__).resolve().parents[1] / "main.py"
SHARED = MAIN.parents[1] / "shared"
"""Other people's warehouses and puzzles, which are measured too if they are here."""
CALIBRATION = "sum(i*i for i in range(30_000_000))"


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


def cost_of(*arguments: str | Path) -> Cost:
    """Of a whole Python process. Needs `os.wait4`, which Windows lacks."""
    process = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"failed: {' '.join(map(str, arguments))}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def timed(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start
