"""Conference systems' exports, and damaged copies of them."""

import json
import os
import random
from datetime import date

import export_samples as samples
import openpyxl
import pytest
from export_samples import EXPORTS, FAULT, PRAISE, SECRET, UNKNOWN

from reviewsent.corpus import Audience, ReadOptions, read_labelled, read_reviews
from reviewsent.errors import ReviewsentError

# Raise it to fuzz for minutes. It is also the seed.
FUZZ_ROUNDS = int(os.environ.get("REVIEWSENT_FUZZ_ROUNDS", "40"))


def written_for(review, audience):
    return [review.text[p.start : p.end] for p in review.parts if p.audience is audience]


@pytest.mark.parametrize("export", EXPORTS)
def test_reviews_are_joined_to_their_paper(tmp_path, export):
    corpus = read_labelled(export(tmp_path))
    assert list(corpus.ratings) == [1, 5]
    assert len({review.id for review in corpus.reviews}) == 2
    for review, name in zip(corpus.reviews, samples.NAMES, strict=True):
        assert (review.paper, review.title, review.confidence[0]) == ("7", samples.TITLE, "4")
        assert review.abstract == ("" if export is samples.hotcrp else samples.ABSTRACT)
        assert review.decision.lower().startswith("accept")
        assert name.split()[1] in review.reviewer
        assert f"Strengths:\n{PRAISE}" in review.text


@pytest.mark.parametrize("export", EXPORTS)
def test_each_field_knows_its_audience(tmp_path, export):
    review = next(read_reviews(export(tmp_path)))
    # Where a chair can hide any field, only a name such as "Comments for authors" counts.
    public = [FAULT] if review.export in ("HotCRP", "CMT") else [PRAISE, FAULT]
    assert written_for(review, Audience.AUTHORS) == public
    assert UNKNOWN in written_for(review, Audience.UNKNOWN)
    (secret,) = written_for(review, Audience.COMMITTEE)
    assert secret.startswith(SECRET)


def test_the_paper_corpus_has_its_remarks_appended(tmp_path):
    paths = samples.paper_corpus(tmp_path)
    corpus = read_labelled(paths)
    assert corpus.texts[0] == f"{PRAISE} {FAULT}\n\n{SECRET}"
    assert [review.id for review in corpus.reviews] == ["7-1", "7-2"]
    assert (list(corpus.ratings), str(corpus.scale)) == ([-1, 1], "-2..2")
    assert list(read_labelled(paths, ReadOptions(label="orientation")).ratings) == [0, 0]


def test_a_review_that_is_not_released_is_not_known_to_be_for_authors(tmp_path):
    _, (review, *_) = samples.openreview_notes(2)
    path = samples.save(tmp_path / "a.json", json.dumps([{**review, "readers": ["V/Chairs"]}]))
    assert written_for(next(read_reviews([path])), Audience.AUTHORS) == []
    named = ReadOptions(author_columns=("weaknesses", "questions"))
    assert written_for(next(read_reviews([path], named)), Audience.AUTHORS) == [FAULT]


def test_options_name_the_fields_of_another_form(tmp_path):
    options = ReadOptions(text_columns=("Q2",), label="Q5 (Confidence - Value)")
    review = next(read_reviews(samples.cmt_xml(tmp_path), options))
    assert (review.text, review.rating) == (FAULT, "4")


@pytest.mark.parametrize("name", ["Q5", "confidence"])
def test_a_scored_question_stands_for_its_number(tmp_path, name):
    assert next(read_reviews(samples.cmt_xml(tmp_path), ReadOptions(label=name))).rating == "4"


def test_a_table_of_reviews_may_have_the_columns_of_cmts_papers(tmp_path):
    rows = [["Paper ID", "Paper Title", "Abstract", "Status", "Review"], [1, "T", "A", "", FAULT]]
    path = samples.save(tmp_path / "a.csv", samples.csv_text(rows))
    assert next(read_reviews([path])).text == FAULT


