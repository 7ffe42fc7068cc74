import huggingface_hub
import pytest

from harness.errors import UsageError
from harness.language.entailment import entailment_model, implies, require_model


def test_a_text_implies_its_paraphrase_and_not_its_opposite():
    assert implies("I've caught a bug and have to rest.", "I am ill.") > 0.9
    assert implies("Do NOT water the plants.", "Please water the plants.") < 0.1


@pytest.mark.parametrize("text", ["", "🙂" * 500, "word " * 5000, "\ud83d", "[SEP] \0"], ids=len)
def test_any_text_can_be_read(text):
    assert 0 <= implies(text, "I am ill.") <= 1


def test_a_reading_does_not_depend_on_those_before_it():
    model = entailment_model()
    first = model.log_odds("See you at 7.", "We will meet.")
    model.log_odds("Something much longer, read in between.", "It is long.")
    model.vector.cache_clear()
    assert model.log_odds("See you at 7.", "We will meet.") == first


def test_a_failed_download_names_the_cause_and_the_fix(monkeypatch):
    def refuse(*args, **kwargs):
        raise ConnectionError("no route")

    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *a, **k: None)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse)
    with pytest.raises(UsageError, match=r"no route.*HF_HOME"):
        require_model()


def test_a_file_that_was_cut_short_is_named(monkeypatch, tmp_path):
    (tmp_path / "short").write_text("{")
    monkeypatch.setattr(
        huggingface_hub, "try_to_load_from_cache", lambda *a, **k: str(tmp_path / "short")
    )
    with pytest.raises(UsageError, match=r"damaged: delete .*short"):
        require_model()
