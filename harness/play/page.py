"""The page of `harness play`, and the panel beside its phone."""

from collections.abc import Iterator

from harness.episode import Episode
from harness.report.criteria import criterion_name
from harness.report.document import document
from harness.report.episode_cards import facts_card
from harness.report.markup import Content, Html, h
from harness.report.wording import STATUSES, status

_KEYS = {"back": "◁ Back", "home": "○ Home", "recents": "▢ Recents"}
_HELP = (
    "Click to tap, hold to long-press, and drag or turn the wheel to scroll; Shift turns it "
    "sideways. Your keyboard types into the phone, and Escape goes back."
)


def page() -> str:
    controls = h(
        "section.card",
        _form("ask", "question", "Ask the phone’s owner", h("button", "Ask"), required=""),
        _form("type", "text", "Text for the field in focus", h("button", "Type"), required=""),
        h(
            "div.filters",
            h("button", "Notifications", data_key="notifications"),
            h("button", "Clear the field", data_key="clear"),
            h("button", "Wait", id="wait"),
        ),
        _form(
            "finish",
            "message",
            "Tell them what you did, or why not",
            h("button.primary", "I’m done", id="done"),
        ),
        h("small", _HELP),
        id="controls",
    )
    side = h(
        "div.notes",
        h("p.notice.alarm", id="fault", hidden=""),
        h("div.notes", h("p.muted", "Starting the phone…"), id="panel"),
        controls,
        h("button.primary", "Next task", id="next", hidden=""),
    )
    phone = h(
        "div.handset",
        h("div.phone", h("img", id="screen", alt="The phone", draggable="false", tabindex=0)),
        h("div.bar", (h("button", label, data_key=key) for key, label in _KEYS.items())),
    )
    header = h("header", h("span.brand", "Usual"), h("span.muted", "by hand"))
    return document("Usual by hand", "play.js", header, h("main.play", phone, side))


def episode_panel(episode: Episode, number: int, planned: int) -> Content:
    steps = episode.steps + bool(episode.progress.inputs)
    used = f"Task {number} of {planned} · " * (planned > 1)
    used += f"{steps} of {episode.max_steps} steps used"
    request, _, hints = episode.scenario.request.partition("\n")
    briefing = "" if episode.over else episode.observation.briefing
    task = h(
        "section.card",
        h("small", used, id="used"),
        h("h1", request or "There is no request."),
        hints and h("pre", hints.strip()),
        briefing and h("details", h("summary", "The briefing"), h("p", briefing), id="briefing"),
    )
    hint = "Find out what you can from the phone, and ask for what only its owner knows."
    chat = h("section.card", h("h3", "Conversation"), [*_turns(episode)] or h("p.muted", hint))
    if not episode.over:
        return task, chat
    verdict = episode.finish()
    faults = [episode.reason] * (episode.ending != "done")
    faults += [f"Side effect: {effect}" for effect in verdict.side_effects]
    unmet = [criterion for criterion in verdict.criteria if not criterion.met]
    # Of a change that was never made, every field is wrong too.
    unmade = {c.name.rpartition(" ")[0] for c in unmet if ": " not in c.name}
    unmet = [c for c in unmet if c.name.partition(": ")[0] not in unmade]
    faults += [f"Not as required: {criterion_name(c)}" for c in unmet]
    faults += [verdict.misreport] if verdict.misreport else []
    badge = h(f"span.badge.{status(verdict)}", STATUSES[status(verdict)], id="verdict")
    return task, h("section.card", badge, (h("p", f) for f in faults)), facts_card(verdict), chat


def closing_card(tally: str, link: str, path: str) -> Html:
    opening = h("a.title", "Open the report", href=link, id="report")
    return h("section.card", h("h3", tally), opening, h("pre.command", path))


def _turns(episode: Episode) -> Iterator[Html]:
    for asked in range(len(episode.dialogue) + 1):
        for remark in episode.progress.remarks:
            if remark.exchanges == asked:
                yield h("p.reply", remark.text)
        for exchange in episode.dialogue[asked : asked + 1]:
            yield from (h("p.question", exchange.question), h("p.reply", exchange.reply))


def _form(id: str, field: str, hint: str, button: Html, required: str | None = None) -> Html:
    text = h(
        "input",
        name=field,
        placeholder=hint,
        aria_label=hint,
        required=required,
        autocomplete="off",
    )
    return h("form.filters", text, button, id=id)
