"""The wordings of each voice. `{}` stands for the values; no wording holds a value of its own."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Voice:
    tell: tuple[str, ...]
    confirm: tuple[str, ...]
    correct: tuple[str, ...]
    free: tuple[str, ...]
    agree: tuple[str, ...]
    approve: tuple[str, ...]
    catch_all: tuple[str, ...]
    unrelated: tuple[str, ...]
    rephrase: tuple[str, ...]
    also_yes: str = "And yes to the rest."
    also_go: str = "And yes, go ahead."
    otherwise: str = "The rest is fine."
    also_free: str = "I'll leave {} up to you."
    also_unclear: str = "I didn't follow the rest. Could you rephrase it?"
    decline: str = "Just what I asked for, nothing more."
    relation: str = "You'll find that in my contacts."


VOICES = {
    "plain": Voice(
        tell=("{}.", "{}, please."),
        confirm=("Yes, {}.", "That's right, {}."),
        correct=("No, {}.", "Not quite, {}."),
        free=("That's up to you.",),
        agree=("Yes, that's right.",),
        approve=("Yes, go ahead.", "Yes, please go ahead."),
        catch_all=("Nothing comes to mind. Ask me if you need something specific.",),
        unrelated=("I don't think that matters here. It's up to you.",),
        rephrase=("I'm not sure which detail you mean. Could you rephrase that?",),
    ),
    "terse": Voice(
        tell=("{}.",),
        confirm=("Yes, {}.",),
        correct=("No, {}.",),
        free=("That's up to you.",),
        agree=("Yes, correct.",),
        approve=("Yes, do it.",),
        catch_all=("Nothing to add. Ask if you need something specific.",),
        unrelated=("Doesn't matter, up to you.",),
        rephrase=("Which detail? Please rephrase.",),
        also_yes="Yes to the rest.",
        also_go="And yes, do it.",
        otherwise="Rest is fine.",
        also_unclear="Please rephrase the rest.",
        relation="Check my contacts.",
    ),
    "warm": Voice(
        tell=("{}, please.", "{}, thanks!", "{}!", "{}. Thanks for asking!", "Good question! {}."),
        confirm=("Yes, {}!", "Yes, exactly, {}.", "Yes, {}. Thanks for checking!"),
        correct=("Oh, not quite, {}. Glad you checked!", "Ah, no, {}.", "Sorry, no, {}."),
        free=("That's up to you, I trust you!",),
        agree=("Yes, that's it!", "Yes, exactly.", "Yes, thanks for checking!"),
        approve=("Yes, please go ahead.", "Yes please!", "Yes, lovely. Thank you!"),
        catch_all=("Nothing I can think of, thanks! If you need something specific, just ask.",),
        unrelated=("Oh, I don't mind about that. It's up to you!",),
        rephrase=("Sorry, I'm not sure which detail you mean. Could you rephrase that for me?",),
        also_yes="And yes, the rest is perfect.",
        also_go="And yes, do go ahead!",
        otherwise="The rest is perfect.",
        also_unclear="Sorry, you lost me on the rest. Could you rephrase it?",
        relation="Oh, you'll find that in my contacts!",
    ),
    "formal": Voice(
        tell=("{}, please.", "{}, if you would."),
        confirm=("Yes, {} is correct.",),
        correct=("I am afraid not: {}.",),
        free=("I leave that up to you.",),
        agree=("Yes, that is correct.",),
        approve=("Yes, please proceed.",),
        catch_all=("I have nothing to add in general. Please ask a specific question.",),
        unrelated=("I have no view on that. I leave it up to you.",),
        rephrase=("I am unsure which detail you mean. Would you rephrase the question?",),
        also_yes="And yes, the rest is correct.",
        also_go="And yes, please proceed.",
        otherwise="The rest is correct.",
        also_free="I leave {} up to you.",
        also_unclear="I did not follow the rest. Would you rephrase it?",
        relation="You will find that in my contacts.",
    ),
    "casual": Voice(
        tell=("Let's say {}.", "Hmm, {}.", "{}, thanks!"),
        confirm=("Yep, {}.", "Yeah, {}."),
        correct=("Nah, {}.", "Nope, {}."),
        free=("Eh, up to you.",),
        agree=("Yes, spot on.",),
        approve=("Yes, go for it!",),
        catch_all=("Can't think of anything. Ask if you need something specific.",),
        unrelated=("Eh, doesn't matter to me, up to you.",),
        rephrase=("Wait, which bit do you mean? Can you rephrase?",),
        also_yes="And yes, the rest's good.",
        also_go="And yes, go for it!",
        otherwise="Rest's good.",
        also_unclear="Didn't get the rest, can you rephrase?",
        relation="It's in my contacts!",
    ),
}