@pytest.mark.parametrize(("kind", "count"), [("official", 2), ("meta", 1), ("public", 1)])
def test_the_invitations_of_early_venues(tmp_path, kind, count):
    _, (first, second, *_) = samples.openreview_notes(1)
    notes = [first, {**second, "invitation": f"V/-/paper7/{kind}/review"}]
    assert len(list(read_reviews([samples.save(tmp_path / "a.json", json.dumps(notes))]))) == count


def test_a_long_question_is_not_part_of_the_text(tmp_path):
    header = [
        "Paper ID",
        "Q1 (List three strong points, however poor the paper)",
        "Q2 (Is it bad?)",
    ]
    path = samples.save(tmp_path / "a.csv", samples.csv_text([header, [1, PRAISE, FAULT]]))
    assert next(read_reviews([path])).text == f"Strengths:\n{PRAISE}\n\nComments:\n{FAULT}"


def test_an_acronym_is_no_heading_and_a_list_is_no_score(tmp_path):
    first, second = "It uses a net (DEEP CNN) badly.", f"1. {FAULT}"
    rows = [["submission #", "text", "scores"], [1, f"(REVIEW) {first} (MY POINTS) {second}", ""]]
    review = next(read_reviews([samples.save(tmp_path / "a.csv", samples.csv_text(rows))]))
    assert written_for(review, Audience.AUTHORS) == [first]
    assert written_for(review, Audience.UNKNOWN) == [second]


@pytest.mark.parametrize(
    "heading",
    [
        "\r\n(CONFIDENTIAL REMARKS FOR THE\r\nPROGRAM COMMITTEE)",
        " (Remarks for the PC)",
        "\n(Notes for the chairs)",
        " (see Fig. 2\n(CONFIDENTIAL REMARKS FOR THE PROGRAM COMMITTEE) 1)",
    ],
)
def test_nothing_after_a_confidential_heading_is_for_authors(tmp_path, heading):
    text = f"(REVIEW) {FAULT}{heading} {SECRET}\n(WEAKNESSES) {SECRET}"
    rows = [["submission #", "text", "scores"], [1, text, ""]]
    review = next(read_reviews([samples.save(tmp_path / "a.csv", samples.csv_text(rows))]))
    (public,) = written_for(review, Audience.AUTHORS)
    assert (FAULT in public, SECRET in public) == (True, False)


def test_easychair_headings_in_small_letters(tmp_path):
    text = f"(Strengths) {PRAISE}\n(Award) {UNKNOWN}"
    rows = [["submission #", "text", "scores"], [1, text, ""]]
    path = samples.save(tmp_path / "a.csv", samples.csv_text(rows))
    review = next(read_reviews([path], ReadOptions(text_columns=("Text",))))
    assert written_for(review, Audience.AUTHORS) == [PRAISE]
    assert written_for(review, Audience.UNKNOWN) == [UNKNOWN]


def test_the_committees_discussion_is_never_taken_for_reviews(tmp_path):
    rows = [["#", "submission #", "member name", "text"], [1, 7, samples.NAMES[0], SECRET]]
    with pytest.raises(ReviewsentError, match="no texts of reviews"):
        list(read_reviews([samples.save(tmp_path / "comment.csv", samples.csv_text(rows))]))


def test_an_export_in_a_folder_does_not_hide_other_folders(tmp_path):
    (tmp_path / "main").mkdir()
    samples.easychair_csv(tmp_path / "main")
    samples.save(tmp_path / "late.txt", PRAISE)
    assert [review.id for review in read_reviews([tmp_path])] == ["late", "1", "2"]


def test_a_note_in_two_files_counts_once(tmp_path):
    paths = samples.openreview_v2(tmp_path) + samples.openreview_apart(tmp_path)
    assert [review.id for review in read_reviews(paths)] == ["r1", "r5"]


