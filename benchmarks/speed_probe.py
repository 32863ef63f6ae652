"""Times one Python interface on one file, in a process of its own so that no word is known.

Prints the seconds of start-up and of scoring.
"""

import json
import re
import sys
import time
import warnings
from collections import deque
from collections.abc import Callable
from pathlib import Path

Scorer = Callable[[list[str]], object]


def prepare(interface: str, rules: str) -> Scorer:
    if interface == "vader":
        from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

        vader = SentimentIntensityAnalyzer()
        return lambda texts: [vader.polarity_scores(text) for text in texts]
    if interface in ("pipeline", "blank", "component"):
        import spacy

        warnings.simplefilter("ignore")
        nlp = spacy.load("es_core_news_sm") if interface == "pipeline" else spacy.blank("es")
        if interface == "component":
            nlp.add_pipe("reviewsent", config={"rules": rules})
        return lambda texts: deque(nlp.pipe(texts), maxlen=0)
    if interface == "features":
        from reviewsent.estimators import RuleFeatures

        return RuleFeatures(rules).fit(["."]).transform
    if interface == "lsp":
        return language_server(Path(rules).resolve())
    import reviewsent

    if interface == "table":
        import pandas as pd

        return lambda texts: reviewsent.score_table(pd.DataFrame({"text": texts}), rules=rules)
    engine = reviewsent.load(rules)
    if interface == "search":
        from reviewsent.authoring.search import Search

        search = Search(engine, "negator .. 3 polar", None)
        return lambda texts: list(search.matches(search.engine.analyse(texts)))
    if interface == "score_many":
        return engine.score_many
    one = engine.score if interface == "score" else engine.explain
    return lambda texts: deque(map(one, texts), maxlen=0)


def language_server(path: Path) -> Scorer:
    """Checks a file as the server does when it is opened, and then with an example added."""
    from reviewsent.lsp.problems import problems_of
    from reviewsent.lsp.project import Project

    project = Project(None)

    def check(examples: list[str]) -> object:
        added = "".join(f'\nexpect "{example}" = 0' for example in examples)
        project.edit(path, path.read_text(encoding="utf-8") + added)
        rules = project.rules_for(path)
        return rules and problems_of(rules)

    check([])
    return check


def main(interface: str, path: str, rules: str = "es_reviews", shape: str = "reviews") -> None:
    with Path(path).open(encoding="utf-8") as file:
        texts = [json.loads(line)["text"] for line in file]
    if shape != "reviews":
        texts = [" ".join(texts)]
    if shape == "sentence":
        texts = [re.sub(r"[.!?…\n]", " ", texts[0])]
    start = time.perf_counter()
    scorer = prepare(interface, rules)
    ready = time.perf_counter()
    scorer(texts)
    print(ready - start, time.perf_counter() - ready)


if __name__ == "__main__":
    main(*sys.argv[1:])
