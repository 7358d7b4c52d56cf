"""Reaches the lint rules as pure functions, without a compiler."""

import json

from harness import driver


def findings_of(folder, rule, argument, files):
    """The findings of one rule on `files`, a dict from name to text."""
    for name, text in files.items():
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    output = driver("lint_rule", rule, argument, *(folder / name for name in files))
    return json.loads(output)["findings"]
