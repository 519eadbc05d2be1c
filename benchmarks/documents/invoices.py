"""Fields out of invoices, as the workbook that the run wrote holds them."""

import re
import shutil
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path
from random import Random
from typing import Literal

import jinja2
import openpyxl

from benchmarks.documents import printing
from benchmarks.documents.grids import spelled
from benchmarks.documents.sets import Strict, cached, read, sampled
from benchmarks.documents.trial import Options, Scores, Verdict, median, mishaps, open_home, progress, share
from desktop_agent.core.plan import Step

FIELDS = ("date", "vendor", "total", "invoice number")
Form = Literal["pdf", "scan", "photo", "docx", "mail", "attached"]
Mark = Literal["right", "wrong", "empty"]
_SUFFIXES = {"pdf": "pdf", "scan": "pdf", "photo": "jpg", "docx": "docx", "mail": "eml", "attached": "eml"}
_LEGAL = re.compile(
    r"(?:\s(?:ltd|limited|llc|llp|inc|corp|co|plc|pty|gmbh|ag|kg|ohg|ek|sarl|sas|sa|eurl|bv))+$|(?:股份)?有限(?:责任)?公司$"
)
_TEMPLATES = jinja2.Environment(undefined=jinja2.StrictUndefined)


class Layout(Strict):
    vendors: Mapping[str, Form]
    """One invoice for each."""
    goods: list[str]
    numbers: str
    """Each # is a digit."""
    dates: str
    months: Sequence[str] = ()
    """What %B stands for, if not English."""
    figures: str
    """1234.56, as it would be written."""
    tax: float
    dearest: float = 400
    page: str
    """A template of HTML, with <hr class=page> between pages; of plain lines for a Word file or a mail."""


class Batch(Strict):
    folder: str
    to: str
    request: str

    @property
    def call(self) -> Step:
        return Step("extract", {"folder": self.folder, "field": FIELDS, "to": self.to})


@dataclass(frozen=True)
class Invoice:
    file: str
    layout: str
    form: Form
    day: date
    vendor: str
    total: float
    number: str
    printed: tuple[str, ...]
    """The four fields as the page spells them."""
    page: str

    @property
    def is_scanned(self) -> bool:
        return self.form in ("scan", "photo")

    @property
    def values(self) -> dict[str, object]:
        return dict(zip(FIELDS, (self.day, self.vendor, self.total, self.number), strict=True))


def load(name: str) -> tuple[list[Batch], list[Invoice]]:
    data = read(name, "invoices")
    layouts = {key: Layout(**each) for key, each in data["layouts"].items()}
    invoices = [_drawn(key, layout, vendor) for key, layout in layouts.items() for vendor in layout.vendors]
    return [Batch(**each) for each in data["batches"]], invoices


def _drawn(key: str, layout: Layout, vendor: str) -> Invoice:
    random, form = Random(vendor), layout.vendors[vendor]
    # A day past the 12th settles which of two numbers is the month. With any other, asking would be right.
    is_doubtful = bool(re.search("%d/%m|%m/%d|%d-%m", layout.dates))
    day = date(2025, random.randint(1, 12), random.randint(13 if is_doubtful else 1, 28))

    def dated(days: int = 0) -> str:
        then = day + timedelta(days)
        return then.strftime(layout.dates.replace("%B", layout.months[then.month - 1] if layout.months else "%B"))

    def money(amount: float) -> str:
        return spelled(amount, layout.figures)

    def digits(pattern: str) -> str:
        return re.sub("#", lambda _: str(random.randint(1, 9)), pattern)

    goods = random.sample(layout.goods, random.randint(2, len(layout.goods)))
    bought = [(each, random.randint(1, 6), round(random.uniform(0.05, 1) * layout.dearest, 2)) for each in goods]
    net = round(sum(count * price for _, count, price in bought), 2)
    tax = round(net * layout.tax / 100, 2)
    total, number = round(net + tax, 2), digits(layout.numbers)
    page = _TEMPLATES.from_string(layout.page).render(
        vendor=vendor,
        number=number,
        day=dated,
        digits=digits,
        money=money,
        items=[(name, count, money(price), money(count * price)) for name, count, price in bought],
        net=net,
        tax=tax,
        total=total,
    )
    file = f"{digits('doc_#####')}.{_SUFFIXES[form]}"
    return Invoice(file, key, form, day, vendor, total, number, (dated(), vendor, money(total), number), page)


