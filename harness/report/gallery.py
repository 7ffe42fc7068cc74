"""Pictures of apps' screens."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from harness import plugins
from harness.actions import Action
from harness.agents.reference import ORACLE
from harness.episode import Episode
from harness.errors import TaskError, UsageError
from harness.persona import Persona
from harness.phone.base import DeviceOptions
from harness.phone.frame import Frame
from harness.phone.local import LocalPhone
from harness.proofs.crawl import Crawl, crawl
from harness.ui.assets import font_file
from harness.ui.screen import App
from harness.user.offline import load_matcher
from harness.user.users import Users
from harness.world import World

_GAP, _CAPTION = 14, 26


@dataclass
class _Inspected:
    """A phone whose every screen is looked over."""

    phone: LocalPhone
    crawls: Mapping[str, Crawl]
    apps: Mapping[str, App]

    async def reset(self, world: World) -> Frame:
        return await self.phone.reset(world)

    async def perform(self, action: Action) -> Frame:
        frame = await self.phone.perform(action)
        if frame.app in self.crawls:
            await self.crawls[frame.app].inspect(self.phone, typed=False)
        return frame

    async def redraw(self) -> Frame:
        return await self.phone.redraw()

    async def close(self) -> None:
        await self.phone.close()


async def tour(
    apps: Sequence[App], persona: Persona, *, browser: str | None, steps: int, seed: int
) -> dict[str, Crawl]:
    """Crawls each app, then follows its tasks' solutions to the screens that chance rarely reaches."""
    users = Users(load_matcher("keywords"))
    async with plugins.open_device("virtual", DeviceOptions(browser=browser)) as device:
        phone = await device.new_phone()
        assert isinstance(phone, LocalPhone)
        crawls = {
            app.id: await crawl(phone, persona.world, app.id, steps=steps, seed=seed)
            for app in apps
        }
        for definition in plugins.tasks().values():
            if definition.id.partition(".")[0] in crawls:
                try:
                    scenario = definition.build(persona)
                except TaskError:  # It does not fit this person, which is for `verify` to report.
                    continue
                episode = Episode(
                    scenario, _Inspected(phone, crawls, phone.apps), users.for_scenario(scenario)
                )
                await episode.start()
                await ORACLE.play(episode)
        return crawls


def save_gallery(crawls: Mapping[str, Crawl], folder: Path) -> None:
    """APP/SCREEN.png, APP.png with all of an app's screens, and all.png with each app's first."""
    firsts = []
    try:
        for app, found in crawls.items():
            screens = [(name, png) for name, png in found.screens.items() if png]
            (folder / app).mkdir(parents=True, exist_ok=True)
            for name, png in screens:
                (folder / app / f"{name}.png").write_bytes(png)
            contact_sheet(screens, columns=6, width=300).save(folder / f"{app}.png")
            firsts.append((plugins.apps()[app].name, screens[0][1]))
        contact_sheet(firsts, columns=9, width=200).save(folder / "all.png")
    except OSError as error:
        raise UsageError(
            f"Cannot write to {folder}: {error.strerror}. Choose another folder."
        ) from error


def contact_sheet(screens: Sequence[tuple[str, bytes]], *, columns: int, width: int) -> Image.Image:
    """Captioned screenshots in a grid, each `width` pixels wide."""
    height, columns = width * 20 // 9, min(columns, len(screens))
    rows = -(-len(screens) // columns)
    size = (_GAP + columns * (width + _GAP), _GAP + rows * (height + _CAPTION + _GAP))
    sheet = Image.new("RGB", size, "#dfe1e6")
    draw, font = ImageDraw.Draw(sheet), ImageFont.truetype(font_file("Roboto"), 15)
    corners = Image.new("L", (width * 4, height * 4))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), width // 5, fill=255)
    corners = corners.resize((width, height), Image.Resampling.LANCZOS)
    for number, (caption, png) in enumerate(screens):
        row, column = divmod(number, columns)
        x, y = _GAP + column * (width + _GAP), _GAP + row * (height + _CAPTION + _GAP)
        screen = Image.open(io.BytesIO(png)).resize((width, height), Image.Resampling.LANCZOS)
        sheet.paste(screen, (x, y), corners)
        draw.text((x + width / 2, y + height + 6), caption, "#30333a", font, anchor="ma")
    return sheet
