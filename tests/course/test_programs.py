"""The reference programs' arithmetic, against a model and the homework's own tables."""

import re
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest
from course.dice_model import Dice, decimal, nearest
from harness import ASSIGNMENTS, BUILD, ROOT, run

SEED = 2024


def output(name, *typed, arguments=(), program=None, **options):
    done = run(
        program or BUILD / "bin" / name,
        *arguments,
        input="".join(f"{line}\n" for line in typed),
        env={"DICE_SEED": str(SEED)},
        **options,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def bars(text):
    rows = re.findall(r"^\[(\d+)\]\t(\**) (\d+)$", text, re.M)
    return [(int(value), len(stars), int(count)) for value, stars, count in rows]


def table(text):
    return [line.split() for line in text.splitlines() if re.match(r" +\d+ |Total", line)]


def test_part1():
    counts = Dice(SEED).tally(100, 1)
    assert output("histogram-part1") == "".join(f"{v}: {n}\n" for v, n in counts.items())


@pytest.mark.parametrize(
    ("part", "rolls", "dice", "per_star"),
    [(2, 100, 1, 1), (3, 100, 2, 1), (4, 30000, 2, 100), (5, 30000, 3, 100)],
)
def test_fixed_scales(part, rolls, dice, per_star):
    counts = Dice(SEED).tally(rolls, dice)
    expected = [(value, nearest(count, per_star), count) for value, count in counts.items()]
    assert bars(output(f"histogram-part{part}")) == expected


@pytest.mark.parametrize(
    ("name", "rolls", "dice"),
    [("autoscale", rolls, 3) for rolls in (1, 30, 777, 5000)]
    + [("anydice", 500, dice) for dice in (1, 5, 20)]
    + [("anydice", 3, 1000)],
)
def test_automatic_scales(name, rolls, dice):
    counts = Dice(SEED).tally(rolls, dice)
    most = max(counts.values())
    text = output(f"histogram-{name}", rolls, dice)
    assert bars(text) == [(value, nearest(50 * n, most), n) for value, n in counts.items()]
    assert f": {decimal(most, 50, 2)} rolls per star\n" in text


def test_each_simulation_starts_from_zero():
    model, expected = Dice(SEED), []
    for rolls in (8000, 800, 1):
        for total, count in model.tally(rolls, 2).items():
            expected.append([str(total), f"{count:,}", decimal(100 * count, rolls, 2), "%"])
        expected.append(["Total", f"{rolls:,}", "100", "%"])
    assert table(output("DiceSimulator", 8000, "y", 800, "y", 1, "n")) == expected


@pytest.mark.parametrize("typed", ["", "0", "-7", "12abc", "2.5", "9" * 30, "9" * 600])
def test_the_default(typed):
    text = output("DiceSimulator", typed, arguments=["--basic"])
    assert "Using the default of 100,000" in text
    assert ("the limit is" in text) == typed.startswith("9")
    assert table(text)[-1] == ["Total", "100,000"]
    assert "%" not in text and text.endswith("Press any key...\n")


@pytest.mark.parametrize(
    "weights",
    ["3.5 1.5 1.0 4.0", "0.1 79.9", "1e-300 3e-300", "5e-324 5e-324", "1e308 5e307", "1 1e-30 1"],
)
def test_weighted_die(weights, tmp_path):
    exact = [Fraction(weight) for weight in weights.split()]
    model = Dice(SEED)
    counts = Counter(model.weighted(exact) for _ in range(2000))
    listed = [model.weighted(exact) for _ in range(100)]
    (tmp_path / "my rolls.txt").write_text("kept\n")
    typed = [1, len(exact), *weights.split(), 2, "my rolls.txt", 3, 2000, 3, 100, 4]
    text = output("diceroll", *typed, cwd=tmp_path)

    kept, first, second = (tmp_path / "my rolls.txt").read_text().split("\nNumber of rolls: ")
    assert kept == "kept\n" and first in text and second in text
    assert [(row[2], row[4], row[5]) for row in table(first)] == [
        (decimal(100 * weight, sum(exact), 2), f"{counts[side]:,}", decimal(counts[side], 20, 2))
        for side, weight in enumerate(exact, 1)
    ]
    assert "The rolls" not in first
    assert second.split("The rolls:")[1].split() == [str(side) for side in listed]


def test_a_full_disk_is_reported():
    if not Path("/dev/full").exists():
        pytest.skip("this system has no /dev/full")
    text = output("diceroll", 1, 2, 1, 1, 2, "/dev/full", 3, 5, 3, 5, 4)
    assert text.count("Error: can't write to /dev/full") == 2


@pytest.mark.parametrize("name", ASSIGNMENTS)
def test_a_bad_seed_is_an_error(name):
    for seed in ("", "abc", "-1", "1.5", "7 ", str(2**64)):
        done = run(BUILD / "bin" / name, env={"DICE_SEED": seed})
        assert (done.returncode, done.stdout) == (1, "")
        assert f'DICE_SEED is "{seed}"' in done.stderr


SCRIPTED_DICE = """
#include <stdbool.h>
#include <stdio.h>
static FILE *faces;
static bool dice_start(void) { return (faces = fopen("faces", "rb")) != NULL; }
static int dice_roll(int sides) { return getc(faces) % (sides + 1); }
"""


def replay(name, counts, folder, *typed):
    """Run a reference program on dice that fall so as to give exactly these counts."""
    (folder / "dice_roll.h").write_text(SCRIPTED_DICE)
    one_die = len(counts) == 6
    throws = [[v] if one_die else [v // 2, v - v // 2] for v in range(1 if one_die else 2, 13)]
    (folder / "faces").write_bytes(
        b"".join(bytes(t) * n for t, n in zip(throws, counts, strict=False))
    )
    sources = [ROOT / "assignments" / name / f"{name}.c"]
    sources += [ROOT / "common" / part for part in ("dice_format.c", "dice_input.c")]
    built = run("cc", "-I.", "-I", ROOT / "common", *sources, cwd=folder)
    assert built.returncode == 0, built.stderr
    return output(name, *typed, program=folder / "a.out", cwd=folder)


@pytest.mark.parametrize(
    ("counts", "percents"),
    [
        ("2,868 5,595 8,341 10,982 13,868 16,712 13,843 10,984 8,365 5,588 2,854 100,000", None),
        (
            "27,991 55,706 83,397 110,983 139,093 166,142 139,420 110,651 83,771 55,111 27,735"
            " 1,000,000",
            "2.80 5.57 8.34 11.10 13.91 16.61 13.94 11.07 8.38 5.51 2.77 100",
        ),
    ],
)
def test_known_tables(counts, percents, tmp_path):
    *numbers, rolls = (int(count.replace(",", "")) for count in counts.split())
    rows = table(replay("DiceSimulator", numbers, tmp_path, rolls))
    assert [row[1] for row in rows] == counts.split()
    assert percents is None or [row[2] for row in rows] == percents.split()


@pytest.mark.parametrize(
    ("part", "counts", "stars"),
    [
        (2, [19, 12, 21, 20, 13, 15], None),
        (3, [2, 5, 8, 11, 10, 16, 20, 11, 9, 5, 3], None),
        (
            4,
            [852, 1715, 2462, 3329, 4099, 5023, 4172, 3326, 2518, 1661, 843],
            [9, 17, 25, 33, 41, 50, 42, 33, 25, 17, 8],
        ),
        (4, [49, 50, 149, 150, 29602, 0, 0, 0, 0, 0, 0], [0, 1, 1, 2, 296, 0, 0, 0, 0, 0, 0]),
    ],
)
def test_known_histograms(part, counts, stars, tmp_path):
    rows = bars(replay(f"histogram-part{part}", counts, tmp_path))
    assert [row[1:] for row in rows] == list(zip(stars or counts, counts, strict=True))


def test_wrong_answers_change_nothing_but_the_conversation(tmp_path):
    wrong = ["", "0", "-1", "two", "9" * 20, "1" * 501]
    assert bars(output("histogram-anydice", *wrong, 50, *wrong, 2)) == bars(
        output("histogram-anydice", 50, 2)
    )
    typed = [3, 1, 1, 2, "1e308", "1e308", "1e307", 3, 2, "", "out", 3, *wrong, 500, 4]
    text = output("diceroll", *typed, cwd=tmp_path)
    plain = output("diceroll", 1, 2, "1e308", "1e307", 2, "out", 3, 500, cwd=tmp_path)
    assert table(text) == table(plain) != []
    assert all(said in text for said in ("no die yet", "no output file yet", "add up to too much"))
