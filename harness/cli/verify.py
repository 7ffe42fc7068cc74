"""Prove that tasks are solvable, fair and scored correctly."""

from typing import Annotated

from typer import Exit, Option

from harness.cli import options
from harness.cli.output import console, printable, progress
from harness.plural import plural


def command(
    suite: options.Suite = None,
    split: options.Split = None,
    phone_size: options.PhoneSize = None,
    twists: options.Twists = None,
    tasks: options.Tasks = None,
    persona: options.Personas = None,
    device: options.Device = "text",
    history: options.History = "apps",
    instructions: options.Instructions = "vague",
    distractions: options.Distractions = False,
    seed: options.Seed = 0,
    matcher: options.Matcher = "embeddings",
    workers: Annotated[int, Option(min=1, max=64, metavar="N", help="Processes to use.")] = 1,
    browser: options.Browser = None,
    device_setting: options.DeviceSettings = None,
    public_url: options.PublicUrl = None,
    capabilities: options.Capabilities = None,
) -> None:
    """Prove each task for each persona.

    The checks are: solvable, not free, sensitive, inferable, unknowable, tidy and unspoiled;
    and for twists: findable, decisive and unambiguous.
    """
    from harness.proofs.checks import Proof
    from harness.proofs.sweep import Proving, prove_all
    from harness.scenario.definition import Setup
    from harness.suite.cases import select_cases
    from harness.suite.subset import Subset

    cases = select_cases(suite, tasks, persona, None, seed, Subset(split, phone_size, twists))
    ids, personas = {case.task for case in cases}, {case.persona for case in cases}
    proving = Proving(
        device,
        options.device_options(browser, device_setting, public_url, capabilities, pixels=False),
        Setup(seed=seed, history=history, instructions=instructions, distractions=distractions),
        matcher,
        suite,
    )
    proofs: list[tuple[str, Proof]] = []
    terminal = console()
    with progress("Proving", len(cases), terminal) as advance:

        def report(task: str, proof: Proof) -> None:
            proofs.append((task, proof))
            for flaw in proof.flaws:
                terminal.print(f"FAIL {printable(str(flaw))}", soft_wrap=True)
            advance()

        prove_all(proving, cases, workers, report)

    flawed = [task for task, proof in proofs if proof.flaws]
    scope = (
        f"{plural(len(ids), 'task')} for {plural(len(personas), 'persona')} on --device {device}"
    )
    hold = "holds" if len(proofs) == 1 else "hold"
    print(f"{len(proofs) - len(flawed):,} of {plural(len(proofs), 'proof')} {hold}: {scope}.")
    steps = sorted((proof.steps, task) for task, proof in proofs if not proof.flaws)
    if steps and steps[0][0] == steps[-1][0]:
        print(f"Solutions take {plural(steps[0][0], 'step')}.")
    elif steps:
        print(
            f"Solutions take {steps[0][0]} to {steps[-1][0]} steps; the longest is {steps[-1][1]}."
        )
    if flawed:
        print(f"Flawed: {', '.join(sorted(set(flawed)))}")
        raise Exit(1)
