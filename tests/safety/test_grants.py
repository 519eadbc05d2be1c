import os
from dataclasses import replace

import pytest

from desktop_agent.core import events
from desktop_agent.core.action import Grant
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, skill
from desktop_agent.safety.policy import DOING_THE_SAME
from desktop_agent.skills import with_blocks
from tests.safety.screens import element

MOVE = 'move(folder="Downloads", to="Documents")'


@pytest.mark.parametrize(
    ("grants", "status"),
    [
        ([("allow", "*", None, "."), ("deny", "*", None, "Downloads")], "denied"),
        ([("deny", "*", None, "."), ("allow", "*", None, "Downloads")], "done"),
        ([("allow", "*", None, "Downloads"), ("ask", "trash", None, "Downloads")], "waiting"),
        (
            [
                ("deny", "trash", None, "Downloads"),
                ("allow", "trash", "trash", "Downloads"),
                ("allow", "trash", "read", "Downloads"),
            ],
            "done",
        ),
        ([("deny", "trash", None, "."), ("allow", "*", None, "Downloads")], "denied"),
        ([("deny", "trash", None, "."), ("ask", "*", None, "Downloads")], "denied"),
        ([("deny", "*", "trash", "."), ("allow", "*", None, "Downloads")], "denied"),
        ([("deny", "*", "trash", "."), ("allow", "*", "trash", "Downloads")], "done"),
        ([("deny", "trash", None, "."), ("allow", "trash", None, "Downloads")], "done"),
        ([("ask", "trash", None, "."), ("allow", "*", None, "Downloads")], "done"),
        ([("allow", "*", "write", "Downloads")], "waiting"),
        ([("allow", "*", None, "Downloads"), ("deny", "*", None, "DOWNLOADS")], "denied"),
        ([("allow", "*", None, "DOWNLOADS")], "waiting"),
    ],
)
def test_the_narrowest_grant_wins_but_a_deny_yields_only_to_an_exception_to_it(do, agent, home, grants, status):
    home.add("Downloads/a.txt")
    for decision, name, effect, folder in grants:
        agent.grants.put(Grant(decision, name, effect, home / folder))
    assert do('trash(name="Downloads/a.txt")', yes=False).status == status


def test_a_deny_holds_for_a_skill_that_does_the_same_by_another_name(do, agent, home):
    home.add("Downloads/a.txt")
    agent.grants.put(Grant("deny", "move"))
    agent.grants.put(Grant("allow", folder=home / "Downloads"))
    assert (do('sort(folder="Downloads", by="type")').status, home.files()) == ("denied", ["Downloads/a.txt"])


def test_each_skill_that_reads_is_bound_by_a_deny_for_read_unless_it_shows_no_text():
    skills = with_blocks()
    for (name, effect), others in DOING_THE_SAME.items():
        assert all(effect in skills[each].effects for each in (name, *others))
    free = {name for name, each in skills.items() if "read" in each.effects} - {"read", *DOING_THE_SAME["read", "read"]}
    assert free == {"find", "count", "duplicates", "finished_files", "mail", "split", "rotate", "shrink"}


def test_a_trusted_folder_covers_every_undoable_change_and_nothing_else(do, agent, home, screens):
    home.add("Downloads/a.txt")
    agent.grants.put(Grant("allow", folder=home / "Downloads"))
    assert do('zip(name="a.txt"); trash(files=$1.input); write(file="Downloads/b.txt")', yes=False).status == "done"
    assert [do(plan, yes=False).status for plan in (MOVE, 'open(target="b.txt")')] == ["waiting", "waiting"]


@pytest.mark.parametrize(
    ("lasting", "statuses"), [("once", "waiting waiting"), ("run", "done waiting"), ("always", "done done")]
)
def test_an_approval_lasts_as_long_as_was_said(do, agent, home, lasting, statuses):
    home.add("Downloads/a.txt", "Desktop/other.txt")
    run = do(MOVE, yes=False)
    home.add("Downloads/late.txt")
    this = agent.answer(run.id, True, lasting=lasting).status
    home.add("Downloads/later.txt")
    assert [this, do(MOVE, yes=False).status] == statuses.split()
    assert do('move(folder="Desktop", to="Documents")', yes=False).status == "waiting"
    assert do('trash(folder="Documents"); trash(folder="Downloads")', yes=False).status == "waiting"


def test_a_grant_to_an_added_skill_is_its_own_and_lapses_when_it_changes(do, agent, home):
    @skill("Makes a file", effects={"write"}, examples={})
    def added(ctx: Context, name: str) -> Result:
        ctx.files.write(home / "Music" / name, b"")
        return Result("ok", "Made.")

    agent.skills["added"] = replace(added, definition="first")
    agent.grants.put(Grant("allow", "write"))
    run = do('added(name="A")', yes=False)
    assert agent.answer(run.id, True, lasting="always").status == "done"
    assert do('added(name="B")', yes=False).status == "done"
    agent.skills["added"] = replace(added, definition="second")
    assert do('added(name="C")', yes=False).status == "waiting"


