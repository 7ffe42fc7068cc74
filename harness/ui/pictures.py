"""Pictures that follow from a name or an emoji, so that an app needs no image files."""

from functools import lru_cache
from typing import Unpack
from zlib import crc32

from harness.ui.nodes import CENTRED, Center, Child, Emoji, Node, Props, Text, make


def hue_of(name: str) -> int:
    """A steady hue for a name, the same on every host."""
    return crc32(name.encode()) % 360


@lru_cache(maxsize=1024)
def Avatar(name: str, size: int = 42) -> Node:
    initials = "".join(word[0] for word in name.removeprefix("Dr. ").split()[:2]).upper()
    hue = hue_of(name)
    return Center(
        Text(initials, size=round(size * 0.38), weight=600, color=f"hsl({hue},55%,26%)"),
        width=size,
        height=size,
        radius=size,
        bg=f"hsl({hue},62%,85%)",
    )


def Art(emoji: str, hue: int, *overlays: Child, **props: Unpack[Props]) -> Node:
    """A picture: one emoji on a soft backdrop. Give a `height`; `size` is the emoji's."""
    height = props.get("height")
    size = props.pop("size", height * 0.58 if isinstance(height, int) else 48)
    halo = Center(
        Emoji(emoji, size=size),
        width=size * 1.42,
        height=size * 1.42,
        radius=999,
        bg=f"hsl({hue},85%,94%)",
    )
    style: Props = {"bg": f"hsl({hue},70%,86%)", "radius": 12, "clip": True}
    return make("column", None, (halo, *overlays), {**CENTRED, **style, **props})
