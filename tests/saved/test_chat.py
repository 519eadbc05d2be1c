"""Finding a saved skill, or an earlier plan, from a request in words."""

import pytest

from desktop_agent.agent.router import Router
from desktop_agent.core.action import Grant
from desktop_agent.core.model import Reading
from desktop_agent.llm.embedding import Embedder
from desktop_agent.store.vectors import Vectors
from tests.conftest import MODELS

ROOM = """
description: Book a hotel room for a guest
params: {guest: {}, room: {default: 214}}
steps: [append: {file: rooms.txt, text: "{guest} {room}"}]
"""
STASH = """
description: Keep a copy of everything in Documents
params: {by: {type: choice, choices: [month, year], default: month}}
steps: [copy: {folder: Documents, kind: everything, to: "~/Kept/{by}"}]
"""
MOVE = "move the pdfs in Downloads to Documents", 'move(folder="Downloads", kind="pdf", to="Documents")'


def test_a_skill_is_found_by_meaning_among_200_and_each_is_embedded_once(write, agent, monkeypatch):
    write(ROOM, "book-room")
    for number in range(200):
        write(f"description: Export ledger {number} of the warehouse\nsteps: [wait: 1s]", f"ledger-{number}")
    router = Router(agent.library, Vectors(agent._database), Embedder(MODELS))
    assert router.candidates("reserve a room at the hotel for Ana").keys() == {"book_room"}
    monkeypatch.setattr(agent.library, "read", None)
    assert (next(iter(router.candidates("run ledger 17 please"))), router.candidates("rename a.txt to b.txt")) == (
        "ledger_17",
        {},
    )


def test_an_embedder_that_has_rested_gives_the_same_vectors():
    embedder = Embedder(MODELS)
    before = embedder.embed(["book a room"])
    embedder.rest(60)
    assert "_loaded" in vars(embedder)
    embedder.rest(0)
    assert "_loaded" not in vars(embedder)
    assert (embedder.embed(["book a room"]) == before).all()


def test_its_parameters_are_filled_from_the_request(write, ask, model, home):
    write(ROOM, "book-room")
    run = ask("book room 7 for Ana", 'book_room(guest="Ana", room="7")')
    assert (run.status, (home / "rooms.txt").read_text()) == ("done", "Ana 7\n")
    assert "@ book_room(guest, room?): Book a hotel room" in model.prompts[0].text
    assert ask("book room 7 for Ana", "cannot()").model_calls == 0


@pytest.fixture
def alike(write, home, monkeypatch):
    """Makes `stash` as like each request as is said."""
    write(STASH, "stash")
    home.add("Documents/a.pdf", "Documents/b.csv")
    return lambda likeness: monkeypatch.setattr(Router, "candidates", lambda *_: {"stash": likeness})


@pytest.mark.parametrize(
    ("first", "second", "ends"),
    [
        ('copy(folder="Documents", to=?)', Reading("stash()", probability=0.4), ("done", 2)),
        ('copy(folder="Documents", to=?)', Reading("stash()", probability=0.1), ("question", 2)),
        ('copy(folder="Documents", to=?)', 'count(folder="Documents")', ("question", 2)),
        ("proofread(text=?)", "stash()", ("done", 2)),
        ('copy(name=?, to="Documents")', "stash()", ("question", 1)),
    ],
)
def test_a_saved_skill_may_fill_a_blank_but_not_say_which_file(alike, ask, home, first, second, ends):
    alike(0.55)
    run = ask("keep Documents safe", first, second)
    assert (run.status, run.model_calls) == ends
    assert (home / "Kept").exists() == (run.status == "done")


@pytest.mark.parametrize(
    ("likeness", "first", "second", "is_saved"),
    [(0.75, 0.6, 0.6, True), (0.75, 0.95, 1, False), (0.75, 0.6, 0.4, False), (0.6, 0.3, 1, False)],
)
def test_a_near_skill_replaces_only_a_plan_in_doubt(alike, ask, home, likeness, first, second, is_saved):
    alike(likeness)
    plans = Reading('zip(folder="Documents")', probability=first), Reading("stash()", probability=second)
    assert (ask("keep Documents safe", *plans).status, (home / "Kept").exists()) == ("done", is_saved)


@pytest.mark.parametrize(("words", "said"), [("stash the spreadsheets", "spreadsheets"), ("stash by size", "by size")])
def test_a_kind_or_a_choice_that_the_skill_lacks_is_asked_about(alike, ask, home, words, said):
    alike(0.9)
    assert f'You said "{said}"' in ask(words, "stash()").answer
    assert not (home / "Kept").exists()
    assert ask("stash it all by the year", 'stash(by="year")').status == "done"


