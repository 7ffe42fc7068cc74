"""Runs mobilerun (pip install mobilerun) as the agent, with one more tool: asking the user.

    harness eval --base-url http://localhost:8000/v1 --agent \
        'cmd:/path/to/its/python mobilerun_agent.py {model_url} MODEL'
"""

import asyncio
import json
import os
import sys
from urllib.request import urlopen

from llama_index.llms.openai_like import OpenAILike
from mobilerun import MobileAgent, MobileConfig
from mobilerun_core_local.driver.android import AndroidDriver


class Driver(AndroidDriver):
    async def get_ui_tree(self, *arguments, **options):
        """Without Portal it omits the screen's size, and then refuses every coordinate."""
        state = await super().get_ui_tree(*arguments, **options)
        state["device_context"]["screen_bounds"] |= state["device_context"]["display_metrics"]
        return state


def call(route, **body):
    data = json.dumps(body).encode() if body else None
    with urlopen(f"{os.environ['HARNESS_URL']}/{route}", data) as response:
        return json.load(response)


def ask_user(question, ctx):
    return " ".join(call("ask", question=question).values())


async def main(model_url, model):
    start, config = call("observe"), MobileConfig()
    config.telemetry.enabled = False
    config.agent.max_steps = 1000  # the harness keeps the budget
    config.agent.after_sleep_action = config.agent.wait_for_stable_ui = 0
    config.agent.streaming, config.agent.fast_agent.vision = False, True
    apps = ", ".join(f"{name} ({start['packages'][name]})" for name in start["apps"])
    told = [start["instruction"], start["briefing"], *start["history"]]
    told.append(f"It is {start['now']}. The installed apps are: {apps}.")
    asking = {
        "description": "Ask the phone's owner something that only they know.",
        "parameters": {"question": {"type": "string", "required": True}},
        "function": ask_user,
    }
    result = await MobileAgent(
        "\n".join(filter(None, told)),
        config,
        llms=OpenAILike(model=model, api_base=model_url, api_key="none", is_chat_model=True),
        custom_tools={"ask_user": asking},
        # Its Portal app would install, but cannot run.
        driver=Driver(os.environ["ANDROID_SERIAL"], portal_mode="disabled"),
        timeout=86_400,
    ).run()
    call("done", message=result.reason)


asyncio.run(main(*sys.argv[1:]))
