"""Past runs, and how well they went."""

from desktop_agent.ui.shell import Page


class HistoryPage(Page):
    pass
