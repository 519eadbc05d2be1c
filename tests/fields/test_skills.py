"""extract, rename_by and total, through the real gate, preview and undo."""

import csv
from datetime import datetime

import openpyxl
import pytest

from desktop_agent.skills.fields import batch
from tests.automation.conftest import add, fire, propose  # noqa: F401
from tests.documents.making import at, locked_pdf, pdf, zipped

EXTRACT = 'extract(folder="Scans", field="date", field="supplier", field="total", field="invoice number", to="{}")'
RENAME = 'rename_by(folder="Scans", field="date", field="vendor")'


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_folder_goes_into_a_workbook_with_typed_cells_and_their_lines(do, home, bill, agent):
    bill("Scans/a.txt", vendor="=SUM(A1) Ltd")
    home.add("Scans/b.pdf", content=pdf(at(50, 800, "From: Globex Inc"), at(50, 800, "Total: 7.50")))
    home.add("Scans/locked.pdf", content=locked_pdf())
    run = do(EXTRACT.format("out.xlsx"))
    sheet = openpyxl.load_workbook(home / "out.xlsx").active
    header, first, second = sheet.values
    assert header[:6] == ("file", "date", "supplier", "total", "invoice number", "date source")
    assert first[:5] == ("a.txt", datetime(2026, 3, 4), "=SUM(A1) Ltd", 120, "00042")
    assert (sheet["C2"].data_type, "$" in sheet["D2"].number_format) == ("s", True)
    assert (second[7], second[9]) == ("page 2: Total: 7.50", "date: not found. invoice number: not found.")
    assert "1 document to check, 1 file not read." in run.answer
    assert "total: 7.50  ← page 2: “Total: 7.50”" in run.answer
    assert "Not read:\n  locked.pdf" in run.answer
    agent.undo(run.id)
    assert not (home / "out.xlsx").exists()


@pytest.mark.parametrize("name", ["out.csv", "Scans/out.xlsx"])
def test_a_second_run_adds_only_what_is_new(do, home, bill, name):
    bill("Scans/a.txt")
    bill("Scans/b.txt", day="03/04/2026", total="")
    do(EXTRACT.format(name))
    before = (home / name).read_bytes()
    assert (do(EXTRACT.format(name)).status, (home / name).read_bytes()) == ("done", before)
    bill("Scans/c.txt", number="43")
    do(EXTRACT.format(name))
    files = [each["file"] for each in rows(home / name)] if "csv" in name else None
    files = files or [each.value for each in openpyxl.load_workbook(home / name).active["A"][1:]]
    assert files == ["a.txt", "b.txt", "c.txt"]


def test_a_corrected_row_does_not_come_back_and_another_currency_holds_up_nothing_else(do, home, bill):
    bill("Scans/a.txt", day="03/04/2026")
    do(EXTRACT.format("out.csv"))
    (home / "out.csv").write_bytes((home / "out.csv").read_bytes().replace(b"03/04/2026", b"2026-04-03", 1))
    bill("Scans/b.txt", total="7,50 €")
    bill("Scans/c.txt")
    assert "in another currency:\n  b.txt: €7.50" in do(EXTRACT.format("out.csv")).answer
    found = [(each["file"], each["date"]) for each in rows(home / "out.csv")]
    assert found == [("a.txt", "2026-04-03"), ("c.txt", "2026-03-04")]


def test_a_ledger_is_found_where_it_lies_and_filled_under_its_own_names(do, home, bill):
    bill("Scans/a.txt")
    home.add("Documents/ledger.csv", content=b"Invoice No,Vendor,Amount\n17,Globex,$5.00\n")
    do(EXTRACT.format("ledger.csv"))
    added = rows(home / "Documents/ledger.csv")[-1]
    assert (added["Invoice No"], added["Vendor"], "120" in added["Amount"]) == ("00042", "Acme Ltd", True)
    assert not (home / "ledger.csv").exists()


def test_a_text_is_read_and_a_lone_value_is_handed_on(do, home, bill):
    bill("a.txt")
    do('read(name="a.txt"); extract(text=$1, field="invoice number"); write(file="n.txt", text=$2)')
    assert (home / "n.txt").read_text() == "00042\n"


def test_only_the_files_that_were_read_go_on(do, home, bill):
    bill("Scans/a.txt")
    home.add("Scans/broken.pdf", "Scans/empty.txt", content=b"")
    do('extract(folder="Scans", field="total", to="t.csv"); move(files=$1.input, to="Documents")')
    assert home.files() == ["Documents/a.txt", "Scans/broken.pdf", "Scans/empty.txt", "t.csv"]


def test_nothing_is_written_if_nothing_could_be_read(do, home):
    home.add("Scans/locked.pdf", content=locked_pdf())
    run = do(EXTRACT.format("out.csv"))
    assert (run.status, "password" in run.answer, home.files()) == ("failed", True, ["Scans/locked.pdf"])


def test_a_table_cannot_have_any_name(do, bill):
    bill("Scans/a.txt")
    assert do(EXTRACT.format("out.pdf")).status == "question"


@pytest.mark.parametrize(("word", "reply"), [("invoices", "$120.00"), ("globex", "No files in Scans matched")])
def test_a_word_for_what_the_documents_are_need_not_be_in_their_names(do, bill, word, reply):
    bill("Scans/0001.txt")
    assert reply in do(f'total(folder="Scans", match="{word}")').answer


