"""What the model is shown, and what it may answer."""

from itertools import islice
from random import Random

import pytest

from desktop_agent.core.files import Document, Part
from desktop_agent.skills.fields import batch, spotting, vocabulary
from desktop_agent.skills.fields.page import Page
from desktop_agent.skills.fields.prompting import Ballot
from desktop_agent.skills.fields.shortlist import shortlist
from training.clerk import fields
from training.clerk.papers import Writer


def ballot(name, text):
    field = vocabulary.field(name)
    return Ballot.of(field, shortlist(Page(Document((Part("", text),))), field))


@pytest.mark.parametrize(
    ("name", "asked", "kind"),
    [
        ("Due Dates", "due date", "date"),
        ("suppliers", "vendor", "party"),
        ("the vendor's name", "vendor", "party"),
        ("taxes", "tax", "amount"),
        ("invoice no.", "invoice number", "code"),
        ("发票号码", "invoice number", "code"),
        ("金额", "total", "amount"),
        ("date of birth", "date of birth", "date"),
        ("policy numbers", "policy numbers", "code"),
        ("policy holder", "policy holder", "text"),
        ("签订日期", "签订日期", "date"),
    ],
)
def test_a_name_tells_the_kind_of_value(name, asked, kind):
    assert (vocabulary.field(name).asked, vocabulary.field(name).kind) == (asked, kind)


def test_several_names_may_come_as_one():
    said = ["file name", "date, vendor and total", "make and model", "Date", "税额和客户"]
    assert [each.name for each in batch.wanted(said)] == ["Date", "vendor", "total", "make and model", "税额", "客户"]


@pytest.mark.parametrize(
    ("cell", "kind", "text"),
    [
        ("Total:1.234,50 €", "amount", "1.234,50 €"),
        ("Total 1 234,50 EUR", "amount", "1 234,50 EUR"),
        ("CHF 1'234.50", "amount", "CHF 1'234.50"),
        ("Refund ($12.00)", "amount", "($12.00)"),
        ("VAT 7.50% 12.00", "amount", "12.00"),
        ("You paid $5.", "amount", "$5"),
        ("Date:March4,2026", "date", "March4,2026"),
        ("14/03/202609:15", "date", "14/03/2026"),
        ("vom 4. März 2026", "date", "4. März 2026"),
        ("3 maart 2026", "date", "3 maart 2026"),
        ("Mar 4 '26 7:42PM", "date", "Mar 4 '26"),
        ("Ref: INV 2026 0077", "code", "INV 2026 0077"),
        ("Receipt: ab12-77f3", "code", "ab12-77f3"),
        ("No. INV-2026-03-04", "code", "INV-2026-03-04"),
        ("IBAN GB82 WEST 1234 5698 7654 32", "iban", "GB82 WEST 1234 5698 7654 32"),
    ],
)
def test_a_figure_is_spotted_whole(cell, kind, text):
    assert [(each.kind, each.text) for each in spotting.spots(cell)] == [(kind, text)]


@pytest.mark.parametrize(
    "text",
    [
        "Issued: 1 May 2026\nPay by: 9 May 2026",
        "Issued\t1 May 2026\tPay by\t9 May 2026",
        "Issued\tPay by\n1 May 2026\t9 May 2026",
        "Issued\n1 May 2026\nPay by\n9 May 2026",
        "| Issued | Pay by |\n|---|---|\n| 1 May 2026 | 9 May 2026 |",
        "Issued ........ 1 May 2026\r\n\r\nPay by      9 May 2026",
    ],
)
def test_a_label_is_found_wherever_it_lies(text):
    assert ballot("due date", text).text == "due date?\nPay by: A\nIssued: B\ndue date:"


def test_a_value_may_be_broken_across_the_lines_of_a_sentence():
    text = "We would be glad if you could settle this bill by 9 May\n2026 at the latest."
    assert [each.text for each in ballot("due date", text).candidates] == ["9 May 2026"]


def test_a_long_table_does_not_crowd_out_the_total():
    items = "".join(f"Part {number}\t1\t{number}.50\t{number}.50\n" for number in range(10, 300))
    found = ballot("total", f"Item\tQty\tPrice\tTotal\n{items}You owe\t44,950.00")
    assert "You owe: A" in found.text
    assert len(found.candidates) <= 5


def test_an_answer_is_a_piece_of_a_shown_line_or_nothing():
    found = ballot("tenant", "Rent: $900.00\nThe flat is let to Rosa Imbert for a year.")
    assert found.meant("Rosa Imbert")[1] == "Rosa Imbert"
    assert found.meant("A")[1] == "$900.00"
    assert [found.meant(each) for each in ("Rosa Smith", "none", ".", "")] == [None] * 4


def test_the_shortlist_holds_nearly_every_value_of_made_up_invoices():
    papers = [Writer(Random(seed)).invoice() for seed in range(60)]
    outputs = [fields.asked(paper, name)[1] for paper in papers for name in paper.truth]
    assert sum(map(bool, outputs)) > 0.98 * len(outputs)


def test_examples_are_short_and_some_have_no_answer():
    examples = list(islice(fields.examples(Random(0)), 100))
    assert all(output == "none" or output in prompt for prompt, output in examples)
    assert 5 < sum(output == "none" for _, output in examples) < 30
    assert sum(len(prompt) for prompt, _ in examples) < 150 * len(examples)
