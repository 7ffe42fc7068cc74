"""A CSV or JSON Lines file as rows, whatever its delimiter and whatever stands above its header."""

import codecs
import csv
import io
import json
import re
import unicodedata
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from harness.errors import UsageError

Row = dict[str, Any]
_DELIMITERS = ",;\t|"
_INVISIBLE = {0xA0: " ", 0x202F: " ", 0x200B: None, 0xFEFF: None}
_PREAMBLE = 30
"""Lines in which the header is looked for."""


def column_key(name: str) -> str:
    """`User ID` and `user_id` are one column."""
    return re.sub(r"[\s_-]+", "_", clean(name).casefold())


def clean(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(_INVISIBLE)
    return text.strip()


def read_rows(path: Path, person: Collection[str]) -> Iterator[tuple[int, Row]]:
    """Each row with its line. The header is the first line with the columns that name the person."""
    text = _text(path)
    if text.lstrip().startswith("["):
        raise UsageError("It is one JSON list. Write an object on each line (JSON Lines).")
    is_json = text.lstrip().startswith("{") or re.search(r'(?m)^\{"', text[:2000])
    return _json_rows(text) if is_json else _csv_rows(text, person)


def _text(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise UsageError(f"It cannot be read: {error.strerror}.") from error
    if data.startswith((b"PK\x03\x04", b"\x1f\x8b", b"PAR1")):
        raise UsageError("It is compressed, a workbook or Parquet. Save it as CSV.")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UsageError(f"Line {line} is not UTF-8. Save the file as UTF-8.") from error


def _json_rows(text: str) -> Iterator[tuple[int, Row]]:
    keys: dict[str, str] = {}
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
        except (ValueError, RecursionError):
            row = None
        if not isinstance(row, dict):
            raise UsageError(f"Line {number} is not a whole JSON object. Write one on each line.")
        keys.update((name, column_key(name)) for name in row.keys() - keys.keys())
        yield number, {keys[name]: value for name, value in row.items()}


def _csv_rows(text: str, person: Collection[str]) -> Iterator[tuple[int, Row]]:
    lines = io.StringIO(text, newline="").readlines()
    start, delimiter = _header(lines, person)
    reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        header = [column_key(name) for name in next(reader)]
        if twice := [name for name in header if name and header.count(name) > 1]:
            raise UsageError(f"It has two columns called {twice[0]!r}. Rename one.")
        for cells in reader:
            number = start + reader.line_num
            if any(map(str.strip, cells[len(header) :])):
                raise UsageError(
                    f"Line {number} has {len(cells)} cells under {len(header)} columns. "
                    f"Put quotes around any cell that holds {delimiter!r}."
                )
            repeats_header = any(cells) and [*map(column_key, cells[:2])] == header[:2]
            if any(map(str.strip, cells)) and not repeats_header:
                cells += [""] * (len(header) - len(cells))
                yield number, dict(zip(header, cells, strict=False))
    except csv.Error as error:
        raise UsageError(f"Line {start + reader.line_num} is not valid CSV: {error}.") from error


def _header(lines: list[str], person: Collection[str]) -> tuple[int, str]:
    widest: list[str] = []
    for number, line in enumerate(lines[:_PREAMBLE]):
        for delimiter in _DELIMITERS:
            try:
                cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            except csv.Error:
                continue
            if len(cells) > 1 and set(person) <= set(map(column_key, cells)):
                return number, delimiter
            widest = max(widest, cells, key=len)
    if not any(map(str.strip, widest)):
        raise UsageError("It is empty.")
    raise no_column("person", "+".join(person), widest)


def no_column(field: str, wanted: str, columns: Collection[str]) -> UsageError:
    names = [repr(name[:30]) for name in columns if name]
    listed = ", ".join(names[:20]) + (", …" if len(names) > 20 else "")
    return UsageError(
        f"It has no column {wanted!r}. Name the right one with --column {field}=COLUMN: "
        f"it has {listed}."
    )
