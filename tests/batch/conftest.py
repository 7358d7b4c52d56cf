import os
from pathlib import Path

import pytest
from uploads import write

RUBRIC = """format = 1
title = {0}
points = {1}
{2}
[check runs]
points = 0
[check golden]
points = {1}
"""


@pytest.fixture
def course(tmp_path, monkeypatch):
    """A working folder with a fresh cache and a course whose programs only have to print `hi`."""
    files = {"graders/rubrics/all.rubric": "format = 1\ntitle = All\nparts = hi, second, bonus\n"}
    for name, points, more in [
        ("hi", 10, ""),
        ("second", 5, ""),
        ("bonus", 3, "extra-credit = yes"),
    ]:
        files[f"graders/rubrics/{name}.rubric"] = RUBRIC.format(name, points, more)
        files[f"golden/{name}/example.case"] = "format = 1\nseed = 1\n"
        files[f"golden/{name}/example.golden"] = "hi\n"
    # The compiled runtime is slow to make and has no results in it, so the tests keep one copy.
    runtime = Path(os.environ["XDG_CACHE_HOME"]) / "dicelab" / "runtime"
    runtime.mkdir(parents=True, exist_ok=True)
    (write(tmp_path, {"cache/dicelab/": ""}) / "cache/dicelab/runtime").symlink_to(runtime)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.chdir(write(tmp_path, files))
    return tmp_path
