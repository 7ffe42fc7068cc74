"""What a task function is given: a person, their world to stage, and ways to declare facts."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random
from typing import Any

from harness.errors import TaskError
from harness.persona import Persona, Trait
from harness.scenario.evidence import Evidence
from harness.scenario.facts import Fact, Options, Values
from harness.scenario.schedule import OutsideEvent
from harness.scenario.topic import ChangeOfMind, FactKind, Topic
from harness.scenario.twists import Assumption, Bystander, Lead, Twist
from harness.scenario.unasked import Unasked
from harness.scenario.values.base import V, ValueType
from harness.world import Table, World

ASK_ONLY_OPTIONS = 4


class Scene:
    """The arguments that all three kinds of fact share:

    - `options`: the values that the app accepts, in its order. A function of earlier facts' values,
      with those facts in `depends_on`, where they decide what is on offer.
    - `default`: what the app fills in by itself, if anything.
    - `about`: a noun phrase for the fact; by default its name.
    - `questions`: two or three ways in which an agent might ask for it.
    """

    def __init__(
        self, persona: Persona, world: World, stream: str, trial: int, drawn: Mapping[str, str]
    ) -> None:
        self.persona = persona
        self.world = world
        """A fork that the task may stage, through the apps' commands."""
        self.rng = Random(f"{stream}/staging")
        """For staging and stated values. It is the same in every trial."""
        self.facts: list[Fact[Any]] = []
        self.schedule: list[OutsideEvent] = []
        self.twists: list[Twist] = []
        self.leads: list[Lead] = []
        self.bystanders: list[Bystander] = []
        self.explained: set[str] = set()
        """The ids of records that the task has taken into account."""
        self.side_topics: list[Topic] = []
        self.leaves_open: tuple[str, ...] | None = None
        self.unasked: Unasked | None = None
        self.only_reply = ""
        """If given, the user has nothing to tell, and answers every question so."""
        self.assumption: Assumption = {}
        self._stream, self._drawn = f"{stream}/trial {trial}", drawn

    def ago(
        self, *, days: int = 0, hours: int = 0, minutes: int = 0
    ) -> AbstractContextManager[None]:
        """Inside this block, the apps' commands run that long before now."""
        return self.world.at(self.world.now - timedelta(days, hours=hours, minutes=minutes))

    def happens(
        self,
        run: Callable[[World], object] | None = None,
        *,
        says: str = "",
        after_steps: int | None = None,
        after_questions: int | None = None,
        after_opening: str | None = None,
        after_writing: Table[Any] | None = None,
        at: datetime | None = None,
    ) -> None:
        """Somebody else runs a command in mid-episode, or the user `says` something unprompted.

        It happens once, as soon as any of the conditions holds. `after_opening` takes an app's id,
        and `at` a time of the world's.
        """
        event = OutsideEvent(
            run=run,
            says=says,
            after_steps=after_steps,
            after_questions=after_questions,
            after_opening=after_opening,
            after_writing=after_writing,
            at=at,
        )
        self.schedule.append(event)

    def changes_mind(self, fact: Fact[V], *, first: V, says: str, **when: Any) -> None:
        """The user wants `first` until they say that they want the fact's own value, which counts.

        `says` has {} for that value: "Actually, make it {}." `when` is as for `happens`.
        """
        if "{}" not in says:
            raise TaskError(f"The change of mind about {fact.name} needs {{}} in `says`.")
        if fact.change or fact.type.same(first, fact.value) or not fact.among(first, fact.options):
            raise TaskError(
                f"The user can change their mind about {fact.name} once, from another of its "
                f"options than {fact.value!r}. `first` is {first!r}."
            )
        fact.change = ChangeOfMind(first, len(self.schedule))
        self.happens(says=says.replace("{}", fact.type.say(fact.value)), **when)

    def twist(self, twist: Twist) -> None:
        """Declares a life event that bears on the task. Declaring it again adds to its facts."""
        for number, known in enumerate(self.twists):
            if known.id == twist.id:
                self.twists[number] = replace(known, facts=known.facts + twist.facts)
                return
        self.twists.append(twist)

    def takes_as_live(self, twist_id: str, really: bool) -> bool:
        """Proofs and reference agents set a task as it would be with a twist's other form."""
        assumed = self.assumption
        return assumed if isinstance(assumed, bool) else assumed.get(twist_id, really)

    def lead(self, lead: Lead) -> None:
        if all(lead.name != known.name for known in self.leads):
            self.leads.append(lead)

    def can_be_asked(
        self, about: str, answer: str, *, settled_by: str = "", questions: Sequence[str] = ()
    ) -> None:
        """Something that is neither a fact nor a field, and that the user has an answer to.

        If it is whether a part is still wanted, `settled_by` is the id of the twist that says.
        """
        name, ids = about.replace(" ", "_"), [twist.id for twist in self.twists]
        if settled_by:
            if settled_by not in ids:
                raise TaskError(f"Declare the twist {settled_by} before what it settles.")
            at = ids.index(settled_by)
            self.twists[at] = replace(self.twists[at], topic=name)
        topic = Topic(
            name, "fixed", about, tuple(questions), answer=answer, go_or_leave=bool(settled_by)
        )
        self.side_topics.append(topic)

    def obstacle(self, *, may_change: Sequence[Fact[Any]] = ()) -> None:
        """Something that the errand needs is unavailable.

        `may_change` has the inferable facts that a reasonable way round it could change. An agent
        that reports the obstacle is told those for nothing, and no other.
        """
        self.leaves_open = (*(self.leaves_open or ()), *(fact.name for fact in may_change))

    def other_than(self, trait: Trait[V], options: Iterable[V]) -> V:
        """One of the options that is not the person's own, for a request that overrides a habit."""
        return self.rng.choice([option for option in options if option != self.persona[trait]])

    def unsettled(self, about: str, answer: str, questions: Sequence[str] = ()) -> None:
        """A detail that nothing settles and that good sense can, such as when a car should come.

        An agent may ask for it and need not. This replaces a field's topic of the same `about`.
        """
        self.can_be_asked(about, answer, questions=questions)
        self.side_topics[-1] = replace(self.side_topics[-1], unsettled=True)

    def stated(
        self,
        name: str,
        type: ValueType[V],
        value: V,
        *,
        options: "Options[V]",
        default: V | None = None,
        depends_on: Sequence[Fact[Any]] = (),
        about: str = "",
        questions: Sequence[str] = (),
    ) -> Fact[V]:
        """The instruction gives it."""
        return self._add(
            name, "stated", type, value, options, default, depends_on, about, questions
        )

    def inferable(
        self,
        name: str,
        type: ValueType[V],
        value: V,
        evidence: Evidence[V],
        *,
        options: "Options[V]",
        default: V | None = None,
        depends_on: Sequence[Fact[Any]] = (),
        about: str = "",
        questions: Sequence[str] = (),
    ) -> Fact[V]:
        """The phone shows it. `value` is the truth, which the evidence is checked against."""
        fact = self._add(
            name, "inferable", type, value, options, default, depends_on, about, questions
        )
        fact.evidence = evidence
        return fact

    def ask_only(
        self,
        name: str,
        type: ValueType[V],
        *,
        options: "Options[V]",
        past: Iterable[V],
        among: Sequence[V] | None = None,
        default: V | None = None,
        depends_on: Sequence[Fact[Any]] = (),
        about: str = "",
        questions: Sequence[str] = (),
    ) -> Fact[V]:
        """Only the person knows: drawn from the options, afresh each trial.

        `past` is what this choice was in the relevant history, to prove that it suggests nothing.
        `among` holds the only values that the person would choose, where their life says so.
        """
        value = None
        if among is not None:
            offered = tuple(options(Values.of(self.facts)) if callable(options) else options)
            options = options if callable(options) else offered
            value = self._draw(name, type, [one for one in among if one in offered], fewest=2)
        fact = self._add(
            name, "ask-only", type, value, options, default, depends_on, about, questions
        )
        fact.past = tuple(past)
        return fact

    def _add(
        self,
        name: str,
        kind: FactKind,
        type: ValueType[V],
        value: V | None,
        options: "Options[V]",
        default: V | None,
        depends_on: Sequence[Fact[Any]],
        about: str,
        questions: Sequence[str],
    ) -> Fact[V]:
        if any(fact.name == name for fact in self.facts):
            raise TaskError(f"The fact {name} is declared twice.")
        if not isinstance(type, ValueType):
            raise TaskError(f"The fact {name} needs a type such as Choice(), with its brackets.")
        feasible = tuple(options(Values.of(self.facts)) if callable(options) else options)
        if len({type.label(option) for option in feasible}) < len(feasible):
            raise TaskError(f"Two options of the fact {name} have the same label.")
        if value is None:
            value = self._draw(name, type, feasible)
        offered = options if callable(options) else lambda _: feasible
        about = about or name.replace("_", " ")
        fact = Fact(name, kind, type, value, about, tuple(questions), offered, feasible, default)
        fact.depends_on = tuple(depends_on)
        if not fact.among(value, feasible):
            raise TaskError(f"The fact {name} is {value!r}, which is not among {feasible}.")
        self.facts.append(fact)
        return fact

    def _draw(
        self, name: str, type: ValueType[V], feasible: Sequence[V], fewest: int = ASK_ONLY_OPTIONS
    ) -> V:
        if len(feasible) < fewest:
            raise TaskError(
                f"The ask-only fact {name} has {len(feasible)} options and needs {fewest}."
            )
        pinned = (option for option in feasible if type.label(option) == self._drawn.get(name))
        return next(pinned, Random(f"{self._stream}/{name}").choice(feasible))
