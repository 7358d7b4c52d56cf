"""Small mechanical faults in a C source, each named by its text and not by its line number."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

TOKEN = re.compile(
    r"""(?P<ignored>//.*|/\*[\s\S]*?\*/|^\#.*)
      | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | \d[\w.]* | \w+
      | \+\+ | -- | -> | && | \|\| | [-+*/<>=!]= | \S""",
    re.VERBOSE | re.MULTILINE,
)

# These are operators only with a space on each side, which tells `a * b` from `*pointer`.
BINARY = {
    "+": ["-"],
    "-": ["+"],
    "*": ["+"],
    "/": ["*"],
    "%": ["/"],
    "+=": ["=", "-="],
    "<": ["<=", ">"],
    "<=": ["<", ">"],
    ">": [">=", "<"],
    ">=": [">", "<"],
    "==": ["!="],
    "!=": ["=="],
    "&&": ["||"],
    "||": ["&&"],
}
OTHERS = {
    "++": ["--"],
    "!": [""],
    "true": ["false"],
    "false": ["true"],
    "double": ["int"],
    "'*'": ["'#'"],
    '"a"': ['"w"'],
}
IN_STRINGS = {r"\\t": " ", r'\\n(?="$)': "", r"(?<=%)\d+(?=[sdg])": ""}
# A call, an assignment or a `break` that starts its line. Declarations and returns have to stay.
STATEMENT = re.compile(r"(?<![=,&]\n)^ +(\w[\w.]*(?:[(\[+]|->| [-+]?= )[^;{}]*;|break;)$", re.M)
FUNCTION = re.compile(r"^\w[\w *]*?(\w+)\(.*\n\{\n[\s\S]*?^\}", re.M)

Edit = tuple[int, int, str]  # from, to, and the text that goes between


@dataclass(frozen=True)
class Fault:
    name: str  # such as `simulate: for (int i = «0 → 1»; i < n; i++) {`
    source: str


def replacements(token: str, spaced: bool) -> list[str]:
    if token.isdigit():
        return [str(int(token) + 1), str(int(token) - 1)]
    return BINARY.get(token, []) if spaced and token in BINARY else OTHERS.get(token, [])


def edits(source: str) -> Iterator[Edit]:
    for token in TOKEN.finditer(source):
        if token["ignored"]:
            continue
        start, end = token.span()
        spaced = source[start - 1].isspace() and source[end].isspace()
        for new in replacements(token[0], spaced):
            yield start, end, new
        if token[0].startswith('"'):
            for pattern, new in IN_STRINGS.items():
                for part in re.finditer(pattern, token[0]):
                    yield start + part.start(), start + part.end(), new
    for statement in STATEMENT.finditer(source):
        yield *statement.span(1), ";"


def describe(source: str, edit: Edit) -> str:
    start, end, new = edit
    functions = (
        each[1] for each in FUNCTION.finditer(source) if each.start() <= start < each.end()
    )
    before = source[source.rfind("\n", 0, start) + 1 : start]
    after = source[end : source.index("\n", end)]
    line = f"{before}«{source[start:end]} → {new}»{after}"
    return " ".join(f"{next(functions, 'top')}: {line}".split())


def faults(source: str) -> list[Fault]:
    """Every fault that the rules above can make in a source laid out as the course's are."""
    found = []
    seen: Counter[str] = Counter()
    for start, end, new in sorted(edits(source)):
        name = describe(source, (start, end, new))
        seen[name] += 1
        name += f" ({seen[name]})" if seen[name] > 1 else ""
        found.append(Fault(name, source[:start] + new + source[end:]))
    return found
