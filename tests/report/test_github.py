"""Annotations and the job summary in GitHub Actions."""

import json
import re

import pytest
from report.made_up import awkward, finding, in_parts, report, result, source, truncating


@pytest.fixture
def job(tmp_path):
    (tmp_path / "work").mkdir()
    for name in ("work/bars.c", "work/a,b.h"):
        (tmp_path / name).touch()
    variables = {
        "GITHUB_ACTIONS": "true",
        "GITHUB_WORKSPACE": str(tmp_path),
        "GITHUB_STEP_SUMMARY": str(tmp_path / "summary.md"),
    }
    return {"env": variables, "cwd": tmp_path / "work"}


def commands(log):
    """The lines that the runner would obey."""
    log = re.sub(r"^::stop-commands::(\w+)\n.*?^::\1::\n", "", log, flags=re.M | re.S)
    return log.splitlines()


@pytest.mark.parametrize("path", [".", "bars.c"])
def test_annotations_name_files_from_the_root(job, path):
    log = report([truncating(path=path)], **job).stdout
    assert "Student One  3.5/5" in log
    assert commands(log) == [
        "::error title=wrong-bars (truncates)%3A -1.5,file=work/bars.c"
        "::Something shows wrong-bars.%0AHint: Round.",
        "::warning title=no-goto,file=work/bars.c,line=3,col=5::Something shows no-goto.",
    ]


def test_a_finding_in_a_header_beside_the_file(job):
    details = [source("bars.c", "x"), source("a,b.h", "y"), finding("crash", file="a,b.h", line=2)]
    (command,) = commands(report([result("a", 5, *details, path="bars.c")], **job).stdout)
    assert "file=work/a%2Cb.h,line=2::" in command


def test_a_student_cannot_write_a_command_or_markdown(job, tmp_path):
    (command,) = commands(report([awkward()], **job).stdout)
    assert command.startswith("::error title=crash%3A -5::=1+1")
    assert command.endswith("\\x01é%250A")
    summary = (tmp_path / "summary.md").read_text()
    assert summary.startswith("<h2>")
    assert "\n" not in summary.strip()
    assert "<img" not in summary


def test_the_summary_is_added_to(job, tmp_path):
    (tmp_path / "summary.md").write_text("earlier\n\n")
    report([in_parts()], **job)
    summary = (tmp_path / "summary.md").read_text()
    assert summary.startswith("earlier\n\n<h2>dice: 4 of 10, +5 extra</h2>")
    assert "<h3>two: 0 of 6</h3>" in summary


def test_the_summary_keeps_within_githubs_limit(job, tmp_path):
    report([result("a", 0, finding("crash", 5, detail="x" * 400_000))] * 4, **job)
    summary = (tmp_path / "summary.md").read_bytes()
    assert len(summary) < 2**20
    assert summary.endswith(b"</details>\n\n2 more are in the log.\n\n")


def test_a_summary_that_cannot_be_written_is_a_fault(job, tmp_path):
    (tmp_path / "summary.md").mkdir()
    assert "can't write the job summary" in report([result("a")], status=2, **job).stderr


def test_json_stays_json(job, tmp_path):
    assert json.loads(report([truncating()], "--format", "json", **job).stdout)["format"] == 1
    assert not (tmp_path / "summary.md").exists()


def test_only_on_request_outside_actions():
    assert "::" not in report([truncating()]).stdout
    assert "::error " in report([truncating()], "--format", "github").stdout
