"""The text of a settings or skill file, whose encoding, unlike a document's, must be one of two."""

import codecs


def decoded(content: bytes, errors: str = "strict") -> str:
    """UTF-8, or UTF-16 with its byte-order mark."""
    is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return content.decode("utf-16" if is_wide else "utf-8-sig", errors)
