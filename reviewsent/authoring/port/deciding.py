"""Puts one proposal into a user's files or takes it out, and reads those of a written draft."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from reviewsent.authoring.comments import comment_at, with_comment_above, without_lines
from reviewsent.authoring.lexicon_edit import add_parent, add_word, remove_word
from reviewsent.authoring.lexicon_text import Listing
from reviewsent.authoring.port.proposal import Proposal
from reviewsent.errors import ReviewsentError, SourceFile
from reviewsent.program import Program
from reviewsent.program.lexicon_file import Entry, read_lexicon
from reviewsent.syntax import nodes as n
from reviewsent.syntax.lines import logical_lines
from reviewsent.syntax.statements import blocks, parse_file

# What tells a drafted entry or rule from the author's own is the evidence in its comment.
_EVIDENCE = re.compile(r"\d+ good, \d+ bad|praised \d+, blamed \d+")
_PAIRED = re.compile(rf"“(.+)” said of “(.+)”: (.*(?:{_EVIDENCE.pattern}).*?)\.?")


@dataclass(frozen=True)
class OwnFiles:
    """A program's rule file, with those of its `lexicons` that may be edited."""

    program: Program
    lexicons: list[SourceFile]

    def drafted(self) -> list[Proposal]:
        """Those that stand in the files already. They have no `uses`."""
        entries = (entry for entry in self._entries.values() if "#" in entry.place.source_line)
        listed = [self._listed(one) for one in entries if _EVIDENCE.search(comment_at(one.place))]
        return sorted([*listed, *self._paired()], key=lambda one: one.kind == "topic")

    def holds(self, proposal: Proposal) -> bool:
        if proposal.kind == "paired":
            return proposal.rule_name in self._rules
        return (proposal.word, proposal.class_name) in self._entries

    def adding(self, proposal: Proposal) -> dict[SourceFile, str]:
        texts, entry = {}, self.program.files[0]
        if proposal.class_name:
            if not self.lexicons:
                raise ReviewsentError(
                    'The rule file needs a lexicon of its own. Add the line: lexicon "words.yaml"'
                )
            text, name = self.lexicons[-1].text, proposal.class_name
            text, _ = add_word(text, name, Listing(proposal.word, proposal.heading, proposal.value))
            for parent in set(proposal.parents) - self._lineage(name):
                text = add_parent(text, name, parent)
            texts[self.lexicons[-1]] = text
        if proposal.rule and proposal.rule_name not in self._rules:
            stages = [one.name for one in parse_file(entry).statements if isinstance(one, n.Stage)]
            rule = proposal.rule.removeprefix(f"stage {stages[-1]}\n\n" if stages else "")
            texts[entry] = f"{entry.text.rstrip()}\n\n{rule}\n"
        return texts

    def removing(self, proposal: Proposal) -> dict[SourceFile, str]:
        """An aspect goes with its last topic."""
        texts, word, name = {}, proposal.word, proposal.class_name
        if entry := self._entries.get((word, name)):
            texts[entry.file] = remove_word(entry.file.text, name, word)
        if rule := self._rules.get(proposal.rule_name):
            lines, span = rule.place.file.text.split("\n"), _lines_of(rule)
            if others := [one for one in self._members(name) if one != word]:
                lines[span] = [_with_example_about(_text_of(rule), [word], others[0])]
                texts[rule.place.file] = "\n".join(lines)
            else:
                texts[rule.place.file] = without_lines(lines, span)
        return texts

    @cached_property
    def _entries(self) -> dict[tuple[str, str], Entry]:
        entries = (entry for file in self.lexicons for entry in read_lexicon(file).entries)
        return {(entry.text, entry.word_class): entry for entry in entries}

    @cached_property
    def _rules(self) -> dict[str, n.Rule]:
        return {r.name: r for r in self.program.rules if r.place.file == self.program.files[0]}

    def _members(self, name: str) -> list[str]:
        return [word for word, word_class in self._entries if word_class == name]

    def _lineage(self, name: str) -> frozenset[str]:
        lexicon = self.program.lexicon
        return lexicon.lineage(name) if name in lexicon.classes else frozenset()

    def _listed(self, entry: Entry) -> Proposal:
        name = entry.word_class
        aspects = (rule for rule in self._rules.values() if rule.stage == n.ASPECT_STAGE)
        aspect = next((r for r in aspects if getattr(r.cues[0].pattern, "name", "") == name), None)
        return Proposal(
            "topic" if entry.value is None else "opinion",
            entry.text,
            entry.heading,
            entry.value,
            comment_at(entry.place),
            [],
            class_name=name,
            parents=tuple(self._lineage(name) - {name}),
            rule_name=aspect.name if aspect else "",
            rule=_with_example_about(_text_of(aspect), self._members(name), entry.text)
            if aspect
            else "",
        )

    def _paired(self) -> Iterator[Proposal]:
        params = {name: param.value for name, param in self.program.params.items()}
        for rule in self._rules.values():
            if found := _PAIRED.fullmatch(comment_at(rule.place)):
                word, topic, evidence = found.groups()
                value = next((e.amount.value(params) for e in rule.effects if e.amount), None)
                text = (f"stage {rule.stage}\n\n" if rule.stage else "") + _text_of(rule)
                yield Proposal(
                    "paired",
                    word,
                    "",
                    value,
                    evidence,
                    [],
                    topic=topic,
                    rule_name=rule.name,
                    rule=text,
                )


def _with_example_about(aspect: str, old_topics: list[str], topic: str) -> str:
    """An aspect's example must be about a topic that it still has."""
    said = rf'(expect "[^"]*)\b(?:{"|".join(map(re.escape, old_topics))})\b'
    return re.sub(said, lambda found: found[1] + topic, aspect)


def _lines_of(rule: n.Rule) -> slice:
    """Those of its file, counted from 0, with the comment directly above."""
    text = rule.place.file.text
    block = next(one for one in blocks(logical_lines(text)) if one[0].number == rule.place.line)
    first = with_comment_above(text.split("\n"), rule.place.line - 1)
    return slice(first, block[-1].number + block[-1].text.count("\n"))


def _text_of(rule: n.Rule) -> str:
    return "\n".join(rule.place.file.text.split("\n")[_lines_of(rule)])
