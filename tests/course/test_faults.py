"""The faults that `make mutants` makes."""

from bench.faults import faults

SOURCE = """#include <stdio.h>
// 1 < 2
static void show(int *n)
{
    int kept = *n;
    if (kept < 6) {
        puts("1 + 2");
    }
}
"""


def test_only_code_is_changed():
    assert [fault.name for fault in faults(SOURCE)] == [
        "show: if (kept «< → <=» 6) {",
        "show: if (kept «< → >» 6) {",
        "show: if (kept < «6 → 5») {",
        "show: if (kept < «6 → 7») {",
        'show: «puts("1 + 2"); → ;»',
    ]
    assert faults(SOURCE)[0].source == SOURCE.replace("kept < 6", "kept <= 6")


def test_names_outlive_a_move():
    assert [fault.name for fault in faults("\n\n" + SOURCE)] == [f.name for f in faults(SOURCE)]
