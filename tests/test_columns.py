"""Which columns of an ordinary table are read, and as what."""

import json
import zipfile
from datetime import date
from pathlib import Path

import export_samples as samples
import pytest
from export_samples import FAULT, PRAISE, SECRET

from reviewsent.corpus import Audience, ReadOptions, read_reviews
from reviewsent.corpus.people import reviewer_keys
from reviewsent.errors import ReviewsentError


@pytest.fixture
def read(tmp_path):
    def read(*rows, **options):
        path = samples.save(tmp_path / "a.csv", samples.csv_text(rows))
        return list(read_reviews([path], ReadOptions(**options)))

    return read


@pytest.mark.parametrize("code", ["1", "2.5", "R12", "2024-03-05", "https://a.example/1", "Accept"])
def test_a_column_named_review_may_hold_no_text(read, code):
    assert read(["review", "comments"], [code, FAULT])[0].text == FAULT


def test_numbers_alone_are_not_scored(read):
    with pytest.raises(ReviewsentError, match="'review' holds numbers"):
        read(["paper", "review"], ["P1", 4])


def test_the_open_questions_of_a_form_are_the_review(read):
    header = ["¿Qué le pareció?", "¿Volvería?", "Comentarios"]
    assert read(header, ["Fue una estancia horrible.", "No", "Ninguno"])[0].text == (
        "Fue una estancia horrible."
    )


def test_stray_remarks_are_not_scored_in_place_of_the_reviews(read):
    with pytest.raises(ReviewsentError, match="'Comments' holds little, and 'Verdict'"):
        read(["Verdict", "Comments"], [FAULT, "ok"], [PRAISE, ""])


def test_a_form_keeps_the_fields_of_unknown_names(read):
    (review,) = read(["paper", "strengths", "soundness of claims"], [1, PRAISE, FAULT])
    assert review.text == f"Strengths:\n{PRAISE}\n\nComments:\n{FAULT}"


def test_a_command_says_which_columns_it_read(rsrules, tmp_path):
    rows = [["Review", "Stars", "Aside"], [FAULT, 1, PRAISE]]
    said = rsrules("score", samples.save(tmp_path / "a.csv", samples.csv_text(rows))).stderr
    assert "a.csv: text from 'Review'; rating from 'Stars'. Not read: 'Aside'" in said


def test_a_lone_text_is_the_cell_as_given(read):
    assert read(["id", "text"], [1, "Claro,\r\ny breve. "])[0].text == "Claro,\r\ny breve. "


@pytest.mark.parametrize(
    ("header", "text"),
    [
        (["Lo que más gustó", "Lo que no te gustó"], "Lo bueno:\nNada\n\nLo malo:\nLa cama"),
        (["Positive_Review", "Negative_Review"], "Pros:\nNada\n\nCons:\nLa cama"),
        (["What did you like?", "What didn't you like?"], "Pros:\nNada\n\nCons:\nLa cama"),
        (["Pros", "Contras"], "Pros:\nNada\n\nContras:\nLa cama"),
    ],
)
def test_what_was_liked_and_disliked_keeps_its_heading(read, header, text):
    both, one = read(header, ["Nada", "La cama"], ["", "La cama"])
    assert (both.text, one.text) == (text, text.partition("\n\n")[2])


@pytest.mark.parametrize(
    "rows",
    [
        [["Lo mejor", "Lo peor"], ["Nada", "La cena"], ["La cena", "Nada"]],
        [["Liked", "Disliked"], ["Nothing", "The dinner"], ["The dinner", "Nothing"]],
    ],
)
def test_a_bare_topic_takes_the_sign_of_its_column(rsrules, tmp_path, rows):
    path = samples.save(tmp_path / "a.csv", samples.csv_text(rows))
    blame, praise = json.loads(
        rsrules("score", path, "--rules", "hotels", "--format", "json").stdout
    )
    assert blame["aspects"]["food"] < 0 < praise["aspects"]["food"]
    assert blame["score"] < 0 < praise["score"]


def test_a_column_of_ticks_named_liked_is_no_text(read):
    assert read(["Review", "Liked"], [FAULT, 0])[0].text == FAULT


@pytest.mark.parametrize(
    ("other", "rows", "first_line", "title"),
    [
        ("hotel", [["Sol", "Awful"], ["Sol", "Lovely"]], "Awful", ""),
        ("hotel", [["Sol", "Awful"], ["Sol", "Lovely"]] * 9, "Awful", ""),
        ("paper", [[1, "Awful"], [1, "Lovely"]], "Awful", ""),
        ("paper", [[1, "Awful moths"], [1, "Awful moths"]], FAULT, "Awful moths"),
        ("paper", [[1, "Either"], [2, "Or"]], FAULT, ""),
        ("director", [["A", "Awful film"], ["B", "Lovely film"]], FAULT, "Awful film"),
        ("user", [["a", "Awful film"], ["b", "Awful film"]], FAULT, "Awful film"),
    ],
)
def test_only_a_reviews_own_title_is_scored(read, other, rows, first_line, title):
    review, *_ = read([other, "title", "text"], *([*row, FAULT] for row in rows))
    assert (review.text.splitlines()[0], review.title) == (first_line, title)


def test_a_hotels_own_notes_are_not_the_guests(read):
    assert read(["hotel", "review", "internal notes"], ["Sol", PRAISE, FAULT])[0].text == PRAISE


