"""The shipped skills that work on files, from their YAML to the disk."""

import io
import re
from datetime import datetime

import openpyxl
import pytest
import yaml
from PIL import ExifTags, Image

from desktop_agent.core.homes import bundled

SALES = """Region,Code,Amount,Units
North,007,"$1,234.50",1
A|*B*,012,$0.10,n/a
North,013,$0.20,4
"""


@pytest.fixture
def run(agent, home):
    def run_skill(name, yes=True, **values):
        return agent.run_skill(name, values, home.path, yes=yes)

    return run_skill


def photo(taken="", form="JPEG", edited=""):
    exif = Image.Exif()
    exif[ExifTags.Base.DateTime] = edited
    if taken:
        exif[ExifTags.IFD.Exif] = {ExifTags.Base.DateTimeOriginal: taken}
    Image.new("RGB", (8, 8)).save(content := io.BytesIO(), form, exif=exif.tobytes())
    return content.getvalue()


def rows(report):
    return [re.split(r" *(?<!\\)\| *", line)[1:-1] for line in report.read_text().splitlines() if line.startswith("|")]


@pytest.mark.parametrize("path", sorted(bundled("skills").glob("*.yaml")), ids=lambda path: path.stem)
def test_each_can_be_found_in_english_and_chinese(path):
    examples = yaml.safe_load(path.read_text("utf-8"))["examples"]
    assert 4 <= len(examples) <= 6
    assert any(re.search("[一-鿿]", each) for each in examples)


def test_tidying_sorts_by_type_and_leaves_unfinished_downloads(run, home):
    unfinished = ["b.zip", "b.Xy12_abc.zip.part", "c.iso", "c.iso.aria2", "d.mp4.crdownload", "e.pdf", "e.pdf.part"]
    staying = [f"Downloads/{name}" for name in (*unfinished, ".hidden", "Trip/x.jpg")]
    home.add("Downloads/a.pdf", "Downloads/cat.jpg", *staying)
    home.add("Downloads/growing.tar", days=0)
    done = run("tidy-downloads")
    moved = ["Downloads/Documents/a.pdf", "Downloads/Images/cat.jpg"]
    assert home.files() == sorted([*staying, *moved, "Downloads/growing.tar"])
    assert "Left 8 files alone" in done.answer
    before = home.files()
    assert run("tidy-downloads").status == "done"
    assert home.files() == before


def test_tidying_waits_for_an_approval_and_can_be_undone(run, agent, home):
    home.add("Desktop/a.pdf")
    waiting = run("tidy-downloads", yes=False, folder="Desktop", by="year")
    assert "Desktop/2026/a.pdf" in waiting.answer
    assert home.files() == ["Desktop/a.pdf"]
    agent.answer(waiting.id, True)
    assert home.files() == ["Desktop/2026/a.pdf"]
    agent.undo()
    assert home.files() == ["Desktop/a.pdf"]


def test_a_preview_lists_the_unfinished_downloads_line_by_line(agent, home):
    home.add("Downloads/a.part", "Downloads/b.part", "Desktop/c.pdf")
    agent.library.own.mkdir(exist_ok=True)
    (agent.library.own / "both.yaml").write_text(
        "version: 1\nsteps: [tidy-downloads: {folder: Downloads}, tidy-downloads: {folder: Desktop}]"
    )
    assert "downloading:\n    a.part\n    b.part\n" in agent.run_skill("both", {}, home.path).answer


def test_a_backup_is_dated_and_never_replaces_another(run, home):
    home.add("Documents/a.txt", "Documents/.notes", "Documents/Tax/b.txt")
    assert "3 files" in run("backup-folder").answer
    run("backup-folder")
    for name in ("Documents 2026-06-17", "Documents 2026-06-17 (2)"):
        assert (home / f"Backups/{name}/Tax/b.txt").read_text() == "Documents/Tax/b.txt"
        assert (home / f"Backups/{name}/.notes").exists()


def test_the_backup_of_a_link_holds_the_files(run, home):
    home.add("Documents/Work/a.txt")
    (home / "Shortcut").symlink_to(home / "Documents/Work")
    run("backup-folder", folder="Shortcut", to="Desktop")
    assert home.files() == ["Desktop/Shortcut 2026-06-17/a.txt", "Documents/Work/a.txt"]


def test_a_backup_does_not_go_inside_its_folder(run, home):
    home.add("Documents/a.txt")
    assert "cannot go inside" in run("backup-folder", to="Documents/Old").answer
    assert home.files() == ["Documents/a.txt"]


