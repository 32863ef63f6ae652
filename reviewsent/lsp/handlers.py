"""The server's answer to each request of the protocol."""

from collections.abc import Callable
from typing import Any, NamedTuple

from lsprotocol import types as lsp

from reviewsent.authoring.saving import path_of
from reviewsent.editing.completion import completions_at
from reviewsent.editing.extents import Extent, item_at
from reviewsent.editing.hover import definitions_at, help_at
from reviewsent.editing.mentions import mention_at, mentions_in
from reviewsent.editing.named_files import is_lexicon
from reviewsent.editing.rules import EditedRules
from reviewsent.errors import RuleError, SourceFile
from reviewsent.lsp.colours import LEGEND, colours_of
from reviewsent.lsp.outline import outline_of
from reviewsent.lsp.positions import index_of, path_at, range_of
from reviewsent.lsp.server import RulesServer
from reviewsent.program import Program
from reviewsent.syntax.formatter import format_rules
from reviewsent.views.lookup import descriptions_markdown

_HOVER_WIDTH = 90
_COMPLETION_KINDS = {
    "class": lsp.CompletionItemKind.Class,
    "file": lsp.CompletionItemKind.File,
    "keyword": lsp.CompletionItemKind.Keyword,
    "parameter": lsp.CompletionItemKind.Constant,
    "rule": lsp.CompletionItemKind.Function,
    "stage": lsp.CompletionItemKind.Module,
}


def create_server(tagger: str | None) -> RulesServer:
    server = RulesServer(tagger)
    features: list[tuple[str, Callable[..., Any], object]] = [
        (lsp.TEXT_DOCUMENT_DID_OPEN, _document_changed, None),
        (lsp.TEXT_DOCUMENT_DID_CHANGE, _document_changed, None),
        (lsp.TEXT_DOCUMENT_DID_SAVE, _document_changed, None),
        (lsp.TEXT_DOCUMENT_DID_CLOSE, _document_changed, None),
        (lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, _files_changed, None),
        (lsp.TEXT_DOCUMENT_HOVER, _hover, None),
        (lsp.TEXT_DOCUMENT_DEFINITION, _definition, None),
        (lsp.TEXT_DOCUMENT_REFERENCES, _references, None),
        (lsp.TEXT_DOCUMENT_COMPLETION, _completion, lsp.CompletionOptions(['"', "<"])),
        (lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL, _outline, None),
        (lsp.TEXT_DOCUMENT_FORMATTING, _formatting, None),
        (
            lsp.TEXT_DOCUMENT_CODE_ACTION,
            _fixes,
            lsp.CodeActionOptions([lsp.CodeActionKind.QuickFix]),
        ),
        (lsp.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, _colours, LEGEND),
    ]
    for method, answer, options in features:
        server.feature(method, options)(answer)
    return server


class _Cursor(NamedTuple):
    rules: EditedRules
    program: Program
    file: SourceFile
    line: int
    offset: int


def _file(server: RulesServer, document: lsp.TextDocumentIdentifier) -> SourceFile | None:
    """None for a YAML file that is no rule file's lexicon."""
    path = path_at(document.uri)
    return server.project.file(path) if path and server.project.entry_for(path) else None


def _rule_file(server: RulesServer, document: lsp.TextDocumentIdentifier) -> SourceFile | None:
    file = _file(server, document)
    return None if file and is_lexicon(path_of(file)) else file


def _cursor(
    server: RulesServer, document: lsp.TextDocumentIdentifier, position: lsp.Position
) -> _Cursor | None:
    file = _file(server, document)
    rules = file and server.project.rules_for(path_of(file))
    if not (file and rules and rules.program):
        return None
    offset = index_of(server.codec, file, position)
    return _Cursor(rules, rules.program, file, position.line + 1, offset)


def _document_changed(server: RulesServer, params: Any) -> None:
    server.follow(params.text_document.uri)


