import openpyxl
import pytest

from tests.automation.conftest import add, fire, propose  # noqa: F401
from tests.tables.saving import read

INVOICES = "Invoice,Customer,Amount\nINV-0011,Ann,100.00\nINV-0012,Bo,250.50\nINV-0013,Ann,75.00\n"


@pytest.fixture
def compare(do, home):
    def run(first, second, show="missing", more="", names=("invoices.csv", "payments_2026.csv")):
        for name, text in zip(names, (first, second), strict=True):
            home.add(f"Documents/{name}", content=text.encode())
        words = [name.partition("_")[0].removesuffix("s") for name in names]
        return do(f'compare(file="{words[0]}", other="{words[1]}", show="{show}"{more})')

    return run


def firsts(run):
    assert run.status == "done", run.answer
    return [line.split()[0] for line in run.results[0].text.splitlines()[1:]]


@pytest.mark.parametrize(
    "payments",
    [
        "Ref,Paid\nINV-0011,100\nINV-0012,250.5\n",
        "Bank export\n\nDatum;Referenz;Betrag\n1.3.2026;inv 11;100,00 €\n2.3.2026;INV0012;250,50 €\nSumme;;350,50 €\n",
        "Date,Text,Amount\n2026-03-13,Payment INV-0012 thanks,250.50\n2026-03-14,inv-11,100\n2026-03-15,INV-130,9\n",
        "Text,Amount\nfor INV-0011 and INV-0012,350.50\nrent 13.03.2026,900\n",
        "ID,Invoice no,Amount\n13,11,100\n14,12,200\n15,12,50.50\n",
        "Customer,Invoice,Amount\nAnn,INV-0011,-100\nBo,INV-0012,-250.50\nCy,INV-0999,-5\n",
        "Customer,Amount\nAnn,100\nBo,250.50\n",
    ],
)
def test_it_finds_the_invoice_with_no_payment(compare, payments):
    run = compare(INVOICES, payments)
    assert firsts(run) == ["INV-0013"]
    assert "amounts differ" not in run.answer


def test_it_shows_its_working_and_the_amounts_that_differ(compare):
    run = compare(INVOICES + ",Cy,5\n", "Ref,Paid\nINV-0011,90\nINV-0012,250.5\nINV-0099,1\n")
    assert run.answer == (
        "1 of 3 rows in invoices.csv has no match in payments_2026.csv. I could not check 1 row with no key.\n\n"
        "Invoice   Customer  Amount\nINV-0013  Ann        75.00\n\n"
        "Matched, but the amounts differ (1):\n"
        "Invoice   Amount in invoices  Paid in payments_2026  Difference\n"
        "INV-0011              100.00                     90      -10.00\n\n"
        "Working:\n"
        '  Key: "Invoice" = "Ref", whatever the case, spacing and leading zeros.\n'
        "  invoices.csv: 3 rows used, 1 skipped for lack of a key (line 5).\n"
        "  payments_2026.csv: 3 rows used, 0 skipped.\n"
        "  payments_2026.csv has 1 row with no match in invoices.csv.\n"
        '  Amounts: "Amount" against the sum of "Paid".'
    )


def test_a_tables_own_numbering_is_not_taken_for_the_key(compare):
    assert firsts(compare("id,Amount\n1,5\n2,6\n3,7\n", "id,invoice_id,Amount\n1,3,7\n2,1,5\n")) == ["2"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("First,Last\nAnn,Lee\nAnn,Ek\nCy,Lee\n", "First,Last\nAnn,Lee\nCy,Lee\n"),
        ("Who,Qty\nAnn,2\nCy,2\nAnn,3\nBo,1\n", "Who,Credit\nAnn,2\nBo,3\n"),
        ("No,Total\n2026-001,5\n2026-002,6\n", "Memo,Amount\ninvoice 2026/001,5\n"),
        ("Payee,Amount\nShop,5.50\nShop,9.10\nGas,40\n", "Text,Amount\nCARD SHOP,-5.50\nGas Ltd,-40\n"),
        ("No,Amount\nA-1,1\nA-3,5\nA-1,1\n", "No,Amount\nA-1,1.5\nA-1,0.5\n"),
    ],
)
def test_only_the_second_row_lacks_a_match(compare, first, second):
    assert [line.split() for line in compare(first, second).results[0].text.splitlines()[1:]] == [
        first.splitlines()[2].split(",")
    ]


