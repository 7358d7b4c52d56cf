"""Broken, huge and odd uploads cost only their own student, who is then reviewed."""

import os
import struct
import zipfile

import pytest
from harness import BUILD, need, run
from uploads import by_name, download, intake, one_student, program, rubric, write, zipped

A = program("a")
GOOD = zipped({"x.c": A})


@pytest.fixture(autouse=True)
def has_unzip():
    need("unzip")


def patched(archive, local, central, value):
    """The archive with one field changed in its first entry's two headers."""
    data = bytearray(archive)
    for at in (local, archive.index(b"PK\1\2") + central):
        data[at : at + len(value)] = value
    return bytes(data)


def link_zip():
    entry = zipfile.ZipInfo("x.c")
    entry.create_system, entry.external_attr = 3, 0o120777 << 16
    return zipped({entry: "../good.c"})


def nested(times):
    return GOOD if times == 0 else zipped({"again.zip": nested(times - 1)})


BOMB = zipped({"x.c": " " * (20 << 20)})
UPLOADS = {
    "cut short": (GOOD[:-30], "damaged"),
    "empty file": (b"", "damaged"),
    "wrong checksum": (patched(GOOD, 14, 16, b"\0\0\0\0"), "damaged"),
    "wrong offset": (b"XX" + GOOD[2:], "damaged"),
    "password": (patched(GOOD, 6, 8, b"\1"), "password"),
    "bomb": (BOMB, "larger than"),
    "bomb that lies": (patched(BOMB, 22, 24, struct.pack("<I", 50_000)), "can't be unpacked"),
    "link": (link_zip(), "never followed"),
    "endless zips": (nested(40), "too many"),
    "too many sources": (zipped({f"{n}.h": "" for n in range(400)}), "too many"),
}


@pytest.mark.parametrize("form", ["folder", "zip"])
@pytest.mark.parametrize("kind", UPLOADS)
def test_a_bad_zip_needs_review_and_stops_nobody(tmp_path, kind, form):
    upload, reason = UPLOADS[kind]
    bad, good = intake(download(tmp_path, {"bad/work.zip": upload, "good.c": A}, form))
    assert bad["files"] == []
    assert reason in bad["doubts"][0]
    assert (good["first_lines"], good["doubts"]) == (["// a"], [])


def test_huge_files_that_are_not_source_are_never_unpacked(tmp_path):
    files = {"a/video.mp4": bytes(80 << 20), "a/x.c": A, "b.c": A}
    a, _ = intake(download(tmp_path, files, "zip"))
    assert (a["files"], a["doubts"]) == (["x.c"], [])


def test_entries_that_point_outside_stay_inside(tmp_path):
    upload = zipped({"../../out.c": '#include "h.h"\n' + A, f"{tmp_path}/h.h": "", "w\\x.txt": ""})
    student = one_student(tmp_path, {"work.zip": upload})
    assert student["files"] == ["out.c"]
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == ["work.zip"]


def test_links_and_pipes_on_disk_are_never_followed(tmp_path):
    write(tmp_path, {"secret/x.c": A, "class/a/": "", "class/b/": "", "class/c/": ""})
    (tmp_path / "class/a/x.c").symlink_to(tmp_path / "secret/x.c")
    (tmp_path / "class/b/src").symlink_to(tmp_path / "secret")
    os.mkfifo(tmp_path / "class/c/x.c")
    (tmp_path / "class/d").symlink_to(tmp_path / "secret")
    students = intake(tmp_path / "class", timeout=20)
    assert [(s["files"], len(s["doubts"])) for s in students] == [([], 1)] * 4


def test_names_in_code_page_437_and_with_backslashes(tmp_path):
    archive = zipped({"Zo@ M@@ller\\x.c": A, "b.c": A})
    archive = archive.replace(b"Zo@ M@@ller", "Zoë Müßller".encode("cp437"))
    students = by_name(intake(write(tmp_path, {"class.zip": archive}) / "class.zip"))
    assert students["Zoë Müßller"]["first_lines"] == ["// a"]


def test_zip64_and_stored_entries(tmp_path, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 1)
    archive = zipped({"a.c": A, "b.c": program("b")}, zipfile.ZIP_STORED)
    assert b"PK\6\6" in archive
    students = intake(write(tmp_path, {"class.zip": archive}) / "class.zip")
    assert [student["first_lines"] for student in students] == [["// a"], ["// b"]]


def test_without_unzip_it_says_to_unpack_first(tmp_path):
    path = download(tmp_path, {"a.c": A}, "zip")
    done = run(BUILD / "drivers/intake", rubric(), path, env={"PATH": str(tmp_path)})
    assert done.returncode == 2
    assert "unpack the file first" in done.stderr
