"""Runs Inspect AI's `react` agent (pip install inspect-ai mcp openai) on the episode's MCP tools.

    harness eval --base-url http://localhost:8000/v1 --agent \
        'cmd:python inspect_agent.py {mcp_url} {model_url} MODEL'

The harness scores the episode. `inspect view` shows the transcripts, from the folder `logs`.
"""

import json
import os
import sys
from urllib.request import urlopen

import inspect_ai
from inspect_ai.agent import AgentSubmit, react
from inspect_ai.dataset import Sample
from inspect_ai.model import get_model
from inspect_ai.tool import mcp_server_http, mcp_tools

mcp_url, model_url, model = sys.argv[1:]
phone = mcp_server_http(name="phone", url=mcp_url, timeout=300)
agent = react(
    prompt=f"You operate the user's phone, on which it is {os.environ['HARNESS_NOW']}. "
    "Begin with observe, and submit a closing message.",
    # Without `done`, which would end the episode before Inspect had written its log.
    tools=[mcp_tools(phone, tools=["observe", "act", "ask"])],
    submit=AgentSubmit(answer_only=True),
)
(log,) = inspect_ai.eval(
    inspect_ai.Task([Sample(os.environ["HARNESS_INSTRUCTION"] or "Observe.")], solver=agent),
    model=get_model(f"openai-api/usual/{model}", base_url=model_url, api_key="none"),
    display="none",
)
if log.status != "success":
    sys.exit(log.error.message if log.error else log.status)
closing = {"message": log.samples[0].output.completion}
urlopen(os.environ["HARNESS_URL"] + "/done", json.dumps(closing).encode())
