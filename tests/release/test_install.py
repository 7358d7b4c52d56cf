"""From the tarball or a clone to an installed dicelab that stands alone."""

import os
import shutil
import stat
import tarfile
import time

import pytest
from harness import ROOT, dicelab, need, run
from release.building import RIGHT, assert_grades, clean, files_in, make

pytestmark = pytest.mark.own_build

# A C compiler with its own helpers, make, and tools that POSIX requires.
BASIC_TOOLS = "cc as ld ar make sh cat chmod cp find grep mkdir mv rm rmdir sed sort tr xargs"
OUTSIDE_HOME = {
    "bin/dicelab",
    "share/man/man1/dicelab.1",
    "share/bash-completion/completions/dicelab",
    "share/zsh/site-functions/_dicelab",
}


def unpack(source, folder):
    """Runs `make dist` in `source`, and unpacks the tarball."""
    make("dist", f"BUILD={folder}", cwd=source)
    name = dicelab("--version").stdout.strip().replace(" ", "-")
    assert run("tar", "-xzf", f"{name}.tar.gz", cwd=folder).returncode == 0
    return folder / name


@pytest.fixture(scope="module")
def tarball(tmp_path_factory):
    return unpack(ROOT, tmp_path_factory.mktemp("dist"))


@pytest.fixture(scope="module")
def basic_make(tmp_path_factory):
    """Runs make with nothing but BASIC_TOOLS on the PATH."""
    folder = tmp_path_factory.mktemp("tools")
    for tool in BASIC_TOOLS.split():
        (folder / tool).symlink_to(shutil.which(tool))

    def basic(*words, cwd):
        done = clean(f"PATH={folder}", "make", "-j4", "CFLAGS=-O0", *words, cwd=cwd, timeout=900)
        assert done.returncode == 0 and "not found" not in done.stderr, done.stdout + done.stderr
        return done.stdout

    return basic


@pytest.fixture(scope="module")
def built(tarball, basic_make, tmp_path_factory):
    """The one real build of this file."""
    source = shutil.copytree(tarball, tmp_path_factory.mktemp("built") / "my source")
    basic_make(cwd=source)
    return source


def test_the_tarball_holds_every_tracked_file(tarball):
    if not (ROOT / ".git").exists():
        pytest.skip("this isn't a git checkout")
    need("git")
    tracked = run("git", "ls-files", "-z", cwd=ROOT).stdout.split("\0")[:-1]
    assert "Makefile" in tracked
    assert {name for name in tracked if (ROOT / name).exists()} - files_in(tarball) == set()


def test_a_tarball_makes_the_same_tarball_whatever_is_left_beside_it(tarball, tmp_path):
    source = shutil.copytree(tarball, tmp_path / "source")
    for stray in ("results/grades.csv", "submissions.zip", "tests/__pycache__/a.pyc", "build/a.o"):
        (source / stray).parent.mkdir(exist_ok=True)
        (source / stray).write_text("private")
    again = unpack(source, tmp_path / "again")
    assert files_in(again) == files_in(tarball)
    with tarfile.open(f"{again}.tar.gz") as packed:
        assert {name.split("/")[0] for name in packed.getnames()} == {again.name}


def test_make_grade_needs_only_the_basic_tools(built, basic_make):
    assert "truncates" in basic_make("grade", cwd=built)
    assert (built / "build/example-class/index.html").exists()


def clone_of(tarball, folder):
    need("git")
    origin = shutil.copytree(tarball, folder.with_name("origin"))
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "-m", "All"], ["clone", ".", folder]):
        done = run(*git, *step, cwd=origin, env={"GIT_CONFIG_GLOBAL": os.devnull})
        assert done.returncode == 0, done.stderr
    shutil.rmtree(origin)
    return folder


