"""What is answered and what is not, with the real embedder and reranker."""

import pytest

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.events import Request
from desktop_agent.core.files import Part
from desktop_agent.core.index import Evidence, Findings, Quote
from desktop_agent.core.model import Reading
from desktop_agent.documents.search import checking
from desktop_agent.safety.index import GuardedIndex
from tests.asking.conftest import SMALL_MODELS
from tests.documents.making import at, pdf, saved, xlsx

pytestmark = pytest.mark.usefixtures("with_models")

BERTH = """Berth licence
This licence is granted by the harbour to {}.
The mooring fee is ${} a season, due in advance.
Either party may cancel by giving {} days' notice in writing.
{}Boats must carry a working bilge pump.
"""
POWER = "Shore electricity is metered at 41 cents a unit.\n"


@pytest.fixture
def berths(put):
    put("Harbour/scan1.txt", BERTH.format("Tern Charters", "1,450", 30, POWER))
    put("Harbour/scan2.txt", BERTH.format("Skua Diving", "2,900", 75, POWER))
    put("Harbour/scan3.txt", BERTH.format("Puffin Ferries", "3,100", 90, ""))
    put("soup.md", "# Leek soup\n\nSimmer the leeks for 25 minutes, then blend them.")


@pytest.mark.parametrize(
    ("words", "source", "value"),
    [
        ("what is the notice period with Skua Diving", "scan2.txt", "75 days"),
        ("what is the notice period with skua diving", "scan2.txt", "75 days"),
        ("How much does Tern pay to keep a boat there?", "scan1.txt", "$1,450"),
        ("what is the moorring fee of Skua Diving", "scan2.txt", "$2,900"),
        ("how long do I cook the soup", "soup.md", "25 minutes"),
        ("which file mentions leeks", "soup.md", "eek"),
    ],
)
def test_the_answer_comes_from_the_document_that_the_question_means(question, berths, words, source, value):
    (result,) = question(words).results
    assert ([each.name for each in result.files], value in result.text, result.origin) == ([source], True, "file")


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("what is the notice period with Gannet Tours", 'None mentions "Gannet Tours"'),
        ("what is the notice period with Skua Ferries", 'None mentions "Skua Ferries"'),
        ("what is the notice period with gannet diving", 'None mentions "gannet diving"'),
        ("what does electricity cost for Puffin Ferries", "The nearest is Documents/Harbour/scan3.txt"),
        ("what is the email address of Tern Charters", "Documents/Harbour/scan1.txt"),
        ("when does my passport expire", "in 4 documents in Documents."),
    ],
)
def test_a_near_document_is_no_answer(question, berths, words, why):
    (result,) = question(words).results
    assert (result.status, result.files, result.text) == ("empty", (), "")
    assert result.reply.startswith("I found no answer") and why in result.reply


def test_documents_that_answer_differently_are_each_cited(question, berths):
    (result,) = question("how much notice to cancel").results
    assert sorted(each.name for each in result.files) == ["scan1.txt", "scan2.txt", "scan3.txt"]
    assert all(f"{days} days" in result.reply for days in (30, 75, 90))


@pytest.mark.parametrize(("vote", "status"), [("Yes", "ok"), ("No", "empty")])
def test_several_answers_need_the_reader_if_a_word_is_in_no_document(ask, berths, vote, status):
    words = "what is the notice period"
    (result,) = ask(words, f'ask(question="{words}")', Reading(vote, probability=0.9)).results
    assert result.status == status
    assert all(f"{days} days" in result.reply for days in (30, 75, 90))


def test_a_question_that_names_only_the_folder_has_no_answer(question, berths):
    (result,) = question("what do the files in Documents say").results
    assert (result.status, result.files) == ("empty", ())


def test_a_word_that_is_usually_idle_may_be_all_that_is_asked_about(question, put):
    put("note.txt", "Your talk will last 25 minutes.")
    assert "25 minutes" in question("how long is my talk").answer


