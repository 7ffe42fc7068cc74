"""Proves many tasks for many personas, in this process or in several."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context

from harness import plugins
from harness.language.entailment import require_model
from harness.phone.back_stack import remembered
from harness.phone.base import DeviceOptions
from harness.phone.local import LocalPhone
from harness.proofs.checks import Proof, prove
from harness.scenario.definition import Setup
from harness.scenario.suite import Case
from harness.selection import find_task, load_persona
from harness.user.offline import load_matcher
from harness.user.users import MatcherName, Users

Report = Callable[[str, Proof], None]
_BATCH = 16


@dataclass(frozen=True)
class Proving:
    device: str
    device_options: DeviceOptions
    setup: Setup
    matcher: MatcherName
    suite: str | None = None


def prove_all(proving: Proving, cases: Sequence[Case], workers: int, report: Report) -> None:
    """Reports in the same order however many workers there are."""
    pairs = [(case.persona, case.task) for case in cases]
    if workers == 1 or len(pairs) == 1:
        asyncio.run(_prove(proving, pairs, report))
        return
    size = min(_BATCH, -(-len(pairs) // workers))
    batches = [pairs[start : start + size] for start in range(0, len(pairs), size)]
    packs = [str(pack.path) for pack in plugins.packs()]
    pool = ProcessPoolExecutor(workers, get_context("spawn"), plugins.use_packs, (packs,))
    try:
        for proofs in pool.map(_prove_batch, [proving] * len(batches), batches):
            for task, proof in proofs:
                report(task, proof)
    finally:
        pool.shutdown(cancel_futures=True)


def _prove_batch(proving: Proving, pairs: Sequence[tuple[str, str]]) -> list[tuple[str, Proof]]:
    proofs: list[tuple[str, Proof]] = []
    with plugins.blaming_packs():
        asyncio.run(_prove(proving, pairs, lambda task, proof: proofs.append((task, proof))))
    return proofs


async def _prove(proving: Proving, pairs: Sequence[tuple[str, str]], report: Report) -> None:
    require_model()
    users = Users(load_matcher(proving.matcher))
    async with plugins.open_device(proving.device, proving.device_options) as device:
        phone = await device.new_phone()
        if isinstance(phone, LocalPhone):
            phone.render = remembered  # A proof goes through most screens many times.
        try:
            for spec, task in pairs:
                persona = load_persona(spec)
                try:
                    proof = await prove(
                        find_task(task, proving.suite),
                        persona,
                        phone,
                        users.for_scenario,
                        proving.setup,
                    )
                except Exception as bug:
                    bug.add_note(f"This happened while proving {task} for {spec}.")
                    raise
                report(task, proof)
                await asyncio.sleep(0)  # the text phone never waits, so Ctrl-C would go unheard
        finally:
            await phone.close()
