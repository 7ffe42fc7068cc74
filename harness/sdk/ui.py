"""The UI kit: screens are pure functions from the world to a tree of these components."""

from harness.ui import *  # noqa: F403
from harness.ui import __all__ as __all__
