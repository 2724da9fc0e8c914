"""Read one column of text back from an export, streamed."""

import io
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

from wikiparsed.errors import UnusableInputError
from wikiparsed.storage.exports.destination import DATA, file_format, named_format
from wikiparsed.storage.output import STDOUT

_LONGEST_LINE = 128 << 20


def read_column(path: Path, column: str) -> Iterator[str]:
    """The column's values, with null as empty. `-` is JSONL on standard input."""
    files = [path] if path == STDOUT or not path.is_dir() else _shards(path)
    if not files or (path != STDOUT and not path.exists()):
        raise UnusableInputError(
            f"{path} is no export; name a .jsonl or .parquet file, or a folder of shards"
        )
    readers = [_from_parquet if file_format(file) == "parquet" else _from_jsonl for file in files]
    return chain.from_iterable(read(file, column) for read, file in zip(readers, files, strict=True))


def _shards(folder: Path) -> list[Path]:
    """Of an export's folder, or of one wiki's folder in it."""
    found = chain(folder.glob("part-*"), folder.glob(f"{DATA}/*/part-*"))
    return sorted(filter(named_format, found))


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    with ExitStack() as stack:
        file: Any = sys.stdin.buffer if path == STDOUT else stack.enter_context(path.open("rb"))
        if packing := file_format(path).partition(".")[2]:
            file = stack.enter_context(_unpacked(file, path, packing))
        yield file


@contextmanager
def _unpacked(file: Any, path: Path, packing: str) -> Iterator[Any]:
    # Arrow's reader, unlike zstandard's, refuses a file that is cut short.
    import pyarrow as pa

    try:
        yield io.BufferedReader(pa.CompressedInputStream(file, "gzip" if packing == "gz" else "zstd"))
    except OSError as error:
        raise UnusableInputError(f"{path} is damaged ({error}); export it again") from None


def _from_jsonl(path: Path, column: str) -> Iterator[str]:
    record = msgspec.defstruct("Record", [("value", str | None)], rename={"value": column})
    decoder = msgspec.json.Decoder(record)
    with _opened(path) as file:
        for number, line in enumerate(iter(lambda: file.readline(_LONGEST_LINE), b""), start=1):
            try:
                if text := line.decode("utf-8-sig").strip():
                    yield msgspec.structs.astuple(decoder.decode(text))[0] or ""
            except msgspec.ValidationError as error:
                raise UnusableInputError(
                    f"line {number} of {path} has no text in {column!r} ({error}); name another --column"
                ) from None
            except (msgspec.DecodeError, UnicodeDecodeError) as error:
                raise UnusableInputError(
                    f"line {number} of {path} is not JSON in UTF-8 ({error}); export the file again"
                ) from None


def _from_parquet(path: Path, column: str) -> Iterator[str]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        with pq.ParquetFile(path, pre_buffer=False, buffer_size=1 << 20) as file:
            kinds = (pa.string(), pa.large_string(), pa.string_view())
            texts = [field.name for field in file.schema_arrow if field.type in kinds]
            if column not in texts:
                raise UnusableInputError(f"{path} has no text in {column!r}; it has text in {texts}")
            for batch in file.iter_batches(batch_size=128, columns=[column], use_threads=False):
                yield from (text or "" for text in batch.column(0).to_pylist())
    except (pa.ArrowException, OSError) as error:
        cause = " ".join(str(error).split())
        raise UnusableInputError(f"{path} is not readable Parquet ({cause}); export it again") from None