def test_duplicates_go_by_content_and_nothing_is_changed(run, home):
    home.add("Documents/a.bin", "Downloads/b.bin", "Pictures/Old/c.bin", content=b"x" * 2000)
    home.add("Desktop/a.bin", content=b"x" * 1999 + b"y")
    home.add("Music/one", "Music/two", content=b"z" * 500)
    home.add("Desktop/empty", "Music/empty", content=b"")
    (home / "Desktop/link.bin").symlink_to(home / "Documents/a.bin")
    before = home.files()
    done = run("find-duplicates", yes=False)
    assert "2 groups" in done.answer
    assert "wasting 4.5 kB" in done.answer
    assert "Pictures/Old/c.bin" in done.answer
    assert "Desktop" not in done.answer
    assert home.files() == before
    assert "no duplicates" in run("find-duplicates", folder="Desktop").answer


def test_photos_go_by_the_date_taken_and_the_undated_stay(run, home):
    for form in ("JPEG", "PNG", "WEBP", "TIFF"):
        home.add(f"Pictures/a.{form.lower()}", content=photo("2021:03:04 10:00:00", form))
    home.add("Pictures/edited.jpg", content=photo(edited="2020:01:01 10:00:00"))
    home.add("Pictures/unset.jpg", content=photo("0000:00:00 00:00:00"))
    home.add("Pictures/broken.jpg", content=photo("2021:03:04 10:00:00")[:45])
    home.add("Pictures/notes.txt", "Pictures/2021-03/a.png")
    done = run("sort-photos")
    dated = [f"2021-03/{name}" for name in ("a (2).png", "a.jpeg", "a.png", "a.tiff", "a.webp")]
    assert home.files() == [
        f"Pictures/{each}" for each in (*dated, "broken.jpg", "edited.jpg", "notes.txt", "unset.jpg")
    ]
    assert "Sorted 4 photos" in done.answer
    assert "Left 3 photos in place" in done.answer


def test_a_report_is_exact_and_keeps_text_as_text(run, home):
    home.add("Documents/sales.csv", content=SALES.encode())
    done = run("spreadsheet-report", file="sales.csv", by="region")
    table = rows(home / "Documents/sales report.md")
    assert [r"Amount (\$)", "3", "0", "1234.80", "411.60", "0.10", "1234.50"] in table
    assert ["Units", "2", "1", "5", "2.50", "1", "4"] in table
    assert ["North", "2", "0", "1234.70", "617.35", "0.20", "1234.50"] in table
    assert [r"A\|\*B\*", "0", "1", "-", "-", "-", "-"] in table
    assert "3 rows, 2 numeric columns, 1 cell skipped" in done.answer
    assert '"Code" holds codes' in done.answer


def test_a_report_is_previewed_and_can_be_plain_text(run, agent, home):
    content = "Posten;Betrag\na;1.234,50 €\nb;99999999999999999999999999999,01 €\nSumme;1 €\n"
    home.add("Documents/kosten.csv", content=content.encode())
    waiting = run("spreadsheet-report", yes=False, file="kosten.csv", to="Desktop/kosten.txt")
    assert "Write Desktop/kosten.txt" in waiting.answer
    assert "Left out as a row of totals" in agent.answer(waiting.id, True).answer
    assert re.search(
        r"Betrag \(€\) +2 +0 +100000000000000000000000001233\.51 ", (home / "Desktop/kosten.txt").read_text()
    )


def test_an_ambiguous_column_is_named_and_can_be_settled(run, home):
    home.add("Documents/a.csv", content=b"Item;Weight\nx;1,250\ny;2\n")
    assert '"Weight" is ambiguous' in run("spreadsheet-report", file="a.csv").answer
    assert not rows(home / "Documents/a report.md")
    run("spreadsheet-report", file="a.csv", decimal="comma")
    assert rows(home / "Documents/a report (2).md")[-1][3] == "3.250"


def test_a_workbook_is_reported_on(run, home):
    book = openpyxl.Workbook()
    for row in (["Day", "Litres"], [datetime(2026, 1, 2), 1.125], [datetime(2026, 1, 3), 2]):
        book.active.append(row)
    book.save(home / "Documents/fuel.xlsx")
    run("spreadsheet-report", file="fuel.xlsx")
    assert rows(home / "Documents/fuel report.md")[2:] == [["Litres", "2", "0", "3.125", "1.563", "1.125", "2.000"]]


@pytest.mark.parametrize(("values", "told"), [({"by": "Town"}, "Region or Code"), ({"to": "a.pdf"}, ".md or .txt")])
def test_a_report_that_cannot_be_made_is_not_written(run, home, values, told):
    home.add("Documents/sales.csv", content=SALES.encode())
    assert told in run("spreadsheet-report", file="sales.csv", **values).answer
    assert home.files() == ["Documents/sales.csv"]
