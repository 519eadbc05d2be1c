"""What each server offers, kept on disk so that a request which needs no tool starts none."""

import json
import re
import threading
from collections.abc import Callable, Container, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from desktop_agent.app.config import load_config
from desktop_agent.app.mcp_client.peers import Peers, Trouble
from desktop_agent.app.mcp_client.settings import Server, digest
from desktop_agent.core.acts import UNEXPECTED
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import BadUsage, Denied, Failed, Stopped
from desktop_agent.core.names import HAN
from desktop_agent.core.phrases import visible
from desktop_agent.core.tools import Arguments, Field, Tool

STARTING_SECONDS = 30
_KEYRING_SECONDS = 15


@dataclass(frozen=True)
class Listing:
    key: str = ""
    stamp: str = ""
    tools: list[dict[str, Any]] = field(default_factory=list)
    problem: str = ""
    """Why the last try gave no list. The tools are then those of the last one that did."""


@dataclass(frozen=True)
class Toolbox:
    """Implements the protocol of that name."""

    data: Path
    peers: Peers | None = None
    """Without them it only reads what was kept."""
    deadline: Callable[[], Deadline] = Deadline
    """Gives one that ends when the run is stopped."""

    def servers(self) -> Mapping[str, Server]:
        """Read afresh, since the service outlasts a change. A mistake in the settings is told where they are loaded."""
        with suppress(BadUsage):
            return load_config(self.data).servers
        return {}

    def known(self, words: str = "") -> dict[str, Tool]:
        def is_due(server: Server, kept: Listing) -> bool:
            if not kept.key:  # Nothing is known of it, so any request may be for it.
                return True
            own = [server.name, *server.descriptions, *server.descriptions.values(), *tools_of(server, kept)]
            is_doubtful = kept.stamp != server.stamp or kept.problem
            return bool(is_doubtful and _stems(" ".join(own)) & _stems(words))

        found: dict[str, Tool] = {}
        for server, listing in self._listings(is_due if words else lambda *_: False):
            found = tools_of(server, listing) | found
        return found

    def problems(self, afresh: bool = False) -> list[str]:
        listings = self._listings(lambda server, kept: afresh or kept.stamp != server.stamp)
        return [each.problem for _, each in listings if each.problem]

    def find(self, name: str) -> Tool | None:
        problem = ""
        for server in (each for each in self.servers().values() if name.startswith(each.prefix)):
            if (listing := self._kept(server)).stamp != server.stamp or name not in tools_of(server, listing):
                listing = self.refresh(server)
            if tool := tools_of(server, listing).get(name):
                return tool
            problem = problem or listing.problem
        if problem:
            raise Failed(problem, "not found")
        return None

    def refresh(self, server: Server) -> Listing:
        listing = self._kept(server)
        if not self.peers:
            return listing
        try:
            with self.peers.listing(server, STARTING_SECONDS, self.deadline()) as (_, tools):
                return self._keep(server, tools)
        except Stopped:
            return listing
        except (Trouble, Failed) as trouble:
            return self._keep(server, listing.tools, _problem(server, trouble))

    def call(self, tool: Tool, arguments: Arguments, deadline: Deadline, on_sending: Callable[[], None]) -> str:
        if not (self.peers and (server := self.servers().get(tool.server))):
            raise Failed(f"The server {tool.server} is no longer in the settings.", "not found")
        answer, is_sent = None, False
        try:
            with self.peers.listing(server, STARTING_SECONDS, deadline) as (peer, tools):
                self._keep(server, tools)
                if same := [each["name"] for each in tools if _definition(server, each) == tool.definition]:
                    on_sending()
                    is_sent = True
                    answer = peer.ask({"tool": same[0], "arguments": arguments}, server.seconds, deadline)
        except Trouble as trouble:
            if not is_sent:
                raise Failed(_problem(server, trouble), "not found") from None
            doubt = "The tool may have done its work all the same, so I do not try again."
            raise Failed(f"The server {server.name} {trouble}. {doubt}", UNEXPECTED) from None
        if answer is None:
            raise Denied("Its server has changed or dropped it, so I did not call it. Ask again for a fresh preview.")
        if "refusal" in answer:
            raise Failed(f"Its server says: {answer['refusal'] or 'that it failed.'}", "refused")
        return str(answer["text"])

    def _listings(self, is_due: Callable[[Server, Listing], bool]) -> list[tuple[Server, Listing]]:
        """The servers that are due start side by side."""
        kept = [(each, self._kept(each)) for each in self.servers().values()]
        with ThreadPoolExecutor() as pool:
            fresh = {each.name: pool.submit(self.refresh, each) for each, old in kept if is_due(each, old)}
        return [(each, fresh[each.name].result() if each.name in fresh else old) for each, old in kept]

    def _file(self, server: Server) -> Path:
        return self.data / "tools" / f"{server.name}.json"

    def _kept(self, server: Server) -> Listing:
        with suppress(OSError, ValueError, TypeError):
            if (listing := Listing(**json.loads(self._file(server).read_bytes()))).key == server.key:
                return listing
        return Listing()

    def _keep(self, server: Server, tools: list[dict[str, Any]], problem: str = "") -> Listing:
        if (listing := Listing(server.key, server.stamp, tools, problem)) != self._kept(server):
            (file := self._file(server)).parent.mkdir(mode=0o700, exist_ok=True)
            draft = file.with_suffix(f".{threading.get_native_id()}")
            draft.write_text(json.dumps(asdict(listing)), "ascii")
            draft.replace(file)
        return listing


def tools_of(server: Server, listing: Listing) -> dict[str, Tool]:
    found: dict[str, Tool] = {}
    for each in listing.tools:
        words = _sanitized(re.sub("(?<=[a-z])(?=[A-Z])", "_", each["name"]), "tool")
        name = _free(server.prefix + words, found)
        fields: dict[str, Field] = {}
        for one in each["fields"]:
            fields[_free(_sanitized(one["name"], "value"), fields)] = Field(**one | {"choices": tuple(one["choices"])})
        found[name] = Tool(
            name,
            server.descriptions.get(each["name"]) or words.replace("_", " ").capitalize(),
            fields,
            server.name,
            visible(each["name"]),
            each["claim"],
            _definition(server, each),
            2 * STARTING_SECONDS + _KEYRING_SECONDS + server.seconds,
        )
    return found


def _definition(server: Server, listed: Mapping[str, Any]) -> str:
    return digest(server.key, listed["digest"])


def _problem(server: Server, error: Exception) -> str:
    said = f"{error}." if isinstance(error, Trouble) else f"lacks a secret. {error}"
    return f"The server {server.name} {said} Check [mcp.servers.{server.name}] in config.toml."


def _sanitized(name: str, otherwise: str) -> str:
    """Too short and too plain to hold much of an order to the planner."""
    spelt = "_".join(re.findall("[a-z0-9]+", name.lower())[:5])[:32].rstrip("_")
    return spelt if spelt[:1].isalpha() else f"{otherwise}_{spelt}".rstrip("_")


def _free(name: str, taken: Container[str]) -> str:
    return next(each for number in range(1, 10**6) if (each := name + f"_{number}" * (number > 1)) not in taken)


def _stems(text: str) -> set[str]:
    """Less the words that any chore may have."""
    found = {each[:4] for each in re.findall(f"[a-z]{{3,}}|[{HAN}]{{2}}", text.lower())}
    return found - {"the", "and", "for", "all", "file", "fold", "from", "into", "with", "that", "this"}
