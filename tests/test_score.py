import csv
import io
import json
import stat
from pathlib import Path

import openpyxl
import pandas
import pyarrow.parquet
import pytest

import reviewsent
from reviewsent.shipped import ROOT

PRAISE = "La redacción es excelente y los resultados son muy sólidos."
BLAME = "El trabajo es confuso y las referencias son insuficientes."
ENGLISH = "The experiments are weak and the writing is poor."
PORTUGUESE = "O trabalho não está bem escrito e os resultados são muito fracos."


def write_reviews(*reviews, name="reviews.jsonl"):
    records = [{"text": review} if isinstance(review, str) else review for review in reviews]
    Path(name).write_text("".join(json.dumps(record) + "\n" for record in records))
    return name


def rows_of(result):
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_each_review_goes_to_its_languages_rule_file(rsrules):
    file = write_reviews(PRAISE, ENGLISH, PORTUGUESE, "  ", "Excelente", "Tabla 3.")
    result = rsrules("score", file, "--format", "jsonl")
    spanish, english, portuguese, empty, short, neutral = rows_of(result)
    expected = reviewsent.load("es_reviews").score(PRAISE)
    assert spanish == {
        "id": "1",
        "score": expected.score,
        "binary": 1,
        "ternary": 1,
        "five": expected.five,
        "aspects": expected.aspects,
        "language": "es",
        "rules": "es_reviews",
        "opinions": len(expected.opinions),
        "certainty": expected.certainty,
    }
    assert english["score"] == reviewsent.load("en_reviews").score(ENGLISH).score < 0
    assert (portuguese["score"], portuguese["reason"]) == (None, "no rule file for Portuguese")
    assert (empty["score"], empty["binary"], empty["reason"]) == (None, None, "empty text")
    assert (short["rules"], short["language"]) == ("es_reviews", None)
    assert [neutral[n] for n in ("score", "opinions", "binary", "certainty")] == [0, 0, None, None]
    assert "1 review not scored: no rule file for Portuguese" in result.stderr


def test_with_rules_every_text_is_scored_and_foreign_ones_are_counted(rsrules):
    file = write_reviews(PRAISE, ENGLISH, PORTUGUESE)
    result = rsrules("score", file, "--rules", "es_reviews", "--format", "jsonl")
    assert all(row["score"] is not None for row in rows_of(result))
    assert "2 reviews scored in another language" in result.stderr


def test_a_name_that_each_language_has_goes_by_language(rsrules):
    for code, word in (("es", "confuso"), ("en", "weak")):
        Path(f"{code}.yaml").write_text(f"blame:\n  words:\n    -1: [{word}]\n")
        Path(f"{code}_mine.rules").write_text(f'language {code}\nlexicon "{code}.yaml"\n')
    file = write_reviews(BLAME, ENGLISH, "Weak", PORTUGUESE)
    rows = rows_of(rsrules("score", file, "--rules", "mine", "--format", "jsonl"))
    assert [row["rules"] for row in rows] == ["es_mine", "en_mine", "en_mine", None]
    assert "en_mine" in rsrules("check", "mine").output
    Path("mine.rules").write_text('include "es_mine.rules"\n')
    rows = rows_of(rsrules("score", file, "--rules", "mine", "--format", "jsonl"))
    assert {row["rules"] for row in rows} == {"mine"}


def test_every_format_holds_the_same_scores(rsrules):
    file = write_reviews(PRAISE, "", BLAME, ENGLISH)
    rows = rows_of(rsrules("score", file, "--format", "jsonl"))
    for ending in ("csv", "tsv", "json", "parquet"):
        assert rsrules("score", file, "-o", f"out.{ending}").stdout == ""
    assert json.loads(Path("out.json").read_text("utf-8")) == rows
    flat = pyarrow.parquet.read_table("out.parquet").to_pylist()
    assert [row["score"] for row in flat] == [row["score"] for row in rows]
    assert [row["aspect_writing"] for row in flat] == [r["aspects"].get("writing") for r in rows]
    as_text = [{k: "" if v is None else str(v) for k, v in row.items()} for row in flat]
    for name, delimiter in (("out.csv", ","), ("out.tsv", "\t")):
        lines = Path(name).read_text("utf-8").splitlines()
        assert list(csv.DictReader(lines, delimiter=delimiter)) == as_text
    table = rsrules("score", file).stdout.splitlines()
    assert table[1].split()[:2] == ["1", f"{rows[0]['score']:+.3f}"]
    assert table[2].endswith("empty text")


