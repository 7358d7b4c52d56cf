"""The scratch folder, whatever a program has left in it."""

import pytest
from sandbox.machines import Event, Machine


@pytest.fixture
def note(folder):
    (folder / "note").write_bytes(b"a\0b")
    return folder / "note"


def test_files_go_in_and_come_out(machine, note):
    puts = [f"put=a/b/{name}={note}" for name in ("z", "y", "z")]
    looks = ["list=a/b", "get=a/b/z", "get=a", "get=nothing/z", "empty=a", "list=a", "list=no"]
    assert machine.events("open", *puts, *looks) == [
        Event("list", 0, "y z"),
        Event("file", 0, "a\0b"),
        Event("none"),
        Event("none"),
        Event("list"),
        Event("list"),
    ]


def test_a_program_can_change_what_it_is_given(machine, note):
    events = machine.play(f"put=run/note={note}", "in=run", "run=../m write note", "get=run/note")
    assert events[1] == Event("file", 0, "changed")


def test_links_and_pipes_are_never_followed(machine, note):
    traps = [f"run=./m link {note} file", f"run=./m link {note.parent} folder", "run=./m fifo pipe"]
    looks = ["get=file", "get=folder/note", "get=pipe", "list=folder"]
    writes = ["put=file=misbehave", "put=pipe=misbehave", "empty=folder", "put=folder/x=misbehave"]
    events = machine.play(*traps, *looks, *writes)
    assert events[3:] == [Event("none")] * 3 + [Event("list")]
    assert list(note.parent.iterdir()) == [note]
    assert note.read_bytes() == b"a\0b"


def test_names_cannot_climb_out(best, note):
    assert "can't write a/../../x" in best.fault("open", f"put=a/../../x={note}")
    assert "can't clear .." in best.fault("open", "empty=..")
    assert "can't make .." in best.fault("open", "in=..", "run=true")


@pytest.mark.parametrize("mode", ["nest 60", "nest 500", "lock"])
@pytest.mark.parametrize("disable", ["namespaces", "all"])
def test_any_tree_can_be_cleared(tools, folder, disable, mode):
    machine = Machine(tools, disable, as_root=False)
    machine.own(folder)
    words = ["in=run", f"run=../m {mode}", "empty=run", "list=run", "in=", f"run=./m {mode}"]
    assert machine.play(*words, env={"TMPDIR": str(folder)})[1] == Event("list")
    assert list(folder.iterdir()) == []


def test_a_program_that_removes_itself_is_no_fault_of_the_machine(machine):
    assert machine.play("run=./m remove m", "run=./m user")[1] == Event("exited", 127)


def test_a_program_that_is_not_there_is_a_fault(machine):
    assert "can't run ./absent: No such file" in machine.fault("open", "run=./absent")
    assert "absent-tool: it is not on the PATH" in machine.fault("open", "run=absent-tool")


def test_an_unusable_tmpdir_is_passed_over(tools, folder):
    machine = Machine(tools, "namespaces")
    (event,) = machine.events("open", "folder", env={"TMPDIR": f"{folder}/absent"})
    assert "/tmp/dicelab-" in event.text
