"""Makes all that points into a sheet follow its rows, and refuses a workbook in which something could not."""

import re
from collections.abc import Callable
from functools import partial

from openpyxl.formula.translate import Translator

from desktop_agent.core.errors import Failed
from desktop_agent.documents.grids.sheet import place
from desktop_agent.documents.writing.ledger.package import BOOK, Element, Package
from desktop_agent.documents.writing.ledger.references import Growth, Mode, addresses

_AREAS: dict[str, tuple[str, Mode]] = {
    "conditionalFormatting": ("sqref", "area"),
    "dataValidation": ("sqref", "area"),
    "ignoredError": ("sqref", "area"),
    "protectedRange": ("sqref", "area"),
    "mergeCell": ("ref", "move"),
    "hyperlink": ("ref", "move"),
    "comment": ("ref", "move"),
    "threadedComment": ("ref", "move"),
    "location": ("ref", "move"),
    "sortState": ("ref", "grow"),
    "sortCondition": ("ref", "grow"),
}
"""By element, the attribute that says which cells it is set on."""
_WHOLES = ("{*}table", "{*}autoFilter", "{*}dimension")
_RULES = ("{*}formula", "{*}formula1", "{*}formula2", "{*}calculatedColumnFormula")
_OBSTACLES = {
    "_xmlsignatures/": "It is signed, and a change would break the signature.",
    "xl/revisions/": "It tracks its changes, and mine would not be in that record.",
}
_NOTE_ROW = re.compile(rb"(<(?:\w+:)?Row>)(\d+)")
_NOTE_BOX = re.compile(rb"(<(?:\w+:)?Anchor>(?:[^,<]*,){2}\s*)(\d+)((?:,[^,<]*){3},\s*)(\d+)")


def follow(package: Package, growth: Growth) -> list[str]:
    """Before the rows move. Gives notes on what only the user can bring up to date."""
    own = package.sheets[growth.sheet]
    _require_keepable(package, own, growth)
    kinds = ("table", "comments", "threadedComment", "pivotTable", "drawing", "ctrlProp")
    attached = [own, *(part for kind in kinds for part in package.related(own, kind))]
    for part in attached:
        if _follow_areas(package.tree(part), growth) | _follow_formulas(package.tree(part), growth, True):
            package.change(part)
    notes = []
    for part in package.names:
        is_relevant = part == BOOK or re.fullmatch(r"xl/(worksheets|charts|ctrlProps|tables|drawings)/[^/]+\.xml", part)
        if is_relevant and part not in attached:
            if b"!" in package.read(part) and _follow_formulas(package.tree(part), growth, False):
                package.change(part)
        elif re.fullmatch(r"xl/pivotCache/pivotCacheDefinition[^/]*\.xml", part):
            notes += _follow_pivot(package, part, growth)
    for part in package.related(own, "vmlDrawing") if growth.inserted else ():
        package.change(part, _moved_notes(package.read(part), growth))
    if any(b"INDIRECT(" in package.read(part) for part in package.sheets.values() if part):
        notes.append("Addresses that INDIRECT takes as text were not changed. Check that they hold the new rows.")
    if growth.inserted and "xl/vbaProject.bin" in package.names:
        notes.append("Its macros are kept, but the addresses in them were not changed.")
    return list(dict.fromkeys(notes))


def unshare(sheet: Element) -> None:
    """Excel stores a filled formula once for all its cells, but their addresses need not all change alike."""
    shared = sheet.findall("{*}sheetData/{*}row/{*}c/{*}f[@t='shared']")
    firsts = {each.get("si"): Translator(f"={each.text}", each.getparent().get("r")) for each in shared if each.text}
    for each in shared:
        each.text = each.text or firsts[each.get("si")].translate_formula(each.getparent().get("r"))[1:]
        for key in ("t", "si", "ref"):
            each.attrib.pop(key, None)


