"""common/: the stream that a seed gives, the formats, and what counts as a number."""

import random
import re

import pytest
from course.dice_model import Dice, decimal
from harness import BUILD, ROOT, driver, need, run

LOWEST, HIGHEST = -(2**63), 2**63 - 1


def probe(*words, **options):
    return driver("library_probe", *words, **options).splitlines()


def test_the_generator_gives_its_published_answers():
    assert probe("state", 1, 2, 3, 4, "bits", "bits") == ["41943041", "58720359"]


def test_split_mix_gives_its_published_answer():
    assert Dice(1234567).state[:2] == [6457827717110365317, 3203168211198807973]


def test_seed_42_never_changes():
    assert "".join(probe("seed", 42, *["roll", 6] * 20)) == "52655414264651342143"


@pytest.mark.parametrize("seed", [0, 1, 2**32, 2**64 - 1])
def test_rolls_and_fractions_follow_the_model(seed):
    model = Dice(seed)
    sides = [1, 2, 6, 20, 1000, 2**31 - 1] * 20
    script = [word for count in sides for word in ("roll", count, "fraction")]
    expected = [value for count in sides for value in (model.roll(count), model.fraction())]
    assert [float(line) for line in probe(*script, env={"DICE_SEED": str(seed)})] == expected


def test_left_over_draws_are_rejected():
    model = Dice(state=[1, 2, 3, 4])
    expected = [str(model.roll()), str(model.bits())]
    assert model.rejected == 2
    assert probe("state", 1, 2, 3, 4, "roll", 6, "bits") == expected


def test_a_die_that_rejects_often_follows_the_model():
    model, sides = Dice(5), 2**32 // 3 + 1
    expected = [str(model.roll(sides)) for _ in range(300)]
    assert model.rejected > 100
    assert probe("seed", 5, *["roll", sides] * 300) == expected


def test_a_die_without_sides_gives_zero():
    assert probe("roll", 0, "roll", -3) == ["0", "0"]


def test_runs_without_a_seed_differ():
    assert len({probe("bits")[0] for _ in range(20)}) == 20


def test_grouping():
    numbers = [0, 7, 999, 1000, 16712, 100000, -1, -999, -1000, LOWEST, HIGHEST]
    assert probe(*[w for n in numbers for w in ("grouped", n)]) == [f"{n:,}" for n in numbers]


def test_decimals_are_exact():
    chance = random.Random(1)
    cases = [(1, 8, 2), (5, 1000, 2), (999, 1000, 2), (-1, 1000, 2), (-1, 2, 0), (LOWEST, -1, 9)]
    cases += [(HIGHEST - 1, HIGHEST, 9), (HIGHEST, LOWEST, 3)]
    for _ in range(300):
        top, bottom = (chance.getrandbits(chance.randint(1, 63)) for _ in range(2))
        cases.append((top * chance.choice([1, -1]), bottom or 1, chance.randint(0, 9)))
    assert probe(*[w for case in cases for w in ("decimal", *case)]) == [decimal(*c) for c in cases]


def test_what_cannot_be_worked_out_is_not_made_up():
    assert probe("decimal", 1, 0, 2, "percent", 1, 0, 2, "percent", HIGHEST, 1, 2) == ["n/a"] * 3
    assert probe("decimal", 1, 3, 50, "decimal", 5, 3, -1) == ["0.333333333", "2"]


WHOLE = {
    "answered 5": ["5\n", "+5\n", " \t5  \r\n", "005\n", "5", "\ufeff5\n", "5".zfill(500) + "\r\n"],
    "answered 100000": ["100,000\n"],
    "answered 10000000000": ["10,000,000,000\n"],
    "invalid -1": ["\n", "12abc\n", "2.5\n", "1,00\n", "1000,000\n", "0,500\n", ",100\n", "1,\n"]
    + ["+\n", "--5\n", "1 000\n", "1e3\n", "0x10\n", "1\x002\n", "５\n"],
    "small -1": ["0\n", "-5\n", "-" + "9" * 30 + "\n"],
    "large -1": ["10000000001\n", f"{2**64 + 5}\n"],
    "long -1": ["1" * 501 + "\n", "1" * 100000 + "\n"],
    "ended -1": [""],
}


@pytest.mark.parametrize("answer", WHOLE)
def test_whole_numbers(answer):
    for line in WHOLE[answer]:
        assert probe("whole", 1, 10**10, input=line)[-1] == answer, line


def test_the_ends_of_the_range():
    typed = "".join(f"{n}\n" for n in (LOWEST, HIGHEST, LOWEST - 1, HIGHEST + 1))
    assert probe(*["whole", LOWEST, HIGHEST] * 4, input=typed) == [
        f"answered {LOWEST}",
        f"answered {HIGHEST}",
        "small -1",
        "large -1",
    ]


def test_positive_numbers():
    refused = [
        "",
        "0",
        "-1",
        "nan",
        "inf",
        "1e999",
        "1e-999",
        "0x10",
        "1,5",
        "1 2",
        "1e",
        "1" * 501,
    ]
    lines = probe("positive", "positive", input="\n".join([*refused, " .25 "]))
    assert lines[len(refused) :] == ["1 0.25", "", "0 -1"]


def test_every_linked_name_has_the_prefix():
    need("nm")
    names = re.findall(r" [TDBCRS] _?(\w+)$", run("nm", BUILD / "libdice.a").stdout, re.M)
    assert "dice_start" in names
    assert [name for name in names if not re.search(r"^dice_|^_|asan", name)] == []


def test_the_headers_work_from_cpp(tmp_path):
    need("g++")
    source = tmp_path / "use.cpp"
    source.write_text(
        "".join(f'#include "{header.name}"\n' for header in (ROOT / "common").glob("*.h"))
        + "int main() { DiceLine line; dice_seed(42);"
        + " return dice_read_line(dice_grouped(dice_roll(6) * 1000).text, &line) != DICE_ENDED; }"
    )
    flags = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", "-I", ROOT / "common"]
    built = run("g++", *flags, "-c", source, cwd=tmp_path)
    assert built.returncode == 0, built.stderr
    assert run("cc", "use.o", *(ROOT / "common").glob("*.c"), cwd=tmp_path).returncode == 0
    assert run(tmp_path / "a.out").stdout == f"{Dice(42).roll()},000\n"
