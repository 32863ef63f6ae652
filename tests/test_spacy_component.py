import subprocess
import sys

import pytest
import spacy
from rated_samples import write_rules
from spacy.tokens import DocBin

import reviewsent

TEXT = "  El texto es muy claro.\n\nEl método no es bueno."


@pytest.fixture
def nlp(tmp_path):
    nlp = spacy.blank("es")
    nlp.add_pipe("reviewsent", config={"rules": str(write_rules(tmp_path))})
    return nlp


def test_documents_sentences_and_tokens_get_scores(nlp):
    doc = nlp(TEXT)
    assert (doc._.review_score, doc._.review_aspects) == (0.5, {"writing": 2})
    sentences = [(span.text, span._.review_score) for span in doc.spans["review_sentences"]]
    assert sentences == [("El texto es muy claro.", 2), ("El método no es bueno.", -1)]
    assert {t.text: t._.review_score for t in doc if t._.review_score} == {"claro": 2, "bueno": -1}


def test_a_stream_gives_what_single_texts_do(nlp):
    texts = ["", TEXT, " ", "Es malo", "¿?", TEXT]

    def scores(doc):
        sentences = [span.text for span in doc.spans["review_sentences"]]
        return doc._.review_score, sentences, [token._.review_score for token in doc]

    assert list(map(scores, nlp.pipe(texts, batch_size=4))) == [scores(nlp(t)) for t in texts]


def test_documents_and_the_pipeline_survive_saving(nlp, tmp_path):
    stored = DocBin(docs=[nlp(TEXT)], store_user_data=True).to_bytes()
    (doc,) = DocBin(store_user_data=True).from_bytes(stored).get_docs(nlp.vocab)
    assert doc[:]._.review_score == 1
    assert [span._.review_opinion.value for span in doc.spans["review_opinions"]] == [2, -1]
    nlp.to_disk(tmp_path / "pipeline")
    config, stored = nlp.config, nlp.to_bytes()
    for rules in tmp_path.glob("*.rules"):
        rules.unlink()
    assert spacy.load(tmp_path / "pipeline")(TEXT)._.review_score == 0.5
    assert type(nlp).from_config(config).from_bytes(stored)(TEXT)._.review_score == 0.5


def test_an_opinion_is_a_span_with_its_aspect_and_its_topic():
    nlp = spacy.blank("es")
    nlp.add_pipe("reviewsent", config={"rules": "hotels"})
    doc = nlp("El desayuno y la cama son excelentes.")
    spans = doc.spans["review_opinions"]
    assert [(span.text, span.label_, span._.review_about.text) for span in spans] == [
        ("excelentes", "food", "desayuno"),
        ("excelentes", "room", "cama"),
    ]
    assert spans[0]._.review_opinion.value == spans[0]._.review_score > 0


def test_rules_that_do_not_load_are_named():
    nlp = spacy.blank("es")
    nlp.add_pipe("reviewsent", config={"rules": "nowhere.rules"})
    with pytest.raises(reviewsent.ReviewsentError, match="no rule file"):
        nlp(TEXT)


def test_the_entry_point_needs_no_import_and_follows_the_language():
    text = "The paper isn't well written."
    code = "import spacy; nlp = spacy.blank('en'); nlp.add_pipe('reviewsent');"
    code += f"print(nlp({text!r})._.review_score)"
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert float(printed) == reviewsent.load("en_reviews").score(text).score < 0


def test_a_language_without_rules_is_refused():
    with pytest.raises(reviewsent.ReviewsentError, match="'de'"):
        spacy.blank("de").add_pipe("reviewsent")
