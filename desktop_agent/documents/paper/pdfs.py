"""Opening, checking, parting and turning PDFs. pypdf rewrites them; PDFium, which draws them, checks its count."""

import io
import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import cached_property
from typing import Any

from PIL import Image
from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.errors import PdfReadError
from pypdf.generic import ArrayObject, BooleanObject, DictionaryObject, IndirectObject, NameObject
from pypdfium2 import raw

from desktop_agent.core.paper import PICTURES, Facts, Made
from desktop_agent.documents import limits, refusals
from desktop_agent.documents.paper.pictures import encoded
from desktop_agent.documents.pdf import drawable

PICTURE_DPI = 200
_LONGEST_SIDE = 5000


class Reader(PdfReader):
    @cached_property
    def named_destinations(self) -> Any:
        """pypdf would gather them again for each piece of a split."""
        return super().named_destinations


def part(holder: Any, *keys: str) -> Any:
    """What lies under these keys, one within the other, or None."""
    for key in keys:
        holder = holder[key] if isinstance(holder, dict) and key in holder else None
    return holder or None


def opened(name: str, content: bytes) -> Reader:
    with closing(drawable(name, content)) as drawn:
        count = len(drawn)
        if count > limits.MOST_PAGES:
            raise limits.too_large(name, f"has over {limits.MOST_PAGES:,} pages", "Split it in a PDF editor.")
        if drawn.get_formtype() == raw.FORMTYPE_XFA_FULL:
            raise refusals.unsupported(name, "It is an XFA form: print it to PDF from Adobe Reader first.")
    try:
        reader = Reader(io.BytesIO(content))
    except PdfReadError:
        # A file that ends properly, and only lacks a sound table of its objects, opens in every viewer.
        if b"%%EOF" not in content[-1024:]:
            raise
        with closing(drawable(name, content)) as drawn:
            drawn.save(mended := io.BytesIO())
        reader = Reader(mended)
    # Both libraries mend what they can in silence. Where they disagree, pages would go missing.
    if not count or len(reader.pages) != count or any(map(_has_lost_its_ink, reader.pages)):
        raise refusals.damaged(name)
    return reader


def facts(name: str, content: bytes) -> Facts:
    return Facts("pdf", len(opened(name, content).pages))


def lost_signature(name: str, reader: Reader) -> tuple[str, ...]:
    fields = reachable(part(reader.root_object, "/AcroForm", "/Fields"), only=("/Kids", "/V"))
    is_signed = any("/ByteRange" in each for each in fields)
    return (f"The digital signature of {name} holds only in the original.",) * is_signed


def lost_in_copying(name: str, reader: Reader) -> tuple[str, ...]:
    """What does not come along when pages are copied into another PDF."""
    has_files = bool(part(reader.root_object, "/Names", "/EmbeddedFiles") and reader.attachments)
    return lost_signature(name, reader) + (f"The files that are attached to {name} are only in there.",) * has_files


def parted(name: str, content: bytes, groups: Sequence[Sequence[int]]) -> list[Made]:
    reader = opened(name, content)
    notes = lost_in_copying(name, reader)
    for index in {index for group in groups for index in group}:
        _drop_unused_pictures(reader.pages[index])
    made = []
    for group in groups:
        # Bookmarks are no use in a single page, and sifting them for each of hundreds is slow.
        append(writer := PdfWriter(), reader, group, has_bookmarks=len(group) > 1)
        _drop_other_pages(writer)
        made.append(Made(written(writer), len(group), notes, not notes))
    return made


def turned(name: str, content: bytes, degrees: int, pages: Sequence[int]) -> Made:
    writer = PdfWriter(clone_from=(reader := opened(name, content)), keep_initial_header=True)
    for index in set(pages):
        writer.pages[index].rotation = (writer.pages[index].rotation + degrees) % 360
    notes = lost_signature(name, reader)
    return Made(written(writer), len(writer.pages), notes, not notes)


def as_pictures(name: str, content: bytes, pages: Sequence[int], suffix: str) -> list[Made]:
    return [Made(encoded(image, PICTURES[suffix], 88)) for image, _ in drawn(name, content, pages, PICTURE_DPI)]


