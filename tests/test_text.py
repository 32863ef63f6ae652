"""Reviews as they are typed."""

import itertools
import subprocess
import sys
import textwrap
import unicodedata

import numpy as np
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

import reviewsent


@pytest.fixture(scope="module")
def spanish():
    return reviewsent.load("es_reviews")


@pytest.fixture(scope="module")
def bare_english(tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "bare.rules"
    path.write_text("language en")
    return reviewsent.load(path)


def sentences(engine, text):
    return [sentence.text for sentence in engine.explain(text).sentences]


@pytest.mark.parametrize(
    "expected",
    [
        [
            "Según Ruiz et al. (2010), la Fig. 3 de la pág. 4 sobra.",
            "Ver la sección 4.1.1.",
            "Nada más",
        ],
        ["Ver https://example.org/a.b?c=1 o escribir a x@example.org.", "¿Por qué?", "No lo sé..."],
        ["1. Revisar el título.", "2. Acortar el resumen."],
        ['Dice "sin errores."', "Los hay (p. ej. en la tabla)."],
    ],
)
def test_sentences(spanish, expected):
    assert sentences(spanish, " ".join(expected)) == expected


@pytest.mark.parametrize(
    "lines",
    [
        ["Buen tema", "No cita trabajos previos", "Figuras borrosas"],
        ["Problemas:", "- no hay datos", "- mala redacción"],
        ["buen tema", "figuras borrosas"],
    ],
)
def test_lists_without_full_stops(spanish, lines):
    assert sentences(spanish, "\n".join(lines)) == lines


REVIEW = (
    "La propuesta no parece muy sólida, pero la redacción es clarísima. Según los autores de "
    "Chile no se presentan demasiados errores. ¿Cuál es el análisis más útil?"
)


@pytest.mark.parametrize(
    "typed",
    [
        REVIEW.upper(),
        REVIEW.lower(),
        REVIEW.replace(". ", ".").replace(", ", ","),
        REVIEW.lower().replace(". ", "."),
        REVIEW.replace(" ", "\xa0 "),
        REVIEW.replace("muy", "muuuuy").replace("propuesta", "pro\xadpuesta"),
        REVIEW.translate(str.maketrans("áéíóú", "aeiou")),
        unicodedata.normalize("NFD", REVIEW),
        *(textwrap.fill(REVIEW, width).replace("\n", "\r\n") for width in (20, 31, 45, 60, 72, 92)),
    ],
)
def test_typing_does_not_change_the_result(spanish, typed):
    result, expected = spanish.score(typed), spanish.score(REVIEW)
    assert (result.score, result.aspects) == (expected.score, expected.aspects) != (0, {})


def test_offsets_refer_to_the_original_text(engine_for):
    text = unicodedata.normalize("NFD", "  ¿Débil,ﬁno…ÚTIL?\r\n👍🏽")
    tokens = engine_for("").explain(text).tokens
    pieces = [unicodedata.normalize("NFC", text[token.start : token.end]) for token in tokens]
    assert pieces == ["¿", "Débil", ",", "ﬁno", "…", "ÚTIL", "?", "👍"]


def test_words_that_are_nearly_alike_stay_apart_however_many_there_are(bare_english):
    ends = ["".join(letters) for letters in itertools.product("abcdefgñ", repeat=5)]
    words = [start + end for start in ("", "qwertyuio", "qwertyuiop" * 2) for end in ends]
    for order in (words, words[::-1], words * 2):
        batch = bare_english.analyse([" ".join(order), "x\0 x x\ty"])
        distinct, places = batch.words_at(np.arange(batch.size))
        assert [distinct[place] for place in places] == [*order, "x", "\0", "x", "x", "y"]


# Each chunk as it is typed, and the parts of it that are tokens.
CHUNKS = {
    "Good,": ["Good", ","],
    "(well-known)": ["(", "well", "known", ")"],
    "self-can't": ["self", "ca", "n't"],
    "“ﬁne”…": ["“", "ﬁne", "”", "…"],
    "so\u00adft": ["so\u00adft"],
    "\u200b": [],
    "5km": ["5", "km"],
}


@given(st.lists(st.lists(st.sampled_from(list(CHUNKS)), max_size=5), max_size=4), st.data())
def test_offsets_hold_whatever_chunks_come_before(bare_english, chunks, data):
    spaces = st.sampled_from([" ", "  ", "\n\n", "\u00a0"])
    texts = ["".join(chunk + data.draw(spaces) for chunk in some) for some in chunks]
    batch = bare_english.analyse(texts)
    owners = batch.review_of_sentence[batch.sentence_of_token]
    found = [texts[at][start:end] for at, (start, end) in zip(owners, batch.offsets(), strict=True)]
    assert found == [part for some in chunks for chunk in some for part in CHUNKS[chunk]]


@pytest.mark.parametrize(
    ("code", "text"),
    [
        (
            "es",
            '¿Es útil (o no) el "método"? Sí: cuesta 3,5 euros, pesa 10kg; ver pág. 4... ¡Bien!',
        ),
        (
            "en",
            "The authors' model isn't new (see Smith, 2015); it's 10km long, and I cannot agree.",
        ),
    ],
)
def test_tokens_are_those_of_spacy(engine_for, code, text):
    tokens = engine_for(f"language {code}").explain(text).tokens
    assert [token.text for token in tokens] == [token.text for token in spacy.blank(code)(text)]


def test_contractions_are_spelt_out(engine_for):
    batch = engine_for("language en").analyse(["It’s NOT well-written; I CAN'T, they dont"])
    assert " ".join(batch.spellings()) == "it is not well written ; i can not , they do not"


@given(
    st.text(
        st.sampled_from("abñÉw1 \n.,;:()\"“'-/@¿?…\u0301\u200b👍İﬁ") | st.characters(), max_size=40
    )
)
def test_any_text_scores_and_its_tokens_lie_in_order(spanish, text):
    trace = spanish.explain(text)
    assert trace.result == spanish.score(text)
    starts = [token.start for token in trace.tokens]
    assert starts == sorted(starts)
    assert all(token.text == text[token.start : token.end] != "" for token in trace.tokens)


def test_a_very_long_line_loses_no_word(engine_for):
    engine = engine_for("review = sum of sentences", "w:\n  words: {1: [estupendo]}")
    assert engine.score("estupendo " * 10_000 + "y estupendo " * 20_000).score == 30_000


def test_an_endless_sentence_is_cut(spanish):
    assert len(spanish.explain("palabra " * 2500).sentences) == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [(None, "must be a string"), ("a" * 20_000_001, "limit"), ("a, " * 2_000_001, "4,000,000")],
    ids=["none", "long", "dense"],
)
def test_what_is_no_review_is_refused(spanish, text, cause):
    with pytest.raises(reviewsent.ReviewsentError, match=cause):
        spanish.score(text)


