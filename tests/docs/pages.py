"""The code that the README and the manual show."""

import shlex
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
NOT_RUN = "<!-- not run:"
"""Put before a block that needs what CI lacks, with the reason. The block is still parsed."""


@dataclass(frozen=True)
class Block:
    place: str
    language: str
    text: str
    lead: str
    """The paragraph or comment before it."""

    @property
    def runs(self):
        return not self.lead.startswith(NOT_RUN)

    def calls(self):
        """The arguments of each line that calls the harness."""
        if self.language not in ("sh", ""):
            return []
        lines = (line.strip() for line in self.text.replace("\\\n", " ").splitlines())
        ours = (line for line in lines if line.startswith(("harness ", "scripts/harness ")))
        return [_before_the_shell_takes_over(shlex.split(line, comments=True)[1:]) for line in ours]


def _before_the_shell_takes_over(words):
    ends = (number for number, word in enumerate(words) if word in ("|", ">", "<", "&", "&&"))
    return words[: next(ends, None)]


class Page:
    def __init__(self, path):
        self.path, self.name, self.text = path, path.name, path.read_text()
        self.link = path.relative_to(ROOT).as_posix()
        tokens = MarkdownIt().enable("table").parse(self.text)
        self.blocks = [
            Block(
                f"{self.name}:{token.map[0] + 1}",
                token.info,
                token.content,
                before.content,
            )
            for before, token in pairwise(token for token in tokens if token.content)
            if token.type in ("fence", "code_block")
        ]
        inline = (child for token in tokens for child in token.children or ())
        self.spans = [child.content for child in inline if child.type == "code_inline"]

    def __repr__(self):
        return self.link.removeprefix("docs/")


PAGES = [Page(path) for path in (ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md")))]


def blocks(language):
    return [block for page in PAGES for block in page.blocks if block.language == language]
