"""Episodes as conversations to train on, in any action format."""

import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from harness import plugins
from harness.actions import Action, Ask, DoubleTap, Key, LongPress, OpenApp, Type, action_from_json
from harness.agents.base import RunContext
from harness.agents.model.conversation.base import Outcome
from harness.agents.model.conversation.transcript import Transcript
from harness.agents.model.deciding import reply_for
from harness.agents.model.flags import ModelFlags
from harness.agents.model.formats import FORMATS
from harness.agents.model.prompting import lines
from harness.agents.model.screen import Size, shrunk
from harness.agents.model.settings import ModelSettings
from harness.digest import digest
from harness.errors import InvalidAction, UsageError
from harness.observation import Observation
from harness.report.files import replacing
from harness.report.trajectories import require_frames
from harness.run.folder import RunFolder, StoredEpisode
from harness.run.observations import observations
from harness.run.records import Json

_SHAPING = ("coordinates", "images", "image_size", "max_pixels", "elements", "retrieve")
_MAKERS = ("openai", "anthropic", "gemini")


class _Move(NamedTuple):
    step: int
    action: Action
    outcome: Outcome


class Chats:
    """`flags` are those of a model. `out` is the file beside which resized screenshots go."""

    def __init__(self, run: RunFolder, flags: Mapping[str, Any], out: Path | None) -> None:
        self._run, self.settings = run, _settings(run, flags)
        self._images = out and out.absolute().with_name(f"{out.stem}-images")

    def rows(self, episode: StoredEpisode, *, per_step: bool) -> list[Json]:
        """Raises InvalidAction if the episode cannot be told in this format."""
        if self.settings.images:
            require_frames(episode)
        seen, views, steps = observations(self._run, episode), episode.views(), []
        chat, apps = Transcript(self.settings, seen[0]), plugins.apps()
        for move in self._moves(episode, seen):
            obs, view = seen[move.step], views[move.step]
            reply = reply_for(self.settings, move.action, obs)
            frame = episode.path / view.frame if view.frame and self.settings.images else None
            image = self._image(frame, self.settings.screen(obs).sent) if frame else None
            chat.see(obs, apps[view.app].name if view.app in apps else "System Home", image)
            prompt = chat.prompt() if per_step else []
            chat.answer(reply, move.outcome)
            steps.append((move.step, {"prompt": prompt, "completion": chat.whole[-1:]}))
        if not steps:
            raise InvalidAction("No action was carried out.")
        about, tools = self._about(episode), {"tools": chat.functions} if chat.tools else {}
        if per_step:
            return [about | {"step": n} | self._for_trl(parts) | tools for n, parts in steps]
        return [about | self._for_trl({"messages": chat.whole}) | tools]

    def _about(self, episode: StoredEpisode) -> Json:
        kept, info = ("id", "task", "persona", "trial", "success", "clean_success"), self._run.info
        return {
            "suite": info.plan.suite,
            **{name: getattr(episode.result, name) for name in kept},
            "agent": info.settings.agent,
            "privileged": info.settings.privileged,
            "action_format": self.settings.format_name,
        }

    def _moves(self, episode: StoredEpisode, seen: list[Observation]) -> list[_Move]:
        """The actions that were carried out, as this format would have had to give them."""
        form, moves = self.settings.format, list[_Move]()
        for step in episode.steps():
            if len(step.notes.get("inputs", ())) > 1 or step.notes.get("stopped"):
                raise InvalidAction("A step holds raw inputs, with no screen between them.")
            after, last = seen[step.step + 1], moves[-1] if moves else None
            if step.error or step.action is None:
                if last and step.message:
                    told = lines(last.outcome.message or "", step.message)
                    moves[-1] = last._replace(outcome=last.outcome._replace(message=told))
                continue
            action = _plainly(action_from_json({**step.action, "thought": step.thought}))
            question = action.question if isinstance(action, Ask) else None
            outcome = Outcome(after, question, step.message)
            if form.enters_by_typing and last and (both := _with_enter(last, action)):
                moves[-1] = _Move(last.step, both, outcome)
                continue
            selected = last and isinstance(last.action, LongPress | DoubleTap)
            if form.typing_replaces and isinstance(action, Type) and not selected:
                field = self.settings.screen(seen[step.step]).focused
                action = replace(action, text=(field.value if field else "") + action.text)
            moves.append(_Move(step.step, action, outcome))
        return moves

    def _image(self, frame: Path, size: Size) -> str:
        if size == self._run.info.settings.screen_size:
            return str(frame.absolute())
        if self._images is None:
            raise UsageError(
                f"{self.settings.format_name} is shown screenshots of {size[0]}x{size[1]}, "
                "and the resized copies go beside the output. Give --out FILE."
            )
        png = frame.read_bytes()
        path = self._images / f"{digest(png)}-{size[0]}x{size[1]}.png"
        if not path.exists():
            with replacing(path) as draft:
                draft.write_bytes(shrunk(png, size))
        return str(path)

    def _for_trl(self, columns: Mapping[str, list[Json]]) -> Json:
        """With images all content is a list of parts, since a column has one type."""
        images: list[str] = []

        def part(given: Json) -> Json:
            if given["type"] == "text":
                return given
            images.append(given["image_url"]["url"])
            return {"type": "image"}

        def message(given: Json) -> Json:
            said = given["content"] or ""
            if self.settings.images:
                parts = [{"type": "text", "text": said}] if isinstance(said, str) else said
                said = [*map(part, parts)]
            calls = (
                {"tool_calls": [*map(_decoded, given["tool_calls"])]}
                if "tool_calls" in given
                else {}
            )
            return given | {"content": said} | calls

        converted = {name: [*map(message, given)] for name, given in columns.items()}
        return converted | ({"images": images} if self.settings.images else {})


def _settings(run: RunFolder, given: Mapping[str, Any]) -> ModelSettings:
    """A model's run keeps its own format and options, unless another format is named."""
    played, flags = run.info.settings, {k: v for k, v in given.items() if v is not None}
    own = played.agent_settings if played.agent.partition(":")[0] in _MAKERS else {}
    name = flags.setdefault("format", own.get("format", "general"))
    if same := name == own.get("format"):
        flags = {key: run.info.flags[key] for key in _SHAPING if key in run.info.flags} | flags
    maker = (name in FORMATS and FORMATS[name].maker) or "openai"
    if same and name in FORMATS:
        maker = played.agent.partition(":")[0]
    first = next(run.episodes(), None)
    pixels = first is None or first.start().view.frame is not None
    context = RunContext(pixels=pixels, screen_size=played.screen_size, history=played.history)
    try:
        unsent = ModelFlags(base_url="http://localhost", **flags)
        settings = ModelSettings.of("model", unsent, context, maker)
    except UsageError as error:
        raise UsageError(str(error).replace("--format", "--action-format")) from error
    return replace(settings, prompt=own["prompt"]) if same and "prompt" not in flags else settings


def _plainly(action: Action) -> Action:
    """Names an app as the prompt lists it, and a key as the formats do."""
    if isinstance(action, OpenApp) and (app := plugins.apps().get(action.name)):
        return replace(action, name=app.name)
    return replace(action, name=action.name.strip().lower()) if isinstance(action, Key) else action


def _with_enter(last: _Move, action: Action) -> Type | None:
    typed, is_enter = last.action, isinstance(action, Key) and action.name == "enter"
    if not (is_enter and isinstance(typed, Type)) or last.outcome.message:
        return None
    thought = f"{typed.thought} {action.thought}".strip()
    return None if typed.text.endswith("\n") else Type(typed.text + "\n", thought=thought)


def _decoded(call: Json) -> Json:
    """Chat templates take a call's arguments as an object, where servers take them as text."""
    function = call["function"]
    return call | {"function": function | {"arguments": json.loads(function["arguments"])}}
