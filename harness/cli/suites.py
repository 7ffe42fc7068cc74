"""List the suites, with their versions and fingerprints."""

from typing import Annotated

from typer import Exit, Option

from harness.cli import options
from harness.cli.output import print_json, print_table, printable


def command(
    check: Annotated[
        bool, Option("--check", help="Take each fingerprint anew, and fail if it has moved.")
    ] = False,
    suite: options.Suite = None,
    json: options.Json = False,
) -> None:
    """List the suites. A fingerprint covers the worlds, screens, replies and verdicts of a version."""
    import asyncio
    import sys

    from harness import plugins
    from harness.suite.cases import find_suite, select_cases
    from harness.suite.fingerprint import Played, fingerprint

    suites = [find_suite(suite)] if suite else list(plugins.suites().values())
    played: Played = {}
    found = {
        s: asyncio.run(fingerprint(s, played)) if check or not s.fingerprint else s.fingerprint
        for s in suites
    }
    sizes = {s: len(select_cases(s.name)) * s.trials for s in suites}
    if json:
        keys = ("name", "version", "episodes", "fingerprint")
        print_json(
            [dict(zip(keys, (s.name, s.version, sizes[s], found[s]), strict=True)) for s in suites]
        )
    else:
        rows = ((s.name, str(s.version), f"{sizes[s]:,}", found[s], s.about) for s in suites)
        print_table(("Suite", ">Version", ">Episodes", "Fingerprint", "Holds"), rows)
    moved = [s for s in suites if s.fingerprint not in ("", found[s])]
    for s in moved:
        print(
            printable(
                f"{s.name} is no longer version {s.version}, whose fingerprint is {s.fingerprint}. "
                f"Undo the change, or declare version {s.version + 1} with {found[s]}."
            ),
            file=sys.stderr,
        )
    if moved:
        raise Exit(1)
