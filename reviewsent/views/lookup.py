"""Shows a program's rules in order, and the descriptions of names and words."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from reviewsent.authoring.comments import comment_at
from reviewsent.authoring.lookup import Description, names_by_kind, rules_by_stage
from reviewsent.program import Program
from reviewsent.syntax.nodes import ASPECT_STAGE

_LISTED_KINDS = {"class": "classes", "definition": "definitions", "mark": "marks"}
_STAGELESS = {None: "in no stage", ASPECT_STAGE: "aspects"}
_FIRST_SENTENCE = re.compile(r"""(?:"[^"]*"|.)*?(?:\.(?=\s)|$)""")
_MARKDOWN_SIGN = re.compile(r"[\\`*_<>\[\]#&~]")


def program_text(program: Program, width: int) -> str:
    """The rules in the order in which they run, each with the start of its comment; then names."""
    lines = [f"{program.name} runs these {len(program.rules)} rules, in this order."]
    name_width = max((len(rule.name) for rule in program.rules), default=0)
    place_width = max((len(rule.place.short) for rule in program.rules), default=0)
    for stage, rules in rules_by_stage(program):
        lines += ["", _STAGELESS.get(stage) or f"stage {stage}"]
        for rule in rules:
            head = f"  {rule.name:<{name_width}}  {rule.place.short:<{place_width}}  "
            comment = _FIRST_SENTENCE.findall(comment_at(rule.place))[0]
            room = max(30, width - len(head))
            lines.append((head + textwrap.shorten(comment, room, placeholder="…")).rstrip())
    names = names_by_kind(program)
    lists = {title: sorted(names[kind]) for kind, title in _LISTED_KINDS.items()}
    lists["parameters"] = [f"{name}={param.value:g}" for name, param in program.params.items()]
    for title, items in lists.items():
        lines += (
            ["", title, textwrap.indent(textwrap.fill(", ".join(items), width - 2), "  ")]
            if items
            else []
        )
    return "\n".join(lines)


def program_data(program: Program) -> dict[str, Any]:
    names = names_by_kind(program)
    rules = [
        {"name": r.name, "stage": r.stage, "where": str(r.place), "comment": comment_at(r.place)}
        for r in program.rules
    ]
    return {
        "rules": rules,
        "stages": program.stages,
        "aspects": program.aspects,
        **{title: sorted(names[kind]) for kind, title in _LISTED_KINDS.items()},
        "parameters": {name: param.value for name, param in program.params.items()},
    }


def description_data(description: Description) -> dict[str, Any]:
    citations = [
        {"where": str(place), "comment": comment, "lines": lines}
        for place, comment, lines in description.citations
    ]
    return description._asdict() | {"citations": citations}


def descriptions_text(descriptions: Sequence[Description], width: int) -> str:
    return "\n\n".join("\n".join(_text_lines(one, width)) for one in descriptions)


def _text_lines(description: Description, width: int) -> Iterator[str]:
    kind, name, summary, citations, used_by = description
    yield _wrapped(f"{kind} {name}" + f": {summary}" * bool(summary), "", width)
    for place, comment, lines in citations:
        yield _wrapped(f"{place}  {comment}", "  ", width)
        yield from (_wrapped(line, "    ", width) for line in lines)
    if used_by:
        yield _wrapped(f"used by {', '.join(used_by)}", "  ", width)


def descriptions_markdown(descriptions: Sequence[Description], width: int) -> str:
    return "\n\n---\n\n".join("\n\n".join(_paragraphs(one, width)) for one in descriptions)


def _paragraphs(description: Description, width: int) -> Iterator[str]:
    kind, name, summary, citations, used_by = description
    yield f"{kind} {_code(name)}" + f": {_escaped(summary)}" * bool(summary)
    for place, comment, lines in citations:
        yield f"{_code(str(place))} {_escaped(comment)}".rstrip()
        if lines:
            yield "\n".join(["````", *(_wrapped(line, "", width) for line in lines), "````"])
    if used_by:
        yield f"Used by {', '.join(map(_code, used_by))}."


def _code(text: str) -> str:
    return _escaped(text) if "`" in text else f"`{text}`"


def _escaped(text: str) -> str:
    return _MARKDOWN_SIGN.sub(r"\\\g<0>", text)


def _wrapped(line: str, indent: str, width: int) -> str:
    hanging = indent + " " * (len(line) - len(line.lstrip()) + 4)
    return textwrap.fill(
        line,
        width,
        initial_indent=indent,
        subsequent_indent=hanging,
        break_long_words=False,
        break_on_hyphens=False,
    )
