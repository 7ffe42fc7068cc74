"""HTTP on an adb stream, for the automation servers that clients expect on the device."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

import h11

from harness_emulator.adb_server.packets import MAX_PAYLOAD
from harness_emulator.adb_server.transport import Stream

Responder = Callable[[str, str, bytes], Awaitable[tuple[int, object]]]
"""From method, path and body to a status and either bytes or something for JSON."""

BAD_ARGUMENTS = (ValueError, LookupError, TypeError, AttributeError)
"""What JSON of the wrong shape raises in the code that takes it apart."""


async def serve_http(respond: Responder, stream: Stream) -> None:
    connection = h11.Connection(h11.SERVER)
    while request := await _read_request(connection, stream):
        status, answer = await respond(*request)
        body = answer if isinstance(answer, bytes) else json.dumps(answer).encode()
        headers = [("content-type", "application/json"), ("content-length", str(len(body)))]
        events = h11.Response(status_code=status, headers=headers), h11.Data(body)
        await stream.write(b"".join(connection.send(e) or b"" for e in events))
        connection.send(h11.EndOfMessage())
        if connection.our_state is not h11.DONE:
            return
        connection.start_next_cycle()


def json_object(body: bytes) -> dict[str, Any]:
    return dict(json.loads(body or b"{}"))


async def _read_request(
    connection: h11.Connection, stream: Stream
) -> tuple[str, str, bytes] | None:
    method = path = ""
    body = b""
    while len(body) <= MAX_PAYLOAD:
        try:
            event = connection.next_event()
        except h11.RemoteProtocolError:
            break
        if event is h11.NEED_DATA:
            connection.receive_data(await stream.read())
        elif isinstance(event, h11.Request):
            method, path = event.method.decode(), event.target.decode(errors="replace")
        elif isinstance(event, h11.Data):
            body += event.data
        elif isinstance(event, h11.EndOfMessage):
            return method, path.partition("?")[0], body
        else:
            break
    return None
