"""How well the chair's report finds planted faults in real reviews rated 1..10.

    python benchmarks/mirrored_ratings.py en_iclr2017.jsonl en_iclr2018.jsonl

Mirrored ratings: 5 % of the reviews, drawn from those rated at most 4 or at least 7, get the
rating 11 - r. The figure is their share of the ranking's top 5 %.

A strict reviewer: the reviews are dealt at random to made-up reviewers, ten each, and one of
them takes two points off every rating.
"""

import copy
import dataclasses

import click
import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_predict

from reviewsent.corpus import ReadOptions, Scale, read_labelled
from reviewsent.report.assessment import Assessment
from reviewsent.report.chair import ChairReport
from reviewsent.report.conference import Conference
from reviewsent.scoring import Router

SCALE = Scale(1, 10)


def rated(reviews, ratings):
    pairs = zip(reviews, ratings, strict=True)
    return [dataclasses.replace(review, rating=f"{rating:g}") for review, rating in pairs]


def mirrored_shares(corpus, analyses, tf_idf, random):
    ratings = corpus.ratings.copy()
    count = round(0.05 * len(ratings))
    planted = random.choice(np.flatnonzero((ratings <= 4) | (ratings >= 7)), count, replace=False)
    ratings[planted] = 11 - ratings[planted]
    papers = corpus.groups
    assessed = Assessment(rated(corpus.reviews, ratings), analyses, papers, SCALE, None)
    ridge = cross_val_predict(Ridge(), tf_idf, ratings, cv=corpus.folds(5, 0))
    rankings = {
        "the report's ranking": assessed.ranking(),
        "the plain gap to the report's expected rating": np.argsort(
            -abs(ratings - assessed.expected)
        ),
        "the plain gap to a TF-IDF ridge": np.argsort(-abs(ratings - ridge)),
    }
    return {name: np.isin(order[:count], planted).mean() for name, order in rankings.items()}


def strict_shares(corpus, conference, random):
    writers = random.permutation(len(corpus.reviews)) // 10
    ratings = np.maximum(corpus.ratings - 2 * (writers == 0), 1)
    reviews = rated(corpus.reviews, ratings)
    for review, writer in zip(reviews, writers, strict=True):
        review.reviewer = str(writer)
    planted = copy.copy(conference)
    planted.reviews = reviews
    report = ChairReport(planted, scale=SCALE, language="en", model=None, show_names=True)
    rows = report.to_dict()["reviewers"]
    verdicts = {row["reviewer"]: row["verdict"] for row in rows}
    return {
        "the strict reviewer is listed first": rows[0]["reviewer"] == "0",
        "the strict reviewer is marked strict": verdicts.pop("0") == "strict",
        "other reviewers marked strict or lenient": np.mean(list(map(bool, verdicts.values()))),
    }


@click.command(help=__doc__)
@click.argument("files", nargs=-1, required=True)
@click.option("--draws", default=10, show_default=True)
def main(files, draws):
    corpus = read_labelled(files, ReadOptions(scale=SCALE))
    conference = Conference(corpus.reviews, Router(), withholding=[])
    analyses = conference.analyses
    vectorizer = TfidfVectorizer(ngram_range=(1, 2), min_df=3, sublinear_tf=True)
    tf_idf = vectorizer.fit_transform(corpus.texts)
    results = [
        mirrored_shares(corpus, analyses, tf_idf, random)
        | strict_shares(corpus, conference, random)
        for random in map(np.random.default_rng, range(draws))
    ]
    print(f"{len(analyses):,} reviews, {draws} draws: mean (lowest to highest)")
    for name in results[0]:
        shares = [float(result[name]) for result in results]
        print(f"{name}: {np.mean(shares):.0%} ({min(shares):.0%} to {max(shares):.0%})")


if __name__ == "__main__":
    main()
