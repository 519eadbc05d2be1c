"""Hands bytes to the reader of their format. Each is imported only when it is needed, to start quickly."""

from desktop_agent.core.errors import Failed
from desktop_agent.core.files import Document
from desktop_agent.documents import formats, limits, refusals, text


def parsed(content: bytes, name: str, allowance: limits.Allowance, depth: int = 0) -> Document:
    """`depth` counts the mails that it lies in."""
    try:
        document = _read(content, name, allowance, depth)
    except (Failed, ImportError):
        raise
    except MemoryError:
        raise limits.out_of_memory(name) from None
    except RecursionError:
        raise limits.too_nested(name) from None
    except Exception as error:  # The parsers raise every sort of error on a broken file.
        raise refusals.damaged(name) from error
    if sum(len(part.text) for part in document.parts) > limits.MOST_CHARACTERS:
        raise limits.too_large(name, f"holds over {limits.MOST_CHARACTERS:,} characters")
    return Document(tuple(part for part in document.parts if part.text.strip()), document.notes)


def _read(content: bytes, name: str, allowance: limits.Allowance, depth: int) -> Document:
    match formats.format_of(content, name):
        case "text":
            return text.read(content, name, allowance.encodings)
        case "rtf":
            raise refusals.unsupported(name, refusals.remedy("a.rtf"))
        case "pdf":
            from desktop_agent.documents import pdf

            return pdf.read(content, name, allowance)
        case "image":
            from desktop_agent.documents import images

            return images.read(content, name, allowance)
        case "zip":
            from desktop_agent.documents import office

            return office.from_zip(content, name)
        case "ole":
            from desktop_agent.documents import office

            return office.from_ole(content, name)
        case "html":
            from desktop_agent.documents import webpage

            return webpage.read(content, name, allowance.encodings)
        case "mail":
            from desktop_agent.documents import mail

            return mail.read(content, name, allowance, depth, parsed)