def test_with_no_payments_all_are_missing(compare):
    assert len(firsts(compare(INVOICES, "Ref,Paid\n"))) == 3


def test_one_payment_settles_only_one_of_two_equal_rows(compare):
    invoices = "Customer,Amount\nAnn,10.50\nAnn,10.50\nBo,7.25\nBo,8.25\n"
    assert firsts(compare(invoices, "Name,Paid\nAnn,10.5\nBo,8.25\nBo,7.25\n")) == ["Ann"]


def test_it_asks_when_two_keys_disagree_and_takes_the_named_one(compare):
    people = ("Code,Email\nA1,a@x.org\nB2,b@x.org\nC3,c@x.org\n", "Code,Email\nA1,b@x.org\nB2,c@x.org\n")
    assert "with different results" in compare(*people).answer
    assert firsts(compare(*people, more=', by="e-mail"')) == ["A1"]
    assert firsts(compare(*people, "matched", ', by="code"')) == ["A1", "B2"]
    assert 'No column is called "size"' in compare(*people, more=', by="size"').answer


def test_it_asks_when_nothing_links_the_tables(compare):
    assert "Which one should I match on?" in compare(INVOICES, "Town,Rain\nOslo,3\n").answer


def test_changes_have_old_and_new_values_and_spellings_are_none(compare, home):
    old = "SKU;Name;Price;Since\n007;Tea;1.234,50;25.03.2026\n008;Ink;2,00;03.04.2026\n009;Pen;3,00;01.01.2026\n"
    new = "name,sku,since,price\nInk,008,2026-04-03,2.5\nTea,007,25 Mar 2026,1234.5\nCap,010,2026-01-01,4\n"
    run = compare(old, new, "changes", ', to="diff.csv"', ("old.csv", "new.csv"))
    assert run.answer.startswith("Rows from old.csv to new.csv: 1 added, 1 removed, 1 changed, 1 the same.")
    assert [(row[0], row[2], row[-1]) for row in read((home / "diff.csv").read_bytes()).rows] == [
        ("added", "010", ""),
        ("removed", "009", ""),
        ("changed", "008", "price: 2.00 → 2.5"),
    ]


@pytest.mark.parametrize(
    ("old", "new", "counts"),
    [
        ("Shop,Item,Stock\nA,x,1\nA,y,2\nB,x,3\n", "Shop,Item,Stock\nB,x,3\nA,y,9\nA,x,1\n", "0 added, 0 removed, 1 c"),
        ("Item,Stock\nx,1\ny,2\nz,3\n", "Item,Stock\nx,2\ny,3\nz,1\n", "0 added, 0 removed, 3 c"),
        ("Item,Day\nx,03/04/2026\n", "Item,Day\nx,2026-04-03\n", "0 added, 0 removed, 0 c"),
        ("Item,Price\nx,$5\ny,$6\n", "Item,Price\nx,€5\ny,6\n", "0 added, 0 removed, 1 c"),
        ("Item,N\nx,1\nx,1\n,4\n", "Item,N\nx,1\n,4\n", "0 added, 1 removed, 0 c"),
        ("Grade,N\nA+,1\nA-,2\n", "Grade,N\nA-,2\nA+,1\n", "0 added, 0 removed, 0 c"),
    ],
)
def test_rows_find_their_older_selves(compare, old, new, counts):
    assert counts in compare(old, new, "changes", names=("old.csv", "new.csv")).answer


