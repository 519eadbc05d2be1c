"""Word files, with tracked changes as accepted. python-docx's own text leaves out insertions, boxes and notes."""

import io
from typing import Any

from docx.opc.package import OpcPackage

from desktop_agent.core.files import Document, Part
from desktop_agent.documents import markup
from desktop_agent.documents.markup import attribute, tag

# A fallback repeats a text box for older programs.
_UNREAD = ("del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "rt")
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


def read(content: bytes) -> Document:
    relations = OpcPackage.open(io.BytesIO(content)).rels.values()
    main = next(each.target_part for each in relations if each.reltype.endswith("/officeDocument"))

    def related(*kinds: str) -> list[Any]:
        return [markup.root(each.target_part.blob) for each in main.rels.values() if each.reltype.endswith(kinds)]

    reader = _Reader(related("/footnotes", "/endnotes"))
    body = reader.text(markup.root(main.blob))
    headers, footers = ([reader.text(each) for each in related(kind)] for kind in ("/header", "/footer"))
    return Document((Part("", markup.framed(headers, body, reader.notes, footers)),))


class _Reader:
    def __init__(self, note_lists: list[Any]) -> None:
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
            return self._cite(name.removesuffix("Reference"), attribute(node, "id"))
        if name == "tr":
            return markup.row(self.text(cell) for cell in node if tag(cell) in ("tc", "sdt", "customXml"))
        inside = "".join([self.text(child) for child in node])
        if name == "p":
            # A paragraph whose end was deleted runs on into the next.
            return inside if _is_set(node, "{*}pPr/{*}rPr/{*}del") else inside + "\n"
        return "\n" + inside if name == "txbxContent" else inside

    def _cite(self, kind: str, key: str) -> str:
        if (note := self._uncited.pop((kind, key), None)) is None:
            return ""
        text, mark = self.text(note).strip(), f"[{len(self.notes) + 1}]"
        self.notes.append(f"{mark} {text}\n")
        return mark


def _is_set(node: Any, path: str) -> bool:
    found = node.find(path) if tag(node) in ("r", "p", "tr") else None
    return found is not None and attribute(found, "val") not in ("0", "false", "off")
