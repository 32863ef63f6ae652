"""Completes the language data in a model file of release 0.1, so that it reads texts as it did."""

from collections.abc import Mapping
from typing import Any


def completed(data: Mapping[str, Any]) -> Mapping[str, Any]:
    if "pronominal" in data["inflection"]:
        return data
    no_pronouns = {"ending": "", "pronouns": "", "between": "", "auxiliaries": ""}
    return {
        "typing": data["typing"],
        "text": {**data["text"], "labels": ""},
        "inflection": {**data["inflection"], "in_phrases": "", "pronominal": no_pronouns},
        "new_value_drops_classes": True,
    }
