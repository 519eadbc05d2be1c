"""What is kept of past runs, and for how long."""

from desktop_agent.app.config import Config
from desktop_agent.store.attachments import Retention
from desktop_agent.ui.kit.controls import Switch
from desktop_agent.ui.kit.text import Label
from desktop_agent.ui.settings.form import Group, Number, Section, Setting
from desktop_agent.ui.shell import Shell


class RetentionSection(Section):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._pictures = Switch(self.tr("Keep pictures"), self._switch)
        about = self.tr("Of the window, after each click or key, to step through in History. They show what it showed.")
        self.add(self.tr("Pictures"), self.configured(Group(Setting(self.tr("Keep pictures"), about, self._pictures))))
        about = self.tr("Older pictures and copies are deleted when the next run starts.")
        self._days = Number(self.stored, "history", "days", self.tr("Days to keep"), about, str(Retention.days))
        title, about = self.tr("Megabytes to keep"), self.tr("Of pictures, and as much of copies. The oldest go first.")
        self._megabytes = Number(self.stored, "history", "megabytes", title, about, str(Retention.megabytes))
        caveat = self.tr(
            "Undo needs a copy of each file that a run wrote over. The list of runs itself is always kept."
        )
        self.add(
            self.tr("Pictures, and copies for undo"),
            self.configured(Group(self._days, self._megabytes)),
            Label(caveat, "caption", wraps=True),
        )

    def show_config(self, config: Config) -> None:
        self._pictures.setChecked(config.retention.pictures)
        self._days.show_value(config.retention.days)
        self._megabytes.show_value(config.retention.megabytes)

    def _switch(self, is_on: bool) -> None:
        self.stored.change("history", {"pictures": is_on})
