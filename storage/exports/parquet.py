"""Lines of JSON into Parquet, a row group at a time."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import RawIOBase

import pyarrow as pa
import pyarrow.parquet as pq
from msgspec import Struct

from wikiparsed.storage.release.parquet import arrow_schema, table_of_lines

_ROW_GROUP_BYTES = 16 << 20


@contextmanager
def parquet_writer(
    file: RawIOBase, record: type[Struct], shard_bytes: int
) -> Iterator[Callable[[bytes], None]]:
    schema = arrow_schema(record)
    waiting = bytearray()
    group_bytes = min(_ROW_GROUP_BYTES, shard_bytes or _ROW_GROUP_BYTES)

    def flush() -> None:
        table = table_of_lines(bytes(waiting), schema)
        waiting.clear()
        writer.write_table(table)

    def write(lines: bytes) -> None:
        waiting.extend(lines)
        if len(waiting) >= group_bytes:
            flush()

    # Statistics of long texts would stay in memory until the footer is written.
    numbers = [column.name for column in schema if column.type == pa.int64()]
    with pq.ParquetWriter(file, schema, compression="zstd", write_statistics=numbers) as writer:
        yield write
        if waiting:
            flush()
