"""Builds the agent from the user's settings, folders and display."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import platformdirs

from desktop_agent.app.agent import Agent
from desktop_agent.app.config import load_config, open_model
from desktop_agent.core.files import Places
from desktop_agent.core.homes import bundled, data_folder, models_folder
from desktop_agent.desktop.client import DesktopClient
from desktop_agent.llm.embedding import Embedder
from desktop_agent.skills import built_in
from desktop_agent.store.database import connect
from desktop_agent.store.runs import Runs


@contextmanager
def open_agent(display: Mapping[str, str] | None = None) -> Iterator[Agent]:
    """`display` is the environment of the desktop to work on; this process's own by default."""
    data, models = data_folder(), models_folder()
    config = load_config(data)
    with ExitStack() as stack:
        model = stack.enter_context(closing(open_model(config, models)))
        desktop = DesktopClient(display or os.environ, config.hotkeys, os.environ if display else None)
        stack.callback(desktop.shutdown)
        agent = Agent(
            data,
            model,
            desktop,
            built_in(),
            places,
            config.encodings,
            [models, *_code()],
            config.retention,
            embedder=Embedder(models),
        )
        yield stack.enter_context(closing(agent))


@contextmanager
def open_runs() -> Iterator[Runs]:
    """The history alone, which a mistake in the settings must not put out of reach."""
    with closing(connect(data_folder())) as database:
        yield Runs(database)


def _code() -> list[Path]:
    """Whoever could change these could switch the gate off."""
    environment = [Path(sys.prefix)] * (sys.prefix != sys.base_prefix)
    return [Path(__file__).parents[1], bundled("models"), bundled("skills"), *environment]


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
