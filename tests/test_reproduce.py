import json

import numpy as np
import pytest
from rated_samples import rated_reviews, write_reviews

REVIEWS = rated_reviews(40)


@pytest.fixture
def corpus(tmp_path):
    """In the shape of the Paper Reviews corpus. Every fourth evaluation is the opposite."""
    reviews = [
        {
            "id": 1,
            "lan": "es",
            "text": review["text"],
            "remarks": "La estructura es buena." if number < 7 else "",
            "orientation": str(review["rating"]),
            "evaluation": str(review["rating"] * (1 if number % 4 else -1)),
        }
        for number, review in enumerate(REVIEWS)
    ]
    reviews += [reviews[0] | {"lan": "en"}, reviews[-1] | {"text": ""}]
    papers = [{"id": number, "review": [review]} for number, review in enumerate(reviews)]
    (tmp_path / "papers.json").write_text(json.dumps({"paper": papers}))
    return "papers.json"


def test_the_papers_tables_stand_beside_the_published_figures(rsrules, corpus):
    result = rsrules("reproduce", corpus, "--splits", 2, "--format", "json")
    protocol, *tables, aspects, chart, agreement = json.loads(result.stdout)
    assert protocol["notes"][0].startswith("40 reviews")
    assert len(tables) == 6
    polar = sum(review["rating"] != 0 for review in REVIEWS)
    assert tables[0]["title"] == f"Orientation, 2 classes ({polar} reviews)"
    rows = {row[0]: row[1:] for row in tables[0]["rows"]}
    assert list(rows) == [
        *("NB", "SVM", "Score (in-sample)", "HS-SVM"),
        *("es_reviews (in-sample)", "hybrid (rules in-sample)"),
    ]
    accuracy, _, recall, _, published, _ = rows["HS-SVM"]
    assert accuracy["value"] == pytest.approx(recall["value"])
    assert accuracy["value"] > 0.6
    assert published["value"] == 0.79
    assert rows["Score (in-sample)"][0]["deviation"] is None
    assert [row[0] for row in aspects["rows"]] == ["references", "format", "structure", "writing"]
    assert all(sum(row[1:4]) == 40 for row in aspects["rows"])
    assert "█" in chart["rows"][-1][-1]
    same = np.mean([n % 4 > 0 or review["rating"] == 0 for n, review in enumerate(REVIEWS)])
    assert [row[1]["value"] for row in agreement["rows"]] == pytest.approx([same, same])


def test_from_a_pipe_to_markdown(rsrules, corpus, tmp_path):
    piped = (tmp_path / corpus).read_text()
    rsrules("reproduce", "-", "--splits", 2, "-o", "tables.md", input=piped)
    assert "\n| NB | 0." in (tmp_path / "tables.md").read_text(encoding="utf-8")


def test_the_wrong_corpus_or_option_is_named(rsrules, corpus, tmp_path):
    write_reviews(tmp_path / "other.jsonl", REVIEWS)
    result = rsrules("reproduce", "other.jsonl", "--paper", "keith")
    assert result.exit_code == 1
    assert "orientation" in result.stderr
    assert rsrules("reproduce", corpus, "--epochs", 2).exit_code == 2
