"""The text that an HTML page shows. Nothing is run, and nothing is fetched."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from charset_normalizer.utils import any_specified_encoding
from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from desktop_agent.core.files import Document, Part
from desktop_agent.documents import decoding, markup, nesting
from desktop_agent.documents.numbering import Count, Level

_Styles = dict[int, dict[str, str]]
_UNREAD = re.compile("head|title|script|style|template|noscript|iframe|object|svg|canvas|audio|video|datalist|rp|rt")
_BLOCKS = re.compile(
    "address|article|aside|blockquote|caption|center|d[dlt]|details|div|fieldset|figcaption|figure|footer|form|h[1-6r]"
    "|header|legend|li|main|nav|[ou]l|p|pre|section|summary|table"
)
_ZERO = re.compile(r"0*\.?0+[a-z%]*")
_MARKER = "::marker"
"""Among an item's styles, as in CSS: its number in the list."""
_BREAK = "\0"
"""The edge of a block. Any number of them in a row make one new line; the parser lets none through from the page."""


def read(content: bytes, name: str, encodings: Sequence[str]) -> Document:
    html = decoding.text(content, name, decoding.declared(any_specified_encoding(content), encodings))
    return Document((Part("", text(html, name)),))


def text(html: str, name: str) -> str:
    tree = nesting.tree(html, name)
    return markup.tidied(_broken(_inside(tree.body, _styles(tree), False))) if tree.body else ""


def _broken(shown: str) -> str:
    return re.sub(f"\n?{_BREAK}[ {_BREAK}]*", "\n", shown)


def _styles(tree: LexborHTMLParser) -> _Styles:
    """By the page's own style sheets. The later rule wins, and those for certain media are passed over."""
    sheets = re.sub(r"(?s)/\*.*?\*/|<!--|-->", "", "".join(node.text() for node in tree.css("style")))
    sheets = re.sub(r"@[^{};]*(;|\{(?:[^{}]++|\{[^{}]*\})*+\})", "", sheets)
    styles: _Styles = defaultdict(dict)
    for rule in sheets.split("}"):
        selector, _, block = rule.partition("{")
        if re.search("display|visibility|opacity", block):
            with suppress(SelectolaxError):  # A browser too drops a rule that it cannot parse.
                for node in tree.css(selector.strip()):
                    styles[node.mem_id].update(_declarations(block))
    for listing in tree.css("ol"):
        start, levels = listing.attributes.get("start") or "", {0: Level("%1.", listing.attributes.get("type") or "1")}
        count = Count()
        for index, item in enumerate(each for each in listing.iter() if each.tag == "li"):
            first = item.attributes.get("value") or ("" if index else start)
            styles[item.mem_id][_MARKER] = count.label(levels, 0, int(first) if first.isdecimal() else None)
    return styles


def _declarations(block: str) -> dict[str, str]:
    pairs = (each.partition(":") for each in block.lower().replace("!important", "").split(";"))
    return {name.strip(): value.strip() for name, _, value in pairs}


def _inside(node: LexborNode, styles: _Styles, is_pre: bool) -> str:
    return "".join([_shown(child, styles, is_pre) for child in node.iter(include_text=True)])


def _shown(node: LexborNode, styles: _Styles, is_pre: bool) -> str:
    name = node.tag or "-"
    if name == "-text":
        return node.text() if is_pre else re.sub(r"[ \t\r\n\f]+", " ", node.text())
    if name.startswith("-") or _UNREAD.fullmatch(name):
        return ""
    attributes = node.attributes
    style = styles.get(node.mem_id, {}) | _declarations(attributes.get("style") or "")
    if _is_hidden(node, style):
        return ""
    if name == "br":
        return "\n" if is_pre else "\n" + _BREAK
    if name == "input":
        kind = (attributes.get("type") or "").lower()
        value = markup.box("checked" in attributes) if kind in ("checkbox", "radio") else attributes.get("value")
        return "" if kind in ("hidden", "password") else value or ""
    if name == "select":
        chosen = node.css_first("option[selected]") or node.css_first("option")
        return chosen.text().strip() if chosen else ""
    display = style.get("display", "")
    if (
        name == "tr"
        or display == "table-row"
        or (display == "flex" and "column" not in style.get("flex-direction", ""))
    ):
        cells = []
        for child in node.iter(include_text=name != "tr"):
            span = child.attributes.get("colspan") if child.tag in ("td", "th") else ""
            cells += markup.spanning(_broken(_shown(child, styles, is_pre)).strip(), span or "")
        if name == "tr" or not any("\n" in cell for cell in cells):
            return _BREAK + markup.row(cell for cell in cells if cell or name == "tr") + _BREAK
        return _BREAK + _BREAK.join(cells) + _BREAK
    inside = _inside(node, styles, is_pre or name in ("pre", "textarea"))
    if marker := style.get(_MARKER):
        inside = marker + inside.lstrip(_BREAK + " ")
    if name == "sup":
        return markup.raised(inside)
    is_block = display in ("block", "flex", "grid") or (_BLOCKS.fullmatch(name) and not display.startswith("inline"))
    return _BREAK + inside + _BREAK if is_block else inside


def _is_hidden(node: LexborNode, style: dict[str, str]) -> bool:
    def is_zero(*names: str) -> bool:
        return any(_ZERO.fullmatch(style.get(name, "")) for name in names)

    return (
        "hidden" in node.attributes
        or style.get("display") == "none"
        or style.get("visibility") in ("hidden", "collapse")
        or is_zero("opacity")
        or (is_zero("height", "max-height", "width", "max-width") and style.get("overflow") == "hidden")
        # Mail sets a size of 0 on frames too, whose children then set their own.
        or (is_zero("font-size") and next(node.iter(), None) is None)
    )
