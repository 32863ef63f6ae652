"""How well a text's words fit an entry that has their lemmas. The lowest rank wins."""

from reviewsent.program.lexicon_file import HEADINGS
from reviewsent.program.lexicon_index import AS_SPELT, EXACTLY, MEMBER, PRONOMINAL, Relation
from reviewsent.text.inflection import Inflection

Fit = tuple[int, frozenset[str]]
"""A rank, and the names of the words' forms."""

# Between these stand the forms of an adjective, of a noun and of a verb.
EXACT, _SPELT_ALIKE = range(2)
_OTHER_PART_OF_SPEECH, _BY_CLASS, NO_RANK = range(len(HEADINGS), len(HEADINGS) + 3)


class Fits(dict[tuple[Relation, ...], dict[str, Fit]]):
    """Maps how each word stands to its lemma to their fit under each heading that has one."""

    def __init__(self, inflection: Inflection) -> None:
        self._inflection = inflection

    def __missing__(self, relations: tuple[Relation, ...]) -> dict[str, Fit]:
        fits = {}
        for heading in HEADINGS:
            rank, forms = EXACT, frozenset[str]()
            for relation in relations:
                if not (fit := self._of_word(heading, relation, len(relations) > 1)):
                    break
                rank, forms = max(rank, fit[0]), forms | fit[1]
            else:
                fits[heading] = rank, forms
        self[relations] = fits  # only when whole, since engines in other threads share this table
        return fits

    def _of_word(self, heading: str, relation: Relation, is_in_phrase: bool) -> Fit | None:
        if not is_in_phrase:
            return _own(heading, relation)
        fit = self[(relation,)].get(heading)
        may_borrow = fit is None and heading in self._inflection.headings
        return self._borrowed(relation) if may_borrow else fit

    def _borrowed(self, relation: Relation) -> Fit | None:
        """A word of a phrase may be of another part of speech than the heading's."""
        forms = {form for kind, form in relation if kind not in ("words", "exact")}
        named = self._inflection.in_phrases.intersection(forms)
        return (_OTHER_PART_OF_SPEECH, named) if named or "" in forms else None


def _own(heading: str, relation: Relation) -> Fit | None:
    kinds = {kind for kind, _ in relation}
    own = {heading, MEMBER, PRONOMINAL} if heading == "verbs" else {heading, MEMBER}
    forms = frozenset([form for kind, form in relation if form and kind in own])
    if MEMBER in kinds:
        return _BY_CLASS, forms
    if heading == "exact":
        return (EXACT, forms) if relation >= EXACTLY else None
    # After its pronoun, a word is as surely the verb as if it were spelt like it.
    if relation >= AS_SPELT or PRONOMINAL in kinds & own:
        return _SPELT_ALIKE, forms
    return (HEADINGS.index(heading), forms) if heading in kinds else None
