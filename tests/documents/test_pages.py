import pypdfium2
import pytest
from PIL import Image, ImageOps

from desktop_agent.core.errors import Failed
from tests.documents.making import at, pdf, picture, saved

LINES = ("Invoice number 4711", "Total due 153.40")


def rows(*table, xs, top=700):
    return "".join(
        at(x, top - 13 * number, cell)
        for number, row in enumerate(table)
        for x, cell in zip(xs, row, strict=True)
        if cell
    )


def prose(column):
    return [f"words of the {column} column run on {number}" for number in range(5)]


def test_pages_keep_their_numbers_past_a_blank_one(places):
    assert places("a.pdf", pdf(at(50, 800, "One"), "", at(50, 800, "Three"))) == {"page 1": "One", "page 3": "Three"}


def test_lines_come_as_they_lie_and_not_as_they_were_drawn(text):
    assert text("a.pdf", pdf(at(50, 688, "below") + at(300, 700, "9.50") + at(50, 700, "Tea"))) == "Tea\t9.50\nbelow"


@pytest.mark.parametrize("names", [("first", "second"), ("first", "second", "third")])
def test_columns_come_one_after_another_and_a_table_below_stays_whole(text, names):
    xs = (30, 215, 410)[: len(names)]
    table = rows(("Item", "Qty", "Note", "Sum"), ("Rent", "1", "May", "950"), xs=(30, 130, 220, 480), top=635)
    read = text("a.pdf", pdf(rows(*zip(*map(prose, names), strict=True), xs=xs) + table))
    wanted = [line for name in names for line in prose(name)] + ["Item\tQty\tNote\tSum", "Rent\t1\tMay\t950"]
    assert list(filter(None, read.split("\n"))) == wanted


def test_an_amount_stays_under_its_heading(text):
    table = [("Details", "Debit", "Credit"), ("Salary", "", "2,000.00"), ("for March", "", ""), ("Shop", "45.10", "")]
    read = text("a.pdf", pdf(rows(*table, xs=(50, 250, 350))))
    assert read == "Details\tDebit\tCredit\nSalary\t\t2,000.00\nfor March\nShop\t45.10"


def test_a_footnote_mark_does_not_join_a_number(text):
    assert text("a.pdf", pdf(at(50, 700, "950") + at(66.7, 704, "1", size=6))) == "950^1"


@pytest.mark.parametrize("turn", [0, 90])
def test_a_sideways_page_reads_as_an_upright_one(text, turn):
    drawn = (
        at(100, 50, "Tea", way="0 1 -1 0") + at(100, 300, "9.50", way="0 1 -1 0") + at(113, 50, "Cake", way="0 1 -1 0")
    )
    assert text("a.pdf", pdf(drawn, page=f"/Rotate {turn}")) == "Tea\t9.50\nCake"


def test_a_watermark_stays_out_of_the_lines(text):
    drawn = at(50, 700, "Rent is due monthly") + at(60, 660, "DRAFT", size=40, way=".7 .7 -.7 .7")
    assert text("a.pdf", pdf(drawn)) == "Rent is due monthly\n\nDRAFT"


def test_a_filled_form_has_each_value_beside_its_label(text):
    fields = [
        "/FT/Tx/T(a)/V(Ada Lovelace)/Rect[85 696 250 710]",
        "/FT/Btn/T(b)/V/Yes/AS/Yes/Rect[85 680 95 690]",
        "/FT/Btn/T(c)/V/Off/AS/Off/Rect[85 660 95 670]",
        "/FT/Tx/T(d)/Ff 8192/V(hunter2)/Rect[85 636 250 650]",
    ]
    labels = "".join(at(50, 700 - 20 * number, each) for number, each in enumerate(["Name:", "Pets:", "Car:", "PIN:"]))
    listed = "[3 0 R 4 0 R 5 0 R 6 0 R]"
    more = [f"<</Type/Annot/Subtype/Widget{each}>>" for each in fields]
    read = text("a.pdf", pdf(labels, more=more, page=f"/Annots{listed}", catalog=f"/AcroForm<</Fields{listed}>>"))
    lines = [" ".join(line.split()) for line in read.split("\n")]
    assert lines == ["Name: Ada Lovelace", "Pets: [x]", "Car: [ ]", "PIN:"]


def with_a_scan():
    both = pypdfium2.PdfDocument(pdf(at(50, 800, "Cover letter")))
    both.import_pages(pypdfium2.PdfDocument(saved(picture(*LINES), "PDF", resolution=150)))
    return saved(both)


def test_only_the_scanned_page_goes_through_ocr(parse):
    parts = [(each.place, each.text.split(), each.is_ocr) for each in parse("a.pdf", with_a_scan()).parts]
    assert parts == [("page 1", ["Cover", "letter"], False), ("page 2", " ".join(LINES).split(), True)]


def test_too_many_scanned_pages_are_told_and_the_typed_ones_are_read(parse):
    document = parse("a.pdf", with_a_scan(), scans=0)
    assert [each.place for each in document.parts] == ["page 1"]
    assert "not read" in document.notes[0]
    with pytest.raises(Failed, match="needs OCR on over"):
        parse("a.pdf", saved(picture(*LINES), "PDF"), scans=0)


@pytest.mark.parametrize("turn", [3, 90, 180, 270])
def test_a_photo_is_read_whichever_way_up(text, turn):
    photo = picture(*LINES).rotate(turn, Image.Resampling.BICUBIC, expand=True, fillcolor="white")
    assert text("a.jpg", saved(photo, "JPEG")).split() == " ".join(LINES).split()


def test_a_tiff_has_pages(places):
    content = saved(picture(LINES[0]), "TIFF", save_all=True, append_images=[picture(LINES[1])])
    assert places("fax.tif", content) == {"page 1": LINES[0], "page 2": LINES[1]}


def test_black_print_on_a_clear_ground_is_read(text):
    clear = Image.new("RGBA", picture(LINES[0]).size)
    clear.putalpha(ImageOps.invert(picture(LINES[0])))
    content = saved(clear, "PNG")
    assert text("a.png", content) == LINES[0]
