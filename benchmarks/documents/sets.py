"""A set's data, and the files that are made from it."""

import hashlib
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import platformdirs
import yaml
from pydantic import BaseModel, ConfigDict

T = TypeVar("T")
HERE = Path(__file__).parent
# Settled at import, before HOME is pointed at a throwaway folder.
_CACHE = platformdirs.user_cache_path("desktop-agent-benchmarks", appauthor=False)


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, hide_input_in_errors=True)


def read(name: str, part: str) -> Any:
    return yaml.safe_load((HERE / name / f"{part}.yaml").read_bytes())


def sampled(cases: Sequence[T], size: int | None) -> list[T]:
    return Random(1).sample(cases, min(size, len(cases))) if size else list(cases)


def plant(files: Mapping[str, bytes], folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def cached(recipe: object, make: Callable[[], Mapping[str, bytes]]) -> Path:
    """A folder of those files, which are made anew only if the recipe or the way of printing has changed."""
    key = hashlib.sha256(repr(recipe).encode() + (HERE / "printing.py").read_bytes()).hexdigest()[:16]
    if not (folder := _CACHE / key).exists():
        _CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=_CACHE) as draft:
            plant(make(), Path(draft, "files"))
            with suppress(OSError):  # Another run got there first.
                Path(draft, "files").rename(folder)
    return folder
