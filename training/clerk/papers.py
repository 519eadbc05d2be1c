"""Made-up invoices, receipts, letters and forms, as text comes out of a PDF or of OCR."""

import re
import textwrap
import tomllib
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import chain, zip_longest
from pathlib import Path
from random import Random

_DATA = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_DAYS = ("%d/%m/%Y", "%m/%d/%Y", "%Y-%m-%d", "%d %B %Y", "%B %d, %Y", "%d.%m.%Y", "%d-%b-%Y", "%d %b %Y", "%d/%m/%y")
_SLIPS = (("l", "I"), ("I", "l"), ("o", "0"), ("rn", "m"), ("i", "l"), ("e", "c"), ("ä", "a"), (":", ""), (":", "："))
_Pairs = list[tuple[str, str]]


@dataclass
class Paper:
    lines: list[str] = field(default_factory=list)
    truth: dict[str, str] = field(default_factory=dict)
    """Each field that may be asked for, as it is written. Empty if the paper lacks it."""


class Writer:
    def __init__(self, random: Random) -> None:
        self.random, self.paper = random, Paper()
        languages = _DATA["languages"]
        (self.language,) = random.choices(list(languages), [each["weight"] for each in languages.values()])
        self._words = _DATA["pools"] | languages[self.language]
        self._currency = self.pick("currency")
        self._days = {"en": random.choice(_DAYS), "zh": "%Y年%m月%d日"}.get(self.language, "%d.%m.%Y")
        self._is_scan, self._is_loud = self.chance(0.25), self.chance(0.12)

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def pick(self, name: str) -> str:
        return str(self.random.choice(self._words.get(name, "").split("|")))

    def invoice(self) -> Paper:
        truth = self.paper.truth
        truth |= dict.fromkeys(["date", "due date", "invoice number", "total", "subtotal", "tax", "customer"], "")
        truth["vendor"] = self._company()
        if self.chance(0.8):
            truth["customer"] = self._company() if self.chance(0.6) else self._person()
        facts, sums = self._facts(), self._sums()
        is_letter = self.chance(0.22) and "say_total" in self._words
        if is_letter and self.chance(0.7):
            self._letterhead()
        else:
            self._head(facts)
        if is_letter:
            self._prose()
        else:
            self._items()
            self.paper.lines += self._laid(sums)
        if self.chance(0.4) and (closing := self.pick("closing")):
            self.paper.lines += closing.format(vendor=truth["vendor"]).split("\n")
        if self.chance(0.15) and (remark := self.pick("small_print")):
            self.paper.lines.append(remark.format(amount=self._money(self._cents()), day=self._day()))
        if self.chance(0.3):
            truth["IBAN"] = f"DE{self.random.randrange(10**19, 10**20)}"
            truth["phone"] = f"+44 20 {self.random.randrange(10**7, 10**8)}"
            self.paper.lines += [f"Bank: {self.pick('bank')}\tIBAN: {truth['IBAN']}", f"Tel. {truth['phone']}"]
        return self.paper

    def form(self) -> Paper:
        self.paper.lines += [self._company(), self._address()]
        pairs, sentences = [], []
        for number, (sort, called, sentence) in enumerate(self.random.sample(_DATA["forms"]["entries"], 7)):
            label = self.random.choice(called.split("|"))
            name = label if self.chance(0.55) else self.random.choice(called.split("|"))
            self.paper.truth[name] = value = self._value(sort) if number else ""
            if value and sentence and self.chance(0.35):
                sentences.append(sentence.format(value))
            elif value:
                pairs.append((self._label(label[0].upper() + label[1:]), value))
        self.paper.lines += [*self._laid(pairs), " ".join(sentences)]
        return self.paper

    def _value(self, sort: str) -> str:
        makers: dict[str, Callable[[], str]] = {
            "person": self._person, "company": self._company, "code": self._code, "address": self._address,
            "date": self._day, "city": lambda: self.pick("city"), "amount": lambda: self._money(self._cents()),
        }  # fmt: skip
        return makers[sort]() if sort in makers else self.random.choice(sort.split("|"))

    def _person(self) -> str:
        return f"{self.pick('first')} {self.pick('last')}"

    def _company(self) -> str:
        if self.language == "zh":
            return "".join(map(self.pick, ("zh_city", "zh_brand", "zh_trade", "suffix")))
        stem = self.random.choice([self.pick("brand"), self.pick("brand"), self.pick("last")])
        stem = f"{self.pick('last')} & {self.pick('last')}" if self.chance(0.08) else stem
        name = " ".join(filter(None, [stem, self.pick("trade") * self.chance(0.9), self.pick("suffix")]))
        name = self._person() if self.chance(0.05) else name
        return self._scanned(name.upper() if self.chance(0.15) else name)

    def _address(self) -> str:
        return f"{self.random.randint(1, 240)} {self.pick('street')}, {self.pick('city')}"

    def _code(self, prefix: str = "") -> str:
        return f"{prefix or self.random.choice(['', '', 'C-', 'GB', 'X'])}{self.random.randrange(10**4, 10**6)}"

    def _day(self) -> str:
        return (date(2024, 1, 1) + timedelta(self.random.randrange(1200))).strftime(self._days)

    def _cents(self) -> int:
        return int(10 ** self.random.uniform(3, 6))

    def _money(self, cents: int) -> str:
        digits = f"{cents / 100:,.2f}"
        if self.language not in ("en", "zh"):
            digits = digits.translate(str.maketrans(",.", ".,"))
        return digits + self._currency if self._currency.startswith(" ") else self._currency + digits

    def _scanned(self, text: str) -> str:
        if self._is_scan and self.chance(0.3):
            text = text.replace(" ", "")
        return text.replace(*self.random.choice(_SLIPS), 1) if self._is_scan and self.chance(0.4) else text

    def _label(self, text: str) -> str:
        return self._scanned(text.upper() if self._is_loud else text)

    def _pair(self, name: str, value: str) -> tuple[str, str]:
        if not name.startswith("other") and name not in ("tendered", "change", "paid", "balance"):
            self.paper.truth[name] = value
        return self._label(self.pick(name)), value

    def _facts(self) -> _Pairs:
        shares = {"invoice number": 0.88, "date": 0.93, "due date": 0.6, "other_date": 0.5, "order number": 0.35}
        shares |= {"customer number": 0.35, "VAT number": 0.3, "other_code": 0.35}
        facts = []
        for name, share in shares.items():
            if self.chance(share):
                prefix = self.pick("prefix") if name == "invoice number" else "PO-" * (name == "order number")
                facts.append(self._pair(name, self._day() if "date" in name else self._code(prefix)))
        if self.chance(0.4):
            self.random.shuffle(facts)
        return facts

    def _sums(self) -> _Pairs:
        net = self._cents()
        tax, extra = net // self.random.choice([5, 10, 12]) * self.chance(0.8), net // 17 * self.chance(0.3)
        total = net + tax + extra
        sums = [self._pair("subtotal", self._money(net))] if total > net and self.chance(0.85) else []
        sums += [self._pair("other_amount", self._money(extra))] if extra else []
        sums += [self._pair("tax", self._money(tax))] if tax else []
        if total == net:
            del self.paper.truth["subtotal"]
        if self.chance(0.95):
            pair = self._pair("total", self._money(total))
            sums.insert(self.random.choice([0, max(0, len(sums) - 1), *[len(sums)] * 8]), pair)
            if self.chance(0.15) and self._words.get("change"):
                given = (total // 1000 + 1) * 1000
                sums += [self._pair("tendered", self._money(given)), self._pair("change", self._money(given - total))]
            elif self.chance(0.12) and self._words.get("paid") and "total" in pair[0].lower():
                paid = self.random.choice([total, total // 3])
                sums += [self._pair("paid", self._money(paid)), self._pair("balance", self._money(total - paid))]
        elif total == net:
            del self.paper.truth["total"]
        if self.chance(0.12):
            sums.insert(self.random.choice([0, len(sums)]), self._pair("other_amount", self._money(self._cents())))
        return sums

    def _laid(self, pairs: _Pairs) -> list[str]:
        style = self.random.choice([": ", ": ", ":\t", "\t", "\t", " ", "across", "below", "double"])
        if style == "across":
            groups = [pairs[at : at + 4] for at in range(0, len(pairs), 4)]
            return ["\t".join(side) for group in groups for side in zip(*group, strict=True)]
        if style == "below":
            return [each for pair in pairs for each in pair]
        if style == "double":
            return ["\t".join(map(": ".join, pairs[at : at + 2])) for at in range(0, len(pairs), 2)]
        return [style.join(pair) for pair in pairs]

    def _block(self, role: str, is_labelled: bool) -> list[str]:
        if not (name := self.paper.truth[role]):
            return []
        lines = [f"{name} · {self._address()}"] if self.chance(0.15) else [name, *self._address().split(", ")]
        if self.chance(0.25):
            lines.insert(1, self.pick("slogan") if role == "vendor" else f"Attn: {self._person()}")
        if role == "vendor" and self.chance(0.4):
            lines.append(f"info@{re.sub('[^a-z]', '', name.split()[0].lower()) or 'mail'}.example")
        if not is_labelled:
            return lines
        label = self._label(self.pick(role))
        return [f"{label}: {lines[0]}", *lines[1:]] if self.chance(0.35) else [label + ":" * self.chance(0.5), *lines]

    def _head(self, facts: _Pairs) -> None:
        title, truth = [self.pick("title")], self.paper.truth
        if self.chance(0.15) and (bare := next((each for each in facts if each[1] == truth["date"]), None)):
            facts.remove(bare)
            title.append(self.random.choice(["{}", "{} 14:05", self.pick("city") + ", {}"]).format(bare[1]))
            title[1:1] = [self.pick("slogan")] * self.chance(0.3)
        style = self.random.choice(["top", "top", "beside", "beside", "both", "after", "foot"])
        vendor = self._block("vendor", style in ("both", "after") or self.chance(0.08))
        customer, laid = self._block("customer", style in ("after", "foot") or self.chance(0.75)), self._laid(facts)
        if style == "foot":
            self._words = self._words | {"closing": ""}
            laid += self._block("vendor", False)[:1] if self.chance(0.5) else [f"{truth['vendor']} | {self._address()}"]
        self.paper.lines += {
            "top": [*vendor, *title, *laid, *customer] if self.chance(0.5) else [*title, *vendor, *customer, *laid],
            "beside": [*_beside(vendor, title), *_beside(customer, laid)],
            "both": [*title, *laid, *_beside(*self.random.sample([vendor, customer], 2))],
            "after": [*title, *customer, *vendor, *laid],
            "foot": [*title, *customer, *laid],
        }[style]

    def _letterhead(self) -> None:
        """A letter's date and addressee stand with no label. A mail has headers."""
        truth = self.paper.truth
        for name in ("order number", "customer number", "VAT number"):
            truth.pop(name, None)
        truth |= {"date": self._day(), "due date": "", "invoice number": ""}
        if self.chance(0.3):
            self.paper.lines += [f"From: {truth['vendor']} <billing@mail.example>", f"To: {truth['customer']}"]
            self.paper.lines += [f"Date: {truth['date']}", f"Subject: {self.pick('title')}"]
        else:
            blocks = [self._block("customer", False), [truth["date"]]]
            self.paper.lines += [*self._block("vendor", False), *chain(*self.random.sample(blocks, 2))]
        self.paper.lines.append(f"{self.pick('greeting')} {self.pick('last')},")

    def _items(self) -> None:
        is_table = self.chance(0.7)
        self.paper.lines += [self.pick("heads").replace(",", "\t")] * is_table
        for _ in range(self.random.randint(1, 3)):
            price, count = self.random.randint(100, 450), self.random.randint(1, 2)
            middle = f"{count}\t{self._money(price)}\t" * is_table
            lead = self.random.choice(["", "", f"{count} x ", f"{count} "]) * (not is_table)
            self.paper.lines.append(f"{lead}{self.pick('item')}\t{middle}{self._money(price * count)}")

    def _prose(self) -> None:
        truth = self.paper.truth
        truth["subtotal"] = ""
        said = {"total": "say_total", "tax": "say_tax", "due date": "say_due", "invoice number": "say_number"}
        truth["due date"] = truth["due date"] or self._day()
        truth["invoice number"] = truth["invoice number"] or self._code("INV-") * ("say_number" in self._words)
        truth["tax"] *= "say_tax" in self._words
        sentences = [self.pick(key).format(truth[name]) for name, key in said.items() if truth.get(name)]
        if self.chance(0.5) and (aside := self.pick("small_print")):
            sentences.insert(
                self.random.randint(0, 1), aside.format(amount=self._money(self._cents()), day=self._day())
            )
        self.paper.lines += textwrap.wrap(" ".join(sentences), self.random.choice([70, 90, 900]))
        if self.chance(0.5) and (farewell := self.pick("farewell")):
            self.paper.lines += [farewell, self._person()]


def _beside(left: list[str], right: list[str]) -> list[str]:
    return ["\t".join(filter(None, pair)) for pair in zip_longest(left, right, fillvalue="")]
