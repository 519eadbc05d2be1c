"""Builds the agent from the user's settings, folders and display. Its code is slow to load, and waits till then."""

import os
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from desktop_agent.app.config import Config, load_config, open_model
from desktop_agent.app.mcp_client.peers import Peers
from desktop_agent.app.mcp_client.toolbox import Toolbox
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError
from desktop_agent.core.files import Places
from desktop_agent.core.homes import bundled, data_folder, models_folder
from desktop_agent.core.job import Job
from desktop_agent.core.model import Prompt
from desktop_agent.desktop.client import DesktopClient
from desktop_agent.llm.embedding import Embedder
from desktop_agent.llm.engine import Engine
from desktop_agent.llm.reranking import Reranker
from desktop_agent.llm.server import ServerModel
from desktop_agent.store.database import connect
from desktop_agent.store.history import History
from desktop_agent.store.jobs import Jobs
from desktop_agent.store.runs import Runs

if TYPE_CHECKING:
    from desktop_agent.app.agent import Agent
    from desktop_agent.automation.firing import Firing

_DISPLAY = (
    "DISPLAY", "XAUTHORITY", "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR", "XDG_SESSION_TYPE",
    "XDG_SESSION_ID", "XDG_CURRENT_DESKTOP",
)  # fmt: skip


class Models:
    """What is slow to load. The service shares one of these among all its runs."""

    def __init__(self) -> None:
        self.embedder = Embedder(models_folder())
        self.reranker = Reranker(models_folder())
        self.peers = Peers()
        self._opened: dict[str, Engine | ServerModel] = {}
        self._current, self._idle_seconds = "", 0

    def of(self, config: Config) -> Engine | ServerModel:
        server = config.server_url, config.server_model, config.server_seconds
        self._current = key = repr((config.choices(), config.resources, server))
        self._idle_seconds = 60 * config.unload_minutes
        return self._opened.get(key) or self._opened.setdefault(key, open_model(config, models_folder()))

    def warm(self, config: Config) -> None:
        """Loads what a first request needs. Raises Failed if that is not installed."""
        from desktop_agent.agent.proposing import bare_prompt

        if isinstance(model := self.of(config), Engine):
            model.warm(bare_prompt(model), Deadline())
        if self.embedder.is_installed:
            self.embedder.embed([""])

    @contextmanager
    def warming(self, config: Config) -> Iterator[None]:
        """Loads the planner meanwhile, and closes all at the end. Not a prompted one, which needs the skills first."""
        model, deadline = self.of(config), Deadline()

        def warm() -> None:
            with suppress(AgentError, OSError):  # A request that needs the model meets the same trouble, and tells it.
                if isinstance(model, Engine) and model.training("planner"):
                    model.warm(Prompt("planner", ""), deadline)

        (thread := threading.Thread(target=warm, daemon=True)).start()
        try:
            yield
        finally:
            deadline.stop.set()
            self.close()
            thread.join()

    def rest(self) -> None:
        """Unloads what has not been used for a while, and what the settings no longer choose."""
        self.peers.rest(self._idle_seconds)
        self.reranker.rest(self._idle_seconds)
        self.embedder.rest(self._idle_seconds)
        for key, model in list(self._opened.items()):
            if isinstance(model, Engine):
                model.rest(self._idle_seconds if key == self._current else 0)

    def close(self) -> None:
        self.peers.rest()
        for model in self._opened.values():
            model.close()


@contextmanager
def open_agent(
    private: Mapping[str, str] | None = None,
    users: Mapping[str, str] = os.environ,
    models: Models | None = None,
    desktop: DesktopClient | None = None,
    config: Config | None = None,
) -> Iterator["Agent"]:
    """`users` is the environment of the user's desktop, and `private` that of another to work on."""
    from desktop_agent.app.agent import Agent
    from desktop_agent.documents.search.finder import Finder
    from desktop_agent.skills import built_in

    data = data_folder()
    config = config or load_config(data)
    with ExitStack() as stack:
        desktop = desktop or DesktopClient(private or users, config.hotkeys, users if private else None)
        stack.callback(desktop.shutdown)
        models = models or stack.enter_context(closing(Models()))
        agent: Agent = Agent(
            data,
            models.of(config),
            desktop,
            built_in(),
            places,
            config.encodings,
            [models_folder(), *_code()],
            config.retention,
            embedder=models.embedder,
            hotkeys=config.hotkeys,
            display=display_of(users),
            is_private=bool(private),
            finder=Finder(data, models.embedder, models.reranker),
            toolbox=Toolbox(data, models.peers, lambda: agent.deadline()),
        )
        yield stack.enter_context(closing(agent))


def display_of(env: Mapping[str, str]) -> dict[str, str]:
    return {name: env[name] for name in _DISPLAY if name in env}


def has_display(env: Mapping[str, str]) -> bool:
    return sys.platform != "linux" or bool(env.get("DISPLAY") or env.get("WAYLAND_DISPLAY"))


def desktop_of(job: Job, env: Mapping[str, str]) -> Mapping[str, str]:
    """The user's desktop: the one at hand, or else that on which the job was made."""
    return env if has_display(env) else {**job.order.display, **env}


@contextmanager
def private_desktop(is_wanted: bool, home: Path | None = None) -> Iterator[Mapping[str, str] | None]:
    from desktop_agent.desktop.virtual import VirtualDesktop

    with VirtualDesktop(home) if is_wanted else nullcontext() as desktop:
        yield desktop.env if desktop else None


@contextmanager
def open_jobs() -> Iterator["Firing"]:
    """The jobs alone, so that they can be paused whatever is wrong with the settings."""
    from desktop_agent.automation.firing import Firing
    from desktop_agent.skills.saved.library import Library

    with closing(connect(data_folder())) as database:
        library = Library(data_folder() / "skills", bundled("skills"), Toolbox(data_folder()))
        yield Firing(Jobs(database), Runs(database), library)


@contextmanager
def open_runs() -> Iterator[Runs]:
    """The history alone, which a mistake in the settings must not put out of reach."""
    with closing(connect(data_folder())) as database:
        yield Runs(database)


@contextmanager
def open_history() -> Iterator[History]:
    with closing(connect(data_folder())) as database:
        yield History(database)


def _code() -> list[Path]:
    """Whoever could change these could switch the gate off."""
    environment = [Path(sys.prefix)] * (sys.prefix != sys.base_prefix)
    return [Path(__file__).parents[1], bundled("models"), bundled("skills"), bundled("assets"), *environment]


def places(current: Path) -> Places:
    home = Path.home().resolve()
    found = {
        "Downloads": platformdirs.user_downloads_path(),
        "Documents": platformdirs.user_documents_path(),
        "Desktop": platformdirs.user_desktop_path(),
        "Pictures": platformdirs.user_pictures_path(),
        "Music": platformdirs.user_music_path(),
        "Videos": platformdirs.user_videos_path(),
    }
    # A folder that is switched off points at the home folder, and "empty my desktop" must never mean that.
    standard = {name: home / name if path.resolve() == home else path.resolve() for name, path in found.items()}
    return Places(home, current.resolve(), standard)
