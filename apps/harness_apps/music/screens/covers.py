"""Cover art: flat shapes and colours that follow from a name."""

from random import Random

from harness.sdk import ui

_PALETTES = (
    ("#f4a259", "#bc4b51", "#2b2d42"),
    ("#1d3557", "#e63946", "#f1faee"),
    ("#2a9d8f", "#e9c46a", "#264653"),
    ("#ffcad4", "#9d4edd", "#3c096c"),
    ("#22223b", "#f2e9e4", "#c9818b"),
    ("#3a86ff", "#ffbe0b", "#14213d"),
    ("#606c38", "#fefae0", "#dda15e"),
    ("#ef476f", "#ffd166", "#073b4c"),
    ("#a8dadc", "#ff7b54", "#35618f"),
)
_SHAPES = (
    '<circle cx="{x}" cy="42" r="24" fill="{b}"/><path d="M0 66Q25 50 50 66T100 66V100H0z" fill="{c}"/>',
    '<g fill="none" stroke-width="11"><circle cx="{x}" cy="55" r="42" stroke="{c}"/>'
    '<circle cx="{x}" cy="55" r="22" stroke="{b}"/></g>'
    '<circle cx="{x}" cy="55" r="6" fill="{c}"/>',
    '<path d="M-10 100L{x} 28L100 100z" fill="{c}"/>'
    '<path d="M40 100L78 54L116 100z" fill="{b}"/><circle cx="80" cy="20" r="9" fill="{b}"/>',
    '<g stroke-width="11" stroke-linecap="round">'
    '<path d="M18 42V58M50 18V82M82 38V62" stroke="{b}"/>'
    '<path d="M34 30V70M66 {x}V74" stroke="{c}"/></g>',
    '<path d="M0 0H50A50 50 0 0 1 0 50zM100 100H50A50 50 0 0 1 100 50z" fill="{b}"/>'
    '<circle cx="75" cy="25" r="19" fill="{c}"/><path d="M8 58H42V92H8z" fill="{c}"/>',
    '<path d="M0 70L70 0H100L0 100z" fill="{c}"/><circle cx="{x}" cy="56" r="26" fill="{b}"/>'
    '<circle cx="{x}" cy="56" r="8" fill="{a}"/>',
    '<path d="M14 100V50A36 36 0 0 1 86 50V100z" fill="{c}"/>'
    '<path d="M32 100V54A18 18 0 0 1 68 54V100z" fill="{b}"/>',
)
_PORTRAIT = (
    '<circle cx="50" cy="38" r="22" fill="{c}"/><circle cx="50" cy="45" r="16" fill="{b}"/>'
    '<circle cx="50" cy="102" r="36" fill="{c}"/>'
)


def cover(name: str, size: int, *, artist: bool = False) -> ui.Node:
    def svg() -> str:
        rng = Random(f"cover/{name}")
        a, b, c = rng.choice(_PALETTES)
        shapes = _PORTRAIT if artist else rng.choice(_SHAPES)
        return f'<path d="M0 0H100V100H0z" fill="{a}"/>' + shapes.format(
            a=a, b=b, c=c, x=rng.randint(32, 62)
        )

    return ui.Drawing(
        (100, 100), svg, width=size, height=size, radius=size if artist else 6, clip=True
    )
