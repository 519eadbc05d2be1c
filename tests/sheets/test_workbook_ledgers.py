import io
import zipfile
from datetime import date, datetime

import formualizer
import openpyxl
import PIL.Image
import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment
from openpyxl.drawing.image import Image
from openpyxl.formatting.rule import CellIsRule
from openpyxl.styles import Font
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.formula import ArrayFormula
from openpyxl.worksheet.table import Table

from desktop_agent.core.cells import UNCALCULATED
from desktop_agent.core.errors import Failed, Question
from desktop_agent.documents.writing.ledger.references import Growth
from tests.tables.saving import read, saved

NEW = "net,item,date\n30,=cmd,2026-05-07\n40,007,2026-05-08\n"


def book_of(*rows):
    book = openpyxl.Workbook()
    book.active.title = "My books"
    for row in rows:
        book.active.append(row)
    return book


def ledger():
    book = book_of(
        ["Books 2026", None, None, 0.5],
        [],
        ["Date", "Item", "Net", "Gross", "Balance"],
        [date(2026, 4, 1), "Tea", 10, "=C4*(1+$D$1)", "=SUM(C$4:C4)"],
        [date(2026, 4, 2), "Ink", 20, "=C5*(1+$D$1)", "=SUM(C$4:C5)"],
        ["Total", None, "=SUM(C4:C5)", "=SUM(D4:D5)"],
    )
    book.active["C5"].font, book.active["C5"].number_format = Font(italic=True), "#,##0.00"
    book.create_sheet("Summary").append(["Net", "='My books'!C6", "=SUM('My books'!$D$4:$D$5)", "=A6"])
    return book


def edited(content, part, *pairs):
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(new := io.BytesIO(), "w") as packed:
        for name in {*old.namelist(), part}:
            text = old.read(name) if name in old.namelist() else b""
            for before, after in pairs if name == part else ():
                assert before in text
                text = text.replace(before, after)
            packed.writestr(name, text)
    return new.getvalue()


def opened(content, **options):
    return openpyxl.load_workbook(io.BytesIO(content), **options)


def column(content, letter, **options):
    return [cell.value for cell in opened(content, **options).active[letter]]


@pytest.fixture
def add(extend):
    return lambda book, rows=NEW: extend(book if isinstance(book, bytes) else saved(book), rows, "books.xlsx")


def test_rows_go_above_the_total_with_the_formulas_and_styles_of_their_neighbours(add):
    new, _ = add(ledger())
    page, summary = opened(new).worksheets
    assert [cell.value for cell in page[7]] == [datetime(2026, 5, 8), "007", 40, "=C7*(1+$D$1)", "=SUM(C$4:C7)"]
    assert (page["E5"].value, page["C8"].value, page["B6"].data_type) == ("=SUM(C$4:C5)", "=SUM(C4:C7)", "s")
    assert (page["C7"].font.italic, page["C7"].number_format) == (True, "#,##0.00")
    assert [cell.value for cell in summary[1]][1:] == ["='My books'!C8", "=SUM('My books'!$D$4:$D$7)", "=A6"]
    assert add(new)[0] == new


def test_stored_values_are_up_to_date(add):
    new, _ = add(formualizer.recalculate_xlsx_bytes(saved(ledger()))["bytes"])
    table = read(new, "books.xlsx")
    assert table.rows[-1] == ("2026-05-08", "007", "40", "60", "100")
    assert 'Left out as a row of totals: line 8, "Total, 100, 150".' in table.notes
    assert opened(new, data_only=True)["Summary"]["C1"].value == 150


@pytest.mark.parametrize("formula", [b"IFERROR(MYSUM(C4:C5),TODAY())", b"SUM(C4:C5)+1"], ids=["unknown", "disputed"])
def test_a_value_that_cannot_be_worked_out_is_dropped_and_never_left_stale(add, formula):
    calculated = formualizer.recalculate_xlsx_bytes(saved(ledger()))["bytes"]
    new, notes = add(edited(calculated, "xl/worksheets/sheet1.xml", (b"SUM(C4:C5)", formula)))
    assert [row[3] for row in read(new, "books.xlsx").rows] == ["15", "30", UNCALCULATED, UNCALCULATED]
    assert (column(new, "C", data_only=True)[-1], opened(new, data_only=True)["Summary"]["B1"].value) == (None, None)
    assert "until you open and save it" in notes


