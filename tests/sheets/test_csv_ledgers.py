import pytest

from desktop_agent.core.errors import Failed

NEW = "amount,item,date\n1234.5,Desk,2026-05-07\n"


@pytest.mark.parametrize(
    ("old", "added"),
    [
        ("Date,Item,Amount\n2026-04-25,Tea,5.00\n", "2026-05-07,Desk,1234.50\n"),
        ("Books 2026\r\n\r\nDATE;ITEM;AMOUNT\r\n25.04.2026;Tea;2.005,00 €\r\n", "07.05.2026;Desk;1.234,50 €\r\n"),
        ('Date,Item,Amount\n4/25/26,Tea,"$2,005.00"', '\n5/7/26,Desk,"$1,234.50"\n'),
        ('"Date","Item","Amount"\n"25-Apr-26","Tea",5.25\n', '"07-May-26","Desk",1234.50\n'),
        ("Date\tItem\tAmount\n3. März 2026\tTea\t5,25\n", "7. Mai 2026\tDesk\t1234,50\n"),
        ('Date,Item,Amount\n"April 25th, 2026","Tea\nand cake",5.25\n', '"May 7th, 2026",Desk,1234.50\n'),
        ("sep=;\nDate;Item;Amount;\n2026年4月25日;Tea;5.25;\n", "2026年5月7日;Desk;1234.50;\n"),
        ("Date;Item;Amount\n", "2026-05-07;Desk;1234,5\n"),
        ("Date,Item,Amount\n03/04/2026,Tea,5.25\n", "2026-05-07,Desk,1234.50\n"),
    ],
)
def test_a_row_is_written_as_the_ledger_writes_its_own_and_only_once(extend, old, added):
    new, _ = extend(old, NEW)
    assert new == old + added
    assert extend(new, NEW)[0] == new


@pytest.mark.parametrize(
    ("old", "rows", "added"),
    [
        ("46137,Tea", "2026-04-25,Tea\n2026-05-07,Ink", "46149,Ink"),
        ("25.04.2026,Tea", "46137,Tea\n46149,Ink", "07.05.2026,Ink"),
    ],
)
def test_dates_that_one_side_has_as_serial_numbers_are_not_added_twice(extend, old, rows, added):
    new, notes = extend(f"Date,Item\n{old}\n", f"Date,Item\n{rows}\n")
    assert (new, "serial numbers" in notes) == (f"Date,Item\n{old}\n{added}\n", True)


def test_a_number_far_from_the_ledgers_dates_stays_a_number(extend):
    new, notes = extend("Item,Due\nTea,2026-04-25\n", "Item,Due\nInk,12026\n")
    assert (new.endswith("Ink,12026\n"), "holds dates" in notes) == (True, True)


@pytest.mark.parametrize("encoding", ["utf_8", "utf_8_sig", "utf_16", "cp1252"])
def test_it_keeps_its_encoding(extend, encoding):
    old = "Straße;Betrag\r\nGrüner Weg;5,00\r\nKönigsallee;7,00\r\n"
    new, _ = extend(old.encode(encoding), "Straße,Betrag\nMühle,2\n")
    assert new == f"{old}Mühle;2,00\r\n".encode(encoding)


def test_a_typed_total_stays_beneath_and_is_brought_up_to_date(extend):
    new, notes = extend("Item;Amount\nTea;5,00\nInk;(2,00)\n\nTotal;3,00\nVAT;0,57\n", "Item,Amount\nRefund,-1.5\n")
    assert new == "Item;Amount\nTea;5,00\nInk;(2,00)\nRefund;(1,50)\n\nTotal;1,50\nVAT;0,57\n"
    assert "Line 7 has typed figures" in notes


def test_the_last_subtotal_and_the_grand_total_grow(extend):
    old = "Item,Amount\na,1\nb,2\nSubtotal,3\nc,10\nd,20\nSubtotal,30\nGrand total,33\n"
    assert extend(old, "Item,Amount\ne,5\n")[0].endswith("Subtotal,3\nc,10\nd,20\ne,5\nSubtotal,35\nGrand total,38\n")


def test_a_record_that_happens_to_be_the_sum_is_not_rewritten(extend):
    old = "Item,Amount\na,100.25\nb,100.25\nc,200.50\n"
    assert extend(old, "Item,Amount\nc,200.5\nd,1\n")[0] == old + "d,1.00\n"


