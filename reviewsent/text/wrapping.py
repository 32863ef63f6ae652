"""Tells the line breaks that a writer meant from those of hard-wrapped text."""

from itertools import groupby, pairwise

from reviewsent.text.language import Language

_LONGEST_WORD = 40


def unwrapped_lines(text: str, language: Language) -> list[str]:
    """The text's lines, with wrapped ones joined. Only white space is lost."""
    lines = text.splitlines()
    if len(lines) == 1:
        return lines
    joined: list[str] = []
    for filled, group in groupby(map(str.strip, lines), key=bool):
        if filled:
            paragraph = list(group)
            joined += _unwrap(paragraph, language) if len(paragraph) > 1 else paragraph
    return joined


def _unwrap(lines: list[str], language: Language) -> list[str]:
    is_prose = lines[-1].endswith(language.sentence_ends)
    runs_on = [_runs_on(line, following, is_prose, language) for line, following in pairwise(lines)]
    if not any(runs_on):
        return lines
    width = max(map(len, lines))
    is_wrapped = width >= language.wrapped_from
    groups = [[lines[0]]]
    for (line, following), goes_on in zip(pairwise(lines), runs_on, strict=True):
        is_full = is_wrapped and len(line) + 1 + len(following.split(None, 1)[0]) > width
        if goes_on or (is_full and not _opens_anew(line, following, language)):
            groups[-1].append(following)
        else:
            groups.append([following])
    return [" ".join(group) for group in groups]


def _runs_on(line: str, following: str, is_prose: bool, language: Language) -> bool:
    if language.bullet.match(following):
        return False
    last = language.spelling(language.normalise(line[-_LONGEST_WORD:].rsplit(None, 1)[-1]))
    if last.endswith(",") or last in language.unfinished:
        return True
    if last.endswith(".") and last[:-1] in language.abbreviations:
        return True
    if not following[0].isupper() or (line.isupper() and following.isupper()):
        return is_prose or len(line) >= language.wrapped_from
    return False


def _opens_anew(line: str, following: str, language: Language) -> bool:
    return line.endswith((":", *language.sentence_ends)) or bool(language.bullet.match(following))