@pytest.mark.parametrize("get_source", [shutil.copytree, clone_of], ids=["tarball", "clone"])
def test_it_works_with_the_source_gone(get_source, tarball, built, basic_make, tmp_path, desk):
    source = get_source(tarball, tmp_path / "source")
    # The objects are borrowed, to save a build. The program is linked here.
    now = time.time()
    for path in shutil.copytree(built / "build/obj", source / "build/obj").rglob("*"):
        os.utime(path, (now, now))
    prefix = tmp_path / "teacher's own tools"
    basic_make("install", f"PREFIX={prefix}", cwd=source)
    shutil.rmtree(source)
    link = tmp_path / "link"
    link.symlink_to(prefix / "bin/dicelab")
    assert clean(link, "home", cwd=desk).stdout == f"{prefix.resolve()}/share/dicelab\n"

    assert_grades(desk, link)
    assert clean(link, "grade", "histogram-part4", RIGHT.name, "--out", "out", cwd=desk).stdout
    assert (desk / "out/index.html").exists()
    (desk / "jumps.c").write_text("int main(void)\n{\n    goto end;\nend:\n    return 0;\n}\n")
    linted = clean(prefix / "bin/dicelab", "lint", "jumps.c", cwd=desk)
    assert linted.returncode == 1 and "jumps.c:3:5" in linted.stdout
    for words in (["new", "coins"], ["gradescope", "coins"]):
        done = clean(link, *words, cwd=desk)
        assert done.returncode == 0, done.stderr
    make("coins", "check-coins", "handout", cwd=desk)
    assert (desk / "build/handout/assignments/coins/coins.c").exists()


def test_a_staged_install_is_public_and_holds_no_solution(built, tmp_path):
    place = [f"DESTDIR={tmp_path}/st age", "PREFIX=/opt/dice lab"]
    make("install", *place, cwd=built, umask=0o077)
    prefix = tmp_path / "st age/opt/dice lab"
    assert {name for name in files_in(prefix) if "share/dicelab/" not in name} == OUTSIDE_HOME
    for path in prefix.rglob("*"):
        is_entered_or_run = path.is_dir() or os.access(path, os.X_OK)
        assert stat.S_IMODE(path.stat().st_mode) == (0o755 if is_entered_or_run else 0o644), path
    solutions = [*ROOT.glob("assignments/*/*.c"), *ROOT.glob("graders/example-class/*")]
    installed = {(prefix / name).read_bytes() for name in files_in(prefix)}
    assert [path for path in solutions if path.read_bytes() in installed] == []
    make("uninstall", *place, cwd=built)
    assert files_in(tmp_path) == set() and not (prefix / "share/dicelab").exists()


def test_only_what_was_installed_is_ever_removed(built, tmp_path):
    home = tmp_path / "tools/share/dicelab"
    at_home = {"cwd": built, "env": {"HOME": str(tmp_path)}}
    make("install", "PREFIX=~/tools", **at_home)
    (home / "graders/runtime/of an older release.c").touch()
    with (home / "installed-files").open("a") as record:
        record.write("graders/runtime/of an older release.c\n")
    (home / "graders/rubrics/mine.rubric").touch()
    (tmp_path / "tools/bin/neighbour").touch()

    make("install", "PREFIX=~/tools", **at_home)
    assert not (home / "graders/runtime/of an older release.c").exists()
    assert "Kept" in make("uninstall", "PREFIX=~/tools", **at_home).stdout
    kept = {"bin/neighbour", "share/dicelab/graders/rubrics/mine.rubric"}
    assert files_in(tmp_path / "tools") == kept
    assert "isn't installed" in make("uninstall", "PREFIX=~/tools", **at_home).stdout


@pytest.mark.parametrize(
    ("obstacle", "message"),
    [("share/dicelab/Makefile", "didn't make it"), ("share", "Can't write in")],
    ids=["a-checkout", "a-file"],
)
def test_a_prefix_that_is_taken_is_left_alone(built, tmp_path, obstacle, message):
    (tmp_path / obstacle).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / obstacle).write_text("mine")
    done = clean("make", "install", f"PREFIX={tmp_path}", cwd=built)
    assert done.returncode != 0 and message in done.stderr
    make("uninstall", f"PREFIX={tmp_path}", cwd=built)
    assert files_in(tmp_path) == {obstacle} and (tmp_path / obstacle).read_text() == "mine"
