"""The wire: packets, and a device that outlasts bad ones."""

import asyncio
import struct
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.errors import UsageError
from harness_emulator.adb_server.files import Files, serve_sync
from harness_emulator.adb_server.packets import (
    COMMANDS,
    MAX_PAYLOAD,
    VERSION,
    Packet,
    ProtocolError,
    read_packet,
)
from harness_emulator.adb_server.server import serve_adb
from harness_emulator.adb_server.transport import Stream
from tests.emulator.adb_server.demo import demo_handset

seeded = settings(derandomize=True, deadline=None, database=None)
words = st.integers(0, 2**32 - 1)
packets = st.builds(Packet, st.sampled_from(sorted(COMMANDS)), words, words, st.binary())


def read_all(data, piece=MAX_PAYLOAD):
    async def read():
        reader, found = asyncio.StreamReader(), []

        async def feed():
            for start in range(0, len(data), piece):
                reader.feed_data(data[start : start + piece])
                await asyncio.sleep(0)
            reader.feed_eof()

        feeding = asyncio.create_task(feed())
        try:
            while True:
                found.append(await read_packet(reader))
        except asyncio.IncompleteReadError:
            return found
        finally:
            await feeding

    return asyncio.run(read())


@seeded
@given(st.lists(packets, max_size=4), st.integers(1, 60))
def test_packets_survive_any_split(sent, piece):
    assert read_all(b"".join(packet.encode() for packet in sent), piece) == sent


@seeded
@given(packets, st.data())
def test_a_packet_cut_short_is_never_delivered(packet, data):
    encoded = packet.encode()
    assert read_all(encoded[: data.draw(st.integers(0, len(encoded) - 1))]) == []


@seeded
@given(packets, st.data(), st.integers(1, 255))
def test_a_damaged_command_or_payload_is_refused(packet, data, flip):
    encoded = bytearray(packet._replace(payload=packet.payload + b"x").encode())
    encoded[data.draw(st.sampled_from([*range(4), *range(20, len(encoded))]))] ^= flip
    with pytest.raises(ProtocolError):
        read_all(bytes(encoded))


@settings(seeded, max_examples=40)
@given(st.lists(st.binary(), max_size=4), st.integers(1, 60))
def test_a_pushed_file_is_pulled_whole_however_it_was_cut_up(chunks, piece):
    def sized(head, data=b""):
        return head + struct.pack("<I", len(data)) + data

    push = [
        sized(b"SEND", b"/sdcard/a,b,33188"),
        *(sized(b"DATA", c) for c in chunks),
        sized(b"DONE"),
    ]
    sent, answers = b"".join([*push, sized(b"RECV", b"/sdcard/a,b"), sized(b"QUIT")]), []

    def send(packet):
        answers.append(packet.payload)
        stream.acknowledged.set()

    stream = Stream(SimpleNamespace(send=send, max_payload=piece), 1, 1)
    for start in range(0, len(sent), piece):
        stream.inbox.put_nowait(sent[start : start + piece])
    asyncio.run(serve_sync(Files(), 0, stream))
    pulled = sized(b"DATA", b"".join(chunks)) if any(chunks) else b""
    assert b"".join(answers) == sized(b"OKAY") + pulled + sized(b"DONE")


def test_an_oversized_payload_is_refused_before_it_is_read():
    header = bytearray(Packet(b"WRTE", 1, 1).encode())
    struct.pack_into("<I", header, 12, MAX_PAYLOAD + 1)
    with pytest.raises(ProtocolError):
        read_all(bytes(header))


async def connect(address, max_payload=MAX_PAYLOAD):
    reader, writer = await asyncio.open_connection(*address.split(":"))
    writer.write(Packet(b"CNXN", VERSION, max_payload, b"host::").encode())
    assert (await read_packet(reader)).payload.startswith(b"device::")
    return reader, writer


async def test_writes_fit_the_hosts_limit_and_garbage_ends_only_its_own_connection():
    async with serve_adb(await demo_handset()) as address:
        reader, writer = await connect(address, max_payload=4096)
        bad_reader, bad_writer = await connect(address)
        bad_writer.write(b"GET / HTTP/1.1\r\nHost: phone\r\n\r\n")
        assert await bad_reader.read() == b""
        writer.write(Packet(b"OPEN", 5, 0, b"tcp:1234\0").encode())
        assert await read_packet(reader) == Packet(b"CLSE", 0, 5)
        writer.write(Packet(b"OPEN", 6, 0, b"exec:echo " + b"x" * 9000 + b"\0").encode())
        sizes = []
        while (packet := await read_packet(reader)).command != b"CLSE":
            if packet.command == b"WRTE":
                sizes.append(len(packet.payload))
                writer.write(Packet(b"OKAY", 6, packet.arg0).encode())
        assert sizes == [4096, 4096, 809]
        writer.close()
        bad_writer.close()


async def test_a_port_in_use_is_a_usage_error():
    async with serve_adb(handset := await demo_handset()) as address:
        with pytest.raises(UsageError, match="Choose another port"):
            async with serve_adb(handset, int(address.partition(":")[2])):
                pass
