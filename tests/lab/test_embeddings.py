import huggingface_hub
import pytest

from harness.errors import UsageError
from harness_lab import embeddings


def test_a_cached_model_needs_no_network(monkeypatch):
    embeddings.Embedder()
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", None)
    film, movie, time = map(embeddings.Embedder().embed, ["Which film?", "What movie?", "When?"])
    assert film @ movie > film @ time


def test_a_damaged_model_is_named(monkeypatch, tmp_path):
    damaged, fetch = tmp_path / "model.onnx", embeddings.fetch
    damaged.write_text("not a model")
    monkeypatch.setattr(
        embeddings, "fetch", lambda *a, **k: str(damaged) if "onnx" in a[2] else fetch(*a, **k)
    )
    with pytest.raises(UsageError, match="damaged"):
        embeddings.Embedder()