def test_where_a_document_is_filed_tells_what_it_is_about(question, put):
    put("Choir/note.txt", "We start at 7:30.")
    put("Chess/note.txt", "The start time is 6:15.")
    (result,) = question("what is the start time for choir").results
    assert [each.parent.name for each in result.files[:1]] == ["Choir"]


RECEIPT = "Sales receipt\nItem\tQuantity\tAmount paid\n{}\t1\t${}\nBring it back unused within {} days for a refund.\n"


@pytest.mark.parametrize(
    ("words", "value"),
    [("how many days do I have to return the garden shredder", "45 days"), ("what did the kettle cost", "$39")],
)
def test_a_plain_word_picks_a_document_from_others_of_its_form(question, put, words, value):
    for number, bought in enumerate([("kettle", 39, 14), ("garden shredder", 210, 45), ("ladder", 85, 30)]):
        put(f"{number}.txt", RECEIPT.format(*bought))
    (result,) = question(words).results
    assert (len(result.files), value in result.text) == (1, True)


def test_a_sentence_gains_nothing_by_repeating_the_title(question, put):
    put("a.txt", "Insurance schedule\n\nSum insured: $90,000\nExcess, each claim: $350")
    assert question("what is the deductible on the insurance").answer.startswith('"Excess')


def test_a_sentence_is_quoted_whole_with_its_page(question, put):
    lines = ["The kiln must be left to cool with its door shut for no fewer than", "18 hours after each firing."]
    put("kiln.pdf", pdf(at(50, 800, "Studio rules"), at(50, 800, lines[0]) + at(50, 788, lines[1])))
    assert question("how long must the kiln cool").answer == f'"{" ".join(lines)}"\n  — Documents/kiln.pdf, page 2'


@pytest.mark.parametrize(
    "text",
    [
        "Name;Desk;Extension\nAnna Berg;North;4411\nTom Roth;South;4522\nIda Moss;West;4633\n",
        "Anna Berg has the extension 4411.\nTom Roth has the extension 4522.\nIda Moss has the extension 4633.\n",
        "# Staff\n## Anna Berg\nExtension: 4411\n## Tom Roth\nExtension: 4522\n## Ida Moss\nExtension: 4633\n",
    ],
)
def test_in_a_list_of_people_only_the_named_one_answers(question, put, text):
    put("phones.csv" if ";" in text else "phones.md", text)
    (result,) = question("what is Tom Roth's extension").results
    assert ("4522" in result.text, "4411" in result.text, "4633" in result.text) == (True, False, False)


def test_a_row_is_shown_with_its_sheet_and_columns(question, put):
    put("stock.xlsx", saved(xlsx(Parts=[["Part", "Shelf", "Price"], ["Gasket", "B2", 14], ["Valve", "C7", 95]])))
    assert question("which shelf is the valve on").answer == (
        '"Valve | C7 | 95"\n  — Documents/stock.xlsx, sheet Parts (columns: Part | Shelf | Price)'
    )


@pytest.mark.parametrize(
    ("words", "value"),
    [
        ("王小波每个月的学费是多少", "1800元"),
        ("刘青云上课的地方在哪里", "西楼"),
        ("王小明的学费是多少", ""),
        ("刘青云的教材费是多少", ""),
        ("王小波的生日是哪天", ""),
    ],
)
def test_chinese_is_answered_by_its_words(question, put, words, value):
    put("1.txt", "培训协议\n学员：王小波\n培训费为每月1800元。上课地点为东楼。教材费另收260元。".encode("gb18030"))
    put("2.txt", "培训协议\n学员：刘青云\n培训费为每月2400元。上课地点为西楼。")
    (result,) = question(words).results
    assert (result.status, value in result.text) == ("ok" if value else "empty", True)


def test_what_a_document_hides_is_shown(question, put):
    put("gate.txt", "The gate code is 7315\x1b[2K\u202e.")
    assert r"7315\x1b[2K\u202e" in question("what is the gate code").answer


