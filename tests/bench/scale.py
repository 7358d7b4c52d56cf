"""How grading a class grows with its size, and what the cache saves.

Grades a class of --small and one of --large students, each with an empty cache and then again.
Every student's source differs, so none is served from another's result. Exits with 1 if a goal
is missed.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from dataclasses import dataclass
from pathlib import Path

from common import DICELAB, ROOT

MOST_GROWTH = 1.25  # of the time for each student
MOST_MEGABYTES = 200
LEAST_SPEEDUP = 20


@dataclass
class Figures:
    seconds: float
    megabytes: float


def make_class(path: Path, assignment: str, students: int) -> None:
    """A Canvas download."""
    source = (ROOT / "assignments" / assignment / f"{assignment}.c").read_text()
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(students):
            name = f"student{number}_{1000 + number}_{5000 + number}_{assignment}.c"
            archive.writestr(name, f"// Student {number}.\n{source}")


def peak_megabytes(pid: int) -> float:
    """The peaks of dicelab and its workers added up, without compilers and students' programs."""
    try:
        workers = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        states = [Path(f"/proc/{each}/status").read_text() for each in [str(pid), *workers]]
    except (FileNotFoundError, ProcessLookupError):
        return 0
    lines = [line for state in states for line in state.splitlines() if line.startswith("VmHWM:")]
    return sum(int(line.split()[1]) for line in lines) * 1024 / 1e6


def measure(command: list[str], cache: Path) -> Figures:
    start = time.perf_counter()
    environment = {**os.environ, "XDG_CACHE_HOME": str(cache)}
    megabytes = 0.0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=environment) as process:
        while process.poll() is None:
            megabytes = max(megabytes, peak_megabytes(process.pid))
            time.sleep(0.01)
    if process.returncode != 0:
        sys.exit(f"dicelab ended with status {process.returncode}; all should have full marks")
    return Figures(time.perf_counter() - start, megabytes)


def grade_twice(assignment: str, students: int, zipped: bool) -> tuple[Figures, Figures]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        download = folder / "class.zip"
        make_class(download, assignment, students)
        if not zipped:
            with zipfile.ZipFile(download) as archive:
                download = folder / "class"
                archive.extractall(download)
        command = [str(DICELAB), "grade", assignment, "--class", str(download)]
        command += ["--out", str(folder / "out"), "--unprotected"]
        cold, cached = (measure(command, folder / "cache") for _ in range(2))
    print(
        f"{students:>6} students: {cold.seconds:8.2f} s, {cold.megabytes:5.1f} MB; "
        f"cached {cached.seconds:6.2f} s, {cached.megabytes:5.1f} MB",
        flush=True,
    )
    return cold, cached


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--assignment", default="histogram-part4")
    parser.add_argument("--small", type=int, default=300)
    parser.add_argument("--large", type=int, default=3000)
    parser.add_argument("--zip", action="store_true", help="leave the download zipped")
    options = parser.parse_args()
    if peak_megabytes(os.getpid()) == 0:
        sys.exit("measuring memory needs Linux's /proc")

    small, _ = grade_twice(options.assignment, options.small, options.zip)
    large, cached = grade_twice(options.assignment, options.large, options.zip)
    sizes = options.large / options.small
    ratio = large.seconds / small.seconds
    megabytes = max(large.megabytes, cached.megabytes)
    speedup = large.seconds / cached.seconds
    goals = {
        f"{sizes:g} times the students take {ratio:.2f} times as long": ratio
        <= sizes * MOST_GROWTH,
        f"dicelab's own peak memory is {megabytes:.1f} MB": megabytes < MOST_MEGABYTES,
        f"a regrade is {speedup:.0f} times faster": speedup >= LEAST_SPEEDUP,
    }
    for figure, met in goals.items():
        print(f"{figure}: {'ok' if met else 'MISSED'}")
    return 0 if all(goals.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
