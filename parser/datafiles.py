"""The YAML files under `data/`."""

from functools import cache
from pathlib import Path
from typing import Any, Final

import yaml

DATA: Final = Path(__file__).with_name("data")


@cache
def load_data(folder: str, name: str) -> dict[str, Any]:
    """The content of `data/FOLDER/NAME.yaml`, or nothing where a language has no such file."""
    path = DATA / folder / f"{name}.yaml"
    # A language code comes from the dump, so it must not lead out of the folder.
    if path.parent != DATA / folder or not path.is_file():
        return {}
    return yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader) or {}
