"""Which language a text is in, found in up to four steps, each dearer than the last.

A glance at a few lines settles an ordinary review. Counting its common words settles most
sentences, and the rule files' lexicons a brief remark. Only what is left loads a
statistical identifier, which takes about half a second.
"""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from reviewsent.shipped import default_language, language_data, rules_by_language
from reviewsent.text.language import shipped_language

_GLANCE = 120  # characters, from each of three parts of the text
_GLANCED = 3  # different words of its own, which settle a language
_READ = 1500
_LEAD = 4  # how many times a language's own words must outnumber the signs of any other
_TINY, _SHORT, _BRIEF = 3, 12, 50  # words
_VARIED = 8  # different words of one list, which no other language shares by chance
_WORD_EVIDENCE = 12.0  # what a listed word adds to the identifier's log-likelihood
_MARGIN_OVER_DEFAULT = 10.0  # to send a text to another rule file
_MARGIN_TO_REFUSE = 22.0  # to leave it unscored

_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_ADDRESS = re.compile(r"(?:https?://|www\.|@)\S+")
# A single quotation mark inside a word is an apostrophe.
_IN_SINGLE_MARKS = r"(?<!\w.)(?:[^'‘’\n]|\b['’]\b){1,600}['’](?!\w)"
_QUOTATION = re.compile(
    r'"[^"]{1,600}"|“[^“”]{1,600}”|«[^«»]{1,600}»'
    rf"|'{_IN_SINGLE_MARKS}|‘{_IN_SINGLE_MARKS}"
)
_BEYOND_LATIN = re.compile(r"[^\W\d_\x00-\u02ff\u1e00-\u1eff\ufb00-\ufb06\U0001d400-\U0001d7ff]")

# Whether the lexicons of a language's rule file list a word.
Lexicons = Callable[[str, str], bool]


@dataclass(frozen=True, slots=True)
class _Signs:
    own: dict[str, frozenset[str]]  # for each language with a rule file
    shared: dict[str, frozenset[str]]
    endings: dict[str, tuple[str, ...]]
    neighbours: dict[str, frozenset[str]]
    letters: dict[str, frozenset[str]]
    foreign_letters: frozenset[str]
    telling: frozenset[str]  # the own and the neighbours' words
    listed: frozenset[str]  # the shared ones too


def detect_language(text: str, lexicons: Lexicons | None = None) -> str | None:
    """A two-letter code, or None where the text is too short to tell."""
    return _glance(text) or _examine(text, lexicons)


def _glance(text: str) -> str | None:
    signs, sample = _signs(), _sample(text, _GLANCE)
    glanced = signs.telling.intersection(_QUOTATION.sub(" ", sample).lower().split())
    for code, own_words in signs.own.items():
        own = len(glanced & own_words)
        if own >= _GLANCED + _LEAD * (len(glanced) - own):
            return code
    return None


def _examine(text: str, lexicons: Lexicons | None) -> str | None:
    signs, text = _signs(), shipped_language(default_language()).markup.plain(text)
    prose, words = _prose(_sample(text, _READ))
    if len(_BEYOND_LATIN.findall(prose)) > max(1, sum(map(len, words)) / 2):
        likelihoods = _likelihoods(prose)
        return max(likelihoods.keys() - signs.own.keys(), key=lambda c: (likelihoods[c], c))
    known = list(filter(signs.listed.__contains__, words))
    own = {code: _count(known, listed) for code, listed in signs.own.items()}
    common = {code: own[code] + _count(known, signs.shared[code]) for code in own}
    odd_letters = len(signs.foreign_letters.intersection(prose))
    foreign = _count(known, signs.telling) - sum(own.values()) + odd_letters
    best = max(common, key=common.__getitem__)
    against = len(known) - common[best] + odd_letters
    enough = max(1, _LEAD * against, min(len(words), 100) / (2 * _SHORT))
    if own[best] >= enough and common[best] >= len(words) / 5:
        return best
    if not foreign and len(words) > 2 * _SHORT and common[best] >= len(words) / 4:
        return best
    if lexicons and not foreign and len(words) <= _BRIEF and (told := _knowing(words, lexicons)):
        return None if told == default_language() and len(words) <= _SHORT else told
    if not foreign and not any(own.values()) and _is_too_short(words):
        return None
    return _plain_neighbour(words, own) or _identify(prose, words)


def language_name(code: str) -> str:
    return str(language_data("detection")["names"][code])


def _sample(text: str, length: int) -> str:
    """The start, the middle and the end, since a review may open with a title or a form."""
    if len(text) <= 3 * length:
        return text
    middle = (len(text) - length) // 2
    parts = text[:length], text[middle : middle + length], text[-length:]
    # The cut ends would read as short words of some other language.
    return " ".join(part.partition(" ")[2].rpartition(" ")[0] or part for part in parts)


