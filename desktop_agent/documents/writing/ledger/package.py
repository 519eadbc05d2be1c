"""The parts of a workbook's zip. One that is not changed keeps its very bytes."""

import io
import posixpath
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from lxml import etree

BOOK = "xl/workbook.xml"
Element = Any


class Package:
    def __init__(self, content: bytes) -> None:
        self.original = content
        self._zip = ZipFile(io.BytesIO(content))
        self.names = self._zip.namelist()
        self._trees: dict[str, Element] = {}
        self._changed: dict[str, bytes | None] = {}
        """None for one whose tree is to be written."""
        targets = {each.get("Id"): target for each, target in self._relations(BOOK)}
        self.sheets: dict[str, str] = {
            sheet.get("name"): targets.get(next(value for key, value in sheet.items() if key.endswith("}id")), "")
            for sheet in self.tree(BOOK).iterfind("{*}sheets/{*}sheet")
        }
        """The part of each, by name."""

    def read(self, name: str) -> bytes:
        return self._zip.read(name)

    def tree(self, name: str) -> Element:
        if name not in self._trees:
            self._trees[name] = etree.fromstring(self.read(name), etree.XMLParser(resolve_entities=False))
        return self._trees[name]

    def change(self, name: str, content: bytes | None = None) -> None:
        self._changed[name] = content

    def related(self, name: str, kind: str) -> list[str]:
        found = (target for each, target in self._relations(name) if each.get("Type", "").endswith(f"/{kind}"))
        return [each for each in found if each in self.names]

    def remove(self, name: str) -> None:
        """One that the workbook itself refers to."""
        self.names.remove(name)
        listed = [each for each in self.tree("[Content_Types].xml") if each.get("PartName") == f"/{name}"]
        for each in (*listed, *(each for each, target in self._relations(BOOK) if target == name)):
            each.getparent().remove(each)
        self.change("[Content_Types].xml")
        self.change(_relations_of(BOOK))

    def content(self) -> bytes:
        with ZipFile(saved := io.BytesIO(), "w") as packed:
            for name in self.names:
                content = self._changed.get(name) if name in self._changed else self.read(name)
                if content is None:
                    content = etree.tostring(self._trees[name], xml_declaration=True, encoding="UTF-8", standalone=True)
                info = self._zip.getinfo(name)
                packed.writestr(type(info)(name, info.date_time), content, info.compress_type)
        return saved.getvalue()

    def _relations(self, name: str) -> Iterator[tuple[Element, str]]:
        for each in self.tree(_relations_of(name)) if _relations_of(name) in self.names else ():
            yield each, posixpath.normpath(posixpath.join("/", posixpath.dirname(name), each.get("Target", "")))[1:]


def child(parent: Element, name: str, text: str | None = None, **attributes: str) -> Element:
    """A new last one, in the parent's namespace."""
    made = etree.SubElement(parent, f"{{{etree.QName(parent).namespace}}}{name}", attributes)
    made.text = text
    return made


def _relations_of(name: str) -> str:
    return posixpath.join(posixpath.dirname(name), "_rels", posixpath.basename(name) + ".rels")
