"""Saves a phone's screens as bytes that another world, or another process, can take up."""

import io
import pickle
from collections.abc import Mapping
from typing import Any

import cloudpickle

from harness.phone.ui_state import UiState
from harness.ui.screen import App
from harness.world import World

_WORLD = "the world"


def save_screens(ui_state: UiState) -> bytes:
    """A dialog holds closures, hence cloudpickle. The world and the apps are saved by name."""
    names = {id(app): key for key, app in ui_state.apps.items()} | {id(ui_state.world): _WORLD}

    class Saver(cloudpickle.Pickler):  # type: ignore[misc]
        def persistent_id(self, value: object) -> str | None:
            return names.get(id(value))

    Saver(saved := io.BytesIO()).dump(ui_state)
    return saved.getvalue()


def load_screens(saved: bytes, world: World, apps: Mapping[str, App]) -> UiState:
    class Loader(pickle.Unpickler):
        def persistent_load(self, name: Any) -> object:
            return world if name == _WORLD else apps[name]

    ui_state: UiState = Loader(io.BytesIO(saved)).load()
    return ui_state
