"""Follows the editor's documents, and publishes what is found in them."""

import asyncio
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from urllib.parse import unquote

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer
from pygls.workspace import PositionCodec

from reviewsent.authoring.saving import path_of
from reviewsent.editing.extents import Extent, item_at
from reviewsent.lsp.positions import path_at, range_of
from reviewsent.lsp.problems import Problem, problems_of
from reviewsent.lsp.project import Project

# Keystrokes that have queued up are read in this time, and checked as one.
_PAUSE_SECONDS = 0.005
_MOST_PROBLEMS = 500
_SEVERITIES = {"error": lsp.DiagnosticSeverity.Error, "warning": lsp.DiagnosticSeverity.Warning}


class RulesServer(LanguageServer):
    def __init__(self, tagger: str | None) -> None:
        # Whole texts, since pygls would count lines at more characters than the client does.
        super().__init__("reviewsent", version("reviewsent"), lsp.TextDocumentSyncKind.Full)
        self.project = Project(tagger)
        self._uris: dict[Path, str] = {}
        self._problems: dict[Path, dict[Path, list[Problem]]] = {}
        """By the rule file that was checked, and then by the file that they are in."""
        self._checking: asyncio.Task[None] | None = None

    @property
    def codec(self) -> PositionCodec:
        return self.workspace.position_codec

    def location_of(self, extent: Extent) -> lsp.Location:
        return lsp.Location(self._uri(path_of(extent.file)), range_of(self.codec, extent))

    def problems_in(self, path: Path) -> list[Problem]:
        found = (one for by_file in self._problems.values() for one in by_file.get(path, ()))
        return list({(one.extent[1:], one.diagnostic.message): one for one in found}.values())

    def diagnostic_of(self, problem: Problem) -> lsp.Diagnostic:
        diagnostic, extent, _, cause = problem
        causes = [self.location_of(item_at(cause))] if cause else []
        return lsp.Diagnostic(
            range_of(self.codec, extent),
            f"{diagnostic.message} {diagnostic.hint}".strip(),
            _SEVERITIES[diagnostic.severity],
            source="rsrules",
            related_information=[lsp.DiagnosticRelatedInformation(at, "Here.") for at in causes],
        )

    def follow(self, uri: str) -> None:
        """Takes up a document that was opened, edited or closed, or a file that changed on disk."""
        if (path := path_at(uri)) is None:
            return
        document = self.workspace.text_documents.get(unquote(uri))
        self.project.edit(path, document.source.removeprefix("\ufeff") if document else None)
        if document:
            self._uris[path] = uri
        if self._checking:
            self._checking.cancel()
        self._checking = asyncio.create_task(self._check_open_files(first=path))

    async def _check_open_files(self, first: Path) -> None:
        """An edit to one file can mend or break any other. The next edit cuts this short."""
        entries: set[Path] = set()
        for path in sorted(self.project.open_paths(), key=lambda path: path != first):
            await asyncio.sleep(_PAUSE_SECONDS)
            entry = self.project.entry_for(path)
            if entry and path_of(entry) not in entries and (rules := self.project.rules_for(path)):
                entries.add(path_of(entry))
                self._publish(path_of(entry), problems_of(rules), also=[path])
        self.project.forget_all_but(entries)
        for unused in self._problems.keys() - entries:
            self._publish(unused, [])

    def _publish(self, entry: Path, problems: list[Problem], also: Sequence[Path] = ()) -> None:
        earlier = self._problems.pop(entry, {})
        by_file: dict[Path, list[Problem]] = {}
        for problem in problems[:_MOST_PROBLEMS]:
            by_file.setdefault(path_of(problem.extent.file), []).append(problem)
        if by_file:
            self._problems[entry] = by_file
        for path in dict.fromkeys([*also, *by_file, *earlier]):
            diagnostics = list(map(self.diagnostic_of, self.problems_in(path)))
            self.text_document_publish_diagnostics(
                lsp.PublishDiagnosticsParams(self._uri(path), diagnostics)
            )

    def _uri(self, path: Path) -> str:
        """As the client spells it, which may be through a link."""
        return self._uris.get(path) or path.as_uri()
