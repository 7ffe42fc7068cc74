"""Sentence embeddings from a small ONNX model that is fetched once by name."""

from functools import lru_cache
from typing import TYPE_CHECKING

from harness.errors import UsageError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
_WEIGHTS = "onnx/model_quantized.onnx"  # int8, 23 MB
_OPENING = 0.7
"""The weight of the first two words, which tell "When...?" from "Where...?", beside the whole."""
_WAY_OUT = (
    "To run without it, use the keyword-only matcher: `--matcher keywords`, "
    'or `matcher = "keywords"` in harness.toml.'
)


def _fetch(filename: str) -> str:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(MODEL, filename, revision=REVISION)
    if isinstance(cached, str):
        return cached
    try:
        return hf_hub_download(MODEL, filename, revision=REVISION)
    except Exception as error:
        # The hub passes on its HTTP client's errors, whose classes differ between its versions.
        cause = error.__cause__ or error
        raise UsageError(
            f"Could not fetch the simulated user's model {MODEL} from Hugging Face "
            f"({type(cause).__name__}: {cause}). {_WAY_OUT}"
        ) from error


class Embedder:
    """Turns a text into a vector of length 1, on one thread."""

    def __init__(self) -> None:
        tokenizer, weights = _fetch("tokenizer.json"), _fetch(_WEIGHTS)

        import onnxruntime
        from onnxruntime.capi.onnxruntime_pybind11_state import Fail, InvalidProtobuf
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(tokenizer)
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(128)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        try:
            self._session = onnxruntime.InferenceSession(
                weights, options, providers=["CPUExecutionProvider"]
            )
        except (Fail, InvalidProtobuf) as error:
            raise UsageError(
                f"The simulated user's model is damaged: delete {weights} and the file that it "
                f"links to, and it will be fetched again. {_WAY_OUT}"
            ) from error
        self.embed = lru_cache(maxsize=8192)(self._embed)

    def _embed(self, text: str) -> "NDArray[np.float32]":
        import numpy as np

        # One text a call: an int8 model's output depends on what else is in the batch.
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        return _pooled(self._session.run(None, feed)[0][0])


def _pooled(tokens: "NDArray[np.float32]") -> "NDArray[np.float32]":
    import numpy as np

    whole, opening = tokens.mean(axis=0), tokens[1:3].mean(axis=0)
    both = np.hstack([whole / np.linalg.norm(whole), _OPENING * opening / np.linalg.norm(opening)])
    return np.asarray(both / np.linalg.norm(both), dtype=np.float32)
