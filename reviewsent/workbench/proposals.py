"""The proposals of `port` that the author goes through, and which of them are decided."""

from reviewsent.authoring.new import quoted
from reviewsent.authoring.port.deciding import OwnFiles
from reviewsent.authoring.port.proposal import Proposal
from reviewsent.errors import ReviewsentError, SourceFile
from reviewsent.workbench.open_files import View

# How far from its topic a drafted word is looked for.
_REACH = 3
_STATES = {
    (False, False): "new",
    (False, True): "drafted",
    (True, False): "rejected",
    (True, True): "accepted",
}


class Proposals:
    """Whether a decided one is accepted is read from the files, so that it follows an undo."""

    def __init__(self) -> None:
        self._known: dict[str, Proposal] = {}
        self._decided: set[str] = set()

    def __getitem__(self, key: str) -> Proposal:
        if key not in self._known:
            raise ReviewsentError("There is no such proposal. Reload the page.")
        return self._known[key]

    def add(self, proposals: list[Proposal]) -> None:
        self._known |= {_key(one): one for one in proposals}

    def view(self, files: OwnFiles) -> list[View]:
        # A draft's entry may have been edited since it was last read.
        self.add([one for one in files.drafted() if not self._known.get(_key(one), one).uses])
        return [
            {
                "key": key,
                "kind": one.kind,
                "word": one.word,
                "topic": one.topic,
                "value": one.value,
                "aspect": one.rule_name if one.kind == "topic" else "",
                "evidence": one.evidence,
                "state": _STATES[key in self._decided, files.holds(one)],
            }
            for key, one in self._known.items()
        ]

    def decide(self, key: str, accept: bool, files: OwnFiles) -> dict[SourceFile, str]:
        """The new text of each file that changes."""
        proposal, texts = self[key], {}
        if accept != files.holds(proposal):
            texts = files.adding(proposal) if accept else files.removing(proposal)
        self._decided.add(key)
        return texts


def pattern_of(proposal: Proposal) -> str:
    """Finds the uses of a drafted one, which its file does not record."""
    inflects = proposal.heading not in ("words", "exact")
    word, topic = (
        "forms of " * inflects + quoted(proposal.word),
        f"forms of {quoted(proposal.topic)}",
    )
    return f"{topic} .. {_REACH} {word} | {word} {topic}" if proposal.topic else word


def _key(proposal: Proposal) -> str:
    return f"{proposal.word}/{proposal.topic or proposal.heading}"
