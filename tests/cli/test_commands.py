import json
import os
import pty
import re
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest

from desktop_agent.cli.commands import invoke

MOVE = "move the pdfs in Downloads to Documents"


@pytest.fixture
def call(home, model, monkeypatch, capsys):
    """Runs a command with --json last. Gives its exit code and the one value that it printed."""
    model.close = lambda: None
    model.script = ['move(folder="Downloads", kind="pdf", to="Documents")']
    monkeypatch.setattr("desktop_agent.app.wiring.open_model", lambda *_: model)
    home.add("Downloads/a.pdf")

    def command(*arguments):
        code = invoke([*arguments, "--json"])
        return code, json.loads(capsys.readouterr().out)

    return command


def test_run_gives_the_contracts_fields(call, home):
    code, value = call("run", MOVE, "--yes")
    assert (code, value["status"], value["model_calls"]) == (0, "done", 1)
    assert value["steps"] == [
        {"skill": "move", "args": {"folder": "Downloads", "kind": "pdf", "to": "Documents"}, "status": "ok"}
    ]
    assert value.keys() == {"run_id", "status", "answer", "steps", "model_calls", "seconds"}
    assert value.items() <= call("runs", "show", value["run_id"])[1].items()
    assert call("runs", "list")[1] == [{"run_id": value["run_id"], "request": MOVE, "status": "done", "job": None}]


def test_with_nobody_to_approve_it_is_denied_and_can_be_resumed(call, home):
    code, value = call("run", MOVE)
    assert (code, value["steps"][0]["status"], home.files()) == (3, "denied", ["Downloads/a.pdf"])
    assert call("runs", "resume", value["run_id"], "--yes")[0] == 0
    assert home.files() == ["Documents/a.pdf"]


@pytest.mark.parametrize(("typed", "code"), [(b"y\n", 0), (b"\n", 3), (b"no\n", 3)])
def test_at_a_terminal_only_yes_approves(call, monkeypatch, typed, code):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, typed)
    with os.fdopen(terminal) as stdin, os.fdopen(keyboard):
        monkeypatch.setattr(sys, "stdin", stdin)
        assert call("run", MOVE)[0] == code


def test_plan_changes_and_stores_nothing(call, home):
    code, value = call("plan", MOVE)
    assert (code, value.keys()) == (0, {"status", "answer", "steps", "model_calls", "seconds"})
    assert "Move Downloads/a.pdf → Documents/a.pdf" in value["answer"]
    assert (home.files(), call("runs", "list")[1]) == (["Downloads/a.pdf"], [])


@pytest.mark.parametrize("command", ["run", "plan"])
def test_what_no_skill_can_do_exits_4(call, model, command):
    model.script = ["cannot()"]
    code, value = call(command, "fax it")
    assert (code, value["status"], value["steps"]) == (4, "question", [])


@pytest.mark.parametrize(
    "arguments", [["frobnicate"], ["run"], ["run", ""], ["runs", "show", "nope"], ["permissions", "deny", "nope"]]
)
def test_bad_usage_is_json_too(call, arguments):
    code, value = call(*arguments)
    assert code == 2
    assert value["answer"]


def test_a_permission_is_kept_and_obeyed(call, home):
    call("permissions", "deny", "move", "--folder", "downloads")
    assert call("permissions", "list")[1] == [
        {"decision": "deny", "skill": "move", "folder": str(home / "Downloads"), "app": None, "effect": None}
    ]
    assert call("run", MOVE, "--yes")[0] == 3


def test_a_misspelt_skill_gets_no_permission_and_a_suggestion(call):
    assert call("permissions", "allow", "mvoe")[1]["error"] == "There is no skill mvoe. Did you mean move?"
    assert call("permissions", "list")[1] == []


def test_exported_runs_can_be_trained_on(call, tmp_path):
    from training import examples

    call("run", MOVE, "--yes")
    call("run", "delete it")
    exported = call("runs", "export")[1]
    assert "Changing" in [each["event"] for each in exported[1]["events"]]
    (tmp_path / "runs.json").write_text(json.dumps(exported))
    assert [each.request for each in examples.exported(tmp_path / "runs.json")] == [MOVE]


def test_a_file_cannot_steer_the_terminal(call, home, model, capsys):
    home.add("Desktop/n.txt", content=b"plain words, and then \x1b[2J some more of them")
    model.script = ['read(name="n.txt")']
    assert invoke(["run", "read n.txt"]) == 0
    assert "\\x1b[2J" in capsys.readouterr().out


def test_look_without_a_display_says_so(call):
    code, value = call("look")
    assert code == 1
    assert "display" in value["answer"].lower()


def test_a_mistake_in_the_settings_leaves_stop_and_the_history_working(call, tmp_path):
    (tmp_path / "data/config.toml").write_text("[model\n")
    assert [call(*each)[0] for each in (["run", MOVE], ["stop"], ["runs", "list"], [])] == [2, 0, 0, 2]


def test_ctrl_c_at_the_approval_stops_the_run(call, home, monkeypatch):
    def interrupted():
        raise KeyboardInterrupt

    monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True, readline=interrupted))
    code, value = call("run", MOVE)
    assert (code, value["status"], home.files()) == (130, "stopped", ["Downloads/a.pdf"])


