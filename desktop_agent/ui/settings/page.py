"""The page for settings."""

from desktop_agent.ui.shell import Page


class SettingsPage(Page):
    pass
