"""Says which clause kept a rule from firing on a text."""

from reviewsent.engine.trace import Trace
from reviewsent.errors import Place, ReviewsentError, suggest
from reviewsent.program import Program
from reviewsent.syntax import nodes as n
from reviewsent.text.chunks import shapes_of, splitter_for


def why_not(program: Program, trace: Trace, name: str) -> list[str]:
    rules = {rule.name: rule for rule in program.rules}
    if name not in rules:
        hint = suggest(name, rules, f"Its rules are {', '.join(rules)}.")
        raise ReviewsentError(f"{program.name} has no rule '{name}'. {hint}")
    rule = rules[name]
    lines = [
        f"{name} did fire, at “{step.cue.text}”."
        for step in trace.steps
        if step.kind == "rule" and step.source == name
    ]
    for stop in (*trace.stopped, *trace.idle):
        if stop.source == name:
            lines.append(f"At “{stop.cue.text}”, '{stop.clause}' stopped {name}: {stop.reason}.")
            lines.append(_quoted(stop.place))
    if lines:
        return lines
    lines = [f"{name} did not fire: 'when' matches nothing here, when the rule's turn comes."]
    return [*lines, *(_quoted(cue.place) for cue in rule.cues), *_hidden_cues(program, trace, rule)]


def _quoted(place: Place) -> str:
    return f"    {place}: {place.source_line.strip()}"


def _hidden_cues(program: Program, trace: Trace, rule: n.Rule) -> list[str]:
    """The two reasons that the `when` line itself does not show."""
    splitter = splitter_for(program.language)
    tests = [node for cue in rule.cues for node in n.walk(cue.pattern)]
    names = {node.name for node in tests if isinstance(node, n.Name)}
    literals = {
        " ".join(shapes_of(program.language, node.text))
        for node in tests
        if isinstance(node, n.Literal)
    }

    def is_wanted(word: str) -> bool:
        reading = program.lexicon.read([word])
        return program.language.spelling(word) in literals or bool(
            reading and reading.classes & names
        )

    notes = []
    for token in trace.tokens:
        words = splitter.words(token.text)
        if len(words) > 1 and (inner := next(filter(is_wanted, words), None)):
            notes.append(f"“{inner}” is no cue inside the lexicon phrase “{token.text}”.")
        elif "ignored" in token.tags and any(map(is_wanted, words)):
            notes.append(f"“{token.text}” is no cue once a rule has ignored it.")
    return notes
