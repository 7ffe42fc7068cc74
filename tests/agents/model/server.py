"""A scripted OpenAI-compatible server on loopback."""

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
    """`script(body)` gives a chat reply's text, a list of Responses items, or a whole Response."""

    script: object
    url: str = ""
    requests: list = field(default_factory=list)
    keys: list = field(default_factory=list)

    async def handle(self, request):
        self.requests.append(body := await request.json())
        self.keys.append(request.headers["authorization"])
        if inspect.isawaitable(answer := self.script(body)):
            answer = await answer
        if isinstance(answer, Response):
            return answer
        if isinstance(answer, str):
            return chat(content=answer)
        usage = {"input_tokens": 1000, "output_tokens": 100}
        return JSONResponse({"id": f"r{len(self.requests)}", "output": answer, "usage": usage})


@asynccontextmanager
async def serving(script):
    server = Server(script)
    paths = ("/v1/chat/completions", "/v1/responses")
    app = Starlette(routes=[Route(path, server.handle, methods=["POST"]) for path in paths])
    async with serve(app) as url:
        server.url = f"{url}/v1"
        yield server


def in_turn(*answers):
    remaining = list(answers)
    return lambda body: remaining.pop(0)


def chat(finish_reason="stop", **message):
    usage = {"prompt_tokens": 1000, "completion_tokens": 100}
    choice = {"message": {"role": "assistant", **message}, "finish_reason": finish_reason}
    return JSONResponse({"choices": [choice], "usage": usage})


def refusal(status, message="No.", **headers):
    return JSONResponse({"error": {"message": message}}, status, headers)


def _strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)


def text_in(body):
    return "\n".join(text for text in _strings(body) if not text.startswith("data:"))


def image_sizes(body):
    urls = (text for text in _strings(body) if text.startswith("data:"))
    return [Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).size for url in urls]
