"""What code makes of the model's choice."""

from datetime import date

import pytest

from desktop_agent.core.model import Reading
from desktop_agent.core.sheet import spelled


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("Total: $1,234.50", "$1234.50"),
        ("Total: 1.234,50 EUR", "€1234.50"),
        ("Total\tGBP\t12.00", "£12.00"),
        ("Total (USD): 12.00", "$12.00"),
        ("All amounts in CAD\nTotal: $12.00", "12.00 CAD"),
        ("Paper €2.00\nTotal: 12.00", "€12.00"),
        ("Total: 1,234\nShipping: 4.50", "1234"),
        ("Total: 1,234\nShipping: 4,50", "1.234"),
        ("Total: £1,234", "£1234"),
        ("Total: ¥132,000\nありがとう", "132000 JPY"),
        ("Total: 500", "500"),
        ("Total: 925.36元", "¥925.36"),
        ("Total: ($12.00)", "-$12.00"),
        ("Total: 12.00 CR", "-12.00"),
        ("Total: 12.00-", "-12.00"),
        ("CREDIT NOTE\nTotal: $12.00", "-$12.00"),
        ("Gutschrift Nr. 7\nTotal: -12,00 €", "-€12.00"),
        ("Invoice\nCredit note 17\t-3.00\nTotal: $12.00", "$12.00"),
    ],
)
def test_an_amount_is_typed_and_keeps_its_currency(read, text, amount):
    value = read("total", text)
    assert (spelled(value.cell), value.doubts) == (amount, ())
    assert not isinstance(value.cell, str)


@pytest.mark.parametrize(
    ("rest", "month", "is_remarked"),
    [
        ("Delivered: 25/03/2026", 4, False),
        ("Delivered: 02/27/2026", 3, False),
        ("Dates are mm/dd/yyyy", 3, False),
        ("Due: 03/05/2026\nTerms: Net 30", 4, False),
        ("Due: 04/03/2026", 3, True),
        ("Total: 12,50 €", 4, True),
        ("Leeds LS1 4AB\nTotal: £5.00", 4, True),
        ("Austin, TX 78701\nTotal: $5.00", 3, True),
    ],
)
def test_the_rest_of_the_document_settles_a_date(read, rest, month, is_remarked):
    value = read("date", f"Date: 03/04/2026\n{rest}")
    assert (value.cell, value.doubts, bool(value.remarks)) == (date(2026, month, 7 - month), (), is_remarked)


@pytest.mark.parametrize(
    "written", ["March4,2026", "4March2026", "2026年3月4日", "04.03.2026", "4-Mar-26", "4\u00a0mars\u00a02026"]
)
def test_a_date_is_read_in_any_spelling(read, written):
    assert read("date", f"Date: {written}").cell == date(2026, 3, 4)


@pytest.mark.parametrize(
    ("name", "text", "cell", "doubt"),
    [
        ("date", "Date: 03/04/2026\nTotal: $5.00", "03/04/2026", "could be 3 April 2026 or 4 March 2026"),
        ("date", "Date: 31/31/2026", "31/31/2026", "not a date"),
        ("total", "Total: 1,234", "1,234", "could be 1234 or 1.234"),
        ("total", "Subtotal: 100.00\nVAT: 20.00\nTotal: 720.00", "720.00", "do not add up"),
        ("total", {"page 1": "Total: 5.00", "page 2": "Total: 7.00"}, "7.00", "may be several documents"),
        ("IBAN", "IBAN: GB82 WEST 1234 5698 7654 33", "GB82 WEST 1234 5698 7654 33", "check digits"),
        ("date, due date", "Date: 9 May 2026\nDue: 1 May 2026", "2026-05-01", "before the date of issue"),
        ("vendor", {"": "From: Pat Lee", "attachment a.pdf": "Total: 5.00"}, "Pat Lee", "taken from the mail"),
        ("due date", "Date: 9 May 2026", "", "not found"),
    ],
)
def test_a_doubt_is_flagged(read, model, name, text, cell, doubt):
    model.says = {"total": [Reading("A")]}
    value = read(name, text)
    assert (spelled(value.cell), len(value.doubts)) == (cell, 1)
    assert doubt in value.flags


