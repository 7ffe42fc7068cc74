"""Options that several commands share."""

import dataclasses
import functools
import inspect
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar, get_type_hints

from typer import Option

from harness.cli import suggestions
from harness.cli.config import device_settings
from harness.errors import UsageError

if TYPE_CHECKING:
    from harness.phone.base import DeviceOptions

F = TypeVar("F", bound=Callable[..., Any])
LONGEST_NAME = 80

Json = Annotated[bool, Option("--json", help="Print JSON.")]
Suite = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help="Which benchmark; `harness suites` lists them. By default core.",
        autocompletion=suggestions.suites,
    ),
]
Split = Annotated[
    Literal["train", "test"] | None,
    Option(help="Only the tasks of core that the suite train holds, or only the rest."),
]
PhoneSize = Annotated[
    Literal["small", "busy"] | None, Option(help="With --suite train: only phones of this size.")
]
Twists = Annotated[
    str | None,
    Option(metavar="N|MIN-MAX", help="With --suite train: only errands with this many twists."),
]
Tasks = Annotated[
    list[str] | None,
    Option(
        metavar="GLOB[,GLOB]",
        help="Which tasks, such as 'food.*'. All by default.",
        autocompletion=suggestions.tasks,
    ),
]
Personas = Annotated[
    list[str] | None,
    Option(
        metavar="NAME|FILE|seed:N",
        help="Whose phone it is. Repeat it for more people, or give a range: seed:1-20.",
        autocompletion=suggestions.personas,
    ),
]
FirstPersona = Annotated[
    list[str] | None,
    Option(
        metavar="NAME|FILE|seed:N",
        help="Whose phone it is. Of several, the first.",
        autocompletion=suggestions.personas,
    ),
]
Packs = Annotated[
    list[str] | None,
    Option(metavar="PATH", help="A folder or file with your own apps, habits and tasks."),
]
Seed = Annotated[
    int, Option(metavar="N", help="Decides ask-only facts, staging and a suite's draw.")
]
MaxSteps = Annotated[
    int | None, Option(min=1, max=10_000, metavar="N", help="Instead of each task's own budget.")
]
RunOut = Annotated[
    Path | None, Option(metavar="DIR", help="The run's folder; an earlier run there is resumed.")
]


def _short_line(name: str | None) -> str | None:
    if name is not None and not (name.isprintable() and 0 < len(name.strip()) <= LONGEST_NAME):
        raise UsageError(f"--name takes one line of at most {LONGEST_NAME} characters.")
    return name and name.strip()


Name = Annotated[
    str | None,
    Option(
        metavar="TEXT",
        help="What reports and tables call the run, in place of its --agent.",
        callback=_short_line,
    ),
]
Columns = Annotated[
    str | None,
    Option(metavar="NAME[,NAME]", help="Which figures to show, such as clean_success,steps,cost."),
]
Screen = Annotated[
    str, Option(metavar="WIDTHxHEIGHT", help="Of the virtual and text phones, in pixels.")
]
History = Annotated[
    Literal["apps", "log", "none"],
    Option(help="Leave the history in the apps, also hand it over as a log, or wipe the evidence."),
]
Instructions = Annotated[
    Literal["vague", "explicit"], Option(help="Explicit instructions state every fact.")
]
Distractions = Annotated[
    bool,
    Option(
        "--distractions",
        help="Add promotions, permission prompts, pre-ticked extras and failed attempts.",
    ),
]
Device = Annotated[
    str,
    Option(
        metavar="KIND[:WHICH]",
        help="virtual, text, emulator, adb:SERIAL, appium:URL or a cloud.",
        autocompletion=suggestions.devices,
    ),
]
DeviceSettings = Annotated[
    list[str] | None,
    Option(metavar="KEY=VALUE", help="A setting for the device, as under [device-settings]."),
]
Browser = Annotated[
    str | None, Option(metavar="PATH", help="The Chromium or Chrome of the virtual phone.")
]
PublicUrl = Annotated[
    str | None, Option(metavar="URL", help="Where a remote phone can reach this machine's apps.")
]
Capabilities = Annotated[
    str | None, Option(metavar="FILE", help="Further Appium capabilities, as JSON.")
]
User = Annotated[
    str, Option(metavar="offline|openai:MODEL|FILE", help="The simulated user, or your own.")
]
Matcher = Annotated[
    Literal["embeddings", "keywords"],
    Option(help="How the offline user reads questions. Keywords need no model."),
]


def device_options(
    browser: str | None,
    settings: Sequence[str] | None,
    public_url: str | None = None,
    capabilities: str | None = None,
    **more: Any,
) -> "DeviceOptions":
    from harness.phone.base import DeviceOptions

    given = device_settings()
    for setting in settings or ():
        key, equals, value = setting.partition("=")
        if not (key and equals):
            raise UsageError(f"--device-setting takes KEY=VALUE, not {setting!r}.")
        given[key] = _toml_or_text(value)
    shorthands = {"public_url": public_url, "capabilities": capabilities}
    given |= {key: value for key, value in shorthands.items() if value is not None}
    return DeviceOptions(browser=browser, settings=given, **more)


def _toml_or_text(value: str) -> Any:
    import tomllib

    try:
        parsed = tomllib.loads(f"value = {value}")["value"]
    except tomllib.TOMLDecodeError:
        return value
    # A version such as 14.10 must not turn into the number 14.1.
    return value if isinstance(parsed, float) and str(parsed) != value else parsed


def with_flags(groups: Iterable[Any]) -> Callable[[F], F]:
    """Adds the fields of these dataclasses as options, which arrive in the command's `**flags`."""

    def extend(command: F) -> F:
        signature = inspect.signature(command)
        parameters = {n: p for n, p in signature.parameters.items() if p.kind != p.VAR_KEYWORD}
        for group in groups:
            hints = get_type_hints(group, include_extras=True)
            for field in dataclasses.fields(group):
                command.__annotations__[field.name] = hint = hints[field.name]
                parameters[field.name] = inspect.Parameter(
                    field.name,
                    inspect.Parameter.KEYWORD_ONLY,
                    default=field.default,
                    annotation=hint,
                )
        command.__signature__ = signature.replace(parameters=[*parameters.values()])  # type: ignore[attr-defined]
        return command

    return extend


def with_packs(command: Callable[..., Any]) -> Callable[..., Any]:
    """Gives a command `--pack`, unless it has its own."""
    signature = inspect.signature(command)
    if "pack" in signature.parameters:
        return command

    @functools.wraps(command)
    def loading(*, pack: list[str] | None, **given: Any) -> Any:
        from harness import plugins

        plugins.use_packs(pack or ())
        with plugins.blaming_packs():
            return command(**given)

    option = inspect.Parameter(
        "pack", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Packs
    )
    loading.__annotations__ = {**command.__annotations__, "pack": Packs}
    loading.__signature__ = signature.replace(parameters=[*signature.parameters.values(), option])  # type: ignore[attr-defined]
    return loading
