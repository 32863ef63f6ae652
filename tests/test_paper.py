"""es_paper against the published algorithm as a plain loop, over the whole pipeline's tags."""

import random
import warnings

import pytest
import spacy
import yaml

import reviewsent
from reviewsent import shipped

LISTS = yaml.load((shipped.LEXICONS / "es/paper.yaml").read_bytes(), yaml.BaseLoader)
ASPECTS = ("references", "format", "structure", "writing")
UNLISTED = [
    "el", "la", "un", "de", "y", "que", "es", "está", "tiene", "presenta", "explica", "muestra",
    "artículo", "tema", "datos", ",", ";", "se",
]  # fmt: skip


def listed(name):
    groups = [
        g["0.5" if name == "praise" else "-0.5"] if isinstance(g, dict) else g
        for g in LISTS[name].values()
    ]
    return [word for group in groups for word in group]


WORDS = {name: listed(name) for name in LISTS}


def published_score(tokens):
    """One sentence of (word, part of speech) pairs."""
    total, running, inverted, aspects = 0.0, 0.0, False, {}
    words = [word for word, _ in tokens]
    for i, (word, pos) in enumerate(tokens):
        s = 0.5 * 1.1 if word in WORDS["praise"] else -0.5 if word in WORDS["fault"] else 0.0
        if word == "?":
            total -= 0.05
            continue
        if word in WORDS["suggestion"]:
            s = -0.025
        if word in WORDS["negator"]:
            inverted = not inverted
        if inverted:
            s = -s
        if pos == "VERB" and "no" in words[max(0, i - 3) : i]:
            total -= 0.5
        if set(words[max(0, i - 2) : i]) & set(WORDS["intensifier"]):
            s *= 2.5
        if set(words[max(0, i - 2) : i]) & set(WORDS["mitigator"]):
            s /= 2.5
        if word in WORDS["adversative"]:
            total *= 0.5
            running = 0.0
        total += s
        running += s
        for aspect in ASPECTS:
            if word in WORDS[f"{aspect}_term"] and pos in ("NOUN", "VERB", "ADJ"):
                aspects[aspect] = aspects.get(aspect, 0.0) + running
    return total, aspects


def generated_review(rng):
    pools = [*WORDS.values(), ["no"], *[UNLISTED] * 9]
    return [
        [rng.choice(rng.choice(pools)) for _ in range(rng.randint(1, 25))]
        + ["hoy", rng.choice(".?")]
        for _ in range(rng.randint(1, 4))
    ]


def test_es_paper_equals_the_published_loop():
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        nlp = spacy.load("es_core_news_sm")
    rng = random.Random(0)
    reviews = [[["hoy", *sentence] for sentence in generated_review(rng)] for _ in range(200)]
    texts = [" ".join(word for sentence in review for word in sentence) for review in reviews]
    results = reviewsent.load("es_paper").score_many(texts)
    for review, doc, result in zip(reviews, nlp.pipe(texts), results, strict=True):
        tags = iter(token.pos_ for token in doc)
        scored = [
            published_score([(entry, [next(tags) for _ in entry.split()][0]) for entry in sentence])  # noqa: RUF015
            for sentence in review
        ]
        aspects = {
            name: sum(found.get(name, 0.0) for _, found in scored)
            for name in ASPECTS
            if any(name in found for _, found in scored)
        }
        assert result.score == pytest.approx(sum(s for s, _ in scored) / len(scored)), doc.text
        assert result.aspects == pytest.approx(aspects), doc.text


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("el artículo está muy bien escrito", 1.25),
        ("el artículo tiene pocos errores", -0.2),
        ("el artículo no es bueno", -0.5),
        ("la estructura está bien, pero tiene problemas de contenido", -0.25),
        ("sugiero mejorar la estructura", -0.025),
    ],
)
def test_without_the_bias_the_worked_examples_are_the_papers(text, score):
    assert reviewsent.load("es_paper", params={"positive_bias": 1}).score(text).score == score
