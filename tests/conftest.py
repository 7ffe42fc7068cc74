import gc
from functools import cache

import pytest

from harness import plugins
from harness.phone.text import text_phone
from harness.user.offline import load_matcher
from harness.user.users import Users

gc.set_threshold(50_000)  # as the command does; it saves a tenth of the time


@cache
def _load(spec):
    return plugins.persona_source().load(spec)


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
