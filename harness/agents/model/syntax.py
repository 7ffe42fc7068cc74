"""Finds the action in a model's reply.

Slips of punctuation are forgiven. Nothing is evaluated, and no missing value is made up, which
is why a JSON repair library is not used: those complete a cut-off coordinate.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from harness.errors import InvalidAction

T = TypeVar("T")

_DEEPEST, _MOST_TRIES = 20, 200
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", **{c: c for c in "\\/'\""}}
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)", re.DOTALL)
_WORDS = {"true": True, "false": False, "null": None, "none": None}
_WORD = re.compile(r"[\w.+-]+")
_SPACE = re.compile(r"\s*")

# What may follow the quote that closes a string, best first. Any other quote is part of the text.
_AFTER_KEY = (re.compile(r"\s*:"),)
_AFTER_ITEM = (re.compile(r"\s*[,\])]"),)
_AFTER_MEMBER = (re.compile(r"""\s*(,\s*(["'][^"']*["']|\w+)\s*:|,?\s*}|</tool_call>|```|\Z)"""),)
_AFTER_ARGUMENT = (
    re.compile(r"\s*(,\s*\w+\s*=|,?\s*\)[ \t.;`]*(\n|<|\Z)|</answer>|\Z)"),
    re.compile(r"\s*\)"),
)
_CUT_SHORT = re.compile(r"</\w+>|```|\Z")

_THINKING_ENDS = r"(?P<thought></think(?:ing)?>)"
_FENCE = r"[\s*]*(`+\w*\s*)?\Z"
_ANNOUNCED = re.compile(rf"(\baction\**\s*[:：]|<tool_call>|<answer>){_FENCE}", re.IGNORECASE)
_STANDS_ALONE = re.compile(r"(\A|\n|[。!！>]|(?<!\s\d)(?<!\s\d\d)(?<!\A\d)\.)[ \t]*(`+\w*\s*)?\Z")
"""After a sentence, but not after the number of an item in a list."""
_FUNCTION = re.compile(r"<function=([^<>\n]{1,64})>")
_PARAMETER = re.compile(
    r"\s*<parameter=([^<>\n]{1,64})>\n?(.*?)\n?(?:</parameter>|(?=<parameter=|</function>|</tool_call>))",
    re.DOTALL,
)
_MARKUP = re.compile(
    r"</?(think|thinking|tool_call|answer)>|```\w*|^\W*(Thought|Reason|Action)\**:\**", re.MULTILINE
)


class Call(NamedTuple):
    name: str
    arguments: dict[str, Any]


class Found(NamedTuple, Generic[T]):
    value: T
    thought: str
    """The prose before it."""


def find_object(reply: str) -> Found[dict[str, Any]]:
    """The JSON object that the reply gives as its action."""
    return _find(reply, r"\{", lambda reader: reader.members("}", ":", _AFTER_MEMBER))


def find_tagged_call(reply: str) -> Found[dict[str, Any]] | None:
    """Qwen's `<function=NAME><parameter=KEY>VALUE</parameter>`, as its JSON form would be."""
    thoughts = [end.end() for end in re.finditer(_THINKING_ENDS, reply)]
    start = next((at for at in reversed(thoughts[-2:]) if prose(reply[at:])), 0)
    function = _FUNCTION.search(reply, start)
    if function is None or "{" in reply[start : function.start()].partition("<tool_call>")[2]:
        return None
    arguments, position = {}, function.end()
    while parameter := _PARAMETER.match(reply, position):
        arguments[parameter[1].strip()], position = parameter[2], parameter.end()
    call = {"name": function[1].strip(), "arguments": arguments}
    return Found(call, prose(reply[: function.start()]))


def find_calls(
    reply: str, names: Iterable[str], anywhere: re.Pattern[str] | None = None
) -> Found[list[Call]]:
    """The Python-style call that the reply gives as its action, and any directly after it.

    Failing one, the last call that begins as `anywhere` counts even in the middle of a sentence.
    """
    opener = rf"(?<![A-Za-z_])(?:{'|'.join(names)})\("

    def read(reader: _Reader) -> list[Call]:
        calls = [reader.call()]
        while re.compile(opener).match(reader.text, reader.skip_space()):
            calls.append(reader.call())
        return calls

    return _find(reply, opener, read, anywhere)


def prose(text: str) -> str:
    """The text without the tags and labels that formats wrap around it."""
    return " ".join(_MARKUP.sub(" ", text).split())


