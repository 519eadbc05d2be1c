"""OpenDocument texts, with tracked changes as accepted."""

import re
import zipfile
from typing import Any

from desktop_agent.core.files import Document, Part
from desktop_agent.documents import markup
from desktop_agent.documents.markup import attribute, tag

# Deleted text is kept under tracked-changes, and inserted text in its place.
_UNREAD = ("tracked-changes", "annotation", "forms", "desc", "binary-data", "ruby-text", "hidden-text")
_SIGNS = {"tab": "\t", "line-break": "\n"}


def read(package: zipfile.ZipFile) -> Document:
    notes: list[str] = []
    body = _text(markup.root(package.read("content.xml")).find("{*}body"), notes)
    styles = markup.root(package.read("styles.xml") if "styles.xml" in package.namelist() else b"<none/>")
    margins = styles.findall(".//{*}master-page/*")
    headers, footers = (
        [_text(each, notes) for each in margins if tag(each).startswith(kind)] for kind in ("header", "footer")
    )
    return Document((Part("", markup.framed(headers, body, notes, footers)),))


def _text(node: Any, notes: list[str], in_paragraph: bool = False) -> str:
    name = tag(node)
    if name in _UNREAD or attribute(node, "display") in ("none", "false") or "svg" in str(node.tag):
        return ""
    if name in _SIGNS:
        return _SIGNS[name]
    if name == "s":
        return " " * min(int(attribute(node, "c") or 1), 200)
    if name == "note":
        text, mark = _text(node.find("{*}note-body"), notes).strip(), f"[{len(notes) + 1}]"
        notes.append(f"{mark} {text}\n")
        return mark
    if name == "table-row":
        return markup.row(_text(cell, notes) for cell in node if tag(cell) == "table-cell")
    is_box = name in ("text-box", "custom-shape")
    in_paragraph = name in ("p", "h") or (in_paragraph and not is_box)

    def own(text: str | None) -> str:
        return re.sub(r"[ \t\r\n]+", " ", text or "") if in_paragraph else ""

    inside = own(node.text) + "".join([_text(child, notes, in_paragraph) + own(child.tail) for child in node])
    return "\n" * is_box + inside + "\n" * (name in ("p", "h"))
