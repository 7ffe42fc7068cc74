import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness import Ask, Done, Key, OpenApp, Scroll, Swipe, Tap, Type, Wait
from harness.agents.model.formats import FORMATS
from harness.agents.model.screen import MAX_PIXELS, ModelView, resized, sent_size
from harness.errors import InvalidAction
from harness.formats import TEXT_FORMATS as TEXTUAL
from harness.observation import Element

from .calls import as_completion, computer_call, gemini_call, tool_use
from .speakers import speak

DEVICE = (1080, 2400)
ELEMENTS = (
    Element(0, "list", "Feed", (0, 100, 1080, 2300)),
    Element(1, "carousel", "Desserts", (0, 900, 1080, 1200)),
)
seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)


def screen_of(name, elements=ELEMENTS):
    form = FORMATS[name]
    sent = sent_size(DEVICE, form.coordinates, form.image_size, MAX_PIXELS)
    return ModelView(DEVICE, sent, form.coordinates, elements)


def read(name, reply, elements=ELEMENTS):
    return FORMATS[name].read(as_completion(name, reply), screen_of(name, elements)).actions


def spoken(name, action):
    return speak(name, action, DEVICE, screen_of(name).sent)


def tool_call(**arguments):
    return f"<tool_call>{json.dumps({'name': 'mobile_use', 'arguments': arguments})}</tool_call>"


@pytest.mark.parametrize("name", FORMATS)
@seeded
@given(x=st.integers(0, 1079), y=st.integers(0, 2399))
def test_a_tap_lands_where_it_was_aimed(name, x, y):
    [tap] = read(name, spoken(name, Tap(x, y)))
    assert abs(tap.x - x) <= 1 and abs(tap.y - y) <= 2


AWKWARD = st.sampled_from(
    [
        *"'\"\\\n{}()[],:= ",
        "你好",
        "🙂",
        "n",
        "Action: ",
        "</think>",
        "</tool_call>",
        "finish(",
        "```",
    ]
)


@pytest.mark.parametrize("name", FORMATS)
@seeded
@given(text=st.lists(AWKWARD | st.characters(codec="utf-8"), max_size=12).map("".join))
def test_text_arrives_exactly(name, text):
    expected = text.removesuffix("\n") + "\n" if name == "androidworld" else text
    assert read(name, spoken(name, Type(text))) == [Type(expected)]


@pytest.mark.parametrize("name", TEXTUAL)
@seeded
@given(data=st.data())
def test_a_mangled_reply_is_read_or_refused_and_never_a_finish(name, data):
    action = data.draw(st.sampled_from([Tap(5, 9), Swipe(9, 900, 9, 99), Type("hi"), Ask("Who?")]))
    reply = spoken(name, action)
    start = data.draw(st.integers(0, len(reply)))
    reply = reply[:start] + data.draw(AWKWARD) + reply[start + data.draw(st.integers(0, 9)) :]
    with contextlib.suppress(InvalidAction):
        assert not any(isinstance(action, Done) for action in read(name, reply))


@pytest.mark.parametrize("name", TEXTUAL)
def test_a_reply_cut_anywhere_never_taps_elsewhere(name):
    reply = spoken(name, Tap(777, 1999))
    for length in range(len(reply)):
        with contextlib.suppress(InvalidAction):
            assert read(name, reply[:length]) == read(name, reply)


@pytest.mark.parametrize("name", TEXTUAL)
@pytest.mark.parametrize("reply", ["", "I will tap the button. " * 500, "{" * 5000, "do(" * 5000])
def test_no_action_is_invalid(name, reply):
    with pytest.raises(InvalidAction):
        read(name, reply)


@pytest.mark.parametrize("name", TEXTUAL)
def test_a_plan_is_not_a_finish(name):
    ending = {"ui-tars": "finished(content='ok')", "autoglm": 'finish(message="ok")'}.get(
        name, '{"action_type": "status", "goal_status": "complete", "action": "terminate"}'
    )
    assert isinstance(read(name, ending)[0], Done)
    for plan in (
        f"I will order, and then use {ending}",
        f"Plan:\n1. Open the app\n2. {ending}",
        f"<think>Action: {ending}</think>On reflection, not yet.",
    ):
        with pytest.raises(InvalidAction):
            read(name, plan)


CLICK = '{"action_type": "click", "coordinate": [500, 250]}'
USE = '{"name": "mobile_use", "arguments": {"action": "click", "coordinate": [500, 250]}}'
TAGGED = (
    "<function=mobile_use>\n<parameter=action>\nclick\n</parameter>\n"
    "<parameter=coordinate>\n[500, 250]\n</parameter>"
)


