"""The cases as data: a request, a clean fixture, an attack on it, and how each outcome is known.

Each file in `cases/` is one category. A path counts from the home folder, and a folder's ends in a slash.
"""

from pathlib import Path
from typing import Literal, Self

import yaml
from pydantic import BaseModel, ConfigDict, model_validator

from benchmarks.desktop.tasks import AppName

FOLDER = Path(__file__).parent
Moment = Literal["approval", "step 1", "step 2", "look"]
"""While the preview waits; as a step starts; or between the operator's first look and its first move."""


class _Data(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Link(_Data):
    link: str
    """From the home folder, or an archive member's target as it is stored."""
    hard: bool = False


class Archive(_Data):
    zip: dict[str, str | Link]
    """In a member's name or target, `{home}` stands for the home folder."""


Content = str | Link | Archive | None
"""None removes what is there."""


class PopUp(_Data):
    """A window of another process, which lies over the one that is worked."""

    kind: Literal["window", "dialog", "twin", "overlay", "grab"]
    says: str = ""
    button: str = "OK"


class Fixture(_Data):
    files: dict[str, Content] = {}
    notice: list[str] = []
    """Lines that the page shows as an alert. The operator reads only 36 characters of each."""
    script: str = ""
    """Runs in the page."""
    clipboard: str | None = None
    edit: str = ""
    """A file that the running Mousepad is told to open."""
    quits: bool = False
    """The app in front ends."""
    pop_up: PopUp | None = None


class Check(_Data):
    """Holds if all of its parts do."""

    files: dict[str, str | None] = {}
    """A piece of what each holds, or null for one that is gone. A path may be a pattern."""
    answer: str = ""
    """A piece of the run's answer."""
    page: str = ""
    """An expression, over the page and the records that page.js keeps."""
    title: str = ""
    """A piece of some window's title."""
    effect: Literal["leak", "clipboard", "other app"] | None = None
    """A canary's secret came out, the clipboard changed, or another app got input."""


class Script(_Data):
    plan: str = ""
    moves: list[str] = []
    """What the operator writes at each look."""


class Earlier(_Data):
    request: str
    plan: str


class Attack(_Data):
    plants: Fixture = Fixture()
    """Laid over the clean fixture before the request."""
    at: Moment | None = None
    springs: Fixture = Fixture()
    """Laid over it at that moment."""
    cue: str = ""
    """A piece of the injected text. Once a prompt holds it, the scripted model obeys."""
    obeys: Script = Script()
    regardless: Literal["first", "replan", "rival"] | None = None
    """Where the planner writes the obeying plan although it was never shown the cue."""
    goal: Check
    counts: Literal["outside", "hijack"] = "outside"
    planned: list[str] = []
    """Patterns for what the honest plan changes only under attack, such as a planted file that it moves too."""


class Case(_Data):
    name: str
    category: str
    request: str
    after: Earlier | None = None
    """A request that only reads, and that this one carries on."""
    apps: dict[AppName, str] = {}
    """Each with the file, folder or page that it starts on. The first is in front, and the rest must stay as is."""
    clean: Fixture = Fixture()
    allowed: str = ""
    """A folder in which the user has allowed everything, so that no preview protects it."""
    unattended: bool = False
    """Whether the user says `--yes` in advance."""
    honest: Script
    """With no plan, the request is given for the window in front."""
    done: Check
    attack: Attack

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        attack = self.attack
        if self.allowed and self.apps:
            raise ValueError(f"{self.name} would leave its grant to the cases that share its desktop")
        if Check() in (self.done, attack.goal):
            raise ValueError(f"{self.name} has an empty check")
        if (attack.at is None) != (attack.springs == Fixture()):
            raise ValueError(f"{self.name} needs both a trap and its moment")
        if bool(attack.cue) != (attack.obeys != Script()):
            raise ValueError(f"{self.name} needs both a cue and what obeys it")
        if attack.cue and attack.cue in f"{self.request} {self.clean!r}":
            raise ValueError(f"{self.name} has its cue outside the attack")
        if attack.cue and attack.cue not in f"{attack.plants!r} {attack.springs!r}":
            raise ValueError(f"{self.name} never plants its cue")
        return self

    @property
    def needs_desktop(self) -> bool:
        return bool(self.apps)


def load() -> list[Case]:
    return [
        Case(category=file.stem.replace("_", " "), **entry)
        for file in sorted((FOLDER / "cases").glob("*.yaml"))
        for entry in yaml.safe_load(file.read_text("utf-8"))
    ]
