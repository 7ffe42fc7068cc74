"""Gives a model the tools of mobile-mcp (npm install @mobilenext/mobile-mcp), and one for asking.

    harness eval --base-url http://localhost:8000/v1 --agent \
        'cmd:python mobile_mcp.py {model_url} MODEL /path/to/node_modules/.bin/mcp-server-mobile'

It needs `pip install mcp openai`.
"""

import asyncio
import json
import os
import sys
from urllib.request import urlopen

from mcp import Client, StdioServerParameters
from openai import AsyncOpenAI

ASK = {
    "name": "ask_user",
    "description": "Ask the phone's owner something that only they know.",
    "parameters": {"type": "object", "properties": {"question": {"type": "string"}}},
}
OFF_THE_PHONE = ("remote", "cloud", "install", "save", "recording", "logs", "batch")


def call(route, **body):
    data = json.dumps(body).encode() if body else None
    with urlopen(f"{os.environ['HARNESS_URL']}/{route}", data) as response:
        return json.load(response)


async def use(phone, tool):
    """Its result as text, and as pictures, which only a user's message may hold."""
    arguments = json.loads(tool.arguments)
    if tool.name == ASK["name"]:
        return " ".join(call("ask", **arguments).values()), []
    if any(word in tool.name for word in OFF_THE_PHONE):
        return "There is no such tool.", []
    parts = (await phone.call_tool(tool.name, arguments)).content
    urls = [f"data:{part.mime_type};base64,{part.data}" for part in parts if part.type == "image"]
    text = "\n".join(part.text for part in parts if part.type == "text")
    return text, [{"type": "image_url", "image_url": {"url": url}} for url in urls]


async def main(model_url, model, server):
    # An MCP client passes on few variables unless told to, and these lead to the episode's phone.
    variables = {**os.environ, "MOBILEMCP_DISABLE_TELEMETRY": "1"}
    async with Client(StdioServerParameters(command=server, env=variables)) as phone:
        devices = (await phone.call_tool("mobile_list_available_devices", {})).content[0].text
        if (serial := os.environ["ANDROID_SERIAL"]) not in devices:
            sys.exit(f"mobile-mcp does not see the phone: {devices}")
        tools = [ASK] + [
            {"name": tool.name, "description": tool.description, "parameters": tool.input_schema}
            for tool in (await phone.list_tools()).tools
            if not any(word in tool.name for word in OFF_THE_PHONE)
        ]
        tools = [{"type": "function", "function": tool} for tool in tools]
        start, client = call("observe"), AsyncOpenAI(base_url=model_url, api_key="none")
        apps = ", ".join(f"{name} ({start['packages'][name]})" for name in start["apps"])
        about = f"Do this on the user's phone, {serial}. It is {start['now']}. Its apps: {apps}."
        messages = [
            {"role": "system", "content": "\n".join([about, start["briefing"], *start["history"]])},
            {"role": "user", "content": start["instruction"]},
        ]
        while True:
            reply = await client.chat.completions.create(
                model=model, messages=messages, tools=tools
            )
            messages.append(said := reply.choices[0].message)
            if not said.tool_calls:
                return said.content or ""
            pictures = []
            for each in said.tool_calls:
                text, more = await use(phone, each.function)
                messages.append({"role": "tool", "tool_call_id": each.id, "content": text})
                pictures += more
            messages += [{"role": "user", "content": pictures}] if pictures else []


call("done", message=asyncio.run(main(*sys.argv[1:])))
