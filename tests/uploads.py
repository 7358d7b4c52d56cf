"""Builds classes as students and learning platforms hand them in, and reads intake's view."""

import io
import zipfile
from collections import defaultdict

from harness import ROOT, driver, need


def program(mark):
    """A program whose first line tells it from others."""
    return f"// {mark}\nint main(void) {{ return 0; }}\n"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def write(folder, files):
    """Write `files` under `folder`. A name that ends in `/` is an empty folder."""
    for name, content in files.items():
        path = folder / name
        (path if name.endswith("/") else path.parent).mkdir(parents=True, exist_ok=True)
        if not name.endswith("/"):
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def download(tmp_path, files, form="folder"):
    """The path of a class in one of FORMS."""
    if "wrapped" in form:
        files = {f"Homework 3/{name}": content for name, content in files.items()}
        files["__MACOSX/Homework 3/._x.c"] = "\0\5"
    if "zip" in form:
        need("unzip")
        return write(tmp_path, {"download.zip": zipped(files)}) / "download.zip"
    return write(tmp_path / "download", files)


FORMS = ["folder", "zip", "wrapped folder", "wrapped zip"]


def rubric(assignment="diceroll"):
    return ROOT / "graders" / "rubrics" / f"{assignment}.rubric"


def intake(path, assignment="diceroll", **options):
    """Each student in order, as lists of values by the keys that tests/drivers/intake.c prints."""
    students = []
    for line in driver("intake", rubric(assignment), path, **options).splitlines():
        key, value = line.split("\t", 1)
        if key == "student":
            students.append(defaultdict(list))
        students[-1][key].append(value)
    return students


def by_name(students):
    names = [student["student"][0] for student in students]
    assert len(set(names)) == len(names)
    return dict(zip(names, students, strict=True))


def one_student(tmp_path, files, assignment="diceroll"):
    write(tmp_path / "class", {"other/": ""})
    write(tmp_path / "class" / "student", files)
    return by_name(intake(tmp_path / "class", assignment))["student"]


def layouts(first, second, file="diceroll.c"):
    """The five platforms' downloads of two students' programs, and a third student's essay."""
    stamp = "attempt_2024-03-09-17-05-00"
    return {
        "canvas": {
            f"onezoë_101_9001_{file}": first,
            f"twostudent_LATE_102_9002_{file}": second,
            "threestudent_103_text.html": "essay",
        },
        "moodle": {
            f"Zoë One_101_assignsubmission_file_/{file}": first,
            f"Student Two_102_assignsubmission_file/{file}": second,
            "Student Three_103_assignsubmission_onlinetext_/onlinetext.html": "essay",
        },
        "gradescope": {
            f"submission_71/{file}": first,
            f"submission_72/{file}": second,
            "submission_73/essay.pdf": "essay",
            "submission_metadata.yml": "---\n"
            + "...\n".join(
                f"submission_7{n}:\n  :submitters:\n  - :name: {name}\n    :sid: '10{n}'\n"
                f"    :email: s{n}@example.edu\n  :score: 0.0\n"
                for n, name in enumerate(["Zoë One", "Student Two", "Student Three"], 1)
            ),
        },
        "blackboard": {
            f"HW_3_s1_{stamp}_{file}": first,
            f"HW_3_s1_{stamp}.txt": "Name: Zoë One (s1)\r\nAssignment: HW_3\r\n",
            f"HW_3_s2_{stamp}_{file}": second,
            f"HW_3_s2_{stamp}.txt": "Name: Student Two (s2)\r\n",
            f"HW_3_s3_{stamp}.txt": "Name: Student Three (s3)\r\n",
        },
        "brightspace": {
            f"101-55 - Zoë One - Mar 9, 2024 505 PM - {file}": first,
            f"102-55 - Student Two - Mar 9, 2024 1205 PM/{file}": second,
            "103-55 - Student Three - Mar 9, 2024 505 PM - essay.pdf": "essay",
            "index.html": "<html>",
        },
    }


def saying(word):
    return f'// Greets.\n#include <stdio.h>\nint main(void) {{ puts("{word}"); }}\n'
