"""Parses the part of the shell language that adb clients use. Nothing here runs anything."""

import re
from dataclasses import dataclass, field
from typing import TypeAlias

_DEEPEST = 20
_BLANK = re.compile(r"(?:[ \t]|\\\n)*(?:#[^\n]*)?")
_OPERATOR = re.compile(r"&&|\|\||[;&|\n]")
_REDIRECT = re.compile(r"&>|[012]?(?:>>|>&|>|<)")
_VARIABLE = re.compile(r"\$(?:([?$#@*!\d]|[A-Za-z_]\w*)|\{(\w+|\?)\})", re.ASCII)
_ENDS_WORD = " \t\n;&|<>()"


class ShellSyntaxError(ValueError):
    pass


@dataclass(frozen=True)
class Expansion:
    source: "str | Script"
    """A variable's name, or commands whose output takes this place."""
    quoted: bool


Word: TypeAlias = list[str | Expansion]


@dataclass
class Command:
    words: list[Word] = field(default_factory=list)
    redirects: list[tuple[str, Word]] = field(default_factory=list)


@dataclass
class Pipeline:
    after: str
    """The operator before it: `&&`, `||`, or any other for "always"."""
    commands: list[Command]


Script: TypeAlias = list[Pipeline]


def parse(line: str) -> Script:
    return _Parser(line, 0).script()


class _Parser:
    def __init__(self, text: str, depth: int) -> None:
        self._text, self._at, self._depth = text, 0, depth

    def script(self, closing: str = "") -> Script:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise ShellSyntaxError("substitutions are nested too deeply")
        script: Script = []
        after = ";"
        while True:
            command = self._command()
            operator = self._match(_OPERATOR)
            if command.words or command.redirects:
                if after != "|":
                    script.append(Pipeline(after, []))
                script[-1].commands.append(command)
                after = operator or ";"
            elif operator != "\n" and (operator or after in ("&&", "||", "|")):
                raise ShellSyntaxError(f"unexpected '{operator or after}'")
            if not operator:
                break
        if (found := self._take()) != closing:
            raise ShellSyntaxError(f"unexpected '{found}'" if found else "unmatched '('")
        self._depth -= 1
        return script

    def _command(self) -> Command:
        command = Command()
        while True:
            self._match(_BLANK)
            if operator := self._match(_REDIRECT):
                self._match(_BLANK)
                if not (target := self._word()):
                    raise ShellSyntaxError(f"'{operator}' needs a file")
                command.redirects.append((operator, target))
            elif word := self._word():
                command.words.append(word)
            else:
                return command

    def _word(self) -> Word:
        word: Word = []
        while self._next not in _ENDS_WORD:  # the empty string, at the end, is in every string
            if self._next == "'":
                self._take()
                word.append(self._until("'"))
            elif self._next == '"':
                self._take()
                word.append("")
                while self._next != '"':
                    if not self._next:
                        raise ShellSyntaxError("no closing quote")
                    word.append(self._part(quoted=True))
                self._take()
            else:
                word.append(self._part(quoted=False))
        return word

    def _part(self, *, quoted: bool) -> str | Expansion:
        if variable := self._match(_VARIABLE):
            return Expansion(variable[1:].strip("{}"), quoted)
        character = self._take()
        if character == "$" and self._next == "(":
            self._take()
            return Expansion(self.script(")"), quoted)
        if character == "`":
            return Expansion(_Parser(self._until("`"), self._depth).script(), quoted)
        if character == "\\" and self._next and (not quoted or self._next in '$`"\\\n'):
            return self._take().replace("\n", "")
        return character

    @property
    def _next(self) -> str:
        return self._text[self._at : self._at + 1]

    def _take(self) -> str:
        character = self._next
        self._at += len(character)
        return character

    def _match(self, pattern: re.Pattern[str]) -> str:
        if found := pattern.match(self._text, self._at):
            self._at = found.end()
        return found[0] if found else ""

    def _until(self, quote: str) -> str:
        start, end = self._at, self._text.find(quote, self._at)
        if end < 0:
            raise ShellSyntaxError("no closing quote")
        self._at = end + 1
        return self._text[start:end]
