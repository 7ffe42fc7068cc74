"""Runs command lines against the table of built-in commands. No process is ever started."""

import re
import shlex
from dataclasses import replace

from harness.errors import HarnessError, InvalidAction
from harness_emulator.adb_server.commands import COMMANDS
from harness_emulator.adb_server.commands.base import Buffer, Call, Failure, Pipes, Unsupported
from harness_emulator.adb_server.syntax import Command, Script, ShellSyntaxError, Word, parse
from harness_emulator.adb_server.system import System

_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)=(.*)", re.DOTALL)
_WRAPPERS = ("exec", "export", "toybox", "busybox", "nohup")
_DEEPEST = 8
_TERMINALS = ("/dev/tty", "/dev/stdout", "/dev/stderr")


class Shell:
    def __init__(self, system: System, depth: int = 0) -> None:
        self.status, self.exited = 0, False
        self._system, self._depth = system, depth
        self._variables = {"EXTERNAL_STORAGE": "/sdcard", "TMPDIR": "/data/local/tmp"}

    async def run(self, line: str, pipes: Pipes) -> int:
        try:
            script = parse(line)
        except ShellSyntaxError as error:
            self._system.handset.unsupported(line)
            await pipes.stderr(f"/system/bin/sh: syntax error: {error}\n".encode())
            self.status = 1
        else:
            await self._script(script, pipes)
        return self.status

    async def _script(self, script: Script, pipes: Pipes) -> None:
        for pipeline in script:
            if self.exited or pipeline.after == ("&&" if self.status else "||"):
                continue
            stdin = pipes.stdin
            for command in pipeline.commands[:-1]:
                pipe = Buffer()
                await self._command(command, replace(pipes, stdin=stdin, stdout=pipe.write))
                stdin = pipe.read
            self.status = await self._command(pipeline.commands[-1], replace(pipes, stdin=stdin))

    async def _command(self, command: Command, pipes: Pipes) -> int:
        files, inner = self._system.files, pipes
        written: dict[str, Buffer] = {}
        words = [field for word in command.words for field in await self._expand(word, pipes)]
        try:
            for operator, word in command.redirects:
                path = " ".join(await self._expand(word, pipes))
                if operator.endswith("<"):
                    inner = replace(inner, stdin=Buffer(files.read(path)).read)
                    continue
                if operator.endswith(">&") or path in _TERMINALS:
                    sink = inner.stderr if path in ("2", "/dev/stderr") else inner.stdout
                else:
                    kept = files.read(path) if ">>" in operator and files.is_file(path) else b""
                    files.write(path, kept)
                    sink = written.setdefault(path, Buffer(kept)).write
                if operator[0] in "2&":
                    inner = replace(inner, stderr=sink)
                if operator[0] != "2":
                    inner = replace(inner, stdout=sink)
            status = await self._call(words, inner)
            for path, buffer in written.items():
                files.write(path, buffer.data)
        except ConnectionError:
            raise
        except OSError as error:
            await inner.stderr(f"{error.filename}: {error.strerror}\n".encode())
            return 1
        return status

    async def _call(self, words: list[str], pipes: Pipes) -> int:
        while words and ((given := _ASSIGNMENT.fullmatch(words[0])) or words[0] in _WRAPPERS):
            if given:
                self._variables[given[1]] = given[2]
            words = words[1:]
        if not words:
            return 0
        name, arguments = words[0].removeprefix("/system/bin/"), words[1:]
        try:
            if name == "exit":
                self.exited = True
                return int(arguments[0]) % 256 if arguments else self.status
            if name == "sh" and arguments[:1] == ["-c"] and self._depth < _DEEPEST:
                return await Shell(self._system, self._depth + 1).run(arguments[1], pipes)
            if name not in COMMANDS:
                raise Unsupported(f"/system/bin/sh: {name}: inaccessible or not found", 127)
            output = await COMMANDS[name](Call(self._system, arguments, pipes))
        except Failure as failure:
            if isinstance(failure, Unsupported):
                self._system.handset.unsupported(shlex.join(words))
            message, status = failure.message, failure.status
        except InvalidAction as invalid:
            # Android also reports success for a touch or a key that nothing took.
            message, status = f"{name}: {invalid}", 0
        except HarnessError as error:
            message, status = f"{name}: {error}", 1
        except (ValueError, IndexError, OverflowError):
            self._system.handset.unsupported(shlex.join(words))
            message, status = f"{name}: bad or missing argument in: {shlex.join(arguments)}", 1
        else:
            await pipes.stdout(output.encode() if isinstance(output, str) else output)
            return 0
        await pipes.stderr(f"{message}\n".encode() if message else b"")
        return status

    async def _expand(self, word: Word, pipes: Pipes) -> list[str]:
        fields: list[list[str]] = [[]]
        for part in word:
            if isinstance(part, str):
                fields[-1].append(part)
                continue
            if isinstance(part.source, str):
                value = (self._variables | {"?": str(self.status)}).get(part.source, "")
            else:
                output, exited = Buffer(), self.exited
                await self._script(part.source, replace(pipes, stdout=output.write))
                value, self.exited = output.data.decode(errors="replace").rstrip("\n"), exited
            for i, piece in enumerate([value] if part.quoted else re.split(r"[ \t\n]+", value)):
                if i:
                    fields.append([])
                if piece or part.quoted:
                    fields[-1].append(piece)
        return ["".join(pieces) for pieces in fields if pieces]
