"""The `harness` command. Only the module of the command that was called is imported."""

import atexit
import errno
import gc
import io
import os
import platform
import sys
from collections.abc import Sequence

from harness.cli import registry
from harness.cli.output import printable
from harness.errors import HarnessError, UsageError, did_you_mean

_ABOUT = "Usual measures whether a phone agent does what this person wanted."
COMPLETING = "_HARNESS_COMPLETE"
"""The variable that a shell sets when it wants completions."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns 0, 1 when work is left undone or a check fails, or 2 for a wrong call."""
    if arguments is None:
        atexit.register(gc.freeze)  # Collecting a whole phone on the way out takes 0.4 s.
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal may not have every character. A file or a pipe must lose none.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    try:
        status = _dispatch(*(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except HarnessError as error:
        print(printable(f"Error: {error}"), file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        cause = f"Cannot write {error.filename or 'the output'}: {error.strerror}."
        print(printable(f"Error: {cause} Free some disk space, and try again."), file=sys.stderr)
        try:
            sys.stdout.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _dispatch(name: str = "--help", *arguments: str) -> int:
    if platform.system() == "Windows":
        raise UsageError("Usual needs Linux or macOS. On Windows, run it in WSL (`wsl --install`).")
    if os.environ.get(COMPLETING):
        from harness.cli.completion import complete

        complete()  # and exit
    if name == "help" and arguments:
        return _dispatch(arguments[0], "--help")
    if name in ("--help", "-h", "help"):
        print(_overview())
        return 0
    if name == "--version":
        from importlib.metadata import version

        print(f"usual-harness {version('usual-harness')}")
        return 0
    if name not in registry.BUILT_IN and name not in (known := registry.commands()):
        raise UsageError(
            f"There is no command {name!r}.{did_you_mean(name, known)} `harness --help` lists them."
        )
    from harness.cli.config import defaults_for

    # Each step builds and drops thousands of small objects, none of them in a cycle.
    gc.set_threshold(50_000)
    command = registry.load(name)
    helping = "--help" in arguments or "-h" in arguments
    try:
        command.main(
            list(arguments),
            prog_name=f"harness {name}",
            default_map=None if helping else defaults_for(name, command, arguments),
            help_option_names=["-h", "--help"],
            max_content_width=100,
        )
    except SystemExit as exit:
        if not isinstance(exit.code, int | None):
            raise
        return exit.code or 0
    return 0


def _overview() -> str:
    commands = registry.commands()
    width = max(map(len, commands))
    rows = (f"  {name:{width}}  {registry.summary(target)}" for name, target in commands.items())
    return "\n".join(
        [
            f"Usage: harness COMMAND [OPTIONS]\n\n{_ABOUT}\n\nCommands:",
            *rows,
            "\n`harness COMMAND --help` lists a command's options; harness.toml can set their defaults.",
            "`harness --version` prints the version. Start with: harness eval --agent oracle --limit 10",
        ]
    )
