"""The resident service. It keeps the models loaded, fires the jobs, and does the work of its callers' runs."""

import os
import queue
import socket
import threading
import traceback
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from desktop_agent.app import link
from desktop_agent.app.agent import Agent
from desktop_agent.app.config import load_config
from desktop_agent.app.dispatch import Dispatcher
from desktop_agent.app.views import plan_view
from desktop_agent.app.wiring import Models, display_of, has_display, open_agent, open_jobs
from desktop_agent.core import events
from desktop_agent.core.channel import Channel, Message, accept, listening
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError, BadUsage
from desktop_agent.store import encoding
from desktop_agent.store.database import explained

_GREETING_SECONDS = 10


class Service:
    def __init__(self, data: Path) -> None:
        self._data = data
        self._identity = link.identity()
        self._lock = FileLock(data / "service.lock", mode=0o600)
        self._models = Models()
        self._stop, self._wake = threading.Event(), threading.Event()

    def serve(self, on_ready: Callable[[], None]) -> bool:
        """Returns after `stop`, and the process should then end; or at once with False, if another is serving."""
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            return False
        with open_jobs() as firing, closing(Dispatcher(firing, self._models, self._wake)) as self._dispatcher:
            self._load_code()
            with listening(link.door(self._data)) as listener:
                self._dispatcher.tend()
                threading.Thread(target=self._accept, args=(listener,), daemon=True).start()
                on_ready()
                self._dispatcher.run(self._stop)
            self._dispatcher.await_runs()
        return True

    def stop(self) -> None:
        self._stop.set()
        self._wake.set()

    def _load_code(self) -> None:
        """Or the first caller would wait for it. No model is loaded."""
        with suppress(AgentError, OSError), open_agent(models=self._models) as agent:  # Its caller is told of trouble.
            agent.library.built_in()

    def _accept(self, listener: socket.socket) -> None:
        while not self._stop.is_set():
            try:
                channel = accept(listener)
            except OSError:  # Out of handles, perhaps only for now.
                self._stop.wait(1)
            else:
                threading.Thread(target=self._attend, args=(channel,), daemon=True).start()

    def _attend(self, channel: Channel) -> None:
        with closing(channel), suppress(OSError, EOFError, ValueError):
            call = channel.receive() if channel.poll(_GREETING_SECONDS) else None
            try:
                reply = self._answer(channel, call) if call else {}
            except AgentError as error:
                reply = {"error": str(error), "kind": type(error).__name__, "code": getattr(error, "code", "")}
            except Exception as error:  # noqa: BLE001 - this call ends here, and the service goes on
                if not (trouble := explained(error)):
                    traceback.print_exc()
                advice = "If Desktop Agent was just upgraded, end the old service: `desktop-agent serve --stop`."
                reply = {
                    "error": str(trouble or f"The service could not do that: {error!r}. {advice}"),
                    "kind": "Failed",
                }
            channel.send(**reply)

    def _answer(self, channel: Channel, call: Message) -> Message:
        fits = call["identity"] == self._identity
        match call["verb"]:
            case "hello":
                pass
            case "display":
                return {"display": display_of(self._dispatcher.users)}
            case "refresh":
                self._dispatcher.refresh()
            case "start":
                if has_display(call["users"]) and (call["is_login"] or not has_display(self._dispatcher.users)):
                    self._dispatcher.move_to(call["users"])
            case "stop":
                channel.send(pid=os.getpid())  # The process may be gone before any later word.
                self.stop()
            case "warm" if fits:
                self._models.warm(load_config(self._data))
            case "plan" | "carry" if fits:
                with (
                    open_agent(call["private"], call["users"], self._models) as agent,
                    _Caller(channel, agent) as caller,
                ):
                    return self._work(agent, caller, call)
            case verb:
                raise BadUsage(f"The service does not know {verb!r}. Restart it.")
        return {"pid": os.getpid(), "fits": fits}

    def _work(self, agent: Agent, caller: "_Caller", call: Message) -> Message:
        if call["verb"] == "plan":
            return plan_view(agent, encoding.read(events.Request, call["request"]))
        agent.runs.own(call["run"])
        agent.carry(run := agent.runs.load(call["run"]), caller.tell)
        if run.draft or run.occasion:
            self._dispatcher.refresh()
        return {}


class _Caller:
    """Implements `Attendant`, for whoever is at the other end."""

    def __init__(self, channel: Channel, agent: Agent) -> None:
        self._channel, self._agent = channel, agent
        self._answers: queue.SimpleQueue[bool] = queue.SimpleQueue()
        self._carry_on = threading.Event()
        self._listener = threading.Thread(target=self._listen, daemon=True)

    def __enter__(self) -> "_Caller":
        self._agent.attendant = self
        self._listener.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._channel.stop_receiving()
        self._listener.join()

    def tell(self, event: events.Event) -> None:
        self._carry_on.clear()
        with suppress(OSError):
            self._channel.send(event=type(event).__name__, body=encoding.written(event))

    def approves(self, question: str, deadline: Deadline) -> bool:
        with suppress(OSError):
            self._channel.send(question=question)
        while self._answers.empty():
            deadline.sleep(0.02)
        return self._answers.get()

    def lets_carry_on(self) -> bool:
        return self._carry_on.is_set()

    def _listen(self) -> None:
        with suppress(OSError, EOFError, ValueError, TypeError):
            while True:
                match self._channel.receive():
                    case {"approved": approved}:
                        self._answers.put(approved is True)
                    case {"carry_on": True}:
                        self._carry_on.set()
                    case {"stop": True}:
                        break
        self._agent.stop()
