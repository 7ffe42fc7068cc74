import pytest

from harness.llm import endpoint


@pytest.fixture(autouse=True)
def _no_outside_server_and_no_pauses(monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.setattr(endpoint, "FIRST_PAUSE", 0)
