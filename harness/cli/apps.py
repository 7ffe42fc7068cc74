"""List the apps on the phone, picture their screens, or check them."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from harness import plugins
from harness.cli import options
from harness.cli.output import print_json, print_table
from harness.errors import UsageError, did_you_mean
from harness.plural import plural


def command(
    ids: Annotated[list[str] | None, Argument(metavar="APP", help="All by default.")] = None,
    json: options.Json = False,
    gallery: Annotated[
        Path | None, Option(metavar="DIR", help="Save each app's screens there, as PNG files.")
    ] = None,
    check: Annotated[
        bool,
        Option("--check", help="Crawl at random for crashes, dead controls and clipped text."),
    ] = False,
    steps: Annotated[int, Option(metavar="N", min=1, help="How long to crawl each app.")] = 250,
    persona: options.FirstPersona = None,
    seed: options.Seed = 0,
    browser: options.Browser = None,
) -> None:
    """List the apps on the phone, with every name that OpenApp takes."""
    known = plugins.apps()
    if unknown := [name for name in ids or () if name not in known]:
        hint = did_you_mean(unknown[0], known)
        raise UsageError(f"There is no app {unknown[0]!r}.{hint} `harness apps` lists them.")
    apps = [known[name] for name in ids or known]
    if gallery is not None or check:
        import asyncio

        from harness.report.gallery import save_gallery, tour
        from harness.selection import load_persona, select_personas

        owner = load_persona(select_personas(persona)[0])
        crawls = asyncio.run(tour(apps, owner, browser=browser, steps=steps, seed=seed))
        faults = sorted(fault for crawl in crawls.values() for fault in crawl.faults if check)
        if gallery is not None:
            save_gallery(crawls, gallery)
        screens = plural(sum(len(crawl.screens) for crawl in crawls.values()), "kind")
        found = f", {plural(len(faults), 'fault')}" * check + f", saved in {gallery}" * bool(
            gallery
        )
        print(*faults, f"{plural(len(apps), 'app')}, {screens} of screen{found}.", sep="\n")
        raise Exit(int(bool(faults)))
    if json:
        print_json(
            [{"id": a.id, "name": a.name, "package": a.package, "aliases": a.aliases} for a in apps]
        )
    else:
        rows = ((app.id, app.name, app.package, ", ".join(app.aliases)) for app in apps)
        print_table(("Id", "Name", "Package", "Aliases"), rows)
