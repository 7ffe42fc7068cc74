"""Inside an episode, show the request and the screen."""

from datetime import datetime

from harness.cli import live, options


def command(screenshot: live.Screenshot = None, json: options.Json = False) -> None:
    """Show the request and the screen to a program that `--agent cmd:` has started. It is free.

    Each element has its index and its centre, either of which `harness act` takes.
    """
    seen = live.call("observe")
    about = {
        "Briefing": seen["briefing"],
        "Request": seen["instruction"],
        "Study": "There is no request yet. Get to know the person." * seen.get("studying", False),
        "Now": f"{datetime.fromisoformat(seen['now']):%A, %Y-%m-%d %H:%M}",
        "Steps allowed": seen["max_steps"],
        "Apps": ", ".join(seen["apps"]),
        "History": "\n".join(seen["history"]),
        "Memory": seen["memory"],
    }
    live.show(seen, screenshot, json, *(f"{name}: {text}" for name, text in about.items() if text))
