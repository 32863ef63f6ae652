"""The text of the file of leanings: a rule for each amount."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from reviewsent.authoring.lexicon_text import comment
from reviewsent.authoring.new import quoted
from reviewsent.authoring.port.files import DraftFiles
from reviewsent.authoring.port.names import free_names
from reviewsent.authoring.port.tokens import Tokens
from reviewsent.program import Program

_WIDTH = 100
_MOST_IN_A_RULE = 500  # well within the limit on the size of a rule


def leanings_text(
    files: DraftFiles, base: Program, leanings: Mapping[tuple[str, ...], float], tokens: Tokens
) -> str:
    parts = [
        comment(
            "Leanings, drafted by `rsrules port`: words and pairs of words that went with good or "
            "bad ratings. They are statistics, not opinions. Many are chance, and they help only "
            f"all together. They come from the reviews. {files.rules.name} includes this file "
            "last, so that no other rule sees them."
        ),
        f"language {base.language.code}",
    ]
    # A rule reaches a token once, so a word and a pair that ends in it need a rule each.
    groups: dict[tuple[int, float], list[list[str]]] = defaultdict(list)
    for words, amount in leanings.items():
        groups[len(words), amount].append([tokens.usual_writing(word) for word in words])
    names = free_names("leanings", base)
    for (_, amount), group in sorted(groups.items(), key=lambda g: (g[0][0], -g[0][1])):
        for start in range(0, len(group), _MOST_IN_A_RULE):
            phrases = group[start : start + _MOST_IN_A_RULE]
            example = f"{tokens.three_sentences}: {' '.join(phrases[0])}"
            parts.append(
                f"rule {next(names)}:\n{_when_lines(_alternatives(phrases))}\n"
                "    unless in first 1 sentence and in last 1 sentence  # a lone sentence\n"
                f"    then add {amount:g}\n"
                f"    expect {quoted(example)} fires"
            )
    return "\n\n".join(parts) + "\n"


def _alternatives(phrases: Iterable[list[str]]) -> Iterator[str]:
    """What stands between the bars. Pairs share their first word, which makes the rule faster."""
    seconds: dict[str, list[str]] = defaultdict(list)
    for first, *second in phrases:
        seconds[quoted(first)] += map(quoted, second)
    for first, words in seconds.items():
        if len(words) < 2:
            yield " ".join([first, *words])
        else:
            yield from (f"{first} ({words[0]}", *words[1:-1], f"{words[-1]})")


def _when_lines(alternatives: Iterable[str]) -> str:
    first, *others = alternatives
    lines = [f"    when {first}"]
    for other in others:
        if len(lines[-1]) + len(f" | {other}") > _WIDTH:
            lines.append("       ")
        lines[-1] += f" | {other}"
    return "\n".join(lines)
