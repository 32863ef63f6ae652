"""Every command replaces its own earlier output, and nothing else without --force."""

import io
import shutil
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

from reviewsent.cli.main import main
from reviewsent.shipped import ROOT

RULES = ["--rules", "mine.rules"]
CALLS = {
    "score": (["rated.csv", *RULES], "txt csv tsv xlsx json jsonl parquet"),
    "explain": (["Un trabajo excelente.", *RULES], "txt json html"),
    "report": (["rated.csv", *RULES], "html json csv"),
    "summary": (["rated.csv", *RULES], "html json xlsx"),
    "evaluate": (["rated.csv", *RULES], "txt json"),
    "tune": (["rated.csv", *RULES], "txt json"),
    "coverage": (["rated.csv", *RULES], "txt json"),
    "diff": (["mine.rules", "mine.rules", "rated.csv"], "txt json"),
    "train": (["rated.csv", "--folds", 0], "model"),
    "import": (["words.tsv"], "yaml"),
}
OUTPUTS = [(name, ending) for name, (_, endings) in CALLS.items() for ending in endings.split()]


@pytest.fixture
def write(rsrules):
    shutil.copy(ROOT / "examples" / "reviews.csv", "rated.csv")
    Path("words.tsv").write_text("excelente\t2\nconfuso\t-2\n")
    Path("words.yaml").write_text("opinions:\n  words:\n    2: [excelente]\n    -2: [confusa]\n")
    Path("mine.rules").write_text('lexicon "words.yaml"\n')
    return lambda name, *more: rsrules(name, *CALLS[name][0], "-o", *more)


@pytest.mark.parametrize(("name", "ending"), OUTPUTS)
def test_only_a_commands_own_output_is_replaced_unasked(write, name, ending):
    target, users = Path(f"out.{ending}"), "id,score,text\n1,4,Mis notas\n"
    target.write_text(users)
    refused = write(name, target)
    assert (refused.exit_code, target.read_text()) == (1, users)
    assert "--force" in refused.stderr
    assert write(name, target, "--force").exit_code == 0
    assert target.read_bytes() != users.encode()
    assert write(name, target).exit_code == 0


@pytest.mark.parametrize("ending", ["txt", "json"])
def test_another_commands_output_is_kept(write, ending):
    names = [name for name, written in OUTPUTS if written == ending]
    for first, second in zip(names, [*names[1:], names[0]], strict=True):
        assert write(first, f"{first}.{ending}").exit_code == 0
        assert "--force" in write(second, f"{first}.{ending}").stderr


def test_an_imported_lexicon_is_kept_once_it_is_edited(write):
    write("import", "mine.yaml")
    edited = Path("mine.yaml").read_text().replace("confuso", "confuso, liado")
    Path("mine.yaml").write_text(edited)
    assert write("import", "mine.yaml").exit_code == 1
    assert Path("mine.yaml").read_text() == edited


def test_results_are_kept_once_someone_has_worked_on_them(write):
    for more in (["--keep-all"], ["--by", "opinion"], ["--by", "sentence"], []):
        assert write("score", "out.csv", *more).exit_code == 0
    Path("out.csv").write_text(Path("out.csv").read_text().replace("\n", ",my notes\n"))
    write("score", "out.xlsx")
    book = openpyxl.load_workbook("out.xlsx")
    book.properties.lastModifiedBy = "A colleague"
    book.save("out.xlsx")
    for name in ("out.csv", "out.xlsx"):
        assert "--force" in write("score", name).stderr


def test_a_folder_of_tables_keeps_the_users_file_of_the_same_name(write):
    Path("reviews.csv").write_text("id,paper,reviewer,text\n")
    assert "reviews.csv already exists" in write("report", ".", "--format", "csv").stderr
    assert not Path("papers.csv").exists()
    for _ in range(2):
        assert write("report", "tables", "--format", "csv").exit_code == 0


@pytest.mark.parametrize("table", ["papers", "reviews"])
def test_a_reports_table_is_kept_once_it_has_a_column_of_notes(write, table):
    write("report", "out.csv", "--table", table)
    Path("out.csv").write_text(Path("out.csv").read_text().replace("\n", ",notes\n"))
    assert "--force" in write("report", "out.csv", "--table", table).stderr


def test_an_edited_authors_page_is_kept(write):
    for _ in range(2):
        assert write("report", "pages", "--for-authors").exit_code == 0
    page = next(Path("pages").iterdir())
    page.write_bytes(page.read_bytes().replace(b"<h1", b"<p>Dear authors</p><h1"))
    assert write("report", "pages", "--for-authors").exit_code == 1


@pytest.mark.parametrize("target", ["rated.csv", "mine.rules", "words.yaml"])
def test_not_even_force_replaces_an_input(write, target):
    assert "also an input" in write("score", target, "--format", "csv", "--force").stderr


def test_a_file_on_standard_input_is_an_input(write):
    write("score", "in.csv", "--keep-all")
    before = Path("in.csv").read_bytes()
    program = [sys.executable, "-c", "from reviewsent.cli.main import run; run()"]
    with Path("in.csv").open() as stdin:
        call = [*program, "score", "-", *RULES, "-o", "in.csv"]
        done = subprocess.run(call, stdin=stdin, capture_output=True, text=True)
    assert "also an input" in done.stderr
    assert Path("in.csv").read_bytes() == before


@pytest.mark.parametrize(
    ("name", "target"),
    [("report", "r.xlsx"), ("report", "r.txt"), ("score", "new.rules"), ("evaluate", "e.pdf")],
)
def test_an_ending_that_promises_another_format_is_refused(write, name, target):
    result = write(name, target)
    assert result.exit_code == 2 and "does not write" in result.stderr
    assert not Path(target).exists()


def test_csv_lines_end_once_where_standard_output_translates_them(write, monkeypatch):
    windows = io.TextIOWrapper(io.BytesIO(), newline="\r\n")
    monkeypatch.setattr(sys, "stdout", windows)
    main(["score", "rated.csv", *RULES, "--format", "csv"], standalone_mode=False)
    written = windows.buffer.getvalue()
    assert written.count(b"\r") == written.count(b"\r\n") > 1
