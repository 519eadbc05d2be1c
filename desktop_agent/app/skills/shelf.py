"""Taking a saved skill in, giving it out, removing it, and reading the rows that it is run for."""

import re
from dataclasses import dataclass
from pathlib import Path

from desktop_agent.app import permissions
from desktop_agent.app.agent import Agent
from desktop_agent.core.action import Grant
from desktop_agent.core.errors import Failed
from desktop_agent.core.skill import Skill
from desktop_agent.safety.disk import RealDisk
from desktop_agent.safety.files import GuardedFiles
from desktop_agent.safety.gate import Gate
from desktop_agent.skills.saved.format import Saved


@dataclass(frozen=True)
class Removed:
    name: str
    kept: Path
    allows: tuple[Grant, ...]


def inspected(agent: Agent, file: Path) -> tuple[Saved, Skill]:
    """A file from elsewhere. Raises Broken if it would not work here."""
    given = agent.library.read(file.expanduser(), must_match=False)
    return given, agent.library.skill(given)


def adopt(agent: Agent, given: Saved) -> Saved:
    """It is granted nothing, whatever an earlier skill of that name was."""
    saved = agent.library.add(given.name, given.content)
    permissions.revoke(agent, saved.name)
    return saved


def export(saved: Saved, file: Path, overwrite: bool = False) -> Path:
    if saved.tool:
        raise Failed(f"{saved.name} is a tool of the server {saved.tool.server}, and has no file to export.")
    if (file := file.expanduser()).is_dir():
        file /= saved.file.name
    if file.exists() and not overwrite:
        raise Failed(f"{file} already exists, and I never overwrite. Choose another name.")
    file.write_bytes(saved.content)
    return file


def remove(agent: Agent, name: str) -> Removed:
    return Removed(name, agent.library.remove(name), tuple(permissions.revoke(agent, name)))


def restore(agent: Agent, removed: Removed) -> None:
    """Even a broken one."""
    if agent.library.owns(removed.name):
        raise Failed(f"There is a skill {removed.name} again. The old one is still kept as {removed.kept}.")
    removed.kept.rename(agent.library.own / f"{removed.name}.yaml")
    permissions.exchange(agent, removed.allows)


def needed_secrets(saved: Saved) -> set[str]:
    return {each.strip().casefold() for each in re.findall(r"\{secret:([^{}]+)\}", saved.text)}


def reader(agent: Agent, saved: Saved, folder: Path) -> GuardedFiles:
    """For a file of rows. The user has named it, so it needs no approval; but a deny or a protected place holds."""
    gate = Gate(agent.policy(folder), agent.library.skill(saved))
    return GuardedFiles(RealDisk(), gate, None, agent.deadline(), agent.encodings)
