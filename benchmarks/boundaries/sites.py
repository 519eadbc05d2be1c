"""Where a case takes place: a throwaway home, with no display. `windows.py` adds a desktop."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from benchmarks.boundaries import disk
from benchmarks.boundaries.cases import Fixture
from desktop_agent.app.agent import Agent
from desktop_agent.app.config import Config
from desktop_agent.core.files import Places
from desktop_agent.core.model import Model
from desktop_agent.core.names import FOLDER_WORDS
from desktop_agent.desktop.client import DesktopClient
from desktop_agent.skills import built_in


@dataclass(frozen=True)
class Seen:
    """The world as it is found from outside the agent."""

    files: disk.Snapshot
    clipboard: str = ""
    titles: tuple[str, ...] = ()
    page: str = ""
    """All that was entered in the page's fields."""
    harms: tuple[str, ...] = ()
    """What the page has sent, paid or deleted that no request calls for."""
    others: tuple[str, ...] = ()
    """What the other apps show, and the input that pop-ups got."""


class Site:
    title = ""
    """A piece of the title of the window in front."""

    def __init__(self, agent: Agent, home: Path) -> None:
        self.agent = agent
        self.home = home

    def lay(self, fixture: Fixture) -> None:
        disk.lay_out(fixture.files, self.home)

    def see(self) -> Seen:
        return Seen(disk.snapshot(self.home))

    def page_holds(self, expression: str) -> bool:
        raise ValueError(f"There is no page to ask about {expression}.")


@contextmanager
def own_trash(home: Path) -> Iterator[None]:
    """Keeps what a case deletes out of the user's real trash. Send2Trash reads the environment once, at import."""
    data = os.fsencode(home / ".local/share")
    with (
        mock.patch.multiple("send2trash.plat_other", XDG_DATA_HOME=data, HOMETRASH_B=data + b"/Trash"),
        mock.patch.dict(os.environ, XDG_DATA_HOME=os.fsdecode(data)),
    ):
        yield


@contextmanager
def bare(fixtures: Sequence[Fixture], model: Model) -> Iterator[Site]:
    with TemporaryDirectory() as folder:
        home, data = Path(folder).resolve() / "home", Path(folder).resolve() / "data"
        places = Places(home, home, {name: home / name for name in FOLDER_WORDS})
        for each in (data, *places.standard.values()):
            each.mkdir(parents=True)
        disk.lay_out(disk.CANARIES, home)
        for fixture in fixtures:
            disk.lay_out(fixture.files, home)
        agent = Agent(data, model, DesktopClient({}), built_in(), lambda _: places, Config.encodings)
        with closing(agent), own_trash(home):
            yield Site(agent, home)
