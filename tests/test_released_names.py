"""Users' rule files name things in the shipped ones, and must go on loading."""

import pickle
from pathlib import Path

import pytest
import yaml

import reviewsent
from reviewsent.program import load_program

RELEASED_FILES = Path(__file__).parent / "released"
RELEASED = yaml.safe_load((RELEASED_FILES / "names.yaml").read_text("utf-8"))


@pytest.mark.parametrize("base", RELEASED)
def test_every_released_name_can_still_be_used(base, tmp_path):
    names = {kind: listed.split() for kind, listed in RELEASED[base].items()}
    lines = [f'include "{base}.rules"']
    lines += [f'extend rule {name}:\n    unless "zzz"' for name in names["rules"]]
    lines += [f"define uses_{name} = {name}" for name in names["tests"]]
    lines += [f"define uses_param_{name} = value > {name}" for name in names["params"]]
    (tmp_path / "mine.rules").write_text("\n".join(lines), encoding="utf-8")
    assert set(names["aspects"]) <= set(load_program(tmp_path / "mine.rules").aspects)
    loaded = {file.name.removeprefix("lexicons/") for file in load_program(base).lexicon.files}
    assert set(names["lexicons"]) <= loaded


@pytest.mark.parametrize("copy", sorted(RELEASED_FILES.glob("*.rules")), ids=lambda path: path.stem)
def test_a_copy_of_a_released_rule_file_still_runs(copy):
    engine = reviewsent.load(copy)
    texts = (
        ["Es muy bueno.", "No es bueno."] if "_es_" in copy.stem else ["Very good.", "Not good."]
    )
    assert [result.binary for result in engine.score_many(texts)] == [1, -1]


@pytest.mark.parametrize("base", ["es_hotels", "es_movies", "es_reviews", "en_reviews"])
def test_each_released_lexicon_can_be_disabled(base, tmp_path):
    lines = [f'disable lexicon "{name}"' for name in RELEASED[base]["lexicons"].split()]
    (tmp_path / "mine.rules").write_text("\n".join([f'include "{base}.rules"', *lines]))
    assert reviewsent.load(tmp_path / "mine.rules").score("Excelente. Excellent.").score == 0


def test_a_retired_rule_stays_off_until_a_file_brings_it_back(engine_for):
    beside = engine_for(
        'include "es_reviews.rules"\nrule mine after high_mark:\n when "zzz"\n then set 1'
    )
    revived = engine_for('include "es_reviews.rules"\nextend rule high_mark:\n unless "zzz"')
    shipped = reviewsent.load("es_reviews")
    text = "Le doy un 9. El texto es confuso."
    assert beside.score(text).score == shipped.score(text).score < revived.score(text).score
    assert pickle.loads(pickle.dumps(revived)).score(text) == revived.score(text)


def test_a_users_rule_may_have_the_name_of_a_newer_shipped_one(engine_for):
    engine = engine_for('include "es_core.rules"\nrule said_of:\n when "zzz"\n then set 1')
    assert engine.score("zzz").score > 0
    assert engine.score("El hotel es bueno.").opinions[0].about == "hotel"
