"""Values for shell completion. Where none fits, the shell offers files."""

from pathlib import Path


def agents() -> list[str]:
    from harness.agents.reference import REFERENCE_AGENTS

    return [*sorted(path.stem for path in Path().glob("*.py")), *REFERENCE_AGENTS]


def devices() -> list[str]:
    from harness import plugins

    return list(plugins.devices())


def personas() -> list[str]:
    from harness import plugins

    return [*plugins.persona_source().names(), *sorted(map(str, Path().glob("*.yaml")))]


def suites() -> list[str]:
    from harness import plugins

    return list(plugins.suites())


def tasks() -> list[str]:
    from harness import plugins

    return list(plugins.tasks())
