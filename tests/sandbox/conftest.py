import shutil
import tempfile
from pathlib import Path

import pytest
from harness import run
from sandbox.machines import DRIVER, MISBEHAVE, Machine


def open_folder():
    """pytest's own folders are closed to other users."""
    with tempfile.TemporaryDirectory(prefix="sandbox-test-") as name:
        Path(name).chmod(0o755)
        yield Path(name).resolve()


folder = pytest.fixture(open_folder)
tools_folder = pytest.fixture(open_folder, scope="session")


@pytest.fixture(scope="session")
def tools(tools_folder):
    shutil.copy(DRIVER, tools_folder / "driver")
    done = run("cc", "-pthread", "-o", tools_folder / "misbehave", MISBEHAVE)
    assert done.returncode == 0, done.stderr
    for path in tools_folder.iterdir():
        path.chmod(0o755)
    return tools_folder


@pytest.fixture
def best(tools):
    return Machine(tools)


@pytest.fixture(params=["", "namespaces", "all"], ids=["best", "no-namespaces", "no-layers"])
def machine(request, tools):
    return Machine(tools, request.param)
