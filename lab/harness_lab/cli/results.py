"""The folder that a command writes."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

from harness.errors import UsageError
from harness.report.files import replacing
from harness.run.writer import unused_folder

FORMAT = 1


def new_folder(out: Path | None, command: str) -> Path:
    if out is None:
        out = unused_folder(Path("runs", "lab"), f"{command}-{datetime.now():%Y%m%d-%H%M%S}")
    try:
        out.mkdir(parents=True, exist_ok=True)
        if any(out.iterdir()):
            raise UsageError(f"{out} is not empty. Choose another --out, or remove it.")
    except OSError as error:
        raise UsageError(
            f"Cannot write to {out}: {error.strerror}. Choose another --out."
        ) from error
    return out


def write_summary(folder: Path, summary: Mapping[str, Any], *, show: bool) -> None:
    whole = {"format": FORMAT, "harness": version("usual-harness"), **summary}
    text = json.dumps(whole, indent=2, default=asdict, allow_nan=False)
    with replacing(folder / "summary.json") as draft:
        draft.write_text(text + "\n")
    if show:
        print(text)
