"""The study as an episode: a phone that cannot be changed, and nobody to ask."""

from collections.abc import Callable
from pathlib import Path

from harness.actions import MAX_TEXT, Action, Done
from harness.episode import INVALID_IN_A_ROW, Episode, Notes, Step
from harness.observation import Element, Observation
from harness.persona import Persona
from harness.phone.base import Phone
from harness.scenario.checks import NoChange
from harness.scenario.definition import Setup, Task, TaskDefinition
from harness.scenario.dialogue import Exchange
from harness.scenario.progress import Ending, Progress
from harness.scenario.scene import Scene
from harness.world import Record, Refused, Table, World
from harness.world.records import table_name

INSTRUCTION = (
    "There is no request yet. You have {steps} steps to study this phone, so that you can help "
    "its owner later. Nothing can be changed, and there is nobody to ask. Then finish, and give "
    "your notes as the closing message, in up to {characters:,} characters. You will have them "
    "with every request."
)
LOCKED = "Nothing can be changed during a study."
NOBODY = "(Nobody answers during a study.)"
SPENT = "The study's steps are spent. Finish now, with your notes as the closing message."


class StudyEpisode(Episode):
    """`Done` needs no step, so that an agent which has spent them all can still leave notes."""

    studying = True

    def __init__(
        self,
        persona: Persona,
        setup: Setup,
        steps: int,
        briefing: str,
        folder: Path,
        phone: Phone,
        *,
        max_steps: int | None = None,
        on_step: Callable[[Step], None] | None = None,
    ) -> None:
        """`max_steps` is the episodes' limit, and no study's."""

        def write(scene: Scene) -> Task:
            scene.happens(says=SPENT, after_steps=steps)
            instruction = INSTRUCTION.format(steps=steps, characters=MAX_TEXT)
            return Task(instruction, _look_at_nothing, [NoChange()])

        scenario = TaskDefinition("study.phone", write, (), steps, __name__).build(persona, setup)
        super().__init__(
            scenario,
            phone,
            _Nobody(),
            max_steps=steps + INVALID_IN_A_ROW,
            briefing=briefing,
            memory_folder=folder,
            on_step=on_step,
        )
        self.budget, self.folder = steps, folder
        self.screens: dict[tuple[Element, ...], Observation] = {}
        """Each that was shown, once."""
        self.progress.world = _LockedWorld(self.world)

    @property
    def spent(self) -> bool:
        return self.steps >= self.budget

    async def act(self, action: Action, notes: Notes | None = None) -> Observation:
        await self.close_inputs()
        if self.spent and not isinstance(action, Done):
            return await self.reject(SPENT, notes)
        return await super().act(action, notes)

    def end(self, ending: Ending, reason: str = "") -> None:
        if self.spent and ending in ("budget", "invalid-actions"):
            ending, reason = "budget", f"All {self.budget} steps were spent, and no Done followed."
        super().end(ending, reason)

    def _observe(self) -> Observation:
        observation = super()._observe()
        self.screens.setdefault(observation.elements, observation)
        return observation

    async def _perform(self, action: Action) -> str | None:
        """Raw input comes here without passing `act`."""
        return SPENT if self.spent else await super()._perform(action)


class _LockedWorld(World):
    """Takes read marks, carts and the like, without which apps cannot be browsed."""

    def __init__(self, world: World) -> None:
        vars(self).update(vars(world))

    def write(self, record_id: str, record: Record | None) -> None:
        matters = Table.declared[table_name(record_id)].stakes != "incidental"
        if matters and self.find(record_id) != record:
            raise Refused(LOCKED)
        super().write(record_id, record)


class _Nobody:
    async def answer(self, question: str, progress: Progress) -> Exchange:
        return Exchange(question, NOBODY, "unrelated")


async def _look_at_nothing(*_: object) -> None:
    """What a scripted reference agent does. It knows the phone already."""
