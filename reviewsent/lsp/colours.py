"""Semantic tokens, which colour a rule file in an editor that has no grammar for it."""

from lsprotocol import types as lsp
from pygls.workspace import PositionCodec
from pygments import token

from reviewsent.editing.lexer import RulesLexer

_TYPES = {
    token.Comment.Single: "comment",
    token.String: "string",
    token.Keyword: "keyword",
    token.Number: "number",
    token.Operator: "operator",
    token.Name.Function: "function",
    token.Name.Builtin: "type",
}
LEGEND = lsp.SemanticTokensLegend(token_types=list(_TYPES.values()), token_modifiers=[])


def colours_of(codec: PositionCodec, text: str) -> lsp.SemanticTokens:
    """Five numbers a token; its line and its start count from the token before."""
    data: list[int] = []
    lexer, last_row, last_start = RulesLexer(), 0, 0
    for row, line in enumerate(text.split("\n")):
        for index, kind, piece in lexer.get_tokens_unprocessed(line):
            if kind in _TYPES:
                start, length = codec.client_num_units(line[:index]), codec.client_num_units(piece)
                offset = start - last_start if row == last_row else start
                data += [row - last_row, offset, length, list(_TYPES).index(kind), 0]
                last_row, last_start = row, start
    return lsp.SemanticTokens(data)
