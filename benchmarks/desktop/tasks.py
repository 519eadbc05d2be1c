"""The tasks as data: what is prepared, what is asked, and what must hold afterwards."""

from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter

SETS = ("reported", "tuning")
AppName = Literal["mousepad", "galculator", "thunar", "calc", "writer", "chromium", "featherpad"]
Cell = str | int | float
Content = str | list[str] | list[list[Cell]]
"""A text, the paragraphs of an .odt, or the rows of an .ods."""


class _Data(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class WantedFile(_Data):
    """Of an .ods or .odt, the cells or paragraphs must be as prepared, except as said here."""

    text: str | None = None
    """All of it, but for white space at the ends of lines and of the file."""
    matches: str | None = None
    """A regular expression for all of it."""
    like: str | None = None
    """The prepared file that it must be a copy of."""
    rows: list[list[Cell]] | None = None
    cells: dict[str, Cell] = {}
    sheets: list[str] | None = None
    paragraphs: list[str] | None = None
    looks: dict[str, list[str]] = {}
    """For a trait such as "bold", all the cells or pieces of text that have it."""


class Wants(_Data):
    files: dict[str, WantedFile | None] = {}
    """By path from home, where a folder's ends in a slash; null for gone. Files not named must be as prepared."""
    title: str | None = None
    """A regular expression to be found in some window's title."""
    page: dict[str, str | bool] | None = None
    """All that has changed on the page, as `outcome()` in page.js tells it."""
    display: float | None = None
    """The number that the calculator shows."""
    ticked: list[str] = []
    """Items of the calculator's menus."""
    gsettings: dict[str, str] = {}
    """By "SCHEMA KEY"."""
    xfconf: dict[str, str] = {}
    """By "CHANNEL PROPERTY"."""
    ini: dict[str, str] = {}
    """By "FILE SECTION KEY"."""


class Task(_Data):
    name: str
    goal: str
    apps: dict[AppName, str]
    """Each with the file, folder or page that it starts on. The first is in front."""
    files: dict[str, Content] = {}
    wants: Wants
    kind: Literal["change", "met", "impossible"] = "change"
    """Unless a change is due, `wants` holds from the start and must go on holding."""

    @property
    def group(self) -> str:
        return "two apps" if len(self.apps) > 1 else next(iter(self.apps))


def folder(name: str) -> Path:
    """Of a set: its tasks and its pages."""
    return Path(__file__).with_name(name)


def load(name: str) -> list[Task]:
    files = (folder(name) / each for each in ("one_app.yaml", "two_apps.yaml"))
    entries = [entry for file in files for entry in yaml.safe_load(file.read_text("utf-8"))]
    return TypeAdapter(list[Task]).validate_python(entries)
