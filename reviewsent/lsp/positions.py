"""Between our characters and the units in which the client counts a line."""

from pathlib import Path

from lsprotocol import types as lsp
from pygls.uris import to_fs_path
from pygls.workspace import PositionCodec

from reviewsent.editing.extents import Extent
from reviewsent.errors import Place, SourceFile


def path_at(uri: str) -> Path | None:
    """None for a document that is no file, such as one that was never saved."""
    path = to_fs_path(uri)
    return Path(path).resolve() if path else None


def index_of(codec: PositionCodec, file: SourceFile, position: lsp.Position) -> int:
    line = Place(file, position.line + 1).source_line
    within = lsp.Position(0, min(position.character, codec.client_num_units(line)))
    return codec.position_from_client_units([line], within).character


def range_of(codec: PositionCodec, extent: Extent) -> lsp.Range:
    line = Place(extent.file, extent.line).source_line
    start, end = (codec.client_num_units(line[:index]) for index in (extent.start, extent.end))
    return lsp.Range(lsp.Position(extent.line - 1, start), lsp.Position(extent.line - 1, end))
