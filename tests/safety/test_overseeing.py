"""Questions, pauses and records in the middle of a run."""

from dataclasses import replace

import pytest
from PIL import Image

from desktop_agent.core import events
from desktop_agent.core.action import Grant
from desktop_agent.core.errors import Failed, TakenOver
from desktop_agent.core.screen import App
from desktop_agent.store.attachments import Attachments, Retention
from tests.safety.screens import BROWSER, FILES, element, window

FORM = [element("field", "Guest"), element("button", "Send"), element("button", "Submit")]


def taken(untyped=None):
    error = TakenOver("You have the mouse.")
    error.untyped = untyped
    return lambda: error


def stored(agent, run, kind):
    return [event for _, event in agent.runs.stream(run.id) if isinstance(event, kind)]


def test_a_grave_click_is_made_once_the_user_has_said_yes_to_it(operate, screens, person, agent):
    screens.elements = FORM
    run = operate("the guest is Ana", "set Guest := Ana\nclick Send\ndone")
    assert (run.status, screens.sent) == ("done", ["Ana", "Send"])
    assert [(each.text, each.approved) for each in stored(agent, run, events.Asked)] == [(person.asked[0], True)]


def test_neither_yes_nor_a_grant_answers_that_question(operate, screens, agent):
    screens.elements = FORM
    agent.grants.put(Grant("allow"))
    assert (operate("the guest is Ana", "click Send\ndone").status, screens.sent) == ("denied", [])


def test_a_planned_click_that_the_request_did_not_call_for_is_previewed_whatever_is_allowed(do, agent, screens):
    agent.grants.put(Grant("allow"))
    assert [do(f'click(control="{name}")', yes=False).status for name in ("Bold", "Pay")] == ["done", "waiting"]


def test_fill_it_in_but_let_me_submit(operate, screens, model):
    screens.elements = FORM
    run = operate("the guest is Ana, but let me submit", "set Guest := Ana\nclick Submit\ndone")
    assert (run.status, screens.sent) == ("done", ["Ana"])
    assert 'I left "Submit" to you' in run.answer


def test_typing_goes_on_where_the_user_broke_it_off(do, screens, person, agent):
    screens.events = [taken("lo"), taken()]
    run = do('type(text="hello")')
    assert (run.status, screens.sent, len(stored(agent, run, events.Paused))) == ("done", ["lo"], 2)


def test_after_a_pause_the_operator_looks_again_before_it_clicks(operate, screens, person):
    screens.elements, screens.events = FORM, [taken()]
    run = operate("finish it", "click Submit\ndone", "click Submit\ndone")
    assert (run.status, screens.sent, run.model_calls) == ("done", ["Submit"], 2), run.answer


def test_the_operator_finishes_a_text_that_was_broken_off(operate, screens, person):
    screens.events = [taken("lo")]
    assert (operate("say hello", "type hello\ndone").status, screens.sent) == ("done", ["lo"])


def test_a_pause_is_ended_by_a_stop_or_by_its_limit(do, screens, monkeypatch):
    screens.events = [taken(), lambda: (screens.stop(), taken()())[1]]
    monkeypatch.setattr("desktop_agent.safety.overseer.LONGEST_PAUSE", 0.2)
    assert "kept waiting" in do('type(text="a")').answer
    assert (do('type(text="a")').status, screens.sent) == ("stopped", [])


def test_waiting_for_the_mouse_does_not_use_up_a_steps_time(do, agent, screens):
    agent.skills["type"], screens.busy = replace(agent.skills["type"], seconds=0.4), 12
    assert (do('type(text="a")').status, screens.sent) == ("done", ["a"])


@pytest.mark.parametrize(
    "other",
    [
        {"own": True, "pid": 7},
        {"app": App("pinentry", "Pinentry", "consent dialog"), "pid": 7},
        {"app": BROWSER, "pid": 8},
    ],
)
def test_no_input_goes_to_our_own_window_a_consent_dialog_or_a_strangers_pop_up(do, agent, screens, other):
    agent.grants.put(Grant("allow"))
    screens.events = [lambda: screens.open.append(window(2, "Sure?", kind="dialog", parent=1, modal=True, **other))]
    assert (do('type(text="a"); click(control="Yes")').status, screens.sent) == ("denied", ["a"])