@pytest.mark.parametrize(
    ("quote", "is_held"),
    [
        (Quote("The fee is $1,450 a year.", "page 2"), True),
        (Quote("The fee is $1,450 a year.", "page 1"), False),
        (Quote("The fee is $1,540 a year.", "page 2"), False),
        (Quote("450 a year.", "page 2"), False),
    ],
)
def test_a_quote_and_its_numbers_must_stand_where_it_says(home, quote, is_held):
    parts = [Part("page 1", "Terms"), Part("page 2", "The fee is\n$1,450 a year.")]
    assert checking.holds(parts, Evidence(home.path, (quote,))) == is_held


@pytest.mark.parametrize(
    ("support", "vote", "status"), [(-2, "Yes", "ok"), (2, "No", "empty"), (-5, "Yes", "empty"), (5, "No", "ok")]
)
def test_the_reader_model_settles_only_a_doubt(question, ask, put, home, monkeypatch, support, vote, status):
    put("a.txt", "Say Yes.")
    found = Findings((Evidence(home / "Documents/a.txt", (Quote("Say Yes."),)),), support, "who", searched=1)
    monkeypatch.setattr(GuardedIndex, "search", lambda *_: found)
    run = ask("who", 'ask(question="who")', Reading(vote, probability=0.95))
    assert run.results[0].status == status


@pytest.mark.parametrize(("support", "is_shown"), [(-1, True), (-5, False)])
def test_what_came_close_is_shown_but_not_handed_on(question, put, home, monkeypatch, support, is_shown):
    put("a.txt", "Dues are $40.")
    near = (Evidence(home / "Documents/a.txt", (Quote("Dues are $40."),)),)
    monkeypatch.setattr(GuardedIndex, "search", lambda *_: Findings(near, support, leads=near, searched=1))
    (result,) = question("what is the fine").results
    assert (result.status, result.files, result.text) == ("empty", (), "")
    assert result.reply.startswith("I found no answer")
    assert result.reply.endswith('something else:\n"Dues are $40."\n  — Documents/a.txt') == is_shown


def test_what_only_came_close_meets_no_expectation(agent, put, home, monkeypatch):
    put("a.txt", "Dues are $40.")
    near = (Evidence(home / "Documents/a.txt", (Quote("Dues are $40."),)),)
    monkeypatch.setattr(GuardedIndex, "search", lambda *_: Findings(near, -1, leads=near, searched=1))
    agent.library.add("fine", b"version: 1\nsteps: [{ask: {question: what is the fine}, expect: Dues}]")
    assert agent.submit(Request("fine", home.path, yes=True)).answer.count('I expected "Dues"') == 1


@pytest.mark.parametrize(
    ("step", "is_met"),
    [
        ("ask: {question: what does Acme charge}, expect: Acme", False),
        ("ask: {question: what does Acme charge}, expect: no answer", True),
        ("recall: {about: Acme Inc. fees}, expect: Acme", False),
    ],
)
def test_a_step_that_found_nothing_meets_no_expectation_by_repeating_what_it_sought(agent, put, home, step, is_met):
    put("a.txt", "Dues are $40 a year for each member.")
    agent.library.add("fine", f"version: 1\nsteps: [{{{step}}}]".encode())
    run = agent.submit(Request("fine", home.path, yes=True))
    assert (run.status == "done", "I expected" in run.answer) == (is_met, not is_met)


def test_the_reranker_gives_its_makers_scores_also_after_a_rest():
    asked, reranker = "How many people live in Berlin?", SMALL_MODELS[1]
    first = "Berlin had a population of 3,520,031 registered inhabitants in an area of 891.82 square kilometers."
    reranker.rest(0)
    assert "_loaded" not in vars(reranker)
    scores = reranker.scores([(asked, first), (asked, "Berlin is well known for its museums.")], Deadline())
    assert scores == pytest.approx([8.607, -4.320], abs=0.01)
