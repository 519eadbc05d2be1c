"""What each format stores, hides or loses."""

import io
import random
import zipfile
from datetime import datetime
from decimal import Decimal

import openpyxl
import pytest
import xlwt

from desktop_agent.core.amounts import read_column
from desktop_agent.core.cells import UNCALCULATED
from desktop_agent.core.errors import Failed, Question
from tests.tables.saving import FORMATS, WORKBOOKS, as_ods, as_xls, as_xlsx, grid, read, saved, zipped

FEES, RATES = grid("Item|Fee / Tea|3 / Jam|5"), grid("Land|Rate / IT|22")
FORMATTED = [
    (0.155, "0.0%", "15.5%"),
    (123, "00000", "00123"),
    (1234.567, '"$"#,##0.00', "1234.567"),
    (123456789012, "General", "123456789012"),
    (datetime(2027, 3, 1), "dd.mm.yyyy", "2027-03-01"),
    (46447, '[=0]"";dd/mm/yyyy', "2027-03-01"),
    (46447, '[=1]0 "day";0 "days"', "46447"),
    (1.25, "[h]:mm:ss", "30:00:00"),
]


def column(table, number=1):
    return [row[number] for row in table.rows]


def edited(content, member, old, new):
    package = zipfile.ZipFile(io.BytesIO(content))
    members = {name: package.read(name) for name in package.namelist()}
    assert old in members[member]
    return zipped(members | {member: members[member].replace(old, new)})


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Käufer;Größe\r\nZoë Müller;5 €\r\n", "cp1252"),
        ("客户;金额\r\n北京贸易公司;5元\r\n", "gb18030"),
        ("客户\tGröße\r\n北京\t5\r\n", "utf_16"),
        ("客户;Größe\r\r\n北京;5\r\r\n", "utf_8_sig"),
    ],
)
def test_encodings(text, encoding):
    table = read(text.encode(encoding))
    assert [table.columns, *table.rows] == [
        tuple(line.replace("\t", ";").split(";")) for line in text.splitlines() if line
    ]


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("Fee\n1,5\n2,25\n", ["1,5", "2,25"]),
        ("Fees, May\nFee\n1,5\n2\n", ["1,5", "2"]),
        ("Fees, May\nAs of today, in euros\nItem;Fee, net\nTea;1,5\nJam;2,5\n", ["1,5", "2,5"]),
        ("Name,Tags\nAna,a;b\nBo,c;d\n", ["a;b", "c;d"]),
        ('Name,Code\nAna,="007"\nBo,12345678901234567890\t\n', ["007", "12345678901234567890"]),
    ],
)
def test_the_delimiter_is_told_from_commas_in_cells(text, cells):
    assert column(read(text), -1) == cells


@pytest.mark.parametrize(
    "top", ["| Item | Fee |\n|:-----|----:|\n", "Item|Fee\n----+---\n", "Item|Fee\n====|===\n", "Item|Fee\n-|-\n"]
)
def test_a_rule_under_the_header_is_no_record(top):
    edge = "|" * top.startswith("|")
    table = read(top + "".join(f"{edge}{item}|{len(item)}{edge}\n" for item in ("Tea", "Jam", "Salt", "Oil")))
    assert (table.columns, table.lines, table.layout.header) == (("Item", "Fee"), (3, 4, 5, 6), 2)
    assert "a rule under the header: line 2" in table.notes[0]


def test_a_format_shows_only_where_it_changes_the_meaning():
    new, old = openpyxl.Workbook(), xlwt.Workbook()
    sheet = old.add_sheet("One")
    for row, (value, code, _) in enumerate([("Value", "General", ""), *FORMATTED]):
        new.active.cell(row + 1, 1, value).number_format = code
        sheet.write(row, 0, value, xlwt.easyxf(num_format_str=code))
    for book, name in ((new, "a.xlsx"), (old, "a.xls")):
        assert column(read(saved(book), name), 0) == [shown for *_, shown in FORMATTED]


