"""The window's part in a run on the desktop. The display is a list of windows here, and real in tests/desktop."""

import threading
from contextlib import contextmanager
from dataclasses import dataclass, field

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from desktop_agent.core import events
from desktop_agent.core.errors import TakenOver
from desktop_agent.core.plan import Call, Plan, Step
from desktop_agent.core.screen import Box, Hotkeys
from desktop_agent.desktop.cueing import Cue, Turn
from desktop_agent.ui.acting.news import latest
from desktop_agent.ui.acting.stagehand import Stagehand
from tests.safety.screens import Screens, element

KEYS = Hotkeys(("ctrl", "alt", "k"), ("ctrl", "alt", "g"))
CHORE = "click Totals and press ctrl+b", 'click(control="Totals"); press(keys="ctrl+b")'


@dataclass
class Display(Screens):
    """It cues the window as the sentinel does, and holds each input back until it is let through."""

    hand: Stagehand | None = None
    let_through: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(0))

    @contextmanager
    def guarded(self, stop, carry_on, run_id=""):
        self.turn, self.has_turn = Turn(run_id, KEYS), False
        with super().guarded(stop, carry_on) as custody:
            yield custody
        if self.has_turn:
            self.hand.leave(self.turn)

    def take_mouse(self, deadline):
        self.has_turn = True
        self.hand.step_aside(self.turn)
        return True

    def shutdown(self):
        pass

    def _send(self, what):
        assert self.let_through.acquire(timeout=30)
        super()._send(what)


@pytest.fixture
def hand(window):
    return Stagehand(window)


@pytest.fixture
def display(hand, monkeypatch):
    made = Display(hand=hand)
    monkeypatch.setattr("desktop_agent.app.wiring.DesktopClient", lambda *_: made)
    yield made
    made.let_through.release(100)


@pytest.fixture
def begin(window, model, home):
    def submit(text, plan):
        model.script = [plan]
        request = events.Request(text, home.path, yes=True)
        return window.backend.drive(lambda agent, listen: agent.submit(request, listen))

    return submit


def strip_says(user, hand, words):
    user.wait(lambda: hand.strip)
    user.sees(words, hand.strip)


def elsewhere(user, act, *given):
    """As the thread that listens to the display would."""
    (thread := threading.Thread(target=act, args=given)).start()
    user.wait(lambda: not thread.is_alive())


def test_the_window_steps_aside_while_the_strip_tells_each_step_and_then_comes_back(user, hand, display, begin):
    begin(*CHORE)
    strip_says(user, hand, "Click “Totals”\nStep 1 of 2")
    assert user.window.isMinimized()
    assert "Ctrl+Alt+K" in user.text(hand.strip)
    hand.aim(Box(100, 300, 80, 30))
    user.wait(hand.outline.isVisible)
    assert hand.outline.geometry().adjusted(5, 5, -5, -5).getRect() == (100, 300, 80, 30)
    for each in (hand.strip, hand.outline):
        assert each.windowFlags() & Qt.WindowType.WindowTransparentForInput
        assert each.windowFlags() & Qt.WindowType.WindowDoesNotAcceptFocus
    user.look("acting-step", hand.strip)
    user.look("acting-outline", hand.outline)
    display.let_through.release()
    strip_says(user, hand, "Step 2 of 2")
    display.let_through.release()
    user.wait(lambda: not user.window.isMinimized())
    assert not hand.strip


def test_a_run_with_files_alone_leaves_the_window_where_it_is(user, hand, display, begin, home):
    begin("make a folder Tax in Documents", 'make_folder(path="Documents/Tax")')
    user.settle()
    assert (home / "Documents/Tax").is_dir()
    assert not display.has_turn
    assert not user.window.isMinimized()


def test_a_pause_is_told_with_the_key_that_carries_on(user, hand, display, begin):
    display.events = [lambda: TakenOver("You have the mouse and keyboard.")]
    display.let_through.release()
    begin(*CHORE)
    strip_says(user, hand, "Carry on\nCtrl+Alt+G")
    assert user.window.isMinimized()
    user.look("acting-paused", hand.strip)
    display.carry_on()
    strip_says(user, hand, "Step 1 of 2")
    assert "Carry on" not in user.text(hand.strip)


def test_the_window_comes_back_for_a_question_and_goes_again_after_the_answer(user, hand, display, begin):
    display.elements = [element("button", "Delete", "focused")]
    drive = begin("press enter", 'press(keys="enter")')
    questions = []
    drive.asked.connect(questions.append)
    user.wait(lambda: questions)
    assert not user.window.isMinimized()
    hand.heed(Cue.ASKING)
    strip_says(user, hand, "Waiting for your answer")
    user.look("acting-asking", hand.strip)
    drive.reply(True)
    strip_says(user, hand, "Step 1 of 1")
    assert user.window.isMinimized()


def test_a_run_from_the_quick_bar_brings_back_the_bar_alone(user, hand, display, begin):
    (bar := QWidget()).show()
    begin(*CHORE)
    strip_says(user, hand, "Step 1")
    assert not bar.isVisible()
    display.let_through.release(2)
    user.wait(bar.isVisible)
    assert user.window.isMinimized()


def test_a_recording_from_a_terminal_is_told_and_does_not_raise_the_window(user, hand):
    elsewhere(user, hand.step_aside, turn := Turn("unknown", KEYS))
    hand.heed(Cue.RECORDING)
    strip_says(user, hand, "Finish\nCtrl+Alt+K")
    user.look("acting-recording", hand.strip)
    hand.heed(Cue.RECORDED)
    strip_says(user, hand, "Working out the steps")
    user.look("acting-recorded", hand.strip)
    elsewhere(user, hand.leave, turn)
    assert user.window.isMinimized()


def test_nothing_is_drawn_where_the_run_would_see_it(user, hand):
    elsewhere(user, hand.step_aside, Turn("unknown", KEYS, may_draw=False))
    assert user.window.isMinimized()
    assert not hand.strip


def test_a_window_that_cannot_be_minimised_is_hidden_and_comes_back(user, hand, display, begin):
    begin(*CHORE)
    strip_says(user, hand, "Step 1")
    elsewhere(user, hand.vanish)
    assert not user.window.isVisible()
    assert hand.strip.isVisible()
    display.let_through.release(2)
    user.wait(lambda: user.window.isVisible() and not user.window.isMinimized())


@pytest.mark.parametrize(
    "step",
    [
        Step("type", {"text": "hunter2"}),
        Step("set_clipboard", {"text": "hunter2"}),
        Step("act", {"verb": "set", "role": "field", "name": "Code", "text": "hunter2"}),
        Step("operate", {"goal": "log in as ana with hunter2"}),
    ],
)
def test_the_strip_never_says_what_is_typed(qapp, agent, home, step):
    request = events.Request("skills run enter", home.path, call=Call("enter", rows=({}, {}, {})))
    run = agent.runs.begin(agent.understood(request))
    for event in (events.RowStarted(2), events.Planned(Plan((step, step))), events.StepStarted(1, step)):
        agent.runs.record(run, event)
    news = latest(agent.runs, run.id)
    assert news.step
    assert "hunter2" not in news.step
    assert (news.row, news.rows, news.number, news.steps) == (2, 3, 1, 2)
