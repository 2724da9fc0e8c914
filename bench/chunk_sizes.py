"""Measure exported chunks as a model reads them: how many are over the budget, and how many are scraps.

python bench/chunk_sizes.py RUN [--max-tokens 256] [--tokenizer NAME]
"""

import argparse
import json
import subprocess
import sys

from tokenizers import Tokenizer

SCRAP = 20


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    cli.add_argument("run")
    cli.add_argument("--max-tokens", type=int, default=256)
    cli.add_argument("--tokenizer", default="sentence-transformers/all-MiniLM-L6-v2")
    options = cli.parse_args()
    tokenizer = Tokenizer.from_pretrained(options.tokenizer).compile()

    def size(text: str, special: bool) -> int:
        return len(tokenizer.encode(text, add_special_tokens=special, padding=None, truncation=None))

    budget = ["--max-tokens", str(options.max_tokens), "--tokenizer", options.tokenizer]
    command = [sys.executable, "-P", "-m", "wikiparsed.ops.cli", "export", "chunks", options.run, *budget]
    chunks = [json.loads(line) for line in subprocess.check_output(command).splitlines()]
    whole = [size(f"{chunk['context']}\n\n{chunk['text']}", special=True) for chunk in chunks]
    scraps = sum(size(chunk["text"], special=False) < SCRAP for chunk in chunks)
    print(f"{len(chunks):,} chunks; the longest has {max(whole)} tokens with its context")
    print(f"over the budget: {sum(tokens > options.max_tokens for tokens in whole)}")
    print(f"text under {SCRAP} tokens: {scraps / len(chunks):.2%}")


if __name__ == "__main__":
    main()
