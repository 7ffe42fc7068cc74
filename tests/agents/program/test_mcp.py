import base64
import json
import re
from pathlib import Path

from tests.agents.program.visitor import visiting


async def order_dinner(client, restaurant, dish, tip):
    async def call(tool, /, **arguments):
        result = await client.call_tool(tool, arguments)
        assert not result.is_error, result
        return result.content[0].text

    async def tap(label):
        while True:
            elements = json.loads(await call("observe"))["elements"]
            hits = [e for e in elements if e["label"].startswith(label) and e["role"] != "text"]
            if hits:
                return await call("act", type="tap", element=hits[-1]["index"], x=None)
            await call("act", type="scroll", direction="down")

    time = re.search(r"\d+:\d+ PM", await call("ask", question="What time should it arrive?"))[0]
    await call("act", type="open_app", name="food")
    await tap("Search")
    await call("act", type="type", text=restaurant)
    await call("act", type="key", name="enter")
    for label in (f"{restaurant},", dish, "Add to cart", "View cart", "Delivery time", time, tip):
        await tap(label)
    await tap("Place order")
    await call("done")


def test_a_client_plays_a_run(workspace, usual):
    refusals, seen = [], []

    async def play(client):
        refusals.append(await client.call_tool("observe"))
        await client.call_tool("next_episode")
        refusals.append(await client.call_tool("next_episode"))
        await order_dinner(client, *usual)
        seen.append(await client.call_tool("next_episode"))
        await client.call_tool("done")
        refusals.append(await client.call_tool("next_episode"))

    with visiting(play) as port:
        call = workspace.eval(f"mcp:{port}", "--trials", 2)
    assert call.status == 0 and f"{port}/mcp" in call.err
    assert [(r.clean_success, r.ending) for r in workspace.results()] == [
        (True, "done"),
        (False, "done"),
    ]
    assert json.loads(seen[0].content[0].text)["step"] == 0
    for refusal, hint in zip(refusals, ("next_episode", "still open", "no more"), strict=True):
        assert refusal.is_error and hint in refusal.content[0].text


def test_a_program_is_given_the_server_with_screenshots(workspace, program, kept):
    agent = program(
        """
        def tool(name, /, **arguments):
            body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call"}
            body["params"] = {"name": name, "arguments": arguments}
            headers = {"content-type": "application/json", "accept": "application/json"}
            request = urllib.request.Request(sys.argv[1], json.dumps(body).encode(), headers)
            return json.load(urllib.request.urlopen(request))["result"]

        print(tool("act", type="open_app", name="food")["content"][1]["data"])
        assert tool("reset")["isError"] and tool("next_episode")["isError"]
        tool("done", message="Seen")
        """,
        "{mcp_url}",
    )
    workspace.eval(agent, "--device", "virtual", "--screen", "360x800")
    assert [result.reason for result in workspace.results()] == ["Seen"], kept("agent.log")[-900:]
    (frame,) = Path("run/episodes").glob("*/frames/001.png")
    assert base64.b64decode(kept("agent.log")) == frame.read_bytes()


def test_a_client_needs_a_port_and_one_worker(workspace):
    assert "mcp:8765" in workspace.eval("mcp").err
    assert "{mcp_url}" in workspace.eval("mcp:0", "--trials", 2, "--workers", 2).err