@pytest.mark.parametrize(
    "expected",
    [
        ["See Appendix B.", "Excellent paper."],
        ["I did not follow Table C.", "Zebras abound."],
        ["It does not depend on T.", "The rest is fine."],
        ["Cite J. Smith and Lee, M. The title is odd, e. g. the E. coli part."],
        ["a. The title is long.", "b. The data are few."],
    ],
)
def test_a_single_letter_ends_a_sentence_unless_it_is_an_initial(engine_for, expected):
    assert sentences(engine_for("language en"), " ".join(expected)) == expected


@pytest.mark.parametrize(
    ("text", "has_smiley"),
    [
        ("Define W(i, :) first", False),
        ("Define W(i,:), A (j, :) and x(:) and v(2:)", False),
        ("for n<3 or p <3.5", False),
        ("Nice work :)", True),
        ("Nice work, :)", True),
        ("Thanks (a nice read :)", True),
        ("Love it <3", True),
    ],
)
def test_a_formula_holds_no_smiley(engine_for, text, has_smiley):
    engine = engine_for("language en", 'w:\n  words: {1: [":)", "<3"]}')
    assert engine.score(text).score == has_smiley


def test_spacy_is_imported_only_for_tags():
    program = (
        "import sys, reviewsent;"
        "reviewsent.load('en_reviews').explain(\"It isn't 10km long.\");"
        "sys.exit('spacy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
