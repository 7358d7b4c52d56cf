"""A crash becomes a sentence and a line, and its report is cut from the output."""

import pytest
from build_stage.building import build, typed
from harness import need

# Each fault: its code, the finding's cause, and words of its message.
C_FAULTS = [
    ("int a[11] = {0}; a[zero + 11] = 1;", "out-of-bounds", "index 11, where only 0 to 10"),
    ("int *p = global; p[zero + 11] = 1;", "out-of-bounds", "wrote past the end"),
    ("int *p = malloc(8); zero = p[zero - 1];", "out-of-bounds", "read before the start"),
    ("zero = 7 / zero;", "", "divided by zero."),
    ("zero += 2147483647; zero++;", "", "too large"),
    ('sscanf("1", "%d", (int *)(long)(zero + 8));', "", "isn't its own"),
    ("int *p = malloc(8); free(p); zero = p[zero];", "", "no longer"),
    ("assert(zero == 1);", "", "zero == 1"),
    ("abort();", "", "aborted"),
    ("zero = 1 << (zero + 40);", "", "undefined"),
]
CPP_FAULTS = [
    ("std::vector<int>(3).at(3);", "out-of-bounds", "outside an array"),
    ('std::stoi("abc");', "", "couldn't convert"),
    ("throw 7;", "", "nothing caught"),
]
HEADERS = "#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\n"


def program(headers, statements):
    """A program that carries out the statement whose number is typed. The first is on line 10."""
    cases = "".join(f"case {n}: {{ {code} }} break;\n" for n, code in enumerate(statements))
    top = headers + "int global[11];\nvolatile int zero;\nint main(void) { int n;"
    top += "\n" * (8 - top.count("\n"))
    top += 'scanf("%d", &n); printf("Heading\\nRow: "); fflush(stdout); switch (n) {\n'
    return top + cases + "} }"


@pytest.mark.parametrize(
    ("name", "headers", "faults", "compiler"),
    [
        ("my dice.c", HEADERS, C_FAULTS, "cc"),
        ("a.c", HEADERS, C_FAULTS[:2], "clang"),
        ("a.cpp", HEADERS + "#include <string>\n#include <vector>\n", CPP_FAULTS, "cc"),
    ],
    ids=["c", "c-clang", "c++"],
)
def test_sanitizer_reports(name, headers, faults, compiler):
    need(compiler)
    steps = [step for n in range(len(faults)) for step in typed(n)]
    source = program(headers, [code for code, _, _ in faults])
    built = build({name: source}, "--sanitized", *steps, env={"DICELAB_CC": compiler})
    for n, (run, (code, cause, words)) in enumerate(zip(built.runs, faults, strict=True)):
        crash = run.crash
        assert (crash.code, crash.cause, crash.file, crash.line) == ("crash", cause, name, 10 + n)
        assert words in crash.message
        assert code in crash.detail
        assert run.output == f"<{n}>Heading\nRow: "


def test_crashes_without_the_sanitizers():
    faults = {
        "zero = 7 / zero;": "crash: The program divided by zero.",
        "*(volatile int *)(long)zero = 1;": "segmentation fault",
        "struct A { static int f() { zero = 0; } }; A::f();": "leaves undefined",
        "assert(zero);": "failed an assertion",
        "std::vector<int>(3).at(3);": "crashout-of-bounds",
        "global[0] = std::vector<char>(1ULL << 60, 1)[zero];": "memory-limit",
    }
    steps = [step for n in range(len(faults)) for step in typed(n)]
    built = build({"a.cpp": program(HEADERS + "#include <vector>\n", faults)}, *steps)
    for run, words in zip(built.runs, faults.values(), strict=True):
        assert words in f"{run.crash.code}{run.crash.cause}: {run.crash.message}"
        assert run.output.endswith(">Heading\nRow: ")


def test_a_leak_an_exit_status_and_the_programs_own_words_are_no_crash():
    harmless = [
        "zero = malloc(9) != 0;",
        "return 86;",
        'puts("a.c:1: runtime error: x"); return 1;',
    ]
    steps = [step for n in range(len(harmless)) for step in typed(n)]
    built = build({"a.c": program(HEADERS, harmless)}, "--sanitized", *steps)
    assert [(run.status, run.crash) for run in built.runs] == [(0, None), (86, None), (1, None)]


def test_counts_that_were_never_zeroed_are_never_zero():
    code = 'int a[6], *b = malloc(4000); printf("%d", a[zero] != 0 && b[zero + 9] != 0);'
    built = build({"a.c": program(HEADERS, [code])}, *typed(0), "--sanitized", *typed(0))
    assert [output[-1] for output in built.outputs] == ["1", "1"]