@pytest.mark.parametrize(
    ("question", "audience"),
    [
        ("Detailed comments for the authors", Audience.AUTHORS),
        ("Feedback (visible to authors)", Audience.AUTHORS),
        ("Comments that will not be shown to the authors", Audience.COMMITTEE),
        ("Comments never given to the authors", Audience.UNKNOWN),
    ],
)
def test_a_question_may_say_who_reads_it(tmp_path, question, audience):
    rows = [["Paper ID", f"Q1 ({question})"], [1, FAULT]]
    review = next(read_reviews([samples.save(tmp_path / "a.csv", samples.csv_text(rows))]))
    assert written_for(review, audience) == [FAULT]


def test_two_conferences_keep_their_own_papers(tmp_path):
    paths = []
    for year in ["2020", "2021"]:
        (tmp_path / year).mkdir()
        paths += samples.easychair_csv(tmp_path / year)
        samples.save(tmp_path / year / "submission.csv", f"#,title,decision\n7,Of {year},reject\n")
    assert [review.title for review in read_reviews(paths)] == ["Of 2020"] * 2 + ["Of 2021"] * 2


def table(folder, *rows, name="a.csv"):
    return samples.save(folder / name, samples.csv_text(rows))


def notes_file(folder, notes, name="a.json"):
    return samples.save(folder / name, json.dumps({"notes": notes}))


def test_a_field_with_both_a_score_and_a_text(tmp_path):
    row = [1, f"(OVERALL EVALUATION) {FAULT}", "Overall evaluation: -2"]
    (review,) = read_reviews([table(tmp_path, ["submission #", "text", "scores"], row)])
    assert (review.text, review.rating) == (FAULT, "-2")


def test_easychairs_scale_may_go_beyond_its_ratings(tmp_path):
    rows = [[1, FAULT, f"Overall evaluation: {score}"] for score in (-2, 2)]
    with pytest.raises(ReviewsentError, match="--scale"):
        read_labelled([table(tmp_path, ["submission #", "text", "scores"], *rows)])


@pytest.mark.parametrize("export", EXPORTS)
def test_two_downloads_give_each_review_once(tmp_path, export):
    for name in ["first", "second"]:
        (tmp_path / name).mkdir()
    paths = export(tmp_path / "first") + export(tmp_path / "second")
    assert [review.title for review in read_reviews(paths)] == [samples.TITLE] * 2


@pytest.mark.parametrize("order", [1, -1])
def test_the_later_edit_or_deletion_of_a_note_wins(tmp_path, order):
    paper, (first, second, *_, decision) = samples.openreview_notes(1)
    later = [
        {**first, "tmdate": 9, "content": {**first["content"], "rating": 8}},
        {**second, "tmdate": 9, "ddate": 9},
        {**decision, "tmdate": 9, "content": {"recommendation": "Reject"}},
    ]
    paths = [
        notes_file(tmp_path, [paper, first, second, decision], "old.json"),
        notes_file(tmp_path, later, "new.json"),
        notes_file(tmp_path, [], "empty.json"),
    ]
    (review,) = read_reviews(paths[::order])
    assert (review.rating, review.decision, review.title) == ("8", "Reject", samples.TITLE)


def test_the_later_of_two_cmt_downloads_wins(tmp_path):
    header = ["Paper ID", "Paper Title", "Reviewer Name", "Last Modified", "Q1 (Comments)"]
    table(tmp_path, header, [1, "T", "Ada", "3/1/2021 11:00:00 AM -08:00", FAULT], name="a.csv")
    table(tmp_path, header, [1, "T", "Ada", "3/1/2021 1:00:00 PM -08:00", PRAISE], name="b.csv")
    meta = ["Paper ID", "Meta-Reviewer Name", "Q1 (Summary)"]
    table(tmp_path, meta, [1, "Hale", SECRET], name="c.csv")
    assert [review.text for review in read_reviews([tmp_path])] == [PRAISE]