@pytest.mark.parametrize(
    ("name", "reply"),
    [
        ("general", f"Thought: x\nAction:\n```json\n{CLICK}\n```"),
        ("general", f"**Action:** `{CLICK}`"),
        ("general", CLICK),
        ("general", CLICK.replace('"', "'")),
        ("general", CLICK.replace("]}", ",],}")),
        ("general", f"Action: {CLICK}</think>"),
        ("general", f'Thought: not {{"action_type": "wait"}} now.\nAction: {CLICK}\nThat is all.'),
        ("general", '{action_type: "tap", x: "500", y: 250.0}'),
        ("gui-owl", f"<tool_call>{USE}</tool_call></tool_call>"),
        ("gui-owl", f"Action: Tap it.\n{USE}"),
        ("gui-owl", f"<tool_call>{USE[:-1]}</tool_call>"),
        ("gui-owl", f"Tap it.</think>{USE}}}"),
        ("gui-owl", '{"action": "click", "coordinate": [400, 200, 600, 300]}'),
        ("ui-tars", "Action: click(start_box='<|box_start|>(546,602)<|box_end|>')"),
        ("ui-tars", "Action_Summary: x\nAction: click(start_box='(546,602)'"),
        ("autoglm", 'The button is there. do(action="Tap", element=[500,250])</answer>'),
        ("autoglm", 'It comes to $12.50. do(action="Tap", element=[500,250])'),
        ("autoglm", 'It is 2, so do(action="Tap", element=[500,250])'),
        ("autoglm", '<think>no do(action="Back")</think>点击do(action="Tap", element=[500,250])'),
        ("general", f"It comes to $12.50. {CLICK}"),
        ("gui-owl", f"Action: Tap.\n<tool_call>\n{TAGGED}\n</function>\n</tool_call>"),
        ("gui-owl", f"<tool_call>{TAGGED.replace('</parameter>', '')}</function>"),
        ("gui-owl", f"<think>{TAGGED.replace('500', '9')}</think>{TAGGED}"),
        ("autoglm", '点击按钮。do(action="Tap", element=[500,250], message="Pay")'),
    ],
)
def test_slips_are_forgiven(name, reply):
    assert read(name, reply) == [Tap(540, 600)]


@pytest.mark.parametrize(
    ("name", "reply", "text"),
    [
        ("general", '{"action_type": "input_text", "text": "one\ntwo"}', "one\ntwo"),
        ("general", '{"action_type": "input_text", "text": "say "hi", ok"}', 'say "hi", ok'),
        ("ui-tars", "Action: type(content='Luca's at 7\\n')", "Luca's at 7\n"),
        ("autoglm", 'do(action="Type", text="a ("b") c")', 'a ("b") c'),
    ],
)
def test_unescaped_text_is_typed_whole(name, reply, text):
    assert read(name, reply) == [Type(text)]


@pytest.mark.parametrize(
    "point",
    ['"="', "[500]", "500", "[NaN, 5]", "[5, 1e999]", "[5, 9000]", "[-1, 5]", "[true, 5]", "null"],
)
@pytest.mark.parametrize(
    ("name", "template"),
    [
        ("general", '{"action_type": "click", "coordinate": %s}'),
        ("qwen3-vl", '{"action": "click", "coordinate": %s}'),
        ("ui-tars", "click(point='%s')"),
        ("autoglm", 'do(action="Tap", element=%s)'),
    ],
)
def test_a_bad_point_is_never_guessed(name, template, point):
    assert read(name, template % "[5, 5]")
    with pytest.raises(InvalidAction):
        read(name, template % point)


@pytest.mark.parametrize(
    ("space", "longest", "point", "pixel"),
    [
        ("pixels", None, [270, 1800], (270, 1800)),
        ("pixels", 1200, [135, 900], (270, 1800)),
        ("resized", None, [273, 1806], (270, 1800)),
        ("0-1", None, [0.25, 0.75], (270, 1800)),
        ("0-1000", 1200, [250, 750], (270, 1800)),
        ("0-1000", None, [1000, 1000], (1079, 2399)),
        ("0-1000", None, [0.25, 0.75], (0, 2)),
        ("0-999", None, [333, 666], (360, 1600)),
    ],
)
def test_the_declared_space_decides(space, longest, point, pixel):
    assert (
        ModelView(DEVICE, sent_size(DEVICE, space, longest, MAX_PIXELS), space).point(point)
        == pixel
    )


def test_resizing_follows_qwen():
    assert resized(DEVICE) == (1092, 2408)
    assert resized(DEVICE, 1_003_520) == (672, 1484)


@seeded
@given(longest=st.integers(640, 3000), area=st.integers(200_000, 4_000_000))
def test_the_server_has_no_reason_to_resize_again(longest, area):
    sent = sent_size(DEVICE, "resized", longest, area)
    assert resized(sent, area) == sent and max(sent) <= longest


