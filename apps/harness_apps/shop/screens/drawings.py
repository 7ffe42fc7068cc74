"""Pictures of the products that come in colors, since an emoji has only its own."""

from harness.sdk import ui

_LONG = "M36 22L20 28L8 74L19 77L29 46V84H71V46L81 77L92 74L80 28L64 22Q50 32 36 22z"
_SHORT = "M37 18L22 24L8 42L20 52L29 43V84H71V43L80 52L92 42L78 24L63 18Q50 30 37 18z"
_HOOD = "M35 25Q32 7 50 7Q68 7 65 25L50 36z"
_KEYS = "".join(f"M{15 + 10.4 * n:g} {y}h7" for n in range(7) for y in (42, 51))

# The last words of a name: the shapes in the product's color, and the seams drawn over them.
_SHAPES: dict[str, tuple[tuple[str, ...], str]] = {
    "Fleece Hoodie": ((_LONG, _HOOD), "M40 60H60L65 75H35zM46 35V48M54 35V48M42 22Q50 12 58 22"),
    "Zip Hoodie": ((_LONG, _HOOD), "M50 36V84M40 62L35 74M60 62L65 74M42 22Q50 12 58 22"),
    "Rain Jacket": ((_LONG, _HOOD), "M48 36V84M53 36V84M34 66H43M58 66H67M29 46H71"),
    "Merino Sweater": ((_LONG,), "M29 78H71M33 24Q50 39 67 24M10 68L21 71M90 68L79 71"),
    "Oxford Shirt": ((_LONG,), "M36 22L42 36L50 28L58 36L64 22M50 28V84M57 45h8v9h-8z"),
    "Crew Tee": ((_SHORT,), "M33 20Q50 37 67 20"),
    "Pocket Tee": ((_SHORT,), "M33 20Q50 37 67 20M55 41h10v11H55z"),
    "Training Tank": (("M34 14H41Q50 36 59 14H66Q66 38 73 43V86H27V43Q34 38 34 14z",), "M27 80H73"),
    "Joggers": (
        ("M31 10H69L72 40L67 90H56L50 36L44 90H33L28 40z",),
        "M31 17H69M33 84H44M56 84H67M48 17v8M52 17v8",
    ),
    "Running Shorts": (("M25 26H75L85 70L56 75L50 52L44 75L15 70z",), "M24 34H76M48 34v9M52 34v9"),
    "Power Bank": (
        ("M36 12H64q8 0 8 8V80q0 8-8 8H36q-8 0-8-8V20q0-8 8-8z",),
        "M53 34L43 52H57L47 68M42 20h16",
    ),
    "Wall Charger": (
        ("M37 14h6v20h-6zM57 14h6v20h-6z", "M33 32H67q8 0 8 8V76q0 8-8 8H33q-8 0-8-8V40q0-8 8-8z"),
        "M42 68h16v6H42z",
    ),
    "Wireless Mouse": (
        ("M50 12Q74 12 74 42V60Q74 88 50 88T26 60V42Q26 12 50 12z",),
        "M50 12V25M47 25h6v13h-6zM26 46H74",
    ),
    "Headphones": (
        (
            "M17 58C10 4 90 4 83 58H76C80 15 20 15 24 58z",
            "M20 52H33V84H20Q11 68 20 52zM80 52H67V84H80Q89 68 80 52z",
        ),
        "M27 54V82M73 54V82",
    ),
    "Slim Keyboard": (
        ("M12 32H88q5 0 5 5V64q0 5-5 5H12q-5 0-5-5V37q0-5 5-5z",),
        _KEYS + "M30 61H70",
    ),
    "Pocket Speaker": (
        ("M26 28H74q16 0 16 22T74 72H26Q10 72 10 50T26 28z",),
        "M21 50a11 11 0 1 0 22 0a11 11 0 1 0-22 0M57 50a11 11 0 1 0 22 0a11 11 0 1 0-22 0",
    ),
    "Phone Case": (
        ("M38 8H62q10 0 10 10V82q0 10-10 10H38q-10 0-10-10V18q0-10 10-10z",),
        "M35 15h15v17H35zM40 21h5M40 26h5",
    ),
}


def drawing(name: str, color: str, size: float) -> ui.Node | None:
    """`color` is #rrggbb. None for a product that has no drawing."""
    if (kind := name.partition(" ")[2]) not in _SHAPES:
        return None
    shapes, seams = _SHAPES[kind]
    ink = "#00000059" if int(color[3:5], 16) > 160 else "#ffffff8c"

    def svg() -> str:
        body = "".join(f'<path d="{shape}" fill="{color}"/>' for shape in shapes)
        lines = f'stroke="{ink}" stroke-width="1.6" stroke-linejoin="round" stroke-linecap="round"'
        return f'<g {lines}>{body}<path d="{seams}" fill="none"/></g>'

    return ui.Drawing((100, 100), svg, width=size, height=size)
