"""What the readers of Word, OpenDocument and HTML markup share."""

import re
from collections.abc import Iterable
from typing import Any

from lxml import etree


def root(xml: bytes) -> Any:
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    return etree.fromstring(xml, parser)


def tag(node: Any) -> str:
    """Without its namespace, of which Word has two."""
    return str(node.tag).rpartition("}")[2]


def attribute(node: Any, name: str) -> str:
    return next((str(value) for key, value in node.attrib.items() if key.rpartition("}")[2] == name), "")


def row(cells: Iterable[str]) -> str:
    """One line, unless the table only frames a text or other tables."""
    texts = [cell.strip() for cell in cells]
    if sum(map(bool, texts)) < 2 and any("\n" in text for text in texts):
        return "".join(texts) + "\n"
    if any("\t" in text and "\n" in text for text in texts):
        return "\n".join(filter(None, texts)) + "\n"
    return "\t".join(" ".join(text.split()) for text in texts) + "\n"


def spanning(cell: str, span: str) -> list[str]:
    """A merged cell, and an empty one for each further column, so that those after it stay under their headings."""
    return [cell] + [""] * (min(int(span), 100) - 1 if span.isdecimal() else 0)


def box(is_ticked: bool) -> str:
    return "[x]" if is_ticked else "[ ]"


def raised(text: str) -> str:
    """Or 10³ would read as 103."""
    return "^" * text[:1].isdecimal() + text


def cited(note: str, notes: list[str]) -> str:
    """Adds a footnote to `notes`, and gives its mark."""
    mark = f"[{len(notes) + 1}]"
    notes.append(f"{mark} {note.strip()}\n")
    return mark


def tidied(text: str) -> str:
    lines = (line.rstrip() for line in text.replace("\xa0", " ").replace("\xad", "").split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip("\n")


def framed(headers: Iterable[str], body: str, notes: Iterable[str], footers: Iterable[str]) -> str:
    """A header or a footer comes once, however many sections repeat it."""
    blocks = [*dict.fromkeys(map(tidied, headers)), body, "".join(notes), *dict.fromkeys(map(tidied, footers))]
    return tidied("\n\n".join(blocks))
