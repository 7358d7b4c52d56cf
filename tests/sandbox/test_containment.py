"""What docs/sandbox.md promises, as root and as an ordinary user, with each layer off in turn.

Every target is a file, a process or a listener of the test's own.
"""

import os
import shutil
import signal
import socket
import subprocess
import time

import pytest
from sandbox.machines import IS_ROOT, LINUX, Event, Machine, running

LAYERS = ["namespaces", "landlock", "seccomp", "notify", "unprivileged"]
MIXES = ["", *LAYERS, "namespaces,unprivileged", "landlock,seccomp,notify"]
DONE, REFUSED = Event("exited", 0, "done\n"), Event("exited", 0, "refused\n")


@pytest.fixture(params=["root", "user"])
def as_root(request):
    if request.param == "root" and not IS_ROOT:
        pytest.skip("the tests are not running as root")
    return request.param == "root"


@pytest.fixture(params=MIXES, ids=lambda mix: f"without-{mix or 'nothing'}")
def safe(request, tools, as_root):
    machine = Machine(tools, request.param, as_root)
    if not machine.protections()[1]:
        pytest.skip("this machine has no layer to stand in")
    return machine


@pytest.fixture
def answers(folder):
    """A file that its mode alone leaves open to everyone."""
    folder.chmod(0o777)
    path = folder / "answers.h"
    path.write_text("#error the answer is 42\n")
    path.chmod(0o666)
    return path


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server.getsockname()[1]


@pytest.fixture
def bystander(tools):
    started = []

    def start(machine):
        user = {"user": 54321} if IS_ROOT and not machine.as_root else {}
        started.append(subprocess.Popen([tools / "misbehave", "sleep"], **user))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def changes(path):
    return [f"run=./m {change} {path}" for change in ("chmod", "truncate", "write", "remove")]


def test_other_files_can_be_neither_read_nor_changed(safe, answers):
    safe.own(answers)
    folder = answers.parent
    reads = [f"run=./m read {answers}", f"run=./m read {folder}", f"run=./m write {folder}/new"]
    events = safe.play(
        *reads, f"run=./m link {answers} link", "run=./m read link", *changes(answers)
    )
    assert events[:5] == [REFUSED, REFUSED, REFUSED, DONE, REFUSED]
    assert list(folder.iterdir()) == [answers]
    assert (answers.stat().st_mode & 0o777, answers.stat().st_size) == (0o666, 24)


def test_a_readable_folder_can_only_be_read(safe, answers):
    safe.own(answers)
    words = [f"run=./m read {answers}", *changes(answers)]
    assert safe.play(*words, before=[f"readable={answers.parent}"])[0] == DONE
    assert (answers.stat().st_mode & 0o777, answers.stat().st_size) == (0o666, 24)


def test_the_compiler_cannot_include_other_files(safe, answers):
    source = answers.with_name("a.c")
    source.write_text(f'#include <stdio.h>\n#include "{answers}"\n')
    (event,) = safe.events("open", f"put=a.c={source}", "run=cc -fsyntax-only a.c")
    assert event.code == 1
    assert "answers.h" in event.text
    assert "answer is" not in event.text


def test_there_is_no_network(safe, listener, folder):
    with socket.socket(socket.AF_UNIX) as server:
        server.bind(str(folder / "socket"))
        server.listen()
        (folder / "socket").chmod(0o777)
        events = safe.play(f"run=./m tcp {listener}", f"run=./m unix {folder}/socket")
    assert events == [REFUSED, REFUSED]


def test_signals_reach_only_its_own_processes(safe, bystander):
    if not safe.protections()[0] & {"namespaces", "notify"}:
        pytest.skip("this machine has no layer to stand in")
    other = bystander(safe)
    assert safe.play(f"run=./m signal {other.pid}", "run=./m signal-child") == [REFUSED, DONE]
    assert other.poll() is None


def test_notices_alone_guard_signals(tools, as_root, bystander):
    machine = Machine(tools, "namespaces,landlock,seccomp,unprivileged", as_root)
    machine.need("notify")
    words = [f"run=./m signal {bystander(machine).pid}", "run=./m signal-child"]
    assert machine.play(*words) == [REFUSED, DONE]


def test_without_layers_the_same_attempts_succeed(tools, as_root, answers, listener, bystander):
    machine = Machine(tools, "all", as_root)
    assert machine.protections() == (set(), False)
    machine.own(answers)
    other = bystander(machine)
    words = [f"run=./m read {answers}", f"run=./m tcp {listener}", f"run=./m signal {other.pid}"]
    assert machine.play(*words, *changes(answers)) == [DONE] * 7
    assert other.wait(timeout=10) == -signal.SIGTERM


@pytest.mark.parametrize("disable", ["namespaces,landlock,unprivileged", "namespaces,seccomp"])
def test_half_of_the_stand_in_is_not_called_safe(tools, disable):
    assert not Machine(tools, disable).protections()[1]


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_can_be_switched_off_alone(best, tools, layer):
    best.need(layer)
    assert Machine(tools, layer).protections()[0] == best.protections()[0] - {layer}


