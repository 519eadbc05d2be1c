"""The health report, and the reading of the history that it rests on."""

import json
from dataclasses import replace

import pytest

from desktop_agent.app import health
from desktop_agent.app.health import Score, Spread
from desktop_agent.app.wiring import open_history
from desktop_agent.cli.commands import invoke
from desktop_agent.core import events
from desktop_agent.core.plan import Plan, Step
from desktop_agent.core.result import Result
from desktop_agent.store.history import Search
from tests.health.making import Past
from tests.safety.screens import Screens, element


@pytest.fixture
def past(agent, home):
    return Past(agent, home.path)


def report(days=7):
    with open_history() as history:
        return health.report(history, days)


def test_only_the_weeks_successes_and_failures_make_the_rate(past, agent):
    past.run("too old", "failed", days=7)
    agent.runs.rate(past.run("a", days=6, job="daily").id, "up")
    agent.runs.rate(past.run("b", "failed", skill="zip", job="daily").id, "down")
    for status in ("denied", "stopped", "question", "missed", "running"):
        past.run("c", status, job="other")
    agent.runs.abandon(past.run("crashed", "running").id)
    found = report()
    assert (found.runs, found.overall, found.jobs) == (8, Score("", 1, 2), (Score("daily", 1, 1),))
    assert found.skills == (Score("move", 1, 0), Score("zip", 0, 1))
    assert [each.runs for each in found.days] == [1, 0, 0, 0, 0, 0, 2]
    assert (found.thumbs_up, found.thumbs_down, report(8).overall.failed) == (1, 1, 3)
    assert {each.code for each in found.failures} == {"failed", "interrupted"}


def test_the_three_commonest_failures_are_told_by_their_latest_run(past):
    alike = [past.run("a", "failed", answer=f'"{name}" is locked.') for name in ("a b", "c", "caf\udce9")]
    for cause in ("No room for 1.txt", "No room for 2.txt", "It broke."):
        past.run("b", "failed", skill="zip", answer=cause)
    past.run("c", "failed", skill="find", answer="Rare.", days=1)
    first, *others = report().failures
    assert (first.skill, first.count, first.run_id) == ("move", 3, alike[-1].id)
    assert [(each.cause, each.count) for each in others] == [("No room for 2.txt", 2), ("It broke.", 1)]


def test_a_failure_before_any_step_is_put_down_to_the_plans_one_skill(do, home):
    home.add("Downloads/bad.zip")
    run = do('unzip(name="bad.zip")')
    (failure,) = report().failures
    assert (run.status, failure.skill, failure.cause) == ("failed", "unzip", run.answer.splitlines()[0])


def test_times_leave_out_every_wait_and_count_nothing_twice(past):
    step, other = Step("click", within=("book",)), Step("operate", within=("book",))
    past.record(
        past.begin("book it"),
        (1, events.StepEnded(1, step, Result("failed", "Gone.", code="not found"), seeing=0.5)),
        (0, events.Planned(Plan((other,)), "fallback")),
        (0, events.Paused("You have the mouse.")),
        (100, events.CarriedOn()),
        (0, events.Ended("stopped", "Stopped.")),
        (1000, events.Resumed(True)),
        (3, events.Consulted("operator", 2, "done")),
        (50, events.Asked("Send?", True, 50)),
        (2, events.StepEnded(1, other, Result("ok", ""), seeing=1)),
        (0, events.Ended("done", "")),
    )
    found = report()
    assert [found.times[part].p50 for part in ("total", "model", "seeing", "acting")] == [6, 2, 1.5, 2.5]
    assert (found.fallbacks, found.replans, found.skills, found.failures) == (1, 0, (Score("book", 1, 0),), ())


def test_percentiles_are_among_the_runs_that_spent_any_such_time(past):
    for number in range(1, 21):
        past.run("a", model=number, seeing=3 * (number == 1))
    assert (report().times["model"], report().times["seeing"]) == (Spread(20, 10, 19), Spread(1, 3, 3))


def test_a_step_records_each_look_once(ask, agent):
    class Slow(Screens):
        def look(self, *given):
            return replace(super().look(*given), seconds=0.5 if self.sent else 0.25)

        survey = look

    agent.desktop = Slow(elements=[element("button", "Next")])
    run = ask("click Next", "click Next\ndone", window="Sheet")
    assert (agent.desktop.sent, run.attempts[0].seeing) == (["Next"], 0.75)


@pytest.mark.parametrize(
    ("search", "found"),
    [
        (Search("ZIP logs"), [1]),
        (Search("éTÉ"), [0]),
        (Search("strasse 发票"), [0]),
        (Search("nightly"), [1]),
        (Search("%"), [2]),
        (Search("status"), []),
        (Search("\udce9 \0 ' \\" + "x" * 60_000), []),
        (Search(statuses=("interrupted", "failed")), [2, 1]),
        (Search(statuses=("running",)), []),
        (Search(asker="user"), [2, 0]),
    ],
)
def test_the_history_is_searched_and_filtered(past, agent, search, found):
    runs = [
        past.run("sort Été", answer="Moved Straße 发票 and caf\udce9."),
        past.run("zip the logs", "failed", job="Nightly"),
        past.run("trash 100%", "running"),
    ]
    agent.runs.abandon(runs[2].id)
    with open_history() as history:
        assert [each.id for each in history.leaf(search, 0, 10).runs] == [runs[at].id for at in found]


def test_the_command_reports_and_the_file_holds_what_export_prints(past, agent, home, capsys):
    def printed(*arguments, code=0):
        assert invoke(arguments) == code
        return capsys.readouterr().out

    assert printed("report") == "No runs in the last 7 days.\n"
    past.run("a", days=1)
    failed = past.run("b", "failed", answer="\x1b[2JBroke.")
    assert f"run {failed.id}  \\x1b[2JBroke." in printed("report")
    value = json.loads(printed("report", "--days", "1", "--json"))
    assert (value["runs"], value["skills"]) == (1, [{"name": "move", "succeeded": 0, "failed": 1, "rate": 0}])
    assert "1 to 3660 days" in printed("report", "--days", "0", "--json", code=2)
    assert "Wrote 2 runs" in printed("runs", "export", "--out", str(path := home / "runs.json"))
    assert (json.loads(path.read_text()), path.stat().st_mode & 0o777) == (json.loads(printed("runs", "export")), 0o600)
