"""One small conference in each system's format, with markers where no author may read them."""

import csv
import io
import json
import zipfile
from xml.sax.saxutils import escape

import openpyxl
import pyarrow
import pyarrow.parquet

PRAISE = "The experiments are thorough and convincing."
FAULT = "The writing is confusing & the related work is incomplete."
SECRET = "SECRETMARKER is a terrible, badly written paper."
UNKNOWN = "UNKNOWNMARKER shows that the evaluation is weak."
TITLE, ABSTRACT = "Counting bees", "We count bees."
NAMES = ["Zoraida Quillfeather", "Yusuf Marrowby"]
EMAILS = ["zq@example.org", "ym@example.org"]
REVIEWERS = list(zip(NAMES, EMAILS, strict=True))


def csv_text(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def save(path, text):
    path.write_bytes(text.encode())
    return path


def workbook(path, sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def openreview_notes(version):
    def note(name, kind, content, signature="V/Chairs", **more):
        invitation = f"V/Paper7/-/{kind}"
        common = {"id": name, "forum": "7", "signatures": [signature], "cdate": 1620000000000}
        if version == 1:
            return {**common, "invitation": invitation, "content": content, **more}
        fields = {k: v if isinstance(v, dict) else {"value": v} for k, v in content.items()}
        return {**common, "invitations": [invitation, "V/-/Edit"], "content": fields, **more}

    hidden = {"value": SECRET, "readers": ["V/Program_Chairs", "V/Paper7/Area_Chairs"]}
    form = {"strengths": PRAISE, "weaknesses": FAULT, "further_thoughts": UNKNOWN}
    form |= {"questions": hidden} if version == 2 else {"confidential_comments": SECRET}
    form |= {
        "title": "A headline",
        "confidence": "4: Sure of nearly all of it",
        "soundness": "3 good",
    }
    replies = [
        note(f"r{score}", "Official_Review", {**form, "rating": f"{score}: Worded"}, signature)
        for score, signature in [(1, "~Zoraida_Quillfeather1"), (5, "~Yusuf_Marrowby2")]
    ]
    replies += [
        note("gone", "Official_Review", {**form, "rating": 3}, ddate=1620000000001),
        note("chat", "Official_Comment", {"comment": SECRET}),
        note("meta", "Meta_Review", {"metareview": SECRET, "recommendation": "Reject"}),
        note("end", "Decision", {"decision": "Accept (Poster)"}),
    ]
    return note("7", "Submission", {"title": TITLE, "abstract": ABSTRACT}), replies


def openreview_v1(folder):
    submission, replies = openreview_notes(1)
    return [save(folder / "v1.json", json.dumps({"notes": [*replies, submission]}))]


def openreview_v2(folder):
    submission, replies = openreview_notes(2)
    submission["details"] = {"replies": replies, "directReplies": replies[:2]}
    return [save(folder / "v2.json", json.dumps({"notes": [submission]}))]


def openreview_apart(folder):
    submission, replies = openreview_notes(2)
    return [
        save(folder / "replies.json", json.dumps(replies)),
        save(folder / "submissions.jsonl", json.dumps(submission)),
    ]


SUBMISSIONS = [["#", "title", "decision", "abstract"], [7, TITLE, "ACCEPT", ABSTRACT]]


def easychair_tables():
    text = (
        f"(STRENGTHS) {PRAISE}\n(FURTHER THOUGHTS)\n{UNKNOWN}\n(WEAKNESSES) {FAULT} "
        f"(CONFIDENTIAL REMARKS FOR THE PROGRAMME COMMITTEE) {SECRET}\n(SUMMARY) {SECRET}"
    )
    header = ["#", "submission #", "member #", "member name", "number", "version", "text", "scores"]
    header += ["reviewer first name", "reviewer last name", "reviewer email", "date"]
    first = [1, 7, 3, NAMES[0], 1, 2, text, "Score: 1\nConfidence: 4", "", "", "", "2021-05-03"]
    second = [2, 7, 4, "Xenia Member", 2, 1, text, "Score: 5\nConfidence: 4"]
    second += [*NAMES[1].split(), EMAILS[1], "2021-05-03"]
    superseded = [9, 7, 3, NAMES[0], 1, 1, "A draft.", "Score: 2", "", "", "", "2021-05-01"]
    return {
        "review.csv": csv_text([header, first, second, superseded]),
        "submission.csv": csv_text(SUBMISSIONS),
        "comment.csv": csv_text([["#", "submission #", "text"], [1, 7, SECRET]]),
    }


def easychair_csv(folder):
    return [save(folder / name, text) for name, text in easychair_tables().items()][:1]


def easychair_zip(folder):
    with zipfile.ZipFile(folder / "data.zip", "w") as archive:
        for name, text in easychair_tables().items():
            archive.writestr(name, text)
    return [folder / "data.zip"]


def easychair_xlsx(folder):
    titles = ["Strengths", "Weaknesses", "Further thoughts", "Confidential remarks for the PC"]
    titles += ["Overall evaluation", "Reviewer's confidence"]
    texts = list(enumerate([PRAISE, escape(FAULT), UNKNOWN, SECRET], 1))
    sheets = {
        "Submissions": SUBMISSIONS,
        "Reviews": [["#", "submission #", "member name"], [1, 7, NAMES[0]], [2, 7, NAMES[1]]],
        "Review texts": [["review #", "field #", "text"]]
        + [[review, *text] for review in (1, 2) for text in texts],
        "Review scores": [
            ["review #", "field #", "score"],
            [1, 5, 1],
            [2, 5, 5],
            [1, 6, 4],
            [2, 6, 4],
        ],
        "Review form fields": [["#", "title"], *enumerate(titles, 1)],
        "Comments": [["submission #", "text"], [7, SECRET]],
    }
    return [workbook(folder / "data.xlsx", sheets)]


def hotcrp(folder):
    header = ["paper", "title", "review", "reviewername", "email", "Overall merit"]
    header += ["Reviewer expertise", "Novelty", "Strengths", "Comments for authors"]
    header += ["Further thoughts", "Comments for PC"]
    rows = [
        [7, TITLE, f"7{letter}", *reviewer, merit, 4, 2, PRAISE, FAULT, UNKNOWN, SECRET]
        for letter, reviewer, merit in zip("AB", REVIEWERS, (1, 5), strict=True)
    ]
    scores = [["paper", "title", "decision", "review", "Novelty"], [7, TITLE, "Accepted", "7A", 2]]
    return [
        save(folder / "reviews.csv", csv_text([header, *rows])),
        save(folder / "scores.csv", csv_text(scores)),
    ]


def cmt_rows():
    header = ["Paper ID", "Paper Title", "Reviewer Name", "Reviewer Email", "Reviewer Number"]
    header += ["Created", "Q1 (Strengths)", "Q2 (Comments to authors)", "Q3 (Further thoughts)"]
    header += ["Q4 (Overall\nrating (final))", "Q4 (Overall\nrating (final) - Value)"]
    header += ["Q5 (Confidence)", "Q5 (Confidence - Value)", "Q6 (Confidential comments)"]
    answers = [PRAISE, FAULT, UNKNOWN, "Reject: far from ready to publish"]
    rows = [
        [7, TITLE, *reviewer, number, "3/1/2021 6:00:00 PM -08:00", *answers, score, "", 4, SECRET]
        for number, reviewer, score in zip((1, 2), REVIEWERS, (1, 5), strict=True)
    ]
    return [["Research track"], header, *rows]


def cmt_papers(folder):
    header = ["Paper ID", "Paper Title", "Abstract", "Status", "Q1 (Comments)"]
    rows = [["Research track"], [], header, [7, TITLE, ABSTRACT, "Accept", SECRET]]
    return workbook(folder / "Papers.xlsx", {"Research": rows})


def cmt_xml(folder):
    def row(cells):
        written = (
            f'<Cell ss:Index="{at}"><Data ss:Type="String">{escape(str(cell))}</Data></Cell>'
            for at, cell in enumerate(cells, 1)
            if cell != ""
        )
        return f"<Row>{''.join(written)}</Row>\r\n"

    space = "urn:schemas-microsoft-com:office:spreadsheet"
    text = (
        f'<?xml version="1.0"?>\r\n<Workbook xmlns="{space}" xmlns:ss="{space}">'
        f'<Worksheet ss:Name="Research"><Table>{"".join(map(row, cmt_rows()))}</Table>'
        "</Worksheet></Workbook>"
    )
    return [save(folder / "Reviews.xls", text), cmt_papers(folder)]


def cmt_xlsx(folder):
    return [cmt_papers(folder), workbook(folder / "Reviews.xlsx", {"Research": cmt_rows()})]


EXPORTS = [
    openreview_v1,
    openreview_v2,
    openreview_apart,
    easychair_csv,
    easychair_zip,
    easychair_xlsx,
    hotcrp,
    cmt_xml,
    cmt_xlsx,
]


def paper_corpus(folder):
    reviews = [
        {"id": number, "text": f"{PRAISE} {FAULT}", "remarks": SECRET, "confidence": "4"}
        | {"orientation": "0", "evaluation": evaluation, "lan": "en"}
        for number, evaluation in [(1, "-1"), (2, "1")]
    ]
    corpus = {"paper": [{"id": 7, "preliminary_decision": "accept", "review": reviews}]}
    return [save(folder / "papers.json", json.dumps(corpus))]


def parquet(folder):
    table = pyarrow.table({"text": [PRAISE, FAULT], "rating": [5, 1]})
    pyarrow.parquet.write_table(table, folder / "reviews.parquet")
    return [folder / "reviews.parquet"]