def test_all_else_in_the_workbook_is_kept_and_follows(add):
    book = ledger()
    page, chart = book.active, BarChart()
    chart.add_data(Reference(page, 3, 4, 3, 5))
    page.add_chart(chart, "A10")
    PIL.Image.new("RGB", (4, 4)).save(picture := io.BytesIO(), "png")
    page.add_image(Image(picture), "H1")
    page.add_data_validation(DataValidation("decimal", "0", operator="greaterThan", sqref="C4:C5"))
    page.conditional_formatting.add("D4:D5", CellIsRule("greaterThan", ["$C$6"]))
    page.merge_cells("A6:B6")
    page["C6"].comment, page.auto_filter.ref, page.print_area = Comment("checked", "Ann"), "A3:E5", "A1:E6"
    book.defined_names["Nets"] = DefinedName("Nets", attr_text="'My books'!$C$4:$C$5")
    old = edited(saved(book), "customXml/item1.xml", (b"", b"<unknown/>"))
    new, _ = add(old)
    page = (book := opened(new)).active
    assert (page._charts[0].series[0].val.numRef.f, page._charts[0].anchor._from.row) == ("'My books'!$C$4:$C$7", 11)
    assert str(page.data_validations.dataValidation[0].sqref) == "C4:C7"
    assert [(str(each.sqref), each.rules[0].formula) for each in page.conditional_formatting] == [("D4:D7", ["$C$8"])]
    assert (str(page.merged_cells), page["C8"].comment.text, page.auto_filter.ref) == ("A8:B8", "checked", "A3:E7")
    assert (book.defined_names["Nets"].value, page.print_area) == ("'My books'!$C$4:$C$7", "'My books'!$A$1:$E$8")
    before, after = (zipfile.ZipFile(io.BytesIO(each)) for each in (old, new))
    assert set(before.namelist()) == set(after.namelist())
    assert all(before.read(each) == after.read(each) for each in ("xl/media/image1.png", "customXml/item1.xml"))


def test_an_excel_table_grows(add):
    twice = "=Books[[#This Row],[Net]]*2"
    book = book_of(
        ["Item", "Net", "Twice"], ["a", 1, twice], ["b", 2, twice], [None, None, "=SUBTOTAL(109,Books[Twice])"]
    )
    book.active.add_table(table := Table(displayName="Books", ref="A1:C4", totalsRowCount=1))
    table._initialise_columns()
    table.autoFilter.ref = "A1:C3"
    for each, name in zip(table.tableColumns, ("Item", "Net", "Twice"), strict=True):
        each.name = name
    new, _ = add(book)
    table = opened(new).active.tables["Books"]
    assert (table.ref, table.autoFilter.ref) == ("A1:C6", "A1:C5")
    assert column(new, "C", data_only=True) == ["Twice", 2, 4, 60, 80, 146]


def test_shared_formulas_are_filled_down(add):
    old = saved(book_of(["Item", "Net", "Twice"], ["a", 1, "=B2*2"], ["b", 2, "=B3*2"]))
    first, second = b'<f t="shared" si="0" ref="C2:C3">B2*2</f>', b'<f t="shared" si="0"/>'
    new, _ = add(edited(old, "xl/worksheets/sheet1.xml", (b"<f>B2*2</f>", first), (b"<f>B3*2</f>", second)))
    assert column(new, "C") == ["Twice", "=B2*2", "=B3*2", "=B4*2", "=B5*2"]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([["a", 1], ["b", 2], [], ["Total", "=SUM(B2:B3)"]], [1, 2, 30, 40, None, "=SUM(B2:B5)"]),
        ([["a", 1], [], [], [], [], ["Total", "=SUM(B2:B6)"]], [1, 30, 40, None, None, "=SUM(B2:B6)"]),
        ([["a", 1], ["Total", "=SUM(B2:B2)"]], [1, 30, 40, "=SUM(B2:B4)"]),
        ([["a", 1], ["Total", "=SUM(B2)"]], [1, 30, 40, "=SUM(B2:B4)"]),
        ([[], ["Total", "=SUM(B2:B2)"]], [30, 40, "=SUM(B2:B3)"]),
        ([["a", 1], ["b", 2], [None, "=SUM(B2:B3)"]], [1, 2, 30, 40, "=SUM(B2:B5)"]),
        ([["a", 1], ["b", 2], ["Spent so far", "=SUM(B2:B3)"]], [1, 2, 30, 40, "=SUM(B2:B5)"]),
        ([["a", 1], ["b", "=1+1"]], [1, "=1+1", 30, 40]),
        ([], [30, 40]),
    ],
)
def test_the_rows_go_where_the_user_would_put_them(add, rows, expected):
    assert column(add(book_of(["Item", "Net"], *rows))[0], "B")[1:] == expected


