"""Plain text, as it stands."""

import re
from collections.abc import Sequence

from desktop_agent.core.errors import Failed
from desktop_agent.core.files import Document, Part
from desktop_agent.documents import decoding, formats


def read(content: bytes, name: str, encodings: Sequence[str]) -> Document:
    try:
        text = decoding.text(content, name, encodings)
    except Failed:
        formats.refuse_by_name(name)
        raise
    # Twice, since a file that Windows translated twice ends its lines in \r\r\n.
    return Document((Part("", re.sub("\r\n?", "\n", text.replace("\r\n", "\n"))),))
