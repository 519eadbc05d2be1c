"""What works on this machine, and how to mend the rest."""

import os
import re
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from desktop_agent.app import login
from desktop_agent.app.config import Config, load_config, model_checks
from desktop_agent.app.mcp_client.peers import Peers
from desktop_agent.app.mcp_client.toolbox import Toolbox, tools_of
from desktop_agent.app.models.stock import searchers
from desktop_agent.core import channel
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError, Failed
from desktop_agent.core.homes import bundled, data_folder, models_folder
from desktop_agent.core.phrases import counted
from desktop_agent.desktop.checks import checks, hands_on
from desktop_agent.llm.engine import ROLES
from desktop_agent.llm.library import Library
from desktop_agent.safety.disk import RealDisk
from desktop_agent.safety.trash import system_trash
from desktop_agent.skills.saved.library import Library as SavedSkills
from desktop_agent.store.database import connect
from desktop_agent.store.secrets import try_keyring

_OPTIONAL = ("notifications", "skill search", "document search", "GPU", "start at login", "keyring")
_BY_WORDS = "its model is missing or damaged: by words alone, until `desktop-agent models add`"
_COMMAND = re.compile(
    r"sudo apt install [\w .+-]*\w|(?<=`)(?:CMAKE_ARGS|[^`]* --force-reinstall )[^`]*|installer/run\.sh"
)


@dataclass(frozen=True)
class Finding:
    name: str
    works: bool
    detail: str
    needs_download: bool = False

    @property
    def is_optional(self) -> bool:
        return self.name in _OPTIONAL

    @property
    def command(self) -> str:
        """One that the detail gives, and that only a terminal can run."""
        return found[0] if (found := _COMMAND.search(self.detail)) else ""


def _history() -> list[Finding]:
    try:
        with closing(connect(data_folder())):
            return [Finding("history", True, f"kept in {data_folder()}")]
    except AgentError as error:
        return [Finding("history", False, str(error))]


def _models() -> list[Finding]:
    try:
        config = load_config(data_folder())
        large = [Finding(*check, _is_missing(check[0], config)) for check in model_checks(config, models_folder())]
    except AgentError as error:
        return [Finding("settings", False, str(error))]
    embedder, reranker = searchers()
    can_find = embedder.is_sound(afresh=True)
    can_rank = reranker.is_sound(afresh=True) and can_find
    return [
        *large,
        Finding("skill search", can_find, embedder.name if can_find else _BY_WORDS, not can_find),
        Finding("document search", can_rank, reranker.name if can_rank else _BY_WORDS, not can_rank),
    ]


def _is_missing(check: str, config: Config) -> bool:
    role = next((each for each in ROLES if check == f"{each} model"), None)
    return bool(role and Library(models_folder()).lacks(config.choices()[role].model))


def _servers() -> list[Finding]:
    toolbox, found = Toolbox(data_folder(), peers := Peers()), []
    for name, server in toolbox.servers().items():
        listing = toolbox.refresh(server)
        peers.rest()
        tools = tools_of(server, listing)
        offered = SavedSkills(data_folder() / "skills", bundled("skills"), toolbox).tools()
        hidden = [key for key, tool in tools.items() if key not in offered or offered[key].tool != tool]
        unknown = server.descriptions.keys() - {each.own_name for each in tools.values()}
        notes = [counted(len(tools), "tool")]
        notes += [f"left out, since other skills have their names: {', '.join(hidden)}"] * bool(hidden)
        notes += [f"described in the settings, but not offered: {', '.join(sorted(unknown))}"] * bool(unknown)
        found.append(Finding(f"MCP server {name}", not listing.problem, listing.problem or "; ".join(notes)))
    return found


def _system() -> list[Finding]:
    found = []
    trials = {"trash": _trash, "service socket": _socket, "start at login": _login, "keyring": _keyring}
    for name, attempt in trials.items():
        try:
            found.append(Finding(name, True, attempt()))
        except (AgentError, OSError, EOFError) as error:
            found.append(Finding(name, False, str(error)))
    return found


def _trash() -> str:
    with tempfile.TemporaryDirectory(prefix=".desktop-agent-", dir=Path.home()) as folder:
        (file := Path(folder, f"desktop-agent-trial-{os.urandom(4).hex()}.txt").resolve()).touch()
        RealDisk().trash(file)
        if not (found := system_trash().once_at(file)):
            advice = " Give this app Full Disk Access in System Settings." * (sys.platform == "darwin")
            raise Failed(f"A file went to the trash and I cannot find it there, so undo would fail.{advice}")
        RealDisk().move(found[0].path, file, Deadline())
        found[0].note.unlink(missing_ok=True)
    return "a file went to the trash, and came back"


def _socket() -> str:
    with (
        tempfile.TemporaryDirectory(dir=data_folder()) as folder,
        channel.listening(Path(folder)) as listener,
        closing(channel.call(Path(folder))) as caller,
        closing(channel.accept(listener)) as answerer,
    ):
        caller.send(word="hello")
        if not (answerer.poll(5) and answerer.receive()):
            raise Failed("A message did not get through a local socket. A security program may be blocking it.")
    return "a message went through"


def _login() -> str:
    means = login.rehearse()
    return (
        f"off; `desktop-agent serve --at-login` would use {means}" if login.starting() == "nothing" else f"by {means}"
    )


def _keyring() -> str:
    try_keyring()
    return "it kept a value, and let it go"


def _desktop() -> list[Finding]:
    return [Finding(*check) for check in checks(os.environ)]


def try_hands() -> list[Finding]:
    """It takes the mouse and the keyboard for a few seconds, so it is done only when the user asks, and alone."""
    return [Finding(*check) for check in hands_on(os.environ)]


EXAMINATIONS: tuple[Callable[[], list[Finding]], ...] = (_history, _models, _system, _servers, _desktop)
"""Each may take many seconds, and none depends on another."""
