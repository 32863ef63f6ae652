"""Completes the language data in a model file of release 0.1, so that it reads texts as it did."""

from collections.abc import Mapping
from typing import Any

from reviewsent.text.language import shipped_language


def completed(code: str, data: Mapping[str, Any]) -> Mapping[str, Any]:
    if "pronominal" in data["inflection"]:
        return data
    # That release left these two to spaCy, which split words as they say.
    today = shipped_language(code).data
    units, split_off = today["typing"]["units"], today["text"]["split_off"]
    no_pronouns = {"ending": "", "pronouns": "", "between": "", "auxiliaries": ""}
    return {
        "typing": {**data["typing"], "markup": {}, "units": units},
        "text": {**data["text"], "labels": "", "split_off": split_off},
        "inflection": {**data["inflection"], "in_phrases": "", "pronominal": no_pronouns},
        "new_value_drops_classes": True,
    }
