"""Which number or bullet stands before a paragraph of a Word file."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from desktop_agent.documents.markup import attribute
from desktop_agent.documents.numbering import BULLET, Count, Level

_STYLES = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}


class Lists:
    def __init__(self, roots: Sequence[Any]) -> None:
        """`roots` are those of the numbering and of the styles."""

        def by_id(name: str, key: str) -> dict[str, Any]:
            return {attribute(each, key): each for root in roots for each in root.findall("{*}" + name)}

        self._styles, self._lists = by_id("style", "styleId"), by_id("num", "numId")
        self._schemes = by_id("abstractNum", "abstractNumId")
        self._counts: dict[str, Count] = defaultdict(Count)
        self._begun: set[tuple[str, int]] = set()

    def label(self, paragraph: Any) -> str:
        key = self._inherited(paragraph, "numId")
        if key not in self._lists or (scheme := _value(self._lists[key], "abstractNumId")) not in self._schemes:
            return ""
        own, depth = self._lists[key], int(self._inherited(paragraph, "ilvl") or 0)
        levels = {
            int(attribute(each, "ilvl")): _level(each)
            for source in (self._schemes[scheme], own)
            for each in source.iter("{*}lvl")
        }
        # Lists with one scheme count on from each other, unless one sets a new start.
        starts = {attribute(each, "ilvl"): _value(each, "startOverride") for each in own.findall("{*}lvlOverride")}
        start = None if (key, depth) in self._begun else starts.get(str(depth))
        self._begun.add((key, depth))
        return self._counts[scheme].label(levels, depth, int(start) if start else None)

    def _inherited(self, paragraph: Any, name: str) -> str:
        node, seen = paragraph, set()
        while not (value := _value(node, "pPr", "numPr", name)):
            style = _value(node, "pPr", "pStyle") or _value(node, "basedOn")
            if style in seen or style not in self._styles:
                break
            seen.add(style)
            node = self._styles[style]
        return value


def _level(node: Any) -> Level:
    kind = _value(node, "numFmt")
    style = "一" if "Counting" in kind else _STYLES.get(kind, "1")
    return Level(BULLET if kind == "bullet" else _value(node, "lvlText"), style, int(_value(node, "start") or 0))


def _value(node: Any, *path: str) -> str:
    found = node.find("/".join("{*}" + each for each in path))
    return "" if found is None else attribute(found, "val")
