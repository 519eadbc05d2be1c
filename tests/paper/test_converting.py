import http.server
import io
import threading
import zipfile

import docx
import openpyxl
import psutil
import pytest
from PIL import Image

from tests.documents.making import ole, open_document, saved, xlsx, zipped
from tests.paper.making import CORNERS, corners, numbered, paged, photo, quartered, texts


def letter(text):
    (document := docx.Document()).add_paragraph(text)
    return saved(document)


def cells(path):
    return list(openpyxl.load_workbook(path).active.values)


def test_a_csv_becomes_a_workbook_with_numbers_codes_and_no_formula(do, home):
    home.add("Documents/a.csv", content="Code;Größe;Note\n007;1.234,50;=1+1\n008;2,25;x\n".encode("cp1252"))
    do('convert(name="a.csv", format="xlsx"); trash(files=$1.input)')
    assert home.files() == ["Documents/a.xlsx"]
    assert cells(home / "Documents/a.xlsx") == [("Code", "Größe", "Note"), ("007", 1234.5, "=1+1"), ("008", 2.25, "x")]


def test_a_programs_long_fractions_are_numbers_and_longer_ones_keep_their_digits(do, home):
    rows = "Net,Coins\n0.30000000000000004,0.123456789012345678901\n89.90000000000001,2\n"
    home.add("Documents/a.csv", content=rows.encode())
    do('convert(name="a.csv", format="xlsx")')
    assert cells(home / "Documents/a.xlsx")[1:] == [
        (pytest.approx(0.3), "0.123456789012345678901"),
        (pytest.approx(89.9), "2"),
    ]


def test_serial_numbers_with_no_format_stay_numbers_and_are_pointed_out(do, home):
    home.add("Documents/a.xlsx", content=saved(xlsx(May=[["Date", "Amount due"], [46149, 46150]])))
    run = do('convert(name="a.xlsx", format="csv")')
    assert (home / "Documents/a.csv").read_text().splitlines()[1] == "46149,46150"
    assert "46149 would be 2026-05-07" in run.answer and "Amount due" not in run.answer


@pytest.mark.parametrize(("sheet", "made", "row"), [("", "a.csv", "x,1"), ('sheet="May", ', "a May.csv", "y,2")])
def test_a_workbook_with_other_sheets_is_not_trashed_for_one_of_them(do, home, sheet, made, row):
    home.add("Documents/a.xlsx", content=saved(xlsx(April=[["a", "b"], ["x", 1]], May=[["a", "b"], ["y", 2]])))
    do(f'convert(name="a.xlsx", {sheet}format="csv"); trash(files=$1.input)')
    assert (home / "Documents" / made).read_text("utf-8-sig").split() == ["a,b", row]
    assert (home / "Documents/a.xlsx").exists()


def test_tables_are_merged_by_their_column_names_or_not_at_all(do, home):
    home.add("Sales/may.csv", content=b"item;sum\npen;1,50\n")
    home.add("Sales/june.xlsx", content=saved(xlsx(S=[["Sum", "Item"], [2, "ink"]])))
    do('merge(name="may.csv", name="june.xlsx", to="Desktop")')
    assert cells(home / "Desktop/Sales merged.xlsx") == [("item", "sum"), ("pen", 1.5), ("ink", 2)]
    home.add("Sales/july.xlsx", content=b"PK\x03\x04broken")
    run = do('merge(folder="Sales", to="all.csv")')
    assert (run.status, len(home.files())) == ("failed", 4)
    assert "july.xlsx is damaged" in run.answer


def test_merged_workbooks_with_other_sheets_are_not_trashed(do, home):
    book = saved(xlsx(April=[["a", "b"], ["x", 1]], May=[["a", "b"], ["y", 2]]))
    home.add("Sales/a.xlsx", "Sales/b.xlsx", content=book)
    run = do('merge(folder="Sales", to="all"); trash(files=$1.input)')
    assert home.files() == ["Sales/a.xlsx", "Sales/all.xlsx", "Sales/b.xlsx"]
    assert 'I read the sheet "April"' in run.answer


def test_tables_that_are_still_in_an_archive_can_be_merged(do, home):
    home.add("Sales/a.csv", "Sales/b.csv", content=b"item,sum\npen,1\n")
    do('zip(folder="Sales", to="s.zip"); unzip(files=$1, to="Desktop"); merge(files=$2, to="all.csv")')
    assert (home / "Desktop/all.csv").read_text("utf-8-sig").split() == ["item,sum", "pen,1", "pen,1"]


def test_documents_become_text_and_texts_can_be_joined(do, home):
    home.add("Mail/a.docx", content=letter("Grüße"))
    home.add("Mail/b.pdf", content=numbered(2))
    do('convert(folder="Mail", format="txt"); merge(files=$1, to="all")')
    assert (home / "Mail/all.txt").read_text() == "Grüße\np1\n\np2\n"


