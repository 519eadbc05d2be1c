"""Saves one grid in each format, and reads it back."""

import csv
import io
import zipfile
from html import escape

import openpyxl
import xlwt

from desktop_agent.app.config import Config
from desktop_agent.core.deadline import Deadline
from desktop_agent.documents import tables

_SPACES = " ".join(
    f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"' for each in ("office", "table", "text", "style")
)


def read(content, name="a.csv", sheet="", expected=()):
    content = content.encode() if isinstance(content, str) else content
    return tables.table(content, name, sheet, expected, Config.encodings, Deadline())


def grid(picture):
    """Slashes part the rows, and bars the cells."""
    return [[_cell(cell.strip()) for cell in row.split("|")] for row in picture.split(" / ")]


def _cell(text):
    return float(text) if "." in text and text.replace(".", "", 1).isdigit() else int(text) if text.isdigit() else text


def saved(book):
    book.save(content := io.BytesIO())
    return content.getvalue()


def as_csv(rows, delimiter=",", is_padded=False):
    width = max(map(len, rows)) * is_padded
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows([*row, *[""] * (width - len(row))] for row in rows)
    return text.getvalue().encode()


def as_page(rows):
    lines = ("<tr>" + "".join(f"<td>{escape(str(cell))}</td>" for cell in row) for row in rows)
    return f"<html><table>{''.join(lines)}</table></html>".encode()


def as_xlsx(sheets, hidden=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    return saved(book)


def as_xls(sheets, hidden=()):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        sheet.visibility = int(name in hidden)
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                sheet.write(number, column, cell)
    return saved(book)


def as_ods(sheets, hidden=()):
    """A cell in bytes is its own XML."""

    def cell(value):
        if isinstance(value, bytes):
            return value.decode()
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        return f"<table:table-cell office:value-type={kind}><text:p>{escape(str(value))}</text:p></table:table-cell>"

    body = "".join(
        f'<table:table table:name="{name}" table:style-name="{"off" if name in hidden else "on"}">'
        + "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        + '<table:table-row table:number-rows-repeated="1048000">'
        '<table:table-cell table:number-columns-repeated="16384"/></table:table-row></table:table>'
        for name, rows in sheets.items()
    )
    style = '<style:style style:name="off"><style:table-properties table:display="false"/></style:style>'
    content = f"<office:document-content {_SPACES}>{style}{body}</office:document-content>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def zipped(members):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as package:
        for name, member in members.items():
            package.writestr(name, member)
    return content.getvalue()


WORKBOOKS = {"a.xlsx": as_xlsx, "a.xls": as_xls, "a.ods": as_ods}
FORMATS = {
    "a.csv": as_csv,
    "padded.csv": lambda rows: as_csv(rows, ";", is_padded=True),
    "tabs.xls": lambda rows: as_csv(rows, "\t"),
    "page.xls": as_page,
    **{name: lambda rows, save=save: save({"One": rows}) for name, save in WORKBOOKS.items()},
}
