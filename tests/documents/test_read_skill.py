"""Through the gate and the child process."""

import threading
import time

import psutil
import pytest

from desktop_agent.cli.output import harmless
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Stopped, TimedOut
from desktop_agent.documents import children, reading
from tests.documents.making import at, locked_pdf, pdf, picture, saved, xlsx

LEASE = pdf(at(50, 800, "Rent is 950"), at(50, 800, "Notice is three months"))


def test_a_pdf_is_shown_page_by_page(ask, home):
    home.add("Documents/lease.pdf", content=LEASE)
    run = ask("what does lease.pdf say", 'read(name="lease.pdf")', yes=False)
    assert run.answer == "Documents/lease.pdf:\n[page 1]\nRent is 950\n\n[page 2]\nNotice is three months"


def test_a_scan_comes_with_a_warning(do, home):
    home.add("bill.png", content=saved(picture("Total due 153.40"), "PNG"))
    assert do('read(name="bill.png")').answer.startswith("bill.png:\nTotal due 153.40\n\nRead by OCR")


@pytest.mark.parametrize("encoding", ["utf_8_sig", "utf_16", "cp1252"])
def test_a_csv_file_is_shown_as_it_stands(do, home, encoding):
    home.add("a.csv", content="Straße;Größe\r\nKöln;9,50\r\n".encode(encoding))
    assert do('read(name="a.csv")').answer == "a.csv:\nStraße;Größe\nKöln;9,50"


def test_one_bad_file_is_told_and_only_the_others_go_on(do, home):
    home.add("Desktop/a.pdf", content=locked_pdf())
    home.add("Desktop/b.pdf", content=LEASE)
    run = do('read(folder="Desktop"); trash(files=$1)')
    assert "a.pdf is locked" in run.answer
    assert "Rent is 950" in run.answer
    assert home.files() == ["Desktop/a.pdf"]


def test_a_bad_file_does_not_stop_those_that_were_planned_as_later_steps(ask, home):
    home.add("a.pdf", content=locked_pdf())
    home.add("b.pdf", content=LEASE)
    answer = ask("read a.pdf and b.pdf", 'read(name="a.pdf"); read(name="b.pdf")').answer
    assert "a.pdf is locked" in answer
    assert "Rent is 950" in answer


@pytest.mark.parametrize(
    ("words", "arguments", "found"),
    [
        ("the emails", 'kind="emails"', "a.eml"),
        ("the email", 'kind="eml"', "a.eml"),
        ("the Word document", 'name="Word document"', "b.docx"),
        ("the photo spreadsheet", 'name="photo spreadsheet"', "photo.csv"),
    ],
)
def test_a_document_is_found_by_what_people_call_it(ask, home, words, arguments, found):
    home.add("Desktop/a.eml", "Desktop/b.docx", "Desktop/photo.csv", "Desktop/c.png", "Desktop/d.txt", content=b"")
    answer = ask(f"read {words} on my Desktop", f'read(folder="Desktop", {arguments})').answer
    assert answer == f"Desktop/{found} is empty."


def test_the_word_document_is_not_taken_for_several(do, home):
    home.add("Desktop/a.docx", "Desktop/b.docx")
    assert do('move(folder="Desktop", name="Word document", to="Documents")').status == "question"


def test_a_reader_that_crashes_fails_one_file(do, home, monkeypatch):
    monkeypatch.setattr(reading, "_WORKER", "no_such_module")
    home.add("Desktop/crash.pdf", content=LEASE + bytes(1_000_000))
    home.add("Desktop/notes.md", content=b"# Keys")
    answer = do('read(folder="Desktop")').answer
    assert "Reading crash.pdf broke off" in answer
    assert "# Keys" in answer


def test_a_run_that_read_nothing_has_failed(do, home):
    home.add("a.pdf", content=locked_pdf())
    run = do('read(name="a.pdf")')
    assert (run.status, "a.pdf is locked" in run.answer) == ("failed", True)


def test_an_oversized_file_is_refused_unread(do, home):
    with (home / "a.pdf").open("wb") as file:
        file.write(LEASE)
        file.truncate(300_000_000)
    assert "a.pdf is over 200" in do('read(name="a.pdf")').answer


def test_a_sheet_that_would_fill_the_memory_fails_alone(do, home):
    book = xlsx(A=[["x"]])
    book["A"]["XFD1048576"] = "stray"
    home.add("a.xlsx", content=saved(book))
    assert "a.xlsx spans over 5,000,000 cells" in do('read(name="a.xlsx")').answer


def test_a_link_to_a_protected_document_is_not_followed(do, home):
    home.add(".ssh/keys.pdf", content=LEASE)
    (home / "Desktop/a.pdf").symlink_to(home / ".ssh/keys.pdf")
    assert do('read(name="Desktop/a.pdf")').status == "denied"


def test_control_characters_do_not_reach_the_terminal(do, home):
    home.add("a.html", content="<p>Pay\x1b[2J 10\u202e05".encode())
    assert harmless(do('read(name="a.html")').answer) == "a.html:\nPay\\x1b[2J 10\\u202e05"


@pytest.mark.parametrize("error", [Stopped, TimedOut])
def test_stop_and_the_time_limit_end_the_reader(error):
    page = picture("Total due 153.40")
    content = saved(page, "TIFF", save_all=True, append_images=[page] * 60)
    before, began = set(psutil.Process().children()), time.monotonic()
    deadline = Deadline().within(0.3) if error is TimedOut else Deadline()
    if error is Stopped:
        threading.Timer(0.3, deadline.stop.set).start()
    with pytest.raises(error):
        reading.document(content, "a.tif", (), deadline)
    assert time.monotonic() - began < 2
    assert set(psutil.Process().children()) <= before


def test_one_process_reads_a_batch_and_is_replaced_if_it_dies():
    def read(text):
        return reading.document(pdf(at(50, 800, text)), "a.pdf", (), Deadline()).parts[0].text

    children.dismiss()
    before = set(psutil.Process().children())
    assert [read("first of a batch"), read("second of a batch")] == ["first of a batch", "second of a batch"]
    (parser,) = set(psutil.Process().children()) - before
    parser.kill()
    assert read("third of a batch") == "third of a batch"
    children.dismiss()
    assert set(psutil.Process().children()) <= before