def _find(
    reply: str, opener: str, read: Callable[["_Reader"], T], anywhere: re.Pattern[str] | None = None
) -> Found[T]:
    """The first announced action, else the only one that stands alone.

    One that is mentioned in a sentence, listed in a plan or weighed while thinking is no action.
    """
    announced: list[Found[T] | InvalidAction] = []
    alone: list[Found[T] | InvalidAction] = []
    mentioned: int | None = None
    pattern, position = re.compile(f"{_THINKING_ENDS}|{opener}"), 0
    while (match := pattern.search(reply, position)) and len(announced + alone) < _MOST_TRIES:
        start, position = match.span()
        before = reply[max(0, start - 80) : start]
        if match["thought"]:
            if prose(reply[position:]):
                announced, alone, mentioned = [], [], None
        elif (is_announced := _ANNOUNCED.search(before)) or _STANDS_ALONE.search(before):
            found, reader = announced if is_announced else alone, _Reader(reply, start)
            try:
                found.append(Found(read(reader), prose(reply[:start])))
                position = reader.position
            except InvalidAction as unreadable:
                found.append(unreadable)
        elif anywhere and anywhere.match(reply, start):
            mentioned = start
    if mentioned is not None and not announced and not alone:
        return Found(read(_Reader(reply, mentioned)), prose(reply[:mentioned]))
    if not announced and len(alone) > 1 and isinstance(alone[0], Found):
        raise InvalidAction("The reply holds several actions. Give exactly one.")
    if not announced and not alone:
        raise InvalidAction("The reply holds no action.")
    if isinstance(first := (announced or alone)[0], InvalidAction):
        raise first
    return first


class _Reader:
    """Reads the values that JSON and Python literals share."""

    def __init__(self, text: str, position: int) -> None:
        self.text, self.position, self._depth = text, position, 0

    def skip_space(self) -> int:
        self._take(_SPACE)
        return self.position

    def call(self) -> Call:
        return Call(self._take(_WORD), self.members(")", "=", _AFTER_ARGUMENT))

    def members(self, closer: str, sign: str, after: tuple[re.Pattern[str], ...]) -> dict[str, Any]:
        self.position += 1
        members: dict[str, Any] = {}
        while not self._accept(closer):
            key = self._string(_AFTER_KEY) if self._next() in ("'", '"') else self._take(_WORD)
            if not self._accept(sign):
                raise self._unreadable()
            members[key] = self._value(after)
            whole = self.text[self.position - 1] in "'\"]})"
            if not self._accept(",") and self._next() != closer:
                if whole and _CUT_SHORT.match(self.text, self.position):
                    break
                raise self._unreadable()
        return members

    def _value(self, after: tuple[re.Pattern[str], ...]) -> Any:
        opener = self._next()
        if opener in ("'", '"'):
            return self._string(after)
        if opener not in ("{", "[", "("):
            return _word_value(self._take(_WORD))
        self._depth += 1
        if self._depth > _DEEPEST:
            raise self._unreadable()
        value = self.members("}", ":", _AFTER_MEMBER) if opener == "{" else self._items(opener)
        self._depth -= 1
        return value

    def _items(self, opener: str) -> list[Any]:
        self.position += 1
        items, closer = [], "]" if opener == "[" else ")"
        while not self._accept(closer):
            items.append(self._value(_AFTER_ITEM))
            if not self._accept(",") and self._next() != closer:
                raise self._unreadable()
        return items

    def _string(self, after: tuple[re.Pattern[str], ...]) -> str:
        quote, start = self.text[self.position], self.position + 1
        for follows in after:
            for mark in re.compile(rf"\\.|{quote}", re.DOTALL).finditer(self.text, start):
                if mark[0] == quote and follows.match(self.text, mark.end()):
                    self.position = mark.end()
                    return _unescape(self.text[start : mark.start()])
        raise self._unreadable()

    def _next(self) -> str:
        position = self.skip_space()
        return self.text[position : position + 1]

    def _accept(self, character: str) -> bool:
        found = self._next() == character
        self.position += found
        return found

    def _take(self, pattern: re.Pattern[str]) -> str:
        if (match := pattern.match(self.text, self.position)) is None:
            raise self._unreadable()
        self.position = match.end()
        return match[0]

    def _unreadable(self) -> InvalidAction:
        rest = self.text[self.position : self.position + 30]
        return InvalidAction(f"The action cannot be read at {repr(rest) if rest else 'its end'}.")


def _word_value(word: str) -> Any:
    if re.fullmatch(r"-?[0-9]{1,18}", word):
        return int(word)
    try:
        return float(word)
    except ValueError:
        return _WORDS.get(word.lower(), word)


def _unescape(text: str) -> str:
    def meaning(escape: re.Match[str]) -> str:
        code = escape[1]
        return chr(int(code[1:], 16)) if len(code) == 5 else _ESCAPES.get(code, escape[0])

    # The round trip joins the two halves of an escaped emoji.
    halves = _ESCAPE.sub(meaning, text).encode("utf-16", "surrogatepass")
    return halves.decode("utf-16", "surrogatepass")
