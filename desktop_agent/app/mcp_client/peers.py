"""The servers that are running, each behind a worker. One is started when it is first wanted, and kept a while."""

import json
import queue
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from desktop_agent.app.mcp_client.settings import SECRET, Server
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.phrases import counted
from desktop_agent.llm import child
from desktop_agent.store.secrets import kept_value

_PARTING_SECONDS = 5


class Trouble(Exception):
    """Ends the sentence "The server NAME …"."""


class Peer:
    def __init__(self, server: Server) -> None:
        secrets = {name: kept_value(name.casefold()) for each in server.env.values() for name in SECRET.findall(each)}
        env = {name: SECRET.sub(lambda found: secrets[found[1]], value) for name, value in server.env.items()}
        self.version, self.used = (server.key, server.stamp), time.monotonic()
        self._answers: queue.Queue[bytes] = queue.Queue()
        self._requests: queue.Queue[object] = queue.Queue()
        self._requests.put({"line": server.line, "env": env, "secrets": [*secrets.values()]})
        with ExitStack() as stack:
            self._errors = stack.enter_context(tempfile.TemporaryFile())
            self._process = child.start("desktop_agent.app.mcp_client.worker", errors=self._errors)
            self._held = stack.pop_all()
        for pump in (self._read, self._write):
            threading.Thread(target=pump, daemon=True).start()

    def ask(self, request: Mapping[str, object], seconds: float, deadline: Deadline) -> Any:
        self._requests.put(request)
        patience = Deadline().within(seconds)
        while patience.remaining:
            deadline.check()
            with suppress(queue.Empty):
                if not (line := self._answers.get(timeout=0.05)).endswith(b"\n"):
                    raise Trouble(f"could not be reached ({child.cause_of_death(self._process.wait(), self._errors)})")
                if "failure" in (answer := json.loads(line)):
                    raise Trouble(answer["failure"])
                return answer
        raise Trouble(f"gave no answer in {counted(round(seconds), 'second')}, so I ended it")

    def end(self) -> None:
        self._requests.put(None)
        with self._held:
            try:
                self._process.wait(_PARTING_SECONDS)
            except subprocess.TimeoutExpired:  # It is still loading, and has started nothing.
                self._process.kill()
                self._process.wait()

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            while (request := self._requests.get()) is not None:
                pipe.write(json.dumps(request).encode() + b"\n")
                pipe.flush()

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            for line in pipe:
                self._answers.put(line)
        self._answers.put(b"")


class Peers:
    def __init__(self) -> None:
        self._idle: dict[str, Peer] = {}
        self._turns: dict[str, threading.Lock] = {}

    @contextmanager
    def listing(self, server: Server, seconds: float, deadline: Deadline) -> Iterator[tuple[Peer, Any]]:
        """The server to oneself, with its tools as they are now. After any error it has been ended."""
        turn = self._turns.setdefault(server.name, threading.Lock())
        while not turn.acquire(timeout=0.05):
            deadline.check()
        peer, tools = self._idle.pop(server.name, None), None
        try:
            if peer and peer.version == (server.key, server.stamp):
                with suppress(Trouble):  # It may have died while it was idle.
                    tools = peer.ask({}, seconds, deadline)["tools"]
            if not peer or tools is None:
                if peer:
                    peer.end()
                tools = (peer := Peer(server)).ask({}, seconds, deadline)["tools"]
            yield peer, tools
            peer.used = time.monotonic()
            self._idle[server.name], peer = peer, None
        finally:
            if peer:
                peer.end()
            turn.release()

    def rest(self, idle_seconds: float = 0) -> None:
        for name, peer in list(self._idle.items()):
            if time.monotonic() - peer.used >= idle_seconds and (idle := self._idle.pop(name, None)):
                idle.end()
