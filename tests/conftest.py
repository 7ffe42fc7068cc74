import gc
import re
from functools import cache

import pytest

from harness import plugins, selection
from harness.phone.text import text_phone
from harness.user.offline import load_matcher
from harness.user.users import Users

gc.set_threshold(50_000)  # as the command does; it saves a tenth of the time


SLOWEST_FILES = ("test_fingerprints.py", "test_android_path.py")

_live = selection._live
_load = cache(_live)


def _live_once(spec):
    """A run keeps four people at hand, so the tests' runs would live the same lives again."""
    is_ours = spec == "maya" or re.fullmatch(r"(seed|busy|mirror):\d{1,2}", spec)
    return _load(spec) if is_ours and not plugins.packs() else _live(spec)


selection._live = _live_once


def pytest_collection_modifyitems(items):
    """At the end, a slow file would leave the other workers idle."""
    items.sort(key=lambda item: item.path.name not in SLOWEST_FILES)


@pytest.fixture(scope="session")
def load_persona():
    """Loads each persona once for all tests. Fork its world before writing to it."""
    return _load


@pytest.fixture
def maya():
    return _load("maya")


@pytest.fixture
def world(maya):
    return maya.world.fork()


@pytest.fixture
def phone():
    return text_phone(plugins.apps())


@pytest.fixture(scope="session")
def user_for():
    return Users(load_matcher("keywords")).for_scenario
