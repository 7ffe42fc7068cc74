"""Prints what `eval --estimate` has found."""

from collections.abc import Callable

from harness.cli.output import print_table
from harness.plural import plural
from harness.run.estimate import Forecast, forecast
from harness.run.runner import Conclusion


def print_forecast(conclusion: Conclusion, workers: int) -> None:
    totals, run = conclusion.totals, conclusion.run
    results, left = [episode.result for episode in run.episodes()], totals.planned - totals.scored
    if not results:
        print("\nNo episode was scored, so there is nothing to estimate from.")
        return
    rows = []
    if totals.cost:
        costs = [result.usage.cost for result in results]
        rows.append(_row("Cost", forecast(costs, left, totals.cost), _dollars))
    if seconds := [own / min(workers, totals.planned) for own in conclusion.seconds]:
        whole = forecast(seconds, totals.planned - len(seconds), sum(seconds))
        rows.append(_row(f"Time, with {plural(workers, 'worker')}", whole, _duration))
    counts = {
        "Input tokens": [result.usage.input_tokens for result in results],
        "Output tokens": [result.usage.output_tokens for result in results],
        "Steps": [result.steps for result in results],
    }
    for name, own in counts.items():
        rows += [_row(name, forecast(own, left, sum(own)), _count)] * any(own)
    print(f"\nAll {plural(totals.planned, 'episode')}, estimated from {len(results):,}:\n")
    print_table(("", ">About", ">95% range"), rows)
    print()
    if not totals.cost:
        print("The agent reports no cost. For a model or {model_url}, give --prices IN,OUT.")
    if "base_url" in run.info.settings.user:
        print("The simulated user's model is not counted.")


def _row(name: str, found: Forecast, say: Callable[[float], str]) -> tuple[str, str, str]:
    if found.low is None or found.high is None:
        return name, say(found.value), "unknown"
    return name, say(found.value), f"{say(found.low)} to {say(found.high)}"


def _dollars(amount: float) -> str:
    return f"${amount:,.2f}" if amount >= 0.1 else f"${amount:.4f}"


def _count(number: float) -> str:
    return f"{float(f'{number:.3g}'):,.0f}"


def _duration(seconds: float) -> str:
    if seconds < 100:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 6000 else f"{seconds / 3600:.1f} h"
