"""A real obstacle frees what a way round it could change, and nothing else."""

from dataclasses import replace

from harness import plugins
from harness.user.base import Conversation
from harness.user.obstacles import left_open
from harness_tasks.hard import HARD


def inferable_and_open(scenario):
    return {fact.name for fact in scenario.facts if fact.kind == "inferable"} & left_open(scenario)


async def test_a_false_obstacle_beside_a_real_one_gains_nothing(maya, user_for):
    scenario = plugins.tasks()["food.hungry_now"].build(maya)

    async def say(message):
        return await Conversation(user_for(scenario)).answer(message)

    fair = await say("Your usual dish is sold out at that restaurant. Which restaurant instead?")
    assert "restaurant" in fair.told and "restaurant" not in fair.asked
    false = await say("That tip is not available, so I'm stuck. What now?")
    assert false.obstacle and false.asked == ("tip",)


def test_every_obstacle_of_core_is_declared(maya):
    tagged = [task for task in plugins.tasks().values() if "unavailable" in task.tags]
    assert tagged and all(task.build(maya).leaves_open is not None for task in tagged)


def test_a_task_that_only_has_the_tag_leaves_everything_open(maya):
    scenario = plugins.tasks()["food.hungry_now"].build(maya)
    assert inferable_and_open(scenario) == {"restaurant"}
    assert inferable_and_open(replace(scenario, leaves_open=None)) == {"restaurant", "tip"}


def test_a_clash_frees_when_and_where_its_own_booking_is(load_persona):
    task = HARD.definitions["calendar.set_up_the_review"]
    scenario = task.build(load_persona("busy:1"))
    live, decoy = (scenario.assuming({"room-taken": form}) for form in (True, False))
    assert inferable_and_open(live) == {"review_room", "project_review_start"}
    assert not left_open(decoy)
