"""Talking to a program, with seccomp's notices and with job control."""

import signal

import pytest
from harness import need
from sandbox.machines import LINUX, Event, Machine


def asking(text):
    return Event("asking", 0, text)


@pytest.mark.parametrize("way", ["lines", "thread", "child", "slow", "echoing"])
def test_each_answer_is_followed_by_its_own_output(machine, way):
    assert machine.play(f"talk=./m {way}", "type=one", "type=", "type=3 4", "eof") == [
        asking("? "),
        asking("<one>\n? "),
        asking("<>\n? "),
        asking("<3 4>\n? "),
        Event("exited", 0, "end -1\n"),
    ]


@pytest.mark.parametrize("device", ["/dev/stdin", "/dev/tty"])
def test_asking_through_another_name_for_the_terminal(machine, device):
    assert machine.play(f"talk=./m reopened {device}", "type=a", "eof") == [
        asking("? "),
        asking("<a>\n? "),
        Event("exited", 0, "end -1\n"),
    ]


def test_it_is_not_asking_while_typed_input_is_unread(machine):
    assert machine.play("talk=./m bytes", "type=abc") == [asking(""), asking("[a][b][c][\n]")]


def test_a_single_key_comes_without_enter(machine):
    assert machine.play("talk=./m key", "type=y", "type=n") == [
        asking(""),
        asking("key y\n? "),
        asking("<n>\n? "),
    ]


@pytest.mark.parametrize("line", ["x" * 1000, "a\x7fb\x15c\x03\x1a\x13\r"], ids=["long", "control"])
def test_lines_arrive_as_typed(machine, line):
    assert machine.play("talk=./m lines", f"type={line}")[1] == asking(f"<{line}>\n? ")


def test_a_line_too_long_for_a_terminal_is_a_fault(best):
    words = ["open", "put=m=misbehave", "talk=./m lines", "type=" + "x" * 2000]
    assert "a line of 2000 bytes" in best.fault(*words)


def test_reading_a_file_as_standard_input_is_not_asking(machine, folder):
    (folder / "input").write_text("a\n")
    events = machine.play(f"put=input={folder}/input", "talk=./m from-file input")
    assert events == [Event("exited", 0, "? <a>\n? end -1\n")]


def test_a_program_that_is_not_interactive_has_no_input(machine):
    assert machine.play("run=./m lines") == [Event("exited", 0, "? end -1\n")]


def test_waiting_for_a_keyboard_that_it_was_not_given_ends_at_once(machine):
    assert machine.play("idle=0", "run=./m reopened /dev/tty") == [Event("idle", 0, "? ")]


def test_all_output_comes_before_the_question(machine):
    (event,) = machine.play("talk=./m print 30000")
    assert event == asking("".join(f"{i}\n" for i in range(30000)))


def test_output_survives_a_crash(machine):
    assert machine.play("talk=./m abort") == [Event("signalled", signal.SIGABRT, "heading\noops\n")]


def test_interrupt_runs_the_handler(machine):
    events = machine.play("talk=./m handler", "type=a", "interrupt")
    assert events[-1] == Event("exited", 7, "called\n")


def test_one_run_leaves_nothing_for_the_next(machine):
    spoilers = ["talk=./m one-byte", "type=left over", "talk=./m lines", "eof"]
    events = machine.play(*spoilers, "talk=./m raw-and-go", "talk=./m lines", "type=a")
    assert events[2] == asking("? ")
    assert events[-2:] == [asking("? "), asking("<a>\n? ")]


def test_many_quick_dialogues_never_lose_step(machine):
    events = machine.play("repeat=100", "talk=./m lines", "type=a", "type=b")
    assert events == [asking("? "), asking("<a>\n? "), asking("<b>\n? ")] * 100


def test_a_command_started_just_after_a_read_is_not_held_up(machine):
    """As system("cls") is. Job control must not stop a child that its parent is waiting on."""
    events = machine.play("talk=./m commands", "repeat=150", "type=a")
    assert events[1:] == [asking("done\n")] * 150


@pytest.mark.skipif(not LINUX, reason="only Linux promises it")
def test_addresses_repeat_unless_asked_not_to(best):
    best.need("namespaces")  # containers that refuse these also refuse to fix addresses
    run = "run=./m address"
    first, second, third, fourth = best.play(run, run, "random", run, run)
    assert first == second
    assert third != fourth


LANGUAGES = {
    "g++": (
        "a.cpp",
        """#include <iostream>
        int main() { std::ios::sync_with_stdio(false); int n;
            while (std::cout << "? " && std::cin >> n) std::cout << n * 2 << "\\n"; }""",
        "g++ a.cpp",
        "./a.out",
    ),
    "javac": (
        "A.java",
        """class A { public static void main(String[] words) {
            java.util.Scanner in = new java.util.Scanner(System.in);
            for (System.out.print("? "); in.hasNextInt(); System.out.print("? "))
                System.out.println(in.nextInt() * 2); } }""",
        "javac -J-XX:TieredStopAtLevel=1 A.java",
        "java A",
    ),
    "mcs": (
        "a.cs",
        """using System; class A { static void Main() { string line;
            for (Console.Write("? "); (line = Console.ReadLine()) != null; Console.Write("? "))
                Console.WriteLine(int.Parse(line) * 2); } }""",
        "mcs a.cs",
        "mono a.exe",
    ),
}


@pytest.mark.parametrize("disable", ["", "namespaces,notify"])
@pytest.mark.parametrize("compiler", LANGUAGES)
def test_other_languages_build_and_ask(tools, folder, compiler, disable):
    need(compiler)
    name, source, build, command = LANGUAGES[compiler]
    (folder / name).write_text(source)
    words = [f"put={name}={folder / name}", f"run={build}", f"talk={command}"]
    assert Machine(tools, disable).events("open", *words, "type=1", "type=2", "eof") == [
        Event("exited"),
        asking("? "),
        asking("2\n? "),
        asking("4\n? "),
        Event("exited"),
    ]
