"""How often Wang and Wan's three rules get a paper's decision from its reviews' scores."""

from collections import defaultdict

import numpy as np

from reviewsent.measure.decisions import ACCEPT, confidence_weights, known_decision, predict
from reviewsent.papers.wang.study import ICLR, Study
from reviewsent.views.experiments import Cell, Figure, ResultTable


def paper_decisions(study: Study) -> ResultTable:
    title = "Papers' decisions"
    papers = defaultdict(list)
    for row, review in enumerate(study.reviews):
        if review.paper and (decision := known_decision(review.decision)):
            papers[study.year_of[row], review.paper, decision].append(row)
    if not papers:
        return ResultTable(title, [], [], ["Not run: it needs papers' decisions."])
    decisions = np.array([decision for *_, decision in papers])
    weights = np.array(confidence_weights(study.reviews) or [1.0] * len(study.reviews))
    sources = {
        str(variant): study.in_order(
            [found.probabilities[:, 1] for found in study.estimates(variant, 2, study.folds)]
        )
        for variant in study.networks
    }
    sources["the reviewers' ratings / 10"] = study.corpus.ratings / ICLR.high
    table: list[list[Cell]] = []
    for name, scores in sources.items():
        verdicts = (predict(scores[own].tolist(), weights[own].tolist()) for own in papers.values())
        decided = np.array([[rule["decision"] for rule in one.values()] for one in verdicts])
        shares = (decided == decisions[:, None]).mean(axis=0).tolist()
        table.append([name, *(Figure(share, decimals=3) for share in shares)])
    note = (
        f"Accuracy on {len(papers):,} unseen papers, {(decisions == ACCEPT).mean():.0%} of them "
        "accepted; other outcomes, such as a workshop, are left out. A network's score is its "
        "probability of 6–10."
    )
    return ResultTable(title, ["scores", "vote", "mean", "weighted by confidence"], table, [note])
