"""The real agent on a private desktop, with a home folder of its own."""

import argparse
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from desktop_agent.app.agent import Agent
from desktop_agent.app.config import Config, RoleSettings, open_model
from desktop_agent.core import events
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.files import Places
from desktop_agent.core.homes import models_folder
from desktop_agent.core.names import FOLDER_WORDS
from desktop_agent.core.run import Run
from desktop_agent.desktop.client import DesktopClient
from desktop_agent.desktop.virtual import VirtualDesktop
from desktop_agent.desktop.waiting import until
from desktop_agent.llm.catalog import ModelName
from desktop_agent.skills import built_in


@dataclass(frozen=True)
class Desk:
    agent: Agent
    env: dict[str, str]
    home: Path

    def ask(self, goal: str, title: str) -> tuple[Run, list[str]]:
        """As `run --window TITLE --yes` does. Also gives what the models wrote."""
        heard: list[events.Event] = []
        self.await_window(title)
        run = self.agent.submit(events.Request(goal, self.home, title, yes=True), heard.append)
        return run, [each.output for each in heard if isinstance(each, events.Consulted)]

    def await_window(self, title: str) -> None:
        if not until(
            lambda: any(title in each.title for each in self.agent.desktop.windows(Deadline())), 90, Deadline()
        ):
            raise TimeoutError(f'No window called "{title}" appeared.')


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--adapter", type=Path, help="an operator adapter other than the shipped one")
    parser.add_argument("--prompted", metavar="MODEL", help="operate with this model and worked examples instead")
    parser.add_argument("--failures", action="store_true", help="list them")


@contextmanager
def desk(adapter: Path | None = None, prompted: str | None = None) -> Iterator[Desk]:
    operator = RoleSettings(ModelName.parse(prompted), "none") if prompted else RoleSettings(adapter=adapter)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))).resolve()
        home, data = folder / "home", folder / "data"
        places = Places(home, home, {name: home / name for name in FOLDER_WORDS})
        for each in (data, *places.standard.values()):
            each.mkdir(parents=True)
        env = stack.enter_context(VirtualDesktop(home)).env
        model = stack.enter_context(closing(open_model(Config(roles={"operator": operator}), models_folder())))
        desktop = DesktopClient(env)
        stack.callback(desktop.shutdown)
        agent = Agent(data, model, desktop, built_in(), lambda _: places, Config.encodings)
        yield Desk(stack.enter_context(closing(agent)), env, home)
