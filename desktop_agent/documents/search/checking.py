"""Holds an answer against the text of its source as it was read, before any cutting or joining."""

import re
from collections.abc import Sequence

from desktop_agent.core.files import Part
from desktop_agent.core.index import Evidence, Quote

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


def holds(parts: Sequence[Part], evidence: Evidence) -> bool:
    """Whether each quote stands in the place that it cites, with each of its numbers whole."""
    return all(
        any(part.place == quote.place and _is_in(quote, part.text) for part in parts) for quote in evidence.quotes
    )


def _is_in(quote: Quote, text: str) -> bool:
    numbers = set(_NUMBER.findall(quote.words))
    return "".join(quote.words.split()) in "".join(text.split()) and numbers <= set(_NUMBER.findall(text))
