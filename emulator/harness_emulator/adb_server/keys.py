"""Android's key codes."""

from string import ascii_lowercase, digits

from harness.actions import Action, Key, Type

DELETE, FORWARD_DELETE, PASTE = 67, 112, 279
CONTROL, SHIFT = (113, 114), (59, 60)
META_CONTROL, META_SHIFT = 0x1000, 0x1

_KEYS: dict[str, tuple[int, Action | None]] = {
    "HOME": (3, Key("home")),
    "BACK": (4, Key("back")),
    "CLEAR": (28, Key("clear")),
    "TAB": (61, Key("tab")),
    "ENTER": (66, Key("enter")),
    "DEL": (DELETE, Key("backspace")),
    "FORWARD_DEL": (FORWARD_DELETE, None),
    "NOTIFICATION": (83, Key("notifications")),
    "SEARCH": (84, Key("enter")),
    "ESCAPE": (111, Key("back")),
    "NUMPAD_ENTER": (160, Key("enter")),
    "APP_SWITCH": (187, Key("recents")),
    "COMMA": (55, Type(",")),
    "PERIOD": (56, Type(".")),
    "SPACE": (62, Type(" ")),
    "MINUS": (69, Type("-")),
    "EQUALS": (70, Type("=")),
    "SEMICOLON": (74, Type(";")),
    "APOSTROPHE": (75, Type("'")),
    "SLASH": (76, Type("/")),
    "AT": (77, Type("@")),
    "PLUS": (81, Type("+")),
    "SHIFT_LEFT": (SHIFT[0], None),
    "SHIFT_RIGHT": (SHIFT[1], None),
    "CTRL_LEFT": (CONTROL[0], None),
    "CTRL_RIGHT": (CONTROL[1], None),
    "PASTE": (PASTE, None),
    **{digit: (7 + i, Type(digit)) for i, digit in enumerate(digits)},
    **{letter.upper(): (29 + i, Type(letter)) for i, letter in enumerate(ascii_lowercase)},
}
ACTIONS = dict(_KEYS.values())


def keycode(word: str) -> int:
    """A number, or a name with or without KEYCODE_. As on Android, an unknown name is 0."""
    if word.isdecimal() and len(word) < 10:
        return int(word)
    return _KEYS.get(word.upper().removeprefix("KEYCODE_"), (0, None))[0]
