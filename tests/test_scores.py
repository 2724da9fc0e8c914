"""Every answer key in ../shared holds the score that docs/measurements.md publishes for it."""

import re
import subprocess
import sys

import pytest

from support.shared import KEYS, ROOT, needs_shared

SLACK = 0.1  # percentage points
ROW = re.compile(r"^\| ([\w-]+) \| ([\w-]+) \| [\d,]+ \| ([\d.]+)% \|", re.MULTILINE)


def scores_in(table):
    return {(key, check): float(share) for key, check, share in ROW.findall(table)}


PUBLISHED = scores_in((ROOT / "docs" / "measurements.md").read_text())
PUBLISHED_KEYS = sorted({key for key, _ in PUBLISHED})


@needs_shared
@pytest.mark.parametrize("key", PUBLISHED_KEYS)
def test_score(key):
    done = subprocess.run([sys.executable, ROOT / "bench" / "scores.py", key], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    found = scores_in(done.stdout)
    fallen = {
        check: (found.get(check), published)
        for check, published in PUBLISHED.items()
        if check[0] == key and found.get(check, 0) < published - SLACK
    }
    assert not fallen


@needs_shared
def test_every_key_is_published():
    # templatedata is input for the tests of local cite templates, and has no score.
    assert {file.name.partition(".")[0] for file in KEYS.iterdir()} - {"templatedata"} <= set(PUBLISHED_KEYS)