@pytest.mark.parametrize(
    ("number", "epoch", "serial", "cell"),
    [
        (31, b"", 46447, "2027-03-01"),
        (77, b"", 46447.5, "2027-03-01 12:00:00"),
        (71, b' date1904="1"', 44985, "2027-03-01"),
        (75, b"", 0.3125, "07:30:00"),
        (0, b"", 46447, "46447"),
    ],
)
def test_the_built_in_formats_of_an_asian_excel_make_dates(number, epoch, serial, cell):
    book = openpyxl.load_workbook(io.BytesIO(as_xlsx({"One": [["项目", "日期"], ["茶", serial]]})))
    book.active["B2"].number_format = "0.00"
    content = edited(saved(book), "xl/styles.xml", b'numFmtId="2"', b'numFmtId="%d"' % number)
    content = edited(content, "xl/workbook.xml", b"<workbookPr/>", b"<workbookPr%s/>" % epoch)
    assert column(read(content, "a.xlsx")) == [cell]


@pytest.mark.parametrize(
    ("attributes", "text", "cell"),
    [
        ('office:value-type="percentage" office:value="0.155"', "16%", "15.5%"),
        ('office:value-type="float" office:value="123"', "00123", "00123"),
        ('office:value-type="currency" office:value="1234.567"', "1.234,57 €", "1234.567"),
        ('office:value-type="date" office:date-value="2027-03-01"', "01.03.27", "2027-03-01"),
        ('office:value-type="time" office:time-value="PT30H00M00S"', "30:00", "30:00:00"),
        ('table:formula="of:=1/0" office:value-type="string" office:string-value=""', "#DIV/0!", "#DIV/0!"),
        ('table:formula="of:=1+1"', None, UNCALCULATED),
    ],
)
def test_the_cells_of_an_ods(attributes, text, cell):
    xml = f"<table:table-cell {attributes}>{f'<text:p>{text}</text:p>' if text else ''}</table:table-cell>"
    assert column(read(as_ods({"One": [*FEES, ["Oil", xml.encode()]]}), "a.ods"))[-1] == cell


def test_errors_and_formulas_without_a_value_do_not_pass_for_blanks():
    content = as_xlsx({"One": [*FEES, ["Oil", "#N/A"], ["Gin", "=B2*2"]]})
    assert column(read(content, "a.xlsx")) == ["3", "5", "#N/A", UNCALCULATED]
    for stored, cell in ((b"0", UNCALCULATED), (b"6", "6")):
        with_value = edited(content, "xl/worksheets/sheet1.xml", b"</f><v></v>", b"</f><v>%s</v>" % stored)
        assert column(read(with_value, "a.xlsx"))[-1] == cell


def test_a_stored_number_is_exact_beside_text_with_a_comma():
    cells = column(read(as_xlsx({"One": [["Item", "Fee"], ["Tea", 1.125], ["Jam", "2,5"]]}), "a.xlsx"))
    assert read_column(cells, "comma").values == (Decimal("1.125"), Decimal("2.5"))


def test_currencies_that_only_formats_show_are_not_added_together():
    book = openpyxl.Workbook()
    for row, (value, code) in enumerate([("Fee", "General"), (5, '"$"0.00'), (7, "0.00 [$€-407]")], 1):
        book.active.cell(row, 1, value).number_format = code
    assert "mixes $ and €" in read_column(column(read(saved(book), "a.xlsx"), 0)).remark


def test_a_merged_label_holds_for_its_rows_and_a_merged_number_counts_once():
    book = openpyxl.load_workbook(io.BytesIO(as_xlsx({"One": grid("Land|Shop|Fee / IT|A|5 / |B|")})))
    book.active.merge_cells("A2:A3")
    book.active.merge_cells("C2:C3")
    page = "<table><tr><th>Land<th>Shop<th>Fee<tr><td rowspan=2>IT<td>A<td rowspan=2>5<tr><td>B</table>"
    for content, name in ((saved(book), "a.xlsx"), (page, "a.xls")):
        assert read(content, name).rows == (("IT", "A", "5"), ("IT", "B", ""))


