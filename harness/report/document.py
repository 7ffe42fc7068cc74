"""A whole page that needs no network, and runs no script but its own."""

from base64 import b64encode
from hashlib import sha256
from importlib.resources import files

from harness.report.markup import Content, Html, h


def document(title: str, script: str | None, *body: Content) -> str:
    static = files(__package__) / "static"
    style = Html((static / "report.css").read_text("utf-8"))
    code = Html((static / script).read_text("utf-8") if script else "")
    allowed = b64encode(sha256(code.encode()).digest()).decode()
    policy = (
        f"default-src 'self' file:; script-src 'self' file: 'sha256-{allowed}'; "
        "style-src 'unsafe-inline'; img-src 'self' file: data:"
    )
    head = h(
        "head",
        h("meta", charset="utf-8"),
        h("meta", http_equiv="Content-Security-Policy", content=policy),
        h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        h("link", rel="icon", href="data:,"),
        h("title", title),
        h("style", style),
    )
    return str(h("html", head, h("body", body, script and h("script", code)), lang="en"))
