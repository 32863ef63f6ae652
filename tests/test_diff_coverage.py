import json
import re
from pathlib import Path

import pytest

WORDS = "praise:\n  words:\n    1: [bueno]\nfault:\n  words:\n    -1: [malo]\n"
OLD = """lexicon "words.yaml"
rule intensify:
    when "muy"
    on next 1
    then multiply 2
review = sum of sentences
classes binary: 0
"""
NEGATE = 'rule negate before intensify:\n    when "no"\n    on next 2 where polar\n    then flip\n'
REVIEWS = """id,text,rating
plain,Es bueno.,5
denied,Es largo. No muy bueno.,1
ironic,No bueno: magnífico.,5
unknown,Es magnífico.,5
poor,Es malo.,1
again,No es bueno.,2
"""


@pytest.fixture
def run(rsrules):
    Path("words.yaml").write_text(WORDS)
    Path("old.rules").write_text(OLD)
    Path("reviews.csv").write_text(REVIEWS, encoding="utf-8")

    def with_new_rules(added, *args):
        Path("new.rules").write_text(f'include "old.rules"\n{added}')
        result = rsrules(*args, "--format", "json")
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return with_new_rules


DIFF = ("diff", "old.rules", "new.rules", "reviews.csv")


def test_diff_counts_fixed_against_broken_and_names_the_step(run, rsrules):
    found = run(NEGATE, *DIFF)
    binary = found["tasks"]["binary"]
    assert (found["changed"], binary["fixed"], binary["broken"]) == (3, 2, 1)
    assert found["changes"][0]["id"] == "ironic"
    denied = next(change for change in found["changes"] if change["id"] == "denied")
    assert (denied["old"]["score"], denied["new"]["score"]) == (2, -2)
    # `intensify` changes the score by more, but only because `negate` came first.
    assert denied["causes"] == [
        {
            "source": "negate",
            "where": "new.rules:2",
            "old": None,
            "new": "flip on “bueno”",
            "cue": "No",
            "sentence": "No muy bueno.",
        }
    ]
    shown = rsrules(*DIFF, "--limit", 1).stdout
    assert "binary 1 → -1 broken" in shown and "2 more changed" in shown


@pytest.mark.parametrize(
    ("added", "source"),
    [
        ("disable intensify", "intensify"),
        ('lexicon "more.yaml"', "magnífico"),
        ("classes binary: 1.5", "classes binary"),
        ("review = mean of sentences", "the rules' order, or how sentences are combined"),
        ('rule long:\n    when "muy"\n    then weigh 3', "long"),
    ],
)
def test_diff_finds_each_kind_of_cause(run, added, source):
    Path("more.yaml").write_text("praise:\n  words:\n    2: [magnífico]\n", encoding="utf-8")
    changes = run(added + "\n", *DIFF)["changes"]
    assert {change["causes"][0]["source"] for change in changes} == {source}


def test_two_fixed_reviews_are_no_sure_gain(run):
    Path("reviews.csv").write_text("text,rating\n" + "No es bueno.,1\nEs bueno.,5\n" * 2)
    binary = run(NEGATE, *DIFF)["tasks"]["binary"]
    assert (binary["fixed"], binary["broken"]) == (2, 0)
    assert binary["interval"] == pytest.approx([-0.166, 0.832], abs=0.001)


def test_diff_of_equal_files_is_empty(run):
    assert run("", *DIFF)["changes"] == []


def test_diff_says_that_its_count_leaves_out_a_change_of_aspects_alone(run, rsrules):
    assert run('aspect quality: "bueno"\n', *DIFF)["aspects_changed"] > 0
    assert re.match(r"0 of \d+ reviews changed in score or class\.", rsrules(*DIFF).stdout)


def test_coverage(run, rsrules):
    idle = 'rule idle:\n    when "nunca"\n    then add -1\n'
    found = run(NEGATE + idle, "coverage", "reviews.csv", "--rules", "new.rules")
    negate = next(rule for rule in found["rules"] if rule["rule"] == "negate")
    assert (negate["targets"], negate["reviews"], negate["scores_changed"]) == (3, 3, 3)
    assert negate["accuracy_lost"]["binary"] == pytest.approx(1 / 6)
    assert found["never_fired"] == ["idle"]
    assert [(w["word"], w["reviews"]) for w in found["missing_words"]] == [("magnífico", 2)]
    shown = rsrules("coverage", "reviews.csv", "--rules", "new.rules").stdout
    assert "idle (new.rules:6)" in shown and "magnífico 2" in shown


def test_coverage_adds_up_over_a_corpus_of_several_batches(run):
    command = ("coverage", "reviews.csv", "--rules", "new.rules")
    once = run(NEGATE, *command)
    header, rows = REVIEWS.replace("Es ", "Es" + " " * 50_000).split("\n", 1)
    Path("reviews.csv").write_text(f"{header}\n{rows * 5}", encoding="utf-8")
    found = run(NEGATE, *command)
    counts = ("targets", "reviews", "scores_changed")
    for one, five in zip(once["rules"], found["rules"], strict=True):
        assert [five[count] for count in counts] == [5 * one[count] for count in counts]
        assert five["accuracy_lost"] == pytest.approx(one["accuracy_lost"])
    assert [(w["word"], w["reviews"]) for w in found["missing_words"]][:2] == [
        ("magnífico", 10),
        ("largo", 5),
    ]


def test_both_work_without_ratings_unless_one_is_asked_for(run, rsrules):
    Path("reviews.csv").write_text("text\nNo es bueno.\nEs malo.\n")
    found = run(NEGATE, *DIFF)
    assert (found["changed"], found["tasks"]) == (1, {})
    coverage = rsrules("coverage", "reviews.csv", "--rules", "new.rules")
    assert "negate" in coverage.stdout and "Accuracy is not measured" in coverage.stderr
    assert rsrules(*DIFF, "--label", "stars").exit_code == 1
