"""The frames of an episode's replay, each with how long it stays."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image, ImageDraw

from harness.report import canvas
from harness.report.canvas import ACCENT, CARD, INK, LINE, MUTED, PAGE, TONES, Column
from harness.report.charts import tone
from harness.report.diagnosis import Diagnosis, diagnose
from harness.report.story import StoryStep, boxes
from harness.report.wording import STATUSES, status
from harness.run.folder import RunFolder, StoredEpisode
from harness.run.records import View

SIZE = WIDTH, HEIGHT = 1152, 864
_MARGIN, _PHONE_WIDTH, _PHONE_HEIGHT = 32, 360, 800
_LEFT = _PHONE_WIDTH + 2 * _MARGIN + 8
_TRAIL_TOP = 330
_BOTTOM = HEIGHT - _MARGIN


class Shot(NamedTuple):
    image: Image.Image
    tenths: int
    """Of a second."""


def storyboard(run: RunFolder, episode: StoredEpisode) -> Iterator[Shot]:
    """Every step on the screen that it was chosen on, then the last screen beside the verdict."""
    diagnosis, settings = diagnose(run, episode), run.info.settings
    result, (width, height) = episode.result, settings.screen_size
    scale = min(_PHONE_WIDTH / width, _PHONE_HEIGHT / height)
    size = round(width * scale), round(height * scale)
    backdrop = Image.new("RGB", SIZE, PAGE)
    heading = _column(backdrop, _MARGIN)
    agent = run.info.label + " (scripted, privileged)" * settings.privileged
    heading.write(f"{result.task} · {result.persona} · {agent}", 17, MUTED, lines=2)
    heading.y += 8
    heading.write(result.instruction, 25, bold=True, lines=5)
    heading.rule()
    for number, moment in enumerate(diagnosis.moments):
        image = backdrop.copy()
        screen, column = _screen(episode, moment.view, size, scale), _column(image, heading.y)
        if moment.step is None:
            _verdict(column, diagnosis)
            yield Shot(_with_phone(image, screen), 60)
            continue
        tenths = _step(column, diagnosis, number, moment)
        if moment.touch:
            yield Shot(_with_phone(image.copy(), screen), 3)
            canvas.draw_touch(
                screen, [(_near(x * scale), _near(y * scale)) for x, y in moment.touch]
            )
        yield Shot(_with_phone(image, screen), max(tenths, 25 * (number == 0)))


def _near(coordinate: float) -> float:
    """A refused action may point anywhere."""
    return max(-HEIGHT, min(coordinate, 2 * HEIGHT))


def _column(image: Image.Image, y: float) -> Column:
    return Column(image, _LEFT, y, WIDTH - _LEFT - _MARGIN - 8)


def _screen(episode: StoredEpisode, view: View, size: tuple[int, int], scale: float) -> Image.Image:
    image = Image.new("RGB", size, CARD)
    if view.frame:
        try:
            with Image.open(episode.path / view.frame) as frame:
                return frame.convert("RGB").resize(size, Image.Resampling.LANCZOS, reducing_gap=1.5)
        except OSError:
            text = f"{view.frame} is missing or damaged."
            Column(image, 16, 360, size[0] - 32).write(text, 18, TONES["failed"], lines=3)
            return image
    # The text phone has no pixels, so its elements are drawn as boxes.
    for element, words in boxes(view):
        left, top, right, bottom = (edge * scale for edge in element.bounds)
        column = Column(image, left + 4, top + 1, right - left)
        if element.role != "text":
            column.draw.rounded_rectangle((left, top, right, bottom), 5, outline=LINE)
        column.write(words, 12, lines=max(1, int(bottom - top) // 16))
    return image


def _with_phone(image: Image.Image, screen: Image.Image) -> Image.Image:
    image.paste(screen, (_MARGIN, _MARGIN))
    outline = _MARGIN - 7, _MARGIN - 7, _MARGIN + screen.width + 6, _MARGIN + screen.height + 6
    ImageDraw.Draw(image).rounded_rectangle(outline, 20, outline=INK, width=8)
    return image


def _step(column: Column, diagnosis: Diagnosis, number: int, moment: StoryStep) -> int:
    """Returns the time that it takes to read."""
    step, result = moment.step, diagnosis.episode.result
    assert step is not None
    column.write(f"Step {number} · {result.steps - number - 1} to go", 17, MUTED)
    column.write(
        "Ask the user" if step.exchange else moment.caption, 27, ACCENT, bold=True, lines=2
    )
    column.y += 8
    column.write(step.thought, 20, lines=5)
    notes = [(event["text"], MUTED) for event in step.events[:1]]
    notes += [(f"Refused: {step.error}", TONES["failed"])] if step.error else []
    notes += [
        (f"{finding.cause.title}. {finding.text}", TONES["failed"])
        for finding in diagnosis.findings
        if finding.step == number
    ]
    for text, colour in notes[:4]:
        column.y += 8
        column.write(text, 20, colour, lines=2)
    column.y += 12
    steps = (earlier.step for earlier in diagnosis.moments[number::-1])
    bottom: float = _BOTTOM
    for exchange in (earlier.exchange for earlier in steps if earlier and earlier.exchange):
        bottom = column.bubble(exchange.reply, from_user=True, bottom=bottom) - 8
        bottom = column.bubble(exchange.question, from_user=False, bottom=bottom) - 14
        if bottom < column.y:
            break
    _trail(column, diagnosis, number, bottom)
    return 25 if notes or step.exchange else min(30, 8 + len(step.thought) // 8)


def _trail(column: Column, diagnosis: Diagnosis, number: int, bottom: float) -> None:
    """The steps before, the latest first, in the room that is left."""
    column.y = max(column.y, _TRAIL_TOP)
    wrong = {finding.step for finding in diagnosis.findings}
    for earlier in range(number - 1, max(number - 9, -1), -1):
        if column.y + 32 > bottom:
            break
        colour = TONES["failed"] if earlier in wrong else MUTED
        column.write(f"{earlier}. {diagnosis.moments[earlier].caption}", 19, colour)
        column.y += 5


def _verdict(column: Column, diagnosis: Diagnosis) -> None:
    result = diagnosis.episode.result
    column.write(STATUSES[status(result)], 34, TONES[status(result)], bold=True)
    titles = dict.fromkeys(finding.cause.title for finding in diagnosis.findings)
    column.write(" · ".join(titles), 20, lines=2)
    for finding in [finding for finding in diagnosis.findings if finding.fact is None][:2]:
        column.write(finding.text, 17, MUTED, lines=2)
    column.y += 18
    _row(column, ("Fact", "Expected", "Got", "Outcome"), MUTED, MUTED, 15, 1)
    room = (_BOTTOM - column.y) / max(len(result.facts), 1)
    size, lines = (18, 2) if room >= 66 else (15, 2) if room >= 58 else (15, 1)
    for fact in sorted(result.facts, key=lambda fact: fact.right):
        column.rule(8 if room >= 38 else 2)
        cells = fact.name.replace("_", " "), fact.expected, fact.got or "–", fact.outcome
        _row(column, cells, INK, TONES[tone(fact.outcome)], size, lines)


def _row(
    column: Column, cells: tuple[str, ...], ink: str, last: str, size: int, lines: int
) -> None:
    left, width, top, bottom = column.left, column.width, column.y, column.y
    for cell, share, colour in zip(
        cells, (0.21, 0.28, 0.28, 0.23), (ink, ink, ink, last), strict=True
    ):
        column.y, column.width = top, width * share - 14
        column.write(cell, size, colour, lines=lines)
        column.left, bottom = column.left + width * share, max(bottom, column.y)
    column.left, column.width, column.y = left, width, bottom
