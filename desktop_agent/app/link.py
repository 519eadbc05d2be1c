"""The way to the resident service: one connection for each call, on a socket that only the user can open."""

import os
import threading
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from desktop_agent.core import errors, events
from desktop_agent.core.channel import Channel, Message, call
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.homes import data_folder, models_folder
from desktop_agent.core.installation import version
from desktop_agent.desktop.waiting import until
from desktop_agent.store import encoding
from desktop_agent.store.signals import process_name

if TYPE_CHECKING:
    from desktop_agent.app.agent import Listener
    from desktop_agent.safety.overseer import Attendant

_POLL = 0.02
_PATIENCE = 20
_ENDING_SECONDS = 30
_SHARED = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "DESKTOP_AGENT_SERVER_KEY")
_version = cache(version)


def identity() -> list[str | None]:
    """What a caller and the service must have in common, for a run to mean the same in both."""
    return [_version(), str(Path.home()), str(models_folder()), *map(os.environ.get, _SHARED)]


def is_served() -> bool:
    with suppress(OSError), closing(call(door(data_folder()))):
        return True
    return False


def door(data: Path) -> Path:
    return data / "service"


class _Overtaken(threading.Event):
    """Ends a question at the terminal as soon as the run has gone on without its answer."""

    def __init__(self, stop: threading.Event, channel: Channel) -> None:
        super().__init__()
        self._stop, self._channel = stop, channel

    def is_set(self) -> bool:
        return self._stop.is_set() or self._channel.poll(0)


@dataclass(frozen=True)
class Link:
    """Implements `Carrier`."""

    data: Path
    users: Mapping[str, str]
    private: Mapping[str, str] | None = None

    def ask(self, verb: str, **given: object) -> Message | None:
        """For what the service answers at once. None if there is none, or it does not answer."""
        with suppress(OSError, EOFError), self._call(verb, **given) as channel:
            if channel.poll(_PATIENCE):
                return channel.receive()
        return None

    def end(self) -> bool:
        """Returns once the service has ended, with whether there was one."""
        if pid := (self.ask("stop") or {}).get("pid"):
            until(lambda: not process_name(pid), _ENDING_SECONDS, Deadline())
        return bool(pid)

    def carry(self, run_id: str, listen: "Listener", attendant: "Attendant", deadline: Deadline) -> None:
        self.work("carry", listen, attendant, deadline, run=run_id)

    def work(
        self, verb: str, listen: "Listener", attendant: "Attendant", deadline: Deadline, **given: object
    ) -> Message:
        """Passes the events and questions on, and the answers and a stop back. Hanging up is a stop too."""
        try:
            with self._call(verb, **given) as channel:
                last = _converse(channel, listen, attendant, deadline)
        except (OSError, EOFError) as error:
            advice = "`desktop-agent runs list` shows how far it came, and `runs resume` goes on."
            raise errors.Failed(f"The service ended in the middle of this. {advice}") from error
        if last.get("kind") == "Failed":
            raise errors.Failed(last["error"], last.get("code") or "failed")
        if "error" in last:
            raise getattr(errors, last["kind"], errors.Failed)(last["error"])
        return last

    @contextmanager
    def _call(self, verb: str, **given: object) -> Iterator[Channel]:
        with closing(call(door(self.data))) as channel:
            channel.send(verb=verb, identity=identity(), users=dict(self.users), private=self.private, **given)
            yield channel


def _converse(channel: Channel, listen: "Listener", attendant: "Attendant", deadline: Deadline) -> Message:
    is_paused = is_stopping = False
    while True:
        with suppress(OSError):  # It may have finished just now, and its last words are still to be read.
            if deadline.stop.is_set() and not is_stopping:
                is_stopping = True
                channel.send(stop=True)
            if is_paused and attendant.lets_carry_on():
                channel.send(carry_on=True)
        if not channel.poll(_POLL):
            continue
        match channel.receive():
            case {"event": kind, "body": body}:
                listen(event := encoding.read_event(kind, body))
                is_paused = isinstance(event, events.Paused)
            case {"question": question}:
                with suppress(errors.Stopped, OSError):
                    channel.send(approved=attendant.approves(question, Deadline(_Overtaken(deadline.stop, channel))))
            case last:
                return last
