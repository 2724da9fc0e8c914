"""Hugging Face's `datasets`, offline and in a process of its own, since it reads its settings on import."""

import os
import subprocess
import sys


def with_datasets(program, folder, *arguments):
    """What the program prints when it runs in `folder`."""
    offline = {"HF_HUB_OFFLINE": "1", "HF_DATASETS_OFFLINE": "1", "HF_HOME": str(folder / "hf")}
    command = [sys.executable, "-c", program, *arguments]
    done = subprocess.run(command, cwd=folder, env=os.environ | offline, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout
