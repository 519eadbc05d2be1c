"""Parses a web page, unless it nests so deep that the parser, whose time grows with the square of that, would hang."""

import re

from selectolax.lexbor import LexborHTMLParser

from desktop_agent.documents import limits

_TAG = re.compile(
    r"(?is)<!--.*?(?:-->|$)|<script\b.*?(?:</script|$)"
    r"|<(/?)(div|[dou]l|table|t[dhr]|li|address|article|aside|blockquote|center|details|fieldset|figure|footer"
    r"|header|main|nav|pre|section)(?=[\s/>])"
)
"""Only blocks, since old pages leave out the ends of other tags by the thousand."""
_ITEMS = ("td", "th", "tr", "li")
"""Each ends what the one before it left open."""


def tree(html: str, name: str) -> LexborHTMLParser:
    path: list[str] = []
    for found in _TAG.finditer(html):
        tag = (found[2] or "").lower()
        if tag in _ITEMS:
            while path and path[-1] not in ("table", "ul", "ol"):
                path.pop()
        elif found[1]:
            while tag in path and path.pop() != tag:
                pass
        elif tag:
            path.append(tag)
            if len(path) > limits.MOST_NESTED:
                raise limits.too_nested(name)
    return LexborHTMLParser(html)
