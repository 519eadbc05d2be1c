"""Word files, with tracked changes as accepted. python-docx's own text leaves out insertions, boxes and notes."""

import io
from typing import Any

from docx.opc.package import OpcPackage

from desktop_agent.core.files import Document, Part
from desktop_agent.documents import markup
from desktop_agent.documents.markup import attribute, tag
from desktop_agent.documents.word_lists import Lists

# A fallback repeats a text box for older programs.
_UNREAD = ("del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "rt")
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


def read(content: bytes) -> Document:
    relations = OpcPackage.open(io.BytesIO(content)).rels.values()
    main = next(each.target_part for each in relations if each.reltype.endswith("/officeDocument"))

    def related(*kinds: str) -> list[Any]:
        return [markup.root(each.target_part.blob) for each in main.rels.values() if each.reltype.endswith(kinds)]

    reader = _Reader(related("/footnotes", "/endnotes"), Lists(related("/numbering", "/styles")))
    body = reader.text(markup.root(main.blob))
    headers, footers = ([reader.text(each) for each in related(kind)] for kind in ("/header", "/footer"))
    return Document((Part("", markup.framed(headers, body, reader.notes, footers)),))


class _Reader:
    def __init__(self, note_lists: list[Any], lists: Lists) -> None:
        self._lists = lists
        self._uncited = {(tag(note), attribute(note, "id")): note for each in note_lists for note in each}
        self.notes: list[str] = []

    def text(self, node: Any) -> str:
        name = tag(node)
        if name in _UNREAD or _is_set(node, "{*}rPr/{*}vanish") or _is_set(node, "{*}trPr/{*}del"):
            return ""
        if name == "t":
            return node.text or ""
        if name in _SIGNS:
            return _SIGNS[name]
        if name in ("footnoteReference", "endnoteReference"):
            note = self._uncited.pop((name.removesuffix("Reference"), attribute(node, "id")), None)
            return "" if note is None else markup.cited(self.text(note), self.notes)
        if name == "checkBox":
            state = "{*}default" if node.find("{*}checked") is None else "{*}checked"
            return markup.box(_is_on(node.find(state)))
        if name == "tr":
            cells = (cell for cell in node if tag(cell) in ("tc", "sdt", "customXml"))
            return markup.row(text for cell in cells for text in markup.spanning(self.text(cell), _span(cell)))
        inside = "".join([self.text(child) for child in node])
        if name == "p":
            # A paragraph whose end was deleted runs on into the next.
            return inside if _is_set(node, "{*}pPr/{*}rPr/{*}del") else self._lists.label(node) + inside + "\n"
        if name == "r" and any(
            attribute(each, "val") == "superscript" for each in node.iterfind("{*}rPr/{*}vertAlign")
        ):
            return markup.raised(inside)
        return "\n" + inside if name == "txbxContent" else inside


def _span(cell: Any) -> str:
    return next((attribute(each, "val") for each in cell.iterfind("{*}tcPr/{*}gridSpan")), "")


def _is_set(node: Any, path: str) -> bool:
    return tag(node) in ("r", "p", "tr") and _is_on(node.find(path))


def _is_on(switch: Any) -> bool:
    return switch is not None and attribute(switch, "val") not in ("0", "false", "off")
