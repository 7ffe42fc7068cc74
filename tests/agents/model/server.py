"""A scripted server on loopback that speaks the APIs of OpenAI, Anthropic and Gemini."""

import base64
import inspect
import io
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from PIL import Image
from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from harness.phone.server import serve


@dataclass
class Server:
    """`script(body)` gives a chat reply's text, a list of its API's items, or a whole Response."""

    script: object
    url: str = ""
    root: str = ""
    requests: list = field(default_factory=list)
    keys: list = field(default_factory=list)
    heads: list = field(default_factory=list)
    """Each request's URL and headers."""

    async def handle(self, request):
        self.requests.append(body := await request.json())
        self.heads.append((request.url, headers := request.headers))
        self.keys.append(next(filter(None, map(headers.get, KEY_HEADERS))))
        if inspect.isawaitable(answer := self.script(body)):
            answer = await answer
        if isinstance(answer, Response):
            return answer
        if isinstance(answer, str):
            return chat(content=answer)
        wrap = WRAPPERS[request.url.path.rpartition("/")[2]]
        return wrap(answer, id=f"r{len(self.requests)}")


@asynccontextmanager
async def serving(script):
    server = Server(script)
    paths = ("/v1/chat/completions", "/v1/responses", "/v1/messages", "/v1beta/{rest:path}")
    app = Starlette(routes=[Route(path, server.handle, methods=["POST"]) for path in paths])
    async with serve(app) as url:
        server.root, server.url = url, f"{url}/v1"
        yield server


def in_turn(*answers):
    remaining = list(answers)
    return lambda body: remaining.pop(0)


def chat(finish_reason="stop", **message):
    usage = {"prompt_tokens": 1000, "completion_tokens": 100}
    choice = {"message": {"role": "assistant", **message}, "finish_reason": finish_reason}
    return JSONResponse({"choices": [choice], "usage": usage})


def response(items, **more):
    usage = {"input_tokens": 1000, "output_tokens": 100}
    return JSONResponse({"output": items, "usage": usage, **more})


def message(blocks, **more):
    usage = {
        "input_tokens": 100,
        "cache_read_input_tokens": 700,
        "cache_creation_input_tokens": 200,
    }
    usage |= {"output_tokens": 100, "output_tokens_details": {"thinking_tokens": 60}}
    ending = "tool_use" if any(block["type"] == "tool_use" for block in blocks) else "end_turn"
    return JSONResponse({"content": blocks, "stop_reason": ending, "usage": usage, **more})


def interaction(steps, **more):
    counts = {"input": 1000, "cached": 700, "output": 40, "thought": 60}
    usage = {f"total_{part}_tokens": count for part, count in counts.items()}
    calls = any(step["type"] == "function_call" for step in steps)
    status = "requires_action" if calls else "completed"
    return JSONResponse({"steps": steps, "status": status, "usage": usage, **more})


KEY_HEADERS = ("authorization", "x-api-key", "x-goog-api-key")
WRAPPERS = {
    "completions": lambda calls, id: chat("tool_calls", content=None, tool_calls=calls),
    "responses": response,
    "messages": message,
    "interactions": interaction,
}


def refusal(status, message="No.", **headers):
    return JSONResponse({"error": {"message": message}}, status, headers)


def _strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict) and "data" in value:
        yield f"data:{value.get('media_type') or value['mime_type']};base64,{value['data']}"
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)


def text_in(body):
    return "\n".join(text for text in _strings(body) if not text.startswith("data:"))


def image_sizes(body):
    sizes = []
    for url in (text for text in _strings(body) if text.startswith("data:")):
        image = Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))
        assert url.startswith(f"data:{image.get_format_mimetype()};")
        sizes.append(image.size)
    return sizes
