"""A job on the user's screen."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from desktop_agent.app.unattended import Absent
from desktop_agent.automation import orders
from desktop_agent.core import events
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.job import Order
from desktop_agent.core.plan import Call
from desktop_agent.core.screen import App, Presence
from desktop_agent.store.database import connect
from desktop_agent.store.signals import Questions
from tests.desktop.chores import eventually
from tests.safety.screens import BROWSER, element, window

TYPE = "type hi in editor", 'type(text="hi", window="editor")'
KEYS = ("ctrl", "alt", "j")
AWAY, TYPING, LOCKED = Presence(60, False), Presence(0.5, False), Presence(60, True)


@pytest.fixture(autouse=True)
def _prompt(monkeypatch, screens):
    monkeypatch.setattr("desktop_agent.safety.overseer.NOTICE", 0)


@pytest.fixture
def press(agent, carry):
    return lambda title="Sheet": carry(agent.firing.on_call("chore", title))


def test_it_announces_itself_and_waits_out_typing_and_a_locked_screen(add, agent, screens, told):
    add(*TYPE)
    screens.presence, moods, seen = TYPING, [LOCKED, AWAY, AWAY], []

    def on_event(event):
        if isinstance(event, events.Paused):
            seen.append((event.text.split()[2], list(screens.sent)))
            screens.presence = moods.pop(0)

    assert agent.run_job("chore", on_event).status == "done"
    assert (seen, screens.sent, len(told)) == ([("use", []), ("is", []), ("use", [])], ["hi"], 3)


@pytest.mark.parametrize("presence", [TYPING, LOCKED])
@pytest.mark.parametrize("job", [TYPE, ("take a screenshot", "screenshot()")])
def test_one_that_skips_gives_up_on_a_busy_screen(add, fire, screens, home, monkeypatch, presence, job):
    monkeypatch.setattr("desktop_agent.safety.overseer.LONGEST_PAUSE", 0.01)
    add(*job, missed="skip")
    screens.presence = presence
    assert (fire().status, screens.sent, home.files()) == ("stopped", [], [])


def test_after_another_run_has_had_the_mouse_it_looks_for_the_user_again(add, fire, screens, told):
    add(*TYPE)
    screens.busy = 1
    assert (fire().status, [each.split()[1] for each in told]) == ("done", ["I", "Another", "I"])


def test_a_private_one_minds_neither(add, fire, screens):
    add(*TYPE, private=True)
    screens.presence = LOCKED
    assert (fire().status, screens.sent) == ("done", ["hi"])


def test_what_cannot_be_undone_is_confirmed_the_first_time(propose, agent):
    agent.answer(propose(*TYPE, yes=False).id, True)
    assert agent.jobs.load("chore").job.order.confirm == 1


def test_only_a_hotkey_may_leave_the_window_unnamed(propose, add, press, screens):
    assert "must name its app or window" in propose("type hi", 'type(text="hi")').answer
    add("type hi", 'type(text="hi")', hotkey=KEYS)
    screens.open, screens.presence = [window(1, "Sheet"), window(2, "Mail", BROWSER, pid=8, active=False)], TYPING
    assert (press("Mail").handled, screens.sent) == (['Type "hi" in Browser'], ["hi"])
    screens.open = [window(3, "bash", App("xterm", "XTerm", "terminal"))]
    assert (press("bash").status, screens.sent) == ("denied", ["hi"])


def test_a_hotkey_hands_over_the_window_the_selection_and_the_clipboard(add, press, agent, write, screens, home):
    params = "params:\n  selection: {type: text}\n  clipboard: {type: text}\n  title: {type: text}\n"
    write(params + 'steps:\n  - append: {file: log.txt, text: "{title}|{selection}|{clipboard}"}')
    saved, order = agent.library.load("chore"), Order("chore", hotkey=KEYS)
    add(orders.call_for(order, saved, {"title": "{window}"}), hotkey=KEYS)
    screens.clipboard, screens.read_selection = "copied {window}", lambda *_: "chosen"
    assert (press().status, (home / "log.txt").read_text()) == ("done", "Sheet|chosen|copied {window}\n")
    screens.clipboard = "{secret:bank}"
    assert press().status == "failed"
    with pytest.raises(BadUsage, match="watched folder"):
        orders.call_for(order, saved, {"title": "{file}"})


def test_its_words_may_point_at_the_selection(add, press, screens, home):
    add("append the selected text to log.txt", 'read_clipboard(); append(file="log.txt", text=$1)', hotkey=KEYS)
    screens.clipboard, screens.read_selection = "copied", lambda *_: "chosen"
    assert (press().status, (home / "log.txt").read_text()) == ("done", "chosen\n")


@pytest.mark.parametrize("keys", [KEYS, ("ctrl", "alt", "x"), ("ctrl", "alt", "shift", "c")])
def test_a_hotkey_that_is_in_use_is_refused(add, agent, keys):
    add(*TYPE, hotkey=KEYS)
    with pytest.raises(BadUsage, match="clashes"):
        orders.require_free(Order("other", hotkey=keys), agent.jobs, agent.hotkeys)


@pytest.mark.parametrize("approved", [True, False])
def test_a_question_within_a_step_waits_in_the_approvals(add, agent, model, screens, write, told, approved):
    write("steps:\n  - operate: {goal: the guest is Ana, window: Sheet}")
    add(Call("chore"))
    screens.elements, model.script = [element("button", "Send")], ["click Send\ndone"]
    run = agent.firing.on_call("chore")
    agent.attendant = Absent(agent, run.id, "chore")
    with ThreadPoolExecutor() as pool, closing(connect(agent.data)) as database:
        carried = pool.submit(agent.carry, run)
        question = eventually(lambda: Questions(database).open(run.id))
        assert ("Send" in question, screens.sent) == (True, [])
        Questions(database).answer(run.id, question, approved)
        carried.result()
    assert (screens.sent, question in told[-1], agent.runs.waiting()) == (["Send"] * approved, True, [])
