"""Merging, splitting and turning, through the real gate, preview and undo."""

import io

import pytest
from PIL import Image, ImageOps
from pypdf import PdfReader
from pypdf.annotations import Link
from pypdf.generic import NameObject

from tests.documents.making import locked_pdf, saved
from tests.paper.making import (
    BLACK,
    BLUE,
    CORNERS,
    GREEN,
    RED,
    corners,
    drawn,
    edited,
    grainy,
    mended,
    numbered,
    paged,
    pdf,
    photo,
    quartered,
    scan,
    texts,
)  # fmt: skip


def test_named_files_keep_the_order_of_the_request_and_undo_takes_the_merge_back(do, home, agent):
    for name in ("a", "b", "c"):
        home.add(f"Documents/{name}.pdf", content=paged(name))
    run = do('merge(name="c.pdf", name="a.pdf", name="b.pdf", to="all")')
    assert texts(home / "Documents/all.pdf") == ["c", "a", "b"]
    assert "in this order: c.pdf, a.pdf, b.pdf" in run.preview.text
    assert "(3 pages)" in run.answer
    agent.undo(run.id)
    assert home.files() == ["Documents/a.pdf", "Documents/b.pdf", "Documents/c.pdf"]


def test_a_folder_goes_in_natural_order_without_strays_or_the_last_merge(do, home):
    for name in ("10", "2"):
        home.add(f"Forms/scan{name}.pdf", content=paged(name))
    home.add("Forms/Thumbs.db")
    for made in ("all.pdf", "all (2).pdf"):
        run = do('merge(folder="Forms", to="all.pdf")')
        assert texts(home / "Forms" / made) == ["2", "10"]
    assert "Passed over 2 other files" in run.answer


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("b.pdf", locked_pdf(), "b.pdf is locked"),
        ("b.pdf", numbered(3)[:700], "b.pdf is damaged"),
        ("b.pdf", b"<html>Sign in</html>", "is a web page"),
        ("b.pdf", b"", "b.pdf is empty"),
        ("b.jpg", photo(quartered())[:2000], "b.jpg is damaged"),
        ("b.heic", b"\0\0\0\x18ftypheic", "Save it as JPEG"),
    ],
    ids=["locked", "cut off", "web page", "empty", "half a photo", "heic"],
)
def test_one_bad_part_stops_a_merge_before_the_preview(do, home, name, content, cause):
    home.add("Forms/a.pdf", content=paged("a"))
    home.add(f"Forms/{name}", content=content)
    run = do('merge(folder="Forms")', yes=False)
    assert (run.status, run.preview, len(home.files())) == ("failed", None, 2)
    assert "I merged nothing" in run.answer
    assert cause in run.answer


@pytest.mark.parametrize(("limit", "value"), [("documents.limits.MOST_BYTES", 9), ("safety.paper.MOST_JOINED", 9)])
def test_too_much_is_refused(do, home, monkeypatch, limit, value):
    monkeypatch.setattr(f"desktop_agent.{limit}", value)
    home.add("Forms/a.pdf", "Forms/b.pdf", content=paged("a"))
    assert "over 9 bytes, which is my limit" in do('merge(folder="Forms")').answer


def test_photos_stand_the_right_way_up_on_a4_and_are_not_encoded_again(do, home):
    photos = [photo(quartered(), orientation) for orientation in range(1, 9)]
    for number, content in enumerate(photos):
        home.add(f"Trip/{number}.jpg", content=content)
    do('merge(folder="Trip", kind="photos")')
    made = home / "Trip/Trip merged.pdf"
    for number, content in enumerate(photos):
        assert corners(drawn(made, number)) == corners(ImageOps.exif_transpose(Image.open(io.BytesIO(content))))
    assert [round(page.mediabox.width) for page in PdfReader(made).pages] == [842] * 4 + [595] * 4
    assert photos[0][-3000:] in made.read_bytes()
    assert b"Snapper" not in made.read_bytes()


@pytest.mark.parametrize(("mode", "suffix"), [("RGBA", "png"), ("P", "gif"), ("CMYK", "jpg"), ("RGB", "webp")])
def test_other_pictures_keep_their_colours(do, home, mode, suffix):
    quartered().convert(mode).save(home / f"Pictures/a.{suffix}")
    do(f'convert(name="a.{suffix}", format="pdf")')
    assert corners(drawn(home / "Pictures/a.pdf")) == CORNERS


