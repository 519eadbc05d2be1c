"""The models known by name, and how a model's name maps to its file."""

import functools
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from desktop_agent.core.errors import BadUsage
from desktop_agent.core.homes import bundled

USUAL_QUANTIZATION = "Q4_K_M"
_NAME = re.compile(r"(?!.*--)((?:\w[\w.-]*/)?\w[\w.-]*)(?:[:@](\w[\w-]*))?")


@dataclass(frozen=True)
class Source:
    repo: str
    file: str | None = None
    revision: str | None = None
    sha256: str | None = None


@dataclass(frozen=True)
class Entry:
    about: str
    licence: str
    quantization: str
    megabytes: int
    measured: bool
    sources: tuple[Source, ...]


@dataclass(frozen=True)
class Catalog:
    default: str
    models: Mapping[str, Entry]


@functools.cache
def catalog() -> Catalog:
    data = tomllib.loads((bundled("models") / "catalog.toml").read_text(encoding="utf-8"))
    models = {
        name: Entry(**{**entry, "sources": tuple(Source(**source) for source in entry["sources"])})
        for name, entry in data["models"].items()
    }
    return Catalog(data["default"], models)


@dataclass(frozen=True)
class ModelName:
    """`FAMILY[:QUANTIZATION]` or `FAMILY[@QUANTIZATION]`. The family is a catalog name, a hub repo or an import."""

    family: str
    quantization: str | None = None
    """None stands for the family's usual one, so that each model has exactly one name."""

    @classmethod
    def parse(cls, text: str) -> "ModelName":
        match = _NAME.fullmatch(text)
        if not match:
            raise BadUsage(f"{text!r} is not a model's name. `desktop-agent models list` shows the names.")
        usual = cls(match[1].lower() if match[1].lower() in catalog().models else match[1])
        asked = (match[2] or usual.precision).upper()
        return usual if asked == usual.precision else cls(usual.family, asked)

    @classmethod
    def of_file(cls, path: Path) -> "ModelName":
        return cls.parse(path.stem.replace("--", "/"))

    @property
    def entry(self) -> Entry | None:
        return catalog().models.get(self.family)

    @property
    def precision(self) -> str:
        """The quantization to fetch or to make."""
        return self.quantization or (self.entry.quantization if self.entry else USUAL_QUANTIZATION)

    @property
    def file(self) -> str:
        # A catalog model's file always states its quantization, because a later catalog may prefer another.
        tag = f"@{self.precision}" if self.entry or self.quantization else ""
        return f"{self.family.replace('/', '--')}{tag}.gguf"

    def __str__(self) -> str:
        return f"{self.family}:{self.quantization}" if self.quantization else self.family