def _files_changed(server: RulesServer, params: lsp.DidChangeWatchedFilesParams) -> None:
    for change in params.changes:
        server.follow(change.uri)


def _hover(server: RulesServer, params: lsp.HoverParams) -> lsp.Hover | None:
    at = _cursor(server, params.text_document, params.position)
    if not (at and (found := help_at(at.rules, at.file, at.line, at.offset))):
        return None
    text = descriptions_markdown(found, _HOVER_WIDTH)
    return lsp.Hover(lsp.MarkupContent(lsp.MarkupKind.Markdown, text))


def _definition(server: RulesServer, params: lsp.DefinitionParams) -> list[lsp.Location]:
    at = _cursor(server, params.text_document, params.position)
    places = definitions_at(at.program, at.file, at.line, at.offset) if at else []
    return [server.location_of(item_at(place)) for place in places]


def _references(server: RulesServer, params: lsp.ReferenceParams) -> list[lsp.Location]:
    """In the files that this one uses, and in the rule files nearby that use it."""
    at = _cursor(server, params.text_document, params.position)
    if not (at and (wanted := mention_at(at.file, at.line, at.offset))):
        return []
    around = (
        file for one in server.project.around(path_of(at.file)) for file in one.files.values()
    )
    extents = (
        item_at(mention.place)
        for file in dict.fromkeys([at.file, *at.program.files, *around])
        for mention in mentions_in(file)
        if mention.is_of_same(wanted)
        and (params.context.include_declaration or not mention.declares)
    )
    return list(map(server.location_of, dict.fromkeys(extents)))


def _completion(server: RulesServer, params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
    if not (at := _cursor(server, params.text_document, params.position)):
        return []
    start, completions = completions_at(at.program, at.file, at.line, at.offset)
    typed = range_of(server.codec, Extent(at.file, at.line, start, at.offset))
    return [
        lsp.CompletionItem(
            text,
            kind=_COMPLETION_KINDS.get(kind, lsp.CompletionItemKind.Variable),
            detail=kind,
            documentation=comment or None,
            text_edit=lsp.TextEdit(typed, text),
        )
        for text, kind, comment in completions
    ]


def _outline(server: RulesServer, params: lsp.DocumentSymbolParams) -> list[lsp.DocumentSymbol]:
    file = _file(server, params.text_document)
    return outline_of(server.codec, file) if file else []


def _formatting(server: RulesServer, params: lsp.DocumentFormattingParams) -> list[lsp.TextEdit]:
    if not (file := _rule_file(server, params.text_document)):
        return []
    try:
        text = format_rules(file)
    except RuleError:
        return []  # its mistakes are on show already
    last = file.text.rpartition("\n")[2]
    end = lsp.Position(file.text.count("\n"), server.codec.client_num_units(last))
    if text == file.text:
        return []
    if "\r\n" in server.workspace.get_text_document(params.text_document.uri).source:
        text = text.replace("\n", "\r\n")
    return [lsp.TextEdit(lsp.Range(lsp.Position(0, 0), end), text)]


def _fixes(server: RulesServer, params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
    uri, lines = params.text_document.uri, range(params.range.start.line, params.range.end.line + 1)
    file = _file(server, params.text_document)
    return [
        lsp.CodeAction(
            f"Change to {problem.correction}",
            lsp.CodeActionKind.QuickFix,
            diagnostics=[server.diagnostic_of(problem)],
            is_preferred=True,
            edit=lsp.WorkspaceEdit(
                {uri: [lsp.TextEdit(range_of(server.codec, problem.extent), problem.correction)]}
            ),
        )
        for problem in (server.problems_in(path_of(file)) if file else [])
        # A problem in an earlier text would put the correction in the wrong place.
        if problem.correction and problem.extent.file == file and problem.extent.line - 1 in lines
    ]


def _colours(server: RulesServer, params: lsp.SemanticTokensParams) -> lsp.SemanticTokens:
    file = _rule_file(server, params.text_document)
    return colours_of(server.codec, file.text if file else "")
