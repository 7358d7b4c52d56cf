"""The man page and the completions say what `--help` says, in the programs that read them."""

import os
import pty
import re
import select
import subprocess

import pytest
from harness import ASSIGNMENTS, DICELAB, dicelab, need, run

ON_PATH = {"PATH": f"{DICELAB.parent}{os.pathsep}{os.environ['PATH']}"}


@pytest.fixture(scope="module")
def helps():
    """Each command's `--help`."""
    overview = dicelab("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
    names = [line.split()[0] for line in overview.splitlines()]
    assert {"grade", "lint", "completion"} <= set(names)
    return {name: dicelab(name, "--help").stdout for name in names}


def options_of(text):
    return set(re.findall(r"^  (-\S+)", text, re.M))


def test_the_man_page_has_every_line_of_help(helps):
    need("mandoc")
    page = dicelab("manual").stdout
    complaints = run("mandoc", "-Tlint", "-Wwarning", input=page).stdout.splitlines()
    assert [line for line in complaints if "missing date" not in line] == []
    shown = run("mandoc", "-Tascii", "-Owidth=300", input=page).stdout
    shown = " ".join(re.sub(".\b", "", shown).split())
    for line in "".join(helps.values()).replace("Usage:", "").splitlines():
        if not line.endswith(("Options:", "Examples:", "show this help")):
            assert " ".join(line.split()) in shown


def bash_offers(line, folder):
    script = """
        eval "$(dicelab completion bash)"
        COMP_WORDS=(dicelab "$@") COMP_CWORD=$#
        _dicelab dicelab && echo "${COMPREPLY[@]}"
    """
    done = run("bash", "-c", script, "bash", *line.split(" "), cwd=folder, env=ON_PATH)
    assert (done.returncode, done.stderr) == (0, "")
    return set(done.stdout.split())


def test_bash_offers_every_command_and_option(helps, tmp_path):
    assert bash_offers("", tmp_path) == {*helps, "--help", "--version"}
    for name, text in helps.items():
        assert bash_offers(f"{name} -", tmp_path) == options_of(text)


@pytest.fixture
def course(tmp_path):
    (tmp_path / "own/graders/rubrics").mkdir(parents=True)
    (tmp_path / "own/graders/rubrics/coins.rubric").touch()
    (tmp_path / "own/graders/rubrics/$(>ran).rubric").touch()
    (tmp_path / "dots.c").touch()
    return tmp_path


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("grade dicer", {"diceroll"}),
        ("grade --exact --seed 4 dicer", {"diceroll"}),
        ("grade --seed = 4 dicer", {"diceroll"}),
        ("grade --course own co", {"coins"}),
        ("record diceroll histogram-part", {name for name in ASSIGNMENTS if "-part" in name}),
        ("lint --format j", {"json"}),
        ("completion ", {"bash", "zsh"}),
        ("grade diceroll d", set()),  # bash then offers the files
        ("grade --out d", set()),
    ],
)
def test_bash_knows_what_comes_next(line, offered, course):
    assert bash_offers(line, course) == offered
    assert not (course / "ran").exists()


def zsh_completes(lines, folder):
    """What each line has become after Tab, in a real interactive zsh."""
    (folder / "_dicelab").write_text(dicelab("completion", "zsh").stdout)
    (folder / ".zshrc").write_text(
        "fpath=($ZDOTDIR $fpath); autoload compinit; compinit -u -D; bindkey -e\n"
        "keep() { print -r -- $BUFFER >>lines; BUFFER=; }; zle -N keep; bindkey '^T' keep\n"
        "zle-line-init() { print READY; }; zle -N zle-line-init\n"
    )
    ours, theirs = pty.openpty()
    env = {**os.environ, **ON_PATH, "ZDOTDIR": str(folder), "TERM": "vt100"}
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs, "start_new_session": True}
    shell = subprocess.Popen(["zsh", "-d", "-i"], cwd=folder, env=env, **streams)

    def wait_for_a_prompt():
        screen = b""
        while b"READY" not in screen:
            assert select.select([ours], [], [], 120)[0], screen
            screen += os.read(ours, 4096)

    try:
        wait_for_a_prompt()
        for line in lines:
            os.write(ours, f"dicelab {line}\t\x14\r".encode())
            wait_for_a_prompt()
    finally:
        shell.kill()
        shell.wait()
        os.close(ours)
        os.close(theirs)
    kept = (folder / "lines").read_text().splitlines()
    return [line.removeprefix("dicelab ").rstrip(" =/") for line in kept]


def test_zsh_completes_every_command_and_long_option(helps, course):
    need("zsh")
    wanted = {name[:-1]: name for name in helps if name != "list"} | {
        "lis": "list",
        "grade dicer": "grade diceroll",
        "grade --course own coi": "grade --course own coins",
        "grade diceroll do": "grade diceroll dots.c",
        "grade --out o": "grade --out own",
        "lint --format=j": "lint --format=json",
        "completion z": "completion zsh",
    }
    for name, text in helps.items():
        options = [option for option in options_of(text) if option.startswith("--")]
        wanted |= {f"{name} {option[:-1]}": f"{name} {option}" for option in options}
    assert zsh_completes(wanted, course) == list(wanted.values())


def test_another_shell_is_refused():
    done = dicelab("completion", "fish")
    assert (done.returncode, done.stdout) == (2, "") and "bash and zsh" in done.stderr
