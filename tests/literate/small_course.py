"""A course of one's own, outside the checkout."""

import re

from harness import ASSIGNMENTS, ROOT, dicelab

RUBRIC = """format = 1
title = Coins
points = 2
[results]
dice = 1
sides = 2
rolls = 10
[check runs]
title = Runs *well* | `a*b`
points = 1
[check rows]
points = 1
"""
MAIN = (
    "int main(void)\n{\n    /// @solution Write it.\n    return 12345 - 12345;\n    /// @end\n}\n"
)


def add(course, name, source, golden="1:\t3\n2:\t7\n"):
    files = {
        f"assignments/{name}/{name}.c": source,
        f"graders/rubrics/{name}.rubric": RUBRIC,
        f"golden/{name}/example.case": "seed = 1\n",
        f"golden/{name}/example.golden": golden,
    }
    for path, text in files.items():
        (course / path).parent.mkdir(parents=True, exist_ok=True)
        (course / path).write_bytes(text if isinstance(text, bytes) else text.encode())


def weave(course, *options):
    return dicelab("weave", course / "out", "--course", course, *options)


def solution_lines():
    """The lines of the nine programs that no starter shows, and that are too long to be chance."""
    hidden, shown = set(), set()
    for name in ASSIGNMENTS:
        text = (ROOT / "assignments" / name / f"{name}.c").read_text()
        for i, stretch in enumerate(re.split(r"/// @(?:solution|end)", text)):
            lines = {line.strip() for line in stretch.splitlines()[1:]}
            (hidden if i % 2 else shown).update(lines)
    return {line for line in hidden - shown if len(line) > 36 and not line.startswith("//")}
