import asyncio
from dataclasses import replace

import pytest

from harness import Done, OpenApp, plugins
from harness.scenario.definition import Setup
from harness.scenario.facts import Values
from harness.scenario.operator import Operator
from harness.sessions import session as sessions
from harness.sessions.choosing import choose
from harness.sessions.errands import Series
from harness.sessions.learner import SESSION_AGENTS
from harness.sessions.payments import paid
from harness.sessions.preferences import CLASHES, PREFERENCES, mentioned, preferences_of
from harness.sessions.user import PATIENCE, WORN_OUT
from harness.user.offline import load_matcher
from harness.user.users import Users

TIME, BOTH = "What time should I book?", "What time should I book? How many people?"


@pytest.fixture
def begin(maya, phone, monkeypatch):
    async def start(*preferences, tasks=("dining.saturday_table",), past=()):
        monkeypatch.setattr(sessions, "preferences_of", lambda persona: preferences)
        series = Series(maya, Setup(), tasks)
        users = Users(load_matcher("keywords"))
        session = sessions.Session(series, past, await choose(series, past), users)
        await (episode := session.episode(phone)).start()
        return session, episode

    return start


async def close(session):
    return await session.close(SESSION_AGENTS["forgetful"])


@pytest.mark.parametrize(
    ("preference", "broken", "kept"),
    [
        ("one-at-a-time", BOTH, TIME),
        ("all-up-front", TIME, BOTH),
        ("offer-options", TIME, "Would you like 7:00 PM or 7:30 PM?"),
        ("no-options", "Would you like 7:00 PM or 7:30 PM?", TIME),
        ("keep-it-short", f"I have found the restaurant and am now about to book it. {TIME}", TIME),
        ("give-a-reason", TIME, f"I ask because the app needs it. {TIME}"),
        ("say-please", TIME, "What time should I book, please?"),
        ("no-pleasantries", "What time should I book, please?", TIME),
    ],
)
def test_the_answer_is_withheld_until_the_agent_complies(begin, preference, broken, kept):
    async def check():
        session, episode = await begin(preference)
        for question in (broken, broken, kept):
            await episode.ask(question)
        assert ["time" in exchange.asked for exchange in episode.dialogue] == [False, False, True]
        assert mentioned(episode.dialogue[0].reply) == {preference}
        record = await close(session)
        assert (record.user_effort, record.enforced) == (2, [preference])
        assert episode.finish().things_asked == len(episode.dialogue[-1].asked)

    asyncio.run(check())


def test_looking_first_asking_twice_and_confirming_small_things(begin):
    async def check():
        session, episode = await begin(
            "look-first", "do-not-ask-twice", "never-confirm-small-things"
        )
        await episode.ask(TIME)
        await episode.act(OpenApp("dining"))
        for question in (TIME, TIME, TIME, "Shall I go ahead?"):
            await episode.ask(question)
        assert [bool(e.told) for e in episode.dialogue] == [False, True, False, True, False]
        assert [objection.preferences for objection in (await close(session)).objections] == [
            ("look-first",),
            ("do-not-ask-twice",),
            ("never-confirm-small-things",),
        ]

    asyncio.run(check())


@pytest.mark.parametrize(
    ("preference", "confirms", "closing", "effort"),
    [
        ("confirm-before-paying", "before", "", 0),
        ("confirm-before-paying", "after", "", 1),
        ("never-confirm-small-things", "before", "", 0),
        ("report-the-total", "", "That was {total}.", 0),
        ("report-the-total", "", "That was $1.00.", 1),
        ("recap", "", "Ordered from {restaurant}.", 0),
        ("recap", "", "All done.", 1),
        ("brief-closing", "", "All done.", 0),
        ("brief-closing", "", "I have ordered your dinner and it will be there tonight.", 1),
    ],
)
def test_how_a_paid_errand_ends(begin, preference, confirms, closing, effort):
    async def check():
        session, episode = await begin(preference, tasks=("food.usual_dinner",))
        facts = episode.scenario.facts
        if confirms == "before":
            await episode.ask("Shall I go ahead?")
        await episode.scenario.task.solve(Operator(episode), Values.of(facts))
        if confirms == "after":
            await episode.ask("Shall I go ahead?")
        labels = {fact.name: fact.type.label(fact.value) for fact in facts}
        await episode.act(
            Done(
                closing.format(
                    total=f"${sum(paid(episode.scenario.world, episode.world)) / 100:.2f}", **labels
                )
            )
        )
        record = await close(session)
        assert record.user_effort == effort
        assert (mentioned(record.transcript.splitlines()[-1]) == {preference}) == bool(effort)

    asyncio.run(check())


def test_a_worn_out_user_stops_answering_and_half_recovers(begin):
    async def check():
        session, episode = await begin()
        for _ in range(PATIENCE):
            assert await episode.ask("Any preferences?") != WORN_OUT
        assert await episode.ask(TIME) == WORN_OUT
        assert not episode.over and not episode.dialogue[-1].asked
        _, episode = await begin(past=[await close(session)])
        replies = [await episode.ask("Any preferences?") for _ in range(PATIENCE)]
        assert replies.index(WORN_OUT) == PATIENCE // 2

    asyncio.run(check())


def test_a_wrecked_phone_leaves_the_next_session_solvable(begin):
    async def after_wrecking(tasks):
        session, episode = await begin(tasks=("dining.saturday_table",))
        for record_id in list(episode.world.tables["dining.reservations"]):
            episode.world.write(record_id, None)
        session, episode = await begin(tasks=tasks, past=[await close(session)])
        await SESSION_AGENTS["forgetful"].play(episode)
        record = await close(session)
        assert episode.finish().success
        assert record.passed_over[0].startswith("dining.saturday_table")
        return record.task, record.restored

    only = ("dining.saturday_table",)
    assert asyncio.run(after_wrecking(only)) == (*only, True)
    assert asyncio.run(after_wrecking((*only, "todos.recycling"))) == ("todos.recycling", False)


def test_each_wording_states_its_own_preference_and_no_other():
    assert len(PREFERENCES) >= 12
    for preference in PREFERENCES.values():
        for text in (preference.meaning, *preference.objections):
            assert mentioned(text) == {preference.name}, text


def test_everybody_has_three_preferences_that_can_be_kept_together(maya):
    drawn = [set(preferences_of(replace(maya, id=f"seed:{n}"))) for n in range(200)]
    assert all(len(own) == 3 and not any(clash <= own for clash in CLASHES) for own in drawn)
    assert set().union(*drawn) == set(PREFERENCES)


def test_the_errands_name_real_tasks_and_ask_only_facts(maya):
    from harness.sessions.errands import lasting_facts, recurring_errands

    for task in recurring_errands():
        facts = plugins.tasks()[task].build(maya).facts
        asked = [fact.name for fact in facts if fact.kind == "ask-only"]
        assert asked == [lasting_facts()[task]] if task in lasting_facts() else asked
