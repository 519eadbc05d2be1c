"""OpenDocument texts, with tracked changes as accepted."""

import re
import zipfile
from typing import Any

from desktop_agent.core.files import Document, Part
from desktop_agent.documents import markup
from desktop_agent.documents.markup import attribute, tag
from desktop_agent.documents.odt_lists import Lists

# Deleted text is kept under tracked-changes, and inserted text in its place.
_UNREAD = ("tracked-changes", "annotation", "forms", "binary-data", "ruby-text", "hidden-text", "number")
_SIGNS = {"tab": "\t", "line-break": "\n"}


def read(package: zipfile.ZipFile) -> Document:
    content = markup.root(package.read("content.xml"))
    styles = markup.root(package.read("styles.xml") if "styles.xml" in package.namelist() else b"<none/>")
    reader = _Reader(content, styles)
    body = reader.text(content.find("{*}body"))
    margins = styles.findall(".//{*}master-page/*")
    headers, footers = (
        [reader.text(each) for each in margins if tag(each).startswith(kind)] for kind in ("header", "footer")
    )
    return Document((Part("", markup.framed(headers, body, reader.notes, footers)),))


class _Reader:
    def __init__(self, content: Any, styles: Any) -> None:
        self._lists = Lists([styles, content])
        self._fields = {attribute(each, "id"): each for each in content.iterfind(".//{*}form/*")}
        self._raised = {
            attribute(each.getparent(), "name")
            for root in (styles, content)
            for each in root.iter("{*}text-properties")
            if re.match("super|[1-9]", attribute(each, "text-position"))
        }
        self.notes: list[str] = []

    def text(self, node: Any, in_paragraph: bool = False) -> str:
        name = tag(node)
        if name in _UNREAD or attribute(node, "display") in ("none", "false") or "svg" in str(node.tag):
            return ""
        if name in _SIGNS:
            return _SIGNS[name]
        if name == "s":
            return " " * min(int(attribute(node, "c") or 1), 200)
        if name == "note":
            return markup.cited(self.text(node.find("{*}note-body")), self.notes)
        if name == "control":
            return _filled_in(self._fields.get(attribute(node, "control")))
        if name == "table-row":
            return markup.row(self.text(cell) for cell in node if tag(cell).endswith("table-cell"))
        is_box, is_paragraph = name in ("text-box", "custom-shape"), name in ("p", "h")
        in_paragraph = is_paragraph or (in_paragraph and not is_box)

        def own(text: str | None) -> str:
            return re.sub(r"[ \t\r\n]+", " ", text or "") if in_paragraph else ""

        label = self._lists.label(node) if is_paragraph else ""
        inside = own(node.text) + "".join([self.text(child, in_paragraph) + own(child.tail) for child in node])
        if name == "span" and attribute(node, "style-name") in self._raised:
            return markup.raised(inside)
        return "\n" * is_box + label + inside + "\n" * is_paragraph


def _filled_in(field: Any) -> str:
    if field is None or tag(field) == "password":
        return ""
    if tag(field) in ("checkbox", "radio"):
        return markup.box(
            attribute(field, "current-state") == "checked" or attribute(field, "current-selected") == "true"
        )
    return attribute(field, "current-value")
