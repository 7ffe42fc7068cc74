"""The environments of a process share one event loop, browser and simulated user."""

import os
from contextlib import ExitStack
from dataclasses import dataclass
from threading import Lock

from harness import plugins
from harness.errors import UsageError
from harness.packs import Pack
from harness.rollout.settings import Settings
from harness.rollout.stage import Stage, open_stage
from harness.run.background import Background


@dataclass
class Shared:
    key: tuple[int, str]
    background: Background
    stage: Stage
    holders: int = 0


_shared: dict[tuple[int, str], Shared] = {}
_lock = Lock()


def use_packs(settings: Settings) -> None:
    """Packs belong to the whole process, and change its people's histories."""
    is_in_use = any(process == os.getpid() for process, _ in _shared)
    if is_in_use and set(map(Pack.at, settings.packs)) != set(plugins.packs()):
        raise UsageError(
            "Another environment of this process has other packs. Close it, or give both the same."
        )
    plugins.use_packs(settings.packs)


def hold(settings: Settings) -> Shared:
    device = settings.device, settings.screen, settings.browser
    # By process too, since a forked child has its parent's table but not its threads.
    key = os.getpid(), repr((device, settings.user, settings.matcher, settings.user_flags))
    with _lock:
        use_packs(settings)
        if key not in _shared:
            with ExitStack() as unless_opened:
                unless_opened.callback((background := Background()).close)
                _shared[key] = Shared(key, background, background.enter(open_stage(settings)))
                unless_opened.pop_all()
        _shared[key].holders += 1
        return _shared[key]


def release(shared: Shared) -> None:
    with _lock:
        shared.holders -= 1
        if not shared.holders:
            _shared.pop(shared.key).background.close()
