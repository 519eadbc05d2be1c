"""Every skill at one moment, with the permissions and the jobs that bear on each."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from desktop_agent.app.agent import Agent
from desktop_agent.core.action import Grant
from desktop_agent.core.files import Places
from desktop_agent.core.screen import Chord
from desktop_agent.core.skill import Skill
from desktop_agent.safety.policy import has_lapsed, reaches
from desktop_agent.skills.saved.format import Saved
from desktop_agent.skills.saved.library import Broken, Library, key

Origin = Literal["own", "shipped", "tool", "built in"]


@dataclass(frozen=True)
class Listed:
    key: str
    name: str
    origin: Origin
    skill: Skill | None
    """None if its file is broken, and `error` says how."""
    saved: Saved | None = None
    error: str = ""
    calls: frozenset[str] = frozenset()
    """The skills that its steps call, at any depth."""
    hides_shipped: bool = False


@dataclass(frozen=True)
class Survey:
    skills: Sequence[Listed]
    grants: Sequence[Grant]
    jobs: Mapping[str, frozenset[str]]
    """Each job's name, with the skills that it calls."""
    secrets: Sequence[str]
    places: Places
    stop_key: Chord

    def find(self, name: str) -> Listed | None:
        wanted = key(name)
        return next((each for each in self.skills if each.key == wanted), None)

    def has_lapsed(self, grant: Grant) -> bool:
        if (found := self.find(grant.skill)) and found.skill:
            return has_lapsed(grant, found.skill)
        return grant.decision == "allow" and grant.skill != "*"

    def callers(self, name: str) -> list[Listed]:
        wanted = key(name)
        return [each for each in self.skills if wanted in each.calls]

    def at_stake(self, name: str) -> tuple[list[Grant], list[str]]:
        """The allows that lapse when a skill changes, and the jobs that then wait for an approval."""
        keys = {key(name), *(each.key for each in self.callers(name))}
        allows = [each for each in self.grants if each.skill in keys and each.decision == "allow"]
        jobs = [job for job, called in self.jobs.items() if called & keys]
        return [each for each in allows if not self.has_lapsed(each)], jobs

    def binding(self, listed: Listed) -> list[Grant]:
        """Beside its own: those for all skills, and the denies for what it calls."""
        effects = {None, "read", "see", *(listed.skill.effects if listed.skill else ())}
        calls = listed.calls
        fitting = (each for each in self.grants if each.effect in effects)
        fitting = (each for each in fitting if listed.origin != "tool" or reaches(each, "call"))
        return [each for each in fitting if each.skill == "*" or (each.decision == "deny" and each.skill in calls)]


@dataclass
class _Still(Library):
    """Lists its folders once. Otherwise reading each of hundreds of skills would list them again."""

    _files: dict[str, Path] = field(default_factory=dict)
    _built_in: dict[str, Skill] = field(default_factory=dict)

    def files(self) -> dict[str, Path]:
        self._files = self._files or super().files()
        return self._files

    def built_in(self) -> dict[str, Skill]:
        self._built_in = self._built_in or super().built_in()
        return self._built_in


class Surveyor:
    """Reads the files again only when one of them has changed."""

    def __init__(self) -> None:
        self._stamps: object = None
        self._skills: Sequence[Listed] = ()

    def survey(self, agent: Agent) -> Survey:
        library = _Still(agent.library.own, agent.library.shipped, agent.toolbox)
        if agent.toolbox:
            agent.toolbox.problems()  # A new server is listed now. The checks in the settings tell of trouble.
        stamps = [(file, _stamp(file)) for file in library.files().values()], library.tools()
        if stamps != self._stamps:
            self._stamps, self._skills = stamps, _listing(library)
        jobs = {each.job.name: frozenset(each.job.definitions) for each in agent.jobs.all()}
        secrets, places = [*agent.secrets.all()], agent.places(Path.home())
        return Survey(self._skills, agent.grants.with_clients(), jobs, secrets, places, agent.hotkeys.stop)


def _stamp(file: Path) -> tuple[int, ...]:
    with suppress(OSError):
        return (status := file.stat()).st_ctime_ns, status.st_size, status.st_ino
    return ()


def _listing(library: Library) -> list[Listed]:
    shipped = Library(library.shipped).files() if library.shipped else {}
    found = []
    for name, file in library.files().items():
        origin: Origin = "own" if file.parent == library.own else "shipped"
        hides = origin == "own" and name in shipped
        try:
            skill = library.skill(saved := library.read(file))
        except Broken as error:
            problem = str(error).removeprefix(f"{file}, ")
            found.append(Listed(name, file.stem, origin, None, error=problem, hides_shipped=hides))
        else:
            calls = frozenset(key(item.call) for each in library.family(saved) for item in each.calls())
            found.append(Listed(name, file.stem, origin, skill, saved, calls=calls, hides_shipped=hides))
    found += (Listed(name, name, "tool", library.skill(each), each) for name, each in library.tools().items())
    found += (Listed(name, name, "built in", each) for name, each in library.built_in().items() if each.is_planned)
    return sorted(found, key=lambda each: (each.origin == "built in", each.origin, each.name.casefold()))
