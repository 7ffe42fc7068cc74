"""`harness lab simulate`."""

from typing import Annotated

from typer import Option

from harness.cli.options import Json
from harness_lab.cli import options


def command(
    persona: options.People = None,
    visits: options.Visits = 4,
    app: options.App = "both",
    recommender: Annotated[
        str,
        Option(
            metavar="NAME",
            help="random, popular, neighbours, factorization, deepfm or your FILE.py.",
        ),
    ] = "popular",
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
    """Let personas browse the shop and video apps, and log it."""
    from harness.cli.output import print_table
    from harness_lab.choosing import Choice
    from harness_lab.cli.results import write_summary
    from harness_lab.cli.running import run
    from harness_lab.experiment import Design, outcomes
    from harness_lab.rates import RATES, with_interval

    design = Design([recommender], visits)
    choice = Choice(simulator, without or (), base_url, api_key_env)
    done = run("simulate", design, choice, persona, app, seed, device, workers, out)
    found = list(outcomes(done.visits, done.apps, design.arms))
    rates = [{"app": o.app, "rate": o.rate, **vars(o.estimate)} for o in found]
    write_summary(done.folder, done.summary | {"rates": rates}, show=json)
    if not json:
        print(f"{done.headline}\n")
        rows = (
            (o.app, o.rate, with_interval(o.rate, o.estimate), RATES[o.rate].meaning) for o in found
        )
        print_table(("App", "Rate", "Value (95% interval)", "Meaning"), rows)
        print(f"\nThe log is in {done.folder / 'log.jsonl'} and log.csv.")
