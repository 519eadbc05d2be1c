"""A small model that runs in this process: fetched at one revision, loaded when it is needed, freed when it is not."""

import ctypes
import functools
import platform
import shutil
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, ClassVar

from desktop_agent.core.errors import Failed
from desktop_agent.llm.hashes import file_hash
from desktop_agent.llm.progress import Track, untracked


class Pinned:
    repo: ClassVar[str]
    revision: ClassVar[str]
    megabytes: ClassVar[int]
    licence: ClassVar[str]
    checksums: ClassVar[Mapping[str, str]]
    """For each file of the repo that is needed, as the hub gives them."""

    def __init__(self, models_folder: Path) -> None:
        self.name = self.repo.partition("/")[2]
        self.folder = models_folder / self.name
        self._last_call = 0.0

    @property
    def is_installed(self) -> bool:
        """A damaged one is not, so that its users do without it and `fetch` mends it."""
        return self.is_sound()

    def is_sound(self, afresh: bool = False) -> bool:
        try:
            return all(
                file_hash(self.folder / Path(name).name, self.folder.parent, afresh, len(checksum) == 40) == checksum
                for name, checksum in self.checksums.items()
            )
        except OSError:
            return False

    def fetch(self, say: Callable[[str], None], track: Track = untracked) -> None:
        if self.is_installed:
            return
        from desktop_agent.llm.hub import Hub, Unavailable

        try:
            files = (hub := Hub(say, track=track)).files(self.repo, self.revision)
        except Unavailable as error:
            advice = "Check the connection, or copy another machine's: `desktop-agent models add --from FOLDER`."
            raise Failed(f"Could not fetch {error}. {advice}", "download") from error
        if any(name not in files or files[name].checksum != checksum for name, checksum in self.checksums.items()):
            raise Failed(f"The hub's {self.name} is not the one that we have tested.", "download")
        self.folder.mkdir(exist_ok=True)
        for name in self.checksums:
            hub.fetch(files[name], self.folder)

    def take_from(self, models_folder: Path) -> None:
        """Copies it from another machine's folder, if it is there."""
        if not self.is_installed and (source := models_folder / self.name).is_dir():
            self.folder.mkdir(exist_ok=True)
            for name in (Path(each).name for each in self.checksums):
                shutil.copyfile(source / name, self.folder / name)
            if not self.is_sound(afresh=True):
                raise Failed(f"{source} is damaged. Copy it again.", "model")

    def rest(self, idle_seconds: float) -> None:
        """Frees the model's memory, if no call has been made for that long."""
        is_idle = time.monotonic() - self._last_call >= idle_seconds
        if is_idle and vars(self).pop("_loaded", None) and platform.libc_ver()[0] == "glibc":
            ctypes.CDLL(None).malloc_trim(0)  # Or glibc keeps 30 MB of it.

    def _network(self) -> Any:
        raise NotImplementedError

    def _in_use(self) -> tuple[Any, Any]:
        """The network and its tokenizer."""
        self._last_call = time.monotonic()
        return self._loaded

    @functools.cached_property
    def _loaded(self) -> tuple[Any, Any]:
        from tokenizers import Tokenizer

        try:
            return self._network(), Tokenizer.from_file(str(self.folder / "tokenizer.json")).compile()
        except Exception as error:  # The libraries have no class of error of their own to catch.
            advice = "" if self.is_sound(afresh=True) else " Ask again, and I do without it."
            raise Failed(f"{self.folder} is damaged.{advice} `desktop-agent models add` mends it.", "model") from error


def encodable(text: str) -> str:
    """A tokenizer refuses the half characters that stand for a name's stray bytes."""
    return text.encode(errors="replace").decode()