def _require_keepable(package: Package, own: str, growth: Growth) -> None:
    sheet = package.tree(own)
    for start, obstacle in _OBSTACLES.items():
        if any(name.startswith(start) for name in package.names):
            raise Failed(obstacle)
    if any(each.get("sheet") in ("1", "true") for each in sheet.iterfind("{*}sheetProtection")):
        raise Failed(f'The sheet "{growth.sheet}" is protected. Lift that first.', "locked")
    if any(package.related(part, "queryTable") for part in (own, *package.related(own, "table"))):
        raise Failed("A query fills this sheet, and its next refresh would drop the rows.")
    if growth.inserted and sheet.find(".//{*}f[@t='dataTable']") is not None:
        raise Failed("It has a what-if data table, which I cannot move.")
    blocks = [("merged cells", each) for each in sheet.iter("{*}mergeCell")]
    blocks += [("array formula", each) for each in sheet.iterfind(".//{*}f[@t='array']")]
    for what, block in blocks:
        for area in addresses(block.get("ref", "")):
            is_cut = growth.row(area.bottom) - growth.row(area.top) != area.bottom - area.top
            is_under = growth.row(area.top) <= growth.end and area.bottom > growth.last
            is_under &= area.columns.start in growth.columns and (area.top < area.bottom or len(area.columns) > 1)
            if is_under or (is_cut and what != "merged cells"):
                raise Failed(f"The new rows would run into the {what} at {area}.")


def _follow_areas(root: Element, growth: Growth) -> bool:
    edits: list[bool] = []
    for each in root.iter(*(f"{{*}}{name}" for name in _AREAS)):
        key, mode = _AREAS[each.tag.rpartition("}")[2]]
        edits.append(_edit(each, key, partial(growth.followed, mode=mode)))
    for each in root.iter(*_WHOLES):
        edits.append(_edit(each, "ref", partial(_whole, growth)))
    for each in root.iter("{*}sqref"):
        mode = "move" if each.getparent().tag.endswith("}sparkline") else "area"
        edits.append(_edit(each, None, partial(growth.followed, mode=mode)))
    # These count their rows from 0.
    for each in (*root.iterfind(".//{*}from/{*}row"), *root.iterfind(".//{*}to/{*}row")):
        edits.append(_edit(each, None, lambda old: str(growth.row(int(old) + 1) - 1)))
    edits += [_edit(each, "id", lambda old: str(growth.row(int(old)))) for each in root.iterfind("{*}rowBreaks/{*}brk")]
    return any(edits)


def _whole(growth: Growth, area: str) -> str:
    """An area that includes the header, and so grows even if it has no record yet."""
    moved = growth.followed(area)
    for each in addresses(moved):
        if each.holds(growth.last) and each.bottom < growth.end and set(each.columns) & set(growth.columns):
            return f"{each.left}{each.top}:{each.right}{growth.end}"
    return moved


def _follow_formulas(root: Element, growth: Growth, is_here: bool) -> bool:
    unshare(root)
    edits = []
    for each in root.iter("{*}f", "{*}totalsRowFormula", "{*}definedName", *_RULES):
        parent, name = each.getparent(), each.tag.rpartition("}")[2]
        mode: Mode = "record" if f"{{*}}{name}" in _RULES else "grow"
        if is_here and parent.tag.endswith("}c"):
            mode = growth.mode(int(parent.getparent().get("r")), place(parent.get("r").rstrip("0123456789")))
            edits.append(_edit(each, "ref", partial(growth.followed, mode="move")))
        elif each.get("name") == "_xlnm.Print_Titles":
            mode = "move"
        edits.append(_edit(each, None, partial(growth.followed, mode=mode, is_here=is_here)))
    for each in root.iter("{*}hyperlink", "{*}formControlPr"):
        follow = partial(growth.followed, is_here=is_here)
        edits += [_edit(each, key, follow) for key in ("location", "fmlaLink", "fmlaRange")]
    return any(edits)


def _follow_pivot(package: Package, part: str, growth: Growth) -> list[str]:
    root = package.tree(part)
    for source in root.iter("{*}worksheetSource"):
        if source.get("sheet", growth.sheet) == growth.sheet:
            _edit(source, "ref", partial(_whole, growth))
            root.set("refreshOnLoad", "1")
            package.change(part)
            return ["Its pivot tables show the old figures until they are refreshed, which Excel does on opening."]
    return []


def _moved_notes(drawing: bytes, growth: Growth) -> bytes:
    """The boxes of comments. Their markup is often not well-formed, so it is not parsed."""

    def moved(row: bytes) -> bytes:
        return str(growth.row(int(row) + 1) - 1).encode()

    drawing = _NOTE_ROW.sub(lambda found: found[1] + moved(found[2]), drawing)
    return _NOTE_BOX.sub(lambda found: found[1] + moved(found[2]) + found[3] + moved(found[4]), drawing)


def _edit(element: Element, key: str | None, change: Callable[[str], str]) -> bool:
    """An attribute or, with no key, the text."""
    old = element.get(key) if key else element.text
    if not old or (new := change(old)) == old:
        return False
    if key:
        element.set(key, new)
    else:
        element.text = new
    return True
