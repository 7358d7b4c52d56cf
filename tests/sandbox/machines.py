"""Works tests/drivers/sandbox.c, on this machine as it is or as a poorer one would be."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
from harness import BUILD, ROOT, unavailable

DRIVER = BUILD / "drivers" / "sandbox"
MISBEHAVE = ROOT / "tests" / "submissions" / "sandbox" / "misbehave.c"
ORDINARY_USER = 54321
IS_ROOT = os.geteuid() == 0
# A build for Linux knows of user namespaces; one with -DDICELAB_POSIX doesn't.
LINUX = sys.platform == "linux" and b"/proc/self/uid_map" in DRIVER.read_bytes()
MEGABYTE = 1 << 20


class Event(NamedTuple):
    state: str
    code: int = 0
    text: str = ""


def parse(output):
    events = []
    while output:
        heading, output = output.split(b"\n", 1)
        state, code, size = heading.decode().split()
        events.append(Event(state, int(code), output[: int(size)].decode("latin-1")))
        output = output[int(size) :]
    return events


@dataclass(frozen=True)
class Machine:
    """`tools` holds copies of the driver and of misbehave that any user can run."""

    tools: Path
    disable: str = ""
    as_root: bool = IS_ROOT
    wrapper: tuple = ()  # a command that takes something away from the driver

    def start(self, *words, env=None, **options):
        if IS_ROOT and not self.as_root:
            options.update(user=ORDINARY_USER, group=ORDINARY_USER, extra_groups=[])
            env = {"GCOV_ERROR_FILE": os.devnull, **(env or {})}
        return subprocess.Popen(
            [*self.wrapper, self.tools / "driver", *map(str, words)],
            env={**os.environ, "DICELAB_DISABLE": self.disable, **(env or {})},
            cwd=self.tools,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            **options,
        )

    def events(self, *words, **options):
        with self.start(*words, **options) as driver:
            output, errors = driver.communicate(timeout=120)
        assert driver.returncode == 0, errors.decode()
        return parse(output)

    def fault(self, *words, **options):
        with self.start(*words, **options) as driver:
            _, errors = driver.communicate(timeout=120)
        assert driver.returncode == 2
        return errors.decode()

    def play(self, *words, before=(), **options):
        """The events of a sandbox in which misbehave is ./m."""
        return self.events(*before, "open", "put=m=misbehave", *words, **options)

    def own(self, *paths):
        """Gives files to the user who runs the driver, as an instructor's are."""
        if IS_ROOT and not self.as_root:
            for path in paths:
                os.chown(path, ORDINARY_USER, ORDINARY_USER)

    @cache  # noqa: B019 - a few small objects that live as long as the test run
    def protections(self):
        (event,) = self.events("protections")
        return set(event.text.split()), bool(event.code)

    def need(self, *layers):
        if missing := set(layers) - self.protections()[0]:
            # Namespaces are refused on many machines, continuous integration's among them.
            (pytest.skip if "namespaces" in missing or not LINUX else unavailable)(
                f"this machine has no {', '.join(sorted(missing))}"
            )


def running(marker):
    """The processes that have this word in their command line."""
    ps = shutil.which("ps") or pytest.skip("ps is not installed")
    lines = subprocess.run([ps, "-Aww", "-o", "pid=,args="], capture_output=True).stdout
    return [int(line.split()[0]) for line in lines.splitlines() if marker.encode() in line]
