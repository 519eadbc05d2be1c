"""The page for jobs."""

from desktop_agent.core.events import Request
from desktop_agent.ui.shell import Page


class JobsPage(Page):
    def draft(self, request: Request) -> None:
        """Opens the form for a new job."""
