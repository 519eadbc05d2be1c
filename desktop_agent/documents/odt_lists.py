"""Which number or bullet stands before a paragraph of an OpenDocument text."""

from collections.abc import Sequence
from typing import Any

from desktop_agent.documents.markup import attribute, tag
from desktop_agent.documents.numbering import BULLET, Count, Level


class Lists:
    def __init__(self, roots: Sequence[Any]) -> None:
        """`roots` are those of the content and of the styles."""
        self._styles = {
            attribute(style, "name") if tag(style) == "list-style" else "Outline": _levels(style)
            for root in roots
            for style in root.iter("{*}list-style", "{*}outline-style")
        }
        self._outline = Count()
        self._counts: dict[Any, Count] = {}
        """By a list's node, by its id, and by its style for the latest with that style."""

    def label(self, paragraph: Any) -> str:
        item, lists = paragraph.getparent(), list(paragraph.iterancestors("{*}list"))
        if tag(item) == "list-item" and paragraph.getprevious() in (None, item.find("{*}soft-page-break")):
            start = attribute(item, "start-value")
            levels = self._styles.get(attribute(lists[-1], "style-name"), {})
            return self._count(lists[-1]).label(levels, len(lists) - 1, int(start) if start else None)
        if tag(paragraph) == "h" and not lists and attribute(paragraph, "is-list-header") != "true":
            depth = int(attribute(paragraph, "outline-level") or 1) - 1
            return self._outline.label(self._styles.get("Outline", {}), min(depth, 9))
        return ""

    def _count(self, node: Any) -> Count:
        if node not in self._counts:
            style = ("style", attribute(node, "style-name"))
            earlier = attribute(node, "continue-list") or (attribute(node, "continue-numbering") == "true" and style)
            count = self._counts.get(earlier) or Count()
            self._counts |= {node: count, style: count, attribute(node, "id"): count}
        return self._counts[node]


def _levels(style: Any) -> dict[int, Level]:
    levels = {}
    for node in style:
        level, written = int(attribute(node, "level") or 1), attribute(node, "num-format")[:1]
        shown = range(max(level - int(attribute(node, "display-levels") or 1), 0), level) if written else ()
        pattern = attribute(node, "num-prefix") + ".".join(f"%{at + 1}" for at in shown) + attribute(node, "num-suffix")
        is_bullet = tag(node).endswith(("bullet", "image"))
        levels[level - 1] = Level(BULLET if is_bullet else pattern, written, int(attribute(node, "start-value") or 1))
    return levels
