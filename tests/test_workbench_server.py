"""What the workbench's server answers, and what it refuses."""

from urllib.parse import urlsplit

import pytest
from bench import RULES, Bench, on_rated_reviews, started
from rated_samples import write_reviews

import reviewsent


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with on_rated_reviews(tmp_path_factory.mktemp("bench")) as bench:
        yield bench


@pytest.fixture
def bench(running):
    running.reset()
    running.ask("trace", {"edits": {}, "versions": {}, "text": ""})
    return running


@pytest.mark.parametrize(
    "headers",
    [
        {"Authorization": ""},
        {"Authorization": "Bearer guess"},
        {"Origin": "http://example.org"},
        {"Origin": "null"},
        {"Host": "example.org"},
    ],
)
def test_others_can_neither_read_nor_write(bench, headers):
    saving = {"file": str(bench.rules), "text": "", "over": RULES}
    for action, body in [
        ("open", {}),
        ("search", {"edits": {}, "pattern": "word"}),
        ("save", saving),
    ]:
        assert bench.ask(action, body, **headers)[0] == 403
    assert bench.rules.read_text("utf-8") == RULES
    assert urlsplit(bench.address).hostname == "127.0.0.1"


def test_only_the_opened_files_are_written(bench):
    other = bench.folder / "other.yaml"
    bench.rules.write_text(RULES + 'lexicon "other.yaml"\n', encoding="utf-8")
    status, answer = bench.ask("save", {"file": str(other), "text": "x", "over": None})
    assert (status, "not opened on" in answer["error"], other.exists()) == (422, True, False)
    assert bench.ask("save", {"file": 1})[0] == 400


def test_shipped_files_are_read_only_under_ones_own(tmp_path):
    (tmp_path / "over.rules").write_text('include "es_core.rules"\n')
    with started(tmp_path, "over.rules") as address:
        bench = Bench(tmp_path, address)
        own, core, *_ = bench.ask("disk", {"edits": {}, "versions": {}})[1]["files"]
        assert (own["editable"], core["editable"]) == (True, False)
        saving = {"file": core["id"], "text": core["text"], "over": core["text"]}
        assert "read-only" in bench.ask("save", saving)[1]["error"]


def test_the_included_examples_that_the_file_breaks_come_first(tmp_path):
    rules = tmp_path.resolve() / "over.rules"
    rules.write_text('include "es_core.rules"\n')
    with started(tmp_path, "over.rules") as address:
        ask = Bench(tmp_path, address).ask
        assert all(one["passed"] for one in ask("examples", {"edits": {}})[1]["examples"])
        edits = {str(rules): rules.read_text() + "param mitigation = 1\n"}
        first = ask("examples", {"edits": edits})[1]["examples"][0]
        assert (first["rule"], first["passed"]) == ("mitigate", False)


def test_naming_a_file_of_another_kind_does_not_make_it_writable(bench):
    notes = bench.folder / "notes.txt"
    notes.write_text("mine")
    bench.ask("disk", {"edits": {str(bench.rules): 'lexicon "notes.txt"'}, "versions": {}})
    assert bench.ask("save", {"file": str(notes), "text": "x", "over": "mine"})[0] == 422
    assert notes.read_text() == "mine"


@pytest.mark.parametrize(
    ("pattern", "found"),
    [
        ('"no" .. 2 word', ["No es claro", "no es bueno"]),
        ('("es" | "claro") and not after "no"', ["Es", "claro", "claro", "Es"]),
        ("when negative", ["claro", "bueno"]),
        ("listed < 0", []),
    ],
)
def test_a_search_finds_each_stretch_once(bench, pattern, found):
    matches = bench.ask("search", {"edits": {}, "pattern": pattern})[1]["matches"]
    assert [match["text"] for match in matches] == found


def test_tags_kept_from_an_earlier_edit_give_the_scores_of_a_fresh_start(tmp_path):
    texts = ["El autor no presenta datos claros.", "Es un texto muy largo. No lo veo claro."]
    write_reviews(tmp_path / "r.jsonl", [{"text": text} for text in texts])
    rules, lexicon = tmp_path.resolve() / "tagged.rules", tmp_path.resolve() / "more.yaml"
    rules.write_text('lexicon "more.yaml"\nrule r:\n    when ADJ\n    then add 1\n')
    lexicon.write_text("")
    edits = [
        (lexicon, "w:\n  words:\n    2: [el autor, muy largo]\n"),
        (rules, rules.read_text().replace("then", "on head\n    then multiply 3,")),
    ]
    with started(tmp_path, "tagged.rules", "--corpus", "r.jsonl") as address:
        ask, seen = Bench(tmp_path, address).ask, []
        for path, text in [(lexicon, ""), *edits]:
            path.write_text(text)
            seen.append(ask("corpus", {"edits": {str(path): text}})[1]["scores"])
            assert seen[-1] == [one.score for one in reviewsent.load(rules).score_many(texts)]
    assert seen[0] != seen[1]


def test_accuracy_is_that_of_evaluate(bench, rsrules):
    measures = bench.ask("corpus", {"edits": {}})[1]["measures"]
    told = rsrules("evaluate", bench.folder / "rated.jsonl", "--rules", bench.rules).stdout
    assert len(measures) == 3
    assert [one for one in measures.values() if f"{one['accuracy']:.3f}" not in told] == []


def test_saving_keeps_a_windows_files_form(bench):
    bench.rules.write_bytes(RULES.replace("\n", "\r\n").encode("utf-8-sig"))
    bench.ask("save", {"file": str(bench.rules), "text": RULES + "# é\n", "over": RULES})
    assert bench.rules.read_bytes() == (RULES + "# é\n").replace("\n", "\r\n").encode("utf-8-sig")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# empty", "# empty\na:\n  words:\n    2: [sí]\n"),
        ("a:\n  words:\n    2: [x]  # note\n", "a:\n  words:\n    2: [x, sí]  # note\n"),
        (
            "a:\n  words:\n    2:\n    - x  # é\n\n# b\nb: [y]",
            "a:\n  words:\n    2:\n    - x  # é\n    - sí\n\n# b\nb: [y]",
        ),
        ("a:\n  words:\n    1: [sí, x]\n", "a:\n  words:\n    1: [x]\n    2: [sí]\n"),
        ("a:\n  words:\n    1:\n      - sí\n    2: []\n", "a:\n  words:\n    1: []\n    2: [sí]\n"),
        ("a: {nouns: [x]}\n", "a: {nouns: [x], words: {2: [sí]}}\n"),
        ("a:\n  words:\n    2: x\n", "a:\n  words:\n    2: [x, sí]\n"),
        ("a:\n", "a: {words: {2: [sí]}}\n"),
    ],
)
def test_adding_a_word_keeps_the_lexicons_layout(bench, before, after):
    word = {"word": "sí", "word_class": "a", "heading": "words", "value": 2}
    answer = bench.ask("add_word", {"text": before, **word})[1]
    assert answer["text"] == after
    assert "sí" in after.split("\n")[answer["line"] - 1]
