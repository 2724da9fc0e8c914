"""Ask "LABEL of TITLE" for each infobox fact of the answer keys, over the exported chunks.

    python bench/retrieval.py [KEY...] [--runs FOLDER] [-v] [-- OPTIONS OF export chunks]

A fact is found if one of the five best chunks of the whole wiki is from its article and holds its value.
Values are compared by letters and digits. The model is fetched from Hugging Face at the first use.
--runs keeps the runs and their vectors and uses them again, and -v prints each miss.
"""

import argparse
import gzip
import json
import re
import shelve
import sys
import tempfile
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from peers import CTL, DUMPS, call
from rank_bm25 import BM25Okapi
from scores import dump_of, key_files
from tokenizers import Tokenizer

KEYS = ("ltgwiki-page", "enwiki-modern", "papwiki", "igwiki")
MODEL = "Xenova/all-MiniLM-L6-v2"
MODEL_TOKENS = 256  # what the model was trained to read
TOP = 5
BATCH = 16
Scores = NDArray[np.float32]  # a row for each question, a column for each chunk


def letters(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text)).casefold()


def bm25(questions: list[str], passages: list[str], _: Path) -> Scores:
    def words(text: str) -> list[str]:
        return re.findall(r"\w+", text.casefold())

    index = BM25Okapi(list(map(words, passages)))
    return np.array([index.get_scores(words(question)) for question in questions], dtype=np.float32)


def minilm(questions: list[str], passages: list[str], kept: Path) -> Scores:
    """`kept` holds the vectors, so that a change to some chunks costs only those."""
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json")).compile()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    model = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"), options)

    def embed(texts: list[str]) -> Scores:
        whole = [list(tokenizer.encode(text, padding=None, truncation=None).ids) for text in texts]
        tokens = [one[:-1][: MODEL_TOKENS - 1] + one[-1:] for one in whole]  # the end mark stays
        order = np.argsort(list(map(len, tokens)))  # alike in length, so little is padding
        sums = []
        for start in range(0, len(texts), BATCH):
            batch = [tokens[at] for at in order[start : start + BATCH]]
            ids = np.array([one + [0] * (len(batch[-1]) - len(one)) for one in batch], dtype=np.int64)
            mask = np.sign(ids)
            states = model.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": ids * 0})[0]
            sums.append((states * mask[..., None]).sum(axis=1))
        vectors = np.concatenate(sums)[np.argsort(order)]
        return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), dtype=np.float32)

    with shelve.open(str(kept)) as vectors:
        if new := [text for text in dict.fromkeys(questions + passages) if text not in vectors]:
            vectors.update(zip(new, embed(new), strict=True))
        asked, held = (np.array([vectors[text] for text in texts]) for texts in (questions, passages))
    return np.asarray(asked @ held.T, dtype=np.float32)


RETRIEVERS: dict[str, Callable[[list[str], list[str], Path], Scores]] = {"BM25": bm25, "MiniLM": minilm}


def read_lines(text: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in text.split("\n") if line]


def measure(name: str, run: Path, export_options: list[str], retrievers: list[str], verbose: bool) -> str:
    if not run.exists():
        call(CTL, "run", dump_of(name), "-o", run, "--no-release", "--workers", 1)
    chunks = read_lines(call(CTL, "export", "chunks", run, "--workers", 1, *export_options))
    pages = read_lines(gzip.decompress(key_files()[name].read_bytes()).decode())
    facts = [(page["title"], label, value) for page in pages for label, value in page["facts"]]
    questions = [f"{label.strip('•-: ')} of {title}" for title, label, _ in facts]
    passages = [f"{chunk['context']}\n\n{chunk['text']}" for chunk in chunks]
    shares = []
    for retriever in retrievers:
        scores = RETRIEVERS[retriever](questions, passages, run.with_name(f"{name}-vectors"))
        best = np.argsort(-scores, axis=1, kind="stable")[:, :TOP]
        found = 0
        for question, (title, _, value), places in zip(questions, facts, best, strict=True):
            own = [chunks[at]["text"] for at in places if chunks[at]["title"] == title]
            if any(letters(value) in letters(text) for text in own):
                found += 1
            elif verbose:
                print(f"{retriever}: {question}: {value[:80]} ({len(own)} from its article)", file=sys.stderr)
        shares.append(f"{100 * found / len(facts):.1f}%")
    return f"| {name} | {len(chunks):,} | {len(facts):,} | {' | '.join(shares)} |"


def main() -> None:
    words = sys.argv[1:]
    cut = words.index("--") if "--" in words else len(words)
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    cli.add_argument("keys", nargs="*", default=KEYS)
    cli.add_argument("--runs", type=Path)
    cli.add_argument("--only", choices=RETRIEVERS)
    cli.add_argument("-v", action="store_true")
    options = cli.parse_args(words[:cut])
    if not DUMPS.is_dir():
        sys.exit(f"Skipped: the sample dumps are not in {DUMPS}.")
    retrievers = [options.only] if options.only else list(RETRIEVERS)
    print(f"| key | chunks | questions | {' | '.join(retrievers)} |")
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.keys:
            run = (options.runs or Path(scratch)) / name
            print(measure(name, run, words[cut + 1 :], retrievers, options.v), flush=True)


if __name__ == "__main__":
    main()
