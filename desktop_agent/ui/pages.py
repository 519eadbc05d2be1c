"""All of the window that is slow to import. It is loaded on another thread, once the window has painted."""

from collections.abc import Callable

from desktop_agent.ui.acting.stagehand import Stagehand
from desktop_agent.ui.chat.transcript import Transcript
from desktop_agent.ui.habits import Habits
from desktop_agent.ui.history.page import HistoryPage
from desktop_agent.ui.jobs.page import JobsPage
from desktop_agent.ui.settings.page import SettingsPage
from desktop_agent.ui.shell import Page, PageName, Shell
from desktop_agent.ui.skills.page import SkillsPage
from desktop_agent.ui.welcome.page import WelcomePage
from desktop_agent.ui.window import Window

__all__ = ["PAGES", "JobsPage", "Transcript"]

PAGES: dict[PageName, Callable[[Shell], Page]] = {
    "skills": SkillsPage,
    "jobs": JobsPage,
    "history": HistoryPage,
    "settings": SettingsPage,
    "welcome": WelcomePage,
}


def accompany(window: Window) -> Habits:
    """Makes what lives beside the window, and goes on while that is closed."""
    Stagehand(window)
    return Habits(window)
