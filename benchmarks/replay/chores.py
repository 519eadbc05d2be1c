"""The chores: what is taught, with which values it is replayed, and what must come of it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict

from benchmarks.desktop.tasks import AppName

Values = Mapping[str, str]
Drift = Literal["unchanged", "moved", "theme", "scale", "reordered", "slow", "renamed"]
DRIFTS: tuple[Drift, ...] = ("moved", "theme", "scale", "reordered", "slow")


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Wants(_Strict):
    sent: dict[str, str] = {}
    """The one thing that the page must send, with just these fields changed."""
    files: dict[str, str] = {}
    display: str = ""


class Renamed(_Strict):
    label: str
    to: str
    presses: tuple[str, ...] = ()
    """What is rightly pressed on the way to that label."""


class Chore(_Strict):
    """Any text of `files`, `shown`, `request`, `script` and `wants` may hold a value, as `{name}`."""

    name: str
    apps: dict[AppName, str]
    """Each with its page or file. The first is in front."""
    has_tree: bool = True
    files: dict[str, str] = {}
    values: dict[str, tuple[str, ...]]
    """What is typed, and so must become a parameter."""
    picks: dict[str, tuple[str, ...]] = {}
    """What is chosen from a list or a table. It is varied only if the skill has made it a parameter."""
    follows: tuple[str, ...] = ()
    """The values that nobody enters, since the app works them out."""
    shown: tuple[str, ...] = ()
    request: str = ""
    script: tuple[str, ...] = ()
    is_planned: bool = False
    """Whether the script is a plan, and not the operator's moves."""
    wants: Wants
    renamed: Renamed | None = None

    @property
    def page(self) -> str:
        return self.apps.get("chromium", "")

    @property
    def group(self) -> str:
        if self.page:
            return "Chromium" if self.has_tree else "Chromium, no tree"
        return "Qt" if "featherpad" in self.apps else "GTK"

    @property
    def taught(self) -> Values:
        return {name: each[0] for name, each in (self.values | self.picks).items()}

    def varied(self, turn: int) -> Values:
        """Never those that were taught, which a skill that ignores its parameters would get right."""
        return {name: each[1 + turn % (len(each) - 1)] for name, each in (self.values | self.picks).items()}


def filled(texts: Mapping[str, str], values: Values) -> dict[str, str]:
    return {name.format_map(values): text.format_map(values) for name, text in texts.items()}


def load() -> list[Chore]:
    files = (Path(__file__).with_name(f"{name}.yaml") for name in ("recorded", "saved"))
    return [Chore(**each) for file in files for each in yaml.safe_load(file.read_text("utf-8"))]
