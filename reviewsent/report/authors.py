"""A page for each paper's authors. Only fields that are meant for them are ever scored."""

import dataclasses
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from reviewsent.corpus import Audience, Review, form, vocabulary
from reviewsent.errors import ReviewsentError
from reviewsent.output import counted, notice, sealed, write_text
from reviewsent.report import privacy, quotes
from reviewsent.report.analysis import Analysis, analyse
from reviewsent.report.conference import Paper, gather_papers
from reviewsent.scoring import Router
from reviewsent.views.pages import main_language, render

# A polite request is a faint opinion, and what an author most needs.
_FAINTEST_REQUEST = 0.01
_PRAISE_AN_ASPECT = 2


def write_author_pages(
    reviews: Sequence[Review],
    router: Router,
    language: str | None,
    folder: Path,
    protect: Callable[[Path], None],
) -> None:
    if not (papers := gather_papers(reviews)):
        raise ReviewsentError("Name the column that says each review's paper with --paper-column.")
    names = list(_file_names(papers))
    if stale := sorted({page.name for page in folder.glob("paper-*.html")} - set(names)):
        raise ReviewsentError(
            f"{folder} holds {counted(len(stale), 'page')} of other papers, such as "
            f"{stale[0]}, which could be sent out with these. Empty it, or name another folder."
        )
    for name in names:
        protect(folder / name)
    public, notices = _as_authors_see(reviews)
    for line in notices:
        notice(line)
    _, analyses = analyse(public, router)
    folder.mkdir(parents=True, exist_ok=True)
    for name, page in zip(names, _pages(papers, public, analyses, language), strict=True):
        write_text(folder / name, sealed(page, "report", markup=True))
    notice(f"Wrote {counted(len(papers), 'page')} to {folder}.")
    if others := sorted({file.name for file in folder.iterdir()} - set(names)):
        notice(f"Send only those: {folder} has other files too, such as {others[0]}.")


def _as_authors_see(reviews: Sequence[Review]) -> tuple[list[Review], list[str]]:
    """The reviews with only their fields for authors, and notices of what was left out."""
    public = []
    fields: dict[Audience, Counter[str]] = {audience: Counter() for audience in Audience}
    for review in reviews:
        answers = []
        for part in privacy.passages(review):
            fields[part.audience][part.name] += 1
            if part.audience is Audience.AUTHORS:
                text = review.text[part.start : part.end]
                answers.append(form.Answer(part.name, text, part.audience))
        text, parts = form.join(answers, headed=True)
        public.append(dataclasses.replace(review, text=text, parts=parts))
    committee, unknown = (
        ", ".join(f"{name!r} ({count:,})" for name, count in fields[audience].items())
        for audience in (Audience.COMMITTEE, Audience.UNKNOWN)
    )
    notices = [f"Left out as meant for the committee: {committee}."] if committee else []
    if unknown:
        notices.append(
            f"Left out as not known to be meant for authors: {unknown}. "
            "Name each field that is with --author-column."
        )
    if strays := sum(not review.paper for review in reviews):
        notices.append(f"Left out for lack of a paper: {counted(strays, 'review')}.")
    if not fields[Audience.AUTHORS]:
        raise ReviewsentError(" ".join(["There is no text for the authors.", *notices]))
    return public, notices


def _file_names(papers: Sequence[Paper]) -> Iterator[str]:
    """Safe on any system, and different even where case does not count."""
    taken: set[str] = set()
    for paper in papers:
        name = "paper-" + re.sub(r"[^A-Za-z0-9_-]+", "_", vocabulary.unaccented(paper.id))[:80]
        if name.lower() in taken:
            name += f".{len(taken)}"
        taken.add(name.lower())
        yield f"{name}.html"


def _quotes(review: Review, analysis: Analysis, names: privacy.Names) -> Iterator[quotes.Quote]:
    """A sentence with a name goes whole: a gap in "cite ███ (2019)" would give the name away."""
    hidden = names.spans(review, review.text)
    for start, end, opinions in quotes.opinionated(analysis, review.parts):
        if not any(first < end and start < last for first, last in hidden):
            yield quotes.Quote(0, quotes.tidy(review.text[start:end]), opinions)


def _pages(
    papers: Sequence[Paper],
    reviews: Sequence[Review],
    analyses: Sequence[Analysis | None],
    language: str | None,
) -> Iterator[str]:
    """Each paper's HTML, from the reviews that `_as_authors_see` gives."""
    names = privacy.Names(reviews)
    for paper in papers:
        read = [(reviews[at], analysis) for at in paper.positions if (analysis := analyses[at])]
        # In the order of the alphabet, ties do not show which sentences share a reviewer.
        said = sorted(
            (quote for review, analysis in read for quote in _quotes(review, analysis, names)),
            key=lambda quote: quote.text,
        )
        praise = quotes.by_aspect(said, 1, 2 * quotes.CLEAR_OPINION)
        yield (
            render(
                "report",
                "authors.html",
                language
                or main_language(a.language for a in [a for _, a in read] or analyses if a),
                paper=dataclasses.replace(paper, title=names.title(paper, reviews)),
                read=len(read),
                unread=sum(bool(reviews[at].text) for at in paper.positions) - len(read),
                faults=quotes.by_aspect(said, -1, _FAINTEST_REQUEST),
                praise={aspect: own[:_PRAISE_AN_ASPECT] for aspect, own in praise.items()},
            )
        )
