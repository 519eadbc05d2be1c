"""What a user's text may hold in each kind of file."""

import re

from desktop_agent.core.amounts import Reading, reading

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_FORMULA = re.compile(r"\s*[-+=@＝＋－＠]")


def printable(text: str) -> str:
    """XML cannot hold control characters, and a NUL makes a CSV file pass for binary."""
    return _CONTROL.sub(" ", text)


def guarded(text: str) -> str:
    """For CSV, which has no types: an apostrophe keeps a spreadsheet app from running the text as a formula."""
    text = printable(text)
    return f"'{text}" if _FORMULA.match(text) and text.strip("-– ") and reading(text) == Reading() else text
