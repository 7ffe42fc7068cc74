"""Pieces that several of Crewline's screens show."""

from harness.sdk import ui

GREEN, LINK, GLASS = "#0b7a55", "#1264a3", "#ffffff26"
PAGE = 20


def bar(title: str, *actions: ui.Child, back: bool = True) -> ui.Node:
    return ui.TopBar(title, actions, back=back, bg=ui.ACCENT, color=ui.ON_ACCENT)


def face(name: str, size: int = 36) -> ui.Node:
    initials = "".join(word[0] for word in name.split()[:2]).upper()
    return ui.Center(
        ui.Text(initials, size=round(size * 0.4), weight=700),
        width=size,
        height=size,
        radius=size // 4,
        bg=f"hsl({ui.hue_of(name)},42%,42%)",
        color="#ffffff",
    )


def section(title: str) -> ui.Node:
    return ui.Text(title, size=13, weight=700, color=ui.MUTED, pad=(14, 16, 6, 16))
