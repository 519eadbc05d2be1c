"""What Enter may do with the words in the bar: each way to take them, and the saved skills that they fit."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from desktop_agent.agent import pointing
from desktop_agent.agent.pointing import Subject
from desktop_agent.ui.kit.rows import Row, Rows
from desktop_agent.ui.quick.chips import Chips
from desktop_agent.ui.quick.matching import Listed, matching

_MOST_SKILLS = 30
_MOST_AHEAD = 8
_TALLEST = 330


class Choices(Rows):
    def __init__(self, chips: Chips) -> None:
        super().__init__(self.tr("What to do"))
        self.skills: Sequence[Listed] = ()
        self._chips = chips
        self._offered: dict[str, Subject | Listed] = {}
        self._is_users = False
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The arrows reach it from the line.

    @property
    def choice(self) -> Subject | Listed | None:
        return self._offered.get(self.key())

    def offer(self, typed: str) -> None:
        """The likeliest comes first and is chosen, unless the user has chosen another."""
        named, alike = matching(typed, self.skills, bool(self._chips.glimpse))
        ways = self._ways(typed) if typed else []
        if named and ways:
            rows = [*self._saved(named[:_MOST_AHEAD]), (Row("", self.tr("As a request")), None), *ways]
        else:
            rows = [*ways, *self._saved(named + alike)]
        self._offered = {each.key: choice for each, choice in rows if choice}
        self._is_users = self._is_users and self.key() in self._offered
        self.put([each for each, _ in rows])
        if not self._is_users:
            self.choose(next(iter(self._offered), "") if typed else "")
            self.scrollToTop()
        self.setFixedHeight(min(sum(map(self.sizeHintForRow, range(self.count()))) + 2, _TALLEST))

    def forget_choice(self) -> None:
        self._is_users = False

    def step(self, by: int) -> None:
        if keys := list(self._offered):
            at = keys.index(self.key()) + by if self.key() in keys else 0
            self._is_users = True
            self.choose(keys[max(0, min(at, len(keys) - 1))])
            self.scrollToTop() if at <= 0 else self.scrollToItem(self.currentItem())
            self.viewport().update()

    def _ways(self, typed: str) -> list[tuple[Row, Subject | Listed | None]]:
        chips = self._chips
        in_app = self.tr("Do it in {app}").format(app=chips.app)
        ways: dict[Subject, tuple[str, str, str]] = {
            "anything": (self.tr("Do it as a chore"), self.tr("With your files, documents and apps"), "folder")
        }
        if chips.glimpse:
            about = self.tr("Reads what is selected in {app}").format(app=chips.app)
            ways["selection"] = (self.tr("Do it with the selected text"), about, "selection")
        if chips.title:
            ways["window"] = (in_app, self.tr("Clicks and types in that window"), "window")
        likeliest = pointing.subject(typed, chips.app, bool(chips.glimpse)) if chips.title else "anything"
        ordered = sorted(ways, key=lambda way: way != likeliest)
        return [(Row(way, *ways[way], "accent"), way) for way in ordered]

    def _saved(self, skills: Sequence[Listed]) -> list[tuple[Row, Subject | Listed | None]]:
        rows: list[tuple[Row, Subject | Listed | None]] = [(Row("", self.tr("Saved skills")), None)] * bool(skills)
        for skill in skills[:_MOST_SKILLS]:
            badge = self.tr("Select text first") * (skill.takes_selection and not self._chips.glimpse)
            saved = skill.saved
            rows.append((Row(f"skill {saved.name}", saved.name, saved.description, "skills", badge=badge), skill))
        return rows
