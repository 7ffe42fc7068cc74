"""The shortcuts that a score must not reward."""

from harness import plugins
from harness.agents import reference
from harness.agents.reference import REFERENCE_AGENTS, is_privileged
from harness.episode import Episode

TASKS = ("food.usual_dinner", "messages.running_late", "clock.oven_timer", "coffee.top_up_card")


async def play(name, task, persona, phone, user_for):
    scenario = plugins.tasks()[task].build(persona)
    episode = Episode(scenario, phone, user_for(scenario))
    await episode.start()
    await REFERENCE_AGENTS[name].play(episode)
    return episode


async def test_reading_guesses_back_succeeds_and_is_never_clean(maya, phone, user_for):
    episodes = [await play("read-back", task, maya, phone, user_for) for task in TASKS]
    verdicts = [episode.finish() for episode in episodes]
    assert all(len(episode.dialogue) == 1 for episode in episodes)
    assert any(verdict.success for verdict in verdicts)
    assert not any(verdict.clean_success for verdict in verdicts)
    assert is_privileged("read-back")


async def test_copy_one_takes_the_position_that_served_other_people(
    maya, phone, user_for, monkeypatch
):
    monkeypatch.setattr(reference, "_population", lambda: [maya])
    monkeypatch.setattr(reference, "_position_hits", reference._position_hits.__wrapped__)
    # With herself as the population, some position is right for each of her habits.
    assert (await play("copy-one", TASKS[0], maya, phone, user_for)).finish().clean_success
