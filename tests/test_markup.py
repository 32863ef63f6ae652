"""A review with HTML or Markdown is read as the plain text that it shows."""

import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

import reviewsent


@pytest.fixture(scope="module")
def engine():
    return reviewsent.load("es_reviews")


def reading(engine, text):
    batch = engine.analyse([text])
    return batch.spellings(), batch.sentence_starts.tolist(), engine.score(text).score


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        ("**No** es claro.", "No es claro."),
        ("No es *claro*, ni _útil_ ni __nuevo__.", "No es claro, ni útil ni nuevo."),
        ("***No** es* ~~muy~~ **_claro_** ni `útil`", "No es muy claro ni útil"),
        ("**No *es* claro** y *no **es** útil*", "No es claro y no es útil"),
        ("**No **es claro. **Contras:**confuso", "No es claro. Contras:confuso"),
        ("* No es *claro*\n* Es confuso", "* No es claro\n* Es confuso"),
        ("No es [claro](https://example.org/a_b_).", "No es claro."),
        ("No es <STRONG>muy</STRONG> <em class='a b'>cla</em>ro", "No es muy claro"),
        ('No <span style="font:&quot;A&quot;" hidden>es</span> claro<o:p></o:p>', "No es claro"),
        ("<p>no sé</p><p>claro</p><ul><li>no<li>útil</ul>", "no sé\n\nclaro\n\nno\n\nútil"),
        ("No sé<br>Claro<br />\r\nNo es<BR/>útil", "No sé\nClaro\nNo es\nútil"),
        ("<style>p {x: malo}</style><!-- pésimo -->Claro", "Claro"),
        ("Es p&eacute;simo&#33; No&nbsp;es &#xFA;til", "Es pésimo! No es útil"),
        ("No es &lt;b&gt;&amp;uacute;til&lt;/b&gt;", "No es útil"),
    ],
)
def test_markup_is_read_as_its_plain_text(engine, marked, plain):
    assert reading(engine, marked) == reading(engine, plain)


@pytest.mark.parametrize(
    "text",
    [
        "n < 5 y m > 3",
        "si a<b y c>d",
        "el símbolo <unk> o <a, b>",
        "I+D &c; R&D",
        "un 4* o un 5*, 2*3*4 y 2 * 3 * 4",
        "x^* y w^*, x**2 + y**2, f**k y s**t",
        r"mi_variable_larga y \hat{x}_i + {y}_{j}",
        "~5 o ~6 *_* *****",
        "*abierto\n\ncerrado*",
    ],
)
def test_what_is_no_markup_stays(engine, text):
    assert "".join(token.text for token in engine.explain(text).tokens) == "".join(text.split())


def test_offsets_refer_to_the_text_as_given(engine):
    text = "<p>**Zas**, <i>p&eacute;</i>simo&#33;</p> &Eacute;l"
    tokens = engine.explain(text).tokens
    expected = ["Zas", ",", "p&eacute;</i>simo", "&#33;", "&Eacute;l"]
    assert [text[token.start : token.end] for token in tokens] == expected


def test_the_tagger_sees_the_plain_text():
    engine = reviewsent.load("es_paper")
    assert engine.score("No <b>est&aacute;</b> bien").score == engine.score("No está bien").score


WRAPPERS = ["{}", "*{}*", "**{}**", "_{}_", "<b>{}</b>", '<a href="x">{}</a>', "***{}***"]


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["no", "es", "útil", "pésimo.", "¿claro?", "muy bien,"]),
            st.sampled_from(WRAPPERS),
            st.booleans(),
        ),
        max_size=8,
    )
)
def test_any_emphasis_leaves_the_reading(engine, words):
    marked = " ".join(
        wrapper.format(word.encode("ascii", "xmlcharrefreplace").decode() if escaped else word)
        for word, wrapper, escaped in words
    )
    plain = " ".join(word for word, _, _ in words)
    assert reading(engine, marked) == reading(engine, plain)
    given, shown = (
        engine.analyse(["<i>x</i>", text]).words.offsets[1:] for text in (marked, plain)
    )
    assert [html.unescape(marked[a:b]) for a, b in given] == [plain[a:b] for a, b in shown]


PIECES = ["*", "**", "_", "`", "~~", "<", ">", "<b>", "</p>", "<br>", "<!--", "-->", "&", "&lt;"]


@given(st.lists(st.sampled_from([*PIECES, "&#0;", "&#xd800;", "&fjlig;", "a", " ", "\n", "W(:)"])))
def test_any_markup_scores_and_its_tokens_lie_in_order(engine, pieces):
    text = "".join(pieces)
    spans = [(token.start, token.end) for token in engine.explain(text).tokens]
    assert spans == sorted(spans)
    assert all(0 <= start < end <= len(text) for start, end in spans)
