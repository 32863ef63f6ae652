"""Proposes the nouns that opinions are attached to, and gathers them into aspects."""

from collections import defaultdict

import numpy as np
from sklearn.cluster import AgglomerativeClustering
from sklearn.feature_extraction.text import TfidfVectorizer

from reviewsent.authoring.new import quoted
from reviewsent.authoring.port.corpus_words import CorpusWords, Headword
from reviewsent.authoring.port.proposal import Proposal
from reviewsent.engine.opinions import NONE

_REACH = 4  # tokens; an opinion further from its topic is too often attached by mistake
_SHARE_JUDGED = 0.2
_MOST_ASPECTS = 10
_FURTHEST = 0.68  # the cosine distance, by their opinion words, of two topics of one aspect


def propose_topics(words: CorpusWords, opinion_words: list[Headword], most: int) -> list[Proposal]:
    """The most discussed first. Those that the base rules already give an aspect are left out."""
    table, program = words.outcome.opinions, words.engine.program
    is_sure = (table.topic != NONE) & (abs(table.first - table.topic) <= _REACH)
    topics, opinions, values = table.topic[is_sure], table.first[is_sure], table.value[is_sure]
    is_judged, has_aspect, is_opinion = np.zeros((3, words.batch.size), bool)
    for word in opinion_words:
        is_opinion[word.tokens] = True
    is_judged[topics] = has_aspect[topics[table.aspect[is_sure] != NONE]] = True
    nouns = [
        noun
        for noun in words.unlisted("nouns")
        if not is_opinion[noun.tokens].any()
        and is_judged[noun.tokens].mean() >= _SHARE_JUDGED
        and words.is_common(noun.tokens[is_judged[noun.tokens] & ~has_aspect[noun.tokens]])
        and 2 * has_aspect[noun.tokens].sum() < is_judged[noun.tokens].sum()
    ]
    nouns = sorted(nouns, key=lambda noun: -is_judged[noun.tokens].sum())[:most]
    links = [np.flatnonzero(np.isin(topics, noun.tokens)) for noun in nouns]
    said = [words.opinion_words(opinions[own]) for own in links]
    taken = {rule.name for rule in program.rules}.union(program.aspects)
    names = _aspect_names(nouns, said, taken)
    parents = tuple(program.lexicon.classes & {words.data["topic_class"]})
    proposals = []
    for noun, own, name in zip(nouns, links, names, strict=True):
        example = quoted(words.data["praised"].format(topic=noun.text))
        rule = f"aspect {name}: {name}_term\n    expect {example} aspect {name} > 0"
        proposals.append(
            Proposal(
                "topic",
                noun.text,
                "nouns",
                None,
                f"praised {(values[own] > 0).sum()}, blamed {(values[own] < 0).sum()}",
                words.places(np.unique(topics[own])),
                class_name=f"{name}_term" if name else "other_topic",
                parents=parents,
                rule_name=name,
                rule=rule if name else "",
            )
        )
    return [proposal for proposal in proposals if proposal.rule or parents]


def _aspect_names(nouns: list[Headword], said: list[list[str]], taken: set[str]) -> list[str]:
    """Topics of which the same things are `said` share the name of the first; "" is no aspect."""
    clusters = np.zeros(len(nouns), np.intp)
    if len(nouns) > 1:
        profiles = TfidfVectorizer(analyzer=list, sublinear_tf=True).fit_transform(said).toarray()
        settings = {"metric": "cosine", "linkage": "average", "distance_threshold": _FURTHEST}
        clusters = AgglomerativeClustering(None, **settings).fit_predict(profiles)
    names: dict[int, str] = defaultdict(str)
    for noun, cluster in zip(nouns, clusters.tolist(), strict=True):
        if cluster not in names and noun.text not in taken and len(names) < _MOST_ASPECTS:
            names[cluster] = noun.text
    return [names[cluster] for cluster in clusters.tolist()]
