"""Runs an unmodified Open-AutoGLM (github.com/zai-org/Open-AutoGLM) as the agent.

    harness eval --base-url http://localhost:8000/v1 --agent \
        'cmd:env PYTHONPATH=/path/to/Open-AutoGLM python open_autoglm.py {model_url} autoglm-phone-9b'

It needs only Open-AutoGLM's own environment.
"""

import json
import os
import re
import sys
from dataclasses import fields
from datetime import datetime
from urllib.request import urlopen

from phone_agent.agent import AgentConfig, PhoneAgent
from phone_agent.config import APP_PACKAGES, get_system_prompt
from phone_agent.config.timing import TIMING_CONFIG
from phone_agent.model import ModelConfig


def call(route, **body):
    data = json.dumps(body).encode() if body else None
    with urlopen(f"{os.environ['HARNESS_URL']}/{route}", data) as response:
        return json.load(response)


def ask(question):
    """Open-AutoGLM has no way to pass an answer on, so it is added to the conversation."""
    answers.append(f"The user answered: {call('ask', question=question)['reply']}")


def confirm(message):
    """It could only give up on a no, and the simulated user never ends an episode."""
    ask("Shall I go ahead?")
    return True


def last_question(thinking):
    """The whole reasoning would also ask about every fact that it mentions in passing."""
    sentences = re.split(r"(?<=[.!?。！？])\s*", re.sub(r"</?\w+>", "", thinking).strip())
    questions = [sentence for sentence in sentences if sentence.endswith(("?", "？"))]
    return " ".join(questions) or "What would you like?"


model_url, model = sys.argv[1:]
start, answers = call("observe"), []

APP_PACKAGES.clear()  # it launches only what is in this table
APP_PACKAGES.update(start["packages"])
for pauses in (TIMING_CONFIG.action, TIMING_CONFIG.device):  # screens are ready when adb returns
    for pause in fields(pauses):
        setattr(pauses, pause.name, 0)

prompt = "\n".join(
    [
        f"The current date: {datetime.fromisoformat(start['now']):%Y-%m-%d, %A}",
        get_system_prompt("en").partition("\n")[2],  # its first line is the host's date
        f"The installed apps are: {', '.join(start['apps'])}.",
        'To ask the user something, use do(action="Interact", message="your question").',
        *start["history"],
    ]
)
agent = PhoneAgent(
    ModelConfig(base_url=model_url, model_name=model, lang="en"),
    AgentConfig(lang="en", system_prompt=prompt),
    confirmation_callback=confirm,
    takeover_callback=ask,
)

for _ in range(agent.agent_config.max_steps):
    step = agent.step(start["instruction"])
    if step.finished:
        break
    if step.action.get("action") == "Interact":
        ask(step.action.get("message") or last_question(step.thinking))
    while answers:
        agent._context.append({"role": "user", "content": answers.pop(0)})
if not (step.finished and step.success):
    sys.exit(step.message or "Open-AutoGLM's own step limit was reached.")
call("done", message=step.message or "")
