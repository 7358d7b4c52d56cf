"""The labelled programs get their verdicts, and the references get full marks."""

import pytest
from harness import ASSIGNMENTS, ROOT, dicelab, grade, need
from labels import LABELLED, read_labels

# The hardest programs of the batches that only `make accuracy` grades whole.
HARD = """default-set-in-copy numbered-lines-of-ten this-run-and-session tally-zeroed-with-die-only
    pairs-echoed-first low-and-high-halves settings-summary-box runs-and-streaks-list
    reask-only-once cpp-engine-passed-by-value cpp-percent-stays-whole
    top-row-by-subtraction vs-korean-podium tmpfile-page-breaks steps-counted-not-named
    fill-in-the-sentence commas-counted-from-left story-rolls-with-and
    never-normalised""".split()  # noqa: SIM905
LABELS = [
    label
    for batch in sorted(LABELLED.glob("*/labels.tsv"))
    for label in read_labels(batch.parent)
    if batch.parent.name == "first" or label.folder.name in HARD
]


@pytest.mark.parametrize("label", LABELS, ids=lambda label: label.folder.name)
def test_verdict_is_the_labelled_one(label):
    need(*label.tools())
    result = grade(label.assignment, label.folder)
    assert label.disagreement(result) is None
    assert result["needs_review"] == (label.must == ["unreadable"])
    keeps_seeds = bool({"java", "mono"} & set(label.tools()))
    assert any("own seeds" in note for note in result["notes"]) == keeps_seeds
    lost = sum(finding["points_lost"] for finding in result["findings"])
    assert lost == pytest.approx(result["max_score"] - result["score"])
    for finding in result["findings"]:
        assert finding["message"] and finding["hint"]


@pytest.mark.parametrize("name", ASSIGNMENTS)
def test_reference_has_full_marks_under_exact(name):
    result = grade(name, ROOT / "assignments" / name, "--exact")
    assert result["findings"] == []
    assert result["score"] == result["max_score"]
    assert result["golden"] == "matches"
    assert all(check["status"] == "passed" for check in result["checks"])


def test_a_seed_fixes_the_whole_result_and_another_seed_changes_it():
    path = ROOT / "graders" / "example-class" / "flat-totals.c"
    first, again, other = (
        dicelab("grade", "histogram-part4", path, "--no-cache", "--seed", seed).stdout
        for seed in (5, 5, 6)
    )
    assert "uniform-sum" in first and "uniform-sum" in other
    assert first == again != other
