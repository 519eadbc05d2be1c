"""Changing a saved skill's text, without losing the user's work or that of another editor."""

import hashlib
import json
import re
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from desktop_agent.app import permissions
from desktop_agent.app.agent import Agent
from desktop_agent.app.skills import shelf
from desktop_agent.core import unicode
from desktop_agent.core.errors import BadUsage, Failed
from desktop_agent.documents import decoding
from desktop_agent.skills.saved import format, nodes
from desktop_agent.skills.saved.format import Saved
from desktop_agent.skills.saved.library import Broken, Library, key, write

_UNSAVED = ".unsaved.json"


class Faulty(Failed):
    def __init__(self, problem: str) -> None:
        """`problem` may start with "line 3: "."""
        found = re.match(r"line (\d+): ", problem)
        super().__init__(problem[found.end() :] if found else problem)
        self.line = int(found[1]) if found else 0


class Overtaken(Failed):
    """The file has changed since the draft was taken from it."""


@dataclass(frozen=True)
class Draft:
    text: str
    name: str = ""
    """Of the file that it was taken from. Empty for a new skill."""
    seen: str = ""
    """A hash of what that file held then."""


def opened(agent: Agent, name: str) -> Draft:
    """Even a broken one, in any of the user's encodings."""
    if not (file := agent.library.files().get(key(name))):
        raise BadUsage(f"The skill {name} is no longer there.")
    if file.stat().st_size > nodes.LARGEST:
        raise Failed(f"{file} is too large to be a skill. Remove it, or shorten it in another editor.")
    content = file.read_bytes()
    try:
        text = unicode.decoded(content)
    except UnicodeError:
        text = str(decoding.plain(content, file.name, agent.encodings))
    return Draft(text.replace("\r\n", "\n"), file.stem, _digest(file))


def save(agent: Agent, draft: Draft, anyway: bool = False) -> Saved:
    """Under the name that the text gives, so it may rename. Whatever it displaces unseen is kept with the removed."""
    library, content = agent.library, draft.text.encode(errors="replace")
    old = library.files().get(key(draft.name)) if draft.name else None
    is_own = library.owns(draft.name)
    new = _checked(library, content, library.own / f"{draft.name or 'new-skill'}.yaml")
    is_same = bool(draft.name) and key(new.name) == key(draft.name)
    if not is_same and library.owns(new.name):
        lines = (at for at, line in enumerate(draft.text.split("\n"), 1) if line.startswith("name:"))
        raise Faulty(f"line {next(lines, 1)}: you have a skill {new.name} already. Choose another name.")
    is_overtaken = old is not None and _digest(old) != draft.seen
    if is_overtaken and not anyway:
        raise Overtaken(f"{old} has changed since it was opened.")
    if old and is_own and is_same:
        if is_overtaken:
            library.remove(draft.name)
        write(old, content)
        return library.read(old)
    if draft.name and not is_same:  # Another name must not free it from what it was denied.
        every = agent.grants.with_clients()
        limits = [each for each in every if each.skill == key(draft.name) and each.decision != "allow"]
        permissions.exchange(agent, [replace(each, skill=key(new.name)) for each in limits])
    saved = library.add(new.name, content)
    if is_own:
        shelf.remove(agent, draft.name)
    return saved


def keep(library: Library, draft: Draft | None) -> None:
    """What is not yet saved, for after the window has closed. None forgets it."""
    if draft:
        write(library.own / _UNSAVED, json.dumps(asdict(draft)).encode())
    else:
        (library.own / _UNSAVED).unlink(missing_ok=True)


def kept(library: Library) -> Draft | None:
    with suppress(OSError, ValueError, TypeError):
        return Draft(**json.loads((library.own / _UNSAVED).read_bytes()))
    return None


def _checked(library: Library, content: bytes, file: Path) -> Saved:
    try:
        saved = format.parse(content, file, library.built_in())
        library.require_free(saved.name)
        library.skill(saved)
    except (nodes.Mistake, Broken) as error:
        raise Faulty(str(error).removeprefix(f"{file}, ")) from None
    return saved


def _digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()
