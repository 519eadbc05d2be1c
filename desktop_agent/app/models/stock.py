"""Which models there are, which are missing, and which would fit this machine."""

import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import psutil

from desktop_agent.app.config import Config, RoleSettings
from desktop_agent.core.homes import models_folder
from desktop_agent.core.model import Role
from desktop_agent.llm.catalog import ModelName, catalog
from desktop_agent.llm.cores import usable_cores
from desktop_agent.llm.embedding import Embedder
from desktop_agent.llm.library import Library, own_name
from desktop_agent.llm.pinned import Pinned
from desktop_agent.llm.reranking import Reranker

Fit = Literal["fits", "slow", "memory", "disk"]
"""The last two name what there is too little of."""
_MB = 10**6
_LEFT_TO_OTHERS = 1200 * _MB
_BEARABLE_PER_CORE = 700
"""Megabytes of weights. Beyond that, an answer comes more slowly than it is read."""


@dataclass(frozen=True)
class Listed:
    name: ModelName
    installed: bool
    megabytes: int | None
    measured: bool
    roles: tuple[Role, ...]


@dataclass(frozen=True)
class Part:
    """One thing to add."""

    source: str
    """What `Library.add` takes, or the name of one of the `searchers`."""
    name: str = ""
    """For a local file or folder."""
    size: int = 0
    """About how many bytes are still to come; 0 if that is not known."""

    @property
    def title(self) -> str:
        return self.name or self.source


@dataclass(frozen=True)
class Machine:
    memory: int
    free_disk: int
    cores: int

    def fit(self, megabytes: int, download: int) -> Fit:
        if download > self.free_disk:
            return "disk"
        if memory_for(megabytes) + _LEFT_TO_OTHERS > self.memory:
            return "memory"
        return "slow" if megabytes > _BEARABLE_PER_CORE * max(self.cores, 3) else "fits"


@dataclass(frozen=True)
class Setup:
    """The trained model in each role that has an adapter, and `reader` in the rest."""

    reader: ModelName
    config: Config
    lacking: tuple[Part, ...]
    memory: int
    fit: Fit


def this_machine() -> Machine:
    return Machine(psutil.virtual_memory().total, shutil.disk_usage(models_folder()).free, usable_cores())


def memory_for(megabytes: int) -> int:
    """Fitted to the 2.5 GB that all processes take together, at their peak, with the two default models."""
    return (megabytes * 5 // 4 + 700) * _MB


def searchers() -> list[Pinned]:
    """The small models that find saved skills, facts and passages."""
    return [Embedder(models_folder()), Reranker(models_folder())]


def trained_base() -> ModelName:
    return Config().choices()["planner"].model


def untrained_roles() -> list[Role]:
    return [role for role, choice in Config().choices().items() if not choice.adapter]


def listing(config: Config, more: Iterable[ModelName] = ()) -> list[Listed]:
    """The catalog, what is installed, and what the settings ask for."""
    library, choices = Library(models_folder()), config.choices()

    def listed(name: ModelName) -> Listed:
        installed, entry = library.has(name), None if name.quantization else name.entry
        megabytes = round(library.path(name).stat().st_size / _MB) if installed else entry.megabytes if entry else None
        roles = tuple(role for role, choice in choices.items() if choice.model == name)
        return Listed(name, installed, megabytes, bool(entry and entry.measured), roles)

    names = [*map(ModelName.parse, catalog().models), *library.installed(), *config.needed_models(), *more]
    return [listed(name) for name in dict.fromkeys(names)]


def lacking(config: Config) -> tuple[Part, ...]:
    """What the settings need. The planner's model is first, since chores can begin once that is there."""
    library = Library(models_folder())
    begun = library.unfinished()
    large = [
        Part(str(name), size=max(0, _megabytes(name) * _MB - begun.get(name, 0)))
        for name in config.needed_models()
        if library.lacks(name)
    ]
    small = [Part(each.name, size=each.megabytes * _MB) for each in searchers() if not each.is_installed]
    return (*large[:1], *small, *large[1:])


def setups(machine: Machine) -> list[Setup]:
    """For a first run, the recommended one first. A model that is smaller than the trained one is no use."""

    def setup(reader: ModelName) -> Setup:
        config = Config(roles=dict.fromkeys(untrained_roles(), RoleSettings(reader)))
        parts, megabytes = lacking(config), sum(map(_megabytes, config.needed_models()))
        fit = machine.fit(megabytes, sum(each.size for each in parts))
        return Setup(reader, config, parts, memory_for(megabytes), fit)

    base, default = trained_base(), ModelName.parse(catalog().default)
    first = [default, base] if setup(default).fit == "fits" else [base, default]
    larger = [name for name in map(ModelName.parse, catalog().models) if _megabytes(name) > _megabytes(base)]
    return [setup(name) for name in dict.fromkeys([*first, *larger])]


def name_for(path: Path) -> str:
    """A publisher's file of a catalog model gets the catalog's name, by which the adapters know their base."""
    for family in catalog().models:
        if found := re.fullmatch(
            rf"{re.escape(family)}(?:-instruct)?(?:[-@.](i?q\d\w*|b?f16))?", own_name(path).lower()
        ):
            return str(ModelName.parse(f"{family}:{found[1]}" if found[1] else family))
    return own_name(path)


def _megabytes(name: ModelName) -> int:
    return name.entry.megabytes if name.entry else 0
