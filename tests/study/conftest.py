from tests.run.conftest import playing, workspace  # noqa: F401
