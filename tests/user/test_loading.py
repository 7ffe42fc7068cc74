import json
import subprocess
import sys

import huggingface_hub
import pytest

from harness.errors import UsageError
from harness.user.neural.reading import NeuralReader
from harness.user.offline import load_matcher


def refuse(*args, **kwargs):
    raise ConnectionError("no route")


def test_a_matcher_is_loaded_once_and_describes_itself(matcher):
    description = json.loads(json.dumps(matcher.description))
    assert load_matcher(description["name"]) is matcher
    assert (description["revision"] is None) == (description["name"] == "keywords")


def test_an_unknown_matcher_is_refused():
    with pytest.raises(UsageError, match="keywords"):
        load_matcher("regex")


def test_a_failed_fetch_gives_the_cause_and_the_fix(monkeypatch):
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *args, **kwargs: None)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse)
    with pytest.raises(UsageError, match=r"no route.*Connect to the network"):
        NeuralReader()


def test_the_keyword_matcher_imports_nothing_heavy():
    code = (
        "import sys; from harness.user.offline import load_matcher; load_matcher('keywords');"
        "assert not {'onnxruntime', 'tokenizers', 'huggingface_hub'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
