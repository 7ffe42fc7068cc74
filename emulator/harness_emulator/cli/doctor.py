"""Check this machine and a device, and name the fix for whatever fails."""

from typing import Annotated

from typer import Exit, Option

from harness.cli import options
from harness.plural import plural


def command(
    device: options.Device = "virtual",
    solutions: Annotated[
        int, Option(min=0, metavar="N", help="How many reference solutions to run on the device.")
    ] = 3,
    browser: options.Browser = None,
    public_url: options.PublicUrl = None,
    capabilities: options.Capabilities = None,
    device_setting: options.DeviceSettings = None,
) -> None:
    """Check the browser, the Android SDK and KVM, then input and a few solutions on the device."""
    import asyncio

    from harness_emulator.doctor.examination import Examination

    chosen = options.device_options(browser, device_setting, public_url, capabilities)
    examination = Examination(device, chosen, solutions)
    asyncio.run(examination.run())
    if examination.failures:
        print(f"\n{plural(examination.failures, 'check')} failed.")
        raise Exit(1)
    print("\nAll is well.")
