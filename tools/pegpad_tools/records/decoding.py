"""Turns a file's bytes into lines of text, however an editor saved it."""

import codecs
import re

from pegpad_tools.records.record import BadRecord

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What web pages and word processors put in, and nobody sees.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad"))
# What a forum post has around a record.
_CODE_TAGS = re.compile(r"^\[code\]|\[/code\]", re.IGNORECASE | re.MULTILINE)
_CODE_FENCE = re.compile("```[a-z]{0,9}")


def text_lines(data: bytes) -> list[str]:
    # DOS editors end a file with Ctrl-Z.
    text = _decode(data).translate(_INVISIBLE).rstrip("\x00\x1a")
    if "\x00" in text:
        raise BadRecord("it is not a text file")
    text = _CODE_TAGS.sub("", text)
    # Not `splitlines`, which also splits at bytes that Latin-1 names and large boards use.
    lines = re.split(r"\r\r\n|\r\n|\r|\n", text)
    if all(line.startswith(">") for line in lines if line.strip()):
        lines = [line.lstrip("> ") for line in lines]
    return [line for line in lines if not _CODE_FENCE.fullmatch(line.strip())]


def _decode(data: bytes) -> str:
    encoding = _wide_encoding(data)
    if encoding:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            raise BadRecord(f"it starts as {encoding.upper()} text but is damaged") from None
    data = data.removeprefix(codecs.BOM_UTF8)
    for encoding in ("utf-8", "cp1252"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return data.decode("latin-1")


def _wide_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero half of each plain letter.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) // 4 > min(even, odd) * 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return ""