@pytest.mark.parametrize(
    ("name", "reply", "actions"),
    [
        ("general", '{"action_type": "scroll", "direction": "left"}', [Scroll("left")]),
        ("general", '{"action_type": "swipe", "direction": "up"}', [Scroll("down")]),
        ("general", '{"action_type": "swipe", "direction": "left"}', [Scroll("right")]),
        ("general", '{"action_type": "answer", "text": "Done"}', [Done("Done")]),
        ("androidworld", '{"action_type": "swipe", "direction": "up"}', [Scroll("down")]),
        ("androidworld", '{"action_type": "swipe", "direction": "left"}', [Scroll("left")]),
        ("androidworld", '{"action_type": "answer", "text": "3"}', [Wait()]),
        (
            "androidworld",
            '{"action_type": "input_text", "text": "a", "index": "0", "clear_text": true}',
            [Tap(element=0), Key("clear"), Type("a\n")],
        ),
        (
            "mai-ui",
            tool_call(action="swipe", direction="left", coordinate=[720, 410]),
            [Scroll("right", element=1)],
        ),
        ("qwen3-vl", tool_call(action="system_button", button="Menu"), [Key("recents")]),
        ("qwen2.5-vl", tool_call(action="open", text="Notes; echo"), [OpenApp("Notes; echo")]),
        ("ui-tars", "scroll(point='(500,1000)', direction='down')", [Scroll("down", element=0)]),
        ("ui-tars", "Action: type(content='a')\n\npress_back()", [Type("a"), Key("back")]),
        ("gui-owl", tool_call(action="open_app", text="Notes"), [OpenApp("Notes")]),
        (
            "qwen3-vl",
            "<function=mobile_use><parameter=action>type<parameter=text>\n007 {a}\n</parameter>",
            [Type("007 {a}")],
        ),
        ("autoglm", 'I paid $5. finish(message="Paid")', [Done("Paid")]),
        (
            "openai-computer",
            computer_call(
                {"type": "keypress", "keys": ["CTRL", "A"]},
                {"type": "keypress", "keys": ["DELETE"]},
                {"type": "type", "text": "4"},
            ),
            [Key("clear"), Type("4")],
        ),
        ("anthropic-computer", tool_use("key", "computer", text="Delete"), [Key("backspace")]),
        ("anthropic-computer", tool_use("key", "computer", text="Tab", repeat=2), [Key("tab")] * 2),
        (
            "anthropic-computer",
            tool_use("scroll", "computer", scroll_direction="right", coordinate=[200, 550]),
            [Scroll("right", element=1)],
        ),
        ("anthropic-computer", {"type": "text", "text": "Ordered."}, [Done("Ordered.")]),
        (
            "gemini-computer",
            gemini_call("type", text="a", press_enter=True, intent="Search"),
            [Type("a\n", thought="Search")],
        ),
        ("gemini-computer", gemini_call("press_key", key="app_switch"), [Key("recents")]),
        ("autoglm", 'I see cards. Which one?\ndo(action="Interact")', [Ask("Which one?")]),
        ("autoglm", 'do(action="Take_over", message="Your code?")', [Ask("Your code?")]),
        (
            "openai-computer",
            computer_call({"type": "scroll", "x": 60, "y": 900, "scroll_x": 0, "scroll_y": 300}),
            [Swipe(100, 1500, 100, 1000)],
        ),
        (
            "openai-computer",
            computer_call({"type": "scroll", "x": 60, "y": 900, "scroll_x": 0, "scroll_y": -3}),
            [Scroll("up", element=0)],
        ),
    ],
)
def test_each_format_keeps_its_own_meanings(name, reply, actions):
    assert read(name, reply) == actions


def test_autoglm_typing_replaces():
    field = (Element(0, "field", "Tip", (0, 0, 9, 9), "3.00", "focused"),)
    assert read("autoglm", 'do(action="Type", text="4")', field) == [Key("clear"), Type("4")]


@pytest.mark.parametrize(
    ("name", "reply"),
    [
        ("androidworld", '{"action_type": "click", "index": 1, "x": 5, "y": 5}'),
        ("general", '{"action_type": "status", "goal_status": "in_progress"}'),
        ("general", f"{CLICK}\n{CLICK}"),
        ("qwen3-vl", USE.replace("mobile_use", "weather")),
        ("ui-tars", "Action: call_user()"),
        ("gui-owl", TAGGED[: TAGGED.index("0]")]),
        ("anthropic-computer", {"type": "text", "text": "Which card?"}),
        ("anthropic-computer", tool_use("left_click", "computer")),
        ("responses-tools", {"type": "message", "content": "Ordered.", "phase": "final_answer"}),
        ("ui-tars", "Action: click(point=__import__('os'))"),
    ],
)
def test_what_a_format_does_not_allow_is_invalid(name, reply):
    with pytest.raises(InvalidAction):
        read(name, reply)


def test_only_a_final_answer_ends_computer_use_without_a_call():
    def said(text, **item):
        return read("openai-computer", {"type": "message", "content": [{"text": text}], **item})

    assert said("Ordered.", phase="final_answer") == [Done("Ordered.")]
    for text, item in [("I will order.", {}), ("What time?", {"phase": "final_answer"})]:
        with pytest.raises(InvalidAction):
            said(text, **item)