def test_a_shops_summary_is_the_reviews_title(read):
    assert read(["asin", "reviewText", "summary"], ["B1", "No", "Junk"])[0].text == "Junk\n\nNo"


def test_a_confidential_column_is_read_and_kept_from_authors(read):
    header = ["paper", "editor", "comments", "Notes to the editor"]
    (review,) = read(header, [1, "Ines Vale", FAULT, SECRET])
    assert review.text == f"{FAULT}\n\n{SECRET}"
    assert [part.audience for part in review.parts] == [Audience.AUTHORS, Audience.COMMITTEE]


@pytest.mark.parametrize(
    ("names", "people"),
    [
        (["Ada Byronsen", "Byronsen, Ada", "Dr. ADA BYRONSEN", "Ada Other"], 2),
        (["Reviewer 1", "Reviewer 2", "Reviewer 1", "Reviewer 2"], 4),
        (["1", "2", "2", "1"], 4),
        (["Revisor A", "Revisor B", "Revisor A", "Revisor B"], 4),
        (["R3", "R7", "R3", "R5"], 3),
        (["ada.b@a.example", "b.ada@a.example", "Ada.B@a.example", "c@a.example"], 3),
    ],
)
def test_who_is_one_person(read, names, people):
    rows = [[paper, name, FAULT] for paper, name in zip("1122", names, strict=True)]
    assert len(set(reviewer_keys(read(["paper", "reviewer", "text"], *rows)))) == people


@pytest.mark.parametrize(
    ("column", "values", "papers"),
    [
        ("paper title", ["Moths", "Bees"], 2),
        ("conference", ["A", "B"], 2),
        ("date", ["2020", "2021"], 2),
        ("date", ["2020-03-05", "2021-03-01"], 2),
        ("date", ["2020-12-20", "2021-01-10"], 1),
    ],
)
def test_two_editions_in_one_file(read, column, values, papers):
    reviews = read(["paper", column, "text"], *([1, value, FAULT] for value in values))
    assert len({review.paper_key for review in reviews}) == papers


@pytest.mark.parametrize(("reviewers", "papers"), [(["AB", "CD"], 4), (["AA", "BB"], 2)])
def test_two_files_are_two_editions_unless_each_is_one_reviewers(tmp_path, reviewers, papers):
    for own in reviewers:
        rows = [["paper", "reviewer", "text"], [1, own[0], FAULT], [2, own[1], FAULT]]
        samples.save(tmp_path / f"{own}.csv", samples.csv_text(rows))
    assert len({review.paper_key for review in read_reviews([tmp_path])}) == papers


def test_each_year_is_joined_to_its_own_papers(tmp_path):
    for year, decision in [(2023, "accept"), (2024, "reject")]:
        samples.save(tmp_path / f"reviews-{year}.csv", f"paper,text\n1,{FAULT}\n")
        samples.save(tmp_path / f"papers-{year}.csv", f"paper,decision\n1,{decision}\n")
    assert [review.decision for review in read_reviews([tmp_path])] == ["accept", "reject"]


def test_a_key_that_only_late_records_have(tmp_path):
    records = [{"text": FAULT}] * 300 + [{"text": PRAISE, "stars": 5}, {"text": FAULT}]
    reviews = list(read_reviews([samples.save(tmp_path / "a.json", json.dumps(records))]))
    assert [review.rating for review in reviews] == [""] * 300 + ["5", ""]


def test_a_libreoffice_workbook_keeps_its_other_columns(tmp_path):
    def row(*cells):
        written = (
            f'<table:table-cell office:value-type="date" office:date-value="{cell}"/>'
            if isinstance(cell, date)
            else f'<table:table-cell office:value-type="string"><text:p>{cell}</text:p>'
            "</table:table-cell>"
            for cell in cells
        )
        return f"<table:table-row>{''.join(written)}</table:table-row>"

    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    with zipfile.ZipFile(tmp_path / "a.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="A">{row("Texto", "Día")}{row("Bien", date(2024, 2, 1))}'
            "</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    (review,) = read_reviews([tmp_path / "a.ods"])
    assert (review.text, review.cell("dia")) == ("Bien", date(2024, 2, 1))


def test_a_binary_workbook_is_read_without_its_hidden_sheet():
    (review,) = read_reviews([Path(__file__).parent / "workbooks" / "excel_97.xls"])
    assert (review.paper, review.rating) == ("12", "3.5")
    assert (review.text, review.cell("fecha")) == ("Está bien.\nFalta el diseño.", date(2024, 2, 1))


def test_codes_named_text_are_not_scored_beside_a_column_of_prose(read):
    with pytest.raises(ReviewsentError, match="'body' may hold the reviews"):
        read(["text", "body"], ["R-001", PRAISE], ["R-002", FAULT])


@pytest.mark.parametrize(
    ("name", "audience"),
    [
        ("Comentarios reservados", Audience.COMMITTEE),
        ("Texto (no se entrega al autor)", Audience.UNKNOWN),
        ("Remarks never passed on to the authors", Audience.UNKNOWN),
        ("Meta-review", Audience.COMMITTEE),
        ("What is not clear in the paper?", Audience.AUTHORS),
    ],
)
def test_a_lone_text_column_goes_to_authors_unless_its_name_forbids_it(read, name, audience):
    (review,) = read(["paper", name], [1, FAULT], text_columns=(name,))
    assert [part.audience for part in review.parts] == [audience]
