"""Optional dependencies, and how to get one that is missing."""

import shlex
import sys
from importlib.util import find_spec

from harness.errors import UsageError


class MissingExtra(UsageError, ImportError):
    """The message holds the command that installs it."""


def require_extra(extra: str, *modules: str) -> None:
    if absent := [module for module in modules if find_spec(module) is None]:
        # This very Python: its pip then adds to the installed usual-harness, wherever that is from.
        raise MissingExtra(
            f"This needs {', '.join(absent)}, from the {extra} extra. Install it with:\n"
            f'  {shlex.quote(sys.executable)} -m pip install "usual-harness[{extra}]"'
        )
