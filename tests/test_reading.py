"""Ordinary files of reviews, as people save them."""

import io
import json
import sys
import zipfile

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest

from reviewsent.corpus import ReadOptions, Scale, read_labelled, read_reviews
from reviewsent.errors import ReviewsentError

ROWS = [("a", "Útil, aunque largo.", "4"), ("b", 'Dice "nuevo";\nno lo es.', "1")]
RECORDS = [{"id": name, "text": text, "rating": int(rating)} for name, text, rating in ROWS]
CSV = 'id,text,rating\na,"Útil, aunque largo.",4\nb,"Dice ""nuevo"";\nno lo es.",1\n'
SEMICOLONS = 'ID;Texto;Puntuación\na;Útil, aunque largo.;4\nb;"Dice ""nuevo"";\nno lo es.";1\n'
TABS = 'id\treviewText\tStars\na\tÚtil, aunque largo.\t4\nb\t"Dice ""nuevo"";\nno lo es."\t1\n'
COLUMNS = {name: [record[name] for record in RECORDS] for name in RECORDS[0]}
JSON_LINES = "".join(json.dumps(record) + "\n" for record in RECORDS)


@pytest.fixture
def read(tmp_path):
    def read(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_reviews([path], ReadOptions(**options)))

    return read


def essentials(reviews):
    return [(review.id, review.text.replace("\r\n", "\n"), review.rating) for review in reviews]


SAME_REVIEWS = [
    ("clean.csv", CSV),
    ("windows.CSV", "\ufeff" + CSV.replace("\n", "\r\n")),
    ("excel.csv", SEMICOLONS),
    ("hinted.csv", "sep=;\n" + SEMICOLONS),
    ("titled.csv", "Reviews\nExportado el 3 de mayo, a mano;;\n\n" + SEMICOLONS + ";;\n\n"),
    ("tabs.tsv", TABS),
    ("tabs.txt", TABS),
    ("lines.jsonl", "\n" + JSON_LINES + "\n"),
    ("lines.json", JSON_LINES),
    ("array.json", json.dumps(RECORDS, indent=2)),
    ("wrapped.json", json.dumps({"count": 2, "reviews": RECORDS})),
    ("by_id.json", json.dumps({n: {"text": text, "rating": r} for n, text, r in ROWS})),
    ("columns.json", json.dumps(COLUMNS)),
    ("frame.json", json.dumps({name: dict(enumerate(cells)) for name, cells in COLUMNS.items()})),
]


@pytest.mark.parametrize(("name", "content"), SAME_REVIEWS, ids=[n for n, _ in SAME_REVIEWS])
def test_every_way_of_saving_gives_the_same_reviews(read, monkeypatch, name, content):
    assert essentials(read(name, content)) == ROWS
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content.encode())))
    assert essentials(read_reviews(["-"])) == ROWS


def test_a_workbook_with_a_title_and_a_sheet_of_notes(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Exported by the secretary"])
    sheet = book.create_sheet("Reviews")
    for row in [["Workshop"], [], [None, "Id", "TEXT ", "Rating"]]:
        sheet.append(row)
    for name, text, rating in ROWS:
        sheet.append([None, name, text.replace("\n", "_x000D_\n"), float(rating)])
    book.save(tmp_path / "book.xlsx")
    reviews = list(read_reviews([tmp_path / "book.xlsx"]))
    assert essentials(reviews) == ROWS
    assert reviews[1].where.endswith("book.xlsx, sheet Reviews, row 5")


def test_parquet(tmp_path):
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(RECORDS), tmp_path / "r.parquet")
    assert essentials(read_reviews([tmp_path / "r.parquet"])) == ROWS


def test_a_folder_or_an_archive_has_a_review_in_each_text_file(tmp_path):
    texts = {"b.txt": "Review\nFlojo, y corto.", "a.txt": "Claro.\n\nY breve.", ".a.txt": "x"}
    (tmp_path / "folder").mkdir()
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        for name, text in texts.items():
            (tmp_path / "folder" / name).write_text(text)
            archive.writestr(name, text)
    for name in ["folder", "all.zip"]:
        found = [(review.id, review.text) for review in read_reviews([tmp_path / name])]
        assert found == [("a", texts["a.txt"]), ("b", texts["b.txt"])]


@pytest.mark.parametrize(
    "text", ["Review\nGood work.", "[1] is not cited.", "Comments, then doubts\nFine.", "Bien."]
)
def test_prose_in_a_pipe_is_one_review(monkeypatch, text):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    assert [review.text for review in read_reviews(["-"])] == [text]