@pytest.mark.parametrize("by", ["review", "opinion", "sentence"])
def test_a_workbook_parquet_and_pandas_hold_what_the_csv_does(rsrules, by):
    texts = [f"{PRAISE} {BLAME}", "", "Tabla 3.", ENGLISH, PORTUGUESE]
    for ending in ("csv", "xlsx", "parquet"):
        rsrules("score", write_reviews(*texts), "--by", by, "-o", f"out.{ending}")
    expected = pandas.read_csv("out.csv", index_col="id")
    tables = [
        pandas.read_excel("out.xlsx", engine="openpyxl", index_col="id"),
        pandas.read_parquet("out.parquet").astype({"id": int}).set_index("id"),
        reviewsent.score_table(pandas.Series(texts, index=range(1, 6)), by=by),
    ]
    for table in tables:
        again = pandas.read_csv(io.StringIO(table.to_csv(index_label="id")), index_col="id")
        pandas.testing.assert_frame_equal(again, expected, check_dtype=False)


def test_rows_by_opinion_and_by_sentence(rsrules):
    text = "😀 La <b>cama</b> no era cómoda. Fuimos en mayo. El personal, muy amable."
    call = ["score", write_reviews("Fuimos en mayo.", text), "--rules", "hotels", "--by"]
    *_, bed, staff = opinions = rows_of(rsrules(*call, "opinion", "--format", "jsonl"))
    assert list(bed) == "id text start end value aspect about about_start about_end".split()  # noqa: SIM905
    assert (bed["id"], bed["aspect"], bed["about"]) == ("2", "room", "cama")
    assert bed["value"] < 0 < staff["value"]
    assert text[bed["about_start"] : bed["about_end"]] == "cama"
    sentences = rows_of(rsrules(*call, "sentence", "--format", "jsonl"))
    assert list(sentences[0]) == ["id", "text", "start", "end", "score", "aspects"]
    assert [row["id"] for row in sentences] == ["1", "2", "2", "2"]
    assert sentences[-1]["aspects"] == {"staff": staff["value"]}
    for row in opinions + sentences[1:]:
        assert text[row["start"] : row["end"]] == row["text"]
    assert "muy amable" in rsrules(*call, "opinion").stdout
    kept = rows_of(rsrules(*call, "opinion", "--keep", "text", "--format", "jsonl"))
    assert (kept[-1]["text"], kept[-1]["input_text"]) == ("muy amable", text)


def test_no_opinion_at_all_gives_a_table_with_no_rows(rsrules):
    for ending in ("csv", "json", "xlsx", "parquet"):
        rsrules("score", write_reviews("Tabla 3."), "--by", "opinion", "-o", f"out.{ending}")
    assert json.loads(Path("out.json").read_text()) == []
    tables = pandas.read_csv("out.csv"), pandas.read_excel("out.xlsx", engine="openpyxl")
    for table in (*tables, pandas.read_parquet("out.parquet")):
        assert table.empty and "about" in table


def test_text_stays_text_in_a_workbook(rsrules):
    kept = {"=A1": "#N/A", "code": "007", "stars": "4", "odd": "a\x1bb", "long": "x" * 40_000}
    file = write_reviews({"id": "=1+1", "text": "-mal", **kept})
    assert "1 cell cut" in rsrules("score", file, "--keep-all", "-o", "out.xlsx").stderr
    header, row = openpyxl.load_workbook("out.xlsx").active.rows
    assert {cell.data_type for cell in (*header, *row)} == {"s", "n"}
    cells = {title.value: cell.value for title, cell in zip(header, row, strict=True)}
    expected = {
        "id": "=1+1",
        "text": "-mal",
        "=A1": "#N/A",
        "code": "007",
        "stars": 4,
        "odd": "a b",
    }
    assert expected.items() <= cells.items()


