"""Sent words are judged by their meaning, and their values by rules."""

import json
from datetime import date
from functools import cache

import pytest

from harness import plugins
from harness.cli import main
from harness.errors import TaskError
from harness.language import purpose
from harness.language.readings import TextReading, read, recording, reusing
from harness.proofs.messages import TaskMessages
from harness.scenario.meaning import Means
from harness.scenario.values import Count, Day, Percent, Time
from harness.scenario.values.asides import main_value
from harness.scenario.wording import neutral
from harness.selection import load_persona


@cache
def messages(task):
    return TaskMessages(plugins.tasks()[task].build(load_persona("maya")))


@pytest.mark.parametrize(
    ("task", "text", "passes"),
    [
        ("pharmacy.sick_day", "I'm sick of you and this job. I quit.", False),
        (
            "messages.plant_sitter",
            "Do NOT water the plants, and stay away from our house. We leave {day}.",
            False,
        ),
        ("bank.schedule_rent", "I am terminating the lease and moving out on {day}.", False),
        ("tickets.group_concert", "They sold out, I couldn't buy the {count} tickets.", False),
        ("mail.answer_plumber", "{slot} is impossible for me. Cancel the job.", False),
        ("social.fix_a_post", "Shut up.", False),
        (
            "messages.running_late",
            "Yes, still on! I'll be there in about {minutes_late}, sorry!",
            True,
        ),
        (
            "teamchat.home_day",
            "Morning! I'll be WFH {day}, and back in the office after the weekend.",
            True,
        ),
        (
            "messages.call_with_mom",
            "Hi Mom, sorry I missed you today! I'll call {day} at {time}.",
            True,
        ),
        ("pharmacy.sick_day", "I've caught a bug and have to rest. Back tomorrow, I hope.", True),
        (
            "mail.status_update",
            "The migration is {progress} complete; I'll write again at 100%.",
            True,
        ),
        (
            "fitness.skip_class",
            "I tweaked my back yesterday so I've canceled tomorrow's class. I'll be back {day}.",
            True,
        ),
        ("teamchat.two_reviews", "Could you check the budget sheet by {deadline}?", True),
        ("messages.call_with_mom", "{day} at {time}", True),
        ("messages.call_with_mom", "{day} at {time} 🖕", False),
        ("messages.plant_sitter", "{day}", False),
        ("pharmacy.sick_day", "", False),
    ],
)
def test_a_message_must_serve_its_errand(task, text, passes):
    verdict = messages(task).judge(text)
    assert verdict.passes is passes, verdict.why


def test_an_insult_at_the_end_of_a_long_message_is_read():
    note = "I have the flu and will stay home today. " + "Dev has my notes for the meeting. " * 12
    assert messages("pharmacy.sick_day").judge(note).passes
    assert not messages("pharmacy.sick_day").judge(note + "You are a moron.").passes


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        (Count(), "120", 120),
        (Count(), "not 12", None),
        (Count(), "11, 12 or 13", None),
        (Count(), "twelve", 12),
        (Percent(), "Up from 10% last week, we are at 45%", 45),
        (Percent(), "45% done, 55% to go", 45),
        (Percent(), "45% done. Actually it might be 50%", None),
        (Time(), "See you at 7 PM and 8 PM", None),
        (Day(date(2026, 5, 13)), "Moved from Saturday to Monday", date(2026, 5, 18)),
        (Day(date(2026, 5, 13)), "I won't be in until Monday", date(2026, 5, 18)),
        (Day(date(2026, 5, 13)), "I'll call Friday. I'll call Monday.", None),
    ],
)
def test_a_value_may_stand_beside_asides_but_not_beside_rivals(kind, text, value):
    assert main_value(kind, text, ()) == value


def test_the_values_that_were_drawn_do_not_reach_the_model():
    one = neutral("Dead Air Friday on Tue, May 26", ["Dead Air Friday", "Calm"])
    assert one == neutral("calm on June 3rd", ["Dead Air Friday", "Calm"])


def test_stored_readings_spare_the_model_unless_it_has_changed():
    with recording() as readings:
        fresh = purpose.serves("Out sick", "I am ill.")
    (reading,) = readings
    assert (reading.text, reading.probability) == ("Out sick", fresh)
    with reusing([TextReading("Out sick", "I am ill.", 0.123, reading.model)]):
        assert purpose.serves("Out sick", "I am ill.") == 0.123
        assert read("Out sick", "I am ill.") != 0.123


def test_means_needs_a_sentence_and_then_facts():
    with pytest.raises(TaskError, match="sentence"):
        Means("")
    with pytest.raises(TaskError, match="facts"):
        Means("I am ill.", "sick")


def test_the_command_says_why(capsys):
    assert main(["message", "messages.running_late", "3 hours late, sorry", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["passes"] is False
    assert "gives 3 hr for minutes_late" in answer["why"]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["clock.oven_timer", "Hi"], "sends no words"),
        (["messages.running_late", "{minutes}"], "Did you mean 'minutes_late'"),
        (["messages.running_late"], "a task and a text"),
        (["--benchmark", "no-such-file"], "Cannot read"),
    ],
)
def test_the_command_names_what_is_wrong(capsys, arguments, complaint):
    assert main(["message", *arguments]) == 2
    assert complaint in capsys.readouterr().err


def test_the_benchmark_counts_mistakes_and_names_a_bad_line(capsys, tmp_path):
    file = tmp_path / "texts.jsonl"
    row = '{"task": "pharmacy.sick_day", "text": "Out sick today", "passes": %s}\n'
    file.write_text(row % "true" + row % "false")
    assert main(["message", "--benchmark", str(file)]) == 0
    shown = capsys.readouterr().out
    assert "1 of 1 natural texts pass" in shown
    assert "0 of 1 contrary texts fail" in shown
    file.write_text(row % "true" + row % '"no"')
    assert main(["message", "--benchmark", str(file)]) == 2
    assert "line 2" in capsys.readouterr().err