def test_lines_as_reviews(read):
    reviews = read("a.txt", "Uno.\n\nDos.\n", input_format="lines")
    assert [(review.row, review.text) for review in reviews] == [(1, "Uno."), (3, "Dos.")]


def test_unquoted_texts(read):
    assert read("one.csv", "texto\nBueno, pero largo\n")[0].text == "Bueno, pero largo"
    assert read("q.tsv", 'id\ttext\n1\t"Nuevo" no es\n2\tx\n')[0].text == '"Nuevo" no es'


def test_form_fields_are_joined_under_headings(read):
    (review,) = read(
        "f.csv", "paper,summary,strengths,weak_points,notes\n7,On bees.,Neat.,Slow.,x\n"
    )
    assert review.text == "Summary:\nOn bees.\n\nStrengths:\nNeat.\n\nWeaknesses:\nSlow."
    assert [review.text[p.start : p.end] for p in review.parts] == ["On bees.", "Neat.", "Slow."]
    assert review.fields == {"paper": "7", "notes": "x"}


def test_named_columns_win(read):
    options = {"text_columns": ("DICHO",), "id_column": "n", "label": "mía"}
    reviews = read("n.csv", "n,dicho,text,Mia,rating\n9,Bien,otro,2,5\n", **options)
    assert essentials(reviews) == [("9", "Bien", "2")]


def test_of_two_ratings_with_one_name_neither_is_picked(read):
    table = "text,rating,rating\nBien,1,5\n"
    assert read("t.csv", table)[0].rating == ""
    assert read("t.csv", table, label="rating (3)")[0].rating == "5"


def test_a_row_may_leave_out_its_last_empty_cells(read):
    reviews = read("s.csv", "id,text,rating,note\n1,Bien,4\n2,Mal,1\n3,Ya,3,x\n")
    assert [review.rating for review in reviews] == ["4", "1", "3"]


def test_json_as_other_programs_write_it(read):
    lines = '{"text": NaN}\n{"text": "Bien \\ud83d", "rating": 4.0}\n{"text": null}\n'
    assert essentials(read("p.jsonl", lines)) == [
        ("1", "", ""),
        ("2", "Bien ?", "4"),
        ("3", "", ""),
    ]


def test_an_array_is_streamed_whatever_falls_on_the_edge_of_a_chunk(tmp_path):
    records = [{"text": "é" * (n % 97) + "x", "ok": True, "n": -1.5e-7} for n in range(9000)]
    records[4000]["text"] = "long " * 200_000 + "end"
    (tmp_path / "a.json").write_text(json.dumps(records)[:-1] + ", broken]")
    reviews = read_reviews([tmp_path / "a.json"])
    assert [next(reviews).text for _ in records] == [record["text"] for record in records]
    with pytest.raises(ReviewsentError, match="row 9001"):
        next(reviews)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_must_be_named(read, encoding):
    with pytest.raises(ReviewsentError, match="--encoding"):
        read("old.csv", CSV.encode(encoding))
    assert essentials(read("old.csv", CSV.encode(encoding), encoding=encoding)) == ROWS


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le"])
def test_an_encoding_that_one_file_needs_does_not_garble_another(tmp_path, encoding):
    (tmp_path / "a.txt").write_text("Es pésimo.", encoding)
    (tmp_path / "b.txt").write_text("Es pésimo.", "utf-8")
    with pytest.raises(ReviewsentError, match=r"b\.txt is UTF-8 text"):
        list(read_reviews([tmp_path], ReadOptions(encoding=encoding)))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "uno,dos\n1,2\n", "'uno', 'dos'.*--text-column"),
        ("a.csv", "text,texto\nBien,Mal\n", "both 'text' and 'texto'"),
        ("a.csv", "text,text\nBien,Mal\n", r"both 'text' and 'text \(2\)'"),
        ("a.csv", "id,text,rating\n1,Bien\ny claro,5\n", "row 3 may be the rest of the short row"),
        ("a.csv", "id,text\n1,Bien\n2,Bien, pero largo\n", r"a\.csv, row 3: 3 cells"),
        ("a.csv", 'id,text\n1,"Bien\n2,Mal\n', r"a\.csv, row 2: a double quote"),
        ("a.csv", "id,text\n1,Bien\n2\n", r"a\.csv, row 3: .*'text' is missing"),
        ("a.jsonl", '{"text": "a"}\n{"text": \n', r"a\.jsonl, row 2: not valid JSON"),
        ("a.jsonl", '{"text": "a"}\n{"text": {"b": 1}}', "row 2: 'text' does not hold a text"),
        ("a.json", '[{"text": "a"},\n7]', "row 2: a review must be"),
        ("a.json", '[{"text": "a"}', "not valid JSON"),
        pytest.param("a.json", "[" * 100_000, "too deep", id="deep"),
        ("a.xlsx", "PK not a workbook", "cannot be read as a workbook"),
        ("a.xls", b"\xd0\xcf\x11\xe0", "cannot be read as a workbook"),
        ("download", '<?xml version="1.0"?><Workbook/>', "--input-format xlsx"),
        ("download", "id,dicho\n1,Bien\n", "'id', 'dicho'.*--text-column"),
        ("download", "paper;dicho;nota\n1;Bien;4\n", "'dicho'.*--text-column"),
        ("a.docx", "PK", r"\.docx files are not read"),
        ("a.eml", "Subject: Review\n\nBien.", r"\.eml files are not read"),
        ("a.txt", "{\\rtf1\\ansi Bien.}", "is RTF, which is not read"),
        ("a.csv", "<!DOCTYPE html><p>Log in</p>", "is a web page"),
        ("a.txt", "Review #3A\r\n=====\r\nBad.", "is a listing of reviews"),
        ("a.txt", "--- REVIEW 1 ---\nBad.\n--- REVIEW 2 ---\nGood.", "is a listing of reviews"),
        ("a.zip", "no archive", "cannot be read as a zip"),
    ],
)
def test_bad_input_names_its_cause(read, name, content, message):
    with pytest.raises(ReviewsentError, match=message):
        read(name, content)


