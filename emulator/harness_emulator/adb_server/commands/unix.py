"""The small tools that clients put around Android's own commands."""

import base64
import hashlib
import posixpath
import re
from fnmatch import fnmatchcase
from functools import partial

from harness_emulator.adb_server.commands.base import Call, Failure, Handler, lines


async def true(call: Call) -> str:
    return ""


async def _false(call: Call) -> str:
    raise Failure


async def _echo(call: Call) -> str:
    words = call.arguments
    return " ".join(words[1:]) if words[:1] == ["-n"] else " ".join(words) + "\n"


async def _cat(call: Call) -> bytes:
    return await call.read(call.split()[1])


async def _base64(call: Call) -> bytes:
    options, paths = call.split("-w")
    data = await call.read(paths)
    if "-d" in options:
        return base64.b64decode(data)
    return base64.b64encode(data) if options.get("-w") == "0" else base64.encodebytes(data)


async def _md5sum(call: Call) -> str:
    read = call.system.files.read
    digests = ((hashlib.md5(read(path), usedforsecurity=False), path) for path in call.arguments)
    return lines(f"{digest.hexdigest()}  {path}" for digest, path in digests)


async def _grep(call: Call, *, extended: bool = False) -> str:
    options, operands = call.split("-e", "-m", "-A", "-B", "-C")
    known = {f"-{letter}" for letter in "ABCEFacehimoqsvwx"} | {"--line-buffered", "--color=never"}
    if options.keys() - known or call.arguments.count("-e") > 1:
        raise call.unsupported()
    pattern = options["-e"] if "-e" in options else operands.pop(0)
    if "-F" in options:
        pattern = re.escape(pattern)
    elif not extended and "-E" not in options:  # these are operators only when escaped
        pattern = re.sub(r"(\\?)([|(){}+?])", lambda m: m[2] if m[1] else f"\\{m[2]}", pattern)
    if "-x" in options or "-w" in options:
        pattern = f"^(?:{pattern})$" if "-x" in options else rf"(?<!\w)(?:{pattern})(?!\w)"
    try:
        wanted = re.compile(pattern, re.IGNORECASE if "-i" in options else 0)
    except re.error as error:
        raise Failure(f"grep: bad regex: {error}", 2) from error
    rows = (await call.read(operands)).decode(errors="replace").splitlines()
    hits = [i for i, row in enumerate(rows) if bool(wanted.search(row)) != ("-v" in options)]
    hits = hits[: int(options.get("-m", len(hits)))]
    before, after = (int(options.get(side, options.get("-C", 0))) for side in ("-B", "-A"))
    shown = [row for i, row in enumerate(rows) if any(-before <= i - hit <= after for hit in hits)]
    if "-o" in options:
        shown = [match[0] for row in shown for match in wanted.finditer(row)]
    output = "" if "-q" in options else f"{len(hits)}\n" if "-c" in options else lines(shown)
    await call.pipes.stdout(output.encode())
    if not hits:
        raise Failure
    return ""


async def _ends(call: Call, *, head: bool) -> bytes:
    options, paths = call.split("-n")
    count = int(options.get("-n") or "".join(k[1:] for k in options if k[1:].isdecimal()) or 10)
    rows = (await call.read(paths)).splitlines(keepends=True)
    if not head and options.get("-n", "").startswith("+"):  # from that line on
        return b"".join(rows[max(0, count - 1) :])
    return b"".join(rows[:count] if head else rows[max(0, len(rows) - count) :])


def _matching(call: Call, pattern: str) -> list[str]:
    files, (folder, name) = call.system.files, posixpath.split(pattern)
    if files.is_file(pattern) or files.is_folder(pattern):
        return [pattern]
    return [posixpath.join(folder, n) for n in files.names(folder) if fnmatchcase(n, name)]


async def _ls(call: Call) -> str:
    files, rows = call.system.files, []
    for pattern in call.split()[1] or ["/"]:
        if not (paths := _matching(call, pattern)):
            raise Failure(f"ls: {pattern}: No such file or directory")
        rows += files.names(pattern) if files.is_folder(pattern) else paths
    return lines(rows)


async def _rm(call: Call) -> str:
    options, patterns = call.split()
    for pattern in patterns:
        if not (paths := _matching(call, pattern)) and "-f" not in options:
            raise Failure(f"rm: {pattern}: No such file or directory")
        for path in paths:
            if call.system.files.is_folder(path) and "-r" not in options:
                raise Failure(f"rm: {path}: Is a directory")
            call.system.files.remove(path)
    return ""


async def _copy(call: Call, *, moving: bool) -> str:
    files, (source, target) = call.system.files, call.split()[1]
    if files.is_folder(source):
        raise call.unsupported()
    if files.is_folder(target):
        target = posixpath.join(target, posixpath.basename(source))
    data = files.read(source)
    files.write(target, data)
    if moving:
        files.remove(source)
        files.write(target, data)  # both names may have led to one file
    return ""


async def _mkdir(call: Call) -> str:
    for path in call.split()[1]:
        call.system.files.make_folder(path)
    return ""


async def _test(call: Call) -> str:
    files = call.system.files
    match [word for word in call.arguments if word != "]"]:
        case ["-e" | "-f" | "-d" as kind, path]:
            holds = (kind != "-d" and files.is_file(path)) or (
                kind != "-f" and files.is_folder(path)
            )
        case [left, "=" | "!=" as relation, right]:
            holds = (left == right) == (relation == "=")
        case _:
            raise call.unsupported()
    if not holds:
        raise Failure
    return ""


COMMANDS: dict[str, Handler] = {
    "[": _test,
    "base64": _base64,
    "cat": _cat,
    "chmod": true,
    "cp": partial(_copy, moving=False),
    "echo": _echo,
    "egrep": partial(_grep, extended=True),
    "false": _false,
    "grep": _grep,
    "head": partial(_ends, head=True),
    "ls": _ls,
    "md5sum": _md5sum,
    "mkdir": _mkdir,
    "mv": partial(_copy, moving=True),
    "rm": _rm,
    "sleep": true,  # screens never change on their own
    "tail": partial(_ends, head=False),
    "test": _test,
    "true": true,
}
