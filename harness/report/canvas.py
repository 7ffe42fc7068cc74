"""Text and shapes on a video frame."""

from functools import cache
from math import atan2, cos, sin

from PIL import Image, ImageDraw, ImageFont

from harness.report.story import Point, shorten
from harness.ui.assets import font_file

PAGE, CARD, LINE, INK, MUTED = "#f5f5f2", "#ffffff", "#dededa", "#1c2024", "#636a73"
ACCENT = "#3550c8"
TONES = {"clean": "#17784a", "unclean": "#976000", "failed": "#c2352b"}
_TOUCH = (255, 45, 120)


@cache
def font(size: int, bold: bool = False) -> ImageFont.FreeTypeFont:
    face = ImageFont.truetype(font_file("Inter"), size, layout_engine=ImageFont.Layout.BASIC)
    face.set_variation_by_name("SemiBold" if bold else "Regular")
    return face


def wrap(text: str, face: ImageFont.FreeTypeFont, width: float, most: int) -> list[str]:
    """At most so many lines, the last ending in an ellipsis if the text was cut."""
    rest, lines = shorten(text, 200 * most), list[str]()
    while rest and len(lines) < most:
        end, used = 0, 0.0
        while end < len(rest) and (used := used + _advance(face, rest[end])) <= width:
            end += 1
        if end < len(rest) and (space := rest.rfind(" ", 0, end + 1)) > 0:
            end = space
        lines.append(rest[: max(end, 1)])
        rest = rest[max(end, 1) :].lstrip()
    if rest:
        lines[-1] += "…"
    return lines


@cache
def _advance(face: ImageFont.FreeTypeFont, character: str) -> float:
    return face.getlength(character)


class Column:
    """Writes downwards from `y`."""

    def __init__(self, image: Image.Image, left: float, y: float, width: float) -> None:
        self.draw, self.left, self.y, self.width = ImageDraw.Draw(image), left, y, width

    def write(
        self, text: str, size: int, colour: str = INK, *, bold: bool = False, lines: int = 1
    ) -> None:
        for line in wrap(text, font(size, bold), self.width, lines):
            self.draw.text((self.left, self.y), line, colour, font(size, bold))
            self.y += round(size * 1.35)

    def rule(self, space: int = 16) -> None:
        self.y += space
        self.draw.line((self.left, self.y, self.left + self.width, self.y), LINE)
        self.y += space

    def bubble(self, text: str, *, from_user: bool, bottom: float) -> float:
        """Draws a message that ends at `bottom`, if it fits below `y`. Returns where it begins."""
        face = font(20)
        lines = wrap(text, face, self.width * 0.8, 3) or [""]
        width, top = max(map(face.getlength, lines)) + 32, bottom - len(lines) * 27 - 18
        if top >= self.y:
            left = self.left + (self.width - width) * from_user
            fill, ink = (ACCENT, CARD) if from_user else ("#e6e6e1", INK)
            self.draw.rounded_rectangle((left, top, left + width, bottom), 18, fill)
            for number, line in enumerate(lines):
                self.draw.text((left + 16, top + 10 + 27 * number), line, ink, face)
        return top


def draw_touch(image: Image.Image, points: list[Point]) -> None:
    """A ring where the finger lands, and an arrow to where it lifts."""
    # Drawn at twice the size, since Pillow does not smooth edges.
    layer = Image.new("RGBA", (image.width * 2, image.height * 2))
    draw = ImageDraw.Draw(layer)
    (x, y), *rest = [(2 * x, 2 * y) for x, y in points]
    draw.ellipse((x - 44, y - 44, x + 44, y + 44), (*_TOUCH, 70), _TOUCH, 8)
    for end in rest:
        angle = atan2(end[1] - y, end[0] - x)
        barbs = [(end[0] - 44 * cos(angle + a), end[1] - 44 * sin(angle + a)) for a in (0.6, -0.6)]
        draw.line([(x, y), end], _TOUCH, 10)
        draw.line([barbs[0], end, barbs[1]], _TOUCH, 10, joint="curve")
    layer = layer.reduce(2)
    image.paste(layer, mask=layer)
