"""Whatever stands around or between the records, they come out as from a clean file, and the rest is told."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tables.saving import FORMATS, as_csv, grid, read

HEAD, A, B, C, D = "Name|City|Cost", "Ana|Rome|10.5", "Bo|Oslo|20", "Cy|Rome|31", "Di|Bern|7"
BODY = f"{A} / {B} / {C} / {D}"
WIDE = f"{HEAD} / {BODY}"
PAIRS = "Item|Fee / Tea|3 / Jam|5 / Oil|9"
ONE = "Fee / 3 / 5 / 9"
TEXT = "Name|City / Ana|Rome / Bo|Oslo / Cy|Bern"
BANK = "Date|Payee|Cost / 2024-01-02|Shell|50 / 2024-01-03|Total|50 / 2024-01-04|Aldi|8"

MESSY = {
    "title": (f"Costs, May / {WIDE}", WIDE, "line 1,"),
    "titles apart": (f"Costs / By the office; a draft /  / {WIDE}", WIDE, "lines 1-2"),
    "keys": (f"Account|4711 / Owner|Ana Li / Balance|55.1 /  / {WIDE}", WIDE, "lines 1-3"),
    "keys adjoining": (f"Owner|Ana Li / Account|4711 / {WIDE}", WIDE, "lines 1-2"),
    "wide keys": (f"Account:|4711|Owner:|Ana / {WIDE}", WIDE, "line 1,"),
    "summary above": (f"In|Out|Net / 5|3|2 /  / {WIDE}", WIDE, "lines 1-2"),
    "title over two": (f"Shop / {PAIRS}", PAIRS, "Shop"),
    "keys over two": (f"Owner|Ana / Account|4711 / Period|May /  / {PAIRS}", PAIRS, "lines 1-3"),
    "keys on two": (f"Owner:|Ana / Account:|4711 / {PAIRS}", PAIRS, "lines 1-2"),
    "keys on amounts": ("Owner|Ana / Account|47 / Item|Price / Tea|3 / Jam|5", "Item|Price / Tea|3 / Jam|5", "1-2"),
    "title over one": (f"Shop / May fees / {ONE}", ONE, "lines 1-2"),
    "keys over one": (f"Owner|Ana /  / {ONE}", ONE, "Owner"),
    "title over text": (f"Guests / {TEXT}", TEXT, "Guests"),
    "title over names": ("Guests /  / Name / Ana / Bo", "Name / Ana / Bo", "Guests"),
    "blanks": (f" / ||{HEAD} /  / ||{A} / ||{B} /  /  / ||{C} / ||{D}", WIDE, ""),
    "title in the margin": (f"Costs /  / ||{HEAD} / ||{A} / ||{B} / ||{C} / ||{D}", WIDE, "Costs"),
    "two header rows": (f"Name|Details| / |City|Cost / {BODY}", WIDE, ""),
    "groups above": (f"Who||What / {WIDE}", WIDE, "Who"),
    "quarters": ("|Q1||Q2| / Name|In|Out|In|Out / A|1|2|3|4", "Name|Q1 In|Q1 Out|Q2 In|Q2 Out / A|1|2|3|4", ""),
    "years": ("Sales / Land|2023|2024 / A|5|6 / B|7|9", "Land|2023|2024 / A|5|6 / B|7|9", "Sales"),
    "units": (f"{HEAD} / ||EUR / {BODY}", WIDE, "units"),
    "units all along": ("Time|Mass / s|kg / 1|5 / 2|7", "Time|Mass / 1|5 / 2|7", "units"),
    "repeated header": (f"{HEAD} / {A} / {B} /  / NAME|City|Cost / {C} / {D}", WIDE, "repeated header: line 5"),
    "repeated in text": ("Name|City / Ana|Rome / Name|City / Bo|Oslo / Cy|Bern", TEXT, "repeated"),
    "total": (f"{WIDE} / Total||68.5", WIDE, "totals: line 6"),
    "total apart": (f"{WIDE} /  / |TOTAL:|68.5", WIDE, "totals: line 7"),
    "total first": (f"{HEAD} / Total||68.5 / {BODY}", WIDE, "totals: line 2"),
    "bare total": (f"{WIDE} / ||68.5", WIDE, "totals"),
    "stale total": (f"{WIDE} / Total||61.5", WIDE, "not the sum"),
    "foreign total": ("N|Fee / A|10.25 / B|7.5 / Yhteensä|17.75", "N|Fee / A|10.25 / B|7.5", "totals"),
    "total of two": (f"{PAIRS} / Total|17", PAIRS, "totals"),
    "total of one": (f"{ONE} /  / Total / 17", ONE, "lines 6-7"),
    "rounded total": ("N|Fee / A|33.33 / B|33.33 / C|33.33 / |100", "N|Fee / A|33.33 / B|33.33 / C|33.33", "totals"),
    "statistics": (f"{PAIRS} / Total|17 / Average|5.67 / Count|3", PAIRS, "under the totals: lines 6-7"),
    "page numbers": (f"{HEAD} / {A} / {B} / Page 1 / {HEAD} / {C} / {D} / Page 2", WIDE, "lines 4, 8"),
    "balances above": (f"What|Sum / Start|10 / In|5 / Out|2 /  / {WIDE}", WIDE, "lines 1-4"),
    "long units": ("N|Mass|Fee / |kilos|per item / A|1|5 / B|3|7", "N|Mass|Fee / A|1|5 / B|3|7", "units"),
    "broken subtotal": (f"{HEAD} / {A} / {B} / East total||#REF! / {C} / {D}", WIDE, "totals: line 4"),
    "count": (f"{TEXT} / Total|3", TEXT, "totals"),
    "subtotals": (
        f"{HEAD} / {A} / East total||10.5 / {B} / {C} / {D} / West|Total|58 / Grand total||68.5",
        WIDE,
        "lines 3, 7-8",
    ),
    "bare subtotals": (f"{HEAD} / {A} / {B} / ||30.5 / {C} / {D} / ||38 / ||68.5", WIDE, "lines 4, 7-8"),
    "invoice": (f"{WIDE} / Subtotal||68.5 / VAT||6.85 / Total||75.35", WIDE, "VAT"),
    "shipping": (f"{PAIRS} / Subtotal|17 / Shipping|4 / Tax|2 / Amount due|23", PAIRS, "under the totals: lines 6-8"),
    "net and gross": (f"{PAIRS} / Nettobetrag|17 / USt 19%|3.23 / Gesamtbetrag|20.23", PAIRS, "Nettobetrag"),
    "taxes as a group": (
        f"{PAIRS} / Subtotal|17 / Road tax|4 / Dog tax|2 / Subtotal|6",
        f"{PAIRS} / Road tax|4 / Dog tax|2",
        "lines 5, 8",
    ),
    "spaced Chinese": (
        "名|额 / 甲|5 / 乙|6 / 小 计|11 / 丙|4 / 合\u3000计|15",
        "名|额 / 甲|5 / 乙|6 / 丙|4",
        "lines 4, 6",
    ),
    "total of hours": ("Day|Hours / Mon|8:00 / Tue|7:30 / Total|15:30", "Day|Hours / Mon|8:00 / Tue|7:30", "totals"),
    "sections": (f"{HEAD} / East / {A} / {B} /  / West / {C} / {D}", WIDE, "lines 2, 6"),
    "footnotes": (f"{WIDE} / * estimated / Source: the office", WIDE, "lines 6-7"),
    "footer": (f"{WIDE} /  / Confidential / Printed on:|2024-05-01", WIDE, "lines 7-8"),
    "footer of two": (f"{PAIRS} /  / Printed on:|2024-05-01", PAIRS, "Printed"),
    "footnote of one": ("Name / Ana / Bo /  / * not yet paid", "Name / Ana / Bo", "paid"),
    "empty form rows": (f"{WIDE} / ||0 / ||0", WIDE, "lines 6-7"),
    "table below": (f"{WIDE} /  / Rates / Land|Rate / IT|22 / NO|25", WIDE, "lines 7-10"),
    "longer table below": (f"{WIDE} /  / A|B|C" + " / x|y|1" * 9, WIDE, "lines 7-16"),
    "two below two": (f"{PAIRS} /  / Land|Rate / IT|22 / NO|25", PAIRS, "lines 6-8"),
    "numbers below text": (f"{TEXT} /  / Land|Rate / IT|22 / NO|25", TEXT, "lines 6-8"),
    "table beside": (f"{HEAD}||Land|Rate / {A}||IT|22 / {B}||NO|25 / {C} / {D}", WIDE, "column E"),
    "twin beside": ("Item|Fee||Item|Fee / Tea|3||A|1 / Jam|5||B|1 / Oil|9||C|1", PAIRS, "column D"),
}
CLEAN = [
    BANK,
    "Name|Fee / Shell|5 / Total|5 / BP|7",
    "Name|Fee / Shell|50 / BP|7 / Total|9",
    "Name|Fee / Shell|5 / BP|7 / Total Energies|40",
    "Name|Fee / A|1 / B|2 / C|3",
    "Name|Fee / Ana|n/a / Bo|5 / Cy|waived / Di|8",
    "Name|City|Fee / Ana|Rome|1 / Bo|Oslo|2 / Cy||3 / Di|Bern|",
    "Name|Born / Ana|1990 / Bo|2001",
    "Name|Start|End / Ana|2024-01-02|2024-02-03 / Bo|2024-01-05|",
    "|Fee|Fee / Ana|1|2 / Bo|3|5",
    "Name||Fee / Ana|x|2 / Bo|y|5",
    "Name|Note|Room / Ana|| / Bo|Comes late, with a dog.|4 / Cy||",
    "Task|Hours / Call the bank about the loan.|1 / Re: rent|2 / Fix|",
    "Land|Shop|Fee / IT|A|1 / |B|2 / |C|3 / NO|D|4",
    "Id|Name|Fee / 1|Shell|5 / 2|BP|7 / 3|Total|40 / 4|Esso|9",
    "Day|Name|Qty|Fee / 2024-01-01|A|1|5 / 2024-01-02|B|1|7 / 2024-01-03|Total|2|40 / 2024-01-04|C|1|9",
    "Name|Room|Nights / Ana|Suite|two / Bo|4|2 / Cy|5|1 / Di|Attic|three / Ed|6|1",
    "Name / Ana / Bo",
    "Ticket / #12 / late",
    "Item|Qty / Oil|1 / Tea|4 / Minimum wage poster|5",
    "Id|Payee / 1|Shell / 2|Esso / 3|Total Energies",
    "Payee|City|Qty|Fee / Shell|Rome|1|5 / BP|Oslo|3|7 / Total Energies|Bern|4|40",
    "Item|City|Fee / Oil|Rome|9 / VAT return||25 / Jam||4",
    "Name|Fee / Ana|250 / Bo|250 / |500 / Cy|100",
    "Item|Fee / Tea|3 / Jam|5 / USB cable 2m| / Oil|9",
    "Task|Hours / Fix|1 / Re: rent|2 / Re: loan| / Mow|4 / Dig|5",
    "Id|Size / 1|38 / 2|S / |XL / 4|40",
    "Day|In|Out / Mon|9|17 / Tue|9|16 / Wed|Off|Sick / Thu|8|17",
    TEXT,
]


def cells(table):
    return [list(row) for row in (table.columns, *table.rows)]


def texts(picture):
    return [[str(cell) for cell in row] for row in grid(picture)]


@pytest.mark.parametrize("case", MESSY)
def test_a_messy_file_gives_the_clean_table_in_every_format(case):
    messy, clean, told = MESSY[case]
    for name, save in FORMATS.items():
        table = read(save(grid(messy)), name)
        assert cells(table) == texts(clean), (name, table.notes)
        assert told in " ".join(table.notes), name


@pytest.mark.parametrize("picture", CLEAN)
def test_no_record_of_a_clean_file_is_lost(picture):
    table = read(as_csv(grid(picture)))
    assert (cells(table), table.doubt) == (texts(picture), ""), table.notes


@pytest.mark.parametrize(
    ("picture", "expected", "clean"),
    [
        ("Guests / Name / Ana / Bo", ["name"], "Name / Ana / Bo"),
        ("Name /  / Ana / Bo", ["name"], "Name / Ana / Bo"),
        (f"Host|Di / Place|Hall / {TEXT}", ["name", "city"], TEXT),
        (f"Name:|Di /  / {TEXT}", ["name"], TEXT),
        ("Name|Contact| / |City|Mail / Ana|Rome|a@x", ["name"], "Name|City|Mail / Ana|Rome|a@x"),
    ],
)
def test_the_expected_names_tell_the_header_where_its_shape_cannot(picture, expected, clean):
    assert cells(read(as_csv(grid(picture)), expected=expected)) == texts(clean)


@pytest.mark.parametrize(
    ("picture", "rows", "told"),
    [
        ("Ana|Rome|5 / Bo|Oslo|7 / Cy|Bern|9", 3, "no header"),
        ("Payee / Shell / Total", 2, "looks like a total"),
        (f"{WIDE} / Ed", 5, "only one cell"),
        ("Name|Fee / A|1 / B|2 / C|3 / D|6", 4, "looks like a total"),
        (f"{PAIRS} / Land|Rate / IT|22", 5, "text where others have numbers"),
        (f"{TEXT} /  / Pet|Kind / Rex|Dog", 5, "could head another table"),
    ],
)
def test_what_is_ambiguous_is_kept_and_told(picture, rows, told):
    table = read(as_csv(grid(picture)))
    assert (len(table.rows), told in " ".join(table.notes)) == (rows, True), table


RECORD = st.tuples(
    st.sampled_from(["Ana", "Li, Bo", "Zoë", "李明", "Total Energies", "O'Neil; Ed"]),
    st.sampled_from(["Rome", "New York", "北京"]),
    st.integers(100, 999_999),
)


@given(
    groups=st.lists(st.lists(RECORD, min_size=2, max_size=5), min_size=1, max_size=3),
    mess=st.sets(st.sampled_from(["title", "keys", "units", "subtotals", "gaps", "repeats", "total", "note", "more"])),
    margin=st.integers(0, 2),
    delimiter=st.sampled_from(",;\t|"),
    mark=st.sampled_from(".,"),
    is_padded=st.booleans(),
)
def test_any_mix_of_habits_leaves_the_records_alone(groups, mess, margin, delimiter, mark, is_padded):
    def money(cents):
        return f"{cents // 100}{mark}{cents % 100:02}"

    def when(habit, *rows):
        return list(rows) * (habit in mess)

    head, records, cents = ["Name", "City", "Fee"], [], 0
    rows = [*when("title", ["Fees, May"]), *when("keys", ["Account", "4711"], ["Owner", "Di"], []), head]
    rows += when("units", ["", "", "EUR"])
    for number, group in enumerate(groups):
        # In this range no record is, by chance, the sum of others.
        own = [(name, city, 100_000 + fee % 50_000) for name, city, fee in group]
        records += [(name, city, money(fee)) for name, city, fee in own]
        cents += (subtotal := sum(fee for *_, fee in own))
        rows += [*when("repeats", head) * bool(number), *records[-len(own) :]]
        rows += [*when("subtotals", ["Subtotal", "", money(subtotal)]), *when("gaps", [])]
    rows += [*when("total", ["Total", "", money(cents)]), *when("note", [], ["Prices, as agreed, exclude tax."])]
    rows += when("more", [], ["Land", "Rate"], ["IT", "22"], ["NO", "25"])
    table = read(as_csv([[*[""] * margin, *row] for row in rows], delimiter, is_padded))
    assert (table.columns, table.rows) == (tuple(head), tuple(records)), table.notes