def test_a_scan_keeps_its_sheet_and_all_its_pages(do, home):
    page = Image.new("1", (850, 1100), 1)
    page.save(home / "Pictures/fax.tif", dpi=(100, 100), save_all=True, append_images=[page])
    do('convert(name="fax.tif", format="pdf")')
    assert [tuple(each.mediabox)[2:] for each in PdfReader(home / "Pictures/fax.pdf").pages] == [(612, 792)] * 2


def test_links_and_bookmarks_lead_to_their_own_documents_pages(do, home):
    def link(writer):
        writer.add_outline_item(title="End", page_number=1)
        writer.add_named_destination("end", 1)
        added = writer.add_annotation(0, Link(rect=(0, 0, 9, 9), target_page_index=1))
        added[NameObject("/Dest")] = writer.get_named_dest_root()[0]

    home.add("Forms/a.pdf", "Forms/b.pdf", content=edited(numbered(2), link))
    do('merge(folder="Forms", to="all.pdf")')
    made = PdfReader(home / "Forms/all.pdf")
    assert [made.get_destination_page_number(each) for each in made.outline] == [1, 3]
    places = [made.pages[page]["/Annots"][0].get_object()["/Dest"][0] for page in (0, 2)]
    assert places == [made.pages[page].indirect_reference for page in (1, 3)]


def test_two_copies_of_a_form_keep_their_own_answers(do, home):
    for name in ("Ana", "Ben"):
        field = f"<</Type/Annot/Subtype/Widget/FT/Tx/T(who)/V({name})/Rect[0 0 99 20]>>"
        form = pdf("", page="/Annots[3 0 R]", catalog="/AcroForm<</Fields[3 0 R]>>", more=[field])
        home.add(f"Forms/{name}.pdf", content=mended(form))
    do('merge(folder="Forms", to="all.pdf")')
    assert PdfReader(home / "Forms/all.pdf").get_form_text_fields() == {"who": "Ana", "who (2)": "Ben"}


def test_a_hidden_layer_stays_hidden_and_a_signature_is_not_said_to_hold(do, home):
    ink = "/Resources<</Properties<</L 3 0 R>>>>"
    catalog = "/OCProperties<</OCGs[3 0 R]/D<</OFF[3 0 R]>>>>/AcroForm<</Fields[4 0 R]>>"
    more = ["<</Type/OCG/Name(draft)>>", "<</FT/Sig/T(s)/V<</ByteRange[0 1 2 3]>>>>"]
    home.add("Forms/a.pdf", content=paged("a"))
    home.add("Forms/b.pdf", content=pdf("/OC /L BDC 0 0 595 842 re f EMC", page=ink, catalog=catalog, more=more))
    run = do('merge(folder="Forms", to="all.pdf")')
    assert corners(drawn(home / "Forms/all.pdf", 1)) == [(255, 255, 255)] * 4
    assert "signature of b.pdf holds only in the original" in run.answer


def test_an_original_that_holds_more_is_kept_from_a_later_trashing(do, home):
    home.add("Forms/a.pdf", content=edited(paged("a"), lambda writer: writer.add_attachment("bill.xml", b"<a/>")))
    home.add("Forms/b.pdf", content=paged("b"))
    run = do('merge(folder="Forms", to="all.pdf"); trash(files=$1.input)')
    assert home.files() == ["Forms/a.pdf", "Forms/all.pdf", "Forms/b.pdf"]
    assert "attached to a.pdf" in run.answer


@pytest.mark.parametrize(
    ("arguments", "made"),
    [
        ('pages="2-3"', {"Documents/deed pages 2-3.pdf": "p2 p3"}),
        ('pages="last", to="end"', {"Documents/end.pdf": "p3"}),
        ('pages="3, 1", to="Desktop"', {"Desktop/deed pages 3, 1.pdf": "p3 p1"}),
        ('pages="after page 1", to="x.pdf"', {"Documents/x part 1.pdf": "p1", "Documents/x part 2.pdf": "p2 p3"}),
        ('to="singles"', {f"Documents/singles/deed page {page}.pdf": f"p{page}" for page in (1, 2, 3)}),
    ],
)
def test_a_split_makes_new_files_beside_the_original_or_where_it_is_told(do, home, arguments, made):
    home.add("Documents/deed.pdf", content=numbered(3))
    do(f'split(name="deed.pdf", {arguments})')
    assert {name: " ".join(texts(home / name)) for name in home.files()} == {"Documents/deed.pdf": "p1 p2 p3"} | made


