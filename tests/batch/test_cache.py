"""A result is used again exactly when nothing that it depends on has changed."""

import os
import shutil
import time

import pytest
from harness import DICELAB, ROOT, grade, run
from uploads import saying, write


@pytest.fixture
def first(course):
    return grade("hi", write(course, {"a/hi.c": saying("hi")}) / "a")


def entries(course):
    """An entry that is written again gets another inode."""
    return {path: path.stat().st_ino for path in course.glob("cache/dicelab/results/" + "?" * 64)}


def test_a_regrade_and_a_classmates_copy_use_the_entry(course, first):
    before = entries(course)
    assert len(before) == 1
    assert grade("hi", course / "a") == first
    copy = grade("hi", write(course, {"b/hi.c": saying("hi")}) / "b")
    assert (copy["name"], copy["checks"]) == ("b", first["checks"])
    assert entries(course) == before
    assert next(iter(before)).parent.stat().st_mode & 0o077 == 0


def test_each_thing_that_a_result_depends_on_makes_a_new_entry(course, first):
    def regraded(*arguments, **options):
        count = len(entries(course))
        result = grade("hi", "a", *arguments, **options)
        assert len(entries(course)) == count + 1
        return result["score"]

    regraded("--seed", "2")
    regraded("--exact")
    if first["protections"]:
        regraded(env={"DICELAB_DISABLE": "all"})
    (course / "a/hi.c").rename(course / "a/other.c")
    regraded()
    write(course, {"golden/hi/example.golden": "ho\n"})
    assert regraded() == 0
    write(course, {"a/other.c": saying("ho")})
    assert regraded() == 10
    rubric = course / "graders/rubrics/hi.rubric"
    rubric.write_text(rubric.read_text().replace("10", "12"))
    assert regraded() == 12


def test_another_dicelab_or_library_makes_a_new_entry(course, first):
    for folder in ("common", "graders/runtime"):
        shutil.copytree(ROOT / folder, course / "home" / folder)
    command = [shutil.copy(DICELAB, course), "grade", "hi", "a"]
    assert run(*command, env={"DICELAB_HOME": str(course / "home")}).returncode == 0
    assert len(entries(course)) == 2
    write(course, {"home/common/new.h": ""})
    assert run(*command, env={"DICELAB_HOME": str(course / "home")}).returncode == 0
    assert len(entries(course)) == 3


def test_a_damaged_entry_is_graded_again(course, first):
    (entry,) = entries(course)
    whole = entry.read_bytes()
    for damaged in (whole[:20], whole.replace(b"puts", b"putz")):
        entry.write_bytes(damaged)
        assert grade("hi", course / "a") == first
        assert entry.read_bytes() == whole


def test_without_a_cache_the_result_is_the_same(course, first):
    shutil.rmtree(course / "cache")
    assert grade("hi", course / "a", "--no-cache") == first
    assert entries(course) == {}
    assert grade("hi", course / "a", env={"XDG_CACHE_HOME": str(course / "a/hi.c")}) == first


def test_unused_entries_are_removed(course, first):
    (used,) = entries(course)
    unused = write(used.parent, {"0" * 64: ""}) / ("0" * 64)
    for path in used.parent.iterdir():
        os.utime(path, (time.time() - 40 * 86400,) * 2)
    grade("hi", course / "a")
    assert used.exists() and not unused.exists()