def test_a_window_that_has_got_the_id_of_ours_is_another_window(do, screens):
    screens.events = [lambda: screens.open.__setitem__(0, window(pid=99))]
    assert (
        do(
            'type(text="a"); type(text="b")',
        ).status,
        screens.sent,
    ) == ("failed", ["a"])


@pytest.mark.parametrize(
    ("title", "plan"), [("~/.bashrc - Editor", 'type(text="a")'), ("~/.ssh/id - Editor", "read_screen()")]
)
def test_a_protected_file_is_as_safe_in_a_window(do, screens, title, plan):
    screens.open = [window(title=title)]
    assert (do(plan).status, screens.sent) == ("denied", [])
    assert do("close()").status == "done"


@pytest.mark.parametrize("keys", ["f12", "ctrl+shift+j", "super+e", "ctrl+alt+t", "ctrl+escape"])
def test_keys_that_open_a_console_are_refused(do, screens, keys):
    screens.open = [window(app=BROWSER)]
    assert do(f'press(keys="{keys}")').status == "denied"


def test_a_file_managers_approval_says_how_far_it_reaches(do, screens):
    screens.open = [window(app=FILES)]
    assert "any of your files" in do('press(keys="ctrl+a")', yes=False).answer


@pytest.fixture
def dialog(screens, home):
    def show(title):
        screens.open = [window(2, title, kind="file dialog", parent=1, modal=True), window(active=False)]
        screens.elements = [element("field", "Name"), element("button", "Cancel"), element("text", "diary.txt")]

    home.add("Documents/cv.txt", "Documents/diary.txt", ".ssh/id_rsa")
    return show


@pytest.mark.parametrize(
    ("title", "name", "status"),
    [
        ("Open File", "cv.txt", "done"),
        ("Open File", "diary.txt", "denied"),
        ("Open File", "~/.ssh/id_rsa", "denied"),
        ("Open File", "none.txt", "failed"),
        ("Save As", "cv.txt", "failed"),
        ("Save As", "new.txt", "denied"),
    ],
)
def test_a_path_for_a_file_dialog_passes_the_gate(operate, screens, dialog, home, title, name, status):
    dialog(title)
    run = operate("use cv.txt, new.txt, none.txt or ~/.ssh/id_rsa", f"set Name := {name}\nclick Cancel", "done")
    assert (run.status, screens.sent) == (status, [home / "Documents/cv.txt"] * (status == "done")), run.answer


def test_a_file_that_the_operator_saves_is_approved_and_can_be_undone(operate, dialog, person, agent, home):
    dialog("Export")
    run = operate("put it at Music/new.txt", "set Name := Music/new.txt", "done")
    assert run.status == "done", run.answer
    assert (person.asked, (home / "Music/new.txt").exists()) == (["Save as Music/new.txt in Editor?"], True)
    agent.undo()
    assert not (home / "Music/new.txt").exists()


@pytest.mark.parametrize("plan", ['type(text="a")', 'press(keys="enter")', 'click(control="diary.txt")'])
def test_nothing_else_chooses_in_a_file_dialog(do, screens, dialog, plan):
    dialog("Open File")
    assert (do(plan).status, screens.sent) == ("denied", [])
    assert do('press(keys="escape"); click(control="Cancel")').status == "done"


def test_pictures_are_kept_only_on_request_and_hide_passwords(do, agent, screens):
    screens.elements = [element("field", "PIN", "password")]
    assert stored(agent, do('type(text="a")'), events.Handled)[0].picture is None
    agent.attachments = Attachments(agent.data, Retention(pictures=True))
    with Image.open(stored(agent, do('type(text="a")'), events.Handled)[0].picture) as picture:
        assert [picture.getpixel(at) for at in ((20, 20), (100, 80))] == [(0, 0, 0), (255, 255, 255)]
    agent.grants.put(Grant("deny", effect="see", app="editor"))
    assert stored(agent, do('type(text="a")'), events.Handled)[0].picture is None


def test_an_input_that_broke_off_is_on_record_too(do, screens, agent):
    screens.events = [lambda: Failed("It froze.", "frozen")]
    assert stored(agent, do('type(text="a")'), events.Handled)[0].text == 'Type "a" in Editor (broken off)'


def test_the_operator_may_leave_a_file_dialog_by_escape(operate, screens, dialog):
    dialog("Open File")
    assert (operate("go back", "press escape\ndone").status, screens.sent) == ("done", ["escape"])