def test_rows_that_wait_with_their_formulas_are_used_first(add):
    book = book_of(["Item", "Net", "Twice"], ["a", 1, "=B2*2"], [None, None, "=B3*2"], ["Total", None, "=SUM(C2:C3)"])
    assert column(add(book)[0], "C") == ["Twice", "=B2*2", "=B3*2", "=B4*2", "=SUM(C2:C4)"]


def test_a_total_above_or_beside_the_table_grows_and_a_typed_one_is_updated(add):
    book = book_of(
        ["Spent:", "=SUM(B4:B5)"], [], ["Item", "Net"], ["a", 1, None, "=MAX(B4:B5)"], ["b", 2], ["Total", 3]
    )
    page = opened(add(book)[0]).active
    assert [page[each].value for each in ("B1", "D4", "B8")] == ["=SUM(B4:B7)", "=MAX(B4:B7)", 73]


def test_a_given_value_wins_only_where_the_formula_would_have_nothing_to_work_on(add):
    book = book_of(["Item", "Price", "Net"], ["a", 1, "=B2*2"])
    assert column(add(book)[0], "C")[2:] == [30, 40]
    assert column(add(book, "Item,Price,Net\nb,2,5\n")[0], "C")[2:] == ["=B3*2"]


def test_a_first_date_or_percentage_gets_a_format_and_a_mac_workbook_its_own_epoch(add):
    book = book_of(["Date", "Rate"])
    book.epoch = datetime(1904, 1, 1)
    assert read(add(book, "Date,Rate\n7.5.2026,19%\n")[0], "a.xlsx").rows == (("2026-05-07", "19%"),)


def test_a_cell_that_points_at_the_last_record_is_told(add):
    book = ledger()
    book.active["B1"] = "=E5"
    assert "B1 still points at line 5" in add(book)[1]


def test_it_asks_when_two_sheets_fit(add):
    book = ledger()
    book.copy_worksheet(book.active).title = "May"
    with pytest.raises(Question, match="My books or May"):
        add(book)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda page: page.protection.enable(), "is protected"),
        (lambda page: page.__setitem__("C6", "=C4+C5"), "C6 adds up its rows one by one"),
        (lambda page: page.__setitem__("H4", ArrayFormula("H4:H7", "=C4:C7")), "array formula at H4:H7"),
        (lambda page: page.__setitem__("H1", "=SUM('My books:Summary'!C6)"), "several sheets"),
    ],
)
def test_what_cannot_be_kept_is_refused_by_name(add, change, cause):
    change((book := ledger()).active)
    with pytest.raises(Failed, match=cause):
        add(book)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('IF(B9="B9",LOG10(B9),TAX2026)', 'IF(B11="B9",LOG10(B11),TAX2028)'),
        ("Other!B9+'It''s'!B9+[1]Books!B9+books!B9", "Other!B9+'It''s'!B9+[1]Books!B9+books!B11"),
        ("SUM(B:B,2:5,T[[#This Row],[B9]],B2:B3,Z2:Z5,A5:C5)", "SUM(B:B,2:7,T[[#This Row],[B9]],B2:B3,Z2:Z5,A5:C5)"),
        ("SUM(B2:B1048576)+1E9+Rate_B9", "SUM(B2:B1048576)+1E9+Rate_B9"),
    ],
)
def test_only_addresses_on_the_growing_sheet_follow(old, new):
    assert Growth(2, 5, 2, 0, range(3), "Books", ["Books"]).followed(old) == new
