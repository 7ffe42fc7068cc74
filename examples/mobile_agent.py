"""Runs an unmodified Mobile-Agent-v3.5 (github.com/X-PLUG/MobileAgent) as the agent.

    harness eval --base-url http://localhost:8000/v1 --stdio-user --agent 'cmd:env
        PYTHONPATH=/path/to/Mobile-Agent-v3.5/mobile_use python mobile_agent.py {model_url} gui-owl'

It needs only Mobile-Agent's own environment.
"""

import json
import os
import sys
from contextlib import chdir
from datetime import datetime
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from urllib.request import urlopen

import packages
import run_gui_owl_1_5_for_mobile as runner
import utils

model_url, model = sys.argv[1:]
with urlopen(os.environ["HARNESS_URL"] + "/observe") as response:
    start = json.load(response)
told = [start["instruction"], start["briefing"], *start["history"]]
told.append(f"The installed apps are: {', '.join(start['apps'])}.")

for name, package in start["packages"].items():  # it opens only the apps in its own tables
    packages.NAME_PACKAGE_DICT[name] = [package]
    packages.PACKAGES_NAME_DICT.setdefault(package, []).append(name)


def ask(prompt):
    """Mobile-Agent throws the answer away, so it is added to the instruction."""
    if question := prompt.partition("Please complete: ")[2]:  # else it wants an app installed
        told.append(f"You asked: {question} The user answered: {input(question).strip()}")


def build_messages(image, _, history, model):
    return utils.build_messages(image, " ".join(filter(None, told)), history, model)


encode = utils.image_to_base64
utils.image_to_base64 = lambda url: encode(url.removeprefix("file://"))  # it opens URLs as paths
utils.datetime = SimpleNamespace(today=lambda: datetime.fromisoformat(start["now"]))
runner.input, runner.build_messages = ask, build_messages
runner.time = SimpleNamespace(sleep=lambda seconds: None)  # screens are ready when adb returns

# It makes a folder of its --instruction, and hands that name to a shell unquoted.
sys.argv[1:] = [
    *("--instruction", "task", "--adb_path", "adb", "--max_steps", "1000", "--api_key", "none"),
    *("--base_url", model_url, "--model", model, "--app_resolver_model", model),
]
with TemporaryDirectory() as folder, chdir(folder):
    runner.main()
