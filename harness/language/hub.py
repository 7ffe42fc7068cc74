"""Fetches a pinned model's files from Hugging Face, once."""

from typing import Any

from harness.errors import UsageError


def fetch(model: str, revision: str, filename: str, *, way_out: str) -> str:
    """The file's path in the cache. `way_out` tells the user what to do if it cannot be had."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(model, filename, revision=revision)
    if isinstance(cached, str):
        return cached
    try:
        return hf_hub_download(model, filename, revision=revision)
    except Exception as error:
        # The hub passes on its HTTP client's errors, whose classes differ between its versions.
        cause = error.__cause__ or error
        raise UsageError(
            f"Could not fetch the model {model} from Hugging Face "
            f"({type(cause).__name__}: {cause}). {way_out}"
        ) from error


def load_tokenizer(path: str, *, way_out: str = "") -> Any:
    from tokenizers import Tokenizer

    try:
        return Tokenizer.from_file(path)
    except Exception as error:  # The library raises no narrower class.
        raise UsageError(
            f"A model's tokenizer is damaged: delete {path} and the file that it links to, and it "
            f"will be fetched again. {way_out}".strip()
        ) from error
