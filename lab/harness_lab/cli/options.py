"""Options that the lab's commands share. Nothing heavy is imported here."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

Out = Annotated[
    Path | None,
    Option(metavar="DIR", help="A new folder for the results. Default: under runs/lab."),
]
Seed = Annotated[int, Option(metavar="N", help="Decides every random draw.")]
People = Annotated[
    list[str] | None,
    Option(
        metavar="NAME|FILE|seed:N",
        help="Who visits. Repeat it, or give a range. Default: seed:1-200.",
    ),
]
App = Annotated[Literal["shop", "video", "both"], Option(help="With both, visits alternate.")]
Visits = Annotated[int, Option(metavar="N", min=1, help="Visits by each person, one a day.")]
Simulator = Annotated[
    str,
    Option(
        metavar="NAME",
        help="persona (statistical), openai:MODEL, a fitted FILE.json or your own FILE.py.",
    ),
]
Without = Annotated[
    list[str] | None,
    Option(metavar="tastes|memory|fatigue", help="Take this from the persona simulator."),
]
Device = Annotated[
    Literal["text", "virtual"] | None,
    Option(help="Default: virtual for a model, which gets screenshots, and otherwise text."),
]
Workers = Annotated[int, Option(metavar="N", min=1, help="People whom a model plays at once.")]
BaseUrl = Annotated[
    str | None, Option(metavar="URL", help="The model's server. Default: OPENAI_BASE_URL.")
]
ApiKeyEnv = Annotated[
    str | None, Option(metavar="NAME", help="The variable with its key. Default: OPENAI_API_KEY.")
]
Logs = Annotated[
    list[str],
    Argument(
        metavar="[ARM=]LOG",
        help="CSV or JSON Lines files, or a folder of the lab's. ARM= names the arm of a whole file.",
    ),
]