@pytest.mark.parametrize(
    ("file", "other"),
    [
        ("invoices", "payment"),
        ("books.xlsx", "payments"),
        ("books.xlsx", "books.xlsx"),
        ("Invoices sheet of books.xlsx", "books.xlsx/Payments"),
    ],
)
def test_the_tables_may_be_sheets_of_one_workbook(do, home, file, other):
    book = openpyxl.Workbook()
    for name, rows in (("Invoices", ["A1", "A2"]), ("Payments", ["A1"])):
        page = book.create_sheet(name)
        for row in (["No", "Amount"], *([each, 5] for each in rows)):
            page.append(row)
    book.save(home / "Documents/books.xlsx")
    assert firsts(do(f'compare(file="{file}", other="{other}", show="missing")')) == ["A2"]


def test_a_job_saves_what_is_missing_by_then(add, fire, home):  # noqa: F811
    home.add("Documents/invoices.csv", "Documents/payments.csv", content=INVOICES.encode())
    plan = 'compare(file="invoices.csv", other="payments.csv", show="missing", to="Desktop/open.xlsx")'
    add("which rows of invoices.csv are not in payments.csv? Save them as Desktop/open.xlsx", plan)
    home.add("Documents/invoices.csv", content=f"{INVOICES}INV-0014,Cy,9.00\n".encode())
    assert fire().status == "done"
    assert read((home / "Desktop/open.xlsx").read_bytes(), "open.xlsx").rows == (("INV-0014", "Cy", "9"),)


@pytest.mark.parametrize("dates", [("2026-05-07", "2026-05-08"), ("07/05/2026", "08/05/2026")])
@pytest.mark.parametrize("turn", [1, -1])
def test_a_date_that_was_saved_as_a_serial_number_is_no_change(compare, dates, turn):
    tables = "Item,Due\nTea,46149\nJam,46151\n", "Item,Due\nTea,{}\nJam,{}\n".format(*dates)
    run = compare(*tables[::turn], "changes")
    assert "1 changed, 1 the same" in run.answer
    assert all(each in run.answer for each in ("2026-05-08", "2026-05-09", "is read as dates"))


def test_serial_numbers_match_dates_under_another_name(compare):
    run = compare("Date,Room\n46149,A\n46150,B\n46151,C\n", "Booking date,Guest\n2026-05-07,Ann\n2026-05-09,Bo\n")
    assert firsts(run) == ["2026-05-08"]


def test_numbers_that_are_none_of_the_other_tables_dates_stay_numbers(compare):
    run = compare("Item,Due,Cost\nTea,30000,46149\n", "Item,Due,Cost\nTea,2026-05-07,46149\n", "changes")
    assert "is read as dates" not in run.answer
    assert '"Due" may hold dates that were saved as serial numbers' in run.answer


@pytest.mark.parametrize("paid", [46149, 46000])
def test_one_amount_that_happens_to_be_a_date_leaves_the_amounts_as_they_are(compare, paid):
    owed = "Invoice,Due\nINV-1,46149\nINV-2,12000\nINV-3,25000\n"
    run = compare(owed, f"Invoice,Date,Paid\nINV-1,2026-05-07,{paid}\nINV-2,2026-05-09,11000\n")
    assert "25000" in run.answer
    assert "is read as dates" not in run.answer


def test_serial_numbers_in_both_tables_match_each_other(compare):
    booked = "Booking date,Created\n46149,2026-05-07\n46150,2026-05-09\n"
    assert firsts(compare("Date,Room\n46149,A\n46150,B\n46151,C\n", booked)) == ["46151"]


@pytest.mark.parametrize("turn", [1, -1])
def test_a_column_of_both_dates_and_serial_numbers_shows_no_false_change(compare, turn):
    tables = "Item,Due\nTea,46149\nJam,46150\nEgg,46151\n", "Item,Due\nTea,2026-05-07\nJam,2026-05-08\nEgg,46151\n"
    answer = compare(*tables[::turn], "changes").answer
    assert answer.count("is read as dates") == 2
    assert "Changed:" not in answer
