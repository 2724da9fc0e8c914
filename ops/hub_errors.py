"""What the Hugging Face Hub's client raises, and how to say it in one line."""

from huggingface_hub.utils import httpx  # type: ignore[attr-defined]

# Xet, which moves large files, raises RuntimeError.
HUB_FAILURES = (httpx.HTTPError, OSError, ValueError, RuntimeError)


def hub_cause(error: Exception) -> str:
    return " ".join(str(error).split())[:300] or type(error).__name__
