"""Finds a Chromium for the virtual phone."""

import os
import shutil
from pathlib import Path

from harness.errors import UsageError

_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_MAC_APPS = ("Chromium", "Google Chrome")

HOW_TO_GET_ONE = (
    "Install Chromium or Chrome (`sudo apt-get install chromium`, `brew install --cask "
    "google-chrome`), or run `python -m playwright install chromium`, or name one with "
    "HARNESS_BROWSER=PATH. `--device text` needs no browser."
)


def installed_browser(named: str | None = None) -> str | None:
    """The browser that a setting names, else one on this machine. None leaves Playwright's."""
    if named := named or os.environ.get("HARNESS_BROWSER"):
        if found := shutil.which(Path(named).expanduser()):
            return found
        raise UsageError(f"The browser {named!r} is not a program here. {HOW_TO_GET_ONE}")
    bundles = [
        f"{folder}/{name}.app/Contents/MacOS/{name}"
        for name in _MAC_APPS
        for folder in ("/Applications", Path.home() / "Applications")
    ]
    return next(filter(None, map(shutil.which, (*_COMMANDS, *bundles))), None)


async def downloaded_browser() -> str:
    """The one that `playwright install` fetches."""
    from playwright.async_api import async_playwright

    async with async_playwright() as playwright:
        program = playwright.chromium.executable_path
    if not Path(program).exists():
        raise UsageError(f"The virtual phone needs a browser, and none was found. {HOW_TO_GET_ONE}")
    return program
