"""Count tokens: those of an export, and those of a chunk that is being cut."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct
from tokenizers import CompiledTokenizer, Tokenizer

from wikiparsed.errors import UnusableInputError, WikiparsedError
from wikiparsed.ops.hub_errors import HUB_FAILURES, hub_cause
from wikiparsed.storage.exports.reading import read_column

_BATCH_CHARACTERS = 1 << 20


class TokenCount(Struct):
    tokenizer: str
    documents: int = 0
    characters: int = 0
    tokens: int = 0


def count_tokens(path: Path, tokenizer_name: str, column: str) -> TokenCount:
    """Tokens of the text alone: no special tokens, padding or truncation."""
    texts = read_column(path, column)
    tokenizer = load_tokenizer(tokenizer_name)
    count = TokenCount(tokenizer_name)
    for batch in _batches(texts):
        encodings = tokenizer.encode_batch(
            batch, add_special_tokens=False, encode_special_tokens=True, padding=None, truncation=None
        )
        count.documents += len(batch)
        count.characters += sum(map(len, batch))
        count.tokens += sum(map(len, encodings))
    return count


def token_count(tokenizer: CompiledTokenizer, text: str, special: bool = False) -> int:
    """With `special`, as a model is given it. A tokenizer's file may ask for padding and truncation."""
    return len(
        tokenizer.encode(
            text, add_special_tokens=special, encode_special_tokens=True, padding=None, truncation=None
        )
    )


def load_tokenizer(name: str) -> CompiledTokenizer:
    local = Path(name) / "tokenizer.json" if Path(name).is_dir() else Path(name)
    if local.exists() or local.suffix == ".json":
        try:
            return Tokenizer.from_file(local).compile()
        except (OSError, ValueError) as error:
            raise UnusableInputError(f"{local} is no tokenizer ({error}); name a tokenizer.json") from None
    try:
        return Tokenizer.from_pretrained(name).compile()
    except HUB_FAILURES as error:
        raise WikiparsedError(
            f"could not get the tokenizer {name} from the Hub ({hub_cause(error)}); "
            "check the name, or give --tokenizer the path of a tokenizer.json"
        ) from None


def _batches(texts: Iterable[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for text in texts:
        batch.append(text)
        size += len(text) + 1
        if size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
