import re

import pytest
from rated_samples import write_rules

import reviewsent

TEXTS = ["La cama no era muy cómoda.", "The method is not very convincing.", "Es excelente."]


@pytest.mark.parametrize("base", ["es_hotels", "en_reviews"])
def test_new_files_are_clean_and_score_like_their_base(rsrules, base):
    assert rsrules("new", "mine", "--from", base).stdout == "mine.rules\nmine.yaml\n"
    assert reviewsent.load("mine.rules").score_many(TEXTS) == reviewsent.load(base).score_many(
        TEXTS
    )
    assert rsrules("check", "mine.rules").exit_code == 0
    assert rsrules("fmt", "--check", "mine.rules").exit_code == 0


@pytest.mark.parametrize("base", ["es_core", "en_core"])
def test_the_samples_in_a_new_file_work(rsrules, tmp_path, base):
    rsrules("new", "mine", "--from", base)
    path = tmp_path / "mine.rules"
    sample = r"(?m)^# (?=expect |rule \w+:|    |param |disable )"
    path.write_text(re.sub(sample, "", path.read_text("utf-8")), "utf-8")
    path = tmp_path / "mine.yaml"
    path.write_text(re.sub(r"(?m)^# (?=\w+:$|  )", "", path.read_text("utf-8")), "utf-8")
    assert reviewsent.load("mine.rules").program.lexicon.entries[-1].value == -2
    assert "3 passed, 0 failed" in rsrules("test", "mine.rules").output


@pytest.mark.parametrize("taken", ["mine.rules", "mine.yaml"])
def test_new_overwrites_nothing(rsrules, tmp_path, taken):
    (tmp_path / taken).write_text("precious")
    result = rsrules("new", "mine")
    assert (result.exit_code, f"{taken} already exists" in result.output) == (1, True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {taken: "precious"}


def test_new_builds_on_a_file_in_another_folder(rsrules, tmp_path):
    write_rules(tmp_path)
    (tmp_path / "team").mkdir()
    assert rsrules("new", "team/ours.rules", "--from", "mine.rules").exit_code == 0
    assert reviewsent.load("team/ours.rules").score("muy claro").score == 2


@pytest.mark.parametrize("name", ["", 'a"b', "missing/mine", "folder/"])
def test_new_refuses_a_bad_name(rsrules, tmp_path, name):
    assert rsrules("new", name).exit_code == 1
    assert not list(tmp_path.iterdir())
