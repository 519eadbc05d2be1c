"""The few words that say what a line is, where its shape leaves that open."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

Label = Literal["sure", "likely", "within", "faint"]
"""Nothing but a total is called so; a record could be; the word is a part of a cell; it only follows totals."""

_CHINESE = r"[合总總小共累]\s*[计計]"
_SURE = (
    r"grand total|sub[- ]?totals?|totals|total (général|general|geral)|sous-total|(zwischen|gesamt|end)?summe"
    rf"|(ins)?gesamt|gesamtergebnis|totaal|totale|итого|{_CHINESE}"
)
_LIKELY = (
    r"total|sum|average|mean|median|minimum|maximum|count|vat|mwst|durchschnitt"
    r"|moyenne|平均值?|(opening |closing )?balance|(anfangs|end)?saldo|期[初末]余额"
)
_WITHIN = rf"\b({_SURE}|total|sum|ergebnis|result|(netto|brutto|gesamt)(betrag|preis)?)\b|{_CHINESE}|[汇匯][总總]"
_ANY = re.compile(rf"(?i){_WITHIN}|\b({_LIKELY}|tax|ust|net|gross|due|shipping|discount)\b")
_WHOLE: dict[Label, re.Pattern[str]] = {
    "sure": re.compile(rf"(?i)({_SURE})\W*"),
    "likely": re.compile(rf"(?i)({_LIKELY})\W*"),
    "within": re.compile(rf"(?is).*?({_WITHIN}).*"),
}

AMOUNT = re.compile(
    r"(?i)(amount|price|cost|value|qty|quantity|count|hours|sales|total|betrag|preis|menge|anzahl|umsatz|montant|prix"
    r"|importe|bedrag|金额|数量|价格)( ?[(\[（].*)?"
)
"""The name of a column of numbers."""
UNIT = re.compile(r"[(\[（].*[)\]）]|(in )?(\W{1,2}|[A-Z]{3}|[a-zµ°/²³]{1,5}|[°kM]?[A-Z][a-z]?|[万千]?[元个件吨])")
UNITS = re.compile(r"(?i)(units?|einheit|单位)\W*|[(\[（].*[)\]）]")
"""What a row of units may have under a column of text."""


def label(cells: Sequence[str]) -> Label | None:
    if not any(_has_word(cell) for cell in cells if not cell[-1:].isdigit() or not cell[0].isdigit()):
        return None
    return next((each for each, pattern in _WHOLE.items() if any(map(pattern.fullmatch, cells))), "faint")


@lru_cache(maxsize=50_000)
def _has_word(cell: str) -> bool:
    return bool(_ANY.search(cell))