def test_a_saved_skill_does_not_work_in_its_default_folder_when_another_was_named(write, ask, home, monkeypatch):
    write("params: {folder: {type: folder, default: Pictures}}\nsteps: [sort: {folder: '{folder}', by: type}]", "neat")
    monkeypatch.setattr(Router, "candidates", lambda *_: {"neat": 0.6})
    home.add("Pictures/a.png", "Desktop/b.png")
    assert ask("Desktop wants order", 'sort(folder="Desktop", by=?)', "neat()").status == "question"
    assert ask("Desktop wants order", 'sort(folder="Desktop", by=?)', 'neat(folder="Desktop")').status == "done"
    assert ((home / "Pictures/a.png").exists(), (home / "Desktop/b.png").exists()) == (True, False)


@pytest.mark.parametrize("words", ["cancel the stash", "unstash it all"])
def test_a_skill_is_not_run_for_its_opposite(alike, ask, home, words):
    alike(0.9)
    assert (ask(words, "stash()").status, (home / "Kept").exists()) == ("question", False)


def test_a_faint_match_is_only_offered_and_only_if_the_model_takes_it(alike, ask, home):
    alike(0.4)
    assert "I can't do that" in ask("put it all away", "cannot()").answer
    run = ask("put it all away", "cannot()", "stash()")
    assert ("may be what you mean" in run.answer, run.status, (home / "Kept").exists()) == (True, "question", False)


@pytest.mark.parametrize(
    ("words", "plan"),
    [
        ("show Documents", 'find(folder="Documents")'),
        ("keep Documents safe on Desktop", 'copy(folder="Documents", kind="everything", to="Desktop")'),
        ("keep Documents safe, then pack that", 'copy(folder="Documents", to=?); zip(files=$1)'),
        ("move Documents", 'move(folder="Documents", to=?)'),
        ("keep the invoices in Documents safe", 'copy(folder="Documents", match="invoices", to=?)'),
        ("keep the other folder safe", 'copy(folder=?, to="Desktop")'),
    ],
)
def test_a_saved_skill_replaces_no_plan_that_does_something_else(alike, ask, home, words, plan):
    alike(0.75)
    ask(words, Reading(plan, probability=0.6), "stash()")
    assert not (home / "Kept").exists()


@pytest.mark.parametrize("words", ["log it all in the stash", "my unstash pile needs a stash"])
def test_a_word_that_only_looks_like_a_kind_or_an_opposite_is_no_fault(alike, ask, words):
    alike(0.9)
    assert ask(words, "stash()").status == "done"


def test_its_bare_name_needs_no_model(write, ask, home):
    write("steps: [make_folder: Made]", "my-chore")
    assert (ask("Run my chore", "cannot()").model_calls, (home / "Made").is_dir()) == (0, True)


def test_a_request_that_was_done_before_needs_no_model_and_still_passes_the_gate(ask, agent, home):
    home.add("Downloads/a.pdf")
    ask(*MOVE)
    home.add("Downloads/b.pdf")
    run = ask(MOVE[0], "cannot()", yes=False)
    assert (run.status, run.model_calls, "b.pdf" in run.answer) == ("waiting", 0, True)
    agent.grants.put(Grant("deny", "move"))
    assert (ask(MOVE[0], "cannot()").status, home.files()) == ("denied", ["Documents/a.pdf", "Downloads/b.pdf"])


@pytest.mark.parametrize("regret", ["undone", "refused"])
def test_a_plan_that_the_user_regretted_is_not_remembered(ask, agent, home, regret):
    home.add("Downloads/a.pdf")
    ask(*MOVE)
    home.add("Downloads/b.pdf")
    agent.undo() if regret == "undone" else agent.answer(ask(*MOVE, yes=False).id, False)
    assert ask(*MOVE).model_calls == 1


@pytest.mark.parametrize("which", [0, 1, 2], ids=["planned", "recalled earlier", "recalled last"])
@pytest.mark.parametrize("regret", ["undone", "thumbed down"])
def test_regretting_any_run_of_a_plan_keeps_it_from_being_reused_until_a_thumb_up(ask, agent, home, which, regret):
    def again(name):
        home.add(f"Downloads/{name}.pdf")
        return ask(*MOVE)

    runs = [*map(again, "abc")]
    assert [each.model_calls for each in runs] == [1, 0, 0]
    agent.undo(runs[which].id) if regret == "undone" else agent.runs.rate(runs[which].id, "down")
    runs = [*map(again, "de")]
    agent.runs.rate(runs[-1].id, "up")
    assert [each.model_calls for each in (*runs, again("f"))] == [1, 1, 0]


def test_another_plan_for_words_that_were_thumbed_down_is_reused(ask, agent, home):
    home.add("Downloads/a.pdf")
    agent.runs.rate(ask("pdfs in Downloads", 'count(folder="Downloads", kind="pdf")').id, "down")
    assert [ask("pdfs in Downloads", 'find(folder="Downloads", kind="pdf")').model_calls for _ in "ab"] == [1, 0]


def test_memory_does_not_replace_a_file_that_has_appeared_since(ask, home):
    writing = "write hello to a.txt", 'write(file="a.txt", text="hello")'
    assert [ask(*writing).status, ask(*writing).status] == ["done", "question"]