def folder_of(invoices: Sequence[Invoice]) -> Path:
    def make() -> dict[str, bytes]:
        pages = {
            each.file: each.page.split("<hr class=page>") for each in invoices if each.form not in ("docx", "mail")
        }
        pdfs = printing.as_pdfs(pages)
        return {each.file: _saved(each, pdfs.get(each.file, b"")) for each in invoices}

    return cached(invoices, make)


def _saved(invoice: Invoice, pdf: bytes) -> bytes:
    match invoice.form:
        case "scan" | "photo":
            return printing.as_scan(pdf, invoice.file)
        case "docx":
            return printing.as_docx(invoice.page)
        case "mail":
            return printing.as_mail(f'"{invoice.vendor}" <billing@example.com>', "Your bill", invoice.day, invoice.page)
        case "attached":
            later = invoice.day + timedelta(3)
            return printing.as_mail("Pat Reyes <pat@example.org>", "Fwd: to be paid", later, "See attached.\nPat", pdf)
    return pdf


def bare(name: str) -> str:
    """Without letter case, punctuation or legal suffix."""
    words = re.findall(r"\w+", unicodedata.normalize("NFKC", name).casefold().replace(".", ""))
    return _LEGAL.sub("", " ".join(words)).replace(" ", "")


def mark(invoice: Invoice, field: str, cell: object) -> Mark:
    """A date or an amount that is only text is wrong: it could not be sorted or added up."""
    if cell is None or cell == "":
        return "empty"
    is_right = {
        "date": (cell.date() if isinstance(cell, datetime) else cell) == invoice.day,
        "vendor": bare(str(cell)) == bare(invoice.vendor),
        "total": isinstance(cell, int | float) and abs(cell - invoice.total) < 0.005,
        "invoice number": str(cell).lstrip("# ") == invoice.number,
    }
    return "right" if is_right[field] else "wrong"


def rows_of(workbook: Path) -> dict[str, dict[str, object]]:
    """Each row's cells under their headings, by its file's name."""
    header, *lines = openpyxl.load_workbook(workbook, data_only=True).worksheets[0].values
    names = [str(each).casefold().removesuffix("s") for each in header]
    rows = [dict[str, object](zip(names, line, strict=True)) for line in lines]
    return {Path(str(row.get("file"))).name: row for row in rows}


def score(options: Options) -> Scores:
    batches, invoices = load(options.set)
    source, chosen = folder_of(invoices), sampled(invoices, options.sample)
    marks, verdicts, seconds = list[tuple[Invoice, str, Mark]](), list[Verdict](), []
    with open_home(options) as home:
        for number, batch in enumerate(batches[: len(chosen)]):
            own, folder = chosen[number :: len(batches)], home.documents / batch.folder
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            for invoice in own:
                shutil.copy(source / invoice.file, folder)
            outcome = home.attempt(batch.request, batch.call if options.direct else None)
            rows: dict[str, dict[str, object]] = {}
            for workbook in list(home.path.rglob(batch.to)):
                rows = rows_of(workbook)
                workbook.unlink()
            verdicts.append(outcome.verdict(bool(rows)))
            seconds.append(outcome.seconds / len(own))
            if options.failures and not rows:
                outcome.show(f"{verdicts[-1].upper()} {batch.request}", batch.to)
            for invoice in own:
                for field, wanted in invoice.values.items():
                    cell = rows.get(invoice.file, {}).get(field)
                    marks.append((invoice, field, mark(invoice, field, cell)))
                    if options.failures and rows and marks[-1][2] != "right":
                        print(f"{source / invoice.file} [{invoice.layout}] {field}: {cell!r}, expected {wanted}")
            progress(number + 1, len(batches))
    return {
        **{name: share([each == "right" for _, field, each in marks if field == name]) for name in FIELDS},
        "fields of scans": share([each == "right" for invoice, _, each in marks if invoice.is_scanned]),
        "all fields": share([each == "right" for _, _, each in marks]),
        "fields silently wrong": str(sum(each == "wrong" for _, _, each in marks)),
        "fields left empty": str(sum(each == "empty" for _, _, each in marks)),
        **{f"requests: {name}": count for name, count in mishaps(verdicts).items()},
        "median seconds an invoice": median(seconds),
    }