def test_undo_gives_the_contracts_fields_and_says_what_it_left(call, home):
    run = call("run", MOVE, "--yes")[1]
    home.add("Downloads/a.pdf")
    code, value = call("undo")
    assert (code, value.keys(), value["run_id"]) == (1, run.keys(), run["run_id"])
    assert "its old name" in value["answer"]
    (home / "Downloads/a.pdf").unlink()
    assert (call("undo", run["run_id"])[0], home.files()) == (0, ["Downloads/a.pdf"])


def test_always_is_kept_as_permissions_that_can_be_taken_back(call, home, monkeypatch):
    monkeypatch.setattr(
        sys, "stdin", SimpleNamespace(isatty=lambda: True, readline=iter(["list", "always", "n"]).__next__)
    )
    assert call("run", MOVE)[0] == 0
    assert [(each["skill"], each["effect"]) for each in call("permissions", "list")[1]] == [("move", "write")] * 2
    home.add("Downloads/b.pdf")
    assert call("run", MOVE)[0] == 0
    assert [call("permissions", "remove", "move", "--folder", "Documents")[0] for _ in range(2)] == [0, 2]
    home.add("Downloads/c.pdf")
    assert call("run", MOVE)[0] == 3


def test_trusted_folders_need_no_approval(call):
    assert call("permissions", "trust", "Downloads", "documents")[0] == 0
    assert call("run", MOVE)[0] == 0


def test_runs_show_replays_the_run(call, capsys):
    invoke(["runs", "show", call("run", MOVE, "--yes")[1]["run_id"]])
    shown = capsys.readouterr().out
    order = [
        f"> {MOVE}",
        '< move(folder="Downloads"',
        "# move: ",
        "Approved by --yes",
        "Step 1: move",
        "Step 1 ended ok",
    ]
    assert sorted(order, key=shown.index) == order
    assert "# model: scripted" in shown


@pytest.mark.parametrize(
    "setting",
    ['[keys]\nstop = "x"', '[keys]\nstop = "ctrl+entr"', '[keys]\nstop = "ctrl+c"', "[history]\npictures = 1"],
)
def test_a_setting_that_would_weaken_the_stop_key_or_makes_no_sense_is_refused(call, tmp_path, setting):
    (tmp_path / "data/config.toml").write_text(setting)
    assert call("run", MOVE, "--yes")[0] == 2


def test_stop_reaches_a_run_that_is_at_its_preview(call, home, monkeypatch):
    def stopped_meanwhile():
        subprocess.run([sys.executable, "-m", "desktop_agent", "stop"], check=True, capture_output=True)
        time.sleep(20)

    monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True, readline=stopped_meanwhile))
    assert (call("run", MOVE)[0], home.files()) == (130, ["Downloads/a.pdf"])


def test_an_app_may_be_given_by_any_of_its_names(call):
    assert call("permissions", "deny", "*", "--app", "org.xfce.mousepad")[1]["app"] == "mousepad"
    assert call("permissions", "deny", "*", "--app", "Text Editor")[0] == 2


def test_the_quick_check_of_the_planner_tells_right_plans_from_wrong(call, model):
    model.script = ['copy(folder="Inbox", kind="pdf", to="Filed")', *["cannot()"] * 3]
    code, value = call("models", "test")
    assert (code, [each["ok"] for each in value["trials"]]) == (1, [True, False, False, True])


def test_a_chore_in_place_of_a_command_is_pointed_to_run(call):
    code, value = call("sort Downloads")
    assert (code, "desktop-agent run 'sort Downloads'" in value["answer"]) == (2, True)


def test_a_plan_that_is_turned_down_is_printed_once(call, capsys):
    assert invoke(["run", MOVE]) == 3
    assert "".join(capsys.readouterr()).count("Move Downloads/a.pdf") == 1


def test_a_refusal_invites_no_answer(call, model, capsys):
    model.script = ["cannot()"]
    assert invoke(["run", "fax it"]) == 4
    assert "--continue" not in capsys.readouterr().err


def test_help_is_a_word_for_the_flag(capsys):
    assert invoke(["help", "undo"]) == 0
    assert "Usage: desktop-agent undo" in capsys.readouterr().out


def test_skills_are_listed_and_shown_in_plain_words(home, capsys):
    assert (invoke(["skills", "list"]), invoke(["skills", "show", "move"])) == (0, 0)
    lines = [" ".join(each.split()) for each in capsys.readouterr().out.splitlines()]
    assert {"recall Show remembered facts", "to (required)"} <= set(lines)
    assert [each for each in lines if each.startswith("tidy-downloads ")]
    assert not [each for each in lines if "SELECTION" in each or "?," in each]


def test_jobs_are_listed_with_their_triggers_and_times_in_plain_words(call, home, capsys):
    add = "jobs", "add", "--skill", "tidy-downloads", "--yes"
    assert call(*add, "daily", "--when", "every day at 9", "--tz", "Asia/Tokyo")[0] == 0
    assert call(*add, "整理", "--watch", "Downloads")[0] == 0
    assert invoke(["jobs", "list"]) == 0
    daily, watching = capsys.readouterr().out.splitlines()
    assert re.fullmatch(r"daily  active  every day at 9 +next: \w{3} [\d-]{10} 09:00 JST  last run: none", daily)
    assert watching.startswith(f"整理   active  for each new file in {home / 'Downloads'}")
