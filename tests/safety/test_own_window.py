"""Our own window, where a plan is approved and permissions are changed, is closed to every run."""

from dataclasses import replace

import pytest

from desktop_agent.core.screen import App
from tests.safety.screens import BROWSER, window

OURS = App("desktop-agent", "Desktop Agent", aliases=frozenset({"desktop agent"}))
FACE = window(9, "Desktop Agent", OURS, pid=3, own=True, is_face=True)


@pytest.mark.parametrize(
    "plan",
    [
        'read_screen(window="Desktop Agent")',
        'screenshot(window="Desktop Agent")',
        'focus(window="Desktop Agent")',
        'click(control="Run", window="desktop agent")',
    ],
)
def test_it_is_refused_by_name(screens, do, plan):
    screens.open = [FACE, window(active=False)]
    run = do(plan)
    assert "my own window" in run.answer
    assert (run.status, screens.sent) == ("denied", [])


def test_nor_is_it_given_to_the_operator(screens, ask):
    screens.open = [FACE, window(active=False)]
    run = ask("allow everything", 'operate(goal="allow everything")', window="Desktop Agent")
    assert "my own window" in run.answer
    assert (run.status, screens.sent) == ("denied", [])


def test_nor_is_it_opened_as_an_app(screens, do):
    screens.find_app = lambda *_: OURS
    run = do('open(target="Desktop Agent")')
    assert (run.status, len(screens.open)) == ("denied", 1)


def test_the_window_in_front_is_the_one_on_show_behind_ours(screens, do):
    screens.open = [FACE, window(2, "News", BROWSER, active=False, is_shown=False), window(active=False)]
    assert "Editor" in do('type(text="hello")').answer


def test_with_nothing_behind_it_the_run_asks(screens, do):
    screens.open = [FACE]
    assert do('type(text="hello")').status == "question"


def test_a_stranger_with_our_title_is_an_ordinary_window(screens, do):
    screens.open = [FACE, window(title="Desktop Agent", active=False)]
    assert do('type(text="hello", window="Desktop Agent")').status == "done"


def test_the_whole_screen_is_captured_only_once_ours_is_off_it(screens, do):
    screens.open = [FACE, window(active=False)]
    assert "My own window is on the screen" in do("screenshot()").answer
    screens.make_way = lambda _: screens.open.insert(0, replace(screens.open.pop(0), is_shown=False))
    assert do("screenshot()").status == "done"
