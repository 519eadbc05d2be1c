"""The page for skills."""

from desktop_agent.ui.shell import Page


class SkillsPage(Page):
    pass
