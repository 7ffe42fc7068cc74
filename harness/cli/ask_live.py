"""`harness ask` inside an episode: a client of the HTTP API at HARNESS_URL."""

import json
from urllib import error, request

from harness.cli.output import printable
from harness.errors import HarnessError, UsageError


def ask_live(url: str, question: str) -> str:
    # The episode is served by the run itself, which a proxy for the internet cannot reach.
    opener = request.build_opener(request.ProxyHandler({}))
    body = json.dumps({"question": question}).encode()
    headers = {"content-type": "application/json"}
    try:
        with opener.open(request.Request(f"{url.rstrip('/')}/ask", body, headers)) as response:
            return str(json.load(response)["reply"])
    except error.HTTPError as refusal:
        reason = printable(refusal.read(500).decode(errors="replace"))
        raise HarnessError(f"The episode refused the question: {reason}") from refusal
    except (OSError, ValueError, KeyError) as failure:
        raise UsageError(
            f"No episode answers at HARNESS_URL ({failure}). Outside an episode, unset it."
        ) from failure
