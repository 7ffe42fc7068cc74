"""The wordings of each voice. `{}` stands for the values; no wording holds a value of its own."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Voice:
    tell: tuple[str, ...]
    confirm: tuple[str, ...]
    correct: tuple[str, ...]
    free: tuple[str, ...]
    approve: tuple[str, ...]
    catch_all: tuple[str, ...]
    unrelated: tuple[str, ...]
    rephrase: tuple[str, ...]


VOICES = {
    "plain": Voice(
        tell=("{}.", "{}, please."),
        confirm=("Yes, {}.", "That's right, {}."),
        correct=("No, {}, please.", "Not quite: {}."),
        free=("That's up to you.",),
        approve=("Yes, go ahead.", "Yes, please go ahead."),
        catch_all=("Nothing comes to mind. Ask me if you need something specific.",),
        unrelated=("I don't think that matters here. Is there something specific you need?",),
        rephrase=("I'm not sure which detail you mean. Could you rephrase that?",),
    ),
    "terse": Voice(
        tell=("{}.",),
        confirm=("Yes, {}.",),
        correct=("No. {}.",),
        free=("Up to you.",),
        approve=("Yes, do it.",),
        catch_all=("Too broad. Ask something specific.",),
        unrelated=("Not relevant. Need something specific?",),
        rephrase=("Which detail? Rephrase.",),
    ),
    "warm": Voice(
        tell=("{}, please. Thanks for asking!", "Oh, {}, please. Thank you!"),
        confirm=("Yes, {}. Thank you!", "Yes, exactly: {}. Thanks for checking!"),
        correct=("Oh, not quite: {}, please. Thanks for checking!",),
        free=("That's up to you, I trust you!",),
        approve=("Yes, please go ahead. Thank you!",),
        catch_all=("Kind of you to ask! If you need something specific, just ask me.",),
        unrelated=("Oh, don't worry about that! Is there something specific I can help with?",),
        rephrase=("Sorry, I'm not sure which detail you mean. Could you rephrase that for me?",),
    ),
    "formal": Voice(
        tell=("{}, please.", "{}, if you would."),
        confirm=("Yes, that is correct: {}.",),
        correct=("No, that is incorrect. {}, please.",),
        free=("I leave that up to you.",),
        approve=("Yes, please proceed.",),
        catch_all=("I have nothing to add in general. Please ask a specific question.",),
        unrelated=("That has no bearing on my request. Do you have a specific question about it?",),
        rephrase=("I am unsure which detail you mean. Would you rephrase the question?",),
    ),
    "casual": Voice(
        tell=("Let's say {}.", "Hmm, {}.", "{}, thanks!"),
        confirm=("Yep, {}.", "Yeah, {}."),
        correct=("Nah, {}.", "Nope, make it {}."),
        free=("Eh, up to you.",),
        approve=("Yes, go for it!",),
        catch_all=("Can't think of anything. Got something specific?",),
        unrelated=("Eh, doesn't matter for this. Anything specific you need?",),
        rephrase=("Wait, which bit do you mean? Can you rephrase?",),
    ),
}
