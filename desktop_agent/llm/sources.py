"""Turns one source, on the hub or on disk, into a GGUF file in a work folder."""

import re
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path

from desktop_agent.core.errors import Failed
from desktop_agent.llm import child
from desktop_agent.llm.catalog import ModelName, Source
from desktop_agent.llm.convert import check_convertible, check_quantization
from desktop_agent.llm.hub import Hub, RemoteFile, Unavailable, need_room
from desktop_agent.llm.progress import Progress, Track

Say = Callable[[str], None]
_DESCRIPTIONS = ("config.json", "tokenizer.json", "tokenizer_config.json", "chat_template.jinja")


def from_hub(name: ModelName, work: Path, hub: Hub, say: Say, track: Track) -> Path:
    reasons = []
    for source in name.entry.sources if name.entry else (Source(name.family),):
        try:
            return _from_repo(source, name, work, hub, say, track)
        except Unavailable as error:
            reasons.append(str(error))
    raise Failed(
        f"Could not fetch {name}. {'; '.join(reasons)}. Check the name and the connection, "
        f"or bring the file over and run `desktop-agent models add FILE --name {name}`.",
        code="download",
    )


def from_disk(path: Path, name: ModelName, work: Path, say: Say, track: Track) -> Path:
    if path.is_dir():
        return _convert(path, name, work, say, track)
    need_room(work, path.stat().st_size)
    say(f"Copying {path}.")
    track(Progress("copy"))
    return Path(shutil.copyfile(path, work / "copy.tmp"))


def _from_repo(source: Source, name: ModelName, work: Path, hub: Hub, say: Say, track: Track) -> Path:
    files = hub.files(source.repo, source.revision)
    if ready := _ready_made(files, source, name):
        if ready.name == source.file:
            _check_pin(source, [ready])
        return hub.fetch(ready, work)
    weights = [remote for file, remote in files.items() if re.fullmatch(r"model(-\d+-of-\d+)?\.safetensors", file)]
    if not weights:
        others = ", ".join(file for file in files if file.endswith(".gguf"))
        has = f"it has {others}" if others else "it has no safetensors either"
        raise Unavailable(f"{source.repo} has no single {name.precision} GGUF file ({has})")
    _check_pin(source, weights)
    check_quantization(name.precision)
    for file in _DESCRIPTIONS:
        if file in files:
            hub.fetch(files[file], work)
    check_convertible(work)  # Before gigabytes are fetched for nothing.
    for remote in weights:
        hub.fetch(remote, work)
    return _convert(work, name, work, say, track)


def _ready_made(files: Mapping[str, RemoteFile], source: Source, name: ModelName) -> RemoteFile | None:
    if source.file and source.file in files and not name.quantization:
        return files[source.file]
    # A projector is the eyes of a vision model, and one part of a split file is no model.
    models = [file for file in files if file.endswith(".gguf") and not re.search(r"mmproj|-\d+-of-\d+\.", file)]
    fitting = [file for file in models if re.search(rf"(^|[-._/]){name.precision}\.gguf$", file, re.IGNORECASE)]
    if not fitting and len(models) == 1 and not name.quantization and not name.entry:
        fitting = models
    return files[min(fitting, key=len)] if fitting else None


def _check_pin(source: Source, weights: list[RemoteFile]) -> None:
    if source.sha256 and [remote.checksum for remote in weights] != [source.sha256]:
        raise Unavailable(f"{source.repo} no longer holds the weights that the catalog pins")


def _convert(folder: Path, name: ModelName, work: Path, say: Say, track: Track) -> Path:
    check_quantization(name.precision)
    check_convertible(folder)
    size = sum(file.stat().st_size for file in folder.glob("*.safetensors"))
    need_room(work, 2 * size)  # The unquantized GGUF, and a result that is no larger.
    say(f"Converting {name} to {name.precision}. This is done once, and takes about a minute per billion parameters.")
    track(Progress("convert"))
    target = work / "quantized.tmp"
    try:
        child.run("desktop_agent.llm.convert", str(folder), str(target), name.precision)
    except Failed as error:
        raise Failed(f"Could not convert {name}: {error}", code="convert") from error
    return target
