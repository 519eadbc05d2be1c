"""The first run."""

from desktop_agent.ui.shell import Page


class WelcomePage(Page):
    pass