def test_formulas_in_a_csv_file_follow(extend):
    old = "Item,Net,Gross\na,1,=B2*2\nb,2,=B3*2\nTotal,=SUM(B2:B3),=SUM(C2:C3)\n"
    assert extend(old, "Item,Net\nc,4\n")[0].endswith("c,4,=B4*2\nTotal,=SUM(B2:B4),=SUM(C2:C4)\n")


@pytest.mark.parametrize(
    ("old", "rows", "added"),
    [
        ("Item,Rate\na,7%\n", "Item,Rate\nb,0.19\n", "b,19%\n"),
        ("Item,Rate (%)\na,7\n", "Item,Rate (%)\nb,19%\n", "b,19\n"),
        ("Item,Code\na,7\n", "Item,Code\na,007\nb,008\n", "b,008\n"),
    ],
)
def test_a_value_in_another_form_is_the_same_value(extend, old, rows, added):
    assert extend(old, rows)[0] == old + added
    assert extend(old + added, rows)[0] == old + added


def test_twins_are_not_lost(extend):
    old = "Item,Amount\nTea,5.00\n"
    assert extend(old, "item,amount\nTEA,5\nTea,5\nInk,2\nInk,2\n")[0] == old + "Tea,5.00\nInk,2.00\nInk,2.00\n"


def test_shared_rows_settle_a_ledger_of_ambiguous_dates(extend):
    old = "Date,Item,Amount\n03/04/2026,Tea,5\n"
    assert extend(old, "Date,Item,Amount\n2026-04-03,Tea,5\n2026-04-09,Ink,2\n")[0] == old + "09/04/2026,Ink,2\n"


def test_text_stays_text_and_is_known_again(extend):
    rows = "Code,Note\n008,=1+1\n"
    new, _ = extend("Code,Note\n007,Tea\n", rows)
    assert (new, extend(new, rows)[0]) == ("Code,Note\n007,Tea\n008,'=1+1\n", new)


def test_other_columns_are_told(extend):
    new, notes = extend(
        "Date,Supplier,Amount (EUR),Paid\n2026-01-02,A,5,yes\n", "Date,Vendor,Total,File\n2026-01-03,B,6,b.pdf\n"
    )
    assert new.endswith("2026-01-03,B,6,\n")
    assert '"Total" went into the column "Amount (EUR)"' in notes
    assert 'ledger has no such column: "File"' in notes
    assert 'rows have no such column: "Paid"' in notes


def test_text_in_a_column_of_numbers_is_told(extend):
    assert 'holds numbers, but got 1 cell such as "about 5"' in extend("Item,Sum\na,1\n", "Item,Sum\nb,about 5\n")[1]


def test_an_ambiguous_date_that_has_no_file_to_mend_is_entered_as_written(extend):
    new, notes = extend("Date,Item\n2026-01-02,a\n", "Date,Item\n03/04/2026,b\n", is_strict=False)
    assert new.endswith("03/04/2026,b\n")
    assert "could be 3 April 2026 or 4 March 2026" in notes


@pytest.mark.parametrize(
    ("old", "rows", "cause"),
    [
        ("Date,Item,Amount\n2026-01-02,a,5\n", "Date,Who,Hours\n2026-01-03,b,6\n", 'the rows have "Date", "Who"'),
        ("Item,Amount\na,$5\n", "Item,Amount\nb,€6\n", r"is in \$, and the rows have €"),
        ("Item,Rate\na,5%\n", "Item,Rate\nb,19\n", "plain numbers"),
        ("Item,Amount\na,5.25\n", 'Item,Amount\nb,"1,234"\n', "could be 1234 or 1.234"),
        ("Item;Amount\na;1,234\n", "Item,Amount\nb,2.5\n", "could be 1234 or 1.234"),
        ("Date,Item\n2026-01-02,a\n", "Date,Item\n03/04/2026,b\n", "could be 3 April"),
        ("Item,Amount\na,5\nb,6\nTotal,50\n", "Item,Amount\nc,1\n", "may be a total or a record"),
        ("Straße;Nr\nGrüner Weg;5\nKönigsallee;7\n".encode("cp1252"), "Straße,Nr\n北京,2\n", "cannot hold"),
        ("<table><tr><td>Item<td>Amount<tr><td>a<td>5</table>", "Item,Amount\nb,1\n", "CSV and .xlsx only"),
    ],
)
def test_what_could_go_in_wrongly_is_refused(extend, old, rows, cause):
    with pytest.raises(Failed, match=cause):
        extend(old, rows)
