"""What the page can ask about the corpus: its scores, a search, and the proposals of `port`."""

import asyncio
from collections.abc import Callable, Iterable
from typing import TypeVar

from reviewsent.authoring.port.deciding import OwnFiles
from reviewsent.authoring.saving import path_of
from reviewsent.authoring.search import Match, Search
from reviewsent.engine import Engine
from reviewsent.errors import ReviewsentError, RuleError
from reviewsent.workbench.corpus import Corpus
from reviewsent.workbench.open_files import View
from reviewsent.workbench.proposals import Proposals, pattern_of
from reviewsent.workbench.session import Edits, Session

_Done = TypeVar("_Done")
# Between the parts of a corpus: long enough for a waiting request to be read and answered.
_PAUSE_SECONDS = 0.001
_MEND_FIRST = "Mend the rules' errors first."


class CorpusActions:
    def __init__(self, session: Session, corpus: Corpus) -> None:
        self._session, self._corpus, self._proposals = session, corpus, Proposals()

    async def corpus(self, edits: Edits) -> View:
        """Empty if a later edit overtakes it."""
        if not (engine := self._session.engine_for(edits)):
            return {}

        def is_current() -> bool:
            return self._session.rules.last_engine is engine

        try:
            scored = await _gathered(self._corpus.scores(engine), is_current)
        except ReviewsentError as error:
            return self._session.failure(error)
        return self._corpus.results(engine, scored) if is_current() else {}

    async def search(self, edits: Edits, pattern: str) -> View:
        if not (engine := self._session.engine_for(edits)):
            return {"mistake": _MEND_FIRST}
        try:
            search = Search(engine, pattern, self._session.rules.tagger)
            matches = await _gathered(self._corpus.matches(search))
        except RuleError as error:
            return {"mistake": f"{error.diagnostics[0].message} {error.diagnostics[0].hint}"}
        except ReviewsentError as error:
            return {"mistake": str(error)}
        return self._corpus.matches_view(matches)

    async def proposals(self, edits: Edits) -> View:
        if not self._session.engine_for(edits):
            return {}
        return {"proposals": self._proposals.view(self._own_files(edits))}

    async def propose(self, edits: Edits) -> View:
        # It loads scikit-learn, which takes a second.
        from reviewsent.authoring.port.proposing import propose

        # The work takes a while, so it has a thread and an engine of its own.
        tagger = self._session.rules.tagger
        engine = Engine(self._own_files(edits).program, tagger=tagger)
        found = await asyncio.to_thread(propose, engine, self._corpus.rated, tagger=tagger)
        self._proposals.add(found)
        return {"proposals": self._proposals.view(self._own_files(edits)), "found": len(found)}

    async def uses(self, edits: Edits, key: str) -> View:
        proposal = self._proposals[key]
        if not proposal.uses:
            return await self.search(edits, pattern_of(proposal))
        return self._corpus.matches_view([[Match(*use) for use in proposal.uses]])

    async def decide(self, edits: Edits, key: str, accept: bool) -> View:
        texts = self._proposals.decide(key, accept, self._own_files(edits))
        changed = {path_of(file): text for file, text in texts.items()}
        told = await self.proposals(edits | changed)
        return told | {"texts": {str(path): text for path, text in changed.items()}}

    def _own_files(self, edits: Edits) -> OwnFiles:
        if not (engine := self._session.engine_for(edits)):
            raise ReviewsentError(_MEND_FIRST)
        lexicons = engine.program.lexicon.files
        return OwnFiles(engine.program, list(filter(self._session.files.is_editable, lexicons)))


async def _gathered(
    parts: Iterable[_Done], is_wanted: Callable[[], bool] = lambda: True
) -> list[_Done]:
    """Lets other requests in between the parts, and stops once the rest is not wanted."""
    done = []
    for part in parts:
        done.append(part)
        await asyncio.sleep(_PAUSE_SECONDS)
        if not is_wanted():
            break
    return done