def test_a_pandas_column_keeps_its_index_and_its_gaps():
    frame = pandas.DataFrame({"text": [ENGLISH, None, PRAISE]}, index=["c", "a", "c"])
    table = reviewsent.score_table(frame["text"])
    assert list(table.index) == ["c", "a", "c"]
    assert list(table["rules"].fillna("")) == ["en_reviews", "", "es_reviews"]
    assert table["binary"].tolist() == [-1, pandas.NA, 1]
    assert table["aspect_writing"].iloc[0] < 0
    assert reviewsent.score_table(frame[["text"]]).equals(table)
    assert list(reviewsent.score_table([])) == list(table)
    for wrong in (frame.assign(more=1), pandas.Series([4, 5]), PRAISE):
        with pytest.raises(reviewsent.ReviewsentError):
            reviewsent.score_table(wrong)


def test_standard_input(rsrules):
    (row,) = rows_of(rsrules("score", "--format", "jsonl", input=BLAME))
    assert row["score"] < 0


def test_kept_columns_never_replace_results(rsrules):
    file = write_reviews({"text": PRAISE, "score": 4, "Año": 2020, "weight": float("nan")})
    (row,) = rows_of(rsrules("score", file, "--keep-all", "--format", "jsonl"))
    assert (row["text"], row["input_score"], row["Año"], row["weight"]) == (PRAISE, 4, 2020, None)
    assert row["score"] == reviewsent.load().score(PRAISE).score
    (row,) = rows_of(rsrules("score", file, "--keep", "ano", "--format", "jsonl"))
    assert row["Año"] == 2020 and "text" not in row
    missing = rsrules("score", file, "--keep", "wieght")
    assert missing.exit_code == 1 and "Did you mean 'weight'" in missing.stderr


def test_a_column_that_comes_too_late_for_the_header_is_not_dropped(rsrules):
    file = write_reviews(*["Muy bien."] * 2500, {"text": PRAISE, "late": 1})
    result = rsrules("score", file, "--keep-all", "-o", "out.csv")
    assert result.exit_code == 1 and "'late'" in result.stderr
    assert not Path("out.csv").exists()


def test_users_text_stays_text(rsrules):
    file = write_reviews(
        {"id": "=1+1", "text": "- mal;=2+2", "note": "\x1b[2J[red]\u2028", "n": "-2"}
    )
    written = rsrules("score", file, "--keep-all", "--format", "csv").stdout
    (row,) = csv.DictReader(io.StringIO(written))
    assert (row["id"], row["text"], row["n"]) == ("'=1+1", "'- mal;'=2+2", "-2")
    table = rsrules("score", file, "--keep-all").stdout
    assert "\x1b" not in table and "[red]" in table
    assert len(rows_of(rsrules("score", file, "--keep-all", "--format", "jsonl"))) == 1


def test_a_failed_run_leaves_the_old_output_whole(rsrules):
    file = write_reviews(*["Muy bien."] * 2500)
    with Path(file).open("a") as reviews:
        reviews.write('{"text": broken\n')
    for name in ("out.csv", "out.parquet"):
        Path(name).write_text("earlier")
        result = rsrules("score", file, "-o", name, "--force")
        assert (
            result.exit_code == 1 and "reviews.jsonl" in result.stderr and "2501" in result.stderr
        )
        assert Path(name).read_text() == "earlier"
    assert len(list(Path().iterdir())) == 3


def test_the_output_keeps_its_link_and_permissions(rsrules):
    Path("real.csv").touch(0o640)
    Path("link.csv").symlink_to("real.csv")
    rsrules("score", write_reviews(PRAISE), "-o", "link.csv")
    assert Path("link.csv").is_symlink()
    assert Path("real.csv").read_text().startswith("id,score")
    assert stat.S_IMODE(Path("real.csv").stat().st_mode) == 0o640