def test_a_page_that_is_left_out_does_not_travel_along_unseen(do, home):
    def entangle(writer):
        kept = writer.add_blank_page(99, 99)
        kept[NameObject("/Resources")] = writer.pages[0]["/Resources"]
        note = writer.add_annotation(1, Link(rect=(0, 0, 9, 9), url="https://example.org"))
        note[NameObject("/IRT")] = writer.pages[0].indirect_reference

    home.add("Documents/a.pdf", content=edited(scan(grainy((300, 400)), "salary"), entangle))
    do('split(name="a.pdf", pages="2", to="b.pdf")')
    content = (home / "Documents/b.pdf").read_bytes()
    assert len(content) < 3000
    assert b"salary" not in content
    assert "/Annots" in PdfReader(io.BytesIO(content)).pages[0]


def test_among_many_a_bad_file_is_reported_and_only_whole_ones_are_trashed(do, home):
    for name, content in (("long", numbered(3)), ("short", numbered(2)), ("one", numbered(1)), ("shut", locked_pdf())):
        home.add(f"Slips/{name}.pdf", content=content)
    run = do('split(folder="Slips", pages="1-2", to="Out"); trash(files=$1.input)')
    left = ("Out/long pages 1-2", "Out/short pages 1-2", "long", "one", "shut")
    assert home.files() == [f"Slips/{name}.pdf" for name in left]
    assert "leaving out 2 files" in run.preview.text
    assert "one.pdf has 1 page, so there is no page 2" in run.answer
    assert "shut.pdf is locked" in run.answer


def test_steps_build_on_files_that_do_not_exist_at_the_preview(do, home):
    home.add("Forms/a.pdf", "Forms/b.pdf", content=numbered(2))
    steps = 'merge(folder="Forms", to="x.pdf"); move(files=$1, to="Desktop"); rotate(files=$2, pages="last"); '
    run = do(steps + 'split(files=$3, pages="every 3 pages"); shrink(files=$4, under="1 MB"); read(files=$5)')
    assert run.status == "done", run.answer
    assert texts(home / "Desktop/x rotated pages 1-3 small.pdf") == ["p1", "p2", "p1"]
    assert PdfReader(home / "Desktop/x rotated page 4 small.pdf").pages[0].rotation == 90


def test_only_the_named_pages_are_turned_from_where_they_were(do, home):
    home.add("Documents/a.pdf", content=paged("a", "b", "c", page="/Rotate 180"))
    run = do('rotate(name="a.pdf", turn="left", pages="odd")')
    assert [page.rotation for page in PdfReader(home / "Documents/a rotated.pdf").pages] == [90, 180, 90]
    assert "2 of the 3 pages" in run.answer


@pytest.mark.parametrize(
    ("name", "content", "turn", "seen"),
    [
        ("a.png", saved(quartered(), "PNG"), "right", [BLUE, RED, BLACK, GREEN]),
        ("a.tif", saved(quartered(), "TIFF"), "over", [BLACK, BLUE, GREEN, RED]),
        ("a.jpg", photo(quartered(), 6), "left", CORNERS),
    ],
    ids=["png", "tiff", "photo on its side"],
)
def test_a_picture_is_turned_from_how_it_is_shown(do, home, name, content, turn, seen):
    home.add(f"Pictures/{name}", content=content)
    do(f'rotate(name="{name}", turn="{turn}")')
    made = Image.open(home / "Pictures" / name.replace("a", "a rotated"))
    assert corners(made) == corners(ImageOps.exif_transpose(made)) == seen
    assert getattr(made, "quantization", None) == getattr(Image.open(io.BytesIO(content)), "quantization", None)
    assert (home / "Pictures" / name).read_bytes() == content


def test_a_new_name_of_another_format_is_asked_about(do, home):
    home.add("Documents/a.pdf", content=paged("a"))
    assert do('rotate(name="a.pdf", to="b.docx")').status == "question"
