"""Write a working agent, task, app or persona to start from."""

import keyword
import re
import shlex
from pathlib import Path
from string import Template
from typing import Annotated, Literal

from typer import Argument, Option

from harness import plugins
from harness.errors import UsageError
from harness.packs import PARTS

_TEMPLATES = Path(__file__).with_name("templates")
_DEFAULT_PACK = "my_pack"
_DEFAULT_NAMES = {"agent": "myagent", "task": "pizza_night", "app": "kiosk", "persona": "robin"}


def command(
    kind: Annotated[Literal["agent", "task", "app", "persona"], Argument(metavar="KIND")],
    name: Annotated[
        str | None, Argument(metavar="NAME", help="For a task, NAME or GROUP.NAME.")
    ] = None,
    pack: Annotated[
        list[str] | None,
        Option(metavar="PATH", help=f"The folder for a task or an app. Default: {_DEFAULT_PACK}."),
    ] = None,
) -> None:
    """Write a working starting point. An app comes with a habit and a task.

    Agents and personas go into the current folder. No file is ever overwritten.
    """
    name, folder = name or _DEFAULT_NAMES[kind], Path((pack or [_DEFAULT_PACK])[-1]).expanduser()
    packs = [
        path for path in pack or [_DEFAULT_PACK] * (kind in ("task", "app")) if _has_parts(path)
    ]
    plugins.use_packs(packs)
    loaded = f"--pack {shlex.quote(str(folder))}"
    if kind == "agent":
        from harness.agents.reference import REFERENCE_AGENTS

        name = _identifier(name.removesuffix(".py"))
        _refuse_taken(name, name == "harness" or name in REFERENCE_AGENTS)
        files = _filled(kind, Path(), name=name)
        then = f"harness eval --agent {name} --tasks food.usual_dinner"
    elif kind == "persona":
        files = _persona(name.removesuffix(".yaml"))
        then = f"harness verify --persona {min(files)} --tasks 'food.*'"
    elif kind == "task":
        group, _, short = name.rpartition(".")
        task_id = f"{_identifier(group or 'food')}.{(short := _identifier(short))}"
        _refuse_taken(task_id, task_id in plugins.tasks())
        files = _filled(kind, folder, name=short, id=task_id)
        then = f"harness verify {loaded} --tasks {task_id}"
    else:
        brand = (name := _identifier(name)).replace("_", " ").title()
        names = (
            known for app in plugins.apps().values() for known in (app.id, app.name, *app.aliases)
        )
        _refuse_taken(name, bool({name, brand.casefold()} & set(map(str.casefold, names))))
        files = _filled(kind, folder, name=name, brand=brand)
        then = f"harness verify {loaded} --tasks '{name}.*'"
    _write(files)
    print(*(f"Wrote {path}" for path in files), f"Try it: {then}", sep="\n")


def _has_parts(path: str) -> bool:
    """Any other folder may hold scripts that must not be imported."""
    return any(Path(path, part).expanduser().is_dir() for part in PARTS)


def _identifier(name: str) -> str:
    plain = re.sub(r"[- ]", "_", name.lower())
    usable = re.fullmatch(r"[a-z][a-z0-9_]{0,39}", plain) and not keyword.iskeyword(plain)
    if not usable or re.match(r"test_|tests$|conftest|setup$", plain):
        raise UsageError(
            f"{name!r} cannot name a module. Use up to 40 letters, digits and underscores, "
            "starting with a letter, and no keyword or test's name."
        )
    return plain


def _refuse_taken(name: str, taken: bool) -> None:
    if taken:
        raise UsageError(f"The name {name} is taken. Choose another.")


def _filled(kind: str, folder: Path, **values: str) -> dict[Path, str]:
    files = {}
    for template in sorted((_TEMPLATES / kind).rglob("*.txt")):
        place = str(template.relative_to(_TEMPLATES / kind).with_suffix(""))
        text = Template(template.read_text("utf-8")).substitute(values)
        files[folder / place.replace("NAME", values["name"])] = text
    return files


def _persona(name: str) -> dict[Path, str]:
    from tempfile import TemporaryDirectory

    if not re.fullmatch(r"[^\W\d_][\w .'’-]{0,39}", name):
        raise UsageError(
            f"{name!r} cannot name a person. Use up to 40 letters, spaces and hyphens."
        )
    shown = re.sub(r"_+", " ", name.title() if name.islower() else name)
    with TemporaryDirectory() as scratch:
        (start := Path(scratch, "start.yaml")).write_text(
            f'identity:\n  name: "{shown}"\n', "utf-8"
        )
        profile = plugins.persona_source().file_text(str(start))
    note = "# Change any entry, or delete it to have it drawn to fit the rest. Money is in cents.\n"
    return {Path(re.sub(r"\W+", "_", name.lower()) + ".yaml"): note + profile}


def _write(files: dict[Path, str]) -> None:
    if present := [path for path in files if path.exists() or path.is_symlink()]:
        raise UsageError(f"{present[0]} exists, so nothing was written. Choose another name.")
    for path, text in files.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
        except OSError as error:
            raise UsageError(f"Cannot write {path}: {error.strerror}.") from error
