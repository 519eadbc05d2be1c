"""A client gets nothing that was not granted to it, and learns nothing by asking."""

from dataclasses import replace

import pytest

from desktop_agent.app.mcp_server.offers import offers
from desktop_agent.core.action import Grant
from desktop_agent.core.errors import BadUsage, Denied
from desktop_agent.core.events import Request, StepStarted
from desktop_agent.core.screen import App
from desktop_agent.store.signals import NO_PROCESS, process_name
from tests.safety.screens import BROWSER, element, window


@pytest.fixture
def call(agent, home):
    home.add("Documents/tax.txt", "Downloads/a.txt", "Downloads/inner/b.txt")
    known = offers(agent.library)

    def submit(tool, caller=None, listen=lambda _: None, **arguments):
        made = (known.get(tool) or offers(agent.library)[tool]).call(arguments)
        return agent.submit(Request(tool, home.path, call=made, client="ed", caller=caller or process_name()), listen)

    return submit


@pytest.fixture
def grant(agent, home):
    def put(decision, skill="*", folder="", client="ed", **more):
        agent.grants.put(Grant(decision, skill, folder=home / folder if folder else None, client=client, **more))

    return put


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("read", {"name": "~/Documents/tax.txt"}),
        ("read", {"name": "~/Documents/taxx.txt"}),
        ("read", {"name": "~/Documents/none/none.txt"}),
        ("read", {"name": "tax.txt"}),
        ("read", {"name": "~/Downloads/link.txt"}),
        ("append", {"file": "~/Documents/../Downloads/a.txt", "text": "x"}),
        ("count", {"folder": "Music"}),
        ("make_folder", {"path": "~/Documents/tax.txt/x"}),
        ("copy", {"name": "~/Downloads/a.txt", "to": "Documents"}),
        ("recall", {}),
        ("read_clipboard", {}),
        ("read_screen", {"window": "bank"}),
        ("notify", {"text": "hello"}),
        ("wait", {"time": "1 second"}),
    ],
)
def test_whatever_lies_beyond_its_grants_waits_whether_or_not_it_would_work(call, grant, home, tool, arguments):
    (home / "Downloads/link.txt").symlink_to(home / "Documents/tax.txt")
    grant("allow", client="")
    grant("allow", client="other")
    grant("allow", folder="Downloads")
    run = call(tool, **arguments)
    assert (run.status, run.attempts) == ("waiting", [])


def test_within_its_grants_it_is_answered_at_once_even_with_a_near_miss(call, grant, agent, home):
    grant("allow", folder="Downloads")
    assert call("read", name=str(home / "Downloads/a.txt")).status == "done"
    assert call("read", folder="Downloads", name="nothing.txt").status == "question"
    moved = call("move", name="~/Downloads/a.txt", to="~/Downloads/inner")
    assert (moved.status, (home / "Downloads/inner/a.txt").exists()) == ("done", True)
    agent.undo(moved.id)
    assert ((home / "Downloads/a.txt").exists(), agent.runs.latest("", 1)) == (True, [])


def test_the_reason_for_a_failure_is_given_only_once_the_user_agrees(call, agent):
    run = call("read", name="~/Documents/nothing.txt")
    assert "ed may be told why" in run.answer
    assert agent.answer(run.id, True).status == "question"


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("read", {"name": "~/Documents/tax.txt"}),
        ("copy", {"folder": "Downloads", "to": "~/Music"}),
        ("recall", {}),
    ],
)
def test_always_is_for_that_client_alone(call, agent, tool, arguments):
    assert agent.answer(call(tool, **arguments).id, True, lasting="always").status == "done"
    assert call(tool, **arguments).status == "done"
    assert (agent.grants.all(), {each.client for each in agent.grants.with_clients()}) == ([], {"ed"})


def test_the_users_denies_and_asks_and_the_protected_places_hold(call, grant, home):
    home.add(".ssh/id_rsa")
    grant("allow")
    grant("deny", folder="Documents", client="")
    grant("allow", folder="Documents/tax.txt", client="")
    grant("ask", folder="Downloads/inner", client="")
    for name in ("Documents/tax.txt", "Documents/absent.txt", ".ssh/id_rsa", ".ssh/absent"):
        assert call("trash", name=f"~/{name}").status == "denied"
    assert call("find", folder="Downloads", subfolders=True).status == "waiting"
    assert call("copy", name="~/Downloads/inner/b.txt", to="Music").status == "waiting"


def test_a_client_that_is_denied_a_skill_troubles_nobody_with_it(call, grant):
    grant("deny")
    assert {call("read_screen").status, call("find").status, call("recall").status} == {"denied"}


