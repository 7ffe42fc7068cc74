import os

import pytest

from harness_emulator.shell import filling


@pytest.fixture(scope="session")
def needs():
    """Skips for want of a system tool, except in CI, where nothing may be skipped."""

    def check(missing):
        if missing:
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(
                f"needs {', '.join(missing)}; see scripts/android-tools"
            )

    return check


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(filling, "cache_folder", lambda: tmp_path / "apks")