def test_too_many_files_are_refused_before_any_is_read(do, bill, model, monkeypatch):
    monkeypatch.setattr(batch, "MOST_FILES", 1)
    bill("Scans/a.txt")
    bill("Scans/b.txt")
    assert "1 at most" in do('total(folder="Scans")').answer
    assert all(each.role != "clerk" for each in model.prompts)


def test_a_model_with_no_adapter_gets_worked_examples(do, bill, model):
    bill("a.txt")
    do('total(name="a.txt")')
    assert [bool(each.system and each.examples) for each in model.prompts if each.role == "clerk"] == [True]


def test_renaming_numbers_clashes_leaves_doubts_and_can_be_repeated_and_undone(do, home, bill, agent):
    bill("Scans/a.txt")
    bill("Scans/b.txt", total="$1.00")
    bill("Scans/c.txt", day="03/04/2026")
    bill("Scans/d.txt", vendor="")
    before, run = home.files(), do(RENAME)
    after = ["Scans/2026-03-04 Acme Ltd (2).txt", "Scans/2026-03-04 Acme Ltd.txt", "Scans/c.txt", "Scans/d.txt"]
    assert home.files() == after
    assert 'c.txt: date: "03/04/2026" could be' in run.answer
    assert "d.txt: vendor: not found." in run.answer
    assert ("2 files had the right name already" in do(RENAME).answer, home.files()) == (True, after)
    agent.undo(run.id)
    assert home.files() == before


def test_the_preview_shows_every_new_name(do, bill):
    for number in range(45):
        bill(f"Scans/{number}.txt", number=f"A-{number}00")
    run = do('rename_by(folder="Scans", field="invoice number")', yes=False)
    assert run.status == "waiting"
    assert all(f"Scans/A-{number}00.txt" in run.answer for number in range(45))


@pytest.mark.parametrize(
    ("name", "subject", "new"),
    [
        ("a.txt", "../../.ssh/keys", "ssh-keys.txt"),
        ("a.txt", "-rf \u202egpj\\x?", "rf gpj-x.txt"),
        ("a.txt", "Nul", "_Nul.txt"),
        ("a.txt", "发" * 100, "发" * 60 + ".txt"),
        ("a", "run.desktop", "run desktop"),
    ],
)
def test_a_document_chooses_neither_a_folder_nor_an_extension(do, home, name, subject, new):
    home.add(f"Scans/{name}", content=f"Subject: {subject}".encode())
    do('rename_by(folder="Scans", field="subject")')
    assert home.files() == [f"Scans/{new}"]


def test_totals_are_summed_for_each_currency_with_credit_notes_negative(do, bill):
    bill("Scans/a.txt", total="$0.10")
    bill("Scans/a copy.txt", total="$0.10")
    bill("Scans/b.txt", total="USD 1,000.20")
    bill("Scans/c.txt", total="$100.00", title="Credit Note")
    bill("Scans/d.txt", total="1.200,00 €")
    answer = do('total(folder="Scans")').answer
    assert answer.startswith("Total of 4 documents in Scans: $900.30 and €1200.00.")
    assert "c.txt: -$100.00 [a credit note, so negative]  ← “Total: $100.00”" in answer
    assert "Counted once:" in answer


def test_a_partial_sum_says_so_also_to_a_later_step(do, home, bill):
    bill("Scans/a.txt")
    bill("Scans/b.txt", total="")
    bill("Scans/c.txt", total="1,234")
    home.add("Scans/locked.pdf", content=locked_pdf())
    left = do('total(folder="Scans"); write(file="sum.txt", text=$1)').answer.partition("Not counted:")[2]
    assert (home / "sum.txt").read_text() == "Partial total, of only 1 of 4 files in Scans: $120.00.\n"
    assert all(name in left for name in ("b.txt", "c.txt", "locked.pdf"))


def test_a_spreadsheet_is_not_taken_for_an_invoice(do, home):
    home.add("sales.csv", content=b"item,Total\nink,5.00\n")
    run = do('total(name="sales.csv")')
    assert (run.status, "Which column" in run.answer) == ("question", True)


def test_files_that_an_earlier_step_moved_or_unpacked_are_totalled(do, home, bill):
    bill("Downloads/a.txt")
    assert "$120.00" in do('move(folder="Downloads", to="Tax"); total(files=$1)').answer
    home.add("b.zip", content=zipped({"b.txt": "Total: $7.00"}))
    assert "$7.00" in do('unzip(name="b.zip"); total(files=$1)').answer


@pytest.mark.parametrize(
    ("plan", "made"),
    [
        ('move(folder="Scans", match="invoices", to="Tax"); total(files=$1)', "Tax/invoice 2.txt"),
        (RENAME, "Scans/2026-03-04 Acme 2.txt"),
        (EXTRACT.format("Documents/out.xlsx"), "Documents/out.xlsx"),
        (EXTRACT.format("ledger.csv"), "Documents/ledger.csv"),
    ],
)
def test_each_runs_as_a_job_on_files_that_come_later(do, add, fire, home, bill, plan, made):  # noqa: F811
    home.add("Scans/", "Tax/")
    home.add("Documents/ledger.csv", content=b"date,supplier,total\n2026-01-01,Globex,5.00\n")
    add("as planned", plan)
    for number in (1, 2):
        bill(f"Scans/invoice {number}.txt", vendor=f"Acme {number}", total=f"${number}.00")
        run = fire()
        assert run.status == "done", run.answer
    assert made in home.files()
    assert "$2.00" in run.answer or plan == RENAME