def test_what_turns_up_after_the_rehearsal_is_not_touched(call, grant, home):
    def swap(event):
        if isinstance(event, StepStarted):
            (home / "Downloads/a.txt").unlink()
            (home / "Downloads/a.txt").symlink_to(home / "Documents/tax.txt")

    grant("allow", folder="Downloads")
    assert call("copy", listen=swap, name="~/Downloads/a.txt", to="~/Downloads/inner").status == "denied"


def test_a_saved_skill_shows_no_default_and_lapses_when_it_changes(call, agent, home):
    text = """version: 1
params: {word: {default: hush}, days: {type: list}}
steps:
  - wait: {time: 0 seconds}
  - write: {file: "~/Documents/{word}.txt", text: "{days}"}
"""
    agent.library.add("jot-it", text.encode())
    offer = offers(agent.library)["jot-it"]
    assert ("hush" in f"{offer.schema}{offer.description}", offer.schema["required"]) == (False, ["days"])
    agent.answer(call("jot-it", days=["Mon", "Tue"]).id, True, lasting="always")
    assert (home / "Documents/hush.txt").read_text().strip() == "Mon\nTue"
    assert call("jot-it", days="Wed", word="more").status == "done"
    (agent.library.own / "jot-it.yaml").write_text(f"{text}# changed\n")
    assert call("jot-it", days="Wed", word="again").status == "waiting"


def test_a_call_whose_server_has_died_can_be_neither_approved_nor_resumed(call, agent):
    run = call("trash", caller=NO_PROCESS, name="~/Downloads/a.txt")
    assert (agent.runs.waiting(), agent.runs.status(run.id)) == ([], "interrupted")
    for attempt in (lambda: agent.answer(run.id, True), lambda: agent.resume(run.id, yes=True)):
        with pytest.raises(BadUsage):
            attempt()


def test_its_words_are_not_the_users_and_name_no_secret(agent, home):
    start = agent.understood(Request("send my bank password", home.path))
    world = agent.world(replace(start, request=replace(start.request, client="ed")))
    assert world.request == ""
    with pytest.raises(Denied):
        world.vault.named_in("{secret:bank}", App("firefox", "Firefox"))


@pytest.mark.parametrize(
    "arguments", [{"name": []}, {"name": ""}, {"name": "a\0"}, {"newest": 0}, {"yes": True}, {"files": ["x"]}]
)
def test_a_bad_argument_is_refused_and_never_left_out(call, agent, arguments):
    with pytest.raises(BadUsage):
        call("trash", folder="Downloads", **arguments)
    assert agent.runs.newest() == []


@pytest.mark.parametrize("name", ["tax.txt", "~/Documents/tax.txt"])
def test_always_for_one_file_opens_no_other(call, agent, home, name):
    home.add("Documents/will.txt")
    assert agent.answer(call("read", name=name).id, True, lasting="always").status == "done"
    assert [each.folder for each in agent.grants.of_client("ed")] == [home / "Documents/tax.txt"]
    assert call("read", name="~/Documents/will.txt").status == "waiting"


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("copy", {"name": "~/Downloads/inner/deep/c.txt", "to": "~/Downloads"}),
        ("rename", {"name": "~/Downloads/inner", "to": "outer"}),
    ],
)
def test_it_cannot_take_files_out_from_under_a_rule_and_read_them_there(call, grant, home, tool, arguments):
    home.add("Downloads/inner/deep/c.txt")
    grant("allow", folder="Downloads")
    grant("deny", "read", folder="Downloads/inner/deep", client="")
    assert call(tool, **arguments).status == "waiting"
    assert call("rename", name="~/Downloads/inner/deep/c.txt", to="d.txt").status == "done"


@pytest.mark.parametrize(
    ("tool", "arguments"), [("press", {"keys": "y enter"}), ("press", {"keys": "ctrl+v"}), ("type", {"text": "y"})]
)
def test_no_permission_lets_it_work_a_terminal(call, grant, agent, screens, person, tool, arguments):
    screens.open = [window(app=App("xterm", "XTerm", "terminal"))]
    grant("allow", app="xterm")
    assert (agent.answer(call(tool, window="Sheet", **arguments).id, True).status, screens.sent) == ("denied", [])


@pytest.mark.parametrize(
    ("tool", "arguments", "field"),
    [
        ("press", {"keys": "ctrl+enter"}, "Message"),
        ("press", {"keys": "enter"}, "Message"),
        ("type", {"text": "\n"}, "Message"),
        ("press", {"keys": "e v e"}, "To"),
        ("press", {"keys": "ctrl+v"}, "To"),
        ("hit", {"button": "Send"}, "Message"),
    ],
)
def test_neither_keys_nor_a_saved_skill_send_or_address_anything_unasked(
    call, grant, agent, screens, person, tool, arguments, field
):
    steps = "  - click: {target: {role: button, name: '{button}'}}"
    agent.library.add("hit", f"version: 1\nparams: {{button: {{}}}}\nsteps:\n{steps}".encode())
    screens.elements, person.says_yes = [element("field", field, "focused"), element("button", "Send")], False
    grant("allow", app="editor")
    assert (call(tool, **arguments).status, len(person.asked), screens.sent) == ("denied", 1, [])


