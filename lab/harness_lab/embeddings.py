"""Sentence embeddings from a small ONNX model that is fetched once by name."""

from functools import lru_cache

import numpy as np

from harness.errors import UsageError
from harness.language.hub import fetch, load_tokenizer
from harness.user.keywords.vectors import Vector, unit

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
_WEIGHTS = "onnx/model_quantized.onnx"  # int8, 23 MB
_WAY_OUT = "Try again when Hugging Face can be reached."


class Embedder:
    """Turns a text into a vector of length 1, on one thread."""

    def __init__(self) -> None:
        tokenizer, weights = (
            fetch(MODEL, REVISION, name, way_out=_WAY_OUT) for name in ("tokenizer.json", _WEIGHTS)
        )

        import onnxruntime
        from onnxruntime.capi.onnxruntime_pybind11_state import Fail, InvalidProtobuf

        self._tokenizer = load_tokenizer(tokenizer, way_out=_WAY_OUT)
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
                f"The embedding model is damaged: delete {weights} and the file that it "
                f"links to, and it will be fetched again."
            ) from error
        self.embed = lru_cache(maxsize=8192)(self._embed)

    def _embed(self, text: str) -> Vector:
        # One text a call: an int8 model's output depends on what else is in the batch.
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        return unit(self._session.run(None, feed)[0][0].mean(axis=0))
