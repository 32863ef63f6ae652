import json
import pickle
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rated_samples import rated_reviews, write_reviews, write_rules

from reviewsent import ReviewsentError, load
from reviewsent.models import load_model

# Written by the first release. Never regenerate them: users keep files like these.
KEPT = Path(__file__).parent / "models"
EXPECTED = json.loads((KEPT / "expected.json").read_text(encoding="utf-8"))
MODEL = KEPT / "ordinal_v1.model"


def members(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rewritten(path, change=lambda manifest: None, **replaced):
    contents = members(MODEL)
    manifest = json.loads(contents["model.json"])
    change(manifest)
    contents["model.json"] = json.dumps(manifest)
    contents |= {f"arrays/{name}": content for name, content in replaced.items()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return path


@pytest.mark.parametrize("name", EXPECTED)
def test_a_file_of_format_1_predicts_as_it_did(name):
    predictions = load_model(KEPT / name).predict(EXPECTED[name])
    found = [list(prediction.probabilities.values()) for prediction in predictions]
    assert np.allclose(found, list(EXPECTED[name].values()), atol=1e-6)


def test_predicting_imports_no_scikit_learn():
    code = (
        "import sys; from reviewsent.models import load_model;"
        f"load_model({str(MODEL)!r}).explain('El texto es claro.');"
        "sys.exit('sklearn' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@given(st.lists(st.text() | st.sampled_from(list(EXPECTED[MODEL.name])), max_size=4))
def test_a_prediction_does_not_depend_on_its_neighbours(texts):
    model = load_model(MODEL)
    alone = [model.explain(text) for text in texts]
    assert [p.value for p in model.predict(texts)] == pytest.approx([e.decision for e in alone])
    for shown in alone:
        parts = shown.baseline + shown.rules_share + shown.words_share
        assert parts == pytest.approx(shown.decision)


def test_later_edits_do_not_reach_a_model(rsrules, tmp_path):
    write_rules(tmp_path)
    write_reviews(tmp_path / "rated.jsonl", rated_reviews(30))
    rsrules("train", "rated.jsonl", "--rules", "mine.rules", "--folds", 0, "-o", "m.model")
    command = ("score", "rated.jsonl", "--model", "m.model", "--format", "jsonl")
    before = rsrules(*command).stdout
    (tmp_path / "mine.rules").write_text("nonsense")
    (tmp_path / "words.yaml").unlink()
    assert '"predicted"' in before
    assert rsrules(*command).stdout == before


def test_a_model_keeps_no_words_and_nothing_of_a_single_paper(rsrules, tmp_path):
    write_rules(tmp_path)
    reviews = rated_reviews(30)
    for review in reviews[:2]:
        review["text"] += " Quixbywuk."
    write_reviews(tmp_path / "rated.jsonl", reviews)
    rsrules("train", "rated.jsonl", "--rules", tmp_path / "mine.rules", "-o", "m.model")
    content = b"".join(members("m.model").values()).lower()
    assert b"zafiro" not in content
    assert tmp_path.name.encode() not in content
    words = load_model("m.model").explain("zafiro quixbywuk").words
    assert "zafiro" in words
    assert "quixbywuk" not in words


def test_a_model_keeps_no_quotation_from_a_comment_or_an_example(rsrules, tmp_path):
    rules = write_rules(
        tmp_path,
        'lexicon "draft.yaml"  # As in: secreto uno\n'
        'rule gem:\n    when "zafiro" | "#"\n    then add 1\n'
        '    expect "Un zafiro, secreto dos." > “secreto tres”\n',
    )
    (tmp_path / "draft.yaml").write_text(
        "# secreto cuatro 😀\nnew_fault:\n  words:\n    -1:\n"
        "      - lodo  # 0 good, 9 bad: “Sobra el lodo, secreto cinco.”\n"
        "      - ñu 'x  # it's secreto seis\n"
        '      - ": #"\n# secreto siete',
        encoding="utf-8",
    )
    write_reviews(tmp_path / "rated.jsonl", rated_reviews(30))
    rsrules("train", "rated.jsonl", "--rules", rules, "--folds", 0, "-o", "m.model")
    assert b"secreto" not in b"".join(members("m.model").values())
    text = "Un zafiro # en el lodo : #"
    ours, theirs = (one.explain(text) for one in (load_model("m.model").engine, load(rules)))
    assert [(s.where, s.delta) for s in ours.steps] == [(s.where, s.delta) for s in theirs.steps]
    assert len(ours.steps) >= 3


def test_a_model_says_how_sure_the_binary_class_is(rsrules):
    lines = (
        "El texto es muy bueno. Parece un zafiro.\nEs claro. Sobra el lodo. Parece lodo.\nRedes.\n"
    )
    command = ("score", "-", "--input-format", "lines", "--model", MODEL, "--format", "jsonl")
    sure, doubted, silent = map(json.loads, rsrules(*command, input=lines).stdout.splitlines())
    assert sure["binary"] == doubted["binary"] == 1
    assert sure["certainty"] > 0.9 > doubted["certainty"]
    assert silent["binary"] is silent["certainty"] is None is not silent["predicted"]


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"id,text\n",
        pickle.dumps({"a": 1}),
        MODEL.read_bytes()[:-30],
        b"PK\x05\x06" + bytes(18),
    ],
    ids=["empty", "table", "pickle", "truncated", "another archive"],
)
def test_a_foreign_file_gets_a_message(rsrules, tmp_path, content):
    (tmp_path / "m.model").write_bytes(content)
    result = rsrules("explain", "--model", "m.model", "claro")
    assert result.exit_code == 1
    assert "m.model is not a model file" in result.stderr


def test_a_damaged_byte_is_refused_or_changes_nothing(tmp_path):
    original, path = MODEL.read_bytes(), tmp_path / "m.model"
    expected, refused = load_model(MODEL).predict(["No es claro."]), 0
    for position in np.random.default_rng(0).integers(len(original), size=60):
        damaged = bytearray(original)
        damaged[position] ^= 0x55
        path.write_bytes(damaged)
        try:
            assert load_model(path).predict(["No es claro."]) == expected
        except ReviewsentError:
            refused += 1
    assert refused > 30


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda m: m.update(version=2), "Upgrade"),
        (lambda m: m.update(classes=4), "not a model"),
        (lambda m: m.update(rules=[]), "damaged"),
        (lambda m: m["arrays"]["biases"].update(type="|O"), "not a model"),
        (lambda m: m["arrays"]["biases"].update(shape=[10**12]), "not a model"),
        (lambda m: m["settings"].update(labels=[7, 8]), "not a model"),
        (lambda m: m["settings"]["features"][0].update(name="os.system"), "not a model"),
        (lambda m: m["settings"]["features"][0]["settings"].update(runs=[10**9]), "not a model"),
        (lambda m: m.update(padding=" " * (33 << 20)), "more than a model file may hold"),
    ],
)
def test_a_wrong_manifest_gets_a_message(tmp_path, change, message):
    assert load_model(rewritten(tmp_path / "same.model")).classes == 5
    with pytest.raises(ReviewsentError, match=message):
        load_model(rewritten(tmp_path / "m.model", change))


def test_numbers_that_are_not_finite_are_refused(tmp_path):
    with pytest.raises(ReviewsentError, match="not a model"):
        load_model(rewritten(tmp_path / "m.model", biases=np.full(5, np.nan).tobytes()))


def test_a_file_does_not_choose_the_tagger(tmp_path):
    def change(manifest):
        bundle = manifest["rules"]
        bundle["files"][bundle["entry"]] += "\nrule verbs:\n when VERB\n then mark verb\n"
        bundle["language"]["text"]["tagger"] = str(tmp_path / "no such tagger")

    assert load_model(rewritten(tmp_path / "m.model", change)).engine.uses_tagger
