"""Parquet, a batch of rows at a time."""

from collections.abc import Iterator
from typing import IO

from reviewsent.corpus.formats.damage import damaged, guarded
from reviewsent.corpus.table import Record, Table
from reviewsent.errors import ReviewsentError


def read_parquet(source: str, stream: IO[bytes]) -> list[Table]:
    try:
        from pyarrow.parquet import ParquetFile
    except ImportError as error:
        raise ReviewsentError(
            f"{source}: reading Parquet needs an extra: pip install 'reviewsent[parquet]'"
        ) from error

    with damaged(source, "Parquet"):
        file = ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
        columns = file.schema_arrow.names

    def records() -> Iterator[Record]:
        batches = (batch.to_pylist() for batch in file.iter_batches(512, use_threads=False))
        rows = (cells for batch in guarded(source, "Parquet", batches) for cells in batch)
        for row, cells in enumerate(rows, 1):
            yield Record(row, cells)

    return [Table(source, columns, records())]
