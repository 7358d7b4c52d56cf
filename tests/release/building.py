"""Runs make as a user would, and as cheaply as it can be done."""

import os

from harness import ROOT, run

# Nothing of the make that started the tests, and no installation of the user's, may take part.
UNSET = ("BUILD", "CC", "CFLAGS", "CPPFLAGS", "LDFLAGS", "MAKELEVEL", "DESTDIR", "DICELAB_HOME")
RIGHT = ROOT / "graders/example-class/plain-and-right.c"
TRUNCATES = ROOT / "graders/example-class/truncates.c"


def clean(*command, **options):
    return run("env", *(word for name in UNSET for word in ("-u", name)), *command, **options)


def make(*words, cwd=ROOT, **options):
    done = clean("make", f"-j{os.cpu_count()}", *words, cwd=cwd, timeout=900, **options)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr
    return done


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir()}


def assert_grades(folder, *dicelab):
    """This dicelab tells a right program from a wrong one. Both are in `folder`."""
    right, wrong = (
        clean(*dicelab, "grade", "histogram-part4", name, "--no-cache", cwd=folder)
        for name in (RIGHT.name, TRUNCATES.name)
    )
    assert right.returncode == 0, right.stdout + right.stderr
    assert wrong.returncode == 1 and "wrong-bars" in wrong.stdout, wrong.stdout + wrong.stderr
