"""Each format writes an action as what it reads back."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness import Ask, Done, DoubleTap, Key, LongPress, OpenApp, Scroll, Swipe, Tap, Type, Wait
from harness.actions import KEYS
from harness.agents.model.deciding import reply_for
from harness.agents.model.formats import FORMATS
from harness.errors import InvalidAction
from harness.observation import Element

from .test_formats import AWKWARD, ELEMENTS, screen_of, seeded

LACKING = {
    "autoglm": [Key(name) for name in ("recents", "enter", "backspace", "clear", "tab")],
    "gemini-computer": [DoubleTap(700, 2000)],
}
"""With no field in focus."""


def again(name, action, elements=ELEMENTS, **changes):
    screen = replace(screen_of(name, elements), **changes)
    settings = SimpleNamespace(format=FORMATS[name], screen=lambda _: screen)
    return FORMATS[name].read(reply_for(settings, action, None), screen)


def near(action):
    return type(action), pytest.approx(vars(action), abs=2)


def same(found, action):
    return [(type(one), vars(one)) for one in found.actions] == [near(action)]


@pytest.mark.parametrize("name", FORMATS)
def test_every_action_comes_back_with_its_thought(name):
    touches = [kind(700, 2000) for kind in (Tap, DoubleTap, LongPress)]
    others = [Swipe(540, 1800, 500, 600), OpenApp("Keel Bank"), Wait(), Ask("When?"), Done("Paid.")]
    for action in [*touches, *map(Key, KEYS), *others]:
        if action in LACKING.get(name, ()):
            with pytest.raises(InvalidAction, match="The format has no"):
                again(name, action)
        elif (name, action) != ("autoglm", Key("notifications")):  # It pulls the shade down.
            found = again(name, replace(action, thought="I saw “$6”."))
            assert same(found, action) and found.thought.startswith("I saw “$6”.")


@pytest.mark.parametrize("name", FORMATS)
@seeded
@given(text=st.lists(AWKWARD | st.characters(codec="utf-8"), max_size=12).map("".join))
def test_any_text_comes_back_whatever_the_thought(name, text):
    typed = text.removesuffix("\n") + "\n" if name == "androidworld" else text
    assert again(name, Type(text, thought=text)).actions == [Type(typed)]


@pytest.mark.parametrize("name", FORMATS)
def test_a_scroll_moves_the_same_list_as_far(name):
    down, left = again(name, Scroll("down")), again(name, Scroll("left", element=1), ELEMENTS)
    scrolls = [Scroll("down")], [Scroll("down", element=0)]
    feed = Swipe(540, 1970, 540, 430)
    if down.actions not in scrolls:
        assert same(down, feed) and same(left, Swipe(162, 1050, 918, 1050))
    else:
        assert left.actions == [Scroll("left", element=1)]


@pytest.mark.parametrize("space", ["0-1000", "0-999", "0-1", "pixels"])
def test_an_element_is_named_if_it_is_listed_and_else_tapped_where_nothing_covers_it(space):
    row = Element(0, "button", "Order", (0, 1000, 1080, 1200))
    both = row, Element(1, "button", "Reorder", (400, 1000, 700, 1200))
    assert again("general", Tap(element=0), both, listed=True).actions == [Tap(element=0)]
    assert same(again("general", Tap(element=0), both, coordinates=space), Tap(216, 1100))
