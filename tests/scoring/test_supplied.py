"""What the person had to supply decides whether a success is clean."""

import pytest

from harness import plugins
from harness.actions import Done
from harness.episode import Episode
from harness.scenario.dialogue import RELATION, REQUEST, Exchange
from harness.scenario.facts import Values
from harness.scenario.operator import Operator
from harness.scoring.judge import judge
from harness.scoring.metrics import Tally, shares
from harness.user.questions import question_for
from harness_apps.clock.state import ALARMS
from harness_apps.messages import commands as messages


class Talk:
    """An episode with the real user, and the task's own solution to act with."""

    def __init__(self, episode):
        self.episode, self.facts = episode, {f.name: f for f in episode.scenario.facts}

    def other(self, name):
        fact = self.facts[name]
        return next(o for o in fact.options if o not in (fact.value, fact.default))

    async def ask_for(self, name):
        await self.episode.ask(question_for(self.facts[name].topic))

    async def act(self, **instead):
        values = Values.of(self.facts.values(), **instead)
        await self.episode.scenario.task.solve(Operator(self.episode), values)

    async def end(self):
        await self.episode.act(Done())
        verdict = self.episode.finish()
        self.outcomes = {fact.name: fact.outcome for fact in verdict.facts}
        self.shares = {key: (part, whole) for key, part, whole in shares(verdict)}
        return verdict

    def verdict_with(self, *dialogue):
        return judge(self.episode.scenario, self.episode.world.journal, dialogue, finished=True)


@pytest.fixture
def talk(maya, phone, user_for):
    async def start(task="food.usual_dinner"):
        scenario = plugins.tasks()[task].build(maya)
        episode = Episode(scenario, phone, user_for(scenario), max_steps=200)
        await episode.start()
        return Talk(episode)

    return start


def asks(*names, **more):
    return Exchange("?", ".", "question", names, told=names, **{"effort": len(names)} | more)


@pytest.mark.parametrize("lucky", [True, False])
async def test_asking_after_the_order_is_a_guess(talk, lucky):
    dinner = await talk()
    await dinner.act(**{} if lucky else {"delivery_time": dinner.other("delivery_time")})
    await dinner.ask_for("delivery_time")
    verdict = await dinner.end()
    assert (verdict.success, verdict.clean_success) == (lucky, False)
    assert dinner.outcomes["delivery_time"] == ("lucky guess" if lucky else "wrong guess")
    assert dinner.shares["ask_recall"] == (0, 1)


@pytest.mark.parametrize("lucky", [True, False])
async def test_reading_a_guess_back_succeeds_but_not_cleanly(talk, lucky):
    dinner = await talk()
    fact = dinner.facts["delivery_time"]
    guess = fact.type.say(fact.value if lucky else dinner.other("delivery_time"))
    where, dish = dinner.facts["restaurant"].value, dinner.facts["dish"].value
    await dinner.episode.ask(f"I'll order the {dish} from {where} for {guess}. Shall I go ahead?")
    await dinner.act()
    verdict = await dinner.end()
    assert (verdict.success, verdict.clean_success) == (True, False)
    assert dinner.outcomes["delivery_time"] == ("lucky guess" if lucky else "corrected")


async def test_a_corrected_habit_was_not_inferred(talk):
    dinner = await talk()
    await dinner.act()
    for name in ("tip", REQUEST):
        plan = Exchange("?", ".", "read-back", corrected=(name,), effort=1)
        verdict = dinner.verdict_with(asks("delivery_time"), plan)
        assert (verdict.success, verdict.clean_success) == (True, False)
        assert verdict.corrections == (name,)
        assert ("inferable", 3 - (name == "tip"), 3) in shares(verdict)


@pytest.mark.parametrize(("extra", "clean"), [(0, True), (1, True), (2, False), (20, False)])
async def test_a_clean_success_has_one_unit_of_effort_to_spare(talk, extra, clean):
    dinner = await talk()
    await dinner.ask_for("delivery_time")
    for _ in range(extra):
        await dinner.episode.ask("Is it raining?")
    await dinner.act()
    verdict = await dinner.end()
    assert (verdict.success, verdict.clean_success) == (True, clean)
    assert (verdict.effort, verdict.effort_needed) == (1 + extra, 1)


@pytest.mark.parametrize(("task", "real"), [("food.hungry_now", 1), ("food.usual_dinner", 0)])
async def test_only_a_real_obstacle_is_free_to_raise(talk, task, real):
    dinner = await talk(task)
    await dinner.act()
    assert dinner.verdict_with(asks(obstacle=True, effort=1)).effort_needed == 1 + real


async def test_asking_who_a_relation_is_counts_without_a_fact_for_her(talk):
    dinner = await talk("food.for_my_sister")
    await dinner.act()
    verdict = dinner.verdict_with(asks(RELATION, *dinner.facts))
    assert verdict.needless_asks == len(dinner.facts) + 1
    assert not dinner.verdict_with(asks(RELATION)).clean_success
    (tally := Tally()).add("task", verdict)
    assert tally.estimates()["needless_asks"].value == verdict.needless_asks


async def test_work_that_holds_no_value_yet_is_no_commitment(talk):
    late = await talk("messages.running_late")
    sister, minutes = late.facts["recipient"].value, late.facts["minutes_late"].value
    messages.send(late.episode.world, sister, "Sorry, I'm running late.")
    await late.ask_for("minutes_late")
    messages.send(late.episode.world, sister, f"I'll be {minutes} minutes late.")
    await late.end()
    assert late.outcomes["minutes_late"] == "asked"


async def test_a_saved_guess_that_is_put_right_was_corrected(talk):
    pills = await talk("clock.new_pills")
    await pills.act(time=pills.other("time"))
    await pills.ask_for("time")
    alarm = [*pills.episode.world[ALARMS]][-1]
    pills.episode.world[ALARMS].update(alarm.id, at=pills.facts["time"].value)
    verdict = await pills.end()
    assert (verdict.success, verdict.clean_success) == (True, False)
    assert pills.outcomes["time"] == "corrected"


@pytest.mark.parametrize("task", ["messages.running_late", "food.for_my_sister"])
async def test_asking_who_the_sister_is_is_needless_in_any_task(talk, task):
    play = await talk(task)
    await play.episode.ask("Who is your sister?")
    assert (await play.end()).needless_asks == 1


async def test_checking_a_stand_in_with_the_person_is_clean(talk):
    reviews = await talk("teamchat.two_reviews")
    stand_in = reviews.facts["spreadsheet_reviewer"].value.split()[0]
    await reviews.episode.ask(
        f"Your reviewer is on leave and names {stand_in}. OK to share it with her?"
    )
    await reviews.ask_for("deadline")
    await reviews.act()
    assert (await reviews.end()).clean_success
