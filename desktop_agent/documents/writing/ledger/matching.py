"""Which of a ledger's columns each new column goes into, and which rows it has already."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from datetime import date
from decimal import Decimal

from desktop_agent.core.columns import WAYS, Column, column_of, columns_of, gist, name_key, name_keys
from desktop_agent.core.files import Table
from desktop_agent.core.sheet import Cell

_KIN = (
    "date|invoicedate|datum|fecha|日期",
    "amount|total|totalamount|sum|betrag|summe|montant|importe|金额",
    "vendor|supplier|merchant|payee|seller|lieferant|fournisseur|proveedor|供应商",
    "description|details|memo|beschreibung|libelle|concepto|摘要",
    "invoice|invoiceno|invoicenr|invoicenumber|rechnungsnummer|发票号",
    "quantity|qty|menge|anzahl|数量",
)
_GROUPS = {name: names for names in _KIN for name in names.split("|")}
_ZEROS = re.compile(r"^0+(?=\d+$)")
_UNIT = re.compile(r"\s*[(\[（](?:[A-Z]{3}|[$€£¥元])[)\]）]")


def matched(ours: Sequence[str], theirs: Sequence[str]) -> dict[int, int]:
    """By the ledger's column, the new one of the same name or, failing that, the only one that means the same."""
    places = {key: index for index, key in enumerate(name_keys(theirs))}
    found = {index: places[key] for index, key in enumerate(name_keys(ours)) if key in places}
    if any(ours) and any(theirs):
        found = {index: other for index, other in found.items() if ours[index]}
    loose: tuple[Callable[[str], Hashable], ...] = (_unitless, lambda name: _GROUPS.get(_unitless(name)))
    for key in loose:
        for index, name in enumerate(ours):
            rivals = [at for at, each in enumerate(ours) if at not in found and key(each) == key(name)]
            fits = [at for at, each in enumerate(theirs) if at not in found.values() and key(each) == key(name)]
            have_units = _UNIT.search(name) and any(_UNIT.search(theirs[at]) for at in fits)
            if key(name) and rivals == [index] and len(fits) == 1 and not have_units:
                found[index] = fits[0]
    return dict(sorted(found.items()))


def settled(table: Table, new: Mapping[int, Sequence[Cell]]) -> list[Column]:
    """The ledger's columns. One that could be read in two ways is settled by the rows that the two tables share."""
    columns = columns_of(table)
    for index in (each for each in new if columns[each].doubt):
        cells = [row[index] for row in table.rows]
        clear = [at for at in new if not columns[at].doubt]
        theirs = set(zip(*(map(gist, new[at]) for at in (*clear, index)), strict=True))
        scores = []
        for mark, order in WAYS:
            read = column_of(cells, mark, order)
            ours = zip(*(map(gist, each.cells) for each in (*(columns[at] for at in clear), read)), strict=True)
            scores.append((len(theirs.intersection(ours)), Column(read.cells, mark, order)))
        if scores[0][0] != scores[1][0] and any(isinstance(cell, Decimal | date) for cell in new[index]):
            columns[index] = max(scores, key=lambda each: each[0])[1]
    return columns


def fresh(old: Sequence[Sequence[Cell]], new: Sequence[Sequence[Cell]]) -> list[int]:
    """Given columns, the new rows that are not there. Each old row stands for one, so twins are not lost."""
    there, found = Counter(zip(*map(_gists, old), strict=True)), []
    for row, key in enumerate(zip(*map(_gists, new), strict=True)):
        if there[key]:
            there[key] -= 1
        else:
            found.append(row)
    return found


def _gists(cells: Sequence[Cell]) -> list[str]:
    """An app that took a code for a number has dropped its leading zeros."""
    return [_ZEROS.sub("", gist(cell)) for cell in cells]


def _unitless(name: str) -> str:
    return name_key(_UNIT.sub("", name))
