"""`dicelab lint`, as a student uses it."""

import json
import os
import pty
import re
import subprocess

import pytest
from harness import DICELAB, ROOT, dicelab, need

CLEAN = "// Nothing.\nint main(void)\n{\n    return 0;\n}\n"
JUMPS = "// A jump.\nint main(void)\n{\n\tgoto end; // \x1b[2J\nend:\n    return 0;\n}\n"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)


def lint(folder, *paths):
    done = dicelab("lint", "--format", "json", *paths, cwd=folder)
    document = json.loads(done.stdout)
    assert document["format"] == 1
    assert done.returncode == (1 if document["findings"] else 0)
    return [(found["file"], found["line"], found["code"]) for found in document["findings"]]


def test_text_reads_like_a_compiler(tmp_path):
    write(tmp_path, {"work/my dice.c": JUMPS})
    done = dicelab("lint", "work/my dice.c", cwd=tmp_path)
    head, line, caret, hint, summary = done.stdout.splitlines()
    assert done.returncode == 1
    assert re.fullmatch(r"work/my dice.c:4:2: warning: .* \[no-goto\]", head)
    assert line[caret.index("^") :].startswith("goto")
    assert hint.startswith("  hint: ")
    assert summary == "1 finding in 1 file."
    assert "\x1b" not in done.stdout


@pytest.mark.parametrize("no_color", ["", "1"])
def test_colour_on_a_terminal(tmp_path, no_color):
    write(tmp_path, {"a.c": JUMPS})
    reader, terminal = pty.openpty()
    env = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
    subprocess.run([DICELAB, "lint", "a.c"], cwd=tmp_path, stdout=terminal, env=env)
    shown = os.read(reader, 4096)
    os.close(reader)
    os.close(terminal)
    assert (b"\x1b[" in shown) == (not no_color)


def test_warnings_and_errors_stand_in_line_order(tmp_path):
    write(tmp_path, {"a.c": JUMPS.replace("{\n", "{ int idle;\n"), "b.c": JUMPS + "int x y;\n"})
    assert lint(tmp_path, "a.c", "b.c") == [
        ("a.c", 3, "no-warnings"),
        ("a.c", 4, "no-goto"),
        ("b.c", 4, "no-goto"),
        ("b.c", 8, "no-build"),
    ]


@pytest.mark.parametrize(
    "paths", [["work"], ["work/"], ["work/die.h", "work/a.c", "work/b.c", "work/die.c"]]
)
def test_each_file_is_reported_once(tmp_path, paths):
    program = '// Rolls.\n#include "die.h"\nint main(void) { return roll(); }\n'
    write(
        tmp_path,
        {
            "work/a.c": program,
            "work/b.c": program,
            "work/die.h": "#pragma once\n// Rolls.\nint roll(void);\n",
            "work/die.c": '#include "die.h"\nint roll(void) { return 4; }\n',
        },
    )
    assert sorted(lint(tmp_path, *paths)) == [
        ("work/die.c", 1, "file-comment"),
        ("work/die.h", 1, "file-comment"),
    ]


def test_nothing_has_to_link(tmp_path):
    write(tmp_path, {"a.c": "// Half.\nint f(void);\n// Calls.\nint g(void) { return f(); }\n"})
    assert lint(tmp_path, "a.c") == []


def test_a_header_of_classes_is_read_as_cpp(tmp_path):
    write(tmp_path, {"die.h": "// A die.\nclass Die {\n    int roll() { return 4; }\n};\n"})
    assert lint(tmp_path, "die.h") == [("die.h", 3, "function-comment")]


def test_the_files_of_a_java_program_compile_together(tmp_path):
    need("javac")
    main = "// Rolls.\nclass Main { public static void main(String[] words) { new Die(); } }\n"
    write(tmp_path, {"Main.java": main, "Die.java": "class Die {}\n"})
    assert lint(tmp_path, "Main.java", "Die.java") == [("Die.java", 1, "file-comment")]


def test_a_header_of_the_library_goes_by_its_declarations(tmp_path):
    includes = '// Rolls.\n#include "dice_format.h"\n#include "dice_roll.h"\n'
    write(tmp_path, {"a.c": includes + "int main(void) { return dice_roll(6); }\n"})
    assert lint(tmp_path, "a.c") == [("a.c", 2, "no-unused-include")]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["absent.c"], "absent.c"),
        (["a.c", "notes.txt"], "notes.txt holds no"),
        (["huge.c"], "larger than"),
        (["a.c", "--format", "xml"], "text or json"),
    ],
)
def test_wrong_use_names_its_cause(tmp_path, arguments, cause):
    write(tmp_path, {"a.c": CLEAN, "notes.txt": "", "huge.c": " " * 3_000_000})
    done = dicelab("lint", *arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_the_course_keeps_its_own_standard():
    done = dicelab("lint", "assignments", "common", cwd=ROOT)
    assert done.stdout.startswith("No findings in "), done.stdout + done.stderr
    assert done.returncode == 0
