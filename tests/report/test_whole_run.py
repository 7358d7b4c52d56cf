"""The reports as `dicelab grade` makes them from real programs."""

import csv
import json
import shutil
import zipfile

import pytest
from harness import DICELAB, ROOT, dicelab, need, run

EXAMPLES = ROOT / "graders" / "example-class"
WORK = {"One": "plain-and-right.c", "Two": "missing-semicolon.c", "Three": "only-the-winner.c"}
CANVAS = """\
Student,ID,SIS Login ID,Section,histogram-part4 (9)
    Points Possible,,,,20.00
"One, Student",101,one,A,
"Two, Student",102,two,A,
"Three, Student",103,three,A,
"""
MOODLE = """\
Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (grade)
Participant 501,Student One,one@example.edu,Sent,,20.00,-
Participant 502,Student Two,two@example.edu,Sent,,20.00,-
Participant 503,Student Three,three@example.edu,Sent,,20.00,-
"""
LAYOUTS = {
    "canvas": "{login}student_10{n}_7{n}_bars.c",
    "moodle": "Student {name}_50{n}_assignsubmission_file/bars.c",
    "gradescope": "export/submission_{n}/bars.c",
    "blackboard": "Part 4_{login}_attempt_2025-03-03-09-00-00_bars.c",
    "brightspace": "8{n}-44 - Student {name} - Mar 3, 2025 900 AM - bars.c",
    "folders": "student-{login}/bars.c",
}
METADATA = """\
submission_{n}:
  :submitters:
  - :name: Student {name}
    :sid: '90{n}'
    :email: {login}@example.edu
"""


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("gradebook", [CANVAS, MOODLE], ids=["canvas", "moodle"])
def test_any_download_fills_either_gradebook(tmp_path, layout, gradebook):
    need("unzip")
    people = [{"name": name, "login": name.lower(), "n": n} for n, name in enumerate(WORK, 1)]
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as download:
        for who in people:
            download.write(EXAMPLES / WORK[who["name"]], LAYOUTS[layout].format(**who))
        if layout == "gradescope":
            metadata = "".join(METADATA.format(**who) for who in people)
            download.writestr("export/submission_metadata.yml", metadata)
    (tmp_path / "export.csv").write_text(gradebook)
    options = ["--class", "class.zip", "--gradebook", "export.csv", "--out", "out", "--unprotected"]
    done = dicelab("grade", "histogram-part4", *options, cwd=tmp_path)
    assert done.returncode == 1, done.stderr
    rows = list(csv.reader((tmp_path / "out/gradebook.csv").read_text().splitlines()))
    assert [row[4] for row in rows[-3:]] == ["20", "0", ""]
    assert "needs review:\n" in done.stdout


def test_the_corrections_given_are_never_written_over(tmp_path):
    mine = "student,points\nplain-and-right,4\n"
    (tmp_path / "grades.csv").write_text(mine)
    options = ["--corrections", tmp_path / "grades.csv", "--out", tmp_path]
    done = dicelab("grade", "histogram-part4", EXAMPLES / WORK["One"], *options)
    assert done.returncode == 2
    assert "would write over it" in done.stderr
    assert (tmp_path / "grades.csv").read_text() == mine


def test_an_annotation_is_on_the_compilers_line():
    path = f"graders/example-class/{WORK['Two']}"
    printed = dicelab("grade", "histogram-part4", path, "--format", "json", cwd=ROOT).stdout
    line = json.loads(printed)["submissions"][0]["findings"][0]["line"]
    job = {"GITHUB_ACTIONS": "true", "GITHUB_WORKSPACE": str(ROOT)}
    log = dicelab("grade", "histogram-part4", ROOT / path, env=job).stdout
    assert f"::error title=no-build%3A -5,file={path},line={line}" in log


def test_an_installed_dicelab_makes_the_same_autograder(tmp_path):
    for name in ("mk", "common", "graders", "golden"):
        shutil.copytree(ROOT / name, tmp_path / "share/dicelab" / name)
    shutil.copy(ROOT / "Makefile", tmp_path / "share/dicelab")
    (tmp_path / "bin").mkdir()
    shutil.copy(DICELAB, tmp_path / "bin")
    for program, name in [(DICELAB, "a.zip"), (tmp_path / "bin/dicelab", "b.zip")]:
        done = run(program, "gradescope", "histogram", "--out", name, cwd=tmp_path)
        assert done.returncode == 0, done.stderr
    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "b.zip").read_bytes()
