"""What the clerk drops or invents is mended by another reading, or else asked about."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from desktop_agent.core.tables import Column
from desktop_agent.skills.queries import guards, syntax
from desktop_agent.skills.queries.grammar import shown
from desktop_agent.skills.queries.linking import MOST_COLUMNS, link
from tests.queries.conftest import cells
from training.clerk import queries

FAULTS = [
    ("qty in the north", "sum qty", "sum qty; where region = north", "5"),
    ("qty in March", "sum qty", "sum qty; where date = march", "13"),
    ("rows with qty over 5", "count", "count; where qty > 5", "2"),
    ("qty of at least 7", "count; where qty > 7", "count; where qty >= 7", "2"),
    ("qty except north", "sum qty; where region = north", "sum qty; where region != north", "18"),
    ("average qty", "sum qty", "average qty", "4.60"),
    ("the lowest qty", "max qty", "min qty", "1"),
    ("total of qty times price", "sum qty", "sum qty * price", "630.22"),
    ("qty in March or April", "sum qty; where date = march", "sum qty; where date = march | april", "20"),
    ("rows with qty over 5", "show qty; top 5 qty", "count; where qty > 5", "2"),
    ("the longest price", "show price; top 1", "show price; top 1 price", "120.00"),
    (
        "rank the regions by qty",
        "sum qty; by region; top 1",
        "sum qty; by region; sort down",
        "South 11 / East 7 / North 5",
    ),
    ("the biggest sale", "show qty; top 1 product", "show qty; top 1 qty", "10"),
    ("qty below its price", "show qty; bottom 1 price", "count; where qty < price", "3"),
    ("how many different regions", "count", "distinct region", "3"),
    ("total qty", "sum qty; dedupe product", "sum qty", "23"),
    ("total qty", "sum qty; where date < today", "sum qty", "23"),
]


@pytest.mark.parametrize(("words", "wrong", "right", "expected"), FAULTS)
def test_a_fault_is_mended_by_a_rival_reading_or_else_asked_about(answer, words, wrong, right, expected):
    assert cells(answer(words, wrong, [wrong, right])) == expected
    run = answer(words, wrong)
    assert run.status == "question"
    assert '"Date", "Region", "Product"' in run.answer


def test_the_model_is_asked_again_under_a_grammar_that_holds_the_dropped_value(answer, model, monkeypatch):
    grammars, readings = [], model.readings
    monkeypatch.setattr(model, "readings", lambda *given: grammars.append(given[1]) or readings(*given))
    assert cells(answer("qty in the north", "sum qty", "sum qty", "sum qty; where region = north")) == "5"
    assert 'filters ::= "" "; where " ("region" (" = " | " != ") "north")' in grammars[-1]


@pytest.mark.parametrize("written", ["sum qty; where region = nort", "sum qty"])
def test_a_value_that_is_in_no_row_gives_suggestions(answer, written):
    run = answer("qty for nort", written)
    assert run.status == "question"
    assert run.answer.startswith('No row has "nort"')
    assert "Did you mean North" in run.answer


def test_the_answer_to_a_suggestion_takes_the_place_of_the_value(answer):
    assert cells(answer(["qty for nort", "North"], "sum qty; where region = north")) == "5"


def test_a_follow_up_may_replace_a_value(answer):
    assert cells(answer(["qty in the north", "and east?"], "sum qty; where region = east")) == "7"


def test_two_columns_that_fit_equally_are_asked_about(answer, model):
    run = answer("total price", "sum net price", content="Item,Net price,Gross price\na,10,12\nb,20,24\n")
    assert run.answer.endswith('Did you mean "Net price" or "Gross price"?')
    assert cells(answer(["total price", "gross price"], "sum gross price")) == "36"
    assert model.prompts[-1].text == "item (a/b) # gross price\n total price"


def test_a_value_in_two_columns_is_asked_about(answer):
    content = "Seller,Buyer,N\nAda,Ben,1\nBen,Cyd,2\nCyd,Ada,4\n"
    assert answer("n for Ben", "sum n; where seller = ben", content=content).status == "question"
    assert cells(answer(["n for Ben", "Buyer"], "sum n; where buyer = ben")) == "1"


def test_another_column_is_not_added_up_in_place_of_one_with_units(answer):
    run = answer("total weight", "sum cost", content="Item,Weight,Cost\na,2 kg,5\nb,3 lb,6\nc,1 kg,1\n")
    assert '"Weight" does not hold plain numbers' in run.answer


def test_a_look_up_that_finds_many_rows_gives_way_to_their_sum(answer):
    listed, summed = "show qty; where product = lamps", "sum qty; where product = lamps"
    assert cells(answer("how much qty for lamps", listed, [listed, summed])) == "12"


@pytest.mark.parametrize("written", ["SELECT 1", "sum region", "count; by month of qty", "sum date * qty"])
def test_what_the_grammar_would_not_allow_is_a_question(answer, written):
    assert answer("total qty", written).status == "question"


@pytest.mark.parametrize(
    ("words", "listed"),
    [
        ("sales of BATTERIES in it", " product = batteries, team = it, paid (no/yes)"),
        ("for acme", " product = acme, team, paid (no/yes)"),
        ("a total in north east", " product, team = north east, paid (no/yes)"),
    ],
)
def test_the_words_that_a_column_holds_are_shown_with_it(words, listed):
    products, teams = ("Battery", "Acme Glue", "A"), ("IT", "North", "North East")
    columns = [
        Column("Product", "text", products),
        Column("Team", "text", teams),
        Column("Paid", "text", ("Yes", "No")),
    ]
    assert shown(link(words, columns)).splitlines()[0] == listed


def test_of_a_wide_table_the_columns_in_question_are_shown():
    columns = [*(Column(f"Field {number}x", "number") for number in range(80)), Column("unitWeight_kg", "number")]
    labels = link("mean weights", columns).labels
    assert (len(labels), labels[80]) == (MOST_COLUMNS, "unit weight kg")


def test_the_queries_that_the_clerk_learns_can_be_read_and_pass_the_guards():
    tally = Counter(
        any(each.message for each in guards.faults(syntax.parse(written, linked), linked))
        for linked, written in islice(queries.cases(Random(1)), 300)
    )
    assert tally[True] < 9  # Some are follow-ups, whose pieces these examples do not mark.
