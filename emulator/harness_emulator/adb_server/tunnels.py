"""`adb reverse`: ports on the device that lead to the host. They go with their connection."""

from harness_emulator.adb_server.transport import Connection, Stream


class Tunnels:
    def __init__(self) -> None:
        self._routes: dict[str, tuple[Connection, str]] = {}

    async def connect(self, port: int) -> Stream:
        """What a program on the device gets when it connects to its own loopback."""
        if (route := self._routes.get(f"tcp:{port}")) is None:
            raise ConnectionRefusedError(f"Nothing listens on the device's port {port}.")
        connection, target = route
        return await connection.open(target)

    def forget(self, connection: Connection) -> None:
        self._routes = {k: route for k, route in self._routes.items() if route[0] is not connection}

    async def serve(self, request: str, stream: Stream) -> None:
        await stream.write(self._answer(request, stream.connection))

    def _answer(self, request: str, connection: Connection) -> bytes:
        match request.split(":", 1):
            case ["list-forward"]:
                return _sized("".join(f"host {k} {to}\n" for k, (_, to) in self._routes.items()))
            case ["killforward-all"]:
                self._routes.clear()
            case ["killforward", source]:
                if self._routes.pop(source, None) is None:
                    return b"FAIL" + _sized(f"listener '{source}' not found")
            case ["forward", route]:
                source, _, target = route.removeprefix("norebind:").partition(";")
                if not target or source == "tcp:0":
                    return b"FAIL" + _sized(f"bad forward: {route}; name both ports")
                if route.startswith("norebind:") and source in self._routes:
                    return b"FAIL" + _sized("cannot rebind existing socket")
                self._routes[source] = connection, target
            case _:
                return b"FAIL" + _sized("not a reverse forwarding command")
        return b"OKAY"


def _sized(text: str) -> bytes:
    data = text.encode()[:0xFFFF]
    return b"%04x%b" % (len(data), data)
