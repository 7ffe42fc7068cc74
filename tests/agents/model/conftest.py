import pytest

from harness.llm import endpoint
from harness.llm.makers import MAKERS


@pytest.fixture(autouse=True)
def _no_outside_server_and_no_pauses(monkeypatch):
    for maker in MAKERS.values():
        monkeypatch.delenv(maker.url_variable, raising=False)
        monkeypatch.delenv(maker.key_variable, raising=False)
    monkeypatch.setattr(endpoint, "FIRST_PAUSE", 0)
