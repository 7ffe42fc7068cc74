"""The report's charts, as inline SVG and HTML."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from harness.report.markup import Html, h
from harness.report.wording import LABELS, figure
from harness.run.summary import Summary
from harness.scoring.metrics import Estimate

_LEFT, _TOP, _WIDTH, _HEIGHT = 48, 12, 270, 190


def tone(outcome: str) -> str:
    if outcome in ("inferred", "asked"):
        return "clean"
    return "unclean" if outcome in ("asked needlessly", "lucky guess", "corrected") else "failed"


def range_bar(estimate: Estimate) -> Html:
    if estimate.value is None or estimate.low is None or estimate.high is None:
        return h("span.range")
    band = h("i", style=f"left:{estimate.low:.1%};width:{estimate.high - estimate.low:.1%}")
    return h("span.range", band, h("b", style=f"left:{estimate.value:.1%}"))


def outcome_bars(outcomes: Mapping[str, int]) -> Html:
    most = max([1, *outcomes.values()])
    return h(
        "div.bars",
        (
            h(
                "a",
                h("span", name),
                h("span.track", h(f"i.{tone(name)}", style=f"width:{number / most:.1%}")),
                h("b", f"{number:,}"),
                href=f"#outcome={name}" if number else None,
            )
            for name, number in outcomes.items()
        ),
    )


def scatter(summary: Summary, across: str, up: str) -> Html:
    """A dot for each app, and a cross of intervals for the whole run."""
    x, y = summary.metrics[across], summary.metrics[up]
    if x.value is None or y.value is None:
        why = "The agent asked nothing." if x.value is not None else "There was nothing to count."
        return h("p.empty", why)
    apps: dict[tuple[float, float], list[str]] = {}
    for app, group in summary.by_app.items():
        point = group.metrics[across].value, group.metrics[up].value
        if point[0] is not None and point[1] is not None:
            apps.setdefault((point[0], point[1]), []).append(app)
    dots = (
        h(
            "circle.app",
            h("title", f"{', '.join(names)}: {figure(across, a)}, {figure(up, b)}"),
            cx=_x(a),
            cy=_y(b),
            r=round(4 * len(names) ** 0.5, 1),
        )
        for (a, b), names in apps.items()
    )
    turned = f"translate(10 {_y(0.5)}) rotate(-90)"
    return h(
        "svg.chart",
        _grid(lambda tick: f"{tick:.0%}"),
        h("text", LABELS[across], x=_x(0.5), y=_y(0) + 33, text_anchor="middle"),
        h("text", LABELS[up], transform=turned, text_anchor="middle"),
        dots,
        _line("whole", x.low, y.value, x.high, y.value),
        _line("whole", x.value, y.low, x.value, y.high),
        h("circle.whole", cx=_x(x.value), cy=_y(y.value), r=4),
        viewBox="0 0 340 240",
        role="img",
        aria_label=f"{LABELS[up]} against {LABELS[across]}",
    )


def success_by_steps(episodes: Sequence[tuple[int, bool]]) -> Html:
    """A rising line, from the steps and the success of each episode."""
    most = max([1, *(steps for steps, _ in episodes)]) + 1
    most += -most % 10
    points, share = [(0.0, 0.0)], 0.0
    for steps in sorted(steps for steps, success in episodes if success):
        points += [(steps / most, share), (steps / most, share := share + 1 / len(episodes))]
    line = " ".join(f"{_x(x)},{_y(y)}" for x, y in [*points, (1, share)])
    return h(
        "svg.chart",
        _grid(lambda tick: f"{tick * most:.0f}"),
        h("text", "Steps", x=_x(0.5), y=_y(0) + 33, text_anchor="middle"),
        h(
            "text",
            "Success",
            transform=f"translate(10 {_y(0.5)}) rotate(-90)",
            text_anchor="middle",
        ),
        h("polygon.area", points=f"{line} {_x(1)},{_y(0)}"),
        h("polyline.whole", points=line, style="fill:none"),
        viewBox="0 0 340 240",
        role="img",
        aria_label="Success against steps",
    )


def _grid(across: Callable[[float], str]) -> Iterator[Html]:
    for tick in (0, 0.5, 1):
        yield _line("grid", 0, tick, 1, tick)
        yield _line("grid", tick, 0, tick, 1)
        yield h("text", across(tick), x=_x(tick), y=_y(0) + 16, text_anchor="middle")
        yield h("text", f"{tick:.0%}", x=_x(0) - 8, y=_y(tick) + 4, text_anchor="end")


def _line(
    kind: str, x1: float | None, y1: float | None, x2: float | None, y2: float | None
) -> Html:
    return h(f"line.{kind}", x1=_x(x1), y1=_y(y1), x2=_x(x2), y2=_y(y2))


def _x(share: float | None) -> float:
    return round(_LEFT + (share or 0) * _WIDTH, 1)


def _y(share: float | None) -> float:
    return round(_TOP + (1 - (share or 0)) * _HEIGHT, 1)
