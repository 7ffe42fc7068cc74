"""Set up Android emulators for runs."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from harness.errors import DeviceError, UsageError
from harness.extras import require_extra

if TYPE_CHECKING:
    from harness_emulator.sdk.tools import Sdk

app = typer.Typer(add_completion=False, rich_markup_mode=None, no_args_is_help=True)


@app.callback()
def emulator() -> None:
    """Set up Android emulators for runs."""


@app.command()
def setup(
    avd: Annotated[
        str, typer.Option(metavar="NAME", help="The virtual device to create, or to reuse.")
    ] = "usual",
    accept_licenses: Annotated[
        bool, typer.Option("--accept-licenses", help="Accept the Android SDK's licences unasked.")
    ] = False,
    gpu: Annotated[
        str | None,
        typer.Option(metavar="MODE", help="The emulator's renderer, such as auto or software."),
    ] = None,
) -> None:
    """Install the SDK parts, create a virtual device with the apps, and make it the default here."""
    from harness import plugins
    from harness_emulator.packages import apks_for
    from harness_emulator.sdk.tools import LICENCE

    require_extra("android", "uiautomator2", "filelock", "tomlkit")
    from harness_emulator.sdk.setup import set_up

    def agree(sdk: "Sdk", packages: list[str]) -> None:
        what = f"This downloads {', '.join(packages)} to {sdk.root}, under the terms at {LICENCE}."
        if not (accept_licenses or (sys.stdin.isatty() and typer.confirm(f"{what} Accept?"))):
            raise UsageError(f"{what} Pass --accept-licenses to accept them.")

    apks = apks_for(plugins.apps().values())
    try:
        set_up(avd, apks, agree, typer.echo, gpu)
    except DeviceError as error:
        raise UsageError(str(error)) from error
