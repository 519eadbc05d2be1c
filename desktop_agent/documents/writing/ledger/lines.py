"""A ledger in CSV. The lines that need not change keep their very bytes."""

import codecs
import csv
import re
from collections.abc import Sequence

from desktop_agent.core.errors import Failed
from desktop_agent.documents import decoding
from desktop_agent.documents.grids import delimited
from desktop_agent.documents.writing.ledger.kept import Change
from desktop_agent.documents.writing.ledger.references import filled
from desktop_agent.documents.writing.text import guarded

_LINE = re.compile(r"[^\r\n]*(?:\r+\n|\r|\n)|[^\r\n]+")
_MARKED = {codecs.BOM_UTF16_LE: "utf_16_le", codecs.BOM_UTF16_BE: "utf_16_be"}


class Lines:
    def __init__(self, content: bytes, name: str, encodings: Sequence[str]) -> None:
        found = decoding.plain(content, name, encodings)
        is_unicode = content.isascii() or "utf_8" in found.could_be_from_charset
        self._encoding = _MARKED.get(content[:2], "utf_8" if is_unicode and b"\0" not in content else found.encoding)
        text = content.decode(self._encoding).removesuffix("\x1a")
        if not content.startswith(text.encode(self._encoding)):
            raise Failed("Its encoding would not come back the same. Save it as UTF-8 first.", "encoding")
        self._top, text = "\ufeff" * text.startswith("\ufeff"), text.lstrip("\ufeff")
        body, self._delimiter = delimited.prepared(text)
        lines = _LINE.findall(text)
        declared = len(lines) - len(_LINE.findall(body))
        self._top, lines = self._top + "".join(lines[:declared]), lines[declared:]
        self._ending = re.sub(r"[^\r\n]", "", lines[0]) or "\n"
        # A cell in quotes may hold line breaks, so a row can be several lines.
        reader = csv.reader(_LINE.findall(body), delimiter=self._delimiter, skipinitialspace=True)
        self._rows: list[str] = []
        self.formulas: dict[int, dict[int, str]] = {}
        start = 0
        for number, cells in enumerate(reader, 1):
            self._rows.append("".join(lines[start : reader.line_num]))
            start = reader.line_num
            if "=" in self._rows[-1]:
                self.formulas[number] = {at: cell[1:] for at, cell in enumerate(cells) if re.match('=[^"=]', cell)}
        self.is_continental = self._delimiter == ";"

    def changed(self, change: Change) -> tuple[bytes, list[str]]:
        growth, rows = change.growth, list(self._rows)
        edits = {(row, column): change.spellings[column](value) for (row, column), value in change.totals.items()}
        for row, cells in self.formulas.items():
            for column, old in cells.items():
                if (new := growth.followed(old, growth.mode(row, column))) != old:
                    edits[row, column] = f"={new}"
        for (row, column), text in edits.items():
            fields = self._fields(rows[row - 1])
            fields[column] = self._field(text, fields[column])
            rows[row - 1] = self._delimiter.join(fields) + rows[row - 1][len(rows[row - 1].rstrip("\r\n")) :]
        model = self._fields(rows[growth.last - 1])
        model += [""] * (growth.columns.stop - len(model))
        added = []
        for down, values in enumerate(change.rows, 1):
            texts = {at: f"={filled(growth.followed(text, 'record'), down)}" for at, text in change.formulas.items()}
            for at, cell in values.items():
                texts[at] = guarded(cell) if isinstance(cell, str) else change.spellings[at](cell)
            fields = [self._field(texts.get(at, ""), like) for at, like in enumerate(model)]
            added.append((self._delimiter.join(fields) or '""') + self._ending)
        rows[growth.last - 1] += self._ending * (not rows[growth.last - 1].endswith(("\r", "\n")))
        rows[growth.last : growth.last + growth.blank] = added
        try:
            return (self._top + "".join(rows)).encode(self._encoding), []
        except UnicodeEncodeError as error:
            held = error.object[error.start : error.end]
            message = f'It is saved as {self._encoding}, which cannot hold "{held}". Save it as UTF-8 first.'
            raise Failed(message, "encoding") from None

    def _fields(self, row: str) -> list[str]:
        """As they are written, with their quotes."""
        gap = re.escape(self._delimiter)
        return re.findall(rf'( *"(?:[^"]|"")*"|[^{gap}]*){gap}', row.rstrip("\r\n") + self._delimiter)

    def _field(self, text: str, like: str) -> str:
        if like.startswith('="') and text.isalnum():
            return f'="{text}"'
        indent, like = " " * like.startswith(" "), like.lstrip()
        is_always_quoted = like.startswith('"') and not self._needs_quotes(like[1:-1])
        return indent + ('"' + text.replace('"', '""') + '"' if is_always_quoted or self._needs_quotes(text) else text)

    def _needs_quotes(self, text: str) -> bool:
        return text.startswith(" ") or any(each in text for each in (self._delimiter, '"', "\r", "\n"))
