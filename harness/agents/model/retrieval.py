"""Picks the events of a history log that bear on an instruction."""

import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing

_FILLER = re.compile(
    r"a|an|and|as|at|be|can|for|from|i|in|is|it|me|my|of|on|or|please|s|that|the|this|to|with|you"
)


def retrieve(log: Sequence[str], query: str, count: int) -> list[str]:
    """The best matches by BM25 over word stems, in the log's order.

    Ties go to the later event, and the latest events fill any places that are left.
    """
    words = [
        w for w in dict.fromkeys(re.findall(r"\w+", query.lower())) if not _FILLER.fullmatch(w)
    ]
    with closing(sqlite3.connect(":memory:")) as index:
        index.execute("CREATE VIRTUAL TABLE log USING fts5(event, tokenize='porter unicode61')")
        index.executemany("INSERT INTO log(rowid, event) VALUES (?, ?)", enumerate(log))
        matches = index.execute(
            "SELECT rowid FROM log WHERE log MATCH ? ORDER BY rank, rowid DESC LIMIT ?",
            (" OR ".join(f'"{word}"' for word in words or [""]), min(count, len(log))),
        )
        ranked = dict.fromkeys([*(row for (row,) in matches), *reversed(range(len(log)))])
    return [log[position] for position in sorted(list(ranked)[:count])]