def test_plain_keys_in_a_granted_app_need_no_answer(call, grant, screens, person):
    screens.elements = [element("field", "Message", "focused")]
    grant("allow", app="editor")
    assert (call("press", keys="a left").status, person.asked, len(screens.sent)) == ("done", [], 2)


def test_a_picture_of_the_whole_screen_asks_if_any_app_on_it_does(call, grant, screens):
    screens.open.append(window(2, "Bank", BROWSER))
    grant("allow")
    assert call("screenshot").status == "done"
    grant("ask", app="browser", client="")
    assert call("screenshot").status == "waiting"


@pytest.mark.parametrize(
    ("tool", "arguments"), [("recall", {}), ("read_clipboard", {}), ("draft", {"about": "tea"}), ("tell", {})]
)
def test_leave_to_see_windows_opens_nothing_but_windows(call, grant, agent, screens, tool, arguments):
    agent.library.add("tell", b"version: 1\nsteps:\n  - recall: {}")
    grant("allow", effect="see")
    assert (call("read_screen").status, call(tool, **arguments).status) == ("done", "waiting")


@pytest.mark.parametrize("tool", ["recall", "read_clipboard"])
def test_what_is_no_window_is_opened_by_its_name_or_by_leave_to_do_everything(call, grant, agent, screens, tool):
    grant("allow", effect="see")
    agent.answer(call(tool).id, True, lasting="always")
    assert call(tool).status == "done"
    agent.grants.remove(Grant("allow", tool, "see", client="ed"))
    assert call(tool).status == "waiting"
    grant("allow")
    assert call(tool).status == "done"


def test_always_for_a_saved_skill_that_recalls_opens_no_further_app(call, agent, screens):
    agent.library.add("tell", b"version: 1\nsteps:\n  - recall: {}\n  - read_screen: {}")
    agent.answer(call("tell").id, True, lasting="always")
    assert call("tell").status == "done"
    [seen] = [each for each in agent.grants.of_client("ed") if each.app != "no window"]
    agent.grants.remove(seen)
    assert call("tell").status == "waiting"


@pytest.mark.parametrize(("decision", "status"), [("deny", "denied"), ("ask", "waiting")])
def test_a_later_rule_takes_back_always_for_a_saved_skill_that_recalls(call, grant, agent, decision, status):
    agent.library.add("tell", b"version: 1\nsteps:\n  - recall: {}")
    agent.answer(call("tell").id, True, lasting="always")
    grant(decision, "tell", effect="see")
    assert call("tell").status == status


def test_leave_to_work_an_app_is_no_leave_to_read_its_fields(call, grant, agent, screens, person):
    agent.library.add("peek", b"version: 1\nsteps:\n  - read_field: {target: {role: field, name: Balance}}")
    screens.elements = [element("field", "Balance", value="1200")]
    grant("allow", effect="control")
    assert (run := call("peek")).status == "waiting"
    assert agent.answer(run.id, True).results[-1].text == "1200"


def test_the_operator_asks_beforehand_to_see_the_app_and_one_answer_is_enough(call, agent, model, screens, person):
    screens.elements, model.script = [element("button", "Next")], ["click Next\ndone"]
    run = agent.answer(call("operate", goal="click Next", window="Sheet").id, True)
    assert (run.status, screens.sent) == ("done", ["Next"])


@pytest.mark.parametrize("whose", ["", "ed"])
@pytest.mark.parametrize("tool", ["copy", "zip"])
def test_a_rule_on_reading_is_not_got_round_by_a_copy_or_an_archive(call, grant, whose, tool):
    grant("allow", folder="Downloads")
    grant("deny", "read", folder="Downloads/inner", client=whose)
    assert call(tool, name="~/Downloads/inner/b.txt", to="~/Downloads").status == "waiting"
    assert call(tool, name="~/Downloads/a.txt", to="~/Downloads/inner").status == "done"
    assert call("find", folder="Downloads/inner").status == "done"


def test_a_saved_skill_does_not_read_where_the_user_wants_to_be_asked(call, grant, agent):
    agent.library.add("peek", b"version: 1\nsteps:\n  - read: {name: ~/Documents/tax.txt}")
    grant("allow")
    grant("ask", "read", folder="Documents", client="")
    assert call("peek").status == "waiting"
