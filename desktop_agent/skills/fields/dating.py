"""A date's day, with the help of the rest of its document."""

import re
from datetime import date

from desktop_agent.core import days
from desktop_agent.core.days import Order
from desktop_agent.skills.fields import money, vocabulary
from desktop_agent.skills.fields.candidates import figures
from desktop_agent.skills.fields.page import Page

_TERM = re.compile(r"(?i)net ?(\d{1,3})\b|(\d{1,3}) ?(?:days|tage|jours|d[ií]as|dagen|giorni|天)")
_PATTERN = re.compile(r"(?i)\b(dd?[-/.]mm?|mm?[-/.]dd?)[-/.]yy")
_BRITISH = re.compile(r"\b[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}\b")
_AMERICAN = re.compile(r"[a-z], ?[A-Z]{2} ?\d{5}\b")
_ORDERS: tuple[Order, Order] = ("day", "month")


def day(page: Page, text: str) -> tuple[date | None, str]:
    """With how it was settled, where that is only likely; or else why it was not."""
    if not (found := days.read_day(_spaced(text))):
        return None, "not a date that I can read"
    if found.value:
        return found.value, ""
    order, reason = _order(page)
    settled = days.read_day(_spaced(text), order) if order else None
    if settled and settled.value:
        return settled.value, reason and f"read with the {order} first, as {reason}"
    return None, found.remark


def _spaced(text: str) -> str:
    """Puts back the spaces that OCR loses."""
    return re.sub(r"(?<=[A-Za-z]{3})(?=\d)|(?<=\d[,])(?=\d)|(?<=[A-Za-z]\.)(?=\d)|(?<=\w)(?=')", " ", text)


def _order(page: Page) -> tuple[Order | None, str]:
    dates = list(figures(page, "date"))
    read = [days.reading(_spaced(each.text)) for each in dates]
    shown = {order for order in _ORDERS for each in read if not each.is_dotted and _is_only(each, order)}
    if shown:
        return (shown.pop() if len(shown) == 1 else None), ""
    if pattern := _PATTERN.search(page.text):
        return "day" if pattern[1][0] in "dD" else "month", ""
    issued, due = (
        next((one for each, one in zip(dates, read, strict=True) if vocabulary.fit(field, each.label) > 0.7), None)
        for field in map(vocabulary.field, ("date", "due date"))
    )
    if issued and due:
        spans = {
            order: (end - start).days
            for order, start, end in zip(_ORDERS, issued[:2], due[:2], strict=True)
            if isinstance(start, date) and isinstance(end, date)
        }
        terms = {int(net or count) for net, count in _TERM.findall(page.text)}
        if len(fitting := [order for order, span in spans.items() if span in terms]) == 1:
            return fitting[0], ""
        if len(fitting := [order for order, span in spans.items() if span >= 0]) == 1:
            return fitting[0], "it would otherwise be due before it was issued"
    return _custom(page)


def _is_only(reading: days.Reading, order: Order) -> bool:
    return bool(reading.day) != bool(reading.month) and bool(reading.day) == (order == "day")


def _custom(page: Page) -> tuple[Order | None, str]:
    if money.mark(page) == "comma":
        return "day", "its amounts have a decimal comma"
    is_british, is_american = bool(_BRITISH.search(page.text)), bool(_AMERICAN.search(page.text))
    if is_british and not is_american and re.search("£|GBP", page.text):
        return "day", "its address and currency are British"
    if is_american and not is_british and re.search(r"\$|USD", page.text):
        return "month", "its address and currency are American"
    return None, ""
