"""Proposes values: for new words, for listed ones, and for a word beside one topic."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from reviewsent import shipped
from reviewsent.authoring.lexicon_text import number_text
from reviewsent.authoring.new import quoted
from reviewsent.authoring.port.corpus_words import CorpusWords, Headword
from reviewsent.authoring.port.evidence import Evidence
from reviewsent.authoring.port.proposal import Proposal
from reviewsent.engine.bits import Flags, Indices
from reviewsent.program.program import OPINION_STAGE

# A proposal, after the strength of its evidence.
Ranked = tuple[float, Proposal]

_SLIGHT, _SOME, _CLEAR, _OVERWHELMING = 1.0, 1.2, 2.0, 3.5  # in standard errors
_PLAIN = 2  # ratings cannot tell a value beyond this from a still stronger one
_FEWEST_TO_WEAKEN = 8  # papers
_PAIRED_VALUE = 1.5
_GAP = 3  # tokens between a topic and the word that is said of it


def new_opinions(
    words: CorpusWords, evidence: Evidence, candidates: Sequence[Headword]
) -> Iterator[Ranked]:
    uses = [word.tokens for word in candidates]
    leans, companies = evidence.by_ratings(uses), evidence.by_company(uses)
    for word, lean, company in zip(candidates, leans, companies, strict=True):
        if abs(lean) >= _SOME and lean * company >= 0:
            value = np.sign(lean) * (_PLAIN if abs(lean + company) >= _CLEAR else 1.5)
            yield (
                abs(lean + company),
                Proposal(
                    "opinion",
                    word.text,
                    word.heading,
                    float(value),
                    evidence.counts(word.tokens),
                    words.places(evidence.telling_first(word.tokens, value)),
                    class_name="new_praise" if value > 0 else "new_fault",
                ),
            )


def revalued(
    words: CorpusWords, evidence: Evidence, listed: Sequence[Headword]
) -> Iterator[Ranked]:
    """A value that the user's own lexicon gives is the user's decision, and stays."""
    uses, values = [word.tokens for word in listed], np.array([word.listed for word in listed])
    findings = (
        evidence.by_ratings(uses),
        evidence.by_company(uses),
        evidence.by_ratings(uses, values),
    )
    for word, (lean, company, excess) in zip(listed, (np.sign(values) * findings).T, strict=True):
        was, sign = word.listed, np.sign(word.listed)
        if lean <= -_CLEAR and company <= 0:
            value = -sign if lean + company <= -_OVERWHELMING else 0
        elif abs(was) > _PLAIN:
            continue
        elif excess >= _SLIGHT:
            value = was + sign
        elif excess <= -_SLIGHT and words.is_common(word.tokens, _FEWEST_TO_WEAKEN):
            value = sign * np.ceil(abs(was)) / 2
        else:
            continue
        if word.reading and shipped.holds(word.reading.entry.file) and value != was:
            yield (
                abs(excess),
                Proposal(
                    "revalued",
                    word.text,
                    word.heading,
                    float(value),
                    f"was {number_text(was)}; {evidence.counts(word.tokens)}",
                    words.places(evidence.telling_first(word.tokens, value - was)),
                    was=was,
                    class_name="other_strength" if value * was > 0 else "other_polarity",
                ),
            )


def pairs_of(
    words: CorpusWords, candidates: Sequence[Headword], is_topic: Flags
) -> dict[tuple[Headword, Headword], Indices]:
    """The uses of each word that come shortly after one topic, or right before it."""
    nouns = [*words.unlisted("nouns"), *words.listed()]
    noun_at = {at: noun for noun in nouns for at in noun.tokens[is_topic[noun.tokens]].tolist()}
    stretch = np.cumsum(~words.batch.is_word) + words.batch.sentence_of_token
    pairs: dict[tuple[Headword, Headword], list[int]] = defaultdict(list)
    for word in candidates:
        for token in word.tokens.tolist():
            near = (
                at for at in (token + 1, *range(token - 1, token - _GAP - 2, -1)) if at in noun_at
            )
            if (at := next(near, None)) is not None and stretch[at] == stretch[token]:
                pairs[word, noun_at[at]].append(token)
    found = {pair: np.array(tokens) for pair, tokens in pairs.items()}
    return {pair: tokens for pair, tokens in found.items() if words.is_common(tokens)}


def paired(
    words: CorpusWords,
    evidence: Evidence,
    pairs: Mapping[tuple[Headword, Headword], Indices],
    proposed: Mapping[str, float | None],
) -> Iterator[Ranked]:
    """Where a word leans one way beside a topic, and the other way elsewhere."""
    uses = list(pairs.values())
    rests = [np.setdiff1d(word.tokens, tokens) for (word, _), tokens in pairs.items()]
    findings = evidence.by_ratings(uses), evidence.by_company(uses), evidence.by_ratings(rests)
    for ((word, noun), tokens), lean, company, rest in zip(pairs.items(), *findings, strict=True):
        # What the rules already make of these uses, or will with the other proposals.
        usual = proposed.get(word.text, evidence.present_sign(tokens)) or 0
        if abs(lean) >= _SOME and lean * company >= 0 and lean * rest < 0 and lean * usual <= 0:
            value, name = float(np.sign(lean) * _PAIRED_VALUE), _name(f"{noun.text} {word.text}")
            topic = f"forms of {quoted(noun.text)}"
            beside = f"after .. {_GAP} {topic} | before {topic}"
            example = words.data["paired"].format(topic=noun.text, word=words.as_typed(tokens))
            yield (
                abs(lean - rest),
                Proposal(
                    "paired",
                    word.text,
                    word.heading,
                    value,
                    f"{evidence.counts(tokens)}; elsewhere "
                    + evidence.counts(np.setdiff1d(word.tokens, tokens)),
                    words.places(evidence.telling_first(tokens, value)),
                    was=word.listed,
                    topic=noun.text,
                    rule_name=name,
                    rule=f"stage {OPINION_STAGE}\n\nrule {name}:\n"
                    f"    when forms of {quoted(word.text)} and ({beside})\n"
                    f"    then set {value:g}\n"
                    f"    expect {quoted(example)} {'>' if value > 0 else '<'} 0",
                ),
            )


def _name(phrase: str) -> str:
    return "".join(letter if letter.isalpha() else "_" for letter in phrase)