def drawn(
    name: str, content: bytes, pages: Sequence[int], dpi: int
) -> Iterator[tuple[Image.Image, tuple[float, float]]]:
    """Each page as it is shown, with its size in points."""
    with closing(drawable(name, content)) as pdf:
        pdf.init_forms()
        for index in pages:
            with closing(pdf[index]) as page:
                scale = min(dpi / 72, _LONGEST_SIDE * dpi / PICTURE_DPI / max(page.get_size()))
                image = page.render(scale=scale).to_pil().convert("RGB")
                image.info["dpi"] = (scale * 72, scale * 72)
                yield image, page.get_size()


def append(writer: PdfWriter, reader: Reader, pages: Sequence[int], has_bookmarks: bool = True) -> None:
    """With their links, bookmarks, form fields and layers."""
    for index in pages:
        _resolve_links(reader, reader.pages[index])
    writer.append(reader, pages=list(pages), import_outline=has_bookmarks)
    writer.pdf_header = max(writer.pdf_header, reader.pdf_header if reader.pdf_header.startswith("%PDF-") else "")
    if form := part(writer.root_object, "/AcroForm"):
        form.pop("/XFA", None)  # It describes the whole of one original, and Acrobat would show that instead.
        if getattr(part(reader.root_object, "/AcroForm", "/NeedAppearances"), "value", False):
            form[NameObject("/NeedAppearances")] = BooleanObject(True)
    if layers := part(reader.root_object, "/OCProperties"):  # Without these, a hidden layer would show.
        ours = writer.root_object.setdefault(NameObject("/OCProperties"), DictionaryObject())
        shown = ours.setdefault(NameObject("/D"), DictionaryObject())
        for holder, theirs, key in ((ours, layers, "/OCGs"), (shown, part(layers, "/D"), "/OFF")):
            listed = holder.setdefault(NameObject(key), ArrayObject())
            listed.extend(each.clone(writer) for each in part(theirs, key) or ())


def written(writer: PdfWriter, is_packed: bool = False) -> bytes:
    writer.compress_identical_objects(remove_duplicates=is_packed, remove_unreferenced=True)
    writer.write(stream := io.BytesIO())
    return stream.getvalue()


def reachable(start: Any, only: Sequence[str] = ()) -> Iterator[Any]:
    """Each dictionary and stream once, by any key or by `only` these."""
    waiting, seen = [start], set[int]()
    while waiting:
        found = waiting.pop()
        found = found.get_object() if isinstance(found, IndirectObject) else found
        if isinstance(found, dict | list) and id(found) not in seen:
            seen.add(id(found))
            if isinstance(found, list):
                waiting += found
            else:
                yield found
                waiting += [value for key, value in found.items() if not only or key in only]


def _has_lost_its_ink(page: PageObject) -> bool:
    return isinstance(reference := page.get("/Contents"), IndirectObject) and reference.get_object() is None


def _resolve_links(reader: Reader, page: PageObject) -> None:
    """Two documents often use the same name for a place, and the links of the second would lead into the first."""
    for link in reachable(part(page, "/Annots"), only=("/A",)):
        key = "/D" if part(link, "/S") == "/GoTo" else "/Dest"
        if isinstance(name := part(link, key), str) and (place := reader.named_destinations.get(name)):
            link[NameObject(key)] = place.dest_array


def _drop_unused_pictures(page: PageObject) -> None:
    """Many apps list every picture of the document on every page, so one page would carry them all along."""
    if not (offered := part(page, "/Resources", "/XObject")):
        return
    ink = b"" if (contents := page.get_contents()) is None else contents.get_data()
    used: set[str] = set()
    inks = [ink]
    while inks:
        for spelt in set(re.findall(rb"/[^\s/\[\]<>()%]+(?=\s+Do\b)", inks.pop())):
            name = NameObject.read_from_stream(io.BytesIO(spelt + b" "), None)
            if name in offered and name not in used:
                used.add(name)
                # A form with no list of its own uses the page's.
                if part(offered[name], "/Subtype") == "/Form" and "/Resources" not in offered[name]:
                    inks.append(offered[name].get_data())
    resources = DictionaryObject(part(page, "/Resources"))
    resources[NameObject("/XObject")] = DictionaryObject({key: offered.raw_get(key) for key in offered if key in used})
    page[NameObject("/Resources")] = resources


def _drop_other_pages(writer: PdfWriter) -> None:
    """A button or a comment can point at a page that was left out, which would then travel along unseen."""
    kept = {page.indirect_reference.idnum for page in writer.pages if page.indirect_reference}
    for each in reachable(writer.root_object):
        if part(each, "/Type") == "/Page" and each.indirect_reference.idnum not in kept:
            each.clear()
