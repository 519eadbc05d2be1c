"""Making, changing and listing the user's standing permissions."""

import difflib
from collections.abc import Iterable, Sequence
from pathlib import Path

from desktop_agent.app.agent import Agent
from desktop_agent.app.wiring import places
from desktop_agent.core.action import Decision, Effect, Grant
from desktop_agent.core.errors import BadUsage
from desktop_agent.skills import built_in
from desktop_agent.skills.saved.library import Library, key

Scope = tuple[str, Effect | None, Path | None, str, str]


def scope(grant: Grant) -> Scope:
    """There is at most one grant for each."""
    return grant.skill, grant.effect, grant.folder, grant.app, grant.client


def drafted(
    library: Library,
    decision: Decision,
    skill: str,
    folder: Path | None = None,
    app: str = "",
    effect: Effect | None = None,
    client: str = "",
) -> Grant:
    """For the skill as it is defined now. `app` is a program's key."""
    definition = ""
    if skill != "*" and not (skill in built_in() and skill in library.built_in()):
        is_own = key(skill) in library.files() or library.tool(skill)
        if not is_own and (near := difflib.get_close_matches(skill, built_in(), 1)):
            raise BadUsage(f"There is no skill {skill}. Did you mean {near[0]}?")
        saved = library.skill(library.load(skill))
        skill, definition = saved.name, saved.definition
    return Grant(decision, skill, effect, folder and named_folder(folder), app, definition, client)


def named_folder(given: Path, must_exist: bool = True, within: Path = Path()) -> Path:
    """The standard folders go by their English names, in any case, wherever they are."""
    if not (folder := within / given.expanduser()).is_dir():
        standard = {name.casefold(): path for name, path in places(Path.cwd()).standard.items()}
        folder = standard.get(str(given).casefold(), folder)
    if must_exist and not folder.is_dir():
        raise BadUsage(f"There is no folder {folder}.")
    return folder.resolve()


def typed_folder(text: str) -> Path:
    """For the window, to which the folder that it was started in means nothing."""
    try:
        return named_folder(Path(text), within=Path.home())
    except (OSError, RuntimeError, ValueError):  # The last two are for ~nobody and a null.
        raise BadUsage(f"There is no folder {text}.") from None


def exchange(agent: Agent, new: Sequence[Grant], old: Iterable[Grant] = ()) -> list[Grant]:
    """All or nothing. Gives those that went, so that exchanging them for `new` takes it back."""
    scopes = {*map(scope, new), *map(scope, old)}
    with agent.jobs.changing():
        gone = [each for each in agent.grants.with_clients() if scope(each) in scopes]
        for grant in gone:
            agent.grants.remove(grant)
        for grant in new:
            agent.grants.put(grant)
    return gone


def revoke(agent: Agent, name: str) -> list[Grant]:
    """A skill's allows, which it gives. Its asks and denies stay."""
    every = agent.grants.with_clients()
    return exchange(agent, (), [each for each in every if (each.skill, each.decision) == (key(name), "allow")])
