"""What an uninstall ends and removes. A setting may name any folder, so one is removed only if it is plainly ours."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

import platformdirs
import psutil

from desktop_agent.app import login, menu
from desktop_agent.app.config import load_config
from desktop_agent.app.link import Link
from desktop_agent.core.errors import AgentError, BadUsage
from desktop_agent.core.homes import data_folder, models_folder
from desktop_agent.llm.catalog import ModelName
from desktop_agent.store.database import connect
from desktop_agent.store.secrets import Secrets, ServerKey

_DATA = re.compile(
    r"(agent|documents)\.db(-\w+)?|config(\.old\d*)?\.toml|window\.ini|(service|undo)\.(lock|log)|pseudonyms\.key|stop"
    r"|prune\.due|(service|window)/(socket|lock)?|(undo|pictures)/([0-9a-f]{16}(\.\w+)?)?"
    r"|skills/(removed/)?([^/]+\.yaml)?|tools/([^/]+\.json)?|trashed/([^/]+\.[0-9a-f]{8})?|replacing\.lock"
    r"|at-login\.py"
)
_MODELS = re.compile(
    r"hashes/([0-9a-f]{24}|[^/]+\.sha256)?|prefixes/([^/]+\.(state|tmp))?|merged/([^/]+\.[0-9a-f]{16}\.gguf)?"
    r"|unfinished/([^/]+@.+)?|(all|ms-marco)-MiniLM-L6-v2/(model\w*\.\w+|tokenizer\.json)?|gpu-failure\.txt"
)
"""As paths within the folder. That of a subfolder ends in a slash."""
_PATIENCE = 20


@dataclass(frozen=True)
class Holding:
    """What one of our two folders holds."""

    folder: Path
    files: tuple[Path, ...] = ()
    is_usual: bool = False
    """Whether it is where the product puts it by itself, so that all that it holds is ours."""
    stranger: Path | None = None
    """What may be the user's own. Then nothing there is removed."""

    @property
    def size(self) -> int:
        return sum(each.lstat().st_size for each in self.files)

    @property
    def undo_copies(self) -> int:
        return sum(each.parent == self.folder / "undo" for each in self.files)

    def remove(self) -> None:
        for file in self.files:
            file.unlink(missing_ok=True)
        for folder, _, _ in os.walk(self.folder, topdown=False):
            with suppress(OSError):  # The other of the two may be inside.
                Path(folder).rmdir()


def withdraw() -> None:
    """Ends the window and the service, and leaves nothing that would start them."""
    if login.starting() != "nothing":
        login.switch(False)
    menu.remove()
    _end_window()
    if (data_folder() / "service.lock").exists():  # Asking would make a folder there.
        Link(data_folder(), os.environ).end()


def data() -> Holding:
    folder = data_folder()
    is_used = (folder / "agent.db").is_file() or (folder / "service").is_dir()
    return _holding(folder, models_folder(), "desktop-agent", lambda name: is_used and bool(_DATA.fullmatch(name)))


def models() -> Holding:
    return _holding(models_folder(), data_folder(), "desktop-agent-models", _is_fetched)


def forget_secrets(say: Callable[[str], None]) -> None:
    """They are in the system's keyring, and only the data folder knows their names."""
    try:
        with closing(connect(data_folder())) as database:
            for name in (secrets := Secrets(database)).all():
                secrets.remove(name)
        if server := load_config(data_folder()).server:
            ServerKey(str(server)).remove()
    except AgentError as error:
        say(f"{error} Any secrets are still in the system's keyring, under Desktop Agent.")


def _holding(folder: Path, other: Path, usual_name: str, is_ours: Callable[[str], bool]) -> Holding:
    is_usual = folder == platformdirs.user_data_path().resolve() / usual_name != other
    files = []
    for path, is_folder in _contents(folder, other):
        if not is_usual and not is_ours(path.relative_to(folder).as_posix() + "/" * is_folder):
            return Holding(folder, stranger=path)
        files += [path] * (not is_folder)
    return Holding(folder, tuple(files), is_usual)


def _contents(folder: Path, other: Path) -> Iterator[tuple[Path, bool]]:
    """Each with whether it is a folder. Links are not followed, and `other` is left out."""
    for each in sorted({*folder.iterdir()} - {other}):
        yield each, (is_folder := each.is_dir() and not each.is_symlink())
        if is_folder:
            yield from _contents(each, other)


def _is_fetched(name: str) -> bool:
    """A model that cannot be fetched again may be the user's only copy."""
    with suppress(BadUsage):
        if name.endswith(".gguf") and "/" not in name:
            model = ModelName.of_file(Path(name))
            return model.file == name and bool(model.entry or "/" in model.family)
    return bool(_MODELS.fullmatch(name))


def _end_window() -> None:
    lock = data_folder() / "window/lock"
    with suppress(OSError, ValueError, psutil.Error):
        window = psutil.Process(int(lock.read_bytes().partition(b"\n")[0]))
        if str(lock) in (each.path for each in window.open_files()):  # After a crash, the number may be another's.
            window.terminate()
            window.wait(_PATIENCE)
