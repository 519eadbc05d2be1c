"""The models folder: what is installed, and adding and removing. A model's file appears whole or not at all."""

import contextlib
import filecmp
import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from desktop_agent.core.errors import BadUsage, Failed
from desktop_agent.llm import merging
from desktop_agent.llm.adapters import shipped_adapter
from desktop_agent.llm.catalog import ModelName, catalog
from desktop_agent.llm.hashes import file_hash, forget_hashes, seal, sealed
from desktop_agent.llm.prefixes import forget_prefixes
from desktop_agent.llm.progress import Progress, Track, untracked


def to_stderr(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


class Library:
    def __init__(
        self,
        folder: Path,
        say: Callable[[str], None] = to_stderr,
        endpoint: str | None = None,
        track: Track = untracked,
    ) -> None:
        self._folder = folder
        self._say = say
        self._endpoint = endpoint
        self._track = track

    def path(self, name: ModelName | str) -> Path:
        """Where the model is, or will be once it is added."""
        return self._folder / ModelName.parse(str(name)).file

    def has(self, name: ModelName | str) -> bool:
        return self.path(name).is_file()

    def is_damaged(self, name: ModelName, afresh: bool = False) -> bool:
        """Whether it has changed since it was added. It is read only if its size or date has changed, or `afresh`."""
        added = self.has(name) and sealed(self.path(name), self._folder)
        return bool(added) and file_hash(self.path(name), self._folder, afresh) != added

    def lacks(self, name: ModelName) -> bool:
        return not self.has(name) or self.is_damaged(name)

    def is_sound(self, name: ModelName, afresh: bool = False) -> bool:
        """One whose hash was never kept is taken as it is, if llama.cpp can load it."""
        if not self.has(name):
            return False
        if not sealed(self.path(name), self._folder) and os.access(self._folder, os.W_OK):
            from desktop_agent.llm.inspection import check_model_file

            try:
                check_model_file(self.path(name))
            except Failed:
                return False
            seal(self.path(name), self._folder)
        return not self.is_damaged(name, afresh)

    def installed(self) -> list[ModelName]:
        names = []
        for file in sorted(self._folder.glob("*.gguf")):
            with contextlib.suppress(BadUsage):  # A file that somebody else put here.
                if self.path(name := ModelName.of_file(file)) == file:
                    names.append(name)
        return names

    def unfinished(self) -> dict[ModelName, int]:
        """The downloads that can be resumed, each with the bytes that it has."""
        found = {}
        for work in sorted((self._folder / "unfinished").glob("*/")):
            with contextlib.suppress(BadUsage, OSError):  # It may be finishing just now.
                found[ModelName.of_file(Path(f"{work}.gguf"))] = sum(each.stat().st_size for each in work.iterdir())
        return found

    def add(self, what: str, name: str | None = None) -> ModelName:
        """`what` is a catalog name, a hub repo, or a local file or folder; each may end in `:QUANTIZATION`."""
        local, quantization = _local(what)
        if local:
            return self._quickened(self._import(local, name, quantization))
        if name:
            raise BadUsage(f"--name is for a local file or folder, and {what} is neither.")
        if what.startswith((".", "~")) or Path(what).anchor or what.endswith(".gguf"):
            raise BadUsage(f"There is no file or folder {what}.")
        return self.fetch(ModelName.parse(what), afresh=True)

    def fetch(self, model: ModelName, afresh: bool = False) -> ModelName:
        """Downloads a catalog model or a hub repo, unless it is installed and sound."""
        if not self.is_sound(model, afresh):
            self._download(model)
        return self._quickened(model)

    def take_from(self, folder: Path) -> list[ModelName]:
        """Copies the models of another machine's folder. One that is installed and sound is left as it is."""
        other = Library(folder)
        for model in (models := other.installed()):
            self._install(model, partial(self._copied, other.path(model), model))
        return [*map(self._quickened, models)]

    def remove(self, name: str) -> ModelName:
        """Also clears the model's saved prefixes and any unfinished download."""
        model = ModelName.parse(name)
        if not self.has(model) and not self._work(model).exists():
            raise BadUsage(f"{model} is not installed. `desktop-agent models list` shows what is.")
        with self._locked(model):
            forget_hashes(self.path(model), self._folder)
            self.path(model).unlink(missing_ok=True)
            shutil.rmtree(self._work(model), ignore_errors=True)
            forget_prefixes(self._folder, self.path(model))
            merging.forget_merged(self._folder, self.path(model))
        return model

    def _quickened(self, model: ModelName) -> ModelName:
        adapter = shipped_adapter("planner")
        if adapter and adapter.base == model and not merging.sound_copy(self._folder, self.path(model), adapter.file):
            with contextlib.suppress(Failed), self._locked(model):  # The folder may not be ours to write in.
                self._say(f"Merging the planner's adapter into a copy of {model}, which makes it quicker.")
                self._track(Progress("check"))
                merging.merge(self._folder, self.path(model), adapter.file)
        return model

    def _download(self, model: ModelName) -> None:
        if not model.entry and "/" not in model.family:
            if self.has(model):
                raise Failed(damaged(model), "no_model")
            raise BadUsage(
                f"No model is called {model}. Give one of {', '.join(catalog().models)}, "
                "a hub repo as OWNER/REPO, or a local file or folder."
            )
        from desktop_agent.llm.hub import Hub
        from desktop_agent.llm.sources import from_hub

        def fetch(work: Path) -> Path:
            self._say(f"Fetching {model}" + (f" (licence: {model.entry.licence})." if model.entry else "."))
            return from_hub(model, work, Hub(self._say, self._endpoint, self._track), self._say, self._track)

        self._install(model, fetch)

    def _import(self, path: Path, name: str | None, quantization: str) -> ModelName:
        if path.is_dir() and not any(path.glob("*.safetensors")):
            inside = list(path.glob("*.gguf"))
            if len(inside) != 1:
                raise BadUsage(f"{path} holds no safetensors and {len(inside)} GGUF files. Name one model's file.")
            path = inside[0]
        if quantization and path.is_file():
            raise BadUsage(f"{path.name} is quantized already. Leave out :{quantization}.")
        model = ModelName.parse((name or own_name(path)) + (f":{quantization}" if quantization else ""))
        is_there = self.is_sound(model, afresh=True)
        if is_there and not (path.is_file() and filecmp.cmp(path, self.path(model), shallow=False)):
            raise BadUsage(f"A model called {model} is installed already. Remove it, or choose another --name.")
        self._install(model, partial(self._copied, path, model))
        return model

    def _copied(self, path: Path, model: ModelName, work: Path) -> Path:
        from desktop_agent.llm.sources import from_disk

        return from_disk(path, model, work, self._say, self._track)

    def _install(self, model: ModelName, make: Callable[[Path], Path]) -> None:
        from desktop_agent.llm.inspection import check_model_file

        work = self._work(model)
        with self._locked(model):
            if self.is_sound(model):  # The process that we waited for has done it.
                return
            if self.has(model):
                self._say(f"The file of {model} is damaged. It is replaced once the new one is whole.")
            work.mkdir(exist_ok=True)
            resumable = False
            try:
                made = make(work)
                self._track(Progress("check"))
                check_model_file(made)
                if made.is_symlink():
                    made = Path(shutil.copyfile(made, work / "copy.tmp"))
                with made.open("rb+") as file:
                    os.fsync(file.fileno())
                forget_hashes(self.path(model), self._folder)
                made.replace(self.path(model))
                seal(self.path(model), self._folder)
            except KeyboardInterrupt:
                resumable = True
                raise
            except Failed as error:
                resumable = error.code in ("download", "disk_full")
                raise
            finally:
                _tidy(work, keep_downloads=resumable)

    def _work(self, model: ModelName) -> Path:
        return self._folder / "unfinished" / self.path(model).stem

    @contextlib.contextmanager
    def _locked(self, model: ModelName) -> Iterator[None]:
        from filelock import FileLock, Timeout

        work = self._work(model)
        try:
            work.parent.mkdir(parents=True, exist_ok=True)
            lock = FileLock(work.with_name(f"{work.name}.lock"))
            try:
                held = lock.acquire(blocking=False)
            except Timeout:
                self._say(f"Another process is working on {model}. Waiting for it.")
                self._track(Progress("wait"))
                held = lock.acquire()
            with held:
                yield
        except OSError as error:
            raise Failed(f"Could not change {model} in {self._folder}: {error}.", code="model") from error


def damaged(model: ModelName) -> str:
    return f"The file of the model {model} is damaged. {adding(model)} mends it."


def adding(model: ModelName) -> str:
    source = model if model.entry or "/" in model.family else f"FILE --name {model}"
    return f"`desktop-agent models add {source}`"


def own_name(path: Path) -> str:
    """What a local file or folder is called, unless it is given a name."""
    return re.sub(r"[^\w.@]+", "-", path.name.removesuffix(".gguf")).strip("-.")


def _local(what: str) -> tuple[Path | None, str]:
    """A catalog name wins over a folder of that name, which can still be given as ./NAME."""
    stem, _, quantization = what.rpartition(":")
    if re.split("[:@]", what)[0].lower() not in catalog().models:
        for text, tag in ((what, ""), (stem, quantization)):
            if text and os.path.exists(expanded := os.path.expanduser(text)):  # noqa: PTH110, PTH111 (never raise)
                return Path(os.path.abspath(expanded)), tag  # noqa: PTH100 (a link keeps its own name)
    return None, ""


def _tidy(work: Path, keep_downloads: bool) -> None:
    for file in work.iterdir():
        if not keep_downloads or file.suffix == ".tmp":
            file.unlink()
    if not any(work.iterdir()):
        work.rmdir()
