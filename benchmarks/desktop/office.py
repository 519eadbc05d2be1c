"""Writes plain OpenDocument files, and reads back what LibreOffice has made of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring
from xml.sax.saxutils import escape
from zipfile import ZipFile

from benchmarks.desktop.tasks import Cell

_URN = "urn:oasis:names:tc:opendocument:xmlns"
_TRAITS = {
    ("font-weight", "bold"): "bold",
    ("font-style", "italic"): "italic",
    ("text-underline-style", "solid"): "underlined",
    ("text-align", "center"): "centred",
    ("text-align", "end"): "right",
}
_Styles = dict[str, set[str]]


@dataclass
class Document:
    cells: dict[str, Cell] = field(default_factory=dict)
    """Of the first sheet, without the empty ones."""
    sheets: list[str] = field(default_factory=list)
    paragraphs: list[str] = field(default_factory=list)
    """Without the empty ones."""
    looks: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """The traits are those above, sizes such as "18pt", named styles, "listed", and value types such as "currency"."""


def addressed(rows: Sequence[Sequence[Cell]]) -> dict[str, Cell]:
    return {_address(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row) if cell != ""}


def write(file: Path, content: Sequence[str | Sequence[Cell]]) -> None:
    kind = "spreadsheet" if file.suffix == ".ods" else "text"
    body = "".join(_paragraph(each) if isinstance(each, str) else _row(each) for each in content)
    if kind == "spreadsheet":
        body = f'<table:table table:name="Sheet1">{body}</table:table>'
    media = f"application/vnd.oasis.opendocument.{kind}"
    spaces = " ".join(f'xmlns:{each}="{_URN}:{each}:1.0"' for each in ("office", "table", "text", "manifest"))
    entries = "".join(
        f'<manifest:file-entry manifest:full-path="{path}" manifest:media-type="{sort}"/>'
        for path, sort in (("/", media), ("content.xml", "text/xml"))
    )
    with ZipFile(file, "w") as archive:
        archive.writestr("mimetype", media)
        archive.writestr(
            "content.xml",
            f'<office:document-content {spaces} office:version="1.2"><office:body>'
            f"<office:{kind}>{body}</office:{kind}></office:body></office:document-content>",
        )
        manifest = f'<manifest:manifest {spaces} manifest:version="1.2">{entries}</manifest:manifest>'
        archive.writestr("META-INF/manifest.xml", manifest)


def read(file: Path) -> Document:
    with ZipFile(file) as archive:
        root = fromstring(archive.read("content.xml"))
    for each in root.iter():
        each.tag = each.tag.rpartition("}")[2]
        each.attrib = {name.rpartition("}")[2]: value for name, value in each.attrib.items()}
    styles = {each.attrib["name"]: _traits(each) for each in root.iter("style")}
    return _spreadsheet(root, styles) if file.suffix == ".ods" else _text(root, styles)


def _address(x: int, y: int) -> str:
    return f"{chr(ord('A') + x)}{y + 1}"


def _paragraph(text: str) -> str:
    return f"<text:p>{escape(text)}</text:p>"


def _row(cells: Sequence[Cell]) -> str:
    def written(cell: Cell) -> str:
        if cell == "":
            return "<table:table-cell/>"
        value = '"string"' if isinstance(cell, str) else f'"float" office:value="{cell}"'
        return f"<table:table-cell office:value-type={value}>{_paragraph(str(cell))}</table:table-cell>"

    return f"<table:table-row>{''.join(map(written, cells))}</table:table-row>"


def _traits(style: Element) -> set[str]:
    pairs = [pair for properties in style for pair in properties.attrib.items()]
    traits = {_TRAITS[pair] for pair in pairs if pair in _TRAITS} | {
        value for key, value in pairs if key == "font-size"
    }
    return traits | {style.get("parent-style-name", "").replace("_20_", " ")}


def _styled(name: str, styles: _Styles) -> set[str]:
    return styles.get(name, {name.replace("_20_", " ")})


def _repeated(elements: Iterator[Element], by: str) -> list[Element]:
    # The empty rest of a sheet is one row, repeated a million times.
    return [each for each in elements for _ in range(min(int(each.get(f"number-{by}-repeated", 1)), 100))]


def _spreadsheet(root: Element, styles: _Styles) -> Document:
    tables = list(root.iter("table"))
    found = Document(sheets=[each.attrib["name"] for each in tables])
    columns = _repeated(tables[0].iter("table-column"), "columns")
    defaults = {x: each.get("default-cell-style-name", "") for x, each in enumerate(columns)}
    for y, row in enumerate(_repeated(tables[0].iter("table-row"), "rows")):
        for x, cell in enumerate(_repeated(iter(row), "columns")):
            if text := "\n".join("".join(each.itertext()) for each in cell.findall("p")).strip():
                found.cells[_address(x, y)] = round(float(cell.attrib["value"]), 6) if cell.get("value") else text
                traits = _styled(cell.get("style-name") or defaults.get(x, ""), styles)
                for trait in {*traits, cell.get("value-type", "")}:
                    found.looks[trait].append(_address(x, y))
    return found


def _runs(element: Element, traits: set[str], styles: _Styles) -> Iterator[tuple[str, set[str]]]:
    inner = traits | _styled(element.get("style-name", ""), styles)
    if text := " " if element.tag in ("s", "tab", "line-break") else element.text:
        yield text, inner
    for child in element:
        yield from _runs(child, inner, styles)
        if child.tail:
            yield child.tail, inner


def _text(root: Element, styles: _Styles) -> Document:
    found = Document()
    listed = {each for item in root.iter("list-item") for each in item}
    for paragraph in (each for each in root.iter() if each.tag in ("p", "h")):
        runs = list(_runs(paragraph, {"listed"} if paragraph in listed else set(), styles))
        if whole := "".join(text for text, _ in runs).strip():
            found.paragraphs.append(whole)
        for trait in {trait for _, traits in runs for trait in traits}:
            for has, group in groupby([(trait in traits, text) for text, traits in runs], lambda run: run[0]):
                if has and (piece := "".join(text for _, text in group).strip()):
                    found.looks[trait].append(piece)
    return found
