"""The labelled submissions, and whether a result agrees with its label."""

import csv
from dataclasses import dataclass
from pathlib import Path

LABELLED = Path(__file__).resolve().parent / "submissions" / "labelled"
TOOLS = {".cpp": ["c++"], ".java": ["javac", "java"], ".cs": ["mcs", "mono"]}


@dataclass
class Label:
    folder: Path
    assignment: str
    must: list
    may: list

    def tools(self):
        return [tool for file in self.folder.iterdir() for tool in TOOLS.get(file.suffix, [])]

    def disagreement(self, result):
        """What is wrong with the result, or None."""
        found = [f for f in result["findings"] if f["kind"] in ("behaviour", "layout")]
        names = {f["code"] for f in found} | {f"{f['code']}:{f.get('cause')}" for f in found}
        if self.must and not names.intersection(self.must):
            return f"no {' or '.join(self.must)}"
        allowed = {name.split(":")[0] for name in self.must + self.may}
        alarms = [f"{f['code']}: {f['message']}" for f in found if f["code"] not in allowed]
        return "; ".join(alarms) or None


def read_labels(batch):
    with open(batch / "labels.tsv", encoding="utf-8") as table:
        return [
            Label(
                batch / row["path"],
                row["assignment"],
                [name for name in row["must"].split("|") if name != "-"],
                [name for name in row["may"].split(",") if name != "-"],
            )
            for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]
