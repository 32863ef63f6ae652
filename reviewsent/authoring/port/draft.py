"""The text of a drafted rule file and lexicon, and engines that try one without writing it."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from reviewsent.authoring.lexicon_text import Listing, class_text, comment
from reviewsent.authoring.new import NewFiles
from reviewsent.authoring.port.proposal import Proposal
from reviewsent.authoring.saving import path_of
from reviewsent.engine import Engine
from reviewsent.program import Program, load_program

_CLASSES = {
    "new_praise": "Words of praise that the included rules lack.",
    "new_fault": "Words of blame that the included rules lack.",
    "other_polarity": "Listed words that are neutral here, or have the other sign.",
    "other_strength": "Listed words that are stronger or weaker here.",
    "other_topic": "Further things that opinions are about. Move them to an aspect, or leave them.",
}


def rules_text(files: NewFiles, base: Program, proposals: Sequence[Proposal]) -> str:
    parts = [
        comment(
            f"A draft over {base.name}, made by `rsrules port` from rated reviews. "
            f"Go through it and {files.lexicon.name} before you rely on it."
        ),
        files.opening(base),
    ]
    for one in proposals:
        if one.kind == "paired":
            stage, rule = one.rule.split("\n\n")
            note = comment(f"“{one.word}” said of “{one.topic}”: {one.evidence}.")
            parts += [*([] if stage in parts else [stage]), f"{note}\n{rule}"]
    aspects = {one.rule_name: one.rule for one in reversed(proposals) if one.kind == "topic"}
    names = dict.fromkeys(one.rule_name for one in proposals if one.kind == "topic" and one.rule)
    if names:
        advice = "Rename them, merge some, and delete those that stand for the whole."
        parts.append(comment(f"Aspects, from the most discussed topics. {advice}"))
    return "\n\n".join([*parts, *(aspects[name] for name in names)]) + "\n"


def lexicon_text(base: Program, proposals: Sequence[Proposal]) -> str:
    parts = [
        comment(
            f"A draft by `rsrules port`, over {base.name}. Beside an opinion word stands how many "
            "good and bad reviews use it, and beside a topic, how often it is praised and blamed. "
            "The best supported entries of each list come first."
        )
        + "\n"
    ]
    classes: dict[str, list[Proposal]] = defaultdict(list, {name: [] for name in _CLASSES})
    for one in proposals:
        classes[one.class_name].append(one)
    for name, group in classes.items():
        if name and group:
            about = _CLASSES.get(name, f"The topics of the aspect {group[0].rule_name}.")
            listings = (Listing(one.word, one.heading, one.value, one.evidence) for one in group)
            parts.append(f"# {about}\n{class_text(name, listings, group[0].parents)}")
    return "\n".join(parts)


def trial_engine(base: Engine, proposals: Sequence[Proposal], tagger: str | None) -> Engine:
    program = base.program
    files = NewFiles(*(Path(f"{program.name}.trial.{end}") for end in ("rules", "yaml")))
    edits = {path_of(file): file.text for file in program.files} | {
        files.rules: rules_text(files, program, proposals),
        files.lexicon: lexicon_text(program, proposals),
    }
    drafted = load_program(files.rules.resolve(), edits=edits)
    return Engine(drafted, params=base.params, tagger=tagger, tokenizer=base.tokenizer)