def test_pages_and_pictures_become_pictures(do, home):
    home.add("Pictures/a.pdf", content=numbered(2))
    home.add("Pictures/b.jpg", content=photo(quartered().rotate(180), 3))
    home.add("Pictures/c.png", content=saved(quartered(), "PNG"))
    run = do('convert(folder="Pictures", format="png"); trash(files=$1.input)')
    assert home.files() == [f"Pictures/{name}.png" for name in ("a page 1", "a page 2", "b", "c")]
    assert Image.open(home / "Pictures/a page 2.png").size == (1653, 2339)
    assert corners(Image.open(home / "Pictures/b.png")) == CORNERS
    assert "c.png is already a .png file" in run.answer


def test_what_is_transparent_becomes_white_and_two_files_of_one_stem_both_get_a_name(do, home):
    for name in ("a.png", "a.webp"):
        Image.new("RGBA", (9, 9)).save(home / "Pictures" / name)
    do('convert(folder="Pictures", format="jpg")')
    assert [Image.open(home / "Pictures" / name).getpixel((4, 4)) for name in ("a.jpg", "a (2).jpg")] == [
        (255,) * 3
    ] * 2


def test_libreoffice_prints_a_document_without_fetching_what_it_links_to(do, home):
    asked = []

    class Site(http.server.BaseHTTPRequestHandler):
        def parse_request(self):
            asked.append(self.raw_requestline)

    with http.server.HTTPServer(("127.0.0.1", 0), Site) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        home.add("Desktop/private.txt", content=b"secret")
        link = 'xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href'
        body = f'<text:p>Dear Zoë<draw:frame><draw:image {link}="http://127.0.0.1:{server.server_port}/a.png"/>'
        body += f'</draw:frame></text:p><text:section text:name="s"><text:section-source {link}='
        body += f'"{(home / "Desktop/private.txt").as_uri()}"/><text:p/></text:section>'
        home.add("Documents/-a.odt", content=writer_file(body))
        home.add("Documents/b.pdf", content=paged("b"))
        run = do('merge(name="b.pdf", name="-a.odt", to="all.pdf"); split(files=$1, pages="last", to="end.pdf")')
        server.shutdown()
    assert run.status == "done", run.answer
    assert texts(home / "Documents/end.pdf")[0].startswith("Dear Zoë")
    assert b"secret" not in "".join(texts(home / "Documents/all.pdf")).encode()
    assert asked == []


def writer_file(body):
    """With the manifest and the namespace that LibreOffice insists on."""
    package = zipfile.ZipFile(io.BytesIO(open_document(body)))
    content = package.read("content.xml").replace(b"xmlns:draw:1.0", b"xmlns:drawing:1.0")
    entry = '<m:file-entry m:full-path="{}" m:media-type="{}"/>'
    entries = entry.format("/", package.read("mimetype").decode()) + entry.format("content.xml", "text/xml")
    manifest = f'<m:manifest xmlns:m="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0">{entries}</m:manifest>'
    return zipped({"mimetype": package.read("mimetype"), "content.xml": content, "META-INF/manifest.xml": manifest})


@pytest.fixture
def soffice(tmp_path, monkeypatch):
    """Leaves on the path only a LibreOffice that runs this script."""

    def install(script):
        (program := tmp_path / "soffice").write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)

    monkeypatch.setenv("PATH", str(tmp_path))
    return install


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (letter("x"), "needs LibreOffice, which is not installed"),
        (letter("x")[:900], "is damaged"),
        (ole("EncryptedPackage", b""), "is locked"),
    ],
    ids=["missing", "damaged", "locked"],
)
def test_what_libreoffice_cannot_print_is_refused_before_the_preview(do, home, soffice, content, cause):
    home.add("Documents/cv.docx", content=content)
    run = do('convert(name="cv.docx", format="pdf")', yes=False)
    assert (run.status, run.preview) == ("failed", None)
    assert cause in run.answer


def test_a_libreoffice_that_hangs_is_ended_with_what_it_started(do, home, soffice, tmp_path, monkeypatch):
    monkeypatch.setattr("desktop_agent.documents.paper.libreoffice.MOST_SECONDS", 0.5)
    soffice(f"/bin/sleep 60 & echo $! > {tmp_path}/pid; wait")
    home.add("Documents/cv.docx", content=letter("x"))
    run = do('convert(name="cv.docx", format="pdf"); trash(files=$1.input)')
    assert "did not finish cv.docx" in run.answer
    assert home.files() == ["Documents/cv.docx"]
    pid = int((tmp_path / "pid").read_text())
    assert not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE


def test_files_that_depend_on_an_unknown_count_of_pages_are_not_guessed_at(do, home, soffice):
    soffice("exit 1")
    home.add("Documents/cv.docx", content=letter("x"))
    assert "until cv.pdf is made" in do('convert(name="cv.docx", format="pdf"); split(files=$1)').answer
