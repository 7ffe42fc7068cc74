"""The question phase of `--clarify-first`."""

import re
from contextlib import suppress

from harness.actions import Ask
from harness.agents.model.formats.base import Format
from harness.agents.model.screen import ModelView
from harness.errors import InvalidAction
from harness.llm.completion import Completion

MOST_QUESTIONS = 5

PROMPT = """\
You are about to carry out a task on someone's Android phone. First you may ask them questions, \
one at a time.

Ask only for details that the task needs and that the phone cannot show. Their habits and \
preferences can be looked up in the apps afterwards, so do not ask about those, nor about what \
the task already says. Make each question specific.

End your reply with one of these lines:
ASK: your question
READY"""

_VERDICT = re.compile(r"^\W*(?:ASK\W*:[\s*]*(\S.*)|READY\W*$)", re.IGNORECASE | re.MULTILINE)


def read_question(completion: Completion, form: Format, screen: ModelView) -> Ask | None:
    """The next question, or None when the model is ready."""
    said = re.split(r"</think(?:ing)?>(?=\s*\S)", completion.answer)[-1]
    if verdict := _VERDICT.search(said):
        return Ask(verdict[1].strip()) if verdict[1] else None
    with suppress(InvalidAction):
        # A fine-tuned model keeps to its own format whatever the prompt says.
        actions = form.read(completion, screen).actions
        return next((action for action in actions if isinstance(action, Ask)), None)
    raise InvalidAction("The reply was neither a question nor READY, so the task begins.")
