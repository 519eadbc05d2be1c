"""What a job is given when it is made, and what it does when it needs more."""

import shutil
from datetime import datetime

import pytest

from desktop_agent.core.action import Grant
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.events import Request
from desktop_agent.core.job import ALWAYS
from desktop_agent.core.plan import Call

WORDS, PLAN = "move the pdfs in Downloads to Documents", 'move(folder="Downloads", kind="pdf", to="Documents")'
SKILL = """
steps:
  - move: {folder: Downloads, kind: pdf, to: %s}
"""


def scopes(job, home):
    return {(each.effect, str(each.folder.relative_to(home.path))) for each in job.grants}


def test_nothing_is_saved_or_done_before_the_approval(propose, agent, home):
    home.add("Downloads/a.pdf")
    run = propose(WORDS, PLAN, yes=False)
    assert (run.status, agent.jobs.all()) == ("waiting", [])
    assert run.answer.count("09:00 UTC") == 5
    assert "move may write in Documents" in run.answer
    assert (agent.answer(run.id, False).status, agent.jobs.all()) == ("denied", [])
    assert agent.answer(propose(WORDS, PLAN, yes=False).id, True).status == "done"
    assert ([each.job.name for each in agent.jobs.all()], home.files()) == (["chore"], ["Downloads/a.pdf"])
    assert agent.grants.all() == []


def test_it_takes_files_that_did_not_exist_when_it_was_made_with_no_model(add, fire, home):
    assert scopes(add(WORDS, PLAN), home) == {("write", "Downloads"), ("write", "Documents")}
    home.add("Downloads/a.pdf", "Downloads/b.png")
    run = fire()
    assert (run.status, run.model_calls, home.files()) == ("done", 0, ["Documents/a.pdf", "Downloads/b.png"])


@pytest.mark.parametrize(
    ("words", "plan", "made"),
    [
        (
            "sort Downloads by type into Pictures",
            'sort(folder="Downloads", by="type", to="Pictures")',
            "Pictures/Images",
        ),
        ("sort Downloads by year into Pictures", 'sort(folder="Downloads", by="year", to="Pictures")', "Pictures/2026"),
        ("zip Downloads to all.zip", 'zip(folder="Downloads", to="all.zip")', "all (2).zip"),
        (
            "list Downloads and overwrite l.txt with that",
            'find(folder="Downloads"); write(file="l.txt", text=$1)',
            "l.txt",
        ),
        ("trash the pngs in Downloads", 'trash(folder="Downloads", kind="png")', ".local/share/Trash/files/b.png"),
    ],
)
def test_its_scope_holds_for_later_names_kinds_and_dates(add, fire, home, words, plan, made):
    add(words, plan)
    for name in ("a.pdf", "b.png"):
        home.add(f"Downloads/{name}")
        assert fire().status == "done"
    assert (home / made).exists()


def test_dates_are_worked_out_anew(add, agent, carry, home, write):
    write('steps:\n  - write: {file: "Documents/{today:%Y}/{today}.txt", text: hello}')
    add(Call("chore"))
    assert carry(agent.firing.on_schedule("chore", datetime(2040, 3, 4, 12).astimezone())).status == "done"
    assert home.files() == ["Documents/2040/2040-03-04.txt"]


def test_files_that_were_searched_for_are_then_looked_for_only_where_they_were(add, fire, home):
    home.add("Downloads/a.pdf")
    add("move the pdfs to Documents", 'move(kind="pdf", to="Documents")')
    home.add("Desktop/other.pdf")
    assert [fire().status, fire().status, home.files()] == ["done", "done", ["Desktop/other.pdf", "Documents/a.pdf"]]


def test_new_means_not_taken_before(add, fire, home):
    add("copy new pdfs in Downloads to Documents", PLAN.replace("move", "copy"))
    for name in "ab":
        home.add(f"Downloads/{name}.pdf")
        fire()
    assert sorted(each.name for each in (home / "Documents").iterdir()) == ["a.pdf", "b.pdf"]


@pytest.mark.parametrize("lasting", ["once", "always"])
def test_when_its_folder_leads_elsewhere_it_waits_and_says_so(add, fire, agent, home, told, lasting):
    home.add("Filed/")
    add("move the pdfs in Downloads to Filed", PLAN.replace("Documents", "Filed"))
    agent.grants.put(Grant("allow"))
    (home / "Filed").rmdir()
    (home / "Filed").symlink_to(home / "Music")
    home.add("Downloads/a.pdf")
    run = fire()
    assert (run.status, home.files(), [each.id for each in agent.runs.waiting()]) == (
        "waiting",
        ["Downloads/a.pdf"],
        [run.id],
    )
    assert "needs more than it was given" in told[0]
    with pytest.raises(BadUsage, match="is waiting"):
        fire()
    assert (agent.answer(run.id, True, lasting=lasting).status, home.files()) == ("done", ["Music/a.pdf"])
    home.add("Downloads/b.pdf")
    assert (fire().status, agent.grants.all()) == ("done" if lasting == "always" else "waiting", [Grant("allow")])


@pytest.mark.parametrize(("decision", "status"), [("deny", "denied"), ("ask", "waiting")])
def test_a_later_permission_beats_its_grants_however_wide_it_is(add, fire, agent, home, decision, status):
    add(WORDS, PLAN)
    agent.grants.put(Grant(decision, effect="write"))
    home.add("Downloads/a.pdf")
    assert (fire().status, home.files()) == (status, ["Downloads/a.pdf"])


def test_a_job_that_would_be_denied_is_not_saved(propose, agent, home):
    agent.grants.put(Grant("deny", effect="write", folder=home / "Documents"))
    assert (propose(WORDS, PLAN).status, agent.jobs.all()) == ("denied", [])