@pytest.mark.parametrize(("name", "save"), WORKBOOKS.items())
def test_the_first_visible_sheet_with_a_table_is_read_and_named(name, save):
    content = save({"Empty": [], "Old": RATES, "Cover": [["Our fees"]], "Fees": FEES, "Rates": RATES}, hidden=["Old"])
    table = read(content, name)
    assert table.columns == ("Item", "Fee")
    assert table.notes == ('I read the sheet "Fees". To read another, name it: "Old" (hidden), "Cover", "Rates".',)
    assert read(content, name, " rates").rows == read(content, name, "Old").rows == (("IT", "22"),)
    assert read(save({"Empty": [], "Fees": FEES}), name).notes == ()
    with pytest.raises(Question, match="Fees or Rates"):
        read(content, name, "Tax")
    with pytest.raises(Failed, match="is empty"):
        read(content, name, "Empty")
    with pytest.raises(Question, match="Only hidden"):
        read(save({"Empty": [], "Old": RATES}, hidden=["Old"]), name)


def test_a_stray_cell_far_out_is_refused_before_it_fills_the_memory():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "x"
    with pytest.raises(Failed, match="5,000,000 cells"):
        read(saved(book), "a.xlsx")


@pytest.mark.parametrize("name", FORMATS)
def test_too_many_cells_are_refused(name, monkeypatch):
    monkeypatch.setattr("desktop_agent.documents.grids.sheet.MOST_CELLS", 5)
    with pytest.raises(Failed, match="over 5 cells"):
        read(FORMATS[name](FEES), name)


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [
        ("a.xlsx", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf_16_le"), "locked"),
        ("a.ods", zipped({"mimetype": "spreadsheet", "META-INF/manifest.xml": "<encryption-data/>"}), "locked"),
        ("a.xlsx", as_xlsx({"One": FEES})[:900], "damaged"),
        ("a.xls", as_xls({"One": FEES})[:900], "damaged"),
        ("a.xlsx", b"", "is empty"),
        ("a.xlsx", zipped({"word/document.xml": ""}), "format that I do not read"),
        ("a.xls", b"<?xml version='1.0'?><Workbook><Table><Row/></Table></Workbook>", "save it as .xlsx"),
        ("a.xls", b"<div>" * 100_000 + b"</div>", "over 1,000 deep"),
        ("a.csv", b"Item,Fee,Note\nTea,1,200,\nJam,5,\nOil,7,\n", "Line 2 .* more cells"),
        ("a.csv", b'Item,Fee\nJam,5\n"Tea,1\nOil,7\nGin,2\n', "Line 3 .* quote .* not closed"),
        ("a.csv", b"%PDF-1.7", "not plain text: it is a PDF"),
        ("a.csv", b"Item,Fee\nTea\0,1\n", "not plain text: it holds NUL bytes"),
        ("a.csv", b"Item,Fee\nTea,1,5\nJam,2,5\n", "more cells than the header"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(name, content, told):
    with pytest.raises(Failed, match=told):
        read(content, name)


def test_any_text_gives_an_even_table_or_a_message():
    chance = random.Random(1)
    pieces = ["", "", "a", "Name", "Total", "1", "2", "3", "1,5", "2024", "2024-01-02", "kg", "x:", "* x", "#N/A", "-"]
    for _ in range(600):
        rows = [chance.choices(pieces, k=chance.randint(0, 4)) for _ in range(chance.randint(1, 8))]
        try:
            table = read("\n".join(map(";".join, rows)), expected=chance.choice([(), ["name"]]))
        except Failed as refusal:
            assert "damaged" not in str(refusal)
        else:
            assert table.columns and all(len(row) == len(table.columns) for row in table.rows), rows
