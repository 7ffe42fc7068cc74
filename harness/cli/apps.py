"""List the apps on the phone."""

from harness import plugins
from harness.cli import options
from harness.cli.output import print_json, print_table


def command(json: options.Json = False) -> None:
    """List the apps on the phone, with every name that OpenApp takes."""
    apps = plugins.apps().values()
    if json:
        print_json(
            [{"id": a.id, "name": a.name, "package": a.package, "aliases": a.aliases} for a in apps]
        )
    else:
        rows = ((app.id, app.name, app.package, ", ".join(app.aliases)) for app in apps)
        print_table(("Id", "Name", "Package", "Aliases"), rows)
