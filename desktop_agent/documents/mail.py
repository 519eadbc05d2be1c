"""A saved mail: its main headers, its body once, and its attachments."""

import codecs
import email.policy
import mimetypes
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from email.message import EmailMessage
from typing import cast

from desktop_agent.core.errors import Failed
from desktop_agent.core.files import Document, Part
from desktop_agent.documents import decoding, limits, markup, refusals, webpage

_HEADERS = ("From", "To", "Cc", "Date", "Subject")
_BODIES = ("text/plain", "text/html")
_LARGEST_LOGO = 20_000
_Parse = Callable[[bytes, str, limits.Allowance, int], Document]


def read(content: bytes, name: str, allowance: limits.Allowance, depth: int, parse: _Parse) -> Document:
    message = email.message_from_bytes(content.removeprefix(codecs.BOM_UTF8).lstrip(), policy=email.policy.default)
    if not message.keys():
        raise refusals.mislabelled(name, "has no mail headers")
    if message.get_content_subtype() in ("encrypted", "pkcs7-mime", "x-pkcs7-mime"):
        raise refusals.locked(name)
    texts, parts, notes = [_headers(message)], list[Part](), list[str]()
    for leaf in _leaves(message):
        try:
            if leaf.get_content_type() in _BODIES and not leaf.is_attachment() and not leaf.get_filename():
                texts.append(_body(leaf, allowance.encodings))
            elif not _is_trimming(leaf):
                attached = _attachment(leaf, allowance, depth, parse)
                parts += attached.parts
                notes += attached.notes
        except Failed as failure:
            notes.append(str(failure))
    if any("Boundary" in type(defect).__name__ for each in message.walk() for defect in each.defects):
        notes.append("The mail is cut short, so its end may be missing.")
    return Document((Part("", markup.tidied("\n\n".join(texts))), *parts), tuple(dict.fromkeys(notes)))


def _headers(message: EmailMessage) -> str:
    """Each is decoded as a subject is: the stricter parsers drop an address or a date that is oddly written."""
    raw = {key.title(): value for key, value in message.raw_items()}
    values = {key: str(message.policy.header_fetch_parse("Subject", raw[key])) for key in _HEADERS if key in raw}
    return "\n".join(f"{key}: {' '.join(value.split())}" for key, value in values.items())


def _leaves(part: EmailMessage) -> Iterator[EmailMessage]:
    if part.get_content_maintype() != "multipart" or not part.is_multipart():
        yield part
        return
    children = cast(list[EmailMessage], part.get_payload())
    if part.get_content_subtype() == "alternative":
        # The last is the richest, and the one that a mail program shows.
        versions = [each for each in children if each.is_multipart() or each.get_content_type() in _BODIES]
        children = versions[-1:] + [each for each in children if each not in versions]
    for child in children:
        yield from _leaves(child)


def _content(leaf: EmailMessage) -> bytes:
    if leaf.is_multipart():
        return cast(EmailMessage, leaf.get_payload(0)).as_bytes(policy=leaf.policy.clone(refold_source="none"))  # type: ignore[call-arg]
    return cast(bytes | None, leaf.get_payload(decode=True)) or b""


def _body(leaf: EmailMessage, encodings: Sequence[str]) -> str:
    body = decoding.text(_content(leaf), "The mail's body", decoding.declared(leaf.get_content_charset(), encodings))
    return webpage.text(body, "The mail's body") if leaf.get_content_subtype() == "html" else body


def _is_trimming(leaf: EmailMessage) -> bool:
    """A signature, or a small picture within the body."""
    is_inline = leaf.get_content_maintype() == "image" and "Content-ID" in leaf and not leaf.is_attachment()
    return leaf.get_content_subtype().endswith("-signature") or (is_inline and len(_content(leaf)) < _LARGEST_LOGO)


def _attachment(leaf: EmailMessage, allowance: limits.Allowance, depth: int, parse: _Parse) -> Document:
    is_mail = leaf.get_content_type() == "message/rfc822"
    name = " ".join((leaf.get_filename() or "").split()) or "unnamed"
    if is_mail and not name.lower().endswith(".eml"):
        name += ".eml"
    elif "." not in name:
        name += mimetypes.guess_extension(leaf.get_content_type()) or ""
    if depth >= limits.MOST_DEPTH:
        raise limits.too_large(f"Attachment {name}", f"lies over {limits.MOST_DEPTH} mails deep", "Save it by itself.")
    if not allowance.attachments:
        raise limits.too_large("The mail", f"has over {limits.MOST_ATTACHMENTS} attachments", "The rest are not read.")
    allowance.attachments -= 1
    own = replace(allowance, encodings=decoding.declared(leaf.get_content_charset(), allowance.encodings))
    try:
        document = parse(_content(leaf), f"Attachment {name}", own, depth + 1)
    finally:
        allowance.scans, allowance.attachments = own.scans, own.attachments
    places = (", ".join(filter(None, [f"attachment {name}", part.place])) for part in document.parts)
    parts = tuple(replace(part, place=place) for part, place in zip(document.parts, places, strict=True))
    notes = tuple(f"In attachment {name}: {note}" for note in document.notes)
    return Document(parts, notes if parts or notes else (f"I found no text in attachment {name}.",))