def test_a_changed_skill_waits_until_it_is_approved_for_good(add, fire, agent, home, write, told):
    write(SKILL % "Documents")
    add(Call("chore"))
    write(SKILL % "Music")
    home.add("Downloads/a.pdf")
    run = fire()
    assert (run.status, "has changed" in told[0], home.files()) == ("waiting", True, ["Downloads/a.pdf"])
    agent.answer(run.id, True, lasting="always")
    home.add("Downloads/b.pdf")
    assert (fire().status, home.files()) == ("done", ["Music/a.pdf", "Music/b.pdf"])


@pytest.mark.parametrize("words", [Call("chore"), "chore"])
def test_a_removed_skill_fails_with_its_name(add, fire, write, words):
    file = write(SKILL % "Documents")
    add(words)
    file.unlink()
    assert ((run := fire()).status, "no saved skill chore" in run.answer) == ("failed", True)


@pytest.mark.parametrize(("confirm", "asked"), [(ALWAYS, 4), (2, 2), (0, 0)])
def test_it_asks_until_it_has_succeeded_often_enough(add, fire, agent, home, confirm, asked):
    add(WORDS, PLAN, confirm=confirm)
    waits = []
    for number in range(4):
        assert fire().status == "done"  # With nothing to do, it neither asks nor counts.
        home.add(f"Downloads/{number}.pdf")
        waits.append((run := fire()).status == "waiting" and agent.answer(run.id, True).status == "done")
    assert (waits, len(list((home / "Documents").iterdir()))) == ([True] * asked + [False] * (4 - asked), 4)


def test_an_approval_holds_only_for_the_files_that_were_shown(add, fire, agent, home):
    add(WORDS, PLAN, confirm=ALWAYS)
    home.add("Downloads/a.pdf")
    run = fire()
    home.add("Downloads/b.pdf")
    assert ((run := agent.answer(run.id, True)).status, "b.pdf" in run.answer) == ("waiting", True)


def test_three_failures_running_pause_it_and_say_why(add, fire, agent, home, told):
    home.add("Scans/")
    add(WORDS.replace("Downloads", "Scans"), PLAN.replace("Downloads", "Scans"))
    for is_there in (False, False, True, False, False):
        home.add("Scans/") if is_there else shutil.rmtree(home / "Scans", ignore_errors=True)
        fire()
    assert agent.jobs.load("chore").state == "active"
    fire()
    standing = agent.jobs.load("chore")
    assert (standing.state, len(told)) == ("paused", 5)
    assert all("failed 3 times" in each and '"Scans"' in each for each in (told[-1], standing.reason))


def test_saying_no_is_no_failure(add, fire, agent, home):
    add(WORDS, PLAN, confirm=ALWAYS)
    home.add("Downloads/a.pdf")
    for _ in range(3):
        agent.answer(fire().id, False)
    assert agent.jobs.load("chore").state == "active"


def test_removing_it_ends_its_waiting_run(add, fire, agent, home):
    add(WORDS, PLAN, confirm=ALWAYS)
    home.add("Downloads/a.pdf")
    run = fire()
    agent.firing.remove("CHORE")
    assert (agent.runs.status(run.id), agent.jobs.all()) == ("stopped", [])


def test_an_old_run_is_not_resumed_beside_a_new_one(add, fire, agent, home):
    add(WORDS, PLAN, confirm=ALWAYS)
    home.add("Downloads/a.pdf")
    old = agent.answer(fire().id, False)
    fire()
    with pytest.raises(BadUsage, match="is waiting"):
        agent.resume(old.id, yes=True)


def test_in_chat_a_request_that_says_when_becomes_a_job(ask, agent, model, home):
    home.add("Downloads/a.pdf")
    runs = [ask(f"Every weekday at 9, {WORDS}", PLAN) for _ in range(2)]
    assert ([each.status for each in runs], home.files()) == (["done", "done"], ["Downloads/a.pdf"])
    assert [each.job.name for each in agent.jobs.all()] == ["move-pdfs-downloads", "move-pdfs-downloads-2"]
    assert "weekday" not in model.prompts[-1].text


def test_in_chat_an_unclear_time_is_asked_for_and_nothing_is_done(ask, agent, home):
    home.add("Downloads/a.pdf")
    assert ask(f"every monday, {WORDS}", PLAN).status == "question"
    assert ask("at 9", PLAN, follows=True).status == "done"
    assert (len(agent.jobs.all()), home.files()) == (1, ["Downloads/a.pdf"])


def test_the_answer_to_a_question_about_a_job_makes_the_job(ask, agent, home):
    home.add("Downloads/a.pdf")
    assert ask("every day at 9 move the pdfs in Downloads", PLAN.replace('"Documents"', "?")).status == "question"
    assert ask("to Documents", PLAN, follows=True).status == "done"
    assert (len(agent.jobs.all()), home.files()) == (1, ["Downloads/a.pdf"])


def test_a_follow_up_passes_over_the_runs_of_jobs(add, fire, ask, agent, model, home):
    add(WORDS, PLAN)
    home.add("Desktop/b.png")
    ask("find the pngs in Desktop", found := 'find(folder="Desktop", kind="png")')
    fire()
    model.script = [f'{found}; move(files=$1, to="Pictures")']
    agent.submit(Request("move them to Pictures", home.path, yes=True, follows=True))
    assert home.files() == ["Pictures/b.png"]


def test_a_job_for_a_bare_early_hour_says_so_before_and_after_it_is_approved(propose, agent):
    run = propose(WORDS, PLAN, every="every friday at 5", yes=False)
    assert "5 in the morning" in run.answer
    assert "5 in the morning" in agent.answer(run.id, True).answer