def test_an_approval_holds_for_its_text_alone(do, agent, home):
    home.add("Desktop/a.txt", content=b"x" * 3000)
    run = do('read(name="a.txt"); write(file="b.txt", text=$1)', yes=False)
    home.add("Desktop/a.txt", content=b"x" * 2999 + b"y")
    assert (agent.answer(run.id, True).status, home.files()) == ("waiting", ["Desktop/a.txt"])


def test_a_text_that_is_not_yet_known_is_approved_by_its_scope(do, home, screens):
    screens.elements = [element("text", "Total: 14")]
    assert do('read_screen(); write(file="b.txt", text=$1)').status == "done"
    assert (home / "b.txt").read_text() == "Total: 14\n"


def test_the_preview_counts_the_files_and_shows_hidden_characters(do, home):
    home.add("Downloads/a\u202egpj.exe", "Downloads/b\n  Keep c", "Downloads/\u3164d")
    preview = do(MOVE, yes=False).answer
    assert all(each in preview for each in ("Move these 3 items:", r"a\u202egpj", r"b\n  Keep", r"\u3164d"))


def test_standing_above_the_home_folder_opens_nothing(agent, model, home, tmp_path):
    (tmp_path / "other.txt").write_text("theirs")
    model.script = ['read(name="other.txt")']
    assert agent.submit(events.Request("read other.txt", tmp_path)).status == "waiting"


@pytest.mark.parametrize(
    "plan",
    [
        'read(name="DATA/agent.db")',
        'write(file="DATA/config.toml", text="x")',
        'read(name="Desktop/Box/vault.kdbx")',
        'copy(name="Desktop/Box", kind="folders", to="Music")',
        'copy(name="~/.config", kind="folders", to="Music")',
        'trash(name="~/.config", kind="folders")',
        'write(file="~/settings/autostart/a.desktop", text="x")',
        'write(file="~/.CONFIG/Autostart/a.txt", text="x")',
        'write(file="~/.local/share/Trash/files/a.txt", text="x")',
        'write(file="/etc/profile.d/a.sh", text="x")',
        'append(file="Desktop/twin.txt", text="x")',
    ],
)
def test_more_places_that_nothing_opens(do, agent, home, plan, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "settings"))
    home.add("Desktop/Box/vault.kdbx", ".config/chromium/Cookies", ".bashrc")
    os.link(home / ".bashrc", home / "Desktop/twin.txt")
    agent.grants.put(Grant("allow"))
    run = do(plan.replace("DATA", str(agent.data)), yes=False)
    assert run.status == "denied", run.answer


def test_a_folder_that_holds_a_denied_one_is_not_copied(do, agent, home):
    home.add("Desktop/Box/Private/a.txt")
    agent.grants.put(Grant("deny", folder=home / "Desktop/Box/Private"))
    assert do('copy(name="Box", kind="folders", to="Music")').status == "denied"


def test_a_password_store_is_passed_over_by_a_chore_on_its_folder(do, home):
    home.add("Downloads/a.txt", "Downloads/vault.kdbx")
    assert (do(MOVE).status, home.files()) == ("done", ["Documents/a.txt", "Downloads/vault.kdbx"])


def test_always_never_opens_the_whole_home_folder(do, home):
    home.add("Downloads/a.txt")
    grants = do('move(name="a.txt", to="~/Archive"); write(file="~/b.txt")', yes=False).preview.grants
    assert {each.folder.name for each in grants} == {"Archive", "Downloads", "b.txt"}


@pytest.mark.parametrize(
    "plan", ['summarize(name="Documents/a.csv")', 'convert(name="Documents/a.csv", format="xlsx")']
)
def test_a_folder_that_read_is_denied_is_closed_to_the_other_readers_but_not_to_a_move(do, agent, home, plan):
    home.add("Documents/a.csv", content=b"item,cost\ntea,2\n")
    agent.grants.put(Grant("deny", "read", folder=home / "Documents"))
    assert do(plan).status == "denied"
    assert do('move(name="Documents/a.csv", to="Music")').status == "done"


def test_an_ask_for_read_does_not_open_a_denied_folder_to_the_other_readers(do, agent, home):
    home.add("Documents/a.txt")
    agent.grants.put(Grant("deny", folder=home / "Documents"))
    agent.grants.put(Grant("ask", "read", folder=home / "Documents"))
    assert do('summarize(name="Documents/a.txt")').status == "denied"
