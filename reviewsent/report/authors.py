"""A page for each paper's authors, and what the chair is told about them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from reviewsent.corpus import Audience, Review, form, glossary
from reviewsent.errors import ReviewsentError
from reviewsent.output import counted, notice, sealed, write_text
from reviewsent.report import quotes
from reviewsent.report.conference import Conference, Paper
from reviewsent.report.marks import overlaps
from reviewsent.views.pages import main_language, render, wording

_PAPERS_NAMED = 10


def write_author_pages(
    conference: Conference, language: str | None, folder: Path, protect: Callable[[Path], None]
) -> None:
    if not conference.papers:
        raise ReviewsentError("Name the column that says each review's paper with --paper-column.")
    if not any(map(_fields_for_authors, conference.reviews)):
        reasons = form.held_back(conference.reviews)
        raise ReviewsentError(" ".join(["There is no text for the authors.", *reasons]))
    names = list(_file_names(conference.papers))
    if stale := sorted({page.name for page in folder.glob("paper-*.html")} - set(names)):
        raise ReviewsentError(
            f"{folder} holds {counted(len(stale), 'page')} of other papers, such as "
            f"{stale[0]}, which could be sent out with these. Empty it, or name another folder."
        )
    for name in names:
        protect(folder / name)
    folder.mkdir(parents=True, exist_ok=True)
    for name, paper in zip(names, conference.papers, strict=True):
        write_text(folder / name, sealed(_page(conference, paper, language), "report", markup=True))
    for line in _notices(conference):
        notice(line)
    notice(f"Wrote {counted(len(names), 'page')} to {folder}.")
    if others := sorted({file.name for file in folder.iterdir()} - set(names)):
        notice(f"Send only those: {folder} has other files too, such as {others[0]}.")


def _fields_for_authors(review: Review) -> list[tuple[int, int]]:
    return [(part.start, part.end) for part in review.parts if part.audience is Audience.AUTHORS]


def _notices(conference: Conference) -> Iterator[str]:
    yield from form.held_back(conference.reviews)
    grounds = Counter(
        ground
        for review, screening in zip(conference.reviews, conference.screenings, strict=True)
        for ground, spans in screening.withheld.items()
        if any(overlaps(field, spans) for field in _fields_for_authors(review))
    )
    if grounds:
        labels = wording("report", "en")["withheld"]
        counts = (f"{labels[g]}, in {counted(n, 'review')}" for g, n in grounds.most_common())
        yield (
            f"Withheld within the texts: {'; '.join(counts)}. "
            "To read those sentences, give --table withheld instead of --for-authors."
        )
    if strays := sum(not review.paper for review in conference.reviews):
        yield f"Left out for lack of a paper: {counted(strays, 'review')}."
    if bare := [
        paper.id
        for paper in conference.papers
        if not any(quote.side == quotes.CON for quote in conference.quotes(paper))
    ]:
        listed = ", ".join(bare[:_PAPERS_NAMED]) + ", ..." * (len(bare) > _PAPERS_NAMED)
        yield f"No criticism could be quoted for {counted(len(bare), 'paper')}: {listed}."


def _file_names(papers: Sequence[Paper]) -> Iterator[str]:
    """Safe on any system, and different even where case does not count."""
    taken: set[str] = set()
    for paper in papers:
        name = "paper-" + re.sub(r"[^A-Za-z0-9_-]+", "_", glossary.unaccented(paper.id))[:80]
        if name.lower() in taken:
            name += f".{len(taken)}"
        taken.add(name.lower())
        yield f"{name}.html"


def _page(conference: Conference, paper: Paper, language: str | None) -> str:
    said = conference.quotes(paper)
    faults, smaller = quotes.choose(said, quotes.CON)
    praise, _ = quotes.choose(said, quotes.PRO)
    meant = [at for at in paper.positions if _fields_for_authors(conference.reviews[at])]
    read = [code for at in meant if (code := conference.languages[at])]
    return render(
        "report",
        "authors.html",
        language or main_language(read or conference.languages),
        paper_id=paper.id,
        title=conference.unsigned_title(paper),
        unread=len(meant) - len(read),
        faults=quotes.by_aspect(faults),
        smaller=quotes.by_aspect(smaller),
        praise=quotes.by_aspect(praise, quotes.QUOTES_AN_ASPECT),
    )