def test_shipping_and_a_discount_may_stand_between_subtotal_and_total(read):
    assert not read("total", "Subtotal: 100.00\nShipping: 5.00\nDiscount: 8.00\nVAT: 20.00\nTotal: 117.00").doubts


def test_a_value_that_the_document_does_not_hold_is_left_empty(read, model):
    model.says = {"vendor": [Reading("Globex Inc")]}
    value = read("vendor", "From: Acme Ltd")
    assert (value.cell, value.flags) == (None, "not found")


def test_arithmetic_settles_a_close_call(read, model):
    model.says = {"total": [Reading("A", probability=0.6), Reading("B", probability=0.4)]}
    assert spelled(read("total", "Net: 10.00\nVAT: 2.00\nAltogether: 12.00\nHanded over: 20.00").cell) == "12.00"


def test_a_close_call_that_nothing_settles_is_flagged(read, model):
    model.says = {"vendor": [Reading("Acme Ltd", probability=0.5), Reading("Globex Inc", probability=0.45)]}
    assert read("vendor", "Invoice\nAcme Ltd\nGlobex Inc").doubts == ('it could also be "Globex Inc"',)


def test_an_unforeseen_field_under_another_name_is_flagged(read, model):
    text = "Policy holder: Rosa Imbert\nPremium: £310.00"
    assert (read("policy holder", text).cell, read("policy holder", text).flags) == ("Rosa Imbert", "")
    model.says = {"broker": [Reading("Rosa Imbert")]}
    assert read("broker", text).doubts == ("the document does not call it that",)


def test_an_attachment_comes_before_the_mail_that_passed_it_on(read):
    value = read("vendor", {"": "From: Pat Lee <pat@example.org>", "attachment a.pdf, page 1": "From: Acme Ltd"})
    assert (value.cell, value.source) == ("Acme Ltd", "attachment a.pdf, page 1: From: Acme Ltd")


def test_spaces_that_ocr_lost_come_back_from_another_line(read):
    assert read("vendor", "From: AcmeTilesLtd\nCheques to Acme Tiles Ltd").cell == "Acme Tiles Ltd"


def test_the_currency_is_a_field_too(read):
    assert read("currency", "Total: 12.00 CHF").cell == "CHF"


def test_an_unforeseen_field_may_be_other_than_its_name_suggests(read):
    text = "Dress code: smart casual\nRent: 900"
    assert (read("dress code", text).cell, read("rent", text).cell) == ("smart casual", 900)


def test_a_value_is_found_at_the_end_of_a_very_long_text(read):
    assert read("total", "It goes on. " * 500 + "\nfiller\n" * 3000 + "Total: 5.00").cell == 5


@pytest.mark.parametrize("line", ["Bill to: Globex Inc", "FAO Rosa Imbert", "山田商事 御中"])
def test_who_is_billed_is_never_offered_as_the_vendor(read, model, line):
    assert (read("vendor", line).cell, model.prompts) == (None, [])


def test_a_total_to_which_tax_is_then_added_loses_a_close_call(read, model):
    model.says = {"total": [Reading("B", probability=0.7), Reading("A", probability=0.2)]}
    assert spelled(read("total", "Total: 10.00\nVAT: 2.00\nTo pay: 12.00").cell) == "12.00"


def test_a_line_that_looks_right_but_was_turned_down_is_a_flagged_guess(read, model, monkeypatch):
    monkeypatch.setattr(model, "readings", lambda _, grammar, *rest: [Reading("none" if "none" in grammar else "A")])
    value = read("date", "Corner Shop\n4 March 2026\nDelivery date: 9 March 2026")
    assert (value.cell, value.doubts) == (date(2026, 3, 4), ("a best guess",))
    assert read("date", "Delivery date: 4 March 2026").cell is None