def labelled(tmp_path, ratings, scale=None):
    path = tmp_path / "rated.jsonl"
    path.write_text("".join(json.dumps({"text": "x", "rating": r}) + "\n" for r in ratings))
    return read_labelled([path], ReadOptions(scale=scale and Scale.parse(scale)))


@pytest.mark.parametrize(
    ("written", "ratings", "scale"),
    [
        (["1", "3,5", "4/5", "5 stars", None, "NA"], [1, 3.5, 4, 5], "1..5"),
        (["−2", "+2", 0], [-2, 2, 0], "-2..2"),
        ([1, 10], [1, 10], "1..10"),
        (["6: Marginally above acceptance threshold"], [6], "1..10"),
        (["2. Weak reject", "4. Accept"], [2, 4], "1..5"),
        (["Positivo", "negative"], [1, -1], "-1..1"),
        (["A", "D", "B"], [-1, -4, -2], "D..A"),
    ],
)
def test_ratings_and_their_scale(tmp_path, written, ratings, scale):
    corpus = labelled(tmp_path, written)
    assert list(corpus.ratings) == ratings
    assert f"scale {scale}," in corpus.notice


@pytest.mark.parametrize(
    ("written", "scale", "message"),
    [
        ([2, 3, 4], None, "--scale"),
        (["4: Top 50% of accepted papers, clear accept"], None, "--scale"),
        ([2, 7], "1..5", "row 2: the rating '7' is outside the scale 1..5"),
        ([1, "2024-03-05", 5], None, "row 2: the rating '2024-03-05' is not a number"),
        ([None], None, "--label"),
    ],
)
def test_a_scale_is_never_guessed(tmp_path, written, scale, message):
    with pytest.raises(ReviewsentError, match=message):
        labelled(tmp_path, written, scale)


def test_half_marks_out_of_ten_are_not_the_top_of_five(tmp_path):
    assert str(labelled(tmp_path, ["1/10", "5/10"]).scale) == "1..10"


def test_files_on_different_scales_are_not_mixed_unasked(tmp_path):
    for top in (5, 10):
        (tmp_path / f"{top}.csv").write_text(f"text,rating\nx,1\ny,{top}\n")
    with pytest.raises(ReviewsentError, match=r"5\.csv look like 1\.\.5.*--scale"):
        read_labelled([tmp_path])
    assert len(read_labelled([tmp_path], ReadOptions(scale=Scale(1, 10))).reviews) == 4


def test_classes():
    ten, five = range(1, 11), range(1, 6)
    assert list(Scale(1, 10).classes(ten, 2)) == [-1] * 5 + [1] * 5
    assert list(Scale(1, 10).classes(ten, 3)) == [-1] * 4 + [0] * 2 + [1] * 4
    assert list(Scale(1, 10).classes(ten, 5)) == [-2, -2, -1, -1, 0, 0, 1, 1, 2, 2]
    assert list(Scale(1, 5).classes(five, 2)) == [-1, -1, 0, 1, 1]
    assert list(Scale(1, 5).classes(five, 3)) == [-1, -1, 0, 1, 1]
    assert list(Scale(1, 5).classes(five, 5)) == [-2, -1, 0, 1, 2]