def test_two_undated_versions_of_a_review_stop_the_command(tmp_path):
    for name, text in [("a.csv", FAULT), ("b.csv", PRAISE)]:
        table(tmp_path, ["paper", "title", "review", "Comments"], [1, "T", "1A", text], name=name)
    with pytest.raises(ReviewsentError, match=r"also in .*b\.csv.*Give only one"):
        list(read_reviews([tmp_path]))


def test_hotcrps_batch_file_and_its_scores_without_decisions(tmp_path):
    header = ["pid", "review", "email", "round", "Overall merit"]
    row = [1, "1A", samples.EMAILS[0], "R1", 2]
    table(tmp_path, [*header, "Detailed remarks"], [*row, FAULT], name="reviews.csv")
    table(tmp_path, [*header, "Award"], [*row, "yes"], name="scores.csv")
    (review,) = read_reviews([tmp_path])
    assert (review.id, review.reviewer, review.text) == ("1A", samples.EMAILS[0], FAULT)


@pytest.mark.parametrize(("name", "public"), [("c-reviews.csv", []), ("c-aureviews.csv", [FAULT])])
def test_only_hotcrps_author_view_shows_what_authors_read(tmp_path, name, public):
    path = table(
        tmp_path, ["paper", "title", "review", "Weaknesses"], [1, "T", "1A", FAULT], name=name
    )
    assert written_for(next(read_reviews([path])), Audience.AUTHORS) == public


@pytest.mark.parametrize(
    ("name", "header"),
    [
        ("cut.csv", ["paper", "Overall merit", "Weaknesses", "Comments for authors (be kind)"]),
        ("a-aureviews.csv", ["paper", "Overall merit", "Comments for PC", "Comments for authors"]),
    ],
)
def test_hotcrps_fields_stay_hidden_in_a_file_that_was_cut_or_misnamed(tmp_path, name, header):
    path = table(tmp_path, [*header, "Strengths"], [1, 2, SECRET, FAULT, SECRET], name=name)
    assert written_for(next(read_reviews([path])), Audience.AUTHORS) == [FAULT]


@pytest.mark.parametrize("time", [1_750_000_000, 1_750_000_000_000])
def test_a_notes_time_may_be_in_seconds(tmp_path, time):
    note = {"id": "r", "forum": "f", "invitation": "V/-/Official_Review", "cdate": time}
    path = samples.save(tmp_path / "a.json", json.dumps([note | {"content": {"review": FAULT}}]))
    assert next(read_reviews([path])).date == "2025-06-15"


def test_easychairs_old_version_is_dropped_however_the_name_is_spaced(tmp_path):
    header = ["submission #", "member name", "number", "version", "text", "scores"]
    old = [7, "Ada Byronsen", 1, 1, PRAISE, "Score: 2"]
    new = [7, "Ada\N{NO-BREAK SPACE}Byronsen", 1, 2, FAULT, "Score: 1"]
    assert [review.text for review in read_reviews([table(tmp_path, header, old, new)])] == [FAULT]


def test_cmts_rating_is_the_overall_one_and_its_external_reviewer_no_text(tmp_path):
    header = [
        "Paper ID",
        "Q1 (Overall Rating)",
        "Q2 (Novelty rating)",
        "Q2 (Novelty rating - Value)",
    ]
    header += ["Q3 (Evaluation: pros/cons; omit your name)", "Q4 (External reviewer, if any)"]
    row = [1, "Strong Reject", "Some", 3, FAULT, "Wystan Pellgrove, University of Elsewhere"]
    (review,) = read_reviews([table(tmp_path, header, row)])
    assert (review.rating, review.text) == ("Strong Reject", FAULT)
    assert review.identities == ("Wystan Pellgrove",)