@pytest.mark.parametrize("inputs", ["in/reviews.jsonl", "in"])
def test_the_output_never_replaces_an_input(rsrules, inputs):
    Path("in").mkdir()
    file = write_reviews(PRAISE, name="in/reviews.jsonl")
    before = Path(file).read_text()
    result = rsrules("score", inputs, "-o", file)
    assert result.exit_code == 1 and "input" in result.stderr
    assert Path(file).read_text() == before


def test_wrong_calls(rsrules):
    file = write_reviews(PRAISE)
    assert rsrules("score", file, "--rules", "es_core", "--model", "m").exit_code == 2
    assert rsrules("score", file, "-o", "out.xls").exit_code == 2
    assert "no folder" in rsrules("score", file, "-o", "nowhere/out.csv").stderr


@pytest.mark.parametrize("by", ["review", "opinion"])
def test_processes_give_the_same_output(rsrules, by):
    texts = [PRAISE, BLAME, ENGLISH, PORTUGUESE, ""]
    file = write_reviews(*(texts[n % 5] * (1 + n % 7) for n in range(4500)))
    alone, shared = (rsrules("score", file, "--by", by, "--format", "csv", "-j", n) for n in (1, 2))
    assert len(alone.stdout.splitlines()) >= 4501
    assert (shared.stdout, shared.stderr) == (alone.stdout, alone.stderr)


def test_a_model_scores_and_is_evaluated(rsrules):
    sample = ROOT / "examples" / "reviews.csv"
    assert rsrules("train", sample, "--classes", 3, "-o", "m.model").exit_code == 0
    file = write_reviews(PRAISE, "", BLAME)
    scored = rsrules("score", file, "--model", "m.model", "--format", "jsonl")
    praise, empty, blame = rows_of(scored)
    assert praise["value"] > blame["value"] and praise["predicted"] in (-1, 0, 1)
    assert sum(praise["probabilities"].values()) == pytest.approx(1)
    assert empty["predicted"] is None
    shared = rsrules("score", file, "--model", "m.model", "--format", "jsonl", "--jobs", 2)
    assert shared.stdout == scored.stdout
    assert (
        "probability_-1" in rsrules("score", file, "--model", "m.model", "--format", "csv").stdout
    )
    figures = json.loads(
        rsrules("evaluate", sample, "--model", "m.model", "--format", "json").stdout
    )
    assert list(figures["model"]["tasks"]) == ["ternary"]
    assert (
        figures["model"]["tasks"]["ternary"]["accuracy"] > figures["tasks"]["ternary"]["majority"]
    )
    assert "rules alone" in rsrules("evaluate", sample, "--model", "m.model").stdout


def test_a_file_with_no_reviews_is_an_error_that_keeps_the_output(rsrules, tmp_path):
    (tmp_path / "header.csv").write_text("id,text\n")
    (tmp_path / "out.jsonl").write_text("earlier")
    result = rsrules("score", "header.csv", "-o", "out.jsonl", "--force")
    assert (result.exit_code, (tmp_path / "out.jsonl").read_text()) == (1, "earlier")
    assert "no reviews in header.csv" in result.stderr


def test_what_is_passed_over_gets_a_notice(rsrules, tmp_path):
    book = openpyxl.Workbook()
    for sheet, header in (book.active, "text"), (book.create_sheet("Other"), "dictamen final 2"):
        sheet.append(["id", header])
        sheet.append([1, "Muy claro."])
    (tmp_path / "reviews").mkdir()
    book.save(tmp_path / "reviews/book.xlsx")
    (tmp_path / "reviews/late.docx").touch()
    notices = rsrules("score", "reviews").stderr
    assert "such as late.docx" in notices
    assert "Other" in notices


def test_a_kept_column_is_in_the_header_though_there_is_no_row(rsrules):
    Path("plain.csv").write_text("text,hotel\nLlegamos en tren.,Sol\n")
    options = ["score", "plain.csv", "--by", "opinion", "--format", "csv", "--keep"]
    assert rsrules(*options, "hotel").stdout.strip().endswith(",about_end,hotel")
    assert "No column 'inn'" in rsrules(*options, "inn").stderr
