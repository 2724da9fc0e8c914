"""Phonetic transcriptions and respellings."""

from wikiparsed.parser.builtins.call import BuiltinCall
from wikiparsed.parser.datafiles import load_data


def transcription(call: BuiltinCall, sounds: str) -> str:
    """In square brackets, unless the author gave slashes or brackets."""
    if not sounds or sounds[0] in "/[⟨" or sounds.startswith("&#91;"):
        return sounds
    return f"&#91;{sounds}&#93;"


def phonemes(call: BuiltinCall) -> str:
    """One phoneme an argument, in IPA or in ASCII, after any labels for the accent."""
    data = load_data("words", "english_phonemes")
    labels, spellings = data["labels"], data["phonemes"]
    parts = call.items()
    start = next((index for index, part in enumerate(parts) if part.lower() not in labels), len(parts))
    sounds = "".join([spellings.get(part, part) for part in parts[start:]])
    lead = "".join([labels[part.lower()] for part in parts[:start]])
    return f"{lead}/{sounds}/" if sounds else ""


def respelling(call: BuiltinCall) -> str:
    """Syllables joined by hyphens; `_` parts two words."""
    text = "-".join(call.items()).replace("-_", "_").replace("_-", "_").replace("_", " ")
    return text and f"<i>{text.replace('--', '-')}</i>"