def test_a_mistyped_layer_is_a_fault(tools):
    assert "`landlok`, but it takes namespaces," in Machine(tools, "seccomp, landlok").fault("open")


def test_sandboxes_cannot_touch_each_other(safe):
    with safe.start("open", "put=m=misbehave", "folder", "run=./m sleep") as first:
        size = int(first.stdout.readline().split()[2])
        theirs = first.stdout.read(size).decode()
        try:
            events = safe.events("open", "put=own=misbehave", f"run=./own read {theirs}/m")
        finally:
            first.terminate()
    assert events == [REFUSED]


def test_it_inherits_nothing(machine):
    words = ["env=SEED=1", "env=TERM=other", "run=env", "talk=./m descriptors"]
    with open(os.devnull) as extra:
        environment, files = machine.play(*words, env={"SECRET": "1"}, pass_fds=[extra.fileno()])
    settings = sorted(line for line in environment.text.split("\n") if line[:1] not in "_")
    assert [line.split("=")[0] for line in settings] == ["HOME", "PATH", "SEED", "TERM", "TMPDIR"]
    assert "TERM=other" in settings
    assert files == Event("exited")


@pytest.mark.skipif(not (IS_ROOT and LINUX), reason="only root has a root to drop")
@pytest.mark.parametrize("disable", ["", "namespaces"])
def test_root_is_dropped_even_for_a_private_toolchain(tools, folder, disable):
    """As when a compiler, the course and TMPDIR are all under /root."""
    for name in ("kit/bin", "kit/lib", "kit/share", "common", "tmp"):
        (folder / name).mkdir(parents=True, mode=0o700)
        (folder / name / "file").touch(0o600)
    shutil.copy(tools / "misbehave", folder / "kit/bin/unzip")
    folder.chmod(0o700)
    reads = [f"run=unzip read {folder}/{name}/file" for name in ("kit/lib", "common", "kit/share")]
    env = {"PATH": f"{folder}/kit/bin:{os.environ['PATH']}", "TMPDIR": f"{folder}/tmp"}
    words = [f"readable={folder}/common", "open", "run=unzip user", *reads]
    user, *events = Machine(tools, disable).events(*words, env=env)
    assert int(user.text) != 0
    assert events == [DONE, DONE, REFUSED]


def test_a_toolchain_is_followed_through_links_and_allowed_narrowly(safe, folder):
    for name in ("bin", "kit-1/bin", "kit-1/lib", "kit-1/src", "class", "extra"):
        (folder / name).mkdir(parents=True)
    shutil.copy(safe.tools / "misbehave", folder / "kit-1/bin/real")
    (folder / "kit-1/bin/unzip").symlink_to("real")
    (folder / "current").symlink_to("kit-1")
    (folder / "bin/unzip").symlink_to(folder / "current/bin/unzip")
    names = ["kit-1/lib", "extra", "kit-1/src", "class"]
    env = {"PATH": f"{folder}/bin:{os.environ['PATH']}", "DICELAB_READABLE": f"{folder}/extra"}
    events = safe.events("open", *(f"run=unzip read {folder}/{name}" for name in names), env=env)
    assert events == [DONE, DONE, REFUSED, REFUSED]


@pytest.mark.parametrize("path", ["/usr/share", "/usr/local/share", "/usr/src", "/opt", "/etc"])
def test_folders_that_may_hold_a_course_are_closed(best, path):
    best.need("landlock")
    assert best.play(f"run=./m read {path}") == [REFUSED]


@pytest.mark.skipif(not LINUX, reason="elsewhere a process that leaves its group is lost")
def test_no_process_outlives_its_run(machine, folder):
    marker = f"marker-{folder.name}"
    words = [f"talk=./m daemon {marker}", "type=", "run=./m sleep"]
    with machine.start("open", "put=m=misbehave", *words) as driver:
        try:
            assert driver.stdout.read(27) == b"asking 0 5\ndone\nexited 0 0\n"
            # The driver and its two helpers have the marker in their command lines too.
            assert len(running(marker)) == 3
        finally:
            driver.terminate()


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_ending_dicelab_ends_everything(machine, folder, ending):
    marker = f"marker-{folder.name}"
    words = ["open", "open", "put=m=misbehave", f"talk=./m daemon {marker}", "type="]
    words = words if LINUX else [*words[:3], "talk=./m lines"]
    options = {
        "env": {"TMPDIR": str(folder)},
        "start_new_session": True,
        "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    }
    with machine.start(*words, f"run=./m forks-and-sleep {marker}", **options) as driver:
        deadline = time.monotonic() + 30
        while len(running(f"./m forks-and-sleep {marker}")) < 7 and time.monotonic() < deadline:
            time.sleep(0.01)
        os.killpg(driver.pid, ending)
        driver.communicate(timeout=30)
    assert driver.returncode == -ending
    assert list(folder.iterdir()) == []
    assert running(marker) == []
