"""The index follows the files and the grants."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from desktop_agent.core import events
from desktop_agent.core.action import Grant
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.files import Document, Part
from desktop_agent.documents.search import updating
from desktop_agent.documents.search.finder import FILE, Finder
from desktop_agent.documents.search.sources import Sources
from tests.automation.conftest import add, fire, propose  # noqa: F401
from tests.documents.making import locked_pdf, pdf

CODE, SECRET = "what is the gate code", "The gate code is 7315, says Quillfeather."


def kept(agent):
    return b"".join(each.read_bytes() for each in agent.data.glob(f"{FILE}*")).lower()


def test_only_what_changed_is_read_again(question, put, home, parsed):
    put("gate.txt", SECRET)
    put("Old/bins.txt", "The bins go out on Tuesday.")
    assert "7315" in question(CODE).answer
    assert sorted(parsed) == ["bins.txt", "gate.txt"]
    parsed.clear()
    (home / "Documents/gate.txt").rename(home / "Documents/Old/moved.txt")
    assert ("Documents/Old/moved.txt" in question(CODE).answer, parsed) == (True, [])
    put("Old/moved.txt", SECRET.replace("7315", "9024"))  # Of the same size and date.
    assert ("9024" in question(CODE).answer, parsed) == (True, ["moved.txt"])


@pytest.mark.parametrize("way", ["deleted", "folder denied", "file denied"])
def test_what_is_gone_or_denied_is_wiped_from_the_index(question, put, home, agent, way):
    put("Private/gate.txt", SECRET)
    put("bins.txt", "The bins go out on Tuesday.")
    question(CODE)
    assert (b"quillfeath" in kept(agent), (agent.data / FILE).stat().st_mode & 0o777) == (True, 0o600)
    if way == "deleted":
        (home / "Documents/Private/gate.txt").unlink()
    else:
        agent.grants.put(Grant("deny", folder=home / "Documents/Private" / ("gate.txt" * (way == "file denied"))))
    assert question(CODE).answer.startswith("I found no answer in 1 document ")
    assert b"quillfeath" not in kept(agent)


def test_a_denied_file_that_is_named_is_refused(question, put, home, agent):
    put("gate.txt", SECRET)
    agent.grants.put(Grant("deny", folder=home / "Documents/gate.txt"))
    assert question(CODE, 'name="gate.txt", ').status == "denied"


def test_an_indexed_file_outside_the_selection_is_not_searched(question, put):
    put("Home/gate.txt", SECRET)
    put("Work/bins.txt", "The bins go out on Tuesday.")
    assert "7315" in question(CODE).answer
    assert "None mentions" in question("who is Quillfeather", 'folder="Work", ').answer


def test_a_place_that_needs_approval_is_asked_for_each_time_and_before_any_reading(question, put, home, agent, parsed):
    put("Private/gate.txt", SECRET)
    agent.grants.put(Grant("ask", folder=home / "Documents/Private"))
    run = question(CODE, "", yes=False)
    assert (run.status, parsed, kept(agent)) == ("waiting", [], b"")
    assert "7315" in agent.answer(run.id, True).answer
    again = question(CODE, "", yes=False)
    assert (again.status, "7315" in again.answer) == ("waiting", False)


def test_a_link_does_not_lead_past_a_deny(question, home, agent):
    home.add("Music/gate.txt", content=SECRET.encode())
    home.add("Documents/bins.txt")
    (home / "Documents/link.txt").symlink_to(home / "Music/gate.txt")
    assert "7315" in question(CODE).answer
    agent.grants.put(Grant("deny", folder=home / "Music"))
    assert "7315" not in question(CODE).answer


def test_with_no_place_named_the_usual_ones_are_searched_without_slow_ocr(question, home, agent, parsed):
    home.add("Downloads/gate.txt", content=SECRET.encode())
    home.add("Desktop/beach.jpg", "Music/notes.txt", "Documents/tax.txt")
    home.add("Downloads/book.pdf", content=pdf(*["0 0 9 9 re f"] * 6))
    agent.grants.put(Grant("deny", folder=home / "Documents"))
    answer = question(CODE, "").answer
    assert sorted(parsed) == ["book.pdf", "gate.txt"]
    assert all(each in answer for each in ("7315", "I left out 1 picture", "book.pdf needs OCR on many pages"))


def test_words_that_are_in_no_name_are_looked_for_inside(question, put):
    put("scan12.txt", "Allotment\nThe gate code is 7315.")
    assert "7315" in question(CODE, 'match="allotment", ').answer


def test_a_bad_file_is_reported_each_time_and_tried_once(question, put, parsed):
    put("gate.txt", SECRET)
    put("locked.pdf", locked_pdf())
    put("talk.pptx", b"PK\x03\x04")
    for _ in range(2):
        answer = question(CODE).answer
        assert all(each in answer for each in ("7315", "locked.pdf is locked", "talk.pptx is in a format"))
    assert parsed.count("locked.pdf") == 1
    assert question(CODE, 'name="locked.pdf", ').status == "failed"


@pytest.mark.parametrize("harm", ["overwritten", "cut short", "another version"])
def test_a_damaged_index_is_made_anew(question, put, agent, harm):
    put("gate.txt", SECRET)
    question(CODE)
    path = agent.data / FILE
    if harm == "another version":
        with closing(sqlite3.connect(path)) as database:
            database.executescript("PRAGMA user_version = 999; UPDATE passages SET text = 'gate code 0'")
    else:
        path.write_bytes(b"rubbish" * 999 if harm == "overwritten" else path.read_bytes()[:9000])
    assert "7315" in question(CODE).answer


def test_indexing_tells_its_progress_and_goes_on_after_a_stop(question, put, home, agent, parsed):
    put("a.txt", "Short.")
    put("gate.txt", SECRET)
    told = []

    def listen(event):
        if isinstance(event, events.Progress):
            told.append(event.text)
            if len(told) == 2:
                agent.stop()

    agent.model.script = [f'ask(question="{CODE}")']
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(updating, "_SECONDS_TO_TELL", -1)
        assert agent.submit(events.Request(CODE, home.path), listen).status == "stopped"
    assert told == ["Indexing 1 of 2 documents: a.txt", "Indexing 2 of 2 documents: gate.txt"]
    assert ("7315" in question(CODE).answer, parsed.count("a.txt")) == (True, 1)


def test_when_time_runs_short_it_answers_from_what_it_has(question, put, monkeypatch):
    monkeypatch.setattr(updating, "_SECONDS_TO_ANSWER", 9999)
    put("a.txt", "Short.")
    put("gate.txt", SECRET)
    assert "Time ran out with 1 document still to index" in question(CODE).answer
    assert "7315" in question(CODE).answer


def test_several_callers_can_index_at_once(put, home, tmp_path):
    for number in range(20):
        put(f"{number}.txt", f"The code of locker L{number} is {7000 + number}.")
    shown = {path: path.name for path in (home / "Documents").iterdir()}
    sources = Sources(
        shown, bool, lambda path: path.name, lambda path, _: Document((Part("", path.read_text()),)), (), False
    )

    def code(number):
        found = Finder(tmp_path).find(sources, f"what is the code of L{number}", lambda _: None, Deadline())
        return found.answers[0].quotes[0].words[-5:-1]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(code, range(4))) == ["7000", "7001", "7002", "7003"]


def test_a_later_step_is_previewed_over_the_source_once_it_is_found(question, do, put, home, agent):
    put("gate.txt", SECRET)
    put("bins.txt", "The bins go out on Tuesday.")
    run = do(f'ask(question="{CODE}"); copy(files=$1, to="Desktop")', yes=False)
    assert (run.status, "gate.txt" in run.answer, "bins" in run.answer) == ("waiting", True, False)
    assert agent.answer(run.id, True).status == "done"
    assert [each for each in home.files() if each.startswith("Desktop")] == ["Desktop/gate.txt"]


def test_a_question_can_be_a_job(question, add, fire, put, home):  # noqa: F811
    add("ask", f'ask(folder="Documents", question="{CODE}"); copy(files=$1, to="Desktop")')
    put("gate.txt", SECRET)
    assert (fire().status, "Desktop/gate.txt" in home.files()) == ("done", True)


def test_an_agent_without_an_index_or_without_models_says_so(question, put, agent):
    put("gate.txt", SECRET)
    assert "`desktop-agent models add` fetches it" in question(CODE).answer
    agent.finder = None
    assert "without an index" in question(CODE).answer
