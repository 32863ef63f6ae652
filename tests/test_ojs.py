"""The review report of Open Journal Systems."""

import export_samples as samples
import pytest
from export_samples import SECRET

from reviewsent.corpus import read_labelled

DAY = "2025-03-04 09:30:00"
COMMENTS = f"<p>The proof is <b>wrong</b>.</p><p>It&nbsp;needs n &lt; 5.</p>; <p>{SECRET}</p>"
FORM = "<p>Is the paper excellent?</p><blockquote>Hardly, says Zoraida.</blockquote>"
WORDS = {
    "en": ["Yes", "No", "Decline Submission", "Revisions Required", "Accept Submission"],
    "es": ["Sí", "No", "No publicable", "Publicable con modificaciones", "Aceptar este envío"],
    "pt": ["Sim", "Não", "Rejeitar", "Correções obrigatórias", "Aceitar"],
}


def report(folder, language="en", *, has_cancelled=True, added=()):
    yes, no, decline, revise, accept = WORDS[language]
    header = [f"Heading {letter}" for letter in "abcdefghijklmnopqrstuvwxyzß"]
    header[7] = "ORCID iD"

    def row(round_, login, name, recommendation, comments, declined=no):
        person = [login, *name.split(), "", "CL", "A university", f"{login}@example.org", ""]
        dates = [DAY] * 3 + [DAY if recommendation else "", "", "", "", DAY, "", DAY, ""]
        ending = [declined, no, recommendation, comments]
        return ["Review", round_, samples.TITLE, 7, *person, *dates, *ending]

    rows = [
        header,
        row(2, "zq", samples.NAMES[0], accept, COMMENTS),
        row(1, "zq", samples.NAMES[0], decline, COMMENTS),
        row(1, "xm", "Xenia Member", "", "", declined=yes),
        row(1, "ym", samples.NAMES[1], revise, FORM),
        row(2, "ym", samples.NAMES[1], "", FORM, declined=yes),
    ]
    rows = rows if has_cancelled else [row[:24] + row[25:] for row in rows]
    rows = [[*row, *added] for row in rows]
    return samples.save(folder / "reviews-20250401.csv", "\ufeff" + samples.csv_text(rows))


@pytest.mark.parametrize("has_cancelled", [True, False])
@pytest.mark.parametrize("language", WORDS)
def test_each_text_is_read_once_without_html(tmp_path, language, has_cancelled):
    corpus = read_labelled([report(tmp_path, language, has_cancelled=has_cancelled)])
    assert corpus.texts == [
        f"The proof is wrong.\n\nIt needs n < 5.\n\n{SECRET}",
        "Hardly, says Zoraida.",
    ]
    assert (list(corpus.ratings), str(corpus.scale)) == ([-2, 1], "-2..2")
    first = corpus.reviews[0]
    assert (first.paper, first.title, first.reviewer) == ("7", samples.TITLE, samples.NAMES[0])
    assert {"zq", "zq@example.org"} <= set(first.identities)


def test_an_editor_may_add_a_column(tmp_path):
    assert read_labelled([report(tmp_path, added=["Checked"])]).texts[1] == "Hardly, says Zoraida."


def test_names_are_barred_and_authors_get_nothing(rsrules, tmp_path):
    path = report(tmp_path)
    assert "Hardly, says ███" in rsrules("report", path).stdout
    named = ["--author-column", "Heading ß"]
    result = rsrules("report", path, "--for-authors", "-o", "pages", *named)
    assert (result.exit_code, "for the editor alone" in result.stderr) == (1, True)
    assert not list(tmp_path.glob("pages/*"))