@pytest.mark.parametrize(
    ("kind", "count"),
    [("Late_Review", 2), ("Review2", 2), ("Ethics_Review", 1), ("Review_Rating", 1)],
)
def test_a_venue_may_rename_its_reviews(tmp_path, capsys, kind, count):
    _, (first, second, *_) = samples.openreview_notes(1)
    path = notes_file(tmp_path, [first, {**second, "invitation": f"V/Paper7/-/{kind}"}])
    assert len(list(read_reviews([path]))) == count
    assert (f"left out: '{kind}' (1)" in capsys.readouterr().err) == (count == 1)


def released_reviews(ratings):
    _, (note, *_) = samples.openreview_notes(1)
    stock = {"concerns": "There is nothing of concern here", "boxes": ["I am not an author of it"]}
    return [
        note
        | {
            "id": f"r{n}",
            "readers": ["everyone"],
            "content": {"claims": FAULT, "rating": n, **stock},
        }
        for n in ratings
    ]


def test_readers_are_trusted_and_stock_answers_are_no_prose(tmp_path):
    review = next(read_reviews([notes_file(tmp_path, released_reviews([1, 2, 3]))]))
    assert [review.text] == written_for(review, Audience.AUTHORS) == [FAULT]


def test_another_form_may_have_another_scale(tmp_path):
    with pytest.raises(ReviewsentError, match="--scale"):
        read_labelled([notes_file(tmp_path, released_reviews([2, 4, 6, 8]))])


def test_the_consoles_papers_are_joined_through_their_links(tmp_path):
    table(tmp_path, ["forum", "claims", "overall_recommendation"], ["x1", FAULT, 2])
    header = ["number", "forum", "title", "Meta Review", "decision"]
    table(
        tmp_path, header, [1, "https://a.example/forum?id=x1", "T", SECRET, "Reject"], name="b.csv"
    )
    (review,) = read_reviews([tmp_path])
    assert (review.text, review.title, review.decision) == (FAULT, "T", "Reject")


def damage_bytes(content, chance):
    at, size = chance.randrange(len(content) + 1), chance.choice([0, 1, 1, 5, 40])
    elsewhere = chance.randrange(len(content) + 1)
    signs = [b'"', b",", b"\n", b"(", b")", b":", b"<", b"-", b"9" * 30, b"\t", b""]
    insert = chance.choice([*signs, content[elsewhere : elsewhere + 30], chance.randbytes(1)])
    return content[:at] + insert + content[at + size :]


def damage_value(value, chance):
    if isinstance(value, (dict, list)) and value and chance.random() < 0.85:
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = damage_value(value[key], chance)
        return value
    return chance.choice([None, True, -1, 1e300, 10**40, "", "x", [], [[]], [1], {}, {"value": {}}])


def damaged(path, chance):
    content = path.read_bytes()
    if path.suffix == ".json" and chance.random() < 0.7:
        value = json.loads(content)
        for _ in range(chance.randint(1, 4)):
            value = damage_value(value, chance)
        return json.dumps(value).encode()
    if path.suffix == ".xlsx" and chance.random() < 0.7:
        book = openpyxl.load_workbook(path)
        for _ in range(chance.randint(1, 6)):
            cell = chance.choice(book.worksheets).cell(chance.randint(1, 4), chance.randint(1, 9))
            cell.value = chance.choice([None, True, -1, 0.5, "#", "text", "=1/0", date(2020, 1, 2)])
        book.save(path)
        return path.read_bytes()
    for _ in range(chance.randint(1, 4)):
        content = damage_bytes(content, chance)
    return content


@pytest.mark.parametrize("export", [*EXPORTS, samples.paper_corpus, samples.parquet])
def test_a_damaged_export_gives_only_our_own_errors(tmp_path, export):
    chance, refused = random.Random(FUZZ_ROUNDS), 0
    paths = export(tmp_path)
    for _ in range(FUZZ_ROUNDS):
        path = chance.choice(paths)
        sound = path.read_bytes()
        path.write_bytes(damaged(path, chance))
        try:
            assert all(isinstance(text, str) for text in read_labelled(paths).texts)
        except ReviewsentError:
            refused += 1
        path.write_bytes(sound)
    assert refused
