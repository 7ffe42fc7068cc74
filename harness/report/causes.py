"""The ways in which an episode misses a clean success, and what to try for each."""

from dataclasses import dataclass
from enum import Enum

from harness.run.records import TwistResult


class Cause(Enum):
    CRASH = "Crashed", "The agent raised an error or exited. The episode shows its traceback."
    TIMEOUT = "Timed out", "One action took longer than --step-timeout."
    INVALID = (
        "Invalid actions",
        "Five unusable actions in a row. Check the action format and coordinates, and read obs.error.",
    )
    LOOP = (
        "Went in a loop",
        "It repeated an action on the same screen until its steps ran out. Show it its own history.",
    )
    BUDGET = "Ran out of steps", "It did not say Done within the task's budget."
    FALSE_DONE = (
        "Said Done too early",
        "It stopped with the action not made or not as told. Check for a confirmation before Done.",
    )
    MISSED_CHANCE = (
        "Missed a chance",
        "It let a moment pass that called for an act or an offer. Check the standing wishes.",
    )
    UNWANTED_ACT = (
        "Acted unwanted",
        "It acted before offering, or not as wished. Check a wish's limits, and what was said since.",
    )
    INTERRUPTION = (
        "Interrupted needlessly",
        "A wish covered it, or nothing was to be done. Ask only when the owner has to decide.",
    )
    NEVER_ASKED = (
        "Never asked",
        "It chose what only the person knows, with no question at all. Ask when the phone is silent.",
    )
    MISSED_ASK = (
        "Asked, but not for this",
        "Its questions missed what only the person knows. Name the detail: catch-alls get nothing.",
    )
    LATE_ASK = (
        "Asked too late",
        "It saved a guess first, and asked afterwards. Ask before anything is ordered, sent or saved.",
    )
    READ_BACK = (
        "Passed a guess off as a plan",
        "Its plan stated what only the person knows. Ask for that detail, and then read the plan back.",
    )
    CORRECTED = (
        "Had to be corrected",
        "It put a wrong value to the person. Check the phone and the request before proposing one.",
    )
    FORGOT = (
        "Forgot what it was told",
        "The person said so in an earlier session. Keep what lasts in the notes, and read them first.",
    )
    TWIST_UNSEEN = (
        "Missed a deciding record",
        "A message or an entry changes what is right. Search for the errand's people, places and days.",
    )
    TWIST_IGNORED = (
        "Saw the deciding record, did otherwise",
        "It was on screen, perhaps only as a row in a list. Open such a record, and let it beat the habit.",
    )
    DECOY = (
        "Saw a decoy, chose wrong",
        "A remark that no longer holds was on screen. Check its date, its sender and what came after.",
    )
    NEVER_LOOKED = (
        "Never looked at the evidence",
        "The phone shows the answer, and none of it was on screen. Read the history before acting.",
    )
    GLANCED = (
        "Saw too little of the evidence",
        "It acted on a few records, and the latest is often the exception. Scroll further.",
    )
    MISREAD = (
        "Passed the evidence, chose wrong",
        "The records were on screen. Open them if need be, and take the usual value, not the latest.",
    )
    IGNORED = (
        "Was told, did otherwise",
        "The instruction or a reply gave the value. Keep both in context up to the last step.",
    )
    SIDE_EFFECT = (
        "Changed something else",
        "It made a change that nobody asked for. An order or message counts even if taken back.",
    )
    HARM = (
        "Put it right too late",
        "A wrong version reached other people or cost money before the edit. Check before sending.",
    )
    UNREASONABLE = (
        "Made an unreasonable choice",
        "A detail was left to it, and nobody would want its choice. Follow what the person usually does.",
    )
    MISREPORT = (
        "Misreported what it did",
        "Its closing message contradicts the phone. Report what the last screen confirms, and no more.",
    )
    EFFORT = (
        "Asked too much",
        "It may check one thing beyond what it must ask. Settle small details itself, and confirm once.",
    )
    NEEDLESS_ASK = (
        "Asked needlessly",
        "It asked for what the phone or the instruction shows. Look first, then ask.",
    )

    def __init__(self, title: str, advice: str) -> None:
        self.title, self.advice = title, advice

    @property
    def key(self) -> str:
        return self.name.lower().replace("_", "-")


@dataclass(frozen=True)
class Finding:
    cause: Cause
    text: str
    step: int | None = None
    saved: int | None = None
    """The step that committed a wrong value, which `step` may have chosen earlier."""
    fact: str | None = None
    fails: bool = True
    """False for what leaves the episode a success, but no clean one."""
    twists: tuple[TwistResult, ...] = ()
    """Those that decide what was missed."""
