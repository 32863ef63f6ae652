"""From rated reviews to proposals for a rule file. Nothing here writes a file."""

import numpy as np

from reviewsent.authoring.port import opinion_words
from reviewsent.authoring.port.corpus_words import CorpusWords, Headword
from reviewsent.authoring.port.draft import trial_engine
from reviewsent.authoring.port.evidence import Evidence
from reviewsent.authoring.port.proposal import Proposal
from reviewsent.authoring.port.topics import propose_topics
from reviewsent.corpus import LabelledCorpus
from reviewsent.engine import Engine
from reviewsent.engine.bits import Flags, Floats, Indices
from reviewsent.engine.examples import run_examples
from reviewsent.engine.opinions import NONE
from reviewsent.errors import ReviewsentError
from reviewsent.program.program import OPINION_STAGE

MOST_ENTRIES = 300
_FEWEST_OF_EACH_SIGN = 5
_ENTRIES_A_TOPIC = 6
# A new word's places must suit an opinion about this well, against those of the usual listed word.
# And a few must be telling: as good as that word's, or places that opinions often fill.
_LIKENESS, _FEWEST_TELLING, _OFTEN = 0.6, 2, 0.4


def propose(
    engine: Engine,
    corpus: LabelledCorpus,
    *,
    most: int = MOST_ENTRIES,
    seed: int = 0,
    tagger: str | None = None,
) -> list[Proposal]:
    """The best supported first, and the topics last."""
    proposer = Proposer(engine, corpus, most=most, seed=seed, tagger=tagger)
    return proposer.proposals(np.flatnonzero(~np.isnan(corpus.ratings)))[0]


class Proposer:
    """Does once what needs no ratings, so that any part of the reviews can then give a draft."""

    def __init__(
        self,
        engine: Engine,
        corpus: LabelledCorpus,
        *,
        most: int,
        seed: int,
        tagger: str | None = None,
    ) -> None:
        good, bad = int((corpus.leans > 0).sum()), int((corpus.leans < 0).sum())
        if min(good, bad) < _FEWEST_OF_EACH_SIGN:
            raise ReviewsentError(
                f"There are {good} good and {bad} bad reviews. Porting needs at least "
                f"{_FEWEST_OF_EACH_SIGN} of each, and works best with a few hundred in all."
            )
        self._corpus, self._most, self._seed, self._tagger = corpus, most, seed, tagger
        words = self.words = CorpusWords(engine, corpus)
        self._listed = [word for word in words.listed() if word.listed]
        self._new = self._like_opinions()
        self._sides, is_topic = self._probe()
        mild = [one for one in self._listed if one.heading == "adjectives" and abs(one.listed) < 3]
        can_pair = OPINION_STAGE in engine.program.stages
        self._pairs = opinion_words.pairs_of(words, [*self._new, *mild] * can_pair, is_topic)
        self._topics = propose_topics(words, self._new, most // _ENTRIES_A_TOPIC)
        self._failing = {one.example for one in run_examples(engine) if not one.passed}

    def proposals(self, rows: Indices) -> tuple[list[Proposal], Engine]:
        """By the ratings of these reviews alone, with the base rules as they would then be."""
        words = self.words
        evidence = Evidence(words, self._corpus, self._sides, rows, self._seed)
        ranked = [
            *opinion_words.new_opinions(words, evidence, self._new),
            *opinion_words.revalued(words, evidence, self._listed),
        ]
        values = {one.word: one.value for _, one in ranked}
        ranked += opinion_words.paired(words, evidence, self._pairs, values)
        best = sorted(ranked, key=lambda pair: -pair[0])[: self._most - len(self._topics)]
        return self._keeping_examples([one for _, one in best] + self._topics)

    def _like_opinions(self) -> list[Headword]:
        """The unlisted words that are used as opinion words are, and that no rule yet values."""
        if not self._listed:
            return []
        place = self.words.opinion_place
        usual = float(np.median([place[word.tokens].mean() for word in self._listed]))
        least, telling = _LIKENESS * usual, min(usual, _OFTEN)
        return [
            word
            for word in self.words.unlisted("adjectives")
            if 2 * np.count_nonzero(self.words.outcome.values[word.tokens]) < len(word.tokens)
            and place[word.tokens].mean() > least
            and (place[word.tokens] >= telling).sum() >= _FEWEST_TELLING
        ]

    def _probe(self) -> tuple[Floats, Flags]:
        """Which tokens are denied or cancelled, and which are topics, if new words are praise."""
        batch, outcome = self.words.batch, self.words.outcome
        praise = [
            Proposal("opinion", word.text, word.heading, 1, "", [], class_name="new_praise")
            for word in self._new
        ]
        engine = trial_engine(self.words.engine, praise, self._tagger)
        probed = engine.run(engine.reanalyse(batch))
        twins = probed.batch.first_words.searchsorted(batch.first_words, "right") - 1
        sides = np.where(batch.listed, outcome.values * batch.listed, probed.values[twins])
        topics = probed.opinions.topic
        return np.sign(sides), np.isin(twins, topics[topics != NONE])

    def _keeping_examples(self, proposals: list[Proposal]) -> tuple[list[Proposal], Engine]:
        """Without the words of any example that the proposals would break."""
        engine = trial_engine(self.words.engine, proposals, self._tagger)
        results = run_examples(engine)
        broken = [one for one in results if not one.passed and one.example not in self._failing]
        texts = [text for one in broken for text in (one.example.text, one.example.other)]
        readings = engine.analyse(text for text in texts if isinstance(text, str)).readings()
        words = {reading.entry.text for reading in readings if reading}
        rules = {one.rule.name for one in broken if one.rule}
        kept = [one for one in proposals if one.word not in words and one.rule_name not in rules]
        return (kept, engine) if len(kept) == len(proposals) else self._keeping_examples(kept)
