"""Every `harness` command in the docs is one that the command line takes, and runs where it can."""

import re
from functools import cache

import pytest

from harness.cli import registry
from tests.docs.pages import PAGES

FINISH_ALONE = (
    "eval verify tasks apps persona ask new replay compare report rescore export lab bundle check "
    "leaderboard"
).split()
"""The other commands serve until Ctrl-C, set a device up, or measure for minutes."""
NEEDS_MORE = re.compile(
    r"--(agent|user|simulator) (openai|anthropic|gemini|cmd|mcp):|--device (?!text|virtual)|--ray"
)
NOT_IN_THE_REGISTRY = {"--help", "--version"}
OTHER_PROGRAMS_FLAGS = {"--api-key"}

load = cache(registry.load)


def resolve(words):
    """The command or subcommand that the words name, and its arguments."""
    command, rest = load(words[0]), words[1:]
    while rest and hasattr(command, "commands") and re.fullmatch(r"[a-z][a-z-]*", rest[0]):
        command, rest = command.commands[rest[0]], rest[1:]
    return command, rest


def flags_of(command):
    own = {flag for param in command.params for flag in (*param.opts, *param.secondary_opts)}
    return own.union(NOT_IN_THE_REGISTRY, *map(flags_of, getattr(command, "commands", {}).values()))


def flags_in(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", text))


def smaller(words):
    """Two of whatever a page asks for many of, except that the lab needs a small crowd."""
    people = "seed:1-8" if words[0] == "lab" else "seed:1-2"
    for before, word in zip(["", *words], words, strict=False):
        many = before in ("--limit", "--sessions", "--trials", "--workers")
        yield "2" if many else re.sub(r"^seed:1-\d+$", people, word)
    if words[:2] == ["lab", "ab"] and "--persona" not in words:
        yield from ("--persona", people)


def calls(page):
    return [(block, words) for block in page.blocks for words in block.calls()]


def runnable(page):
    return [
        words
        for block, words in calls(page)
        if block.runs and words[0] in FINISH_ALONE and not NEEDS_MORE.search(" ".join(words))
    ]


@pytest.mark.parametrize(
    "words", [pytest.param(words, id=block.place) for page in PAGES for block, words in calls(page)]
)
def test_a_command_in_a_block_parses(words):
    if not NOT_IN_THE_REGISTRY.intersection(words):
        command, arguments = resolve(words)
        assert command.make_context(command.name, arguments).args == []


@pytest.mark.parametrize("page", [page for page in PAGES if runnable(page)], ids=str)
def test_a_pages_commands_run_in_order(page, reader):
    for words in runnable(page):
        reader.call(*smaller(words))


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_commands_and_flags_in_the_text_exist(page):
    anywhere = OTHER_PROGRAMS_FLAGS.union(*(flags_of(load(name)) for name in registry.commands()))
    for span in page.spans:
        if re.match(r"harness [a-z]", span):
            assert flags_in(span) <= flags_of(resolve(span.split()[1:])[0]), span
        elif span.startswith("--"):
            assert flags_in(span) <= anywhere, span


def test_every_command_and_flag_is_in_the_docs():
    text = "".join(page.text for page in PAGES)
    assert [name for name in registry.commands() if f"harness {name}" not in text] == []
    flags = {flag for name in registry.commands() for flag in flags_of(load(name))}
    told = {flag.replace("--no-", "--") for flag in flags_in(text)}
    assert {flag.replace("--no-", "--") for flag in flags_in(" ".join(flags))} - told == set()
