"""`harness lab ab`."""

from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from harness.cli.options import Json
from harness.errors import UsageError
from harness_lab.cli import options

if TYPE_CHECKING:
    from harness_lab.experiment import Outcome


def command(
    recommenders: Annotated[
        list[str],
        Argument(
            metavar="RECOMMENDER",
            help="One for each arm: random, popular, neighbours, factorization, deepfm or your FILE.py. "
            "The first is the control. The same one twice makes an A/A test.",
        ),
    ],
    persona: options.People = None,
    visits: options.Visits = 4,
    warm_up: Annotated[
        int, Option(metavar="N", min=0, help="Earlier visits to random feeds, to learn from.")
    ] = 4,
    plant: Annotated[
        float,
        Option(metavar="LIFT", help="Raise the odds of a click in the last arm: 0.3 is by 30%."),
    ] = 0,
    app: options.App = "both",
    simulator: options.Simulator = "persona",
    without: options.Without = None,
    seed: options.Seed = 0,
    out: options.Out = None,
    device: options.Device = None,
    workers: options.Workers = 1,
    base_url: options.BaseUrl = None,
    api_key_env: options.ApiKeyEnv = None,
    json: Json = False,
) -> None:
    """Compare recommenders in an A/B test on simulated shoppers."""
    from harness.cli.output import print_table
    from harness.plural import plural
    from harness_lab.chart import draw
    from harness_lab.choosing import Choice
    from harness_lab.cli.results import write_summary
    from harness_lab.cli.running import run
    from harness_lab.experiment import Design, outcomes

    if len(recommenders) < 2:
        raise UsageError("A test needs two arms or more, as in: harness lab ab random popular")
    if not -1 < plant <= 100:
        raise UsageError(f"--plant must be above -1 and at most 100, not {plant}.")
    design = Design(recommenders, visits, warm_up, plant)
    choice = Choice(simulator, without or (), base_url, api_key_env)
    if plant and choice.is_model:
        raise UsageError("--plant changes the chances of moves, and a model gives none. Drop it.")
    done = run("ab", design, choice, persona, app, seed, device, workers, out)
    found = list(outcomes(done.visits, done.apps, design.arms))
    write_summary(done.folder, done.summary | {"rates": list(map(_entry, found))}, show=json)
    people = plural(done.summary["people"], "simulated shopper")
    caption = (
        f"{people}, {plural(visits, 'visit')} each. Lines are 95% intervals, clustered by person."
    )
    draw(found, caption, done.folder / "chart.png")
    if not json:
        print(f"{done.headline}\n")
        headers = ("Value (95% interval)", "Against the first", "Verdict")
        print_table(("App", "Rate", "Arm", *headers), map(_row, found))
        print(
            "\nDifferences of rates are in points. Each interval stands alone, so one in 20 errs."
            "\nWhat is `detectable` would be found four times in five."
            f"\nThe chart is {done.folder / 'chart.png'}, with the log beside it."
        )


def _entry(outcome: "Outcome") -> dict[str, Any]:
    gap = outcome.difference
    difference = gap and {
        "value": gap.value,
        "low": gap.low,
        "high": gap.high,
        "detectable": outcome.detectable,
    }
    names = {"app": outcome.app, "rate": outcome.rate, "arm": outcome.arm}
    return {**names, "people": outcome.people, **vars(outcome.estimate), "difference": difference}


def _row(outcome: "Outcome") -> tuple[str, ...]:
    from harness_lab.rates import figure, with_interval

    key, gap = outcome.rate, outcome.difference
    own = outcome.arm, with_interval(key, outcome.estimate)
    if gap is None:
        return outcome.app, key, *own, "", ""
    if outcome.detectable is None:
        verdict = "too little data"
    elif gap.is_noise:
        verdict = f"unclear; detectable: {figure(key, outcome.detectable, signed=True)[1:]}"
    else:
        verdict = "higher" if (gap.value or 0) > 0 else "lower"
    return "", "", *own, with_interval(key, gap, signed=True), verdict
