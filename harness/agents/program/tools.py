"""The episode API as MCP tools, over streamable HTTP."""

import asyncio
import base64
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any, get_args

from mcp import types
from mcp.server import Server
from starlette.routing import BaseRoute

from harness.actions import ACTION_TYPES, KEYS, Direction
from harness.agents.program.live import LiveEpisode, describe
from harness.errors import EpisodeOver, HarnessError, InvalidAction
from harness.observation import Observation

_GUIDE = (
    "You operate a person's Android phone for them. `observe` gives their instruction, any "
    "briefing and the screen. Work out their preferences from the history in the apps, `ask` for "
    "what only they can know, change nothing else, and finish with `done`."
)
_UNCHANGING = ("instruction", "briefing", "now", "screen_size", "apps", "history", "memory")


def _tool(tool: str, description: str, required: str = "", /, **properties: Any) -> types.Tool:
    schema = {"type": "object", "properties": properties, "required": required.split()}
    return types.Tool(name=tool, description=description, input_schema=schema)


_TEXT = {"type": "string"}
TOOLS = [
    _tool("observe", "The instruction, the phone's time, its apps and the screen. Costs no step."),
    _tool(
        "act",
        "Does one thing on the phone, and shows the screen after it. tap, double_tap and "
        "long_press take x and y in screenshot pixels, or an element's index. swipe takes x1, y1, "
        "x2 and y2. scroll takes the direction to reveal. type adds text to the focused field. "
        f"key takes a name: {', '.join(KEYS)}. open_app takes an app's name.",
        "type",
        type={**_TEXT, "enum": [name for name in ACTION_TYPES if name not in ("ask", "done")]},
        element={"type": "integer"},
        direction={**_TEXT, "enum": list(get_args(Direction))},
        **{name: {"type": "number"} for name in ("x", "y", "x1", "y1", "x2", "y2")},
        **dict.fromkeys(("text", "name", "thought"), _TEXT),
    ),
    _tool(
        "ask", "Asks the phone's owner a question, and gives the reply.", "question", question=_TEXT
    ),
    _tool("done", "Ends the episode. No episode succeeds without it.", message=_TEXT),
]
NEXT_EPISODE = _tool("next_episode", "Begins the next task. Call it first, and after `done`.")


@asynccontextmanager
async def mcp_routes(
    current: Callable[[], LiveEpisode], begin_next: Callable[[], Awaitable[None]] | None = None
) -> AsyncIterator[list[BaseRoute]]:
    """Yields the route /mcp. `begin_next` is for a client that stays from episode to episode."""
    tools = [NEXT_EPISODE, *TOOLS] if begin_next else TOOLS

    async def list_tools(context: object, page: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=tools)

    async def call_tool(context: object, call: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            if call.name not in (names := [tool.name for tool in tools]):
                raise InvalidAction(f"There is no such tool. Use one of {', '.join(names)}.")
            if begin_next and call.name == NEXT_EPISODE.name:
                await begin_next()
            # A client that hangs up must not leave half an action.
            return await asyncio.shield(_call(current(), call.name, call.arguments or {}))
        except (InvalidAction, EpisodeOver) as refusal:
            return _result(str(refusal), failed=True)
        except HarnessError:
            return _result("The harness has met a fault, and this attempt is over.", failed=True)

    server = Server(
        "usual",
        version=version("usual-harness"),
        instructions=_GUIDE,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )
    app = server.streamable_http_app(stateless_http=True, json_response=True)
    ready, over = asyncio.Event(), asyncio.Event()

    async def manage() -> None:
        # In a task of its own, or its task group would wrap the run's errors.
        async with server.session_manager.run():
            ready.set()
            await over.wait()

    manager = asyncio.create_task(manage())
    try:
        await ready.wait()
        yield app.routes
    finally:
        over.set()
        await manager


async def _call(live: LiveEpisode, name: str, arguments: dict[str, Any]) -> types.CallToolResult:
    if name in ("observe", NEXT_EPISODE.name):
        return _screen(live, await live.observe())
    given = {key: value for key, value in arguments.items() if value is not None}
    seen = await live.act(given if name == "act" else given | {"type": name})
    if name == "act":
        return _screen(live, seen, without=(*_UNCHANGING, "memory_folder"))
    if seen.error:
        return _result(seen.error, failed=True)
    said = " ".join(filter(None, [seen.reply, seen.message]))
    return _result(said if name == "ask" else "The episode has ended.")


def _screen(
    live: LiveEpisode, seen: Observation, without: tuple[str, ...] = ()
) -> types.CallToolResult:
    shown = {k: v for k, v in describe(live, seen).items() if k not in (*without, "packages")}
    shown["elements"] = [
        {k: v for k, v in e.items() if v != "" or k == "label"} for e in shown["elements"]
    ]
    result = _result(json.dumps(shown, ensure_ascii=False, separators=(",", ":")))
    if seen.png is not None:
        picture = base64.b64encode(seen.png).decode()
        result.content.append(types.ImageContent(type="image", data=picture, mime_type="image/png"))
    return result


def _result(text: str, *, failed: bool = False) -> types.CallToolResult:
    return types.CallToolResult(
        content=[types.TextContent(type="text", text=text)], is_error=failed
    )
