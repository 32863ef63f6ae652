"""A file's outline: a rule file's statements under their stages, or a lexicon's classes."""

from lsprotocol import types as lsp
from pygls.workspace import PositionCodec

from reviewsent.authoring.comments import comment_at
from reviewsent.authoring.saving import path_of
from reviewsent.editing.extents import item_at
from reviewsent.editing.named_files import is_lexicon
from reviewsent.errors import Place, SourceFile
from reviewsent.lsp.positions import range_of
from reviewsent.program.lexicon_file import read_lexicon
from reviewsent.syntax import nodes as n
from reviewsent.syntax.statements import parse_file

_STAGE = lsp.SymbolKind.Namespace
_Item = tuple[str, lsp.SymbolKind, Place]


def outline_of(codec: PositionCodec, file: SourceFile) -> list[lsp.DocumentSymbol]:
    items = _items(file)
    outline: list[lsp.DocumentSymbol] = []
    siblings = outline
    stage = None
    next_lines = [place.line for _, _, place in items[1:]] + [file.text.count("\n") + 2]
    for (name, kind, place), next_line in zip(items, next_lines, strict=False):
        named = range_of(codec, item_at(place))
        end = max(named.end, lsp.Position(next_line - 2, 0))
        whole = lsp.Range(lsp.Position(place.line - 1, 0), end)
        symbol = lsp.DocumentSymbol(name, kind, whole, named, comment_at(place))
        if kind == _STAGE:
            outline.append(stage := symbol)
            stage.children = siblings = []
        else:
            siblings.append(symbol)
        if stage:
            stage.range.end = end
    return outline


def _items(file: SourceFile) -> list[_Item]:
    if is_lexicon(path_of(file)):
        return [(one.name, lsp.SymbolKind.Class, one.place) for one in read_lexicon(file).classes]
    return [item for item in map(_item, parse_file(file).statements) if item]


def _item(statement: n.Statement) -> _Item | None:
    match statement:
        case n.Stage(name, place):
            return name, _STAGE, place
        case n.RuleStatement(rule=rule):
            kind = lsp.SymbolKind.Enum if rule.stage == n.ASPECT_STAGE else lsp.SymbolKind.Function
            return rule.name, kind, rule.place
        case n.Definition(name, _, _, place):
            return name, lsp.SymbolKind.Variable, place
        case n.Param(name, _, _, place):
            return name, lsp.SymbolKind.Constant, place
        case n.Classifier(name, _, _, place):
            return name, lsp.SymbolKind.Object, place
    return None
