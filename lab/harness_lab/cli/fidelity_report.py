"""What `harness lab fidelity` found, as tables and as JSON."""

from collections.abc import Sequence
from typing import Any

from harness.cli.output import print_table, printable
from harness_lab.fidelity.effects import Effect
from harness_lab.fidelity.levels import MEASURES, figure
from harness_lab.fidelity.study import Findings
from harness_lab.rates import figure as rate_figure
from harness_lab.rates import with_interval

_CONTROLS = {"shuffled": "People shuffled", "no_fatigue": "No fatigue", "population": "Population"}


def verdict(key: str, low: float | None, high: float | None) -> str:
    """On the interval of a difference."""
    if low is None or high is None or (low <= 1e-9 and high >= -1e-9):
        return ""
    return "better" if (low > 0) == MEASURES[key].higher_is_better else "worse"


def as_json(findings: Findings) -> dict[str, Any]:
    own, measures = findings.scores["simulator"], dict[str, Any]()
    for key, measure in MEASURES.items():
        measures[key] = {"level": measure.level, "simulator": own.estimate(key)}
        for name in filter(findings.scores.__contains__, _CONTROLS):
            control = findings.scores[name]
            measures[key][name] = vars(control.estimate(key)) | {
                "difference": control.less(own, key)
            }
    effects = [
        {"app": effect.app, "rate": effect.rate, "arms": effect.arms, "ratio": effect.ratio}
        | {
            side: {name: getattr(gap, name) for name in ("a", "b", "value", "low", "high")}
            for side, gap in (("real", effect.real), ("simulated", effect.simulated))
        }
        for effect in findings.effects
    ]
    return {"measures": measures, "effects": effects}


def print_findings(findings: Findings, name: str, arms: Sequence[str]) -> None:
    own, controls = findings.scores["simulator"], [c for c in _CONTROLS if c in findings.scores]
    rows = []
    for key, measure in MEASURES.items():
        if own.values[key] is not None:
            cells = [measure.level, key, figure(key, own.values[key])]
            for control in map(findings.scores.__getitem__, controls):
                gap = control.less(own, key)
                cells.append(
                    f"{figure(key, control.values[key])} {verdict(key, gap.low, gap.high)}"
                )
            rows.append(cells)
    print_table(("Level", "Measure", printable(name), *(_CONTROLS[c] for c in controls)), rows)
    print("\nA control is marked where the 95% interval of its difference leaves out zero.")
    if absent := sorted({m.level for m in MEASURES.values()} - {row[0] for row in rows}):
        print(f"The log holds nothing for {' or '.join(absent)} to count.")
    if findings.effects:
        print(f"\nEffects against the arm {printable(arms[0])}, in points or stars:\n")
        headers = ("App", "Rate", "Arm", "Real (95% interval)", "Simulated", "Simulated over real")
        first = 0 if any(effect.app for effect in findings.effects) else 1
        print_table(headers[first:], (_effect_row(effect)[first:] for effect in findings.effects))
    elif len(arms) > 1:
        print("No rate varies in this log, so its arms cannot be compared.")


def _effect_row(effect: Effect) -> tuple[str, ...]:
    key, ratio = effect.rate, effect.ratio
    told = "the data cannot tell"
    if ratio.value is not None:
        told = f"{ratio.value:.2f} ({ratio.low:.2f} to {ratio.high:.2f})"
    simulated = rate_figure(key, effect.simulated.value, signed=True)
    return (
        effect.app,
        key,
        effect.arms[1],
        with_interval(key, effect.real, signed=True),
        simulated,
        told,
    )