def _prose(text: str) -> tuple[str, list[str]]:
    """The writer's own words: a review often quotes a paper written in another language."""
    text = _ADDRESS.sub(" ", unicodedata.normalize("NFC", text).lower().replace("’", "'"))
    unquoted = _QUOTATION.sub(" ", text)
    words = _WORD.findall(unquoted)
    return (text, _WORD.findall(text)) if _signs().listed.isdisjoint(words) else (unquoted, words)


def _count(words: list[str], listed: frozenset[str]) -> int:
    return sum(map(listed.__contains__, words))


def _knowing(words: list[str], lexicons: Lexicons) -> str | None:
    """The language that knows most of a few words, if that is half, or they are very few."""
    signs, default = _signs(), default_language()

    def known(code: str) -> set[str]:
        common, endings = signs.own[code] | signs.shared[code], signs.endings[code]
        return {w for w in words if w in common or w.endswith(endings) or lexicons(code, w)}

    native = known(default)
    if native.issuperset(words):
        return default
    best, theirs = default, native
    for code in signs.own.keys() - {default}:
        other = known(code)
        # Writers in the default language borrow terms, so each word of its own counts twice.
        if len(other - theirs) > 2 * len(theirs - other):
            best, theirs = code, other
    return best if 2 * len(theirs) >= len(set(words)) or len(words) <= _TINY else None


def _is_too_short(words: list[str]) -> bool:
    """For words that point nowhere: hardly any, or a few that fit the default language."""
    signs, default = _signs(), default_language()
    fitting = _count(words, signs.shared[default])
    others = [_count(words, shared) for code, shared in signs.shared.items() if code != default]
    fits_default = fitting > max(others, default=0) and fitting >= len(words) / 3
    return len(words) < 2 or (len(words) <= _SHORT and fits_default)


def _plain_neighbour(words: list[str], own: dict[str, int]) -> str | None:
    """The neighbouring language whose words are many, and far outnumber those of any other."""
    neighbours = _signs().neighbours
    counts = {code: _count(words, listed) for code, listed in neighbours.items()}
    best = max(counts, key=counts.__getitem__)
    leads = counts.pop(best) >= _LEAD * max((counts | own).values())
    return best if leads and len(neighbours[best].intersection(words)) >= _VARIED else None


def _identify(prose: str, words: list[str]) -> str | None:
    signs, default = _signs(), default_language()
    evidence = _likelihoods(prose)
    for code, listed in (signs.own | signs.neighbours).items():
        letters = signs.letters.get(code, frozenset()).intersection(prose)
        evidence[code] += _WORD_EVIDENCE * (len(listed.intersection(words)) + bool(letters))
    for code, shared in signs.shared.items():
        typical = {word for word in words if word in shared or word.endswith(signs.endings[code])}
        evidence[code] += _WORD_EVIDENCE / 2 * len(typical)
    # The neighbours have most of the default language's shared words too.
    for code in signs.neighbours:
        evidence[code] += _WORD_EVIDENCE / 2 * len(signs.shared[default].intersection(words))
    best = max(evidence, key=evidence.__getitem__)
    scorable = max(signs.own, key=evidence.__getitem__)
    if evidence[best] - evidence[scorable] >= _MARGIN_TO_REFUSE:
        return best
    if scorable == default:
        return scorable if best == default and len(words) > _SHORT else None
    # A few words in the default language often borrow a term or two.
    native = _count(words, (signs.own[default] | signs.shared[default]) - signs.shared[scorable])
    if native and native >= _count(words, signs.own[scorable] | signs.shared[scorable]):
        return None
    return scorable if evidence[scorable] - evidence[default] >= _MARGIN_OVER_DEFAULT else None


def _likelihoods(prose: str) -> dict[str, float]:
    return dict(identifier().rank(prose))


@cache
def identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE)
    identifier.set_languages(list(language_data("detection")["names"]))
    return identifier


@cache
def _signs() -> _Signs:
    lists = {code: language_data(f"{code}/detection") for code in rules_by_language()}
    own = {code: frozenset(data["own"].split()) for code, data in lists.items()}
    others = language_data("detection")["neighbours"]
    neighbours = {code: frozenset(data["words"].split()) for code, data in others.items()}
    letters = {code: frozenset(data.get("letters", "")) for code, data in others.items()}
    shared = {code: frozenset(data["shared"].split()) for code, data in lists.items()}
    telling = frozenset().union(*own.values(), *neighbours.values())
    return _Signs(
        own=own,
        shared=shared,
        endings={code: tuple(data["endings"].split()) for code, data in lists.items()},
        neighbours=neighbours,
        letters=letters,
        foreign_letters=frozenset().union(*letters.values()),
        telling=telling,
        listed=telling.union(*shared.values()),
    )
