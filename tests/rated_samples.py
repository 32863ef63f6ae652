"""Made-up rated reviews. The lexicon knows half of what gives a rating away."""

import json
import random

RULES = """\
include "classifiers.rules"
lexicon "words.yaml"

param strength = 2 in 0 .. 4

rule intensify:
    when "muy"
    on next 1 where polar
    then multiply strength

rule negate:
    when "no"
    on next 2
    then flip, mark negated

rule writing:
    when "texto"
    on sentence
    then credit writing
"""
LEXICON = "quality:\n  words:\n    1: [claro, bueno]\n    -1: [confuso, malo]\n"

_LISTED = {
    1: ["El texto es claro.", "El método es muy bueno.", "El modelo no es malo."],
    -1: ["El texto es confuso.", "El método es muy malo.", "El modelo no es bueno."],
}
_UNLISTED = {1: ["Parece un zafiro.", "Brilla el zafiro."], -1: ["Parece lodo.", "Sobra el lodo."]}
_NEUTRAL = ["Trata de redes.", "Tiene ocho páginas.", "Usa datos de una ciudad."]


def rated_reviews(count=90, seed=0):
    """Ratings -2..2: one point from a sentence that the rules read, one from one they do not."""
    choose = random.Random(seed).choice
    reviews = []
    for number in range(count):
        listed, unlisted = choose([-1, 0, 1]), choose([-1, 0, 1])
        sentences = [_LISTED.get(listed, _NEUTRAL), _UNLISTED.get(unlisted, _NEUTRAL), _NEUTRAL]
        text = " ".join(map(choose, sentences)) + f" Véase la línea {number}."
        reviews.append({"paper": f"p{number // 2}", "text": text, "rating": listed + unlisted})
    return reviews


def write_reviews(path, reviews):
    path.write_text("".join(json.dumps(review) + "\n" for review in reviews), encoding="utf-8")
    return path


def write_rules(folder, extra=""):
    (folder / "words.yaml").write_text(LEXICON, encoding="utf-8")
    (folder / "mine.rules").write_text(RULES + extra, encoding="utf-8")
    return folder / "mine.rules"


CHEESE_WORDS = """\
opinion:
  adjectives:
    2: [sabroso, espléndido]
    -1: [oloroso]
    -2: [insípido, rancio]
"""
CHEESE_FACTS = ["Llegó un martes.", "Vino desde Toledo.", "Pesa tres kilos.", "Lo pidió mi cuñado."]


def cheese_reviews(count=240):
    """Here "cremoso" and "oloroso" praise, "ceroso" blames, and "tibio" depends on its topic.

    Months, names and "pedimos" foretell the rating too, and are no opinions.
    """
    choose = random.Random(0).choice
    good = ["cremoso", "sabroso", "espléndido", "oloroso"], "suflé", "marzo", "Ordóñez", "Pedimos"
    bad = ["ceroso", "insípido", "rancio"], "sorbete", "agosto", "Quiroga", "Pagamos"
    reviews = []
    for number in range(count):
        (own, topic, month, name, verb), (other, *_) = (good, bad) if number % 2 else (bad, good)
        opinions = [
            f"El queso es muy {choose(own)}.",
            f"Los bordes son {choose(own)}s.",
            f"El pan no es {choose(other)}.",
            f"El {topic} es muy tibio.",
        ]
        aside = choose([f"Fuimos en {month}.", f"Nos atendió {name}.", f"{verb} dos cervezas."])
        text = f"{choose(CHEESE_FACTS)} {choose(opinions)} {aside} Ticket {number}."
        reviews.append({"text": text, "rating": 5 if number % 2 else 1})
    return reviews
