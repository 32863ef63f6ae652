"""What the authors must not read within a review's text, as the withholding rule files find it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from reviewsent import shipped
from reviewsent.corpus import Audience, Review
from reviewsent.engine import Engine
from reviewsent.errors import ReviewsentError
from reviewsent.output import progress
from reviewsent.program import load_program
from reviewsent.report.marks import Offsets, marked_spans, overlaps
from reviewsent.report.reviewer_names import Names

# The marks that withhold a sentence, each with the ground that the chair is told.
GROUNDS = {
    "for_committee": "committee",
    "states_score": "score",
    "states_verdict": "verdict",
    "names_reviewer": "reviewer",
}
_NAME_MARKS = ("person", "no_name")


@dataclass(slots=True)
class Screening:
    """What was found in one review: stretches of its text by ground, and names."""

    withheld: dict[str, list[Offsets]] = field(
        default_factory=lambda: {ground: [] for ground in GROUNDS.values()}
    )
    names: list[Offsets] = field(default_factory=list)

    def ground(self, span: Offsets) -> str | None:
        """Why that stretch is withheld, if it is."""
        return next((g for g, spans in self.withheld.items() if overlaps(span, spans)), None)


def withholding_engines(own_files: Sequence[str], tagger: str | None) -> list[Engine]:
    """The chair's own files, and each shipped one that none of them includes."""
    programs = list(map(load_program, own_files))
    for given, program in zip(own_files, programs, strict=True):
        if not program.marks & GROUNDS.keys():
            raise ReviewsentError(
                f"{given} would withhold nothing: no rule of it leaves one of the marks "
                f"{', '.join(GROUNDS)}."
            )
    included = {file.path for program in programs for file in program.files}
    for path in sorted(shipped.RULES.resolve().glob("*_withholding.rules")):
        if str(path) not in included:
            programs.append(load_program(path))
    return [Engine(program, tagger=tagger) for program in programs]


def screen(
    reviews: Sequence[Review],
    languages: Sequence[str | None],
    engines: Sequence[Engine],
    names: Names,
) -> list[Screening]:
    """Every file reads every field, since a review may turn to the committee in another language.

    Only those of a review's own language say where a word is a name.
    """
    texts = [review.text[part.start : part.end] for review in reviews for part in review.parts]
    runs = [marked_spans(e, texts, sentences=list(GROUNDS), words=_NAME_MARKS) for e in engines]
    screenings = []
    with progress("Finding what to withhold", len(reviews)) as advance:
        for review, language in zip(reviews, languages, strict=True):
            screening = Screening()
            words: dict[str, set[int]] = {mark: set() for mark in _NAME_MARKS}
            for part in review.parts:
                if part.audience is Audience.COMMITTEE:
                    screening.withheld["committee"].append((part.start, part.end))
                for engine, run in zip(engines, runs, strict=True):
                    for mark, spans in next(run).items():
                        moved = [(part.start + start, part.start + end) for start, end in spans]
                        if mark in GROUNDS:
                            screening.withheld[GROUNDS[mark]] += moved
                        elif engine.program.language.code == language:
                            words[mark].update(start for start, _ in moved)
            screening.names = names.spans(review, review.text, words["person"], words["no_name"])
            screening.withheld["reviewer"] += screening.names
            screenings.append(screening)
            advance(1)
    return screenings
